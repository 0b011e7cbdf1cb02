//! What every format draws: layers of shapes and text.
//!
//! A scene never holds the board. Each layer yields the items of any part of the page on demand,
//! so memory stays flat and parts can be drawn independently.

mod layer;
mod paint;
mod shape;
mod text;
mod words;

use kurbo::{Affine, Rect, Size};
pub(crate) use layer::{Block, Cover, Item, Layer, Placed, Query, Sink, Texel, Texture};
pub(crate) use paint::{Fade, FadeKey, Paint, Pen};
pub(crate) use shape::{Shape, is_rectilinear, points};
pub(crate) use text::{Align, Glyph, Text, Typeface};
pub(crate) use words::{Atom, Formula, Part, Words};

use crate::color::Color;

/// The number of tiles on a board of this order, in which the formats state their limits.
pub(crate) const fn tiles_of_order(order: u32) -> u128 {
    ((1 << (2 * order)) - 1) / 3
}

/// One page. Its units are pixels at the page's dpi, from the top left of the trimmed page.
#[derive(Clone)]
pub(crate) struct Scene {
    pub page: Page,
    pub background: Color,
    /// Every colour is a grey.
    pub gray: bool,
    pub title: String,
    /// Fit for alt text.
    pub description: String,
    /// About how many tiles show.
    pub tiles: u128,
    /// Each of them has a line of text.
    pub labelled: bool,
    /// The palette, in its order. A colour's place in it is the number of its ink or pen.
    pub palette: Vec<Color>,
    /// For each board, what its layers' names start with, and the way to the page from its columns
    /// and rows as users count them.
    pub boards: Vec<(String, Affine)>,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Page {
    /// Without the bleed.
    pub size: Size,
    pub bleed: f64,
    pub dpi: f64,
    /// The size was meant in units of paper.
    pub physical: bool,
}

impl Page {
    pub fn with_bleed(self) -> Rect {
        self.size.to_rect().inflate(self.bleed, self.bleed)
    }

    pub fn points_per_pixel(self) -> f64 {
        72.0 / self.dpi
    }
}
