//! The pixels of one slice of a band, and how stencils are painted on them.

use super::gradient::Gradient;
use super::pixel::{mix, opaque, premultiplied, scale};
use super::rows::{Slice, Span, Spans};
use super::stencil::Stamp;
use super::{Pixel, PixelRect};
use crate::color::Color;

#[derive(Clone, Copy)]
pub(super) enum Fill {
    Flat(Color),
    /// An index into the band's gradients.
    Fade(usize),
}

#[derive(Default)]
pub(super) struct Canvas {
    pixels: Vec<Pixel>,
    /// One byte for each pixel: the coverage of the layer that is being painted.
    coverage: Vec<u8>,
}

impl Canvas {
    pub fn clear(&mut self, slice: Slice, background: Color) {
        self.pixels.clear();
        self.pixels.resize(slice.pixel_count(), premultiplied(background));
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    fn reset_coverage(&mut self, to: u8) {
        self.coverage.clear();
        self.coverage.resize(self.pixels.len(), to);
    }

    /// Paints fills that do not overlap. Their coverage adds up, so nothing shows through where
    /// they meet: a pixel is the mean of its fills and of what they leave bare.
    pub fn fill(
        &mut self,
        slice: Slice,
        window: PixelRect,
        solid: Option<Stamp>,
        fills: &[(Stamp, Fill)],
        gradients: &[Gradient],
    ) {
        if fills.is_empty() {
            return;
        }
        let opacity = |fill: Fill| if let Fill::Flat(color) = fill { color.alpha } else { 255 };
        // A weight starts as the share of the pixel that stays bare, and grows with each fill added.
        self.reset_coverage(255);
        let (weights, pixels) = (&mut self.coverage[..], &mut self.pixels[..]);
        match solid {
            Some(stamp) => slice.runs(stamp, window, |cover, spans| {
                spans.for_each(|span| weights[span.at].fill(255 - cover));
            }),
            None => fills.iter().for_each(|&(stamp, fill)| {
                slice.runs(stamp, window, |cover, spans| match scale(cover, opacity(fill)) {
                    255 => {}
                    cover => spans.for_each(|span| {
                        weights[span.at].iter_mut().for_each(|weight| *weight = weight.saturating_sub(cover));
                    }),
                });
            }),
        }
        let mut mean = Mean { pixels, weights };
        for &(stamp, fill) in fills {
            // Under a `solid` stamp (the tiled area as one shape), translucent fills blend over the pixel.
            let blends = solid.is_some() && opacity(fill) < 255;
            slice.runs(stamp, window, |cover, spans| match (scale(cover, opacity(fill)), fill) {
                (255, Fill::Flat(color)) => mean.cover(spans, |_, _, pixels| pixels.fill(opaque(color))),
                (255, Fill::Fade(fade)) => {
                    mean.cover(spans, |x, y, pixels| gradients[fade].write(x, y, pixels))
                }
                (cover, Fill::Flat(color)) => mean.add(spans, cover, blends, |_, _| opaque(color)),
                (cover, Fill::Fade(fade)) => mean.add(spans, cover, blends, |x, y| gradients[fade].at(x, y)),
            });
        }
    }

    /// Paints strokes as one drawing, so that an edge which two tiles share is no darker.
    pub fn stroke(&mut self, slice: Slice, window: PixelRect, strokes: &[(Stamp, u8)], color: Color) {
        if strokes.is_empty() {
            return;
        }
        self.reset_coverage(0);
        let (inks, pixels, pen) = (&mut self.coverage[..], &mut self.pixels[..], opaque(color));
        for &(stamp, strength) in strokes {
            slice.runs(stamp, window, |cover, spans| {
                match scale(scale(cover, strength), color.alpha) {
                    255 => spans.for_each(|Span { at, .. }| {
                        inks[at.clone()].fill(255);
                        pixels[at].fill(pen);
                    }),
                    // A pixel ends up with the most ink that any stroke gives it. Blending by
                    // (cover − ink) / (255 − ink) gives the same as one blend by `cover` would have.
                    cover => spans.for_each(|span| {
                        for at in span.at {
                            if inks[at] < cover {
                                let ink = std::mem::replace(&mut inks[at], cover);
                                pixels[at] = mix(pixels[at], pen, share(cover - ink, (255 - ink).into()));
                            }
                        }
                    }),
                }
            });
        }
    }

    /// Calls `paint` with the y and the pixels of each stored row of a window.
    pub fn each_row(&mut self, slice: Slice, window: PixelRect, mut paint: impl FnMut(i32, &mut [Pixel])) {
        for (row, y) in slice.stored_rows(window.top..window.bottom) {
            paint(y, &mut self.pixels[row..][window.left as usize..window.right as usize]);
        }
    }
}

/// Pixels that each hold the weighted mean of the colours added so far, and the total weights.
struct Mean<'a> {
    pixels: &'a mut [Pixel],
    weights: &'a mut [u8],
}

impl Mean<'_> {
    /// Paints fully covered spans. `write` gets the x and y of each span, and its pixels.
    #[inline]
    fn cover(&mut self, spans: Spans, write: impl Fn(i32, i32, &mut [Pixel])) {
        for (index, Span { at, x, y }) in spans.enumerate() {
            // Rounding can make another fill overlap this span. After a run's first row that can happen only
            // at the two end pixels, so only their weights are set.
            match index {
                0 => self.weights[at.clone()].fill(255),
                _ => (self.weights[at.start], self.weights[at.end - 1]) = (255, 255),
            }
            write(x, y, &mut self.pixels[at]);
        }
    }

    /// Adds a colour to the mean. With `blends`, it is laid over the pixel, whatever the pixel's weight.
    #[inline]
    fn add(&mut self, spans: Spans, cover: u8, blends: bool, color_at: impl Fn(i32, i32) -> Pixel) {
        for Span { at, x, y } in spans {
            for (at, x) in at.zip(x..) {
                let weight = self.weights[at];
                let total = if blends { 255 } else { u32::from(weight) + u32::from(cover) };
                self.pixels[at] = mix(self.pixels[at], color_at(x, y), share(cover, total));
                self.weights[at] = weight.saturating_add(cover);
            }
        }
    }
}

/// The ratio of `part` to `whole`, scaled to 255.
fn share(part: u8, whole: u32) -> u32 {
    if whole == 255 { part.into() } else { (255 * u32::from(part) + whole / 2) / whole.max(1) }
}
