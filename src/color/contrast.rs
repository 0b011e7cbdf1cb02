//! Moves a colour just far enough from those of its settled neighbors.

use palette::color_difference::EuclideanDistance;

use super::ramp::outwards;
use super::{Color, Oklab};
use crate::error::{Result, bail};

/// The colours that a tile must keep its distance from.
pub(super) struct Settled {
    colors: [Oklab; 7],
    count: usize,
    contrast: f64,
}

impl Settled {
    /// Transparent colours are left out.
    pub fn new(colors: &[Color; 7], contrast: f64) -> Self {
        let mut settled = Self { colors: [Oklab::default(); 7], count: 0, contrast };
        for color in colors.iter().filter(|color| color.alpha > 0) {
            settled.colors[settled.count] = color.oklab();
            settled.count += 1;
        }
        settled
    }

    pub fn allow(&self, color: Color) -> bool {
        let color = color.oklab();
        self.colors[..self.count]
            .iter()
            .all(|&other| other.distance_squared(color) >= self.contrast * self.contrast)
    }

    /// The nearest allowed colour of the same hue; failing that, and unless the picture must stay
    /// grey, of any hue.
    pub fn nearest_to(&self, preferred: Color, gray: bool) -> Result<Color> {
        let same_hue =
            outwards(0.002, 500).map(|amount| preferred.lighten(amount)).find(|&color| self.allow(color));
        let any_hue = || {
            let cube =
                (0..216).map(|i| Color { rgb: [i / 36, i / 6 % 6, i % 6].map(|step| step * 51), alpha: 255 });
            cube.filter(|&color| !gray && self.allow(color))
                .min_by(|a, b| a.distance(preferred).total_cmp(&b.distance(preferred)))
        };
        match same_hue.or_else(any_hue) {
            Some(color) => Ok(color),
            None => bail!(in "contrast":
                "a contrast of {} cannot be reached: no color is that far from all of a tile's neighbors", self.contrast;
                "lower --contrast, or use a palette whose colors lie that far apart"
            ),
        }
    }
}
