//! The halftone face: an L whose thickness follows the tile's tone.

use std::sync::Arc;

use super::details;
use super::template::{FaceTemplate, Variants};
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::scene::{Layer, PlacedShape};

/// The number of distinct thicknesses.
const WEIGHTS: usize = 48;
/// The thickest L covers this share of its tile, so that neighbours stay apart.
const FATTEST: f64 = 0.93;

pub(super) fn layer(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    let (shapes, round) = (Variants::new(placed, WEIGHTS + 1), options.round);
    details::layer(placed, options, "faces", move |placed, ell, tile, sink| {
        let weight = (placed.panel.painter.strength(ell) * WEIGHTS as f64).round() as usize;
        if weight == 0 {
            return Ok(());
        }
        let shape = shapes.get(ell, weight, || {
            // Inset by i, an L of arm a covers (a − 2i)(3a − 2i) of its 3a².
            let (template, share) =
                (FaceTemplate::of(placed, ell, round), FATTEST * weight as f64 / WEIGHTS as f64);
            template.contour(template.arm * (2.0 - (1.0 + 3.0 * share).sqrt()) / 2.0).shape()
        });
        let color = if placed.panel.has_fills() { tile.color } else { placed.pens.line_color };
        sink(PlacedShape::new(shape, placed.placement.lattice.point(ell.notch), Some(color)).into())
    })
}
