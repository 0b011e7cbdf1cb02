//! Paints a crowd of small stamps. Their runs are only a pixel or two long, so it is quicker to add up
//! all that they give each pixel, and then to blend that pixel once.

use fearless_simd::{Level, dispatch};

use super::canvas::{Canvas, Fill};
use super::gradient::Gradient;
use super::pixel::{mix, opaque, scale};
use super::rows::Slice;
use super::stencil::{MAX_DOTTED, Stamp};
use super::{Pixel, PixelRect};
use crate::color::Color;

/// Whether stamps have so many dots that going through all pixels of their window pays.
pub(super) fn is_crowd(stamps: impl Iterator<Item = Stamp>, window: PixelRect) -> bool {
    3.0 * stamps.map(|stamp| usize::from(stamp.dots)).sum::<usize>() as f64 >= window.rect().area()
}

/// Its methods give what the [`Canvas`]'s of the same names give, but for rounding.
#[derive(Default)]
pub(super) struct Crowd {
    /// Red, green, blue and alpha, each times its coverage.
    sums: Tally<[f32; 4]>,
    coverage: Tally<u8>,
}

impl Crowd {
    pub fn fill(
        &mut self,
        canvas: &mut Canvas,
        slice: Slice,
        window: PixelRect,
        solid: Option<Stamp>,
        fills: &[(Stamp, Fill)],
        gradients: &[Gradient],
    ) {
        let Self { sums, coverage } = self;
        coverage.start(window);
        if let Some(stamp) = solid {
            coverage.add(slice, stamp, |entry, cover, _, _| *entry = cover);
        }
        sums.start(window);
        let add = |sum: &mut [f32; 4], color: [f32; 4], cover: u8| {
            *sum = std::array::from_fn(|c| sum[c] + color[c] * f32::from(cover));
        };
        for &(stamp, fill) in fills.iter().filter(|(stamp, _)| stamp.reaches_rows_of(window)) {
            match fill {
                Fill::Flat(color) => {
                    let opacity = f32::from(color.alpha) / 255.0;
                    let color = opaque(color).map(|channel| f32::from(channel) * opacity);
                    sums.add(slice, stamp, |sum, cover, _, _| add(sum, color, cover));
                }
                Fill::Fade(fade) => sums.add(slice, stamp, |sum, cover, x, y| {
                    add(sum, gradients[fade].at(x, y).map(f32::from), cover);
                }),
            }
        }
        canvas.each_row(slice, window, |y, pixels| {
            dispatch!(Level::new(), _ => blend_fills(pixels, sums.row(y), coverage.row(y)));
        });
    }

    pub fn stroke(
        &mut self,
        canvas: &mut Canvas,
        slice: Slice,
        window: PixelRect,
        strokes: &[(Stamp, u8)],
        color: Color,
    ) {
        let inks = &mut self.coverage;
        inks.start(window);
        for &(stamp, strength) in strokes.iter().filter(|(stamp, _)| stamp.reaches_rows_of(window)) {
            inks.add(slice, stamp, |ink, cover, _, _| *ink = scale(cover, strength).max(*ink));
        }
        canvas.each_row(slice, window, |y, pixels| {
            dispatch!(Level::new(), _ => blend_ink(pixels, inks.row(y), color));
        });
    }
}

#[inline(always)]
fn blend_fills(pixels: &mut [Pixel], sums: &[[f32; 4]], solid: &[u8]) {
    for ((pixel, sum), &solid) in pixels.iter_mut().zip(sums).zip(solid) {
        *pixel = mean(*pixel, sum, solid);
    }
}

#[inline(always)]
fn blend_ink(pixels: &mut [Pixel], inks: &[u8], color: Color) {
    for (pixel, &ink) in pixels.iter_mut().zip(inks) {
        *pixel = mix(*pixel, opaque(color), scale(ink, color.alpha).into());
    }
}

/// Of a pixel's fills and of what they leave bare, which is no more than a `solid` shape leaves.
#[inline(always)]
fn mean(under: Pixel, sum: &[f32; 4], solid: u8) -> Pixel {
    /// Adding this leaves no bits for a fraction, and the whole number in the last ones.
    const WHOLE: f32 = (3 << 22) as f32;
    let larger = |a: f32, b: f32| if a > b { a } else { b };
    let covered = sum[3] * (1.0 / 255.0);
    // A pixel that no fill reaches stays as it is.
    let bare = larger(255.0 - larger(covered, solid.into()), 1e-3);
    let share = 1.0 / (covered + bare);
    std::array::from_fn(|c| ((sum[c] + f32::from(under[c]) * bare) * share + WHOLE).to_bits() as u8)
}

/// An entry for each pixel of a window. A margin takes the dots that fall outside, so none is checked.
#[derive(Default)]
struct Tally<T> {
    entries: Vec<T>,
    window: PixelRect,
    /// The entries in a row, with the margin.
    width: usize,
}

impl<T: Copy + Default> Tally<T> {
    fn start(&mut self, window: PixelRect) {
        let with_margin = |length: i32| (length + 2 * MAX_DOTTED) as usize;
        (self.window, self.width) = (window, with_margin(window.right - window.left));
        let needed = self.width * with_margin(window.bottom - window.top);
        if self.entries.len() < needed {
            // Fresh zeros take no memory until they are used, and most of the margin never is.
            self.entries = vec![T::default(); needed];
        }
        let inside = self.index(window.left, window.top)..self.index(window.left, window.bottom);
        self.entries[inside].fill(T::default());
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y - self.window.top + MAX_DOTTED) as usize * self.width
            + (x - self.window.left + MAX_DOTTED) as usize
    }

    fn row(&self, y: i32) -> &[T] {
        &self.entries[self.index(self.window.left, y)..self.index(self.window.right, y)]
    }

    /// Calls `change` with the entry, the coverage, the x and the y of each pixel of a stamp that
    /// reaches into the window.
    #[inline]
    fn add(&mut self, slice: Slice, stamp: Stamp, change: impl Fn(&mut T, u8, i32, i32)) {
        if stamp.dots == 0 {
            return slice.runs(stamp, self.window, |cover, spans| {
                for span in spans {
                    let first = self.index(span.x, span.y);
                    for (entry, x) in self.entries[first..][..span.at.len()].iter_mut().zip(span.x..) {
                        change(entry, cover, x, span.y);
                    }
                }
            });
        }
        let PixelRect { left, top, .. } = stamp.bounds;
        let (first, width) = (self.index(left, top), self.width);
        let entries = &mut self.entries[first..];
        for dot in &slice.stencils[stamp].dots {
            let entry = &mut entries[usize::from(dot.y) * width + usize::from(dot.x)];
            change(entry, dot.cover, left + i32::from(dot.x), top + i32::from(dot.y));
        }
    }
}
