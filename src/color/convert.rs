//! Between 8-bit sRGB and Oklab. A poster converts millions of colours, so `palette`'s transfer curve
//! is read from tables that give the same values.

use std::sync::LazyLock;

use palette::convert::FromColorUnclamped;
use palette::{LinSrgb, Srgb};

use crate::memory::Memory;

pub(crate) type Oklab = palette::Oklab<f64>;

/// A colour may lie this far outside the gamut, and this far from grey while it counts as grey.
const SLACK: f64 = 1e-4;

/// The transfer curve of sRGB.
struct Curve {
    /// The light of each 8-bit value.
    light: [f64; 256],
    /// The light from which the next value is the nearer.
    limit: [f64; 256],
}

static CURVE: LazyLock<Curve> = LazyLock::new(|| {
    let light = |value: f64| Srgb::new(value / 255.0, 0.0, 0.0).into_linear::<f64>().red;
    let limit = std::array::from_fn(|value| if value < 255 { light(value as f64 + 0.5) } else { f64::MAX });
    Curve { light: std::array::from_fn(|value| light(value as f64)), limit }
});

impl Curve {
    fn value(&self, light: f64) -> u8 {
        self.limit.partition_point(|&limit| limit <= light) as u8
    }
}

pub(super) fn to_oklab(rgb: [u8; 3]) -> Oklab {
    Oklab::from_color_unclamped(LinSrgb::from(rgb.map(|value| CURVE.light[usize::from(value)])))
}

/// Every facet and stripe of a tile asks for this, so recent results are remembered.
pub(super) fn lightened(rgb: [u8; 3], amount: f64) -> [u8; 3] {
    thread_local!(static RECENT: Memory<([u8; 3], u64), [u8; 3]> = const { Memory::new() });
    let work_out = || {
        let color = to_oklab(rgb);
        to_rgb(Oklab { l: color.l + amount, ..color })
    };
    RECENT.with(|recent| recent.recall((rgb, amount.to_bits()), work_out))
}

#[inline]
fn light_of(color: Oklab) -> [f64; 3] {
    LinSrgb::from_color_unclamped(Oklab { l: color.l.clamp(0.0, 1.0), ..color }).into()
}

#[inline]
fn can_show(light: [f64; 3]) -> bool {
    light.iter().fold(true, |all, channel| all & (-SLACK..=1.0 + SLACK).contains(channel))
}

/// The nearest sRGB colour of the same lightness and hue, and the share of the chroma that it keeps.
/// Clamping each channel instead would turn the hue by up to 30°.
pub(crate) fn into_gamut(color: Oklab) -> ([u8; 3], f64) {
    let with_chroma = |share: f64| light_of(Oklab::new(color.l, color.a * share, color.b * share));
    let (mut light, mut kept) = (light_of(color), 1.0);
    if !can_show(light) {
        let refine = |share: f64, bit: u32| {
            let wider = share + 1.0 / f64::from(1 << bit);
            if can_show(with_chroma(wider)) { wider } else { share }
        };
        kept = (1..=12).fold(0.0, refine);
        light = with_chroma(kept);
    }
    let curve = &*CURVE;
    let rgb = light.map(|light| curve.value(light));
    // Rounding must not tint a grey.
    (if color.a.abs().max(color.b.abs()) < SLACK { [rgb[1]; 3] } else { rgb }, kept)
}

pub(super) fn to_rgb(color: Oklab) -> [u8; 3] {
    into_gamut(color).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_round_as_the_curve_does() {
        let mut random = fastrand::Rng::with_seed(1);
        let edges = [-SLACK, 0.0, 1.0, 1.0 + SLACK];
        for light in (0..200_000).map(|_| random.f64().powi(3)).chain(edges) {
            let exact = Srgb::<f64>::from_linear(LinSrgb::new(light, 0.0, 0.0)).red;
            assert_eq!(CURVE.value(light), (exact * 255.0).round() as u8, "{light}");
        }
    }

    #[test]
    fn converted_colors_are_those_that_palette_gives() {
        let mut random = fastrand::Rng::with_seed(2);
        let colors: Vec<[u8; 3]> = (0..3000).map(|_| [(); 3].map(|()| random.u8(..))).collect();
        for &rgb in [[0; 3]].iter().chain(&colors).chain(colors.iter().rev()) {
            let light: LinSrgb<f64> = Srgb::from(rgb.map(|value| f64::from(value) / 255.0)).into_linear();
            assert_eq!(to_oklab(rgb), Oklab::from_color_unclamped(light));
            assert_eq!(to_rgb(to_oklab(rgb)), rgb);
        }
    }
}
