//! Draws one band: lists what each layer puts in it, and then paints that.

use std::ops::Range;

use kurbo::{Affine, Point};

use super::canvas::{Canvas, Fill, Stamp};
use super::gradient::Gradient;
use super::snap::{Nib, Snapped, Snapper};
use super::stencil::Stencils;
use super::texture::Sampler;
use super::{Pixel, PixelRect, Raster};
use crate::color::Color;
use crate::error::Result;
use crate::scene::{Item, Layer, Paint, PlacedShape, tiles_of_order};

/// Items smaller than this many pixels are averaged instead of drawn.
const FINEST: f64 = 0.9;
/// With more tiles than this, all that is below a whole pixel is averaged, since it would be slow.
const MANY_TILES: u128 = tiles_of_order(11);

/// One thread's caches and buffers. They never change what is drawn.
#[derive(Default)]
pub(crate) struct Renderer {
    stencils: Stencils,
    canvas: Canvas,
    fills: Vec<(Stamp, Fill)>,
    strokes: Vec<(Stamp, u8)>,
    gradients: Vec<Gradient>,
}

/// What one layer adds to a band.
enum Pass {
    Items {
        window: PixelRect,
        solid: Option<Stamp>,
        fills: Range<usize>,
        strokes: Range<usize>,
        pen: Option<Color>,
    },
    Texture(Sampler),
}

impl Renderer {
    /// The distinct rows of a band, each with how many times it stands.
    pub fn draw(&mut self, raster: &Raster, band: usize) -> Result<impl Iterator<Item = (&[Pixel], usize)>> {
        let band = raster.band(band);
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
                Pass::Texture(sampler) => {
                    self.canvas.each_row(sampler.window(), |y, row| sampler.paint(y, row))
                }
                Pass::Items { window, solid, fills, strokes, pen } => {
                    self.canvas.fill(&self.stencils, window, solid, &self.fills[fills], &self.gradients);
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

    /// Finds the stencils of a layer's items, and tells the canvas which rows they change.
    fn list(&mut self, raster: &Raster, layer: &Layer, band: PixelRect) -> Result<Option<Pass>> {
        let clip = layer.clip.map_or(band.rect(), |clip| raster.to_pixels.transform_rect_bbox(clip).round());
        let window = PixelRect::of(clip.intersect(band.rect()));
        if window.is_empty() {
            return Ok(None);
        }
        let to_pixels = raster.to_pixels * layer.transform;
        let finest_pixels = if raster.scene.tiles > MANY_TILES { 1.0 } else { FINEST };
        let finest = finest_pixels / raster.to_pixels.determinant().sqrt();
        let snapper = Snapper::new(to_pixels);
        let nib = layer.pen.map(|pen| snapper.nib(pen, 1.0));
        if let Some(texture) =
            layer.texture.as_ref().filter(|_| Sampler::suits(to_pixels, nib, finest_pixels))
        {
            let sampler =
                Sampler::new(&**texture, to_pixels, nib.zip(layer.pen.map(|pen| pen.color)), window)?;
            sampler.changes().for_each(|y| self.canvas.changes(y..y + 1));
            return Ok(Some(Pass::Texture(sampler)));
        }

        let (fills, strokes) = (self.fills.len(), self.strokes.len());
        let solid = layer.cover.as_ref().map(|solid| {
            self.stamp(&snapper.place(&PlacedShape::new(&solid.shape, Point::ZERO, None)), None, window)
        });
        let mut add = |placed: &PlacedShape, pen: Option<_>| {
            let snapped = snapper.place(placed);
            let nib = pen.map(|pen| snapper.nib(pen, placed.weight)).filter(|nib| nib.strength > 0);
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
            raster.go_on()
        })?;
        let (fills, strokes) = (fills..self.fills.len(), strokes..self.strokes.len());
        Ok(Some(Pass::Items {
            window,
            solid: solid.flatten(),
            fills,
            strokes,
            pen: layer.pen.map(|pen| pen.color),
        }))
    }

    fn stamp(&mut self, item: &Snapped, nib: Option<Nib>, window: PixelRect) -> Option<Stamp> {
        let stamp = self.stencils.stamp(item, nib, window)?;
        for strip in self.stencils[stamp].strips(stamp, window) {
            let rows = &strip.rows;
            self.canvas.changes(rows.start..if strip.slants() { rows.end } else { rows.start + 1 });
            self.canvas.changes(rows.end..rows.end + 1);
        }
        Some(stamp)
    }
}
