//! A line of text, as words for formats that can set them and as glyphs for those that cannot.

use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::{PlacedShape, Shape, Words};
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
    /// At its size. A space has an empty one.
    pub outline: Shape,
    /// From the start of the line's baseline.
    pub offset: Vec2,
    pub size: f64,
    pub face: Arc<Typeface>,
    pub id: u32,
    /// The characters that it stands for. Of several glyphs for one character, only the first has it.
    pub text: Arc<str>,
}

/// One face of a font file, for formats that embed it or name it.
#[derive(Clone)]
pub(crate) struct Typeface {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which face of a collection.
    pub index: u32,
    pub family: String,
    /// A variable font, set to other than its default.
    pub is_instance: bool,
    /// As CSS counts it.
    pub weight: f32,
    pub is_italic: bool,
}

/// Which point of a line of text is given.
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

    /// The glyphs as filled shapes.
    pub fn outlines(&self) -> impl Iterator<Item = PlacedShape<'_>> {
        let start = self.start();
        let drawn = self.glyphs.iter().filter(|glyph| !glyph.outline.path().is_empty());
        drawn.map(move |glyph| PlacedShape::new(&glyph.outline, start + glyph.offset, Some(self.color)))
    }
}
