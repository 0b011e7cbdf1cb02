//! The names that options accept: palettes, presets and papers.
//!
//! ```
//! assert!(tromino::catalog::palettes().iter().any(|palette| palette.name() == "okabe-ito"));
//! ```

use crate::Recipe;

use crate::color::palette::{NAMED, Palette};
use crate::recipe::presets::{PRESETS, Preset};
use crate::units::{Extent, PAPERS, Paper, Size};

/// Something with a name.
#[derive(Debug, Clone)]
pub struct Entry {
    name: &'static str,
    about: String,
    colors: Vec<[u8; 3]>,
}

impl Entry {
    fn new(name: &'static str, about: impl Into<String>, palette: Option<Palette>) -> Self {
        let colors = palette.iter().flat_map(|palette| &palette.colors).map(|color| color.rgb).collect();
        Self { name, about: about.into(), colors }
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
        &self.colors
    }
}

/// For the option `palette`. The first is the default.
pub fn palettes() -> Vec<Entry> {
    NAMED.iter().map(|named| Entry::new(named.name, named.about, Some(named.palette()))).collect()
}

/// For [`Recipe::preset`].
pub fn presets() -> Vec<Entry> {
    let entry = |preset: &Preset| {
        let palette = Recipe::preset(preset.name).ok().and_then(|recipe| recipe.palette_in_use());
        Entry::new(preset.name, preset.about(), palette)
    };
    PRESETS.iter().map(entry).collect()
}

/// For the option `size`.
pub fn papers() -> Vec<Entry> {
    let entry = |paper: &Paper| Entry::new(paper.name, Size(Extent::Sides(paper.sides)).to_string(), None);
    PAPERS.iter().map(entry).collect()
}
