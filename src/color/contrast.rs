//! Moves a colour just far enough from those of its settled neighbors.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use palette::color_difference::EuclideanDistance;

use super::ramp::outwards;
use super::{Color, Oklab};
use crate::error::{Result, bail};

/// Single precision finds the square of a distance to within this.
const DOUBT: f32 = 2e-6;

/// A colour with its place in Oklab, in single precision.
#[derive(Debug, Clone, Copy)]
pub(super) struct Located {
    pub color: Color,
    place: [f32; 3],
}

impl Located {
    /// No colour, and far from any.
    pub const NOWHERE: Self = Self { color: Color::TRANSPARENT, place: [10.0; 3] };
}

impl From<Color> for Located {
    fn from(color: Color) -> Self {
        if color.alpha == 0 {
            return Self::NOWHERE;
        }
        let Oklab { l, a, b } = color.oklab();
        Self { color, place: [l, a, b].map(|axis| axis as f32) }
    }
}

/// The colours that a tile must keep its distance from.
#[derive(Clone, Copy)]
pub(super) struct Settled<'a> {
    pub neighbors: &'a [Located; 7],
    pub contrast: f64,
}

impl Settled<'_> {
    /// The first of some choices whose colour keeps its distance, with that colour.
    #[inline]
    pub fn first_allowed<T: Copy>(
        self,
        choices: impl Iterator<Item = T>,
        color_of: impl Fn(T) -> Located,
    ) -> Option<(T, Located)> {
        dispatch!(Level::new(), simd => self.search(simd, choices, color_of))
    }

    /// Measures to all neighbors at once.
    #[inline(always)]
    fn search<S: Simd, T: Copy>(
        self,
        simd: S,
        choices: impl Iterator<Item = T>,
        color_of: impl Fn(T) -> Located,
    ) -> Option<(T, Located)> {
        let axis = |axis: usize| f32x8::from_fn(simd, |at| self.neighbors[at.min(6)].place[axis]);
        let (places, least) = ([axis(0), axis(1), axis(2)], (self.contrast * self.contrast) as f32);
        for choice in choices {
            let color = color_of(choice);
            let [l, a, b] =
                [places[0] - color.place[0], places[1] - color.place[1], places[2] - color.place[2]];
            let squares = l * l + a * a + b * b;
            if !squares.simd_lt(least - DOUBT).any_true()
                && (!squares.simd_lt(least + DOUBT).any_true() || self.allow(color.color))
            {
                return Some((choice, color));
            }
        }
        None
    }

    #[cold]
    pub fn allow(self, color: Color) -> bool {
        let mut others = self.neighbors.iter().map(|other| other.color).filter(|other| other.alpha > 0);
        others.all(|other| other.oklab().distance_squared(color.oklab()) >= self.contrast * self.contrast)
    }

    /// The nearest allowed colour of the same hue; failing that, and unless the picture must stay
    /// grey, of any hue.
    pub fn nearest_to(self, preferred: Color, gray: bool) -> Result<Color> {
        let same_hue = self.first_allowed(outwards(0.002, 500), |amount| preferred.lighten(amount).into());
        let any_hue = || {
            let cube =
                (0..216).map(|i| Color { rgb: [i / 36, i / 6 % 6, i % 6].map(|step| step * 51), alpha: 255 });
            cube.filter(|&color| !gray && self.allow(color))
                .min_by(|a, b| a.distance(preferred).total_cmp(&b.distance(preferred)))
        };
        match same_hue.map(|(_, found)| found.color).or_else(any_hue) {
            Some(color) => Ok(color),
            None => bail!(in "contrast":
                "a contrast of {} cannot be reached: no color is that far from all of a tile's neighbors", self.contrast;
                "lower ⟦contrast⟧, or use a palette whose colors lie that far apart"
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn single_precision_decides_nothing_on_the_edge() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let [own, other] = [(); 2].map(|()| Color::hex(random.u32(..1 << 24)));
            let mut neighbors = [Located::NOWHERE; 7];
            neighbors[random.usize(..7)] = other.into();
            for (excess, is_allowed) in [(-1e-3, true), (-1e-12, true), (1e-12, false), (1e-3, false)] {
                let settled = Settled { neighbors: &neighbors, contrast: own.distance(other) + excess };
                assert_eq!(
                    settled.first_allowed([own].into_iter(), Located::from).is_some(),
                    is_allowed,
                    "{own} {other} {excess}"
                );
            }
        }
    }
}
