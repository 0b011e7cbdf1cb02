//! Everything that decides a picture, gathered from defaults, presets, files and flags.
//!
//! A [`Recipe`] is a list of [layers](layer), which [fold] into one typed value for each of the [`Options`].

pub mod catalog;
mod choices;
mod declare;
mod drawings;
mod file;
#[cfg(any(feature = "cli", feature = "editor"))]
mod flags;
mod fold;
mod form;
mod layer;
mod options;
mod palette;
mod panels;
mod positions;
pub(crate) mod presets;
mod range;
mod rule;
mod seeds;
mod setters;
mod setting;
mod slips;
mod source;
mod split;
mod stored_mosaic;
mod stored_roster;
mod stored_tiling;
mod switches;
mod syntax;
mod targets;
mod value;
mod wording;

use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

pub use choices::Labels;
pub(crate) use choices::{Cells, Ends, Face, FigureName, Steps, TextLayout};
pub(crate) use drawings::Motif;
use file::Entry;
pub use form::Kind;
use layer::{Layer, Origin};
pub(crate) use options::{Key, Options};
pub(crate) use palette::PaletteOrFile;
pub(crate) use panels::OwnOptions;
pub(crate) use positions::{Hole, RowsByCols, Shares, Span, counting_from_zero};
pub(crate) use rule::{Moment, Rule};
pub(crate) use seeds::{MAX_SEEDS, Seeds};
use serde::{Deserialize, Serialize};
pub use setting::Setting;
pub(crate) use source::{SetBy, Source};
pub(crate) use split::Split;
pub(crate) use stored_mosaic::MAX_MOSAIC_ORDER;
pub(crate) use switches::{CutTiles, Exercise};
pub(crate) use syntax::{AutoOr, Profile};
pub(crate) use targets::{ArrowHead, Mark, Target};
pub use value::Value;

use crate::io::{self, Resources, embed};
use crate::problem::{Error, Result, Warning};

/// All the options of a picture. The same recipe gives the same picture in every release.
///
/// A recipe is built in layers, and the later wins. Options have the names and values of the
/// command's flags, so positions in them count from 1 unless the same layer sets `index-base`.
///
/// A recipe is plain data: it can be compared and serialised, and the files that it names are not read until
/// it is drawn.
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
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(into = "Vec<Layer>", try_from = "Vec<Layer>")]
pub struct Recipe {
    layers: Vec<Layer>,
    /// The layers, folded.
    options: Options,
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.layers == other.layers
    }
}

impl From<Recipe> for Vec<Layer> {
    fn from(recipe: Recipe) -> Self {
        recipe.layers
    }
}

impl TryFrom<Vec<Layer>> for Recipe {
    type Error = Error;

    fn try_from(layers: Vec<Layer>) -> Result<Self> {
        layers.into_iter().try_fold(Self::new(), Self::with)
    }
}

impl Recipe {
    /// Every option at its default.
    pub fn new() -> Self {
        Self::default()
    }

    /// A built-in look, such as `textbook` or `frost`. See [`catalog::presets`](crate::catalog::presets).
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn preset(name: &str) -> Result<Self> {
        Self::new().with(Layer::of_preset(name)?)
    }

    /// Lays a recipe file over this recipe, or the recipe in one of our SVG, PNG or PDF files. The
    /// path `-` is standard input, whose recipe may not name other files.
    ///
    /// # Errors
    /// If the file cannot be read or holds no valid recipe. The error gives the line.
    pub fn load(self, path: impl AsRef<Path>) -> Result<Self> {
        self.load_with(path, &Resources::default())
    }

    /// As [`load`](Self::load), taking the file from `resources`.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_with(self, path: impl AsRef<Path>, resources: &Resources) -> Result<Self> {
        let path = path.as_ref();
        // Standard input has no folder for other files to be in.
        let folder = (path.as_os_str() != "-").then(|| path.parent().unwrap_or(path).into());
        let origin = folder.map_or(Origin::Embedded, |folder| Origin::File { folder });
        resources.open(path, |file| self.read(file, origin, resources.real_path(path)))
    }

    /// As [`load`](Self::load), from any source. Such a recipe may not name other files.
    ///
    /// # Errors
    /// If the source cannot be read or holds no valid recipe.
    pub fn load_from(self, source: impl Read) -> Result<Self> {
        self.read(source, Origin::Embedded, None)
    }

    /// `origin` is that of a recipe file. The recipe inside a picture never has a folder.
    fn read(self, source: impl Read, origin: Origin, read_from: Option<PathBuf>) -> Result<Self> {
        let mut source = BufReader::new(source);
        if let Some(toml) = embed::extract(&mut source)? {
            return self.with(Layer { read_from, ..Layer::of_toml(&toml, Origin::Embedded)? });
        }
        let decoded = io::read_text(source)?;
        let layer = Layer { read_from, ..Layer::of_toml(&decoded.text, origin)? };
        let doubt = |entry: &Entry| {
            let message = format!("the recipe is {}", decoded.doubt(&entry.value.to_string())?);
            Some(Warning::new(Setting::named(&entry.name)?.name(), message))
        };
        let doubts = Vec::from_iter(layer.entries.iter().filter_map(doubt));
        let mut recipe = self.with(layer)?;
        recipe.options.sources.warnings.extend(doubts);
        Ok(recipe)
    }

    /// Sets one option, as its flag would. [`Setting::all`] lists them.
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
        self.with(Layer::of_flags(
            options.into_iter().map(|(name, value)| Entry::flag(name, value)).collect(),
        ))
    }

    /// Adds a layer, after any preset that it names.
    fn with(mut self, mut layer: Layer) -> Result<Self> {
        let mut warnings = Vec::new();
        if let Some(preset) = layer.take_preset()? {
            self = self.with(preset)?;
        } else if layer.is_complete() && self.layers.iter().any(|earlier| earlier.origin == Origin::Preset) {
            warnings.push(Warning::general("⟦preset⟧ has no effect under a recipe that sets every option"));
        }
        if let Some(seed) = layer.choose_random_seed() {
            let message = format!("⟦seed random⟧ took {seed}; give ⟦seed {seed}⟧ for this picture again");
            warnings.push(Warning::new("seed", message));
        }
        self.options.fold(&layer)?;
        self.options.sources.warnings.extend(warnings);
        self.layers.push(layer);
        Ok(self)
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    /// The files that its layers were read from.
    pub(crate) fn files_read(&self) -> impl Iterator<Item = &PathBuf> {
        self.layers.iter().filter_map(|layer| layer.read_from.as_ref())
    }
}

impl Setting {
    /// The value that a recipe gives it. There is none if it is unset or names a file.
    pub fn value(&self, recipe: &Recipe) -> Option<Value> {
        recipe.options.value(self.key())
    }
}
