//! Draws one band: lists what each layer puts in it, and then paints that.

use std::ops::Range;

use kurbo::{Affine, Point};

use super::canvas::{Canvas, Fill};
use super::gradient::Gradient;
use super::rows::Rows;
use super::snap::{Nib, Snapped, Snapper};
use super::stencil::{Stamp, Stencils};
use super::texture::Sampler;
use super::{Pixel, PixelRect, Raster};
use crate::color::Color;
use crate::problem::Result;
use crate::scene::{Item, Layer, Paint, PlacedShape};
use crate::tiling::Dyadic;

/// Up to this many tiles, those just under a pixel are still drawn. Past it they are averaged.
const MAX_SUBPIXEL_TILES: u128 = Dyadic::tile_count(11);

/// Items smaller than this many pixels are averaged instead of drawn.
const FINEST: f64 = 0.9;

/// One thread's caches and buffers. They never change what is drawn.
#[derive(Default)]
pub(crate) struct Renderer {
    stencils: Stencils,
    rows: Rows,
    canvas: Canvas,
    fills: Vec<(Stamp, Fill)>,
    strokes: Vec<(Stamp, u8)>,
    gradients: Vec<Gradient>,
}

/// What one layer adds to a band.
enum Pass {
    Items { window: PixelRect, solid: Option<Stamp>, fills: Range<usize>, strokes: Range<usize>, pen: Color },
    Texture(Sampler),
}

/// A band whose items are listed, ready to be painted.
pub(crate) struct Band<'a> {
    renderer: &'a mut Renderer,
    background: Color,
    passes: Vec<Pass>,
    /// How many of the band's stored rows have been painted so far.
    painted: usize,
}

/// A row of pixels, and how many identical rows it represents.
pub(crate) struct Row<'a> {
    pub pixels: &'a [Pixel],
    pub count: usize,
}

impl Band<'_> {
    /// For each painted row, how many identical rows it represents.
    pub fn counts(&self) -> impl Iterator<Item = usize> {
        self.renderer.rows.counts()
    }

    /// Paints all rows, and copies each to all the identical rows that it represents.
    pub(super) fn copy_to<'a>(self, mut targets: impl Iterator<Item = &'a mut [Pixel]>) {
        self.each_row(|row| {
            targets.by_ref().take(row.count).for_each(|target| target.copy_from_slice(row.pixels))
        });
    }

    /// Paints all rows, from the top down.
    pub fn each_row(mut self, mut take: impl FnMut(&Row)) {
        while let rows @ [_, ..] = &self.next_rows()[..] {
            rows.iter().for_each(&mut take);
        }
    }

    /// Paints the next few rows from the top down. There are none after the last.
    pub fn next_rows(&mut self) -> Vec<Row<'_>> {
        let Renderer { stencils, rows, canvas, fills, strokes, gradients } = self.renderer;
        let slice = rows.slice(self.painted, stencils);
        canvas.clear(slice, self.background);
        for pass in &self.passes {
            let window = slice.cut(pass.window());
            match pass {
                _ if window.is_empty() => {}
                Pass::Texture(sampler) => canvas.each_row(slice, window, |y, row| sampler.paint(y, row)),
                Pass::Items { solid, fills: filled, strokes: stroked, pen, .. } => {
                    canvas.fill(slice, window, *solid, &fills[filled.clone()], gradients);
                    canvas.stroke(slice, window, &strokes[stroked.clone()], *pen);
                }
            }
        }
        let pixels = canvas.pixels().chunks_exact(slice.width());
        let painted: Vec<_> =
            pixels.zip(slice.counts()).map(|(pixels, count)| Row { pixels, count }).collect();
        self.painted += painted.len();
        painted
    }
}

impl Pass {
    fn window(&self) -> PixelRect {
        match self {
            Self::Items { window, .. } => *window,
            Self::Texture(sampler) => sampler.window(),
        }
    }
}

impl Renderer {
    pub fn band(&mut self, raster: &Raster, index: usize) -> Result<Band<'_>> {
        let band = raster.band(index);
        self.stencils.start_band(&raster.stencils, raster.is_preview || raster.has_tiles_under_a_pixel());
        self.rows.start(band);
        self.fills.clear();
        self.strokes.clear();
        self.gradients.clear();
        let mut passes = Vec::new();
        for layer in &raster.scene.layers {
            passes.extend(self.list(raster, layer, band)?);
        }
        self.rows.finish();
        Ok(Band { renderer: self, background: raster.scene.background, passes, painted: 0 })
    }

    /// Finds the stencils of a layer's items, and notes which rows they change.
    fn list(&mut self, raster: &Raster, layer: &Layer, band: PixelRect) -> Result<Option<Pass>> {
        let clip = layer.clip.map_or(band.rect(), |clip| raster.to_pixels.transform_rect_bbox(clip).round());
        let window = PixelRect::of(clip.intersect(band.rect()));
        if window.is_empty() {
            return Ok(None);
        }
        let to_pixels = raster.to_pixels * layer.transform;
        let finest_pixels = if raster.scene.tiles > MAX_SUBPIXEL_TILES { 1.0 } else { FINEST };
        let finest = finest_pixels / raster.to_pixels.determinant().sqrt();
        let snapper = Snapper::new(to_pixels, raster.is_preview);
        let snapper = if raster.scene.is_moving { snapper.finest() } else { snapper };
        let nib = layer.pen.map(|pen| snapper.nib(pen, 1.0));
        if let Some(texture) =
            layer.texture.as_deref().filter(|texture| Sampler::suits(texture, to_pixels, nib, finest_pixels))
        {
            let sampler = Sampler::new(texture, to_pixels, nib.zip(layer.pen.map(|pen| pen.color)), window)?;
            sampler.changes().for_each(|y| self.rows.change(y..y + 1));
            return Ok(Some(Pass::Texture(sampler)));
        }

        let (fills, strokes) = (self.fills.len(), self.strokes.len());
        let solid = layer.cover.as_ref().map(|solid| {
            self.stamp(&snapper.place(&PlacedShape::new(&solid.shape, Point::ZERO, None)), None, window)
        });
        let mut add = |placed: &PlacedShape, pen: Option<_>| {
            let snapped = snapper.place(placed);
            let nib = pen.map(|pen| snapper.nib(pen, placed.weight)).filter(|nib| nib.strength > 0);
            // A fill's edges can be hidden under its stroke. A layer with both always has an opaque pen.
            let hidden = nib.filter(|_| placed.fill.is_some()).and_then(|nib| snapped.under(nib));
            if let Some(paint) = &placed.fill
                && let Some(stamp) = self.stamp(hidden.as_ref().unwrap_or(&snapped), None, window)
            {
                let fill = match paint {
                    Paint::Flat(color) => Fill::Flat(*color),
                    Paint::Fade(fade) => {
                        let covered = stamp.bounds.intersect(window);
                        let gradient =
                            Gradient::new(fade, to_pixels * Affine::translate(placed.at.to_vec2()), covered);
                        if gradient.varies_by_row() {
                            self.rows.change(covered.top..covered.bottom);
                        }
                        self.gradients.push(gradient);
                        Fill::Fade(self.gradients.len() - 1)
                    }
                };
                self.fills.push((stamp, fill));
            }
            if let Some(nib) = nib {
                let stamp = self.stamp(&snapped, Some(nib), window);
                match placed.stroke {
                    Some(color) => self.fills.extend(
                        stamp.map(|stamp| (stamp, Fill::Flat(Color { alpha: nib.strength, ..color }))),
                    ),
                    None => self.strokes.extend(stamp.map(|stamp| (stamp, nib.strength))),
                }
            }
        };
        let within = raster.to_pixels.inverse().transform_rect_bbox(window.rect().inflate(1.0, 1.0));
        layer.items(within, finest, &mut |item| {
            match item {
                Item::Shape(placed) => add(&placed, layer.pen),
                Item::Text(text) => text.outlines().for_each(|glyph| add(&glyph, None)),
            }
            raster.check_not_stopped()
        })?;
        Ok(Some(Pass::Items {
            window,
            solid: solid.flatten(),
            fills: fills..self.fills.len(),
            strokes: strokes..self.strokes.len(),
            pen: layer.pen.map_or(Color::TRANSPARENT, |pen| pen.color),
        }))
    }

    #[inline(always)]
    fn stamp(&mut self, item: &Snapped, nib: Option<Nib>, window: PixelRect) -> Option<Stamp> {
        let stamp = self.stencils.stamp(item, nib, window)?;
        if stamp.is_ragged {
            let covered = stamp.bounds.intersect(window);
            self.rows.change(covered.top..covered.bottom + 1);
        } else {
            self.note_strips(stamp, window);
        }
        Some(stamp)
    }

    fn note_strips(&mut self, stamp: Stamp, window: PixelRect) {
        for strip in self.stencils[stamp].strips(stamp, window) {
            let rows = &strip.rows;
            self.rows.change(rows.start..if strip.slants() { rows.end } else { rows.start + 1 });
            self.rows.change(rows.end..rows.end + 1);
        }
    }
}
