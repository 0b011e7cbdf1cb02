//! An 8-bit sRGB colour, and its arithmetic in Oklab.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use palette::color_difference::{EuclideanDistance, Wcag21RelativeContrast};
use palette::{Mix, Srgb};

use super::{Oklab, convert};
use crate::notation::lenient;
use crate::problem::{Error, Result, excerpt};

/// An sRGB colour with an opacity. It parses from any CSS colour, and displays as hex.
///
/// ```
/// use tromino::Color;
///
/// let orange: Color = "rgb(230 159 0)".parse()?;
/// assert_eq!(orange, Color::hex(0xe69f00));
/// assert_eq!(Color::from_rgba([230, 159, 0, 128]).to_string(), "#e69f0080");
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Color {
    /// Not premultiplied by `alpha`.
    pub(crate) rgb: [u8; 3],
    pub(crate) alpha: u8,
}

/// Hashes as one 32-bit word, since colours are hashed in the hottest loops.
impl Hash for Color {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.bits());
    }
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// No colour at all.
    pub const TRANSPARENT: Self = Self { rgb: [0; 3], alpha: 0 };

    /// An opaque colour from a number such as `0xe69f00`.
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: 255 }
    }

    /// From red, green, blue and alpha, not premultiplied.
    pub const fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Self {
        Self { rgb: [red, green, blue], alpha }
    }

    /// Red, green, blue and alpha, not premultiplied.
    pub const fn to_rgba(self) -> [u8; 4] {
        [self.rgb[0], self.rgb[1], self.rgb[2], self.alpha]
    }

    /// The hex digits without the `#`, for use in the names of plates and layers.
    pub(crate) fn digits(self) -> String {
        self.to_string().trim_start_matches('#').into()
    }

    pub(crate) fn bits(self) -> u32 {
        u32::from_le_bytes(self.to_rgba())
    }

    /// This colour with its opacity multiplied by a share.
    pub(crate) fn thinned(self, share: f64) -> Self {
        Self { alpha: (f64::from(self.alpha) * share.min(1.0) + 0.5) as u8, ..self }
    }

    pub(crate) fn opaque(self) -> Self {
        Self { alpha: 255, ..self }
    }

    pub(crate) fn is_opaque(self) -> bool {
        self.alpha == 255
    }

    pub(crate) fn opacity(self) -> f64 {
        f64::from(self.alpha) / 255.0
    }

    pub(crate) fn is_gray(self) -> bool {
        self.rgb == [self.rgb[0]; 3]
    }

    /// A grey of the same lightness. Its channels may differ by a level or two, which keeps that lightness more
    /// exactly than 256 greys could.
    pub(crate) fn without_hue(self) -> Self {
        let [red, green, blue] = self.rgb;
        if red.abs_diff(green).max(green.abs_diff(blue)) <= 2 {
            return self;
        }
        let lightness = self.oklab().l;
        let gray = Self::from_oklab(Oklab::new(lightness, 0.0, 0.0)).rgb[1];
        let near = (0..27).map(|i| Self {
            rgb: [i / 9, i / 3 % 3, i % 3].map(|step: i8| gray.saturating_add_signed(step - 1)),
            ..self
        });
        let error = |color: &Self| (color.oklab().l - lightness).abs();
        near.min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or(self)
    }

    pub(crate) fn oklab(self) -> Oklab {
        convert::to_oklab(self.rgb)
    }

    /// The nearest sRGB colour of the same lightness and hue.
    pub(crate) fn from_oklab(color: Oklab) -> Self {
        Self { rgb: convert::to_rgb(color), alpha: 255 }
    }

    pub(crate) fn distance(self, other: Self) -> f64 {
        self.oklab().distance(other.oklab())
    }

    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        Self::from_oklab(self.oklab().mix(other.oklab(), share))
    }

    pub(crate) fn lighten(self, amount: f64) -> Self {
        if amount == 0.0 {
            return self.opaque();
        }
        Self { rgb: convert::lightened(self.rgb, amount), alpha: 255 }
    }

    /// This colour laid over an opaque one, as renderers blend.
    pub(crate) fn over(self, under: Self) -> Self {
        let blend = |i: usize| {
            let (over, under) = (f64::from(self.rgb[i]), f64::from(under.rgb[i]));
            (under + (over - under) * self.opacity()).round() as u8
        };
        Self { rgb: [0, 1, 2].map(blend), alpha: 255 }
    }

    /// The mean of some colours, weighted by opacity, as if each covered an equal part of one pixel.
    pub(crate) fn mean(colors: impl IntoIterator<Item = Self>) -> Self {
        let (mut sum, mut alpha, mut count) = ([0u32; 3], 0, 0);
        for color in colors {
            sum = [0, 1, 2].map(|i| sum[i] + u32::from(color.rgb[i]) * u32::from(color.alpha));
            (alpha, count) = (alpha + u32::from(color.alpha), count + 1);
        }
        let share = |sum: u32, of: u32| ((sum + of / 2) / of.max(1)) as u8;
        Self { rgb: sum.map(|sum| share(sum, alpha)), alpha: share(alpha, count) }
    }

    /// Black or white, whichever stands out more. One of them always reaches the WCAG ratio 4.5.
    pub(crate) fn legible_text(self) -> Self {
        let ratio = |ink: Self| {
            Srgb::from(self.rgb).into_format::<f64>().relative_contrast(Srgb::from(ink.rgb).into_format())
        };
        if ratio(Self::BLACK) >= ratio(Self::WHITE) { Self::BLACK } else { Self::WHITE }
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const FORMS: &str =
            "a color is a CSS name, hex such as #e69f00, or a function such as rgb(230 159 0)";
        let text = text.trim();
        if lenient::is_off(text) {
            return Ok(Self::TRANSPARENT);
        }
        if let [Ok(red), Ok(green), Ok(blue)] =
            lenient::items(text).iter().map(|item| item.parse()).collect::<Vec<_>>()[..]
        {
            return Ok(Self { rgb: [red, green, blue], alpha: 255 });
        }
        // Accept names with spaces, such as `light blue`, and hex with a prefix, such as `0xe69f00`.
        let is_name = text.chars().all(|c| c.is_ascii_alphabetic() || c == ' ');
        let text = &if is_name { text.replace(' ', "") } else { text.trim_start_matches("0x").to_owned() };
        let parsed =
            csscolorparser::parse(text).ok().filter(|color| color.to_array().iter().all(|c| c.is_finite()));
        match parsed {
            Some(color) => {
                let [red, green, blue, alpha] = color.clamp().to_rgba8();
                Ok(Self { rgb: [red, green, blue], alpha })
            }
            None if text.chars().all(|c| c.is_ascii_alphabetic()) => {
                Err(Error::unknown("color", text, css_names(), FORMS))
            }
            None => Err(Error::new(format!("cannot read the color `{}`", excerpt(text))).with_hint(FORMS)),
        }
    }
}

pub(super) fn css_names() -> impl Iterator<Item = &'static str> {
    csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str())
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        match self.alpha {
            255 => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
            _ if *self == Self::TRANSPARENT => f.write_str("transparent"),
            alpha => write!(f, "#{red:02x}{green:02x}{blue:02x}{alpha:02x}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oklab_round_trips_exactly() {
        let mut random = fastrand::Rng::with_seed(1);
        let corners = [0x000000, 0xffffff, 0x0000ff, 0xffff00, 0x010000, 0xfffffe];
        for code in corners.into_iter().chain((0..20_000).map(|_| random.u32(..1 << 24))) {
            assert_eq!(Color::from_oklab(Color::hex(code).oklab()), Color::hex(code));
        }
    }

    #[test]
    fn leaving_the_gamut_keeps_the_hue() {
        let hue = |color: Color| color.oklab().b.atan2(color.oklab().a).to_degrees();
        for (code, amount) in [(0xff0000, 0.2), (0x0000ff, 0.3), (0xffd000, -0.4)] {
            assert!(
                (hue(Color::hex(code).lighten(amount)) - hue(Color::hex(code))).abs() < 1.5,
                "{code:06x}"
            );
        }
    }

    #[test]
    fn reads_css_and_bare_hex() {
        for text in ["#fa0", "ffaa00", "rgb(255, 170, 0)", " #FFAA00 ", "hsl(40 100% 50%)"] {
            assert_eq!(text.parse::<Color>().unwrap(), Color::hex(0xffaa00), "{text}");
        }
        for text in ["", "#aébcd", "#+f+f+f", "rgb(nan 0 0)", "gren"] {
            assert!(text.parse::<Color>().is_err(), "{text}");
        }
    }
}
