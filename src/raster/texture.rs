//! Draws a grid of squares that are only a few pixels wide, where a stencil for each tile would
//! cost more than its pixels. Edges fall on the same quarter pixels as a stencil's.

use std::ops::Range;

use kurbo::Affine;

use super::pixel::{mix, opaque};
use super::snap::{Nib, nearest};
use super::{Pixel, PixelRect};
use crate::color::Color;
use crate::error::Result;
use crate::scene::{Block, MIN_DETAILED_ARM, Texel, Texture};

/// Larger squares, and wider lines, are left to stencils. In pixels.
const MAX_SQUARE: f64 = 4.5;
const MAX_LINE: f32 = 1.0;

/// How a row or a column of pixels meets the squares. Lengths are in quarter pixels.
#[derive(Clone, Copy, PartialEq)]
struct Crossing {
    /// The first square in it, counted from the block's, and how much of that lies in it. The rest
    /// belongs to the next.
    square: usize,
    length: u32,
    /// The square before which the nearest line runs.
    after_line: usize,
    /// How much lies before that line, on it, and after it.
    parts: [u32; 3],
}

pub(super) struct Sampler {
    block: Block,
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
        let count = |crossings: &[Crossing]| crossings.last().map_or(0, |last| last.square + 3);
        let (width, height) = (count(&columns), count(&rows));
        let mut block = Block { left, top, width, texels: vec![Texel::CLEAR; width * height] };
        (texture.fill)(&mut block)?;
        let (line_color, line_strength) =
            pen.map_or(([0; 4], 0), |(nib, color)| (opaque(color), nib.strength.into()));
        Ok(Self { block, window, columns, rows, line_color, line_strength })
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
        let texels = |index: usize| &self.block.texels[index * self.block.width..][..self.block.width];
        let (upper, lower) = (texels(row.square), texels(row.square + 1));
        for (pixel, column) in pixels.iter_mut().zip(&self.columns) {
            let under = *pixel;
            let along = |texels: &[Texel]| {
                let fill = |texel: Texel| match texel.color.alpha {
                    255 => opaque(texel.color),
                    alpha => mix(under, opaque(texel.color), alpha.into()),
                };
                between(fill(texels[column.square]), || fill(texels[column.square + 1]), column.length)
            };
            *pixel = between(along(upper), || along(lower), row.length);
        }
        if self.line_strength == 0 {
            return;
        }
        // Up to four lines meet at the corner of squares that is nearest to a pixel.
        let (above, below) = (texels(row.after_line - 1), texels(row.after_line));
        let [up, level, down] = row.parts;
        for (pixel, column) in pixels.iter_mut().zip(&self.columns) {
            let (at, [left, upright, right]) = (column.after_line, column.parts);
            let lines =
                [above[at].left_line, below[at].left_line, below[at - 1].top_line, below[at].top_line];
            let [to_top, to_bottom, to_left, to_right] = lines.map(u32::from);
            let sixteenths = upright * (up * to_top + down * to_bottom)
                + level * (left * to_left + right * to_right)
                + upright * level * (to_top | to_bottom | to_left | to_right);
            *pixel = mix(*pixel, self.line_color, sixteenths * self.line_strength / 16);
        }
    }
}

/// So many quarters of one pixel, and the rest of another.
fn between(first: Pixel, second: impl FnOnce() -> Pixel, quarters: u32) -> Pixel {
    if quarters == 4 { first } else { mix(second(), first, quarters * 64) }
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
            ((start + line).min(to) - start.max(from)).max(0) as u32
        };
        let after_line = square + i64::from(overlap(square + 1) > overlap(square));
        let on = overlap(after_line);
        let before = (start_of(after_line) - line / 2 - from).clamp(0, 4) as u32;
        Crossing {
            square: (square - first) as usize,
            length: (start_of(square + 1).min(to) - from) as u32,
            after_line: (after_line - first) as usize,
            parts: [before, on, 4 - before - on],
        }
    };
    (first, pixels.map(crossing).collect())
}
