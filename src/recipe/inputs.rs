//! Replaces the names of files in a recipe by what is in them.

use std::path::{Path, PathBuf};

use super::Recipe;
use super::layers::Origin;
use super::syntax::{Prose, Syntax};
use crate::check::Check;
use crate::error::{Result, bail};
use crate::io;
use crate::text::Font;
use crate::warning::Warning;

impl Recipe {
    pub(super) fn read_files(mut self, origin: Origin) -> Result<Self> {
        if let Some(name) = self.options.font.take() {
            self.read_font(&name, origin).map_err(|error| error.about("font"))?;
        }
        if let Some(name) = self.options.from.take() {
            self.read_grid(&name, origin).map_err(|error| error.about("from"))?;
        }
        Ok(self)
    }

    fn locate(&mut self, name: &str, origin: Origin) -> Result<PathBuf> {
        match origin {
            Origin::Flags => Ok(name.into()),
            // With a folder before it, `-` is a file and not standard input.
            Origin::File { folder } if name == "-" => Ok(Path::new(".").join(folder).join(name)),
            Origin::File { folder } => Ok(folder.join(name)),
            Origin::Preset | Origin::Embedded => {
                bail!("an embedded recipe may not name a file"; "give the file with a flag")
            }
        }
    }

    fn read_font(&mut self, name: &str, origin: Origin) -> Result {
        (self.font, self.options.font_name) = (None, None);
        if name != "none" {
            let path = self.locate(name, origin)?;
            let font = io::open(&*self.resources, &path, |file| Font::new(io::read(file)?, 0))?;
            self.options.font_name = Some(Prose.read(&font.name().into(), 0)?);
            self.font = Some(font);
        }
        Ok(())
    }

    fn read_grid(&mut self, name: &str, origin: Origin) -> Result {
        let path = self.locate(name, origin)?;
        let check =
            io::open(&*self.resources, &path, |file| Check::read(file, self.options.hole_mark.as_deref()))?;
        let board = check.require_board(self.options.index_base).map_err(|error| error.within(name))?;
        self.notes.extend(check.notes().iter().map(|note| Warning::new("from", note)));
        self.keep_tiling(board);
        Ok(())
    }
}
