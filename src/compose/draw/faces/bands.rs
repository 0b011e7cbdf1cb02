//! A fade through colours that are not blended: hard bands across the tile.

use std::sync::Arc;

use kurbo::{PathEl, Point};

use super::details;
use super::fade::DEFAULT_SHIFT;
use super::template::{FaceTemplate, Variants};
use crate::coloring::TileColor;
use crate::compose::draw::contour::towards;
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::problem::Result;
use crate::scene::{Layer, PlacedShape, Shape, Sink};
use crate::tiling::Ell;

/// Band edges snap to this many positions along a tile, so that tiles can share their shapes.
const PLACES: usize = 24;

pub(super) struct Bands {
    shapes: Variants,
    shift: f64,
    round: f64,
}

impl Bands {
    pub fn new(placed: &PlacedPanel, options: &FaceOptions) -> Self {
        let shapes = Variants::new(placed, PLACES * PLACES);
        Self { shapes, shift: options.shift.unwrap_or(DEFAULT_SHIFT), round: options.round }
    }

    pub fn draw(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor, sink: &mut Sink) -> Result {
        let painter = &placed.panel.painter;
        let shift_at = |place: usize| self.shift * ((place as f64 + 0.5) / PLACES as f64 - 0.5);
        let step_at = |place| {
            ((tile.tone.unwrap_or(0.0) + shift_at(place)) * painter.steps().unwrap_or(1) as f64 + 1e-9)
                .floor()
        };
        let places: [usize; PLACES] = std::array::from_fn(|place| place);
        places.chunk_by(|&a, &b| step_at(a) == step_at(b)).try_for_each(|band| {
            let (first, last) = (band[0], band[band.len() - 1]);
            let shape = self.shapes.get(ell, first * PLACES + last, || {
                slice(&FaceTemplate::of(placed, ell, self.round), first, last + 1)
            });
            let color = painter.shifted(ell, tile, shift_at(first));
            sink(PlacedShape::new(shape, placed.placement.lattice.point(ell.notch), Some(color)).into())
        })
    }
}

pub(super) fn layer(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    let bands = Bands::new(placed, options);
    details::layer(placed, options, "bands", move |placed, ell, tile, sink| {
        bands.draw(placed, ell, tile, sink)
    })
}

/// The part of a face between two places on the way from its elbow to its tips.
fn slice(template: &FaceTemplate, from: usize, to: usize) -> Shape {
    let (arm, mut corners) = (template.placed.placement.lattice.length(template.arm), Vec::new());
    kurbo::flatten(template.contour(template.border()).shape().path(), arm * 1e-3, |element| {
        if let PathEl::MoveTo(corner) | PathEl::LineTo(corner) = element {
            corners.push(corner);
        }
    });
    let place =
        |point: Point| (point.to_vec2().dot(towards(template.missing)) / arm + 2.0) / 3.0 * PLACES as f64;
    let after = cut(&corners, |point| place(point) - from as f64);
    Shape::polygons(
        [cut(&after, |point| to as f64 - place(point))].into_iter().filter(|corners| !corners.is_empty()),
    )
}

/// The part of a polygon on which a linear function is not negative.
fn cut(corners: &[Point], inside: impl Fn(Point) -> f64) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        kept.extend((inside(a) >= 0.0).then_some(a));
        kept.extend((inside(a) * inside(b) < 0.0).then(|| a.lerp(b, inside(a) / (inside(a) - inside(b)))));
    }
    kept
}
