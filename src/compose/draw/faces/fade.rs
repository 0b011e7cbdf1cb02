//! A gradient from the elbow to the tips.

use crate::color::Color;
use crate::coloring::{Scheme, TileColor};
use crate::compose::draw::contour::towards;
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::scene::Fade;
use crate::tiling::Ell;

pub(super) const DEFAULT_SHIFT: f64 = -0.35;
/// Enough gradient stops for sRGB blending between them to follow the palette's path through Oklab.
const STOPS: u32 = 13;

/// Whether a fade would run through unblended colours, and is therefore drawn as hard bands.
pub(super) fn is_banded(placed: &PlacedPanel) -> bool {
    let painter = &placed.panel.painter;
    painter.steps().is_some() && painter.coloring().scheme == Scheme::Tone
}

#[derive(Clone)]
pub(crate) struct Fades {
    shift: f64,
}

impl Fades {
    pub fn new(options: &FaceOptions) -> Self {
        Self { shift: options.shift.unwrap_or(DEFAULT_SHIFT) }
    }

    pub fn of(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor) -> Fade {
        // From the outer corner of the elbow to the line through the two tips.
        let diagonal = towards(ell.missing) * placed.placement.lattice.length(ell.arm() as f64);
        let shift = |stop| self.shift * (f64::from(stop) / f64::from(STOPS - 1) - 0.5);
        Fade {
            from: (-diagonal).to_point(),
            to: (diagonal / 2.0).to_point(),
            stops: (0..STOPS).map(|stop| placed.panel.painter.shifted(ell, tile, shift(stop))).collect(),
        }
    }

    pub fn mean(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor) -> Color {
        /// How far along the fade the middle of each quarter of an L's area lies.
        const QUARTERS: [f64; 4] = [0.289, 0.5, 0.645, 0.796];
        Color::mean(QUARTERS.map(|along| placed.panel.painter.shifted(ell, tile, self.shift * (along - 0.5))))
    }
}
