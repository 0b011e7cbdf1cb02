//! Draws a grid of squares that are only a few pixels wide, where a stencil for each tile would
//! cost more than its pixels. Edges fall on the same quarter pixels as a stencil's.

use std::ops::Range;

use kurbo::Affine;

use super::pixel::{ONES, gather, mix, opaque, over, premultiplied, spread};
use super::snap::{Nib, nearest};
use super::{Pixel, PixelRect};
use crate::color::Color;
use crate::problem::Result;
use crate::scene::{Block, MIN_DETAILED_ARM, Texel, Texture};

/// The largest square and the widest line, in pixels. Anything larger is drawn with stencils.
const MAX_SQUARE: f64 = 4.5;
const MAX_LINE: f32 = 1.0;

/// How a row or a column of pixels meets the squares. Lengths are in quarter pixels.
#[derive(Clone, Copy, PartialEq)]
struct Crossing {
    /// The first square that the pixel overlaps, as an index into the block, and the length of the
    /// overlap. The rest of the pixel belongs to the next square.
    square: u32,
    length: u8,
    /// The square just after the nearest grid line.
    after_line: u32,
    /// How much of the pixel lies before that line, on it, and after it.
    parts: [u8; 3],
}

pub(super) struct Sampler {
    /// For each square, row by row, its fill and the number of its shape.
    squares: Vec<(Pixel, u32)>,
    squares_in_a_row: usize,
    window: PixelRect,
    columns: Vec<Crossing>,
    rows: Vec<Crossing>,
    line_color: Pixel,
    line_strength: u32,
}

impl Sampler {
    /// Whether a layer is upright, and its squares small but not below `finest` pixels.
    pub fn suits(texture: &Texture, to_pixels: Affine, nib: Option<Nib>, finest: f64) -> bool {
        let [across, slant, _, down, ..] = to_pixels.as_coeffs();
        let largest = if texture.is_averaged { MIN_DETAILED_ARM * finest } else { MAX_SQUARE };
        let is_small = |side: f64| (finest..largest).contains(&side);
        let meets_a_pixel_alone =
            |nib: Nib| nib.width <= MAX_LINE && across.min(down) >= 0.75 + f64::from(nib.width);
        slant == 0.0 && is_small(across) && is_small(down) && nib.is_none_or(meets_a_pixel_alone)
    }

    pub fn new(
        texture: &Texture,
        to_pixels: Affine,
        pen: Option<(Nib, Color)>,
        window: PixelRect,
    ) -> Result<Self> {
        let [across, _, _, down, x, y] = to_pixels.as_coeffs();
        let line = pen.map_or(0, |(nib, _)| (nib.width * 4.0).round() as i64);
        let (left, columns) = crossings(window.left..window.right, across, x, line);
        let (top, rows) = crossings(window.top..window.bottom, down, y, line);
        let count = |crossings: &[Crossing]| crossings.last().map_or(0, |last| last.square as usize + 3);
        let (width, height) = (count(&columns), count(&rows));
        let mut block = Block { left, top, width, texels: vec![Texel::CLEAR; width * height] };
        (texture.fill)(&mut block)?;
        let (line_color, line_strength) =
            pen.map_or(([0; 4], 0), |(nib, color)| (opaque(color), nib.strength.into()));
        let fill = |color: Color| if color.is_opaque() { opaque(color) } else { premultiplied(color) };
        let squares = block.texels.into_iter().map(|texel| (fill(texel.color), texel.shape)).collect();
        Ok(Self { squares, squares_in_a_row: width, window, columns, rows, line_color, line_strength })
    }

    /// The rows that differ from the row above.
    pub fn changes(&self) -> impl Iterator<Item = i32> {
        let inner = self.rows.windows(2).zip(self.window.top + 1..).filter(|(pair, _)| pair[0] != pair[1]);
        inner.map(|(_, y)| y).chain([self.window.top, self.window.bottom])
    }

    pub fn window(&self) -> PixelRect {
        self.window
    }

    /// Paints the window's part of row `y`.
    pub fn paint(&self, y: i32, pixels: &mut [Pixel]) {
        let row = self.rows[(y - self.window.top) as usize];
        self.fill(row, pixels);
        if self.line_strength > 0 {
            self.stroke(row, pixels);
        }
    }

    fn squares(&self, row: u32) -> &[(Pixel, u32)] {
        &self.squares[row as usize * self.squares_in_a_row..][..self.squares_in_a_row]
    }

    fn fill(&self, row: Crossing, pixels: &mut [Pixel]) {
        let (upper, lower) = (self.squares(row.square), self.squares(row.square + 1));
        for (pixel, column) in pixels.iter_mut().zip(&self.columns) {
            let at = column.square as usize;
            let along = |squares: &[(Pixel, u32)]| {
                quarters(column.length, spread(squares[at].0), || spread(squares[at + 1].0))
            };
            let fill = gather((quarters(row.length, along(upper), || along(lower)) + 8 * ONES) >> 4);
            *pixel = if fill[3] == 255 { fill } else { over(fill, *pixel) };
        }
    }

    /// Draws the lines in a row. Up to four meet at the grid corner that is nearest to each pixel.
    fn stroke(&self, row: Crossing, pixels: &mut [Pixel]) {
        let (above, below) = (self.squares(row.after_line - 1), self.squares(row.after_line));
        let [up, level, down] = row.parts.map(u32::from);
        for (pixel, column) in pixels.iter_mut().zip(&self.columns) {
            let (at, [left, upright, right]) = (column.after_line as usize, column.parts.map(u32::from));
            if level + upright == 0 {
                continue;
            }
            let [a, b, c, d] = [above[at - 1].1, above[at].1, below[at - 1].1, below[at].1];
            let [to_top, to_bottom, to_left, to_right] = [a != b, c != d, a != c, b != d].map(u32::from);
            let sixteenths = upright * (up * to_top + down * to_bottom)
                + level * (left * to_left + right * to_right)
                + upright * level * (to_top | to_bottom | to_left | to_right);
            *pixel = mix(*pixel, self.line_color, sixteenths * self.line_strength / 16);
        }
    }
}

/// A sum over a pixel's four quarters: `count` times `first`, and `second` for the rest.
#[inline]
fn quarters(count: u8, first: u64, second: impl FnOnce() -> u64) -> u64 {
    if count == 4 { 4 * first } else { u64::from(count) * first + u64::from(4 - count) * second() }
}

/// The first square that is needed along an axis, and each pixel's crossing. Square n starts at the
/// pixel `n × side + shift`, and lines are `line` quarters wide.
fn crossings(pixels: Range<i32>, side: f64, shift: f64, line: i64) -> (i64, Vec<Crossing>) {
    let start_of = |square: i64| nearest((square as f64 * side + shift) * 4.0);
    let first = ((f64::from(pixels.start) - shift) / side).floor() as i64 - 2;
    let mut square = first;
    let crossing = |pixel: i32| {
        let (from, to) = (4 * i64::from(pixel), 4 * i64::from(pixel) + 4);
        while start_of(square + 1) <= from {
            square += 1;
        }
        let overlap = |square: i64| {
            let start = start_of(square) - line / 2;
            ((start + line).min(to) - start.max(from)).max(0) as u8
        };
        let after_line = square + i64::from(overlap(square + 1) > overlap(square));
        let on = overlap(after_line);
        let before = (start_of(after_line) - line / 2 - from).clamp(0, 4) as u8;
        Crossing {
            square: (square - first) as u32,
            length: (start_of(square + 1).min(to) - from) as u8,
            after_line: (after_line - first) as u32,
            parts: [before, on, 4 - before - on],
        }
    };
    (first, pixels.map(crossing).collect())
}
