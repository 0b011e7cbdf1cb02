//! Replaces the names of files in a layer by their decoded contents.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::resolved::ResolvedRecipe;
use crate::check::Check;
use crate::color::palette::Palette;
use crate::color::{Press, palette_files, palette_sources};
use crate::error::{Error, Result, bail, excerpt};
use crate::field::Photo;
use crate::recipe::files::Files;
use crate::recipe::layer::{Layer, Origin, SetBy};
use crate::recipe::syntax::{Profile, Prose, Syntax};
use crate::text::Family;
use crate::warning::Warning;
use crate::{io, typed};

/// Far more than a file with the largest palette takes.
const MAX_PALETTE_BYTES: u64 = 1 << 20;

/// A file that an option of a layer names.
struct Named<'a> {
    layer: &'a Layer,
    layer_index: usize,
    option: &'static str,
    name: &'a str,
    /// The name as it was given, which for a font may also choose a face.
    in_full: &'a str,
}

impl Named<'_> {
    fn path(&self, files: &Files) -> Result<PathBuf> {
        Ok(match &self.layer.origin {
            Origin::Flags => self.name.into(),
            // With a folder before it, `-` is a file and not standard input.
            Origin::File { folder } if self.name == "-" => Path::new(".").join(folder).join(self.name),
            Origin::File { folder } if files.resources.real_path(&folder.join(self.name)).is_some() => {
                folder.join(self.name)
            }
            // Backslashes become slashes, so that a recipe written on Windows opens anywhere.
            Origin::File { folder } => folder.join(self.name.replace('\\', "/")),
            Origin::Preset | Origin::Embedded | Origin::Board => {
                bail!("an embedded recipe may not name a file"; "give the file with ⟦{}⟧", self.option)
            }
        })
    }

    /// Warns if a recipe file, which may be somebody else's, reaches outside its own folder.
    fn escape(&self, real: &Path, files: &Files) -> Option<Warning> {
        let Origin::File { folder } = &self.layer.origin else { return None };
        files.resources.real_path(&Path::new(".").join(folder)).filter(|folder| !real.starts_with(folder))?;
        let (option, real) = (self.option, real.display());
        let message = format!("`{option}` in the recipe reads {real}, which is outside the recipe's folder");
        Some(Warning::new(option, message))
    }
}

impl ResolvedRecipe {
    pub(super) fn read_files(&mut self, layer: &Layer, layer_index: usize) -> Result {
        let named = |option, name| Named { layer, layer_index, option, name, in_full: name };
        self.inputs.extend(layer.read_from.clone());
        if let (Some(name), Some(key)) = (&layer.palette_file, layer.key("palette")) {
            self.options.palette =
                self.open(named("palette", name), palette).map_err(|error| key.blame(error))?;
        }
        if let Some(name) = &layer.values.font {
            self.read_font(named("font", name))?;
        }
        if layer.sets("cmyk") {
            (self.press, self.options.cmyk_name) = (None, layer.values.cmyk_name.clone());
        }
        if let Profile::File(name) = &layer.values.cmyk {
            let press = self.open(named("cmyk", name), |files, path| {
                files.decode(path, io::MAX_BYTES, (), |bytes| Press::new(bytes.into()))
            })?;
            (self.options.cmyk, self.options.cmyk_name) = (Profile::On, Some(press.name.clone()));
            self.press = Some(press);
        }
        if let Some(name) = &layer.values.image {
            self.photo =
                (!typed::is_off(name)).then(|| self.open(named("image", name), photo)).transpose()?;
            if self.photo.as_ref().is_some_and(|photo| photo.has_unusable_profile) {
                let message =
                    format!("the color profile of {name} cannot be used, so its colors are taken as sRGB");
                self.warnings.push(Warning::new("image", message));
            }
        }
        if let Some(name) = &layer.values.from {
            self.read_grid(named("from", name))?;
        }
        Ok(())
    }

    /// Loads the font family that a stored recipe names, if it is installed on this machine.
    pub(super) fn find_installed_font(&mut self) {
        if let (None, Some(name)) = (&self.font, &self.options.font_family) {
            let find =
                |files: &Files| Family::named(name, &*files.resources).ok_or(Error::new("not installed"));
            self.font = self.files.once((0, "font-family", name.clone()), find).ok();
        }
    }

    /// What `decode` makes of a file. The file is noted as an input, so that no picture overwrites it.
    fn open<T: Clone + Send + Sync + 'static>(
        &mut self,
        file: Named,
        decode: impl FnOnce(&Files, &Path) -> Result<T>,
    ) -> Result<T> {
        let read = |files: &Files| {
            let path = file.path(files)?;
            let real = files.resources.real_path(&path);
            Ok((decode(files, &path)?, real.as_ref().and_then(|real| file.escape(real, files)), real))
        };
        let mention = (file.layer_index, file.option, file.in_full.into());
        let (value, warning, real) =
            self.files.once(mention, read).map_err(|error| error.about(file.option))?;
        self.warnings.extend(warning);
        self.inputs.extend(real);
        Ok(value)
    }

    fn read_font(&mut self, font: Named) -> Result {
        let name = font.name;
        (self.font, self.options.font_name, self.options.font_family) = (None, None, None);
        if typed::is_off(name) {
            return Ok(());
        }
        let (file, face) = Family::file_and_face(name);
        let (family, is_installed) =
            self.open(Named { name: file, ..font }, |files, path| {
                match Family::open(path, face, &*files.resources) {
                    Err(error)
                        if error.io_kind() == Some(ErrorKind::NotFound)
                            && !name.contains(['.', '/', '\\']) =>
                    {
                        let Some(family) = Family::named(name, &*files.resources) else {
                            bail!(
                                "there is no file and no installed font family `{}`", excerpt(name);
                                "give the font's file, or its family's name as other programs list it"
                            );
                        };
                        Ok((family, true))
                    }
                    opened => Ok((opened?, false)),
                }
            })?;
        self.options.font_family = is_installed.then(|| Prose.read(&name.into(), 0)).transpose()?;
        self.options.font_name = Some(Prose.read(&family.name().into(), 0)?);
        self.font = Some(family);
        Ok(())
    }

    fn read_grid(&mut self, grid: Named) -> Result {
        let (mark, is_partial) = (self.options.hole_mark.clone(), self.options.partial);
        let (name, mark, base) = (grid.name, mark.as_deref(), self.options.index_base);
        let (board, notes) = self.open(grid, |files, path| {
            let check = files.decode(path, io::MAX_BYTES, (mark, is_partial), |bytes| match is_partial {
                true => Check::read_shaped(bytes, mark),
                false => Check::read(bytes, mark),
            })?;
            let (board, notes) = match is_partial {
                true => (check.partial_board(mark, base), check.partial_notes()),
                false => (check.require_board(base), check.notes()),
            };
            Ok((board.map_err(|error| error.within(name))?, notes))
        })?;
        self.warnings.extend(notes.into_iter().map(|note| Warning::new("from", note)));
        if self.set_by("hole") >= SetBy::File && self.set_by("hole") == self.set_by("from") {
            self.warnings
                .push(Warning::new("hole", "⟦hole⟧ has no effect beside ⟦from⟧, whose grid has its own"));
        }
        self.set_by.remove("hole");
        self.options.set_tiling(board);
        Ok(())
    }
}

fn photo(files: &Files, path: &Path) -> Result<Arc<Photo>> {
    files.decode(path, Photo::MAX_FILE_BYTES, (), Photo::decode)
}

/// The colours that a palette file lists, or the main colours of a photograph.
fn palette(files: &Files, path: &Path) -> Result<Palette> {
    let decode = |bytes: &[u8]| {
        if Photo::is_picture(bytes) {
            return palette_sources::from_samples(Photo::decode(bytes)?.samples());
        }
        io::check_length(bytes.len() as u64, MAX_PALETTE_BYTES)?;
        palette_files::read(bytes)
    };
    files.decode(path, Photo::MAX_FILE_BYTES, (), decode).map(Arc::unwrap_or_clone)
}
