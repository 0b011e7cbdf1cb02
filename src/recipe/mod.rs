//! Everything that decides a picture, gathered from defaults, presets, files and flags.

mod choices;
mod file;
mod layer;
mod options;
mod positions;
pub(crate) mod presets;
mod resolve;
mod setting;
mod syntax;
mod tiling;

use std::io::{BufReader, Read};
use std::path::Path;

pub(crate) use choices::{Cells, Face, Labels, Steps, Subject, TextLayout};
use file::Entry;
use layer::Origin;
pub(crate) use options::Options;
use positions::{Dimensions, Hole};
pub(crate) use positions::{Shares, Span};
use presets::Preset;
pub(crate) use resolve::Progress;
pub use setting::Setting;
pub(crate) use syntax::Wish;

use crate::error::Result;
use crate::text::Font;
use crate::tiling::Board;
use crate::units::Size;
use crate::{embed, input};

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
#[derive(Debug, Clone)]
pub struct Recipe {
    pub(crate) options: Options,
    pub(crate) font: Option<Font>,
    /// The options that were set one by one, not by a preset or a file.
    given: Vec<&'static str>,
    /// What reading a grid had to say.
    pub(crate) notes: Vec<String>,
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
        Self { options, font: None, given: Vec::new(), notes: Vec::new() }
    }

    /// A built-in look, such as `textbook` or `frost`. See [`catalog::presets`](crate::catalog::presets).
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn preset(name: &str) -> Result<Self> {
        Self::new().with_preset(name)
    }

    fn with_preset(self, name: &str) -> Result<Self> {
        self.layer(file::parse(Preset::find(name)?.toml)?, Origin::Sealed)
    }

    /// Lays a recipe file over this recipe, or the recipe in one of our SVG, PNG or PDF files.
    ///
    /// # Errors
    /// If the file cannot be read or holds no valid recipe. The error gives the line.
    pub fn load(self, path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        input::open(path, |file| self.read(file, Origin::File { folder: path.parent().unwrap_or(path) }))
    }

    /// As [`load`](Self::load), from any source. Such a recipe may not name other files.
    ///
    /// # Errors
    /// If the source cannot be read or holds no valid recipe.
    pub fn load_from(self, source: impl Read) -> Result<Self> {
        self.read(source, Origin::Sealed)
    }

    fn read(self, source: impl Read, origin: Origin) -> Result<Self> {
        let mut source = BufReader::new(source);
        match embed::extract(&mut source)? {
            Some(toml) => self.layer(file::parse(&toml)?, Origin::Sealed),
            None => self.layer(file::parse(&input::decode(&input::read(source)?)?)?, origin),
        }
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

    /// Sets the board and its hole.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        let (rows, cols) = (board.region().rows(), board.region().cols());
        let rebuilt = || Board::build(rows, cols, board.hole_at(), 0);
        let is_our_rectangle = board.dyadic().is_none() && rebuilt().is_ok_and(|ours| ours == board);
        let mut recipe = self.with_tiling(board);
        if is_our_rectangle {
            (recipe.options.tiling, recipe.options.board) = (None, Some(Dimensions(rows, cols)));
        }
        recipe
    }

    /// Keeps every tile, unless they are the standard ones.
    fn with_tiling(mut self, board: Board) -> Self {
        let options = &mut self.options;
        options.hole = board.hole_at().map_or(Hole::None, |(row, col)| Hole::At(row, col));
        options.order = board.dyadic().map(|board| board.order);
        options.tiling = options.order.is_none().then_some(board);
        options.board = None;
        self
    }

    /// Sets the size of the page.
    #[must_use]
    pub fn size(mut self, size: Size) -> Self {
        (self.options.size, self.options.cell) = (Some(Some(size)), None);
        self
    }

    /// The complete recipe as a file. It names no preset, palette or path, and leaves nothing to
    /// chance.
    pub fn to_toml(&self) -> String {
        let mut options = self.options.clone();
        options.blend = options.blending();
        if let (Hole::Random, Ok(board)) = (options.hole, options.dimensions()) {
            options.hole = options.hole_on(board).map_or(Hole::None, |(row, col)| Hole::At(row, col));
        }
        file::write(&options)
    }

    /// Whether the user set this option by itself.
    pub(crate) fn was_given(&self, name: &str) -> bool {
        self.given.contains(&name)
    }

    pub(crate) fn seeded(&self, seed: u64) -> Self {
        let mut recipe = self.clone();
        recipe.options.seed = seed;
        recipe
    }
}
