//! Six sloping facets around a flat top, lit from the upper left.

use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::details::layer_of_parts;
use super::template::{FaceTemplate, Part, per_template};
use crate::compose::draw::contour::Contour;
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::scene::Layer;

const DEFAULT_SHIFT: f64 = 0.3;
/// The way that light travels on the page.
const LIGHT: Vec2 = Vec2::new(0.4, 0.9);

pub(super) fn layer(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    layer_of_parts(
        placed,
        options,
        "facets",
        per_template(placed, options, |template| facets(&template, options)),
    )
}

fn top(template: &FaceTemplate) -> Contour {
    template.contour((template.edge() + template.arm / 4.0).min(0.48 * template.arm))
}

fn facets(template: &FaceTemplate, options: &FaceOptions) -> Vec<Part> {
    let (shift, turn) =
        (options.shift.unwrap_or(DEFAULT_SHIFT), Affine::rotate(template.placed.placement.turn.to_radians()));
    let lit = |(shape, normal): (_, Vec2)| (shape, -shift * LIGHT.dot((turn * normal.to_point()).to_vec2()));
    template.contour(template.border()).facets(&top(template)).map(lit).into()
}

/// The facets and the top between them.
pub(super) fn side_by_side(template: &FaceTemplate, options: &FaceOptions) -> Vec<Part> {
    facets(template, options).into_iter().chain([(top(template).shape(), 0.0)]).collect()
}
