//! Where input files and installed fonts come from.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use read_fonts::model::Font;
use read_fonts::{FontRef, TableProvider};

/// Supplies the files and fonts that a [`Recipe`](crate::Recipe) names.
///
/// The default is [`FileSystem`]. A server or a test can put its own in its place:
///
/// ```
/// use std::io::{self, Read};
/// use std::path::Path;
/// use tromino::{Files, Recipe, Resources};
///
/// struct OneGrid;
///
/// impl Files for OneGrid {
///     fn open(&self, _: &Path) -> io::Result<Box<dyn Read>> {
///         Ok(Box::new("1 1 2\n1 2 2\n".as_bytes()))
///     }
/// }
///
/// let figure = Recipe::new().set("from", "any name")?.figure_with(&Resources::new(OneGrid))?;
/// assert!(figure.to_toml().contains("2x3"));
/// # Ok::<(), tromino::Error>(())
/// ```
pub trait Files: Send + Sync {
    /// The contents of a file that an option or [`Recipe::load`](crate::Recipe::load) names.
    ///
    /// # Errors
    /// If there is no such file, or it may not be read.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// The canonical path of a file or folder, if it exists on this machine. A picture is never written over
    /// an input that has such a path. The default returns `None`.
    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let _ = path;
        None
    }

    /// Finds an installed font. The default finds no fonts.
    fn font(&self, query: FontQuery) -> Option<FontFile> {
        let _ = query;
        None
    }
}

/// What is wanted of an installed font.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum FontQuery<'a> {
    /// Any font, preferably upright, with this character, which the user's font and the bundled
    /// one both lack.
    Character(char),
    /// The face of a family that is nearest to a style.
    Family {
        /// The family's name, in any letter case.
        name: &'a str,
        /// Bold rather than regular.
        bold: bool,
        /// Italic rather than upright.
        italic: bool,
    },
}

/// A TrueType or OpenType font.
#[derive(Debug, Clone)]
pub struct FontFile {
    /// The whole file.
    pub data: Vec<u8>,
    /// The index of the face in a font collection, or 0 for a single font.
    pub index: u32,
}

/// This machine's files and installed fonts. The path `-` is standard input.
#[derive(Debug, Clone, Copy, Default)]
pub struct FileSystem;

/// Listing installed fonts reads the header of each, so it is done once, and only when needed.
static INSTALLED: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    installed
});

impl Files for FileSystem {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let real =
            if path.as_os_str() == "-" { Path::new("/dev/stdin") } else { path }.canonicalize().ok()?;
        (real.is_file() || real.is_dir()).then_some(real)
    }

    fn font(&self, query: FontQuery) -> Option<FontFile> {
        let load = |data: &[u8], index| FontFile { data: data.to_vec(), index };
        match query {
            FontQuery::Character(character) => plainest_first().into_iter().find_map(|face| {
                INSTALLED.with_face_data(face.id, |data, index| {
                    can_draw(data, index, character).then(|| load(data, index))
                })?
            }),
            FontQuery::Family { name, bold, italic } => {
                let families = INSTALLED.faces().flat_map(|face| &face.families);
                let name = families.map(|family| &family.0).find(|known| known.eq_ignore_ascii_case(name))?;
                let face = INSTALLED.query(&fontdb::Query {
                    families: &[fontdb::Family::Name(name)],
                    weight: if bold { fontdb::Weight::BOLD } else { fontdb::Weight::NORMAL },
                    style: if italic { fontdb::Style::Italic } else { fontdb::Style::Normal },
                    stretch: fontdb::Stretch::Normal,
                })?;
                INSTALLED.with_face_data(face, load)
            }
        }
    }
}

/// The installed faces, sorted so that those most like Noto Sans come first.
fn plainest_first() -> Vec<&'static fontdb::FaceInfo> {
    let mut faces: Vec<_> = INSTALLED.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let plain = (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), face.monospaced);
        (plain, !name.contains("Sans"), !name.contains("CJKsc"), name)
    });
    faces
}

/// Whether a font has a plain outline for a character. Colour emoji do not count.
fn can_draw(data: &[u8], index: u32, character: char) -> bool {
    let has_outline = || {
        // Most fonts lack the character, so check the character map before copying the font's data.
        FontRef::from_index(data, index).ok()?.cmap().ok()?.map_codepoint(character)?;
        let font = Font::new(data.to_vec(), index)?;
        let glyph = font.charmap().map_unicode(character)?;
        Some(font.color_glyphs().get(glyph).is_none() && font.outline_glyphs().get(glyph).is_some())
    };
    has_outline() == Some(true)
}
