//! What the colours of a picture mean, for its legend.

use super::scheme::shaded;
use super::{Painter, Scheme};
use crate::color::Color;
use crate::tiling::Orientation;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Meaning {
    Level(u32),
    Ring(u32),
    Orientation(Orientation),
    /// Not a tile but a square of the board, with a dot in it or filled.
    Square {
        /// The id of its name among a language's messages.
        message: &'static str,
        is_dot: bool,
    },
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct KeyEntry {
    pub meaning: Meaning,
    pub color: Color,
}

impl Painter {
    /// The legend's entries, or none if colour has no meaning. Lists only the levels that `shows` accepts.
    pub fn key(&self, shows: impl Fn(u32) -> bool) -> Vec<KeyEntry> {
        let (levels, swatches) = (self.tiling.board.levels(), &self.swatches);
        let shown_levels = (1..=levels).filter(|&level| shows(level));
        let entry = |meaning, color| KeyEntry { meaning, color };
        let deepest = |swatch: usize| swatches.at(swatch, levels.max(1));
        match self.coloring.scheme {
            Scheme::Level => shown_levels
                .map(|level| entry(Meaning::Level(level), swatches.at(level as usize - 1, level)))
                .collect(),
            // Only lightness has a meaning, so the key is grey.
            Scheme::Neighbors if self.coloring.shade != 0.0 => {
                let gray = |level| {
                    Color::from_oklab(shaded(
                        Color::hex(0xbbbbbb).oklab(),
                        self.coloring.shade,
                        level,
                        levels,
                    ))
                };
                shown_levels.map(|level| entry(Meaning::Level(level), gray(level))).collect()
            }
            Scheme::Ring => (0..levels)
                .map(|ring| entry(Meaning::Ring(ring), deepest((levels - 1 - ring) as usize)))
                .collect(),
            Scheme::Orientation => Orientation::ALL
                .map(|missing| entry(Meaning::Orientation(missing), deepest(missing as usize)))
                .into(),
            Scheme::Neighbors | Scheme::Tone | Scheme::Image | Scheme::None => Vec::new(),
        }
    }
}
