//! The rasteriser. It draws a scene in bands of rows, each independent of the others.
//!
//! `tiny-skia` turns each shape into a [stencil](stencil) of coverage, once for all the places where
//! it meets the pixel grid in the same way. A band first lists its stencils, which tells it the rows
//! that differ from the row above, and then paints only those.

mod canvas;
mod gradient;
mod snap;
mod stencil;
#[cfg(test)]
mod tests;

use std::ops::Range;

use canvas::{Canvas, Stamp};
use gradient::Gradient;
use kurbo::{Affine, Point, Rect};
use snap::{Nib, Snapped, Snapper};
use stencil::Stencils;

use crate::color::Color;
use crate::error::Result;
use crate::scene::{Blur, Layer, Mark, Page, Paint, Placed, Scene};

/// Red, green, blue and alpha, premultiplied.
pub(super) type Pixel = [u8; 4];

/// Marks smaller than this many pixels are sampled instead of drawn.
const FINEST: f64 = 0.9;

/// The pixels of a page with its bleed.
pub(super) fn pixel_size(page: Page) -> (u32, u32) {
    let size = page.with_bleed().size().round();
    (size.width.max(1.0) as u32, size.height.max(1.0) as u32)
}

/// Whole pixels; the right column and the bottom row are excluded.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Window {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Window {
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

/// A scene on a grid of pixels.
pub(super) struct Raster<'a> {
    scene: &'a Scene,
    pub width: usize,
    pub height: usize,
    to_pixels: Affine,
    /// Follows the width alone, because curves come out slightly differently when cut elsewhere.
    band_rows: usize,
}

impl<'a> Raster<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let (width, height) = pixel_size(scene.page);
        // The trimmed page takes whole pixels, so that a bleed moves nothing inside it.
        let size = scene.page.size;
        let axis = |length: f64, total: u32| {
            (length.round().max(1.0) / length, ((f64::from(total) - length.round()) / 2.0).floor())
        };
        let ((scale_x, x), (scale_y, y)) = (axis(size.width, width), axis(size.height, height));
        let (width, height) = (width as usize, height as usize);
        Self {
            scene,
            width,
            height,
            to_pixels: Affine::new([scale_x, 0.0, 0.0, scale_y, x, y]),
            band_rows: ((1 << 20) / width).clamp(4, 128),
        }
    }

    pub fn bands(&self) -> usize {
        self.height.div_ceil(self.band_rows)
    }

    /// All pixels at once, for small pictures.
    pub fn whole(&self) -> Result<Vec<Pixel>> {
        let (mut pixels, mut renderer) = (Vec::with_capacity(self.width * self.height), Renderer::default());
        for band in 0..self.bands() {
            for (row, count) in renderer.draw(self, band)? {
                (0..count).for_each(|_| pixels.extend_from_slice(row));
            }
        }
        Ok(pixels)
    }
}

/// One thread's caches and buffers. They never change what is drawn.
#[derive(Default)]
pub(super) struct Renderer {
    stencils: Stencils,
    canvas: Canvas,
    fills: Vec<(Stamp, Fill)>,
    strokes: Vec<(Stamp, u8)>,
    gradients: Vec<Gradient>,
}

#[derive(Clone, Copy)]
enum Fill {
    Flat(Color),
    /// An index into the band's gradients.
    Fade(usize),
}

/// What one layer adds to a band.
enum Pass<'a> {
    Marks {
        window: Window,
        mosaic: Option<Stamp>,
        fills: Range<usize>,
        strokes: Range<usize>,
        pen: Option<Color>,
    },
    Blur {
        window: Window,
        blur: &'a Blur,
        from_pixels: Affine,
    },
}

impl Renderer {
    /// The distinct rows of a band, each with how many times it stands.
    pub fn draw(&mut self, raster: &Raster, band: usize) -> Result<impl Iterator<Item = (&[Pixel], usize)>> {
        let rows = band * raster.band_rows..((band + 1) * raster.band_rows).min(raster.height);
        let band =
            Window { left: 0, top: rows.start as i32, right: raster.width as i32, bottom: rows.end as i32 };
        self.stencils.start_band();
        self.canvas.start(band);
        self.fills.clear();
        self.strokes.clear();
        self.gradients.clear();
        let mut passes = Vec::new();
        for layer in &raster.scene.layers {
            passes.extend(self.list(raster, layer, band)?);
        }

        self.canvas.clear(raster.scene.background);
        for pass in passes {
            match pass {
                Pass::Blur { window, blur, from_pixels } => {
                    let side = from_pixels.determinant().abs().sqrt();
                    self.canvas.shade(window, |x, y| (blur.sample)(from_pixels * Point::new(x, y), side));
                }
                Pass::Marks { window, mosaic, fills, strokes, pen } => {
                    self.canvas.fill(&self.stencils, window, mosaic, &self.fills[fills], &self.gradients);
                    self.canvas.stroke(
                        &self.stencils,
                        window,
                        &self.strokes[strokes],
                        pen.unwrap_or(Color::TRANSPARENT),
                    );
                }
            }
        }
        Ok(self.canvas.rows())
    }

    /// Finds the stencils of a layer's marks, and tells the canvas which rows they change.
    fn list<'a>(&mut self, raster: &Raster, layer: &'a Layer, band: Window) -> Result<Option<Pass<'a>>> {
        let clip = layer.clip.map_or(band.rect(), |clip| raster.to_pixels.transform_rect_bbox(clip).round());
        let window = Window::of(clip.intersect(band.rect()));
        if window.is_empty() {
            return Ok(None);
        }
        let to_pixels = raster.to_pixels * layer.transform;
        if let Some(blur) = layer.blur.as_ref().filter(|blur| blur.grain * layer.scale() < FINEST) {
            self.canvas.changes(window.top..window.bottom + 1);
            return Ok(Some(Pass::Blur { window, blur, from_pixels: to_pixels.inverse() }));
        }

        let snapper = Snapper::new(to_pixels);
        let (fills, strokes) = (self.fills.len(), self.strokes.len());
        let mosaic = layer.mosaic.as_ref().map(|mosaic| {
            self.stamp(&snapper.place(&Placed::new(&mosaic.shape, Point::ZERO, None)), None, window)
        });
        let mut add = |placed: &Placed, pen: Option<_>| {
            let (snapped, nib) = (snapper.place(placed), pen.map(|pen| snapper.nib(pen, placed.weight)));
            // Only a layer with an opaque pen has fills too.
            let hidden = nib.filter(|_| placed.fill.is_some()).and_then(|nib| snapped.under(nib));
            if let Some(paint) = &placed.fill
                && let Some(stamp) = self.stamp(hidden.as_ref().unwrap_or(&snapped), None, window)
            {
                let fill = match paint {
                    Paint::Flat(color) => Fill::Flat(*color),
                    Paint::Fade(fade) => {
                        let covered = self.stencils[stamp].window(stamp, window);
                        let gradient =
                            Gradient::new(fade, to_pixels * Affine::translate(placed.at.to_vec2()), covered);
                        if gradient.varies_by_row() {
                            self.canvas.changes(covered.top..covered.bottom);
                        }
                        self.gradients.push(gradient);
                        Fill::Fade(self.gradients.len() - 1)
                    }
                };
                self.fills.push((stamp, fill));
            }
            if let Some(nib) = nib {
                let stamp = self.stamp(&snapped, Some(nib), window);
                self.strokes.extend(stamp.map(|stamp| (stamp, nib.strength)));
            }
        };
        let within = raster.to_pixels.inverse().transform_rect_bbox(window.rect().inflate(1.0, 1.0));
        layer.marks(within, FINEST, &mut |mark| {
            match mark {
                Mark::Shape(placed) => add(&placed, layer.pen),
                Mark::Text(text) => text.outlines().for_each(|glyph| add(&glyph, None)),
            }
            Ok(())
        })?;
        let (fills, strokes) = (fills..self.fills.len(), strokes..self.strokes.len());
        Ok(Some(Pass::Marks {
            window,
            mosaic: mosaic.flatten(),
            fills,
            strokes,
            pen: layer.pen.map(|pen| pen.color),
        }))
    }

    fn stamp(&mut self, mark: &Snapped, nib: Option<Nib>, window: Window) -> Option<Stamp> {
        let stamp = self.stencils.stamp(mark, nib, window)?;
        for (rows, _) in self.stencils[stamp].strips(stamp, window) {
            self.canvas.changes(rows.start..rows.start + 1);
            self.canvas.changes(rows.end..rows.end + 1);
        }
        Some(stamp)
    }
}
