//! Replaces the names of files in a recipe by what is in them.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::layers::{Origin, Source};
use super::presets::Preset;
use super::syntax::{Colors, Profile, Prose, Syntax};
use super::{Recipe, Value};
use crate::check::Check;
use crate::color::{Press, palette_sources};
use crate::error::{Result, bail, excerpt};
use crate::field::Photo;
use crate::text::Family;
use crate::warning::Warning;
use crate::{io, typed};

/// Far more than the most colours that a palette may have would take.
const MAX_PALETTE_BYTES: u64 = 1 << 20;

impl Recipe {
    pub(super) fn read_files(mut self, origin: Origin) -> Result<Self> {
        if let Some(name) = self.options.font.take() {
            self.read_font(&name, origin).map_err(|error| error.about("font"))?;
        }
        if let (None, Some(family)) = (&self.font, &self.options.font_family) {
            self.font = Family::named(family, &*self.resources);
        }
        if let Profile::File(name) = self.options.cmyk.clone() {
            let press = self
                .locate("cmyk", &name, origin)
                .and_then(|path| io::open(&*self.resources, &path, |file| Press::new(io::read(file)?)));
            let press = press.map_err(|error| error.about("cmyk"))?;
            (self.options.cmyk, self.options.cmyk_name) = (Profile::On, Some(press.name.clone()));
            self.press = Some(Arc::new(press));
        }
        if let Some(name) = self.options.image.take() {
            self.photo = match name.as_str() {
                name if typed::is_off(name) => None,
                name => Some(Arc::new(
                    self.read_photo("image", name, origin).map_err(|error| error.about("image"))?,
                )),
            };
        }
        if let Some(name) = self.options.from.take() {
            self.read_grid(&name, origin).map_err(|error| error.about("from"))?;
        }
        Ok(self)
    }

    /// Where the file is that an option names.
    fn locate(&mut self, option: &'static str, name: &str, origin: Origin) -> Result<PathBuf> {
        let path = match origin {
            Origin::Flags => PathBuf::from(name),
            // With a folder before it, `-` is a file and not standard input.
            Origin::File { folder } if name == "-" => Path::new(".").join(folder).join(name),
            Origin::File { folder } => folder.join(name),
            Origin::Preset | Origin::Embedded => {
                bail!("an embedded recipe may not name a file"; "give the file with --{option}")
            }
        };
        let real = self.resources.real_path(&path);
        if let (Origin::File { folder }, Some(real)) = (origin, &real)
            && self
                .resources
                .real_path(&Path::new(".").join(folder))
                .is_some_and(|folder| !real.starts_with(folder))
        {
            let message = format!(
                "`{option}` in the recipe reads {}, which is outside the recipe's folder",
                real.display()
            );
            self.notes.push(Warning::new(option, message));
        }
        self.inputs.extend(real);
        Ok(path)
    }

    fn read_photo(&mut self, option: &'static str, name: &str, origin: Origin) -> Result<Photo> {
        let path = self.locate(option, name, origin)?;
        io::open(&*self.resources, &path, Photo::read)
    }

    /// The colours that a preset's name, a link or a file stands for. Any other value stays as it is.
    pub(super) fn fetch_palette(&mut self, value: &Value, origin: Origin) -> Result<Value> {
        let Value::Text(name) = value else { return Ok(value.clone()) };
        if Colors.read(value, 1).is_ok() {
            return Ok(value.clone());
        }
        let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let palette = if name.contains("://") || name.contains("coolors.co/") {
            palette_sources::from_link(name.trim())?
        } else if let Some(preset) = Preset::find(name).ok().filter(|_| !matches!(origin, Origin::Preset)) {
            Recipe::preset(preset.name)?.options.palette
        } else if ["hex", "gpl", "txt"].contains(&extension.as_str()) {
            let path = self.locate("palette", name, origin)?;
            io::open(&*self.resources, &path, |file| {
                palette_sources::from_text(&io::read_text(file.take(MAX_PALETTE_BYTES))?.text)
            })?
        } else if !extension.is_empty() && extension.chars().all(char::is_alphabetic) {
            palette_sources::from_samples(self.read_photo("palette", name, origin)?.samples())?
        } else {
            return Ok(value.clone());
        };
        Ok(palette.to_string().into())
    }

    fn read_font(&mut self, name: &str, origin: Origin) -> Result {
        (self.font, self.options.font_name, self.options.font_family) = (None, None, None);
        if typed::is_off(name) {
            return Ok(());
        }
        let (file, face) = match name.rsplit_once('#') {
            Some((file, face)) if !face.contains(['.', '/', '\\']) => (file, Some(face)),
            _ => (name, None),
        };
        let path = self.locate("font", file, origin)?;
        let family = match Family::open(&path, face, &*self.resources) {
            Err(error)
                if error.io_kind() == Some(ErrorKind::NotFound) && !name.contains(['.', '/', '\\']) =>
            {
                let Some(family) = Family::named(name, &*self.resources) else {
                    bail!("there is no file and no installed font family `{}`", excerpt(name); "give the font's file, or its family's name as other programs list it");
                };
                self.options.font_family = Some(Prose.read(&name.into(), 0)?);
                family
            }
            opened => opened?,
        };
        self.options.font_name = Some(Prose.read(&family.name().into(), 0)?);
        self.font = Some(family);
        Ok(())
    }

    fn read_grid(&mut self, name: &str, origin: Origin) -> Result {
        let path = self.locate("from", name, origin)?;
        let (mark, base) = (self.options.hole_mark.as_deref(), self.options.index_base);
        let (check, board) = if self.options.partial {
            let check = io::open(&*self.resources, &path, |file| Check::read_shaped(file, mark))?;
            let board = check.partial_board(mark, base);
            (check, board)
        } else {
            let check = io::open(&*self.resources, &path, |file| Check::read(file, mark))?;
            let board = check.require_board(base);
            (check, board)
        };
        let board = board.map_err(|error| error.within(name))?;
        self.notes.extend(check.notes().iter().map(|note| Warning::new("from", note)));
        if self.source("hole") >= Source::File && self.source("hole") == self.source("from") {
            self.notes
                .push(Warning::new("hole", "--hole has no effect beside --from, whose grid has its own"));
        }
        self.sources.remove("hole");
        self.keep_tiling(board);
        Ok(())
    }
}
