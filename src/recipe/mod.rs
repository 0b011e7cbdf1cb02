//! Everything that decides a picture, gathered from defaults, presets, files and flags.

mod choices;
mod file;
mod implied;
mod inputs;
mod layers;
mod options;
mod positions;
pub(crate) mod presets;
pub(crate) mod resolve;
mod schema;
mod setters;
mod slips;
mod stored_mosaic;
mod stored_tiling;
mod syntax;
mod targets;
mod value;
mod wording;

use std::fmt;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub(crate) use choices::{Cells, Ends, Face, FigureName, Labels, Steps, TextLayout};
use file::Entry;
use layers::{Origin, Source};
use options::Options;
use positions::Hole;
pub(crate) use positions::{Shares, Span};
use rustc_hash::FxHashMap;
pub use schema::{Kind, Setting};
pub(crate) use syntax::AutoOr;
pub(crate) use targets::{ArrowHead, Mark, Target};
pub use value::Value;

use crate::color::palette::Palette;
use crate::color::{Press, Scheme};
use crate::error::Result;
use crate::field::{Mosaic, Photo};
use crate::io::{self, FileSystem, Resources, embed};
use crate::text::Family;
use crate::tiling::Board;
use crate::warning::Warning;

/// All the options of a picture. The same recipe gives the same picture in every release.
///
/// A recipe is built in layers, and the later wins. Options have the names and values of the
/// command's flags, so positions in them count from 1 unless `index-base` stands in the same layer.
///
/// ```
/// use tromino::{Board, Cell, Recipe};
/// # let folder = tempfile::tempdir()?;
/// # std::env::set_current_dir(&folder)?;
///
/// let board = Board::new(3, Cell::new(1, 2))?;
/// Recipe::preset("textbook")?.board(board).size("8cm".parse()?).figure()?.save("figure.svg")?;
///
/// // Every picture holds its recipe.
/// Recipe::new().load("figure.svg")?.set("labels", "number")?.figure()?.save("numbered.pdf")?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Recipe {
    options: Options,
    /// Who set each option that is not at its default.
    sources: FxHashMap<&'static str, Source>,
    font: Option<Family>,
    photo: Option<Arc<Photo>>,
    /// The user's own CMYK profile.
    press: Option<Arc<Press>>,
    /// What reading the options and their files had to say.
    notes: Vec<Warning>,
    resources: Arc<dyn Resources>,
    /// The files that were read and that no output may replace.
    inputs: Vec<PathBuf>,
    /// The rectangle that was tiled last, by this recipe or a copy of it.
    last_board: Arc<Mutex<Option<Board>>>,
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recipe").field("options", &self.options).finish_non_exhaustive()
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self::new()
    }
}

impl Recipe {
    /// Every option at its default.
    pub fn new() -> Self {
        let options = Options::defaults().expect("the defaults are valid");
        Self {
            options,
            sources: FxHashMap::default(),
            font: None,
            photo: None,
            press: None,
            notes: Vec::new(),
            resources: Arc::new(FileSystem),
            inputs: Vec::new(),
            last_board: Arc::default(),
        }
    }

    /// From here on, takes files and fonts from `resources` instead of from this machine.
    #[must_use]
    pub fn resources(self, resources: impl Resources + 'static) -> Self {
        Self { resources: Arc::new(resources), ..self }
    }

    /// A built-in look, such as `textbook` or `frost`. See [`catalog::presets`](crate::catalog::presets).
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn preset(name: &str) -> Result<Self> {
        Self::new().with_preset(name)
    }

    /// Lays a recipe file over this recipe, or the recipe in one of our SVG, PNG or PDF files. The
    /// path `-` is standard input, whose recipe may not name other files.
    ///
    /// # Errors
    /// If the file cannot be read or holds no valid recipe. The error gives the line.
    pub fn load(self, path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let resources = self.resources.clone();
        io::open(&*resources, path, |file| self.read(file, Some(path)))
    }

    /// As [`load`](Self::load), from any source. Such a recipe may not name other files.
    ///
    /// # Errors
    /// If the source cannot be read or holds no valid recipe.
    pub fn load_from(self, source: impl Read) -> Result<Self> {
        self.read(source, None)
    }

    fn read(mut self, source: impl Read, path: Option<&Path>) -> Result<Self> {
        let mut source = BufReader::new(source);
        if let Some(toml) = embed::extract(&mut source)? {
            return self.layer(file::parse(&toml)?, Origin::Embedded);
        }
        self.inputs.extend(path.and_then(|path| self.resources.real_path(path)));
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
        let origin =
            path.map_or(Origin::Embedded, |path| Origin::File { folder: path.parent().unwrap_or(path) });
        let mut recipe = self.layer(entries, origin)?;
        recipe.notes.extend(guessed);
        Ok(recipe)
    }

    /// Sets one option, as its flag would. [`Setting::all`] lists them. `from` and `font` read their
    /// files at once, and `from` takes `-` for standard input.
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
        self.layer(options.into_iter().map(entry).collect(), Origin::Flags)
    }

    /// With this mosaic in place of the photograph or word that it was made of.
    pub(crate) fn with_mosaic(&self, mosaic: Mosaic) -> Self {
        let mut recipe = self.clone();
        recipe.options.mosaic = Some(Arc::new(mosaic));
        recipe
    }

    /// Every option as a file. A photograph must have become a mosaic by now.
    pub(crate) fn written(&self) -> String {
        let mut options = self.options.clone();
        // A word that made no mosaic had no effect, but reading it again would imply other options.
        options.word = options.word.filter(|_| options.mosaic.is_some());
        options.blend = options.blend.or(options.palette.ramp.then_some(true));
        if let Hole::Random = options.hole {
            let resolver = resolve::Resolver::new(self);
            if let Ok(hole) = resolver.board_size().and_then(|board| resolver.final_hole(board)) {
                options.hole = hole.map_or(Hole::None, Hole::At);
            }
        }
        file::write(&options)
    }

    /// The flags that ask for something outside the trimmed page.
    pub(crate) fn flags_beyond_the_page(&self) -> impl Iterator<Item = &'static str> {
        let asked = [("bleed", self.options.bleed.value > 0.0), ("crop-marks", self.options.crop_marks)];
        asked
            .into_iter()
            .filter(|&(name, is_on)| is_on && self.source(name) == Source::Flag)
            .map(|(name, _)| name)
    }

    pub(crate) fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }

    /// How many pictures stand in a row of a contact sheet.
    pub(crate) fn columns(&self) -> Option<usize> {
        self.options.columns
    }

    /// How many squares each further seed has to tile and keep.
    pub(crate) fn squares_per_seed(&self) -> u128 {
        match (self.options.hole, self.options.board) {
            (Hole::Random, Some(size)) if Board::order_of(size.0, size.1).is_none() => {
                size.0 as u128 * size.1 as u128
            }
            _ => 0,
        }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.options.seed
    }

    /// The palette, unless tiles have no colours.
    pub(crate) fn palette_in_use(&self) -> Option<Palette> {
        (!matches!(self.options.scheme, Scheme::None | Scheme::Image)).then(|| self.options.palette.clone())
    }

    pub(crate) fn seeded(&self, seed: u64) -> Self {
        let mut recipe = self.clone();
        recipe.options.seed = seed;
        recipe
    }
}
