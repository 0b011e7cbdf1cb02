//! A line of text, as words for formats that can set them and as glyphs for those that cannot.

use std::sync::Arc;

use kurbo::{Point, Vec2};
use read_fonts::model::Font;
use read_fonts::types::NameId;

use super::{Shape, Words};
use crate::color::Color;

/// One line of text, both as words and as outlines.
#[derive(Clone)]
pub(crate) struct Text {
    pub words: Words,
    pub size: f64,
    pub width: f64,
    pub glyphs: Vec<Glyph>,
    /// A point on the baseline.
    pub at: Point,
    pub align: Align,
    pub color: Color,
}

#[derive(Clone)]
pub(crate) struct Glyph {
    /// The outline, already scaled to `size`. It is empty for a space.
    pub outline: Shape,
    /// The glyph's offset from the start of the line's baseline.
    pub offset: Vec2,
    /// The font's advance width, without any spacing that a formula adds.
    pub advance: f64,
    pub size: f64,
    pub face: Arc<Typeface>,
    pub id: u32,
    /// The characters that the glyph represents. If several glyphs share them, only the first has the text.
    pub text: Arc<str>,
}

/// One face of a font file, for formats that embed it or name it.
#[derive(Clone)]
pub(crate) struct Typeface {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// The index of the face in a font collection.
    pub index: u32,
    /// The parsed font. A variable font is set to `weight`.
    pub font: Font,
    pub family: String,
    /// The weight on the CSS scale, where 400 is regular and 700 is bold.
    pub weight: f32,
    pub is_italic: bool,
}

impl Typeface {
    /// Whether this is a variable font set to something other than its default instance.
    pub fn is_instance(&self) -> bool {
        self.font.normalized_coords().iter().any(|coordinate| coordinate.to_bits() != 0)
    }

    /// One of the names that the font gives itself.
    pub fn name(&self, id: NameId) -> Option<String> {
        Some(self.font.names().get(id)?.english_or_first()?.name().chars().collect())
    }
}

/// Which point of the baseline [`Text::at`] gives.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

impl Text {
    pub fn placed(self, at: impl Into<Point>, align: Align, color: Color) -> Self {
        Self { at: at.into(), align, color, ..self }
    }

    /// Where the baseline starts.
    pub fn start(&self) -> Point {
        self.at - (self.width * self.align as u8 as f64 / 2.0, 0.0)
    }
}
