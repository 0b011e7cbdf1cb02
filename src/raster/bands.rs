//! A scene on a grid of pixels, cut into bands of rows.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kurbo::Affine;

use super::PixelRect;
use super::stencil::SharedStencils;
use crate::problem::Result;
use crate::scene::{Page, Scene};

/// Roughly how many pixels a band has.
const BAND_PIXELS: usize = 1 << 20;

/// The width and height in pixels of a page, including its bleed and any room for crop marks.
pub(crate) fn pixel_size(page: Page) -> (u32, u32) {
    let size = page.media().size().round();
    (size.width.max(1.0) as u32, size.height.max(1.0) as u32)
}

pub(crate) struct Raster<'a> {
    pub scene: &'a Scene,
    pub width: usize,
    pub height: usize,
    /// The transform from the page's units to pixels.
    pub to_pixels: Affine,
    /// Whether the page is shown reduced on a screen, where turned tiles may be drawn less finely.
    pub is_preview: bool,
    /// The rows in a band. This depends only on the width, and not on the number of threads, because curves
    /// come out slightly differently when bands are cut elsewhere.
    pub band_rows: usize,
    pub(super) stencils: Arc<SharedStencils>,
    stopped: AtomicBool,
}

impl<'a> Raster<'a> {
    /// A raster of the whole page, at one pixel per page unit.
    pub fn new(scene: &'a Scene) -> Self {
        let (width, height) = pixel_size(scene.page);
        // The trimmed page takes whole pixels, so that a bleed moves nothing inside it.
        let size = scene.page.size;
        let axis = |length: f64, total: u32| {
            (length.round().max(1.0) / length, ((f64::from(total) - length.round()) / 2.0).floor())
        };
        let ((scale_x, x), (scale_y, y)) = (axis(size.width, width), axis(size.height, height));
        Self::with_transform(
            scene,
            Affine::new([scale_x, 0.0, 0.0, scale_y, x, y]),
            width as usize,
            height as usize,
        )
    }

    /// Any part of the page. The transform only scales and moves, and neither side is zero.
    pub fn with_transform(scene: &'a Scene, to_pixels: Affine, width: usize, height: usize) -> Self {
        Self {
            scene,
            width,
            height,
            to_pixels,
            is_preview: false,
            band_rows: (BAND_PIXELS / width).clamp(4, 128),
            stencils: Arc::default(),
            stopped: AtomicBool::new(false),
        }
    }

    /// Whether the tiles in view have more cells than there are pixels.
    pub(super) fn has_tiles_under_a_pixel(&self) -> bool {
        self.scene.tiles > (self.width * self.height / 3) as u128
    }

    /// Makes every thread give up the band that it is drawing.
    pub(super) fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    pub(super) fn check_not_stopped(&self) -> Result {
        if self.stopped.load(Ordering::Relaxed) {
            Err(io::Error::from(io::ErrorKind::Interrupted).into())
        } else {
            Ok(())
        }
    }

    pub fn bands(&self) -> usize {
        self.height.div_ceil(self.band_rows)
    }

    pub(super) fn band(&self, index: usize) -> PixelRect {
        let (top, bottom) = (index * self.band_rows, ((index + 1) * self.band_rows).min(self.height));
        PixelRect { left: 0, top: top as i32, right: self.width as i32, bottom: bottom as i32 }
    }
}
