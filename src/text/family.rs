//! A font family: a regular face with its bold and italic.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::font::{Font, FontData};
use crate::io::{self, FontQuery, Resources};
use crate::problem::{Error, Result, bail};

const REGULAR_WEIGHT: f32 = 400.0;
const BOLD_WEIGHT: f32 = 700.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Style {
    Regular,
    Bold,
    Italic,
}

/// The three faces, indexed by `Style`. The regular face replaces any style that the family lacks.
#[derive(Debug, Clone)]
pub(crate) struct Family([Font; 3]);

impl Family {
    pub(super) fn bundled() -> &'static Self {
        static NOTO_SANS: LazyLock<Family> = LazyLock::new(|| {
            let files: [&[u8]; 3] = [
                include_bytes!("../../assets/fonts/NotoSans-Regular.ttf"),
                include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
                include_bytes!("../../assets/fonts/NotoSans-Italic.ttf"),
            ];
            Family(files.map(|data| Font::new(Arc::new(data), 0).expect("the bundled fonts are sound")))
        });
        &NOTO_SANS
    }

    /// The bundled family, or an installed one.
    pub fn named(name: &str, resources: &Resources) -> Option<Self> {
        if name.trim().eq_ignore_ascii_case(Self::bundled().name()) {
            return Some(Self::bundled().clone());
        }
        let face = |bold, italic| {
            let file = resources.font(FontQuery::Family { name: name.trim(), bold, italic })?;
            Font::new(Arc::new(file.data), file.index).ok()
        };
        Some(Self::from_regular(
            &face(false, false)?,
            [face(true, false), face(false, true)].into_iter().flatten(),
        ))
    }

    /// Splits `FILE#FACE`. A `#` with a dot or a slash anywhere after it is part of the path.
    pub fn file_and_face(name: &str) -> (&str, Option<&str>) {
        match name.rsplit_once('#') {
            Some((file, face)) if !face.contains(['.', '/', '\\']) => (file, Some(face)),
            _ => (name, None),
        }
    }

    /// Opens a font file. `face` picks from a collection, by name or by index from 0. The other styles come
    /// from the same file, or from files beside it such as `Name-Bold.ttf`.
    pub fn open(path: &Path, face: Option<&str>, resources: &Resources) -> Result<Self> {
        let faces_in = |path: &Path| resources.open(path, |file| faces(Arc::new(io::read(file)?)));
        let own = faces_in(path)?;
        let chosen = face.map_or(Ok(&own[0]), |name| choose(&own, name))?;
        let (stem, extension) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), path.extension().unwrap_or_default());
        let base = ["Regular", "Roman", "Book", "-regular"]
            .iter()
            .find_map(|word| stem.strip_suffix(word))
            .unwrap_or(&stem)
            .trim_end_matches('-');
        let endings = [
            "-Bold", "Bold", "bd", "b", "-Italic", "Italic", "-Oblique", "-It", "i", "-bold", "-italic",
            "-oblique",
        ];
        let beside =
            endings.map(|ending| path.with_file_name(format!("{base}{ending}.{}", extension.display())));
        let others = beside.iter().filter_map(|path| faces_in(path).ok()).flatten();
        Ok(Self::from_regular(chosen, own.iter().cloned().chain(others)))
    }

    fn from_regular(regular: &Font, others: impl Iterator<Item = Font>) -> Self {
        let mut related: Vec<_> =
            others.filter(|other| other.typographic_family() == regular.typographic_family()).collect();
        // Prefer faces with exactly the same family name as the regular one.
        related.sort_by_key(|other| other.name() != regular.name());
        let regular = regular.at_weight(REGULAR_WEIGHT);
        let bolder = Some(regular.at_weight(BOLD_WEIGHT)).filter(|_| regular.is_variable());
        let bold = bolder.or(related
            .iter()
            .find(|font| font.is_bold() && font.is_italic() == regular.is_italic())
            .cloned());
        let italic = related
            .iter()
            .find(|font| font.is_italic() && (font.is_variable() || font.is_bold() == regular.is_bold()));
        let italic = italic.map(|font| font.at_weight(REGULAR_WEIGHT));
        Self([regular.clone(), bold.unwrap_or(regular.clone()), italic.unwrap_or(regular)])
    }

    /// Scores how much a file's first face differs from upright, regular weight and normal
    /// width. 0 is a match.
    #[cfg(feature = "editor")]
    pub fn distance_from_regular(file: &[u8]) -> f32 {
        read_fonts::model::Font::new(file.to_vec(), 0).map_or(f32::MAX, |font| {
            let style = font.default_attributes();
            let slant = if style.style == Default::default() { 0.0 } else { 1000.0 };
            slant + (style.weight.value() - REGULAR_WEIGHT).abs() + 1000.0 * (style.width.ratio() - 1.0).abs()
        })
    }

    pub fn name(&self) -> &str {
        self.0[0].name()
    }

    pub(super) fn face(&self, style: Style) -> &Font {
        &self.0[style as usize]
    }
}

/// Every face in a font file. The list is never empty.
fn faces(data: FontData) -> Result<Vec<Font>> {
    /// No real font collection has more faces than this.
    const MAX_FACES: u32 = 256;
    for (signature, format) in [(b"wOFF", "WOFF"), (b"wOF2", "WOFF2")] {
        if (*data).as_ref().starts_with(signature) {
            bail!("it is a {format} web font, which tromino does not read"; "give the .ttf or .otf file that it was made from");
        }
    }
    let first = Font::new(data.clone(), 0)?;
    Ok([first]
        .into_iter()
        .chain((1..MAX_FACES).map_while(|index| Font::new(data.clone(), index).ok()))
        .collect())
}

fn choose<'a>(faces: &'a [Font], name: &str) -> Result<&'a Font> {
    let names: Vec<_> = faces.iter().map(Font::full_name).collect();
    let by_name = || {
        let is = |known: &str| known.eq_ignore_ascii_case(name.trim());
        names.iter().position(|full| is(full)).or(faces.iter().position(|face| is(face.name())))
    };
    name.parse().ok().or_else(by_name).and_then(|index| faces.get(index)).ok_or_else(|| {
        let listed: Vec<_> =
            names.iter().enumerate().map(|(index, name)| format!("#{index} {name}")).collect();
        Error::unknown("face", name, [], format!("the file has {}", listed.join(", ")))
    })
}
