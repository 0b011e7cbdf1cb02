//! What every format draws: layers of shapes and text.
//!
//! A scene never holds the board. Each layer yields the items of any part of the page on demand,
//! so memory stays flat and parts can be drawn independently.

mod layer;
mod paint;
mod separation;
mod shape;
mod text;
mod words;

use kurbo::{Affine, Rect, Size};
pub(crate) use layer::{
    Block, Cover, Item, Layer, MIN_DETAILED_ARM, PlacedShape, Query, Sink, Texel, Texture,
};
pub(crate) use paint::{Fade, FadeKey, Paint, Pen};
pub(crate) use separation::Ink;
pub(crate) use shape::{Shape, clipped, is_polygon, is_rectilinear, points};
pub(crate) use text::{Align, Glyph, Text, Typeface};
pub(crate) use words::{Atom, Formula, Part, Words};

use std::sync::Arc;

use crate::color::{Color, Press};
use crate::keyword::keywords;
use crate::tiling::Dyadic;

/// The role of the layer that every plate has.
pub(crate) const CROP_MARKS: &str = "crop-marks";

keywords! {
    /// How a vector format writes text. By default a PDF has real text, and an SVG outlines.
    pub(crate) enum TextAs {
        Auto = "auto",
        Outlines = "outlines",
        Text = "text",
    }
}

/// How a scene is to be put on paper.
#[derive(Debug, Clone)]
pub(crate) struct Printing {
    /// For CMYK.
    pub press: Option<Arc<Press>>,
    pub text_as: TextAs,
    /// Each colour is an ink or a pen of its own.
    pub has_inks: bool,
    /// A pen draws it, which knows no clipping and takes time to move.
    pub is_plotted: bool,
}

/// The number of tiles on a board of this order, in which the formats state their limits.
pub(crate) const fn tiles_of_order(order: u32) -> u128 {
    Dyadic::tile_count(order)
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
    pub printing: Printing,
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
    /// Beyond the bleed, for crop marks.
    pub slug: f64,
    pub dpi: f64,
    /// The size was meant in units of paper.
    pub physical: bool,
}

impl Page {
    pub fn with_bleed(self) -> Rect {
        self.size.to_rect().inflate(self.bleed, self.bleed)
    }

    /// All that a file holds.
    pub fn media(self) -> Rect {
        self.with_bleed().inflate(self.slug, self.slug)
    }

    pub fn points_per_pixel(self) -> f64 {
        72.0 / self.dpi
    }
}
