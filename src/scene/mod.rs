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
pub(crate) use separation::{Ink, passes};
pub(crate) use shape::{Shape, clipped, is_polygon, is_rectilinear, points};
pub(crate) use text::{Align, Glyph, Text, Typeface};
pub(crate) use words::{Atom, Formula, Part, SlideText, Words};

use std::sync::Arc;

use crate::color::{Color, Press, Usage};
use crate::notation::keywords;

/// The role of the crop marks' layer, which is copied to every printing plate.
pub(crate) const CROP_MARKS: &str = "crop-marks";

keywords! {
    /// How a vector format writes text. By default a PDF has real text, and an SVG outlines.
    pub(crate) enum TextAs {
        Auto = "auto",
        Outlines = "outlines",
        Text = "text",
    }
}

/// The settings for printing or plotting a scene.
#[derive(Debug, Clone)]
pub(crate) struct Printing {
    /// The press profile, if the output is CMYK.
    pub press: Option<Arc<Press>>,
    pub text_as: TextAs,
    /// Whether each colour is a separate ink or pen.
    pub has_inks: bool,
    /// Whether the output is for a pen plotter, which cannot clip and is slow to move between paths.
    pub is_plotted: bool,
}

/// One page. Its units are pixels at the page's dpi, from the top left of the trimmed page.
#[derive(Clone)]
pub(crate) struct Scene {
    pub page: Page,
    pub background: Color,
    /// Whether every colour is a grey.
    pub gray: bool,
    /// How filled areas are converted to CMYK.
    pub areas: Usage,
    pub title: String,
    /// A description suitable for alt text.
    pub description: String,
    /// The language of the title, the description and all text, as a BCP 47 tag.
    pub language: &'static str,
    /// The approximate number of visible tiles.
    pub tiles: u128,
    /// Whether this is a frame of an animation with smooth motion, in which edges must not snap
    /// to whole pixels.
    pub is_moving: bool,
    /// Whether every tile has a text label.
    pub labelled: bool,
    /// The palette. A colour's position in it gives the number of its ink or pen.
    pub palette: Vec<Color>,
    pub printing: Printing,
    /// For each board, the prefix of its layers' names, and the transform from (column, row), as users number
    /// them, to the page.
    pub boards: Vec<(String, Affine)>,
    /// The layers, from the bottom up.
    pub layers: Vec<Layer>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Page {
    /// The trimmed size, without the bleed.
    pub size: Size,
    pub bleed: f64,
    /// The width of the margin outside the bleed that holds the crop marks.
    pub slug: f64,
    pub dpi: f64,
    /// Whether the page has a physical size, rather than only a size in pixels.
    pub physical: bool,
}

impl Page {
    pub fn with_bleed(self) -> Rect {
        self.size.to_rect().inflate(self.bleed, self.bleed)
    }

    /// The whole area of the output file, including bleed and slug.
    pub fn media(self) -> Rect {
        self.with_bleed().inflate(self.slug, self.slug)
    }

    pub fn points_per_pixel(self) -> f64 {
        72.0 / self.dpi
    }
}
