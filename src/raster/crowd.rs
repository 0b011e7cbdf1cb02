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
    3.0 * stamps.map(|stamp| usize::from(stamp.dot_count)).sum::<usize>() as f64 >= window.rect().area()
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
        for &(stamp, fill) in fills {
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
        for &(stamp, strength) in strokes {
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

/// The mean of a pixel's fills and of what they leave bare, which is no more than a `solid` shape leaves.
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

/// An entry for each pixel of a window. Margins take the dots that fall beside it, so none is checked.
#[derive(Default)]
struct Tally<T> {
    entries: Vec<T>,
    window: PixelRect,
    /// The entries in a row, with the margin.
    width: usize,
}

impl<T: Copy + Default> Tally<T> {
    fn start(&mut self, window: PixelRect) {
        (self.window, self.width) = (window, (window.right - window.left + 2 * MAX_DOTTED) as usize);
        self.entries.clear();
        self.entries.resize(self.width * (window.bottom - window.top) as usize, T::default());
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y - self.window.top) as usize * self.width + (x - self.window.left + MAX_DOTTED) as usize
    }

    fn row(&self, y: i32) -> &[T] {
        &self.entries[self.index(self.window.left, y)..self.index(self.window.right, y)]
    }

    /// Calls `change` with the entry, the coverage, the x and the y of each pixel of a stamp.
    #[inline]
    fn add(&mut self, slice: Slice, stamp: Stamp, change: impl Fn(&mut T, u8, i32, i32)) {
        if !stamp.reaches_rows_of(self.window) {
            return;
        }
        if stamp.dot_count == 0 {
            return slice.runs(stamp, self.window, |cover, spans| {
                for span in spans {
                    let first = self.index(span.x, span.y);
                    for (entry, x) in self.entries[first..][..span.at.len()].iter_mut().zip(span.x..) {
                        change(entry, cover, x, span.y);
                    }
                }
            });
        }
        let PixelRect { left, top, bottom, .. } = stamp.bounds;
        let mut dots = &slice.stencils[stamp].dots[..];
        if top < self.window.top || bottom > self.window.bottom {
            let above = |y: i32| dots.partition_point(|dot| top + i32::from(dot.y) < y);
            dots = &dots[above(self.window.top)..above(self.window.bottom)];
        }
        let width = self.width as isize;
        let corner = self.index(left, self.window.top) as isize + (top - self.window.top) as isize * width;
        let entries = &mut self.entries[..];
        for dot in dots {
            let entry = &mut entries[(corner + isize::from(dot.y) * width + isize::from(dot.x)) as usize];
            change(entry, dot.cover, left + i32::from(dot.x), top + i32::from(dot.y));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::compose::scene;
    use crate::raster::{Pixel, Raster, Renderer};

    #[test]
    fn a_crowd_is_painted_as_its_stamps_are_one_by_one() {
        for options in [
            "order=7 size=330px turn=20 view=50% outline=0.5px",
            "order=7 size=330px turn=45 view=50% scheme=tone face=fade outline=10% outline-power=0.5",
            "order=6 size=330px turn=30 until-tile=1200 outline-color=#0038 outline=1px background=#ff04",
            // So wide that most stamps are cut by a slice.
            "order=12 size=9000x20px turn=20 view=70% margin=0",
        ] {
            let scene = scene(options);
            let raster = Raster::new(&scene);
            let [crowd, one_by_one] = [true, false].map(|as_crowd| {
                let (mut renderer, mut pixels) = (Renderer::default(), Vec::<Pixel>::new());
                let mut band = renderer.band(&raster, raster.bands() / 2).unwrap();
                assert!(band.has_crowd(), "{options}");
                if !as_crowd {
                    band.forbid_crowds();
                }
                while let rows @ [_, ..] = &band.next_rows()[..] {
                    pixels.extend(rows.iter().flat_map(|row| row.pixels));
                }
                pixels
            });
            let pairs = crowd.as_flattened().iter().zip(one_by_one.as_flattened());
            let differences: Vec<_> = pairs.map(|(a, b)| a.abs_diff(*b)).collect();
            // Where rounding lets tiles overlap by a sample or two, a crowd takes the mean of both.
            let beyond = |limit| differences.iter().filter(|&&difference| difference > limit).count();
            assert!(beyond(3) < differences.len() / 5000 && beyond(32) == 0, "{options}: {}", beyond(3));
        }
    }
}
