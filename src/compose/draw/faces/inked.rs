//! Faces for printing with inks, built from parts that lie side by side and never overlap.

use std::sync::Arc;

use super::bands::Bands;
use super::template::{between, per_template};
use super::{bevel, fade, stripes};
use crate::compose::draw::contour::Contour;
use crate::compose::placed::PlacedPanel;
use crate::design::{Face, FaceOptions};
use crate::scene::{Layer, Pen, PlacedShape, Shape};

/// All faces in one layer. The gaps between round faces are filled with the colour of `outline`.
pub(super) fn layer(placed: &Arc<PlacedPanel>, options: &FaceOptions, outline: Option<Pen>) -> Layer {
    let bands = (options.face == Face::Fade && fade::is_banded(placed)).then(|| Bands::new(placed, options));
    let parts = per_template(placed, options, |template| match options.face {
        Face::Stripes => stripes::side_by_side(&template, options, placed.panel.palette().len()),
        Face::Bevel => bevel::side_by_side(&template, options),
        Face::Fade if bands.is_some() => Vec::new(),
        Face::Flat | Face::Fade => vec![(template.contour(template.border()).shape(), 0.0)],
        Face::Halftone | Face::Contours | Face::Hatch => unreachable!("an open face has a layer of its own"),
    });
    let gap_color = outline.filter(|_| options.round > 0.0).map(|pen| pen.color.over(placed.pens.paper));
    let gaps = per_template(placed, options, |template| {
        let whole = Contour::sharp(template.missing, placed.placement.lattice.length(template.arm));
        between(&whole.shape(), &template.contour(template.border()).shape())
    });
    let has_gaps = options.round > 0.0 && gap_color.is_none();
    let layer = placed.per_colored_tile("faces", move |placed, ell, tile, sink| {
        let at = placed.placement.lattice.point(ell.notch);
        if gap_color.is_some() {
            sink(PlacedShape::new(&gaps[ell], at, gap_color).into())?;
        }
        bands.iter().try_for_each(|bands| bands.draw(placed, ell, tile, sink))?;
        parts[ell].iter().try_for_each(|(shape, shift)| {
            sink(PlacedShape::new(shape, at, Some(placed.panel.painter.shifted(ell, tile, *shift))).into())
        })
    });
    // The parts are snapped to pixels one by one, and only a cover keeps cracks from opening between them.
    let holes: Vec<_> = placed.holes().map(|hole| Shape::of(placed.placement.lattice.square(hole))).collect();
    Layer { cover: placed.cover(&holes, None).filter(|_| !has_gaps), ..layer }
}
