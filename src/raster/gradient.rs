//! A gradient, worked out once for each pixel along its direction.

use kurbo::{Affine, Point, Vec2};

use super::{Pixel, PixelRect};
use crate::scene::Fade;

/// Rounding thresholds that take turns along the gradient. They hide the steps between 8-bit
/// levels, and leave lines across it equal, which keeps files small.
const DITHER: [f32; 4] = [0.125, 0.625, 0.375, 0.875];
const ONE: i64 = 1 << 16;

pub(super) struct Gradient {
    colors: Vec<Pixel>,
    /// The index of pixel x, y is `(x × across + y × down + start) / ONE`.
    across: i64,
    down: i64,
    start: i64,
}

impl Gradient {
    /// Holds the colours for the pixels of a window.
    pub fn new(fade: &Fade, to_pixels: Affine, window: PixelRect) -> Self {
        let (mut from, mut to) = (to_pixels * fade.from, to_pixels * fade.to);
        let backwards = to.x < from.x - 1e-3 * (to.y - from.y).abs();
        if backwards {
            std::mem::swap(&mut from, &mut to);
        }
        let direction = to - from;
        let longest = direction.x.abs().max(direction.y.abs()).max(1e-9);
        // A page that is rounded to whole pixels is stretched a little. That must not tilt a gradient.
        let slope = |part: f64| (part / longest * 512.0).round() as i64 * (ONE / 512);
        let (across, down) = (slope(direction.x), slope(direction.y));
        let index = |x: i32, y: i32| (i64::from(x) * across + i64::from(y) * down + ONE / 2) >> 16;
        let corners = [
            (window.left, window.top),
            (window.right, window.top),
            (window.left, window.bottom),
            (window.right, window.bottom),
        ];
        let indices = corners.map(|(x, y)| index(x, y));
        let (first, last) =
            (indices.into_iter().fold(i64::MAX, i64::min), indices.into_iter().fold(i64::MIN, i64::max));

        let slope = Vec2::new(across as f64, down as f64) / ONE as f64;
        let position = |point: Point| slope.dot(point - Point::new(0.5, 0.5));
        let spans = (fade.stops.len() - 1) as f32;
        let (origin, per_index) =
            (position(from), f64::from(spans) / (position(to) - position(from)).max(1e-9));
        let color = |index: i64| {
            let along = (((index as f64 - origin) * per_index) as f32).clamp(0.0, spans);
            let along = if backwards { spans - along } else { along };
            let stop = (along as u32 as usize).min(fade.stops.len() - 2);
            let (low, high, share) = (fade.stops[stop].rgb, fade.stops[stop + 1].rgb, along - stop as f32);
            let channel = |c: usize| {
                (f32::from(low[c])
                    + (f32::from(high[c]) - f32::from(low[c])) * share
                    + DITHER[index as usize % 4]) as u8
            };
            [channel(0), channel(1), channel(2), 255]
        };
        Self { colors: (first..last + 1).map(color).collect(), across, down, start: ONE / 2 - first * ONE }
    }

    pub fn varies_by_row(&self) -> bool {
        self.down != 0
    }

    fn index(&self, x: i32, y: i32) -> usize {
        ((i64::from(x) * self.across + i64::from(y) * self.down + self.start) >> 16) as usize
    }

    pub fn at(&self, x: i32, y: i32) -> Pixel {
        self.colors[self.index(x, y)]
    }

    /// Writes the pixels of row `y` from `x` on.
    pub fn write(&self, x: i32, y: i32, pixels: &mut [Pixel]) {
        match self.across {
            0 => pixels.fill(self.at(x, y)),
            ONE => pixels.copy_from_slice(&self.colors[self.index(x, y)..][..pixels.len()]),
            _ => pixels.iter_mut().zip(x..).for_each(|(pixel, x)| *pixel = self.at(x, y)),
        }
    }
}
