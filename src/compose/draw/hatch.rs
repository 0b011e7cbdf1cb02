//! Patterns that tell neighbours apart without colour.

use std::sync::Arc;

use kurbo::Vec2;

use super::contour::{PerEll, towards};
use crate::compose::placed::PlacedPanel;
use crate::scene::{Layer, Pen, PlacedShape, Shape};
use crate::tiling::{Orientation, Progress};

/// The directions of the hatch lines for each class of tile. Neighbours of one size differ in class.
const PATTERNS: [&[(f64, f64)]; 8] = [
    &[(1.0, 1.0)],
    &[(1.0, -1.0)],
    &[(1.0, 1.0), (1.0, -1.0)],
    &[(1.0, 0.0)],
    &[(0.0, 1.0)],
    &[(1.0, 0.0), (0.0, 1.0)],
    &[(1.0, 0.0), (1.0, 1.0)],
    &[(0.0, 1.0), (1.0, 1.0)],
];

pub(super) fn layer(placed: &Arc<PlacedPanel>) -> Layer {
    let spacing = (8.0 * placed.pens.thin).max(placed.placement.cell / 6.0);
    let shapes = PerEll::new(placed.panel.tiling.longest_arm(), |missing, arm| {
        let count = (arm * placed.placement.cell / spacing).round().clamp(1.0, 200.0) as i32;
        PATTERNS.map(|pattern| {
            let lines = pattern.iter().flat_map(|&direction| ruled(missing, direction.into(), count));
            let scale = placed.placement.lattice.length(arm);
            Shape::lines(lines.map(|line| line.map(|end| (end * scale).to_point())))
        })
    });
    let layer = placed.per_tile("hatch", move |placed, ell, sink| {
        let class = usize::from(placed.panel.painter.classes().of(ell));
        // Class 2 is left blank, unless it would then look like bare squares.
        if class == 2 && placed.panel.progress == Progress::ALL && placed.panel.has_board() {
            return Ok(());
        }
        sink(PlacedShape::new(&shapes[ell][class], placed.placement.lattice.point(ell.notch), None).into())
    });
    layer.with_pen(Pen::new(placed.pens.line_color, placed.placement.in_layer(placed.pens.thin)))
}

/// Parallel lines across an L of arm 1, `count` to an arm.
pub(super) fn ruled(missing: Orientation, direction: Vec2, count: i32) -> Vec<[Vec2; 2]> {
    let gap = towards(missing);
    let across = if direction.x == 0.0 { Vec2::new(1.0, 0.0) } else { Vec2::new(0.0, 1.0) };
    let mut lines = Vec::new();
    for step in -2 * count..2 * count {
        let start = across * (f64::from(step) + 0.5) / f64::from(count);
        // The stretch of the line inside the box between two corners.
        let inside = |a: Vec2, b: Vec2| {
            let axis = |start: f64, step: f64, a: f64, b: f64| match step {
                0.0 if (a.min(b)..a.max(b)).contains(&start) => (f64::MIN, f64::MAX),
                0.0 => (f64::MAX, f64::MIN),
                _ => (
                    ((a - start) / step).min((b - start) / step),
                    ((a - start) / step).max((b - start) / step),
                ),
            };
            let (x, y) = (axis(start.x, direction.x, a.x, b.x), axis(start.y, direction.y, a.y, b.y));
            Some((x.0.max(y.0), x.1.min(y.1))).filter(|(from, to)| from < to)
        };
        let Some((from, to)) = inside(-gap, gap) else { continue };
        let (gap_from, gap_to) = inside(Vec2::ZERO, gap).unwrap_or((to, to));
        let stretches = [(from, gap_from), (gap_to, to)].into_iter().filter(|(from, to)| to - from > 1e-9);
        lines.extend(stretches.map(|(from, to)| [from, to].map(|along| start + direction * along)));
    }
    lines
}
