//! Straight lines over a board: grid, rim and dividers.

use std::sync::Arc;

use kurbo::Point;

use crate::compose::pens::HEAVY;
use crate::compose::placed::PlacedPanel;
use crate::scene::{Layer, Pen, Placed, Shape};
use crate::tiling::{Area, Vertex};

/// Lines closer than this many pixels would merge into a tint, and are left out.
const CLOSEST: f64 = 2.0;
/// A heavy line is at most this share of a cell wide.
const MAX_HEAVY_WIDTH: f64 = 0.16;

/// The lines inside the board whose index is a multiple of `pitch`.
fn ruling(placed: &Arc<PlacedPanel>, name: &str, pitch: i64, pen: Pen) -> Layer {
    let shown = placed.clone();
    let layer = Layer::new(name, move |query, sink| {
        let (lattice, region, near) =
            (shown.placement.lattice, shown.placement.region, shown.visible(query).bounds());
        if pitch as f64 * shown.placement.cell < CLOSEST || near.area() == 0 {
            return Ok(());
        }
        let between = |from: i64, to: i64, low: i64, high: i64| {
            let (first, last) = ((from.max(low + 1) + pitch - 1) / pitch, to.min(high - 1).div_euclid(pitch));
            (first..=last).map(move |multiple| multiple * pitch)
        };
        let rows = between(near.top, near.bottom, region.top, region.bottom)
            .map(|row| [Vertex::new(row, near.left), Vertex::new(row, near.right)]);
        let cols = between(near.left, near.right, region.left, region.right)
            .map(|col| [Vertex::new(near.top, col), Vertex::new(near.bottom, col)]);
        rows.chain(cols).try_for_each(|ends| {
            let [from, to] = ends.map(|end| lattice.point(end));
            sink(Placed::new(&Shape::lines([[Point::ZERO, (to - from).to_point()]]), from, None).into())
        })
    });
    placed.placement.on_board(layer).with_pen(pen)
}

/// Thin lines between cells.
pub(super) fn cells(placed: &Arc<PlacedPanel>) -> Layer {
    let pen = Pen::new(placed.pens.grid_color, placed.placement.in_layer(placed.pens.thin));
    if placed.panel.has_board() {
        return ruling(placed, "grid", 1, pen);
    }
    // Without a board there are lines inside the tiles only.
    let inside_tiles = placed.per_tile("grid", |placed, ell, sink| {
        let line =
            [ell.vertex(-1, 0), ell.notch, ell.vertex(0, -1)].map(|at| placed.placement.lattice.point(at));
        sink(Placed::new(&Shape::lines([line]), Point::ZERO, None).into())
    });
    inside_tiles.with_pen(pen)
}

fn plain_pen(placed: &PlacedPanel) -> Pen {
    Pen::new(placed.pens.line_color, placed.placement.in_layer(placed.pens.line))
}

pub(super) fn heavy_pen(placed: &PlacedPanel) -> Pen {
    let line = placed.pens.line;
    let width = (HEAVY * line).min(MAX_HEAVY_WIDTH * placed.placement.cell).max(line);
    Pen::new(placed.pens.line_color, placed.placement.in_layer(width))
}

/// A layer with a heavy line along a shape in the lattice's units.
pub(crate) fn heavy_line(placed: &PlacedPanel, name: &str, shape: Shape) -> Layer {
    placed.placement.on_board(Layer::of_shapes(name, vec![(shape, None)])).with_pen(heavy_pen(placed))
}

/// The cuts between quadrants, down to a level.
pub(super) fn dividers(placed: &Arc<PlacedPanel>, levels: Option<u32>) -> Option<Layer> {
    let panel = &placed.panel;
    let levels = levels.or(panel.shows_quadrants.then_some(1))?;
    let order = panel.board().dyadic().filter(|_| levels > 0 && panel.has_board())?.order;
    let pen = if panel.shows_quadrants { plain_pen(placed) } else { heavy_pen(placed) };
    Some(ruling(placed, "dividers", 1 << order.saturating_sub(levels), pen))
}

/// The board's edge, where tiles do not draw it or dividers need it as heavy as they are.
pub(super) fn rim(placed: &PlacedPanel, dividers: Option<u32>) -> Option<Layer> {
    let (panel, is_divided) = (&placed.panel, dividers.is_some_and(|levels| levels > 0));
    if !panel.has_board() || (panel.is_covered() && !is_divided) {
        return None;
    }
    let rim = Shape::of(placed.placement.near(panel.board().region()));
    let pen = if is_divided { heavy_pen(placed) } else { plain_pen(placed) };
    Some(placed.placement.on_board(Layer::of_shapes("rim", vec![(rim, None)])).with_pen(pen))
}
