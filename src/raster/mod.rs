//! The rasteriser. It draws a scene in [bands] of rows, each independent of the others.
//!
//! `tiny-skia` turns each shape into a [stencil] of coverage, once for all the places where it meets
//! the pixel grid in the same way. The [renderer] first lists a band's stencils, which tells it the
//! [rows] that differ from the row above, and then paints only those on its [canvas], a few at a time.

mod bands;
mod canvas;
mod gradient;
mod renderer;
mod rows;
mod snap;
mod stencil;
#[cfg(test)]
mod tests;
mod texture;

pub(crate) use bands::{Raster, pixel_size};
use kurbo::Rect;
pub(crate) use renderer::{Band, Renderer};

/// Red, green, blue and alpha, premultiplied.
pub(crate) type Pixel = [u8; 4];

/// Undoes premultiplication.
pub(crate) fn straight(pixel: Pixel) -> Pixel {
    match u32::from(pixel[3]) {
        0 | 255 => pixel,
        alpha => std::array::from_fn(|c| {
            if c == 3 { pixel[3] } else { ((u32::from(pixel[c]) * 255 + alpha / 2) / alpha).min(255) as u8 }
        }),
    }
}

/// Whole pixels; the right column and the bottom row are excluded.
#[derive(Debug, Clone, Copy, PartialEq)]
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

    fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }
}
