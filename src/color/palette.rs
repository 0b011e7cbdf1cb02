//! The built-in palettes, and users' own.

use std::fmt;
use std::str::FromStr;

use super::Color;
use super::srgb::css_names;
use crate::notation::{american, keywords, lenient};
use crate::problem::{Error, Result, bail};

const MAX_COLORS: usize = 256;

pub(crate) struct Named {
    pub name: &'static str,
    pub about: &'static str,
    /// Whether the colours are the stops of a gradient, and may be blended.
    ramp: bool,
    codes: &'static [u32],
}

impl Named {
    pub fn palette(&self) -> Palette {
        Palette { colors: self.codes.iter().map(|&code| Color::hex(code)).collect(), ramp: self.ramp }
    }
}

const fn set(name: &'static str, about: &'static str, codes: &'static [u32]) -> Named {
    Named { name, about, ramp: false, codes }
}

const fn ramp(name: &'static str, about: &'static str, codes: &'static [u32]) -> Named {
    Named { name, about, ramp: true, codes }
}

/// The built-in palettes. The first is the default.
pub(crate) const NAMED: &[Named] = &[
    set("atlas", "warm map colors of like lightness", &[0xee8a6f, 0xf5c45e, 0x6dbfa9, 0x7fa8dc, 0xf3dfc1]),
    set(
        "textbook",
        "apart in grayscale and to color-blind readers",
        &[0x5b9bd5, 0xf0a830, 0xb5def5, 0xfff8e0],
    ),
    set(
        "okabe-ito",
        "color-blind-safe, by Masataka Okabe and Kei Ito",
        &[0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7],
    ),
    ramp("grays", "four grays that stay apart in print", &[0x858585, 0xa9a9a9, 0xcecece, 0xf4f4f4]),
    ramp(
        "viridis",
        "perceptual ramp, by Stéfan van der Walt and Nathaniel Smith",
        &[0x440154, 0x46327e, 0x365c8d, 0x277f8e, 0x1fa187, 0x4ac16d, 0xa0da39, 0xfde725],
    ),
    ramp(
        "magma",
        "perceptual ramp, by Stéfan van der Walt and Nathaniel Smith",
        &[0x1d1147, 0x51127c, 0x822681, 0xb63679, 0xe65164, 0xfb8861, 0xfec287, 0xfcfdbf],
    ),
    ramp("ocean", "deep water to foam", &[0x12395b, 0x1f6f8b, 0x3fa7a3, 0x9ad9c5, 0xeef6e4]),
    ramp("ember", "coals to flame", &[0x4a1526, 0x9c2a2a, 0xdd5f27, 0xf6a63a, 0xfde9a9]),
    set("bauhaus", "primaries and paper", &[0xd23b2a, 0xf2b51d, 0x2456a6, 0xf1e9d8]),
    set("pastel", "pale, for dark labels", &[0xf9c6c9, 0xfbe3b0, 0xc9e7c5, 0xbddff2, 0xd9cdf0, 0xfaf4e6]),
    set("forest", "moss, fern and bark", &[0x35604a, 0x6b9457, 0xb5c47a, 0xe8dcae, 0xb07d48]),
    set("terracotta", "fired clay and glaze", &[0xb4532f, 0xdd8b5a, 0xefd3ab, 0x7d9a92, 0x3f5f6b]),
];

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Palette {
    /// There is at least one colour, and all are opaque.
    pub colors: Vec<Color>,
    pub ramp: bool,
}

keywords! {
    pub(crate) enum PaletteOrder {
        Given = "given",
        Reversed = "reversed",
        DarkFirst = "dark-first",
        LightFirst = "light-first",
    }
}

impl Palette {
    pub fn in_order(mut self, order: PaletteOrder) -> Self {
        if matches!(order, PaletteOrder::DarkFirst | PaletteOrder::LightFirst) {
            self.colors.sort_by(|a, b| a.oklab().l.total_cmp(&b.oklab().l));
        }
        if matches!(order, PaletteOrder::Reversed | PaletteOrder::LightFirst) {
            self.colors.reverse();
        }
        self
    }

    /// Whether to blend its colours. A ramp is blended unless the user `asked` otherwise, and `None` leaves the
    /// choice to the scheme.
    pub fn blend(&self, asked: Option<bool>) -> Option<bool> {
        asked.or(self.ramp.then_some(true))
    }

    pub fn new(colors: Vec<Color>) -> Result<Self> {
        if !(1..=MAX_COLORS).contains(&colors.len()) {
            bail!("the palette has {} colors", colors.len(); "give at least one, and at most {MAX_COLORS}");
        }
        if let Some(color) = colors.iter().find(|color| !color.is_opaque()) {
            bail!("the palette color {color} is not opaque"; "tiles are opaque; for no fills use ⟦scheme none⟧");
        }
        Ok(Self { colors, ramp: false })
    }
}

impl FromStr for Palette {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = american(&text.trim().to_lowercase());
        if let Some(named) = NAMED.iter().find(|named| named.name == name) {
            return Ok(named.palette());
        }
        // Try splitting at commas alone first, because a name such as `light blue` contains a space.
        let by_commas = text.split(',').map(str::parse).collect::<Result<Vec<Color>>>();
        if let Some(colors) = by_commas.ok().filter(|_| !text.contains(|c: char| c.is_ascii_digit())) {
            return Self::new(colors);
        }
        let words = lenient::items(text);
        let colors = match words.iter().map(|word| word.parse()).collect::<Result<Vec<Color>>>() {
            Ok(colors) if !colors.is_empty() => colors,
            Err(error) if words.iter().all(|word| word.parse::<u8>().is_ok()) => {
                return Err(error
                    .with_hint("for red, green and blue from 0 to 255, write each color as rgb(230,159,0)"));
            }
            Err(error) if words.len() > 1 || text.contains(['#', '(']) => return Err(error),
            _ => {
                let names = NAMED.iter().map(|named| named.name).chain(css_names());
                let listing = "see `tromino list palettes`, or give colors with commas between them, a preset, or a file";
                return Err(Error::unknown("palette", text, names, listing));
            }
        };
        Self::new(colors)
    }
}

impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.colors.iter().map(Color::to_string).collect::<Vec<_>>().join(","))
    }
}
