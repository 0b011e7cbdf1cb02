//! A gradient from the elbow to the tips.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::color::{Color, Scheme, TileColor};
use crate::compose::draw::contour::towards;
use crate::compose::placed::PlacedPanel;
use crate::recipe::groups::FaceOptions;
use crate::scene::Fade;
use crate::tiling::Ell;

pub(super) const DEFAULT_SHIFT: f64 = -0.35;
/// Enough for sRGB blending between stops to follow the palette's path through Oklab.
const STOPS: u32 = 13;
/// The cache is emptied past this many gradients.
const MAX_KNOWN: usize = 30_000;

/// A tile's colour and tone, and its level.
type Key = ((Color, Option<u64>), u32);

type Known = Mutex<FxHashMap<Key, Arc<[Color]>>>;

/// Whether a fade would run through unblended colours, and is therefore drawn as hard bands.
pub(super) fn is_banded(placed: &PlacedPanel) -> bool {
    let painter = &placed.panel.painter;
    painter.steps().is_some() && painter.coloring().scheme == Scheme::Tone
}

#[derive(Clone)]
pub(crate) struct Fades {
    shift: f64,
    known: Arc<Known>,
}

impl Fades {
    pub fn new(options: &FaceOptions) -> Self {
        Self { shift: options.shift.unwrap_or(DEFAULT_SHIFT), known: Arc::default() }
    }

    pub fn of(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor) -> Fade {
        // From the outer corner of the elbow to the line through the two tips.
        let diagonal = towards(ell.missing) * placed.placement.lattice.length(ell.arm() as f64);
        Fade {
            from: (-diagonal).to_point(),
            to: (diagonal / 2.0).to_point(),
            stops: self.stops(placed, ell, tile),
        }
    }

    pub fn mean(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor) -> Color {
        /// How far along the fade the middle of each quarter of an L's area lies.
        const QUARTERS: [f64; 4] = [0.289, 0.5, 0.645, 0.796];
        Color::mean(QUARTERS.map(|along| placed.panel.painter.shifted(ell, tile, self.shift * (along - 0.5))))
    }

    fn stops(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor) -> Arc<[Color]> {
        let shift = |stop| self.shift * (f64::from(stop) / f64::from(STOPS - 1) - 0.5);
        let work_out =
            || (0..STOPS).map(|stop| placed.panel.painter.shifted(ell, tile, shift(stop))).collect();
        // Nearly every tile has a tone of its own.
        if tile.tone.is_some() && placed.tiles > MAX_KNOWN as u128 {
            return work_out();
        }
        let key = (tile.identity(), placed.panel.board().level(ell));
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(stops) = known().get(&key) {
            return stops.clone();
        }
        let stops: Arc<[Color]> = work_out();
        let mut known = known();
        if known.len() > MAX_KNOWN {
            known.clear();
        }
        known.insert(key, stops.clone());
        stops
    }
}
