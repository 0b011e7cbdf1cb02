//! The names that options accept: palettes, presets and papers.
//!
//! ```
//! assert!(tromino::catalog::palettes().iter().any(|palette| palette.name() == "okabe-ito"));
//! ```

use std::sync::OnceLock;

use crate::Recipe;
use crate::color::palette::{NAMED, Palette};
use crate::recipe::presets::PRESETS;
use crate::units::{Extent, PAPERS, Paper, Size};

/// Something with a name.
#[derive(Debug, Clone)]
pub struct Entry {
    name: &'static str,
    about: String,
    /// From the name. A preset must be read for it, so it waits until the colours are asked for.
    palette: fn(&str) -> Option<Palette>,
    colors: OnceLock<Vec<[u8; 3]>>,
}

impl Entry {
    fn new(name: &'static str, about: impl Into<String>, palette: fn(&str) -> Option<Palette>) -> Self {
        Self { name, about: about.into(), palette, colors: OnceLock::new() }
    }

    /// What to give the option.
    pub fn name(&self) -> &str {
        self.name
    }

    /// A few words on it.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// Its colours as sRGB, if it has any.
    pub fn colors(&self) -> &[[u8; 3]] {
        let palette = || (self.palette)(self.name).into_iter().flat_map(|palette| palette.colors);
        self.colors.get_or_init(|| palette().map(|color| color.rgb).collect())
    }
}

/// For the option `palette`. The first is the default.
pub fn palettes() -> Vec<Entry> {
    NAMED.iter().map(|named| Entry::new(named.name, named.about, |name| name.parse().ok())).collect()
}

/// For [`Recipe::preset`].
pub fn presets() -> Vec<Entry> {
    let palette = |name: &str| Recipe::preset(name).ok()?.resolve().palette_in_use();
    PRESETS.iter().map(|preset| Entry::new(preset.name, preset.about(), palette)).collect()
}

/// For the option `size`.
pub fn papers() -> Vec<Entry> {
    let entry =
        |paper: &Paper| Entry::new(paper.name, Size(Extent::Sides(paper.sides)).to_string(), |_| None);
    PAPERS.iter().map(entry).collect()
}
