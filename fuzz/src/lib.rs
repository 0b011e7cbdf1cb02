//! What the fuzz targets share.

use std::io::{self, Cursor, Read};
use std::path::Path;

use tromino::{Files, Format, Recipe, Resources};

/// Has the same bytes under every name.
struct OneFile(Vec<u8>);

impl Files for OneFile {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.0.clone())))
    }
}

pub fn try_options(names: &[&str], value: &str) {
    names.iter().filter_map(|name| Recipe::new().set(name, value).ok()).for_each(survives_a_file);
}

pub fn try_file(bytes: &[u8]) {
    Recipe::new().load_from(bytes).into_iter().for_each(survives_a_file);
}

/// Draws a small board with these options, unless they are refused. Every file that they name holds `file`.
pub fn try_drawing<'a>(file: &[u8], options: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let recipe = Recipe::new().set("order", "2").and_then(|recipe| recipe.set_all(options));
    let figure = recipe.and_then(|recipe| recipe.figure_with(&Resources::new(OneFile(file.into()))));
    let _ = figure.and_then(|figure| figure.export_to(Format::Svg, io::sink()));
}

fn survives_a_file(recipe: Recipe) {
    let complete =
        |recipe: Recipe| Some(recipe.figure_with(&Resources::new(OneFile(Vec::new()))).ok()?.to_toml());
    if let Some(toml) = complete(recipe) {
        let again = Recipe::new().load_from(toml.as_bytes()).expect("a written recipe loads");
        assert_eq!(complete(again), Some(toml));
    }
}
