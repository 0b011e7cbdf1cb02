//! The pixels of one slice of a band, and how stencils are painted on them.

use super::gradient::Gradient;
use super::rows::Slice;
use super::stencil::{Stamp, Stencils, run_length};
use super::{Pixel, PixelRect};
use crate::color::Color;

/// Strokes are sparse if a slice has more than this many pixels for each of their runs.
const SPARSE: usize = 48;

#[derive(Clone, Copy)]
pub(super) enum Fill {
    Flat(Color),
    /// An index into the band's gradients.
    Fade(usize),
}

#[derive(Default)]
pub(super) struct Canvas {
    pixels: Vec<Pixel>,
    /// A byte a pixel, for the layer in hand.
    coverage: Vec<u8>,
    /// The same for strokes. It is all zero between layers.
    ink: Vec<u8>,
}

impl Canvas {
    pub fn clear(&mut self, slice: Slice, background: Color) {
        self.pixels.clear();
        self.pixels.resize(slice.pixel_count(), mix([0; 4], opaque(background), background.alpha.into()));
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
        stencils: &Stencils,
        window: PixelRect,
        solid: Option<Stamp>,
        fills: &[(Stamp, Fill)],
        gradients: &[Gradient],
    ) {
        if fills.is_empty() {
            return;
        }
        let opacity = |fill: Fill| if let Fill::Flat(color) = fill { color.alpha } else { 255 };
        // First the weight of what stays bare; from then on, of all that the pixel holds so far.
        self.reset_coverage(255);
        let (weights, pixels) = (&mut self.coverage[..], &mut self.pixels[..]);
        match solid {
            Some(stamp) => {
                slice.runs(stencils, stamp, window, |at, _, _, cover| weights[at].fill(255 - cover))
            }
            None => fills.iter().for_each(|&(stamp, fill)| {
                slice.runs(stencils, stamp, window, |at, _, _, cover| match scale(cover, opacity(fill)) {
                    255 => {}
                    cover => weights[at].iter_mut().for_each(|weight| *weight = weight.saturating_sub(cover)),
                });
            }),
        }
        for &(stamp, fill) in fills {
            // A solid leaves a translucent fill out of its shape, as if it stayed bare.
            let blends = solid.is_some() && opacity(fill) < 255;
            slice.runs(stencils, stamp, window, |at, x, y, cover| {
                let (pixels, weights) = (&mut pixels[at.clone()], &mut weights[at]);
                match (scale(cover, opacity(fill)), fill) {
                    (255, Fill::Flat(color)) => pixels.fill(opaque(color)),
                    (255, Fill::Fade(gradient)) => gradients[gradient].write(x, y, pixels),
                    (cover, _) => {
                        for ((pixel, weight), x) in pixels.iter_mut().zip(weights).zip(x..) {
                            let color = match fill {
                                Fill::Flat(color) => opaque(color),
                                Fill::Fade(gradient) => gradients[gradient].at(x, y),
                            };
                            let total = if blends { 255 } else { u32::from(*weight) + u32::from(cover) };
                            *pixel = mix(*pixel, color, (255 * u32::from(cover) + total / 2) / total.max(1));
                            *weight = weight.saturating_add(cover);
                        }
                        return;
                    }
                }
                // Only a run's ends can be met by another fill, and only through rounding.
                (weights[0], weights[weights.len() - 1]) = (255, 255);
            });
        }
    }

    /// Paints strokes as one drawing, so that an edge which two tiles share is no darker.
    pub fn stroke(
        &mut self,
        slice: Slice,
        stencils: &Stencils,
        window: PixelRect,
        strokes: &[(Stamp, u8)],
        color: Color,
    ) {
        if strokes.is_empty() {
            return;
        }
        self.ink.resize(self.pixels.len(), 0);
        let (ink, pixels) = (&mut self.ink[..], &mut self.pixels[..]);
        let mut runs = 0;
        for &(stamp, strength) in strokes {
            slice.runs(stencils, stamp, window, |at, _, _, cover| {
                let cover = scale(cover, strength);
                ink[at].iter_mut().for_each(|ink| *ink = cover.max(*ink));
                runs += 1;
            });
        }
        // Thin lines far apart are quicker to visit again than to search the slice for.
        if runs * SPARSE < pixels.len() {
            let (color, alpha) = (opaque(color), color.alpha);
            for &(stamp, _) in strokes {
                slice.runs(stencils, stamp, window, |at, _, _, _| {
                    for (pixel, ink) in
                        pixels[at.clone()].iter_mut().zip(&mut ink[at]).filter(|(_, ink)| **ink > 0)
                    {
                        *pixel = mix(*pixel, color, scale(std::mem::take(ink), alpha).into());
                    }
                });
            }
            return;
        }
        let mut start = 0;
        while let Some(&cover) = self.ink.get(start) {
            let end = start + run_length(&self.ink[start..]);
            match scale(cover, color.alpha) {
                0 => {}
                255 => self.pixels[start..end].fill(opaque(color)),
                cover => self.pixels[start..end]
                    .iter_mut()
                    .for_each(|pixel| *pixel = mix(*pixel, opaque(color), cover.into())),
            }
            start = end;
        }
        self.ink.fill(0);
    }

    /// Calls `paint` with the y and the pixels of each stored row of a window.
    pub fn each_row(&mut self, slice: Slice, window: PixelRect, paint: impl Fn(i32, &mut [Pixel])) {
        for (row, y) in slice.among(window.top..window.bottom) {
            paint(y, &mut self.pixels[row..][window.left as usize..window.right as usize]);
        }
    }
}

pub(super) fn opaque(color: Color) -> Pixel {
    [color.rgb[0], color.rgb[1], color.rgb[2], 255]
}

fn scale(value: u8, share: u8) -> u8 {
    if share == 255 { value } else { ((u32::from(value) * u32::from(share) + 127) / 255) as u8 }
}

/// Goes `share` of 255 from one pixel to another.
pub(super) fn mix(from: Pixel, to: Pixel, share: u32) -> Pixel {
    // Each channel has 16 bits of one word, where (x + x / 256) / 256 divides by 255.
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    let spread = |pixel: Pixel| {
        let word = u64::from(u32::from_le_bytes(pixel));
        (word | word << 24) & LOW_BYTES
    };
    let sums = spread(from) * u64::from(255 - share) + spread(to) * u64::from(share) + 0x0080_0080_0080_0080;
    let means = (sums + (sums >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES;
    ((means | means >> 24) as u32).to_le_bytes()
}
