//! The presets: recipe files that are compiled in. No code depends on a preset's name.

use crate::notation::american;
use crate::problem::{Error, Result};

pub(crate) struct Preset {
    pub name: &'static str,
    pub toml: &'static str,
}

macro_rules! presets {
    ($($name:literal),+) => {
        &[$(Preset { name: $name, toml: include_str!(concat!("../../presets/", $name, ".toml")) }),+]
    };
}

pub(crate) const PRESETS: &[Preset] = presets![
    "textbook",
    "grayscale",
    "lineart",
    "frost",
    "sun",
    "lotus",
    "deco",
    "groove",
    "quilt",
    "relief",
    "proof",
    "cathedral",
    "temple",
    "plotter",
    "eclipse",
    "galaxy",
    "delta",
    "scatter",
    "wire",
    "glass",
    "halftone",
    "engraving",
    "depth",
    "terrain",
    "nocturne",
    "breeze",
    "meander",
    "blocks",
    "thread",
    "abyss",
    "vortex"
];

impl Preset {
    pub fn find(name: &str) -> Result<&'static Self> {
        let wanted = american(&name.trim().to_lowercase());
        PRESETS.iter().find(|preset| preset.name == wanted).ok_or_else(|| {
            Error::unknown(
                "preset",
                name,
                PRESETS.iter().map(|preset| preset.name),
                "see `tromino list presets`",
            )
        })
    }

    /// The comment on the first line of the preset's file.
    pub fn about(&self) -> &'static str {
        self.toml.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
    }
}
