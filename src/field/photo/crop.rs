//! A part of a photograph, in ImageMagick's notation.

use std::fmt;
use std::str::FromStr;

use kurbo::{Rect, Size};

use crate::problem::{Error, Result, bail, excerpt};

/// The width, the height, and the offsets from the left and from the top.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Crop([Amount; 4]);

#[derive(Debug, Clone, Copy, PartialEq)]
struct Amount {
    value: f64,
    is_percentage: bool,
}

impl Crop {
    /// The crop in whole pixels of an upright photograph of this size, clipped to the photograph.
    pub(super) fn within(self, photo: Size) -> Result<Rect> {
        let [width, height, x, y] = std::array::from_fn(|index| {
            let (Amount { value, is_percentage }, side) =
                (self.0[index], [photo.width, photo.height][index % 2]);
            if is_percentage { value * side / 100.0 } else { value }.round()
        });
        let part = Rect::from_origin_size((x, y), (width, height)).intersect(photo.to_rect());
        if part.is_zero_area() {
            bail!(
                in "crop": "the crop {self} holds nothing of the photograph's {} × {} pixels", photo.width, photo.height;
                "give ⟦crop⟧ smaller offsets, or ⟦crop none⟧"
            );
        }
        Ok(part)
    }
}

impl FromStr for Crop {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = text
            .to_lowercase()
            .replace([' ', '\t'], "")
            .replace("px", "")
            .replace(['×', '*'], "x")
            .replace('-', "+-");
        let amount = |text: &str| {
            let value = text.trim_end_matches('%').parse().ok().filter(|value: &f64| value.is_finite())?;
            Some(Amount { value, is_percentage: text.ends_with('%') })
        };
        let read = || {
            let (size, offsets) = plain.split_once('+').unwrap_or((&plain, "0+0"));
            // One percent sign makes both sides percentages, and a lone percentage gives both
            // width and height.
            let is_percentage = size.contains('%');
            let (width, height) = size.split_once('x').or(is_percentage.then_some((size, size)))?;
            let side = |text| Some(Amount { is_percentage, ..amount(text).filter(|side| side.value > 0.0)? });
            let (x, y) = offsets.split_once('+')?;
            Some(Self([side(width)?, side(height)?, amount(x)?, amount(y)?]))
        };
        read().ok_or_else(|| {
            Error::new(format!("cannot read the crop `{}`", excerpt(text)))
                .with_hint("give WxH+X+Y, such as 800x600+100+50 or 50%x50%+25%+25%")
        })
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height, x, y] =
            self.0.map(|amount| (amount.value + 0.0, if amount.is_percentage { "%" } else { "" }));
        write!(f, "{}{}x{}{}{:+}{}{:+}{}", width.0, width.1, height.0, height.1, x.0, x.1, y.0, y.1)
    }
}
