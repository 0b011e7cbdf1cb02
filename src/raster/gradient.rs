//! A gradient, worked out once for each pixel along its direction.

use kurbo::{Affine, Point, Vec2};

use super::pixel::{ONES, gather, opaque, spread};
use super::snap::nearest;
use super::{Pixel, PixelRect};
use crate::scene::Fade;

/// Dither thresholds, out of 256, repeated along the gradient to hide the steps between 8-bit levels. Pixels
/// on a line across the gradient stay equal, which keeps files small.
const DITHER: [u64; 4] = [32, 160, 96, 224];
const ONE: i64 = 1 << 16;

pub(super) struct Gradient {
    colors: Vec<Pixel>,
    /// The index of pixel x, y is `(x × across + y × down + start) / ONE`.
    across: i64,
    down: i64,
    start: i64,
}

impl Gradient {
    /// Works out the gradient's colours for the pixels of a window.
    pub fn new(fade: &Fade, to_pixels: Affine, window: PixelRect) -> Self {
        let (mut from, mut to) = (to_pixels * fade.from, to_pixels * fade.to);
        let backwards = to.x < from.x - 1e-3 * (to.y - from.y).abs();
        if backwards {
            std::mem::swap(&mut from, &mut to);
        }
        let direction = to - from;
        let longest = direction.x.abs().max(direction.y.abs()).max(1e-9);
        // A page that is rounded to whole pixels is stretched a little. That must not tilt a gradient.
        let slope = |part: f64| nearest(part / longest * 512.0) * (ONE / 512);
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
        // Positions between two adjacent stops are rounded to 256 steps.
        let spans = fade.stops.len() - 1;
        let places = 256.0 * spans as f64;
        let per_index = places / (position(to) - position(from)).max(1e-9);
        let (origin, per_index) =
            if backwards { (position(to), -per_index) } else { (position(from), per_index) };
        let color = |index: i64| {
            let place = nearest(((index as f64 - origin) * per_index).clamp(0.0, places)) as usize;
            let [low, high] =
                [place / 256, (place / 256 + 1).min(spans)].map(|stop| spread(opaque(fade.stops[stop])));
            let share = place as u64 % 256;
            gather((low * (256 - share) + high * share + DITHER[index as usize % 4] * ONES) >> 8)
        };
        Self { colors: (first..last + 1).map(color).collect(), across, down, start: ONE / 2 - first * ONE }
    }

    pub fn varies_by_row(&self) -> bool {
        self.down != 0
    }

    fn index(&self, x: i32, y: i32) -> usize {
        ((i64::from(x) * self.across + i64::from(y) * self.down + self.start) >> 16) as usize
    }

    /// The colour of a pixel. The result is meaningless outside the window.
    pub fn at(&self, x: i32, y: i32) -> Pixel {
        self.colors.get(self.index(x, y)).copied().unwrap_or_default()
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
