//! The names that options accept: palettes, presets and papers.
//!
//! ```
//! assert!(tromino::catalog::palettes().iter().any(|palette| palette.name() == "okabe-ito"));
//! ```

use std::sync::OnceLock;

use crate::color::palette::{NAMED, Palette};
use crate::notation::{Extent, PAPERS, Paper, Size};
use crate::recipe::presets::PRESETS;
use crate::recipe::{Moment, PaletteOrFile};
use crate::{Recipe, Scheme};

/// A palette, preset or paper that an option accepts by name.
#[derive(Debug, Clone)]
pub struct Entry {
    name: &'static str,
    about: String,
    /// Gets the colours from the name. That parses a preset, so it is put off until they are asked for.
    palette: fn(&str) -> Option<Palette>,
    colors: OnceLock<Vec<[u8; 3]>>,
}

impl Entry {
    fn new(name: &'static str, about: impl Into<String>, palette: fn(&str) -> Option<Palette>) -> Self {
        Self { name, about: about.into(), palette, colors: OnceLock::new() }
    }

    /// The name to give to the option.
    pub fn name(&self) -> &str {
        self.name
    }

    /// A short description.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// Its colours as sRGB, if it has any.
    pub fn colors(&self) -> &[[u8; 3]] {
        let palette = || (self.palette)(self.name).into_iter().flat_map(|palette| palette.colors);
        self.colors.get_or_init(|| palette().map(|color| color.rgb).collect())
    }
}

/// The palettes, for the option `palette`. The first is the default.
pub fn palettes() -> Vec<Entry> {
    NAMED.iter().map(|named| Entry::new(named.name, named.about, |name| name.parse().ok())).collect()
}

/// The presets, for [`Recipe::preset`].
pub fn presets() -> Vec<Entry> {
    let palette = |name: &str| {
        let options = Recipe::preset(name).ok()?.options().at(&Moment::default()).ok()?;
        let PaletteOrFile::Palette(palette) = options.palette else { return None };
        (!matches!(options.scheme, Scheme::None | Scheme::Image)).then_some(palette)
    };
    PRESETS.iter().map(|preset| Entry::new(preset.name, preset.about(), palette)).collect()
}

/// The papers, for the option `size`.
pub fn papers() -> Vec<Entry> {
    let entry =
        |paper: &Paper| Entry::new(paper.name, Size(Extent::Sides(paper.sides)).to_string(), |_| None);
    PAPERS.iter().map(entry).collect()
}
