//! Bands that run parallel to the border, each a step further along the palette.

use std::sync::Arc;

use super::{layer_of_parts, per_blank};
use crate::compose::placed::PlacedPanel;
use crate::recipe::resolve::FaceOptions;
use crate::scene::Layer;

const DEFAULT_SHIFT: f64 = 0.14;

/// A layer for each band but the outermost, which is the tile's own colour.
pub(super) fn layers(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Vec<Layer> {
    let shift = options.shift.unwrap_or(DEFAULT_SHIFT);
    let bands = |arm: f64| f64::from(options.bands).min(arm + 1.0);
    let layer = |band: u32| {
        let band = f64::from(band);
        let parts = per_blank(placed, options, |blank| {
            // The innermost band lies on both sides of the middle, so each side is half as wide.
            let inset = blank.edge() + (blank.arm / 2.0 - blank.edge()) * band / (bands(blank.arm) - 0.5);
            Vec::from_iter((band < bands(blank.arm)).then(|| (blank.contour(inset).shape(), band * shift)))
        });
        layer_of_parts(placed, &format!("stripe-{band}"), parts)
    };
    (1..bands(placed.panel.tiling.longest_arm()) as u32).map(layer).collect()
}
