//! Everything that decides a picture, gathered from defaults, presets, files and flags.

mod choices;
mod file;
mod options;
mod positions;
pub(crate) mod presets;
mod resolve;
mod setting;
mod syntax;
mod tiling;

use std::io::{BufReader, Read};
use std::path::Path;

pub(crate) use choices::{Cells, Face, Labels, Layout, Steps, Subject};
use file::Entry;
pub(crate) use options::Options;
use options::RIVALS;
use positions::Hole;
pub(crate) use positions::{Shares, Span};
use presets::Preset;
pub(crate) use resolve::Progress;
pub use setting::Setting;
use syntax::UNSET;

use crate::error::{Error, Result, bail};
use crate::text::Font;
use crate::tiling::Board;
use crate::tiling::read::Check;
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
    given: Vec<String>,
    /// What reading a grid had to say.
    pub(crate) notes: Vec<String>,
}

/// Where a layer comes from, which decides the files that it may name.
#[derive(Clone, Copy)]
enum Origin<'a> {
    Flags,
    File {
        folder: &'a Path,
    },
    /// A preset, a picture or bytes in memory. None of them may make us read a file.
    Sealed,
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
        let entry =
            |(name, value): (&str, &str)| Entry { name: name.into(), value: value.into(), line: None };
        self.layer(options.into_iter().map(entry).collect(), Origin::Flags)
    }

    /// Sets the board and its hole.
    #[must_use]
    pub fn board(mut self, board: Board) -> Self {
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
        self.given.iter().any(|given| given == name)
    }

    fn layer(mut self, mut entries: Vec<Entry>, origin: Origin) -> Result<Self> {
        if let Some(at) = entries.iter().position(|entry| entry.name == "preset") {
            let entry = entries.remove(at);
            self = self.with_preset(&entry.value).map_err(|error| entry.blame(error))?;
        }
        let mut settings = Vec::new();
        for entry in &entries {
            let at_line = |error: Error| {
                entry.line.into_iter().fold(error, |e, line| e.within(format_args!("line {line}")))
            };
            settings.push(Setting::find(&entry.name).map_err(at_line)?);
        }
        let names: Vec<_> = settings.iter().map(|setting| setting.name()).collect();
        let entry = |name: &str| names.iter().position(|known| known == name).map(|at| &entries[at]);

        for rivals in RIVALS {
            let present: Vec<_> = rivals.iter().filter_map(|name| entry(name)).collect();
            if let [first, second, ..] = present[..] {
                let error = Error::new(format!("cannot be given together with `{}`", first.name));
                return Err(second.blame(error.with_hint("they replace each other: keep one")));
            }
            for name in rivals.iter().filter(|_| !present.is_empty()) {
                (Setting::find(name)?.read)(&mut self.options, UNSET, 0)?;
            }
        }
        let base = entry("index-base").and_then(|entry| entry.value.trim().parse::<u8>().ok()).unwrap_or(1);
        for (setting, entry) in settings.iter().zip(&entries) {
            let value = if entry.value == UNSET { "" } else { &entry.value };
            (setting.read)(&mut self.options, value, base.into()).map_err(|error| entry.blame(error))?;
        }
        if matches!(origin, Origin::Flags) {
            self.given.extend(names);
        }
        self.read_files(origin)
    }

    /// Replaces the names of files by what is in them.
    fn read_files(mut self, origin: Origin) -> Result<Self> {
        let locate = |name: &str| match origin {
            Origin::Flags => Ok(Path::new(name).to_owned()),
            Origin::File { folder } => Ok(folder.join(name)),
            Origin::Sealed => {
                bail!("an embedded recipe may not name a file"; "give --from or --font as a flag")
            }
        };
        match self.options.font.take().as_deref() {
            Some("none") => (self.font, self.options.font_name) = (None, None),
            Some(name) => {
                let font = input::open(&locate(name)?, |file| Font::new(input::read(file)?, 0))?;
                Setting::find("font-name")
                    .and_then(|name| (name.read)(&mut self.options, &font.name(), 0))?;
                self.font = Some(font);
            }
            None => {}
        }
        if let Some(name) = self.options.from.take() {
            let mark = self.options.hole_mark.as_deref();
            let check = match (origin, name.as_str()) {
                (Origin::Flags, "-") => Check::read(std::io::stdin(), mark)?,
                _ => Check::open(locate(&name)?, mark)?,
            };
            let board = check.require_board(self.options.index_base).map_err(|error| error.within(&name))?;
            self.notes.extend(check.notes().iter().cloned());
            self = self.board(board);
        }
        Ok(self)
    }
}

impl Options {
    /// Whether to blend the palette, as far as the options and the kind of palette say.
    pub fn blending(&self) -> Option<bool> {
        self.blend.or(self.palette.ramp.then_some(true))
    }
}
