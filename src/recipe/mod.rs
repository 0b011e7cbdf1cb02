//! Everything that decides a picture, gathered from defaults, presets, files and flags.
//!
//! A [`Recipe`] is a list of [layers](layer). [`resolve`] folds them and reads their [files], and
//! [`groups`] hands the result to the parts of a picture as small typed groups.

mod choices;
mod complete;
mod declare;
mod file;
mod files;
mod form;
pub(crate) mod groups;
mod layer;
mod options;
mod positions;
pub(crate) mod presets;
mod range;
mod resolve;
mod rule;
mod setters;
mod setting;
mod slips;
mod stored_mosaic;
mod stored_tiling;
mod syntax;
mod targets;
mod task;
mod value;
mod wording;

use std::fmt;
use std::io::{BufReader, Read};
use std::path::Path;
use std::sync::Arc;

pub use choices::Labels;
pub(crate) use choices::{Cells, Ends, Face, FigureName, Steps, TextLayout};
use file::Entry;
use files::Files;
pub use form::Kind;
use layer::{Layer, Origin};
pub(crate) use positions::Span;
pub(crate) use resolve::ResolvedRecipe;
pub(crate) use rule::Moment;
pub use setting::Setting;
pub(crate) use syntax::AutoOr;
pub(crate) use targets::{ArrowHead, Mark, Target};
pub use value::Value;

use crate::error::Result;
use crate::io::{self, Resources, embed};
use crate::warning::Warning;

/// All the options of a picture. The same recipe gives the same picture in every release.
///
/// A recipe is built in layers, and the later wins. Options have the names and values of the
/// command's flags, so positions in them count from 1 unless the same layer sets `index-base`.
///
/// ```
/// use tromino::{Board, Cell, Recipe};
/// # let folder = tempfile::tempdir()?;
/// # std::env::set_current_dir(&folder)?;
///
/// let board = Board::new(3, Cell::new(1, 2))?;
/// Recipe::preset("textbook")?.board(board).size("8cm".parse()?).figure()?.export("figure.svg")?;
///
/// // Every picture holds its recipe.
/// Recipe::new().load("figure.svg")?.set("labels", "number")?.figure()?.export("numbered.pdf")?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Recipe {
    layers: Vec<Arc<Layer>>,
    files: Files,
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recipe").field("options", &self.resolve().options).finish_non_exhaustive()
    }
}

impl Recipe {
    /// Every option at its default.
    pub fn new() -> Self {
        Self::default()
    }

    /// From here on, takes files and fonts from `resources` instead of from this machine.
    #[must_use]
    pub fn resources(mut self, resources: impl Resources + 'static) -> Self {
        self.files.resources = Arc::new(resources);
        self
    }

    /// A built-in look, such as `textbook` or `frost`. See [`catalog::presets`](crate::catalog::presets).
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn preset(name: &str) -> Result<Self> {
        Self::new().with(Layer::preset(name)?)
    }

    /// Lays a recipe file over this recipe, or the recipe in one of our SVG, PNG or PDF files. The
    /// path `-` is standard input, whose recipe may not name other files.
    ///
    /// # Errors
    /// If the file cannot be read or holds no valid recipe. The error gives the line.
    pub fn load(self, path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let resources = self.files.resources.clone();
        io::open(&*resources, path, |file| self.read(file, Some(path)))
    }

    /// As [`load`](Self::load), from any source. Such a recipe may not name other files.
    ///
    /// # Errors
    /// If the source cannot be read or holds no valid recipe.
    pub fn load_from(self, source: impl Read) -> Result<Self> {
        self.read(source, None)
    }

    fn read(self, source: impl Read, path: Option<&Path>) -> Result<Self> {
        let mut source = BufReader::new(source);
        if let Some(toml) = embed::extract(&mut source)? {
            return self.with(Layer::with_its_preset(file::parse(&toml)?, Origin::Embedded)?);
        }
        let read_from = path.and_then(|path| self.files.resources.real_path(path));
        let decoded = io::read_text(source)?;
        let entries = file::parse(&decoded.text)?;
        let guessed = entries.iter().filter(|entry| matches!(entry.value, Value::Text(_) | Value::List(_)));
        let guessed: Vec<_> = guessed
            .filter_map(|entry| {
                Some((Setting::named(&entry.name)?, decoded.doubt(&entry.value.to_string())?))
            })
            .map(|(setting, doubt)| Warning::new(setting.name(), format!("the recipe is {doubt}")))
            .collect();
        // Standard input has no folder for other files to be in.
        let path = path.filter(|path| path.as_os_str() != "-");
        let origin = path
            .map_or(Origin::Embedded, |path| Origin::File { folder: path.parent().unwrap_or(path).into() });
        let mut layers = Layer::with_its_preset(entries, origin)?;
        if let Some(own) = layers.last_mut() {
            own.warnings.extend(guessed);
            own.read_from = read_from;
        }
        self.with(layers)
    }

    /// Sets one option, as its flag would. [`Setting::all`] lists them. A file that it names is read
    /// at once, and `from` takes `-` for standard input.
    ///
    /// # Errors
    /// If the name is unknown, or the value is not one that the option takes.
    pub fn set(self, name: &str, value: &str) -> Result<Self> {
        self.set_all([(name, value)])
    }

    /// Sets several options as one layer, as the flags of one command would.
    ///
    /// # Errors
    /// As for [`set`](Self::set), and if two of them replace each other, like `size` and `cell`.
    pub fn set_all<'a>(self, options: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let entry =
            |(name, value): (&str, &str)| Entry { name: name.into(), value: value.into(), line: None };
        self.with(Layer::with_its_preset(options.into_iter().map(entry).collect(), Origin::Flags)?)
    }

    /// Adds layers, and reports a bad file in them at once.
    fn with(mut self, layers: Vec<Layer>) -> Result<Self> {
        let needs_checking = layers.iter().any(Layer::needs_checking);
        self.layers.extend(layers.into_iter().map(Arc::new));
        if needs_checking {
            let resolved = resolve::resolve(&self.layers, self.files, &Moment::default())?;
            self.files = resolved.files.clone();
            // Any seed may come later, so every file that a rule could choose is read now.
            for moment in resolved.trials(layer::SetBy::Embedded, |rule| rule.may_name_files()) {
                self.files = resolve::resolve(&self.layers, self.files, &moment)?.files;
            }
        }
        Ok(self)
    }

    /// A copy that reuses the files which `other` has read. `other` must start with this recipe's layers.
    #[cfg(feature = "editor")]
    pub(crate) fn with_files_of(&self, other: &Self) -> Self {
        Self { layers: self.layers.clone(), files: other.files.clone() }
    }

    pub(crate) fn resolve(&self) -> ResolvedRecipe {
        resolve::resolve(&self.layers, self.files.clone(), &Moment::default())
            .expect("each layer was checked when it was added")
    }
}

impl Setting {
    /// Its value in a recipe. There is no value if it is unset or names a file, whose name is not kept.
    pub fn value(&self, recipe: &Recipe) -> Option<Value> {
        recipe.resolve().value(self)
    }
}
