//! Lengths, page sizes and papers.

use std::fmt;
use std::str::FromStr;

use crate::notation::lenient;
use crate::problem::{Error, Result, bail, excerpt};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Px,
    Pt,
    Mm,
    Cm,
    In,
    /// A percentage of a cell or of the page, depending on the option.
    Percent,
}

const UNITS: [(&str, Unit); 6] = [
    ("px", Unit::Px),
    ("pt", Unit::Pt),
    ("mm", Unit::Mm),
    ("cm", Unit::Cm),
    ("in", Unit::In),
    ("%", Unit::Percent),
];

impl Unit {
    /// Parses a unit's symbol or its name, in the singular or the plural.
    fn named(name: &str) -> Option<Self> {
        Some(match name.trim_end_matches('.').replace("metre", "meter").trim_end_matches('s') {
            "px" | "pixel" => Self::Px,
            "pt" | "point" => Self::Pt,
            "mm" | "millimeter" => Self::Mm,
            "cm" | "centimeter" => Self::Cm,
            "in" | "inch" | "inche" | "\"" | "''" => Self::In,
            "%" | "percent" => Self::Percent,
            _ => return None,
        })
    }
}

/// A length with its unit: `px`, `pt`, `mm`, `cm`, `in` or `%`. It is finite, and not negative.
///
/// ```
/// use tromino::Length;
///
/// assert_eq!("0.5 PT".parse::<Length>()?, Length::pt(0.5));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Length {
    pub(crate) value: f64,
    pub(crate) unit: Unit,
}

impl Length {
    /// A length in pixels.
    ///
    /// # Panics
    /// Like the other constructors, if the value is negative or not finite.
    pub const fn px(value: f64) -> Self {
        Self::new(value, Unit::Px)
    }

    /// A length in points, of which an inch has 72.
    pub const fn pt(value: f64) -> Self {
        Self::new(value, Unit::Pt)
    }

    /// A length in millimetres.
    pub const fn mm(value: f64) -> Self {
        Self::new(value, Unit::Mm)
    }

    /// A length in centimetres.
    pub const fn cm(value: f64) -> Self {
        Self::new(value, Unit::Cm)
    }

    /// A length in inches.
    pub const fn inches(value: f64) -> Self {
        Self::new(value, Unit::In)
    }

    /// A percentage of a cell or of the page, as the option says.
    pub const fn percent(value: f64) -> Self {
        Self::new(value, Unit::Percent)
    }

    const fn new(value: f64, unit: Unit) -> Self {
        assert!(value.is_finite() && value >= 0.0, "a length is finite, and not negative");
        Self { value: value.abs(), unit }
    }

    pub(crate) fn is_physical(self) -> bool {
        !matches!(self.unit, Unit::Px | Unit::Percent)
    }

    /// The length in pixels. A percentage is taken of `whole`.
    pub(crate) fn pixels(self, dpi: f64, whole: f64) -> f64 {
        match self.unit {
            Unit::Px => self.value,
            Unit::Pt => self.value * dpi / 72.0,
            Unit::Mm => self.value * dpi / 25.4,
            Unit::Cm => self.value * dpi / 2.54,
            Unit::In => self.value * dpi,
            Unit::Percent => self.value * whole / 100.0,
        }
    }

    fn parse(text: &str, bare: Unit) -> Result<Self> {
        const FORM: &str = "a length is a number and a unit (px, pt, mm, cm or in), such as 8.5cm";
        let lower = lenient::plain(text).to_lowercase();
        let number =
            lower.trim_end_matches(|c: char| c.is_alphabetic() || matches!(c, '%' | '"' | '\'' | '.'));
        let Some(value) = lenient::number(number)? else {
            bail!("cannot read the length `{}`", excerpt(text); "{FORM}");
        };
        if value < 0.0 {
            bail!("the length {} is negative", excerpt(text); "give 0 or more");
        }
        let unit = match lower[number.len()..].trim_start_matches('.') {
            "" => bare,
            name => Unit::named(name).ok_or_else(|| Error::unknown("unit", name, [], FORM))?,
        };
        Ok(Self { value: value.abs(), unit })
    }

    /// Refuses zero and percentages, since neither gives an absolute size.
    pub(crate) fn definite(self) -> Result<Self> {
        if self.value == 0.0 || self.unit == Unit::Percent {
            bail!("{self} is not a size"; "give a length above 0 in px, pt, mm, cm or in");
        }
        Ok(self)
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, Unit::Px)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.value, UNITS[self.unit as usize].0)
    }
}

/// A named paper size, in portrait orientation.
#[derive(Debug, PartialEq)]
pub(crate) struct Paper {
    pub name: &'static str,
    pub sides: [Length; 2],
}

const fn paper(name: &'static str, width: f64, height: f64, unit: Unit) -> Paper {
    Paper { name, sides: [Length { value: width, unit }, Length { value: height, unit }] }
}

pub(crate) const PAPERS: &[Paper] = &[
    paper("a0", 841.0, 1189.0, Unit::Mm),
    paper("a1", 594.0, 841.0, Unit::Mm),
    paper("a2", 420.0, 594.0, Unit::Mm),
    paper("a3", 297.0, 420.0, Unit::Mm),
    paper("a4", 210.0, 297.0, Unit::Mm),
    paper("a5", 148.0, 210.0, Unit::Mm),
    paper("a6", 105.0, 148.0, Unit::Mm),
    paper("b0", 1000.0, 1414.0, Unit::Mm),
    paper("b1", 707.0, 1000.0, Unit::Mm),
    paper("b2", 500.0, 707.0, Unit::Mm),
    paper("b3", 353.0, 500.0, Unit::Mm),
    paper("b4", 250.0, 353.0, Unit::Mm),
    paper("b5", 176.0, 250.0, Unit::Mm),
    paper("letter", 8.5, 11.0, Unit::In),
    paper("legal", 8.5, 14.0, Unit::In),
    paper("tabloid", 11.0, 17.0, Unit::In),
    paper("arch-c", 18.0, 24.0, Unit::In),
    paper("arch-d", 24.0, 36.0, Unit::In),
];

/// The size of a whole page: a width, a width and a height, or a paper.
///
/// ```
/// use tromino::{Length, Size};
///
/// assert_eq!("12x18in".parse::<Size>()?, Size::new(Length::inches(12.0), Length::inches(18.0))?);
/// assert_eq!("8cm".parse::<Size>()?, Size::from_width(Length::cm(8.0))?);
/// assert!("a2 landscape".parse::<Size>().is_ok());
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size(pub(crate) Extent);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    Width(Length),
    Sides([Length; 2]),
    /// A named paper, with its orientation if the user gave one.
    Paper(&'static Paper, Option<PageOrientation>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum PageOrientation {
    Portrait,
    Landscape,
}

impl PageOrientation {
    fn word(self) -> &'static str {
        if self == Self::Portrait { "portrait" } else { "landscape" }
    }

    /// Orders a page's sides as `[width, height]` for this orientation.
    pub fn arrange(self, [width, height]: [Length; 2]) -> [Length; 2] {
        let is_wide = width.pixels(96.0, 0.0) > height.pixels(96.0, 0.0);
        if is_wide == (self == Self::Landscape) { [width, height] } else { [height, width] }
    }
}

impl Size {
    /// A page with both its sides given.
    ///
    /// # Errors
    /// If a side is zero or a percentage.
    pub fn new(width: Length, height: Length) -> Result<Self> {
        Ok(Self(Extent::Sides([width.definite()?, height.definite()?])))
    }

    /// A page of this width, whose height follows the picture.
    ///
    /// # Errors
    /// If the width is zero or a percentage.
    pub fn from_width(width: Length) -> Result<Self> {
        Ok(Self(Extent::Width(width.definite()?)))
    }

    /// Parses a paper's name, such as `a4` or `us letter`.
    fn of_paper(text: &str, orientation: Option<PageOrientation>) -> Result<Self> {
        let words = text.split([' ', ',', '-', '_', '(', ')']);
        let is_name = |word: &&str| !["", "din", "iso", "us"].contains(word);
        let name = words.filter(is_name).collect::<Vec<_>>().join("-");
        let Some(paper) = PAPERS.iter().find(|paper| paper.name == name) else {
            let listing = "see `tromino list papers`, or give lengths such as 8cm or 12x18in";
            return Err(Error::unknown("paper", text, PAPERS.iter().map(|paper| paper.name), listing));
        };
        Ok(Self(Extent::Paper(paper, orientation)))
    }

    /// Whether the page is wider than tall, if both its sides are given. A paper that does not say which way
    /// it lies is wide if `landscape`.
    pub(crate) fn is_wide(self, landscape: bool) -> Option<bool> {
        match self.0 {
            Extent::Width(_) => None,
            Extent::Sides([width, height]) => Some(width.pixels(96.0, 0.0) > height.pixels(96.0, 0.0)),
            Extent::Paper(_, way) => Some(way.map_or(landscape, |way| way == PageOrientation::Landscape)),
        }
    }

    /// Whether the size is a paper or uses a physical unit such as `mm`.
    pub(crate) fn is_physical(self) -> bool {
        match self.0 {
            Extent::Width(width) => width.is_physical(),
            Extent::Sides(sides) => sides.iter().any(|side| side.is_physical()),
            Extent::Paper(..) => true,
        }
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Bare numbers are pixels, and are refused where a print's size is more likely meant.
    fn from_str(text: &str) -> Result<Self> {
        /// Up to this many, inches or centimetres are more likely meant than pixels.
        const FEW_PIXELS: f64 = 100.0;
        let size = Self::with_bare_pixels(text)?;
        let has_unit = ["px", "pixel"].iter().any(|unit| lenient::plain(text).to_lowercase().contains(unit));
        let sides = match size.0 {
            Extent::Width(width) => [width; 2],
            Extent::Sides(sides) => sides,
            Extent::Paper(..) => return Ok(size),
        };
        if has_unit || sides[1].unit != Unit::Px {
            return Ok(size);
        }
        if sides[0].is_physical() {
            let likely = Self(Extent::Sides([sides[0], Length { unit: sides[0].unit, ..sides[1] }]));
            bail!("`{}` has a unit on one side only", excerpt(text); "write {likely}, or {size}");
        }
        let (short, long) = (sides[0].value.min(sides[1].value), sides[0].value.max(sides[1].value));
        let numbers = size.to_string().replace("px", "");
        if short < FEW_PIXELS && long <= FEW_PIXELS {
            bail!("{numbers} has no unit"; "write {numbers}cm or {numbers}in for a print, or {size} for pixels");
        }
        if let Some(paper) = PAPERS.iter().find(|paper| paper.sides.map(|side| side.value) == [short, long]) {
            bail!("{numbers} has no unit"; "write {} for the paper, or {size} for pixels", paper.name);
        }
        Ok(size)
    }
}

impl Size {
    /// Parses a size in which any bare number is pixels.
    pub(crate) fn with_bare_pixels(text: &str) -> Result<Self> {
        let text = lenient::plain(text).to_lowercase().replace(" by ", "x").replace('*', "x");
        let orientation = [PageOrientation::Portrait, PageOrientation::Landscape]
            .into_iter()
            .find(|orientation| text.contains(orientation.word()));
        let text = orientation.map_or(text.clone(), |orientation| text.replace(orientation.word(), ""));
        let text = if orientation.is_some() { text.trim_matches([' ', ',', '(', ')']) } else { &text };
        if text.starts_with(|c: char| c.is_alphabetic()) {
            return Self::of_paper(text, orientation);
        }
        if let Some(orientation) = orientation.filter(|_| text.is_empty()) {
            bail!("`{}` names no paper", orientation.word(); "give one with it, as in \"a4 {}\"", orientation.word());
        }
        let by = text.match_indices(['x', '×']).find(|&(at, _)| !text[..at].ends_with('p'));
        Ok(Self(match by {
            None if orientation.is_some() => {
                bail!("`{}` has only one side to turn", excerpt(text); "give a paper, or both sides as in 18x24in")
            }
            None => Extent::Width(text.parse::<Length>()?.definite()?),
            Some((at, by)) => {
                let height = text[at + by.len()..].parse::<Length>()?.definite()?;
                let sides = [Length::parse(&text[..at], height.unit)?.definite()?, height];
                Extent::Sides(orientation.map_or(sides, |orientation| orientation.arrange(sides)))
            }
        }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Extent::Width(width) => width.fmt(f),
            Extent::Sides([width, height]) if width.unit == height.unit => {
                write!(f, "{}x{height}", width.value)
            }
            Extent::Sides([width, height]) => write!(f, "{width}x{height}"),
            Extent::Paper(paper, None) => f.write_str(paper.name),
            Extent::Paper(paper, Some(orientation)) => write!(f, "{} {}", paper.name, orientation.word()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_measures_an_inch() {
        for text in ["300", "300px", "72pt", "25.4mm", "2.54 CM", "1in", "1e0in", "50%"] {
            assert!((text.parse::<Length>().unwrap().pixels(300.0, 600.0) - 300.0).abs() < 1e-9, "{text}");
        }
    }

    #[test]
    fn sizes_are_read_in_every_form() {
        let forms = [
            ("800", "800px"),
            ("12 × 18 in", "12x18in"),
            ("30pxx40px", "30x40px"),
            ("1cmx1in", "1cmx1in"),
            ("A4", "a4"),
            ("8,5cm", "8.5cm"),
            ("18\"x24”", "18x24in"),
            ("8 inches", "8in"),
            ("1/8in", "0.125in"),
            ("8½ by 11 in.", "8.5x11in"),
            ("５０ｃｍ", "50cm"),
            ("DIN A4, Landscape", "a4 landscape"),
            ("portrait letter", "letter portrait"),
            ("18x24 in (landscape)", "24x18in"),
            ("8-1/2x11in", "8.5x11in"),
            ("⅛in", "0.125in"),
        ];
        for (text, tidy) in forms {
            assert_eq!(text.parse::<Size>().unwrap().to_string(), tidy);
        }
        for text in [
            "",
            "0",
            "-1cm",
            "nan",
            "1e999",
            "1,200px",
            "1/0in",
            "5%",
            "3x",
            "x3",
            "2furlongs",
            "1x2x3",
            "a9",
            "50x70",
            "18 by 24 landscape",
            "210x297",
            "12cm x 18",
            "8cm landscape",
            "a4 portrait landscape",
        ] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
