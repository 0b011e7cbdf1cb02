//! What shapes are filled and stroked with.

use std::sync::Arc;

use kurbo::Point;

use crate::color::Color;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Pen {
    /// May be translucent only in a layer without fills.
    pub color: Color,
    pub width: f64,
    /// Round ends and corners, in place of square-cut ends and mitres.
    pub round: bool,
}

impl Pen {
    pub fn new(color: Color, width: f64) -> Self {
        Self { color, width, round: false }
    }

    pub fn rounded(self) -> Self {
        Self { round: true, ..self }
    }
}

#[derive(Clone)]
pub(crate) enum Paint {
    Flat(Color),
    Fade(Fade),
}

/// A linear gradient, in the shape's own coordinates.
#[derive(Clone)]
pub(crate) struct Fade {
    pub from: Point,
    pub to: Point,
    /// At least two; opaque, evenly spaced, and blended in sRGB.
    pub stops: Arc<[Color]>,
}

/// Equal for equal fades, so that a file can define each once.
pub(crate) type FadeKey = ([u64; 4], Arc<[Color]>);

impl Fade {
    pub fn key(&self) -> FadeKey {
        ([self.from.x, self.from.y, self.to.x, self.to.y].map(f64::to_bits), self.stops.clone())
    }
}
