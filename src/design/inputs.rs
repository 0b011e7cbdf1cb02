//! Reads the files that options name.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::check::{Check, Roster, roster};
use crate::color::palette::Palette;
use crate::color::{Press, palette_files, palette_sources};
use crate::field::svg_file::{self, Ink};
use crate::field::{Drawing, MotifName, Photo};
use crate::io::{self, Resources};
use crate::problem::{Result, Warning, bail, excerpt};
use crate::recipe::{Key, Kind, Motif, Options, PaletteOrFile, Profile, Rule, Seeds, SetBy, Source};
use crate::text::{Family, Typesetter};

/// Far more than a file with the largest palette takes.
const MAX_PALETTE_BYTES: u64 = 1 << 20;

/// What the options' files hold.
#[derive(Clone)]
pub(super) struct Inputs {
    pub palette: Palette,
    /// The photograph, cropped.
    pub photo: Option<Arc<Photo>>,
    /// The user's own CMYK profile.
    pub press: Option<Arc<Press>>,
    /// Sets text in the user's font, or else in the bundled one.
    pub setter: Typesetter,
    /// A stored recipe names a font that was not given again.
    pub lacks_font: bool,
}

/// Finds the files that options name.
struct Finder<'a> {
    resources: &'a Resources,
    warnings: &'a mut Vec<Warning>,
}

impl Inputs {
    /// Reads every file, and leaves in the options what a recipe stores in place of its name.
    pub fn read(options: &mut Options, resources: &Resources, warnings: &mut Vec<Warning>) -> Result<Self> {
        let mut finder = Finder { resources, warnings };
        let palette = match &options.palette {
            PaletteOrFile::Palette(palette) => palette.clone(),
            PaletteOrFile::File(name) => finder
                .palette(name, &options.source(Key::Palette))
                .map_err(|error| options.blame(Key::Palette, error))?,
        };
        options.palette = PaletteOrFile::Palette(palette.clone());
        let font = finder.font(options).map_err(|error| error.about("font"))?;
        let press = finder.press(options).map_err(|error| error.about("cmyk"))?;
        let photo = finder.photo(options).map_err(|error| error.about("image"))?;
        finder.grid(options).map_err(|error| error.about("from"))?;
        finder.drawings(options)?;
        options.students = roster(options, resources, finder.warnings)?;
        if let Some(roster) = &options.students {
            options.seeds =
                Some(Seeds(roster.0.iter().map(|student| student.version..=student.version).collect()));
        }
        let lacks_font = font.is_none() && options.font_name.is_some();
        let mut setter = Typesetter::new(font);
        if let Some(word) = options.word.as_ref().filter(|_| !(lacks_font && options.mosaic.is_some())) {
            setter.borrow_fonts(word, resources, warnings)?;
        }
        options.vary = rules_without_files(options, resources);
        Ok(Self { palette, photo, press, setter, lacks_font })
    }
}

/// The students of the option `roster`, or else those that a recipe stored.
pub(super) fn roster(
    options: &Options,
    resources: &Resources,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Arc<Roster>>> {
    let Some(name) = &options.roster else { return Ok(options.students.clone()) };
    let path = Finder { resources, warnings }.path(Key::Roster, name, &options.source(Key::Roster));
    let parse = |bytes: &[u8]| Roster::parse(&io::read_text(bytes)?.text);
    let read = path.and_then(|path| resources.decode(&path, roster::MAX_BYTES, (), parse));
    read.map(Some).map_err(|error| error.about("roster"))
}

/// The rules of `vary`, with each palette file replaced by its colours. Rules over other files are left out,
/// since a stored recipe names no file.
fn rules_without_files(options: &Options, resources: &Resources) -> Vec<Rule> {
    let mut rules = options.vary.clone();
    rules.retain_mut(|rule| match rule.key() {
        Some(Key::Motif) => rule.listed_mut().all(|name| name.parse::<MotifName>().is_ok()),
        key => key.is_none_or(|key| key.setting().kind() != Kind::File),
    });
    for rule in rules.iter_mut().filter(|rule| rule.key() == Some(Key::Palette)) {
        let (source, mut finder) = (rule.source.clone(), Finder { resources, warnings: &mut Vec::new() });
        for value in rule.listed_mut() {
            if let Ok(PaletteOrFile::File(name)) = value.parse()
                && let Ok(palette) = finder.palette(&name, &source)
            {
                *value = palette.to_string();
            }
        }
    }
    rules
}

impl Finder<'_> {
    /// Where a name leads from the layer that gave it.
    fn path(&mut self, key: Key, name: &str, source: &Source) -> Result<PathBuf> {
        let Some(folder) = &source.folder else {
            if source.by != SetBy::Flag {
                bail!("an embedded recipe may not name a file"; "give the file with ⟦{}⟧", key.name());
            }
            return Ok(name.into());
        };
        let (here, real) = (Path::new(".").join(folder), |path: &Path| self.resources.real_path(path));
        let path = match name {
            // With a folder before it, `-` is a file and not standard input.
            "-" => here.join(name),
            _ if real(&folder.join(name)).is_some() => folder.join(name),
            // Backslashes become slashes, so that a recipe written on Windows opens anywhere.
            _ => folder.join(name.replace('\\', "/")),
        };
        // The recipe may be somebody else's.
        if let Some((file, _)) =
            real(&path).zip(real(&here)).filter(|(file, folder)| !file.starts_with(folder))
        {
            let (option, file) = (key.name(), file.display());
            let message =
                format!("`{option}` in the recipe reads {file}, which is outside the recipe's folder");
            self.warnings.push(Warning::new(option, message));
        }
        Ok(path)
    }

    /// The colours that a palette file lists, or the main colours of a photograph.
    fn palette(&mut self, name: &str, source: &Source) -> Result<Palette> {
        let decode = |bytes: &[u8]| {
            if Photo::is_picture(bytes) {
                return palette_sources::from_samples(Photo::decode(bytes)?.samples());
            }
            io::check_length(bytes.len() as u64, MAX_PALETTE_BYTES)?;
            palette_files::read(bytes)
        };
        let path = self.path(Key::Palette, name, source)?;
        self.resources.decode(&path, Photo::MAX_FILE_BYTES, (), decode).map(Arc::unwrap_or_clone)
    }

    fn photo(&mut self, options: &Options) -> Result<Option<Arc<Photo>>> {
        let Some(name) = &options.image else { return Ok(None) };
        let path = self.path(Key::Image, name, &options.source(Key::Image))?;
        let photo = self.resources.decode(&path, Photo::MAX_FILE_BYTES, (), Photo::decode)?;
        if photo.has_unusable_profile {
            let message =
                format!("the color profile of {name} cannot be used, so its colors are taken as sRGB");
            self.warnings.push(Warning::new("image", message));
        }
        options.crop.map_or(Ok(photo.clone()), |crop| photo.cropped(crop)).map(Some)
    }

    fn drawings(&mut self, options: &mut Options) -> Result {
        if let Some(name) = &options.mask {
            options.mask_shapes = Some(self.drawing(options, Key::Mask, name, Ink::Fills)?);
        }
        match &options.motif {
            Motif::Named(_) => options.motif_lines = None,
            Motif::File(name) => {
                options.motif_lines = Some(self.drawing(options, Key::Motif, name, Ink::Lines)?);
                options.motif = Motif::Drawn;
            }
            Motif::Drawn if options.motif_lines.is_none() => {
                bail!(in "motif": "the recipe holds no drawing"; "give its file, as in ⟦motif FILE.svg⟧")
            }
            Motif::Drawn => {}
        }
        Ok(())
    }

    fn drawing(&mut self, options: &Options, key: Key, name: &str, ink: Ink) -> Result<Arc<Drawing>> {
        let path = self.path(key, name, &options.source(key));
        let read = |path: PathBuf| {
            self.resources.decode(&path, svg_file::MAX_BYTES, ink, |bytes| svg_file::read(bytes, ink))
        };
        path.and_then(read).map_err(|error| error.about(key.name()))
    }

    fn press(&mut self, options: &mut Options) -> Result<Option<Arc<Press>>> {
        let Profile::File(name) = &options.cmyk else { return Ok(None) };
        let path = self.path(Key::Cmyk, name, &options.source(Key::Cmyk))?;
        let press = self.resources.decode(&path, io::MAX_BYTES, (), |bytes| Press::new(bytes.into()))?;
        (options.cmyk, options.cmyk_name) = (Profile::On, Some(press.name.clone()));
        Ok(Some(press))
    }

    fn font(&mut self, options: &mut Options) -> Result<Option<Family>> {
        let resources = self.resources;
        let installed =
            |name: &str| resources.once(("family", name), || Ok(Family::named(name, resources))).ok()?;
        let Some(name) = &options.font else {
            let family = options.font_family.as_deref().and_then(installed);
            if let (None, Some(name)) = (&family, &options.font_name) {
                let message =
                    format!("this recipe was made with the font {name}; give it again with ⟦font FILE⟧");
                self.warnings.push(Warning::new("font", message));
            }
            return Ok(family);
        };
        let (file, face) = Family::file_and_face(name);
        let path = self.path(Key::Font, file, &options.source(Key::Font))?;
        let family = match resources.once((&path, face), || Family::open(&path, face, resources)) {
            Err(error)
                if error.io_kind() == Some(ErrorKind::NotFound) && !name.contains(['.', '/', '\\']) =>
            {
                let Some(family) = installed(name) else {
                    bail!(
                        "there is no file and no installed font family `{}`", excerpt(name);
                        "give the font's file, or its family's name as other programs list it"
                    );
                };
                options.font_family = Some(name.clone());
                family
            }
            opened => opened?,
        };
        options.font_name = Some(family.name().replace(char::is_control, ""));
        Ok(Some(family))
    }

    /// Turns the grid that `from` names into a board and a hole.
    fn grid(&mut self, options: &mut Options) -> Result {
        let Some(name) = options.from.clone() else { return Ok(()) };
        let path = self.path(Key::From, &name, &options.source(Key::From))?;
        let (mark, is_partial, base) = (options.hole_mark.as_deref(), options.partial, options.index_base);
        let check =
            self.resources.decode(&path, io::MAX_BYTES, (mark, is_partial), |bytes| match is_partial {
                true => Check::read_shaped(bytes, mark),
                false => Check::read(bytes, mark),
            })?;
        let (board, notes) = match is_partial {
            true => (check.partial_board(mark, base), check.partial_notes()),
            false => (check.require_board(base), check.notes()),
        };
        self.warnings.extend(notes.into_iter().map(|note| Warning::new("from", note)));
        let later_hole = options.is_newer(Key::Hole, Key::From).then_some(options.hole);
        options.set_tiling(board.map_err(|error| error.within(&name))?);
        options.hole = later_hole.unwrap_or(options.hole);
        Ok(())
    }
}
