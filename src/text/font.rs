//! One font: which characters it has, and their glyphs.

use std::fmt;
use std::sync::Arc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use kurbo::{Affine, BezPath, Vec2};
use skrifa::attribute::{Attributes, Style};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use crate::error::{Result, bail};
use crate::scene::Typeface;

pub(super) type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One face of a TrueType or OpenType font. Its metrics are in ems, with y pointing down.
#[derive(Clone)]
pub(crate) struct Font {
    pub(super) face: Arc<Typeface>,
    shaper: harfrust::Font,
    /// The position of a variable font on its variation axes.
    location: Location,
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
        let tables = FontRef::from_index((*data).as_ref(), index).ok();
        let shaper = harfrust::Font::new(data.clone(), index).filter(|font| font.units_per_em() > 0);
        let (Some(tables), Some(shaper)) =
            (tables.filter(|font| font.outline_glyphs().format().is_some()), shaper)
        else {
            bail!("it is not a font with outlines"; "give a .ttf, .otf or .ttc file");
        };
        let family = tables.localized_strings(StringId::FAMILY_NAME).english_or_first();
        let family = family.map_or("an unnamed font".into(), |name| name.chars().collect());
        let Attributes { weight, style, .. } = tables.attributes();
        let (weight, is_italic) = (weight.value(), style != Style::Normal);
        Ok(Self {
            face: Arc::new(Typeface { data, index, family, is_instance: false, weight, is_italic }),
            shaper,
            location: Location::default(),
        })
    }

    pub fn is_variable(&self) -> bool {
        self.tables().axes().get_by_tag(Tag::new(b"wght")).is_some()
    }

    /// Sets a variable font to a weight. Any other font is returned unchanged.
    pub fn at_weight(&self, weight: f32) -> Self {
        if !self.is_variable() {
            return self.clone();
        }
        let location = self.tables().axes().location([("wght", weight)]);

        let is_instance = location.coords().iter().any(|coordinate| coordinate.to_bits() != 0);
        Self {
            face: Arc::new(Typeface { is_instance, weight, ..(*self.face).clone() }),
            shaper: self.shaper.instance_builder().variations([("wght", weight)]).build(),
            location,
        }
    }

    pub fn is_bold(&self) -> bool {
        self.face.weight >= 600.0
    }

    pub fn is_italic(&self) -> bool {
        self.face.is_italic
    }

    /// The name that it shares with its other weights and optical sizes. Its own name may hold those.
    pub fn wider_family(&self) -> String {
        let name = self.tables().localized_strings(StringId::TYPOGRAPHIC_FAMILY_NAME).english_or_first();
        name.map_or(self.name().into(), |name| name.chars().collect())
    }

    pub fn full_name(&self) -> String {
        let name = self.tables().localized_strings(StringId::FULL_NAME).english_or_first();
        name.map_or(self.name().into(), |name| name.chars().collect())
    }

    fn tables(&self) -> FontRef<'_> {
        FontRef::from_index((*self.face.data).as_ref(), self.face.index)
            .expect("checked when the font was made")
    }

    pub fn name(&self) -> &str {
        &self.face.family
    }

    /// Whether the font can draw a character. Colour emoji do not count, as their glyphs have no outline.
    pub(super) fn has(&self, character: char) -> bool {
        let glyph = self.tables().charmap().map(character).filter(|&glyph| glyph != GlyphId::NOTDEF);
        glyph.is_some_and(|glyph| character.is_whitespace() || !self.outline(glyph.to_u32()).is_empty())
    }

    /// The glyphs of a run of text from left to right.
    pub(super) fn shape(&self, text: &str, right_to_left: bool) -> Vec<Shaped> {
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
            .map(|(glyph, at)| Shaped {
                id: glyph.glyph_id,
                cluster: glyph.cluster as usize,
                offset: Vec2::new(em(at.x_offset), -em(at.y_offset)),
                advance: em(at.x_advance),
            })
            .collect()
    }

    pub(super) fn outline(&self, glyph: u32) -> BezPath {
        let glyph = GlyphId::new(glyph);
        let mut pen = Tracer(BezPath::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), &self.location);
        match self.tables().outline_glyphs().get(glyph).map(|outline| outline.draw(settings, &mut pen)) {
            Some(Ok(_)) => Affine::FLIP_Y.then_scale(1.0 / f64::from(self.shaper.units_per_em())) * pen.0,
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
