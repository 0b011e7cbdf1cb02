//! What shapes are filled and stroked with.

use std::sync::Arc;

use kurbo::Point;

use crate::color::Color;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Pen {
    /// The colour may be translucent only in a layer without fills.
    pub color: Color,
    pub width: f64,
    /// Whether to use round caps and joins rather than butt caps and mitres.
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
    /// At least two opaque colours, evenly spaced and interpolated in sRGB.
    pub stops: Arc<[Color]>,
}

/// A hashable identity for a fade, so that a file can define each gradient once.
pub(crate) type FadeKey = ([u64; 4], Arc<[Color]>);

impl Fade {
    pub fn key(&self) -> FadeKey {
        ([self.from.x, self.from.y, self.to.x, self.to.y].map(f64::to_bits), self.stops.clone())
    }
}
