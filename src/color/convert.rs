//! Between 8-bit sRGB and Oklab.

use palette::convert::FromColorUnclamped;
use palette::{LinSrgb, Srgb};

use crate::tiling::SmallCache;

pub(crate) type Oklab = palette::Oklab<f64>;

/// The tolerance both for counting a colour as inside the gamut and for counting it as grey.
const SLACK: f64 = 1e-4;

pub(super) fn to_oklab(rgb: [u8; 3]) -> Oklab {
    Oklab::from_color_unclamped(Srgb::from(rgb).into_linear::<f64>())
}

/// Adds `amount` to the Oklab lightness. Results are cached, as every facet and stripe of a tile needs one.
pub(super) fn lightened(rgb: [u8; 3], amount: f64) -> [u8; 3] {
    thread_local!(static RECENT: SmallCache<([u8; 3], u64), [u8; 3]> = const { SmallCache::new() });
    let work_out = || {
        let color = to_oklab(rgb);
        to_rgb(Oklab { l: color.l + amount, ..color })
    };
    RECENT.with(|recent| recent.get_or_make((rgb, amount.to_bits()), work_out))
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
    let rgb: [u8; 3] = Srgb::<f64>::from_linear(light.into()).into_format().into();
    // Rounding must not tint a grey.
    (if color.a.abs().max(color.b.abs()) < SLACK { [rgb[1]; 3] } else { rgb }, kept)
}

pub(super) fn to_rgb(color: Oklab) -> [u8; 3] {
    into_gamut(color).0
}
