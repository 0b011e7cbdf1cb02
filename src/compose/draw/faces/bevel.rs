//! Six sloping facets around a flat top, lit from the upper left.

use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::{layer_of_parts, per_blank};
use crate::compose::placed::PlacedPanel;
use crate::recipe::resolve::FaceOptions;
use crate::scene::Layer;

const DEFAULT_SHIFT: f64 = 0.3;
/// The way that light travels on the page.
const LIGHT: Vec2 = Vec2::new(0.4, 0.9);

pub(super) fn layer(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    let shift = options.shift.unwrap_or(DEFAULT_SHIFT);
    let turn = Affine::rotate(placed.placement.turn.to_radians());
    let facets = per_blank(placed, options, |blank| {
        // Sharp facets run on under the outline, so that no seam shows beside it.
        let outer = blank.contour(if options.round > 0.0 { blank.edge() } else { 0.0 });
        let top = blank.contour((blank.edge() + blank.arm / 4.0).min(0.48 * blank.arm));
        let lit =
            |(shape, normal): (_, Vec2)| (shape, -shift * LIGHT.dot((turn * normal.to_point()).to_vec2()));
        outer.facets(&top).map(lit).into()
    });
    layer_of_parts(placed, "facets", facets)
}
