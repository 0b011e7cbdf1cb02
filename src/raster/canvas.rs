//! The distinct rows of one band, and how stencils are painted on them.

use std::ops::Range;

use super::gradient::Gradient;
use super::stencil::{Stencils, Strip, run_length};
use super::{Pixel, PixelRect};
use crate::color::Color;

/// Strokes are sparse if a band has more than this many pixels for each of their runs.
const SPARSE: usize = 48;

#[derive(Clone, Copy)]
pub(super) enum Fill {
    Flat(Color),
    /// An index into the band's gradients.
    Fade(usize),
}

/// A stencil in its place.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stamp {
    pub stencil: u32,
    pub x: i32,
    pub y: i32,
}

#[derive(Default)]
pub(super) struct Canvas {
    rows: Rows,
    pixels: Vec<Pixel>,
    /// A byte a pixel, for the layer in hand.
    coverage: Vec<u8>,
    /// The same for strokes. It is all zero between layers.
    ink: Vec<u8>,
}

/// Which rows of the band are stored.
#[derive(Default)]
struct Rows {
    width: usize,
    top: i32,
    /// For each row and the one after the last, whether it differs from the row above.
    differs: Vec<bool>,
    /// For each of those, how many stored rows come before it.
    slots: Vec<usize>,
    /// The y of each stored row, and then the band's end.
    stored: Vec<i32>,
}

impl Rows {
    fn slots(&self, rows: Range<i32>) -> Range<usize> {
        self.slots[(rows.start - self.top) as usize]..self.slots[(rows.end - self.top) as usize]
    }

    /// Calls `paint` for each run of a stamp on each stored row: with the run's place in the
    /// buffers, its first x, its y and its coverage.
    #[inline]
    fn runs(
        &self,
        stencils: &Stencils,
        stamp: Stamp,
        window: PixelRect,
        mut paint: impl FnMut(Range<usize>, i32, i32, u8),
    ) {
        for Strip { top, rows, runs } in stencils[stamp].strips(stamp, window) {
            for slot in self.slots(rows) {
                let y = self.stored[slot];
                for run in runs {
                    let (start, end) = run.ends(y - top);
                    let (start, end) =
                        ((start + stamp.x).max(window.left), (end + stamp.x).min(window.right));
                    if start < end {
                        let row = slot * self.width;
                        paint(row + start as usize..row + end as usize, start, y, run.cover);
                    }
                }
            }
        }
    }
}

impl Canvas {
    pub fn start(&mut self, band: PixelRect) {
        (self.rows.width, self.rows.top) = (band.right as usize, band.top);
        self.rows.differs.clear();
        self.rows.differs.resize((band.bottom - band.top + 1) as usize, false);
        self.changes(band.top..band.top + 1);
        self.changes(band.bottom..band.bottom + 1);
    }

    /// Notes that these rows differ from the rows above them.
    pub fn changes(&mut self, rows: Range<i32>) {
        self.rows.differs[(rows.start - self.rows.top) as usize..(rows.end - self.rows.top) as usize]
            .fill(true);
    }

    /// Ends the noting of changes, and paints the background.
    pub fn clear(&mut self, background: Color) {
        let rows = &mut self.rows;
        rows.slots.clear();
        rows.stored.clear();
        for (y, &differs) in (rows.top..).zip(&rows.differs) {
            rows.slots.push(rows.stored.len());
            rows.stored.extend(differs.then_some(y));
        }
        self.pixels.clear();
        self.pixels.resize(
            (rows.stored.len() - 1) * rows.width,
            mix([0; 4], opaque(background), background.alpha.into()),
        );
    }

    fn reset_coverage(&mut self, to: u8) {
        self.coverage.clear();
        self.coverage.resize(self.pixels.len(), to);
    }

    /// Paints fills that do not overlap. Their coverage adds up, so nothing shows through where
    /// they meet: a pixel is the mean of its fills and of what they leave bare.
    pub fn fill(
        &mut self,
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
        let (rows, weights, pixels) = (&self.rows, &mut self.coverage[..], &mut self.pixels[..]);
        match solid {
            Some(stamp) => {
                rows.runs(stencils, stamp, window, |at, _, _, cover| weights[at].fill(255 - cover))
            }
            None => fills.iter().for_each(|&(stamp, fill)| {
                rows.runs(stencils, stamp, window, |at, _, _, cover| match scale(cover, opacity(fill)) {
                    255 => {}
                    cover => weights[at].iter_mut().for_each(|weight| *weight = weight.saturating_sub(cover)),
                });
            }),
        }
        for &(stamp, fill) in fills {
            // A solid leaves a translucent fill out of its shape, as if it stayed bare.
            let blends = solid.is_some() && opacity(fill) < 255;
            rows.runs(stencils, stamp, window, |at, x, y, cover| {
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
    pub fn stroke(&mut self, stencils: &Stencils, window: PixelRect, strokes: &[(Stamp, u8)], color: Color) {
        if strokes.is_empty() {
            return;
        }
        self.ink.resize(self.pixels.len(), 0);
        let (rows, ink, pixels) = (&self.rows, &mut self.ink[..], &mut self.pixels[..]);
        let mut runs = 0;
        for &(stamp, strength) in strokes {
            rows.runs(stencils, stamp, window, |at, _, _, cover| {
                let cover = scale(cover, strength);
                ink[at].iter_mut().for_each(|ink| *ink = cover.max(*ink));
                runs += 1;
            });
        }
        // Thin lines far apart are quicker to visit again than to search the band for.
        if runs * SPARSE < pixels.len() {
            let (color, alpha) = (opaque(color), color.alpha);
            for &(stamp, _) in strokes {
                rows.runs(stencils, stamp, window, |at, _, _, _| {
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
    pub fn each_row(&mut self, window: PixelRect, paint: impl Fn(i32, &mut [Pixel])) {
        for slot in self.rows.slots(window.top..window.bottom) {
            let row = &mut self.pixels[slot * self.rows.width..][window.left as usize..window.right as usize];
            paint(self.rows.stored[slot], row);
        }
    }

    /// The stored rows, each with how many times it stands.
    pub fn rows(&self) -> impl Iterator<Item = (&[Pixel], usize)> {
        self.pixels
            .chunks_exact(self.rows.width)
            .zip(self.rows.stored.windows(2).map(|pair| (pair[1] - pair[0]) as usize))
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
