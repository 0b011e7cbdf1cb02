//! Numbers as the text formats write them: short, with a point in any locale, and never `NaN`.

use std::fmt::{self, Display};

use kurbo::Affine;

/// Displays with at most the given number of decimals.
#[derive(Clone, Copy)]
pub(super) struct Decimal(pub f64, pub u32);

/// Four decimals, which is enough for every coordinate.
pub(super) fn short(value: f64) -> Decimal {
    Decimal(value, 4)
}

/// A transform's coefficients, which multiply coordinates and so need more digits.
pub(super) fn coefficients(transform: Affine) -> [Decimal; 6] {
    transform.as_coeffs().map(|value| Decimal(value, 9))
}

impl Decimal {
    pub fn push_to(self, text: &mut String) {
        let (Self(value, decimals), mut digits) = (self, itoa::Buffer::new());
        if value == f64::from(value as i32) {
            return text.push_str(digits.format(value as i32));
        }
        let unit = 10u128.pow(decimals);
        let scaled = (value.abs() * unit as f64 + 0.5) as u128;
        text.extend((value < 0.0 && scaled > 0).then_some('-'));
        text.push_str(digits.format(scaled / unit));
        if !scaled.is_multiple_of(unit) {
            text.push('.');
            text.push_str(digits.format(unit + scaled % unit)[1..].trim_end_matches('0'));
        }
    }
}

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.write_str(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_plain() {
        let cases = [
            (3.0, "3"),
            (-0.0, "0"),
            (-0.00001, "0"),
            (0.05, "0.05"),
            (-1.99999, "-2"),
            (1e10, "10000000000"),
            (f64::NAN, "0"),
        ];
        for (value, text) in cases {
            assert_eq!(short(value).to_string(), text);
        }
    }
}
