//! What the fuzz targets share.

use std::io::{self, Cursor, Read};
use std::path::Path;

use tromino::{Format, Recipe, Resources};

/// Has the same bytes under every name.
struct OneFile(Vec<u8>);

impl Resources for OneFile {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.0.clone())))
    }
}

/// A recipe to which every file holds these bytes.
pub fn with_file(bytes: &[u8]) -> Recipe {
    Recipe::new().resources(OneFile(bytes.into()))
}

pub fn try_options(names: &[&str], value: &str) {
    names.iter().filter_map(|name| Recipe::new().set(name, value).ok()).for_each(survives_a_file);
}

pub fn try_file(bytes: &[u8]) {
    Recipe::new().load_from(bytes).into_iter().for_each(survives_a_file);
}

/// Draws a small board with these options, unless they are refused.
pub fn try_drawing<'a>(recipe: Recipe, options: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let recipe = recipe.set_all([("order", "2")].into_iter().chain(options));
    let _ = recipe.and_then(|recipe| recipe.figure()?.write(Format::Svg, io::sink()));
}

fn survives_a_file(recipe: Recipe) {
    let toml = recipe.to_toml();
    let again = Recipe::new().load_from(toml.as_bytes()).expect("a written recipe loads");
    assert_eq!(again.to_toml(), toml);
}
