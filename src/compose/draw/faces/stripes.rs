//! Bands that run parallel to the border, each a step further along the palette.

use std::sync::Arc;

use super::details::layer_of_parts;
use super::template::{FaceTemplate, Part, per_template};
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::scene::Layer;

const DEFAULT_SHIFT: f64 = 0.14;

fn count(options: &FaceOptions, arm: f64) -> u32 {
    f64::from(options.bands).min(arm + 1.0) as u32
}

/// The inset at which a band starts. The innermost spans the middle, so each side holds half of it.
fn inset(template: &FaceTemplate, band: u32, count: u32) -> f64 {
    template.edge() + (template.arm / 2.0 - template.edge()) * f64::from(band) / (f64::from(count) - 0.5)
}

/// A layer for each band but the outermost, which is the tile's own colour.
pub(super) fn layers(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Vec<Layer> {
    let shift = options.shift.unwrap_or(DEFAULT_SHIFT);
    let layer = |band: u32| {
        let parts =
            per_template(placed, options, |template| {
                let count = count(options, template.arm);
                Vec::from_iter((band < count).then(|| {
                    (template.contour(inset(&template, band, count)).shape(), f64::from(band) * shift)
                }))
            });
        layer_of_parts(placed, options, &format!("stripe-{band}"), parts)
    };
    (1..count(options, placed.panel.tiling.longest_arm())).map(layer).collect()
}

/// All bands, without overlap. Each moves one step along a palette of `inks` colours.
pub(super) fn side_by_side(template: &FaceTemplate, options: &FaceOptions, inks: usize) -> Vec<Part> {
    let (count, shift) =
        (count(options, template.arm), options.shift.unwrap_or(DEFAULT_SHIFT).signum() / inks as f64);
    let band = |band: u32| {
        let outer = if band == 0 { template.border() } else { inset(template, band, count) };
        let shape = if band + 1 < count {
            template.ring(outer, inset(template, band + 1, count))
        } else {
            template.contour(outer).shape()
        };
        (shape, f64::from(band) * shift)
    };
    (0..count).map(band).collect()
}
