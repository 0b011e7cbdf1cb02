//! Moves a colour just far enough from those of its settled neighbours.

use palette::color_difference::EuclideanDistance;

use super::ramp::outwards;
use crate::color::{Color, Oklab};
use crate::problem::{Result, bail};

/// A colour with its Oklab coordinates, so that it is converted only once.
#[derive(Debug, Clone, Copy)]
pub(super) struct LabColor {
    pub color: Color,
    place: Oklab,
}

impl LabColor {
    /// A placeholder for a missing neighbour. It is far from every colour, so it never clashes.
    pub const NOWHERE: Self = Self { color: Color::TRANSPARENT, place: Oklab::new(10.0, 10.0, 10.0) };
}

impl From<Color> for LabColor {
    fn from(color: Color) -> Self {
        if color.alpha == 0 { Self::NOWHERE } else { Self { color, place: color.oklab() } }
    }
}

/// The colours that a tile must keep its distance from: those of up to seven tiles around it.
#[derive(Clone, Copy)]
pub(super) struct Settled<'a> {
    pub neighbors: &'a [LabColor; 7],
    pub contrast: f64,
}

impl Settled<'_> {
    #[inline]
    pub fn allows(self, color: LabColor) -> bool {
        let least = self.contrast * self.contrast;
        // Without an early exit this has no branch to mispredict.
        self.neighbors
            .iter()
            .fold(true, |all, other| all & (other.place.distance_squared(color.place) >= least))
    }

    /// The nearest allowed colour of the same hue; failing that, and unless the picture must stay
    /// grey, of any hue.
    pub fn nearest_to(self, preferred: Color, gray: bool) -> Result<Color> {
        let same_hue = outwards(0.002, 500)
            .map(|amount| preferred.lighten(amount))
            .find(|&color| self.allows(color.into()));
        let any_hue = || {
            let cube =
                (0..216).map(|i| Color { rgb: [i / 36, i / 6 % 6, i % 6].map(|step| step * 51), alpha: 255 });
            cube.filter(|&color| !gray && self.allows(color.into()))
                .min_by(|a, b| a.distance(preferred).total_cmp(&b.distance(preferred)))
        };
        match same_hue.or_else(any_hue) {
            Some(color) => Ok(color),
            None => bail!(in "contrast":
                "a contrast of {} cannot be reached: no color is that far from all of a tile's neighbors", self.contrast;
                "lower ⟦contrast⟧, or use a palette whose colors lie that far apart"
            ),
        }
    }
}
