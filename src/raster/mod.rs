//! The rasteriser. It draws a scene in [bands] of rows, each independent of the others.
//!
//! `tiny-skia` turns each shape into a [stencil] of coverage, once for all the places where it meets
//! the pixel grid in the same way. The [renderer] first lists a band's stencils, which tells it the
//! [rows] that differ from the row above, and then paints only those on its [canvas], a few at a time.
//! Upright tiles of a few pixels are sampled from a [texture].

mod bands;
mod canvas;
mod gradient;
pub(crate) mod parallel;
mod pixel;
mod renderer;
mod rows;
mod snap;
mod stencil;
#[cfg(test)]
mod tests;
mod texture;
mod threads;

pub(crate) use bands::{Raster, pixel_size};
use kurbo::Rect;
pub(crate) use pixel::{Pixel, on_white, straight};
pub(crate) use renderer::{Band, Renderer, Row};

/// Whole pixels; the right column and the bottom row are excluded.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct PixelRect {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl PixelRect {
    fn of(rect: Rect) -> Self {
        Self { left: rect.x0 as i32, top: rect.y0 as i32, right: rect.x1 as i32, bottom: rect.y1 as i32 }
    }

    fn rect(self) -> Rect {
        Rect::new(self.left.into(), self.top.into(), self.right.into(), self.bottom.into())
    }

    fn moved(self, right: i32, down: i32) -> Self {
        Self {
            left: self.left + right,
            top: self.top + down,
            right: self.right + right,
            bottom: self.bottom + down,
        }
    }

    fn intersect(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }
}
