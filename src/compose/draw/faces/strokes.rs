//! Faces that a pen draws in the tile's colour, with more lines for more ink.

use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::template::{FaceTemplate, Variants};
use crate::compose::draw::contour::towards;
use crate::compose::draw::hatch::ruled;
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::scene::{Layer, Pen, PlacedShape, Shape};
use crate::tiling::Ell;
use crate::tiling::hash::{Channel, hash, signed};

/// At full strength, lines cover this share of a tile.
const DENSEST: f64 = 0.85;
/// The most lines across an arm.
const MAX_LINES: usize = 200;
/// A tile that needs less than one line gets a partial line, in one of this many lengths.
const LENGTHS: usize = 6;

/// Concentric Ls. An odd count ends in a line along the middle.
pub(super) fn contours(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    layer(placed, options, |template, lines| {
        let rings = (0..lines / 2)
            .map(|ring| template.contour((ring as f64 + 0.5) * template.arm / lines as f64).shape());
        let middle = (lines % 2 == 1).then(|| middle_line(template, 1.0));
        Shape::new(rings.chain(middle).flat_map(|shape| shape.path().clone()).collect())
    })
}

/// Parallel lines, which run the other way on tiles that face another way.
pub(super) fn hatch(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    layer(placed, options, |template, lines| {
        let (placement, toward) = (&template.placed.placement, towards(template.missing));
        let (arm, nib) =
            (placement.lattice.length(template.arm), placement.in_layer(template.placed.pens.nib));
        let lines = ruled(
            template.missing,
            Vec2::new(1.0, toward.x * toward.y),
            (lines as f64 / 2f64.sqrt()).round() as i32,
        );
        // Each line stops a pen's width short of the border, so that a gap separates the tiles.
        let shortened =
            lines.into_iter().map(|ends| ends.map(|end| (end * arm).to_point())).filter_map(|[from, to]| {
                let step = (to - from).normalize() * nib;
                (from.distance(to) > 2.5 * nib).then_some([from + step, to - step])
            });
        Shape::lines(shortened)
    })
}

/// A share of the line along the middle of an L, from its elbow.
fn middle_line(template: &FaceTemplate, share: f64) -> Shape {
    let toward = towards(template.missing) * template.placed.placement.lattice.length(template.arm);
    let elbow = Point::ZERO - toward / 2.0;
    Shape::lines([[elbow + (toward.x * share, 0.0), elbow, elbow + (0.0, toward.y * share)]])
}

/// How many lines a tile needs across its arm. The rounding is dithered, so that tones do not jump.
fn lines_wanted(placed: &PlacedPanel, ell: Ell) -> f64 {
    let room = ell.arm() as f64 * placed.placement.cell / placed.pens.nib;
    let wanted = placed.panel.painter.strength(ell) * DENSEST * room;
    let dither = signed(hash(0, Channel::Dither, [ell.notch.row, ell.notch.col])) / 2.0;
    if wanted < 1.0 {
        wanted
    } else {
        (wanted + dither).round().min(room.floor()).clamp(1.0, MAX_LINES as f64)
    }
}

fn layer(
    placed: &Arc<PlacedPanel>,
    options: &FaceOptions,
    lines: fn(&FaceTemplate, usize) -> Shape,
) -> Layer {
    let (shapes, round) = (Variants::new(placed, LENGTHS + MAX_LINES + 1), options.round);
    let layer = placed.per_colored_tile("strokes", move |placed, ell, tile, sink| {
        let (wanted, template) = (lines_wanted(placed, ell), FaceTemplate::of(placed, ell, round));
        let shape = match (wanted as usize, (wanted * LENGTHS as f64) as usize) {
            (_, 0) => return Ok(()),
            (0, length) => shapes.get(ell, length, || middle_line(&template, length as f64 / LENGTHS as f64)),
            (count, _) => shapes.get(ell, LENGTHS + count, || lines(&template, count)),
        };
        let color = if placed.panel.has_fills() { tile.color } else { placed.pens.line_color };
        sink(
            PlacedShape {
                stroke: Some(color),
                ..PlacedShape::new(shape, placed.placement.lattice.point(ell.notch), None)
            }
            .into(),
        )
    });
    layer.with_pen(Pen::new(placed.pens.line_color, placed.placement.in_layer(placed.pens.nib)).rounded())
}
