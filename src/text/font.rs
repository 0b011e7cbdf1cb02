//! One font: which characters it has, and their glyphs.

use std::fmt;
use std::sync::Arc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use kurbo::{Affine, BezPath, Vec2};
use read_fonts::model::attribute::{Attributes, Style};
use read_fonts::model::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use read_fonts::model::{self, Kind};
use read_fonts::types::{GlyphId, NameId, Tag};

use crate::io::Recent;
use crate::problem::{Result, bail};
use crate::scene::Typeface;

/// How many glyph outlines are cached: more than a long caption has distinct glyphs.
const KEPT_OUTLINES: usize = 200;

pub(super) type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One face of a TrueType or OpenType font. Its metrics are in ems, with y pointing down.
#[derive(Clone)]
pub(crate) struct Font {
    pub(super) face: Arc<Typeface>,
    /// Cached, because text is set several times during layout, and tracing glyphs is most of that work.
    outlines: Arc<Recent<u32, BezPath>>,
}

/// A glyph as shaping placed it.
pub(super) struct Shaped {
    pub id: u32,
    /// The byte offset in the text of the glyph's first character.
    pub cluster: usize,
    pub offset: Vec2,
    pub advance: f64,
}

impl Font {
    pub fn new(data: FontData, index: u32) -> Result<Self> {
        let has_outlines = |font: &model::Font| {
            matches!(font.kind(), Kind::Sfnt(..)) && font.outline_glyphs().source().is_some()
        };
        let Some(font) = model::Font::new(data.clone(), index)
            .filter(|font| has_outlines(font) && font.units_per_em() > 0)
        else {
            bail!("it is not a font with outlines"; "give a .ttf, .otf or .ttc file");
        };
        let Attributes { weight, style, .. } = font.default_attributes();
        let (weight, is_italic) = (weight.value(), style != Style::Normal);
        let mut face = Typeface { data, index, font, family: String::new(), weight, is_italic };
        face.family = face.name(NameId::FAMILY_NAME).unwrap_or("an unnamed font".into());
        Ok(Self::of(face))
    }

    fn of(face: Typeface) -> Self {
        Self { face: face.into(), outlines: Recent::new(KEPT_OUTLINES).into() }
    }

    pub fn is_variable(&self) -> bool {
        self.face.font.axes().get_by_tag(Tag::new(b"wght")).is_some()
    }

    /// Sets a variable font to a weight. Any other font is returned unchanged.
    pub fn at_weight(&self, weight: f32) -> Self {
        if !self.is_variable() {
            return self.clone();
        }
        let font = self.face.font.instance_builder().variations([("wght", weight)]).build();
        Self::of(Typeface { font, weight, ..(*self.face).clone() })
    }

    pub fn is_bold(&self) -> bool {
        self.face.weight >= 600.0
    }

    pub fn is_italic(&self) -> bool {
        self.face.is_italic
    }

    /// The typographic family name, which all weights and optical sizes share. `name` may
    /// differ between them.
    pub fn typographic_family(&self) -> String {
        self.face.name(NameId::TYPOGRAPHIC_FAMILY_NAME).unwrap_or(self.name().into())
    }

    pub fn full_name(&self) -> String {
        self.face.name(NameId::FULL_NAME).unwrap_or(self.name().into())
    }

    pub fn name(&self) -> &str {
        &self.face.family
    }

    /// Whether the font can draw a character. Colour emoji do not count, as their glyphs have no outline.
    pub(super) fn has(&self, character: char) -> bool {
        let glyph = self.face.font.charmap().map_unicode(character);
        glyph.is_some_and(|glyph| character.is_whitespace() || !self.outline(glyph.to_u32()).is_empty())
    }

    /// The glyphs of a run of text from left to right.
    pub(super) fn shape(&self, text: &str, right_to_left: bool) -> Vec<Shaped> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&self.face.font), &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }
        let em = |units: i32| f64::from(units) / f64::from(self.face.font.units_per_em());
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        glyphs
            .map(|(glyph, at)| Shaped {
                id: glyph.glyph_id,
                cluster: glyph.cluster as usize,
                offset: Vec2::new(em(at.x_offset), -em(at.y_offset)),
                advance: em(at.x_advance),
            })
            .collect()
    }

    pub(super) fn outline(&self, glyph: u32) -> BezPath {
        self.outlines.get_or_make(&glyph, || self.traced(glyph))
    }

    fn traced(&self, glyph: u32) -> BezPath {
        let (font, mut pen) = (&self.face.font, Tracer(BezPath::new()));
        let outline = font.outline_glyphs().get(GlyphId::new(glyph));
        match outline.map(|outline| outline.draw(&DrawOptions::new(), DrawMemory::default(), &mut pen)) {
            Some(Ok(_)) => Affine::FLIP_Y.then_scale(1.0 / f64::from(font.units_per_em())) * pen.0,
            _ => BezPath::new(),
        }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

struct Tracer(BezPath);

impl PathSink for Tracer {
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
