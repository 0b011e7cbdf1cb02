use std::fmt;
use std::sync::Arc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use kurbo::{Affine, BezPath, Vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::error::{Result, bail};

/// One face of a TrueType or OpenType font. Its measures are in ems, with y pointing down.
#[derive(Clone)]
pub(crate) struct Font {
    data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    index: u32,
    shaper: harfrust::Font,
}

impl Font {
    pub fn new(data: impl AsRef<[u8]> + Send + Sync + 'static, index: u32) -> Result<Self> {
        let data: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(data);
        let has_outlines = FontRef::from_index((*data).as_ref(), index)
            .is_ok_and(|font| font.outline_glyphs().format().is_some());
        match harfrust::Font::new(data.clone(), index).filter(|font| has_outlines && font.units_per_em() > 0)
        {
            Some(shaper) => Ok(Self { data, index, shaper }),
            None => bail!("it is not a font with outlines"; "give a .ttf, .otf or .ttc file"),
        }
    }

    /// An installed font that has this character.
    pub(super) fn from_system(character: char) -> Option<Self> {
        let mut installed = fontdb::Database::new();
        installed.load_system_fonts();
        let mut faces: Vec<_> = installed.faces().collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            let plain = (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), face.monospaced);
            (plain, !name.contains("Sans"), !name.contains("CJKsc"), name)
        });
        faces.into_iter().find_map(|face| {
            installed.with_face_data(face.id, |data, index| {
                FontRef::from_index(data, index).ok()?.charmap().map(character)?;
                Self::new(data.to_vec(), index).ok().filter(|font| font.has(character))
            })?
        })
    }

    fn tables(&self) -> FontRef<'_> {
        FontRef::from_index((*self.data).as_ref(), self.index).expect("checked when the font was made")
    }

    pub fn name(&self) -> String {
        let name = self.tables().localized_strings(StringId::FAMILY_NAME).english_or_first();
        name.map_or("an unnamed font".into(), |name| name.chars().collect())
    }

    /// Whether it can draw the character. Colour emoji have a glyph but no outline.
    pub(super) fn has(&self, character: char) -> bool {
        let glyph = self.tables().charmap().map(character).filter(|&glyph| glyph != GlyphId::NOTDEF);
        glyph.is_some_and(|glyph| character.is_whitespace() || !self.outline(glyph).is_empty())
    }

    /// The glyphs of a run of text from left to right, each with its offset and its advance.
    pub(super) fn shape(&self, text: &str, right_to_left: bool) -> Vec<(BezPath, Vec2, f64)> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }
        let em = |units: i32| f64::from(units) / f64::from(self.shaper.units_per_em());
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        glyphs
            .map(|(glyph, at)| {
                let offset = Vec2::new(em(at.x_offset), -em(at.y_offset));
                (self.outline(GlyphId::new(glyph.glyph_id)), offset, em(at.x_advance))
            })
            .collect()
    }

    fn outline(&self, glyph: GlyphId) -> BezPath {
        let mut pen = Tracer(BezPath::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        match self.tables().outline_glyphs().get(glyph).map(|outline| outline.draw(settings, &mut pen)) {
            Some(Ok(_)) => Affine::FLIP_Y.then_scale(1.0 / f64::from(self.shaper.units_per_em())) * pen.0,
            _ => BezPath::new(),
        }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

struct Tracer(BezPath);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
