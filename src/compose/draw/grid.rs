//! Straight lines over a board: grid, rim and dividers.

use std::sync::Arc;

use kurbo::Point;

use crate::compose::pens::HEAVY;
use crate::compose::placed::PlacedPanel;
use crate::scene::{Layer, Pen, PlacedShape, Shape};
use crate::tiling::{Area, Ell, Orientation, Square, Step, Vertex};

/// Lines closer than this many pixels would merge into a tint, and are left out.
const CLOSEST: f64 = 2.0;
/// A heavy line is at most this share of a cell wide.
const MAX_HEAVY_WIDTH: f64 = 0.16;

/// A dashed line has `DASHES` dashes per cell, each `DASH_LENGTH` of its period. Lines are not dashed
/// on cells under `SMALLEST_DASHED` pixels wide, or with more than `MAX_DASHED` cells in view.
const DASHES: i64 = 4;
const DASH_LENGTH: f64 = 0.4;
const SMALLEST_DASHED: f64 = 12.0;
const MAX_DASHED: u128 = 128 * 128;

/// How a set of grid lines or dividers is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Whole,
    Dashed,
    /// With a gap wherever a tile lies across the line.
    BetweenTiles,
}

/// The lines inside the board whose index is a multiple of `pitch`.
fn ruling(placed: &Arc<PlacedPanel>, name: &str, pitch: i64, stroke: Stroke, pen: Pen) -> Layer {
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
        rows.chain(cols).flat_map(|line| stretches(&shown, line, stroke)).try_for_each(|ends| {
            let [from, to] = ends.map(|end| lattice.point(end));
            let whole = (to - from).to_point();
            let shape = if stroke == Stroke::Dashed {
                let count = DASHES * lattice.cells(from.distance(to)) as i64;
                let dash = |dash: i64| {
                    [-0.5, 0.5].map(|end| {
                        Point::ZERO.lerp(whole, (dash as f64 + 0.5 + end * DASH_LENGTH) / count as f64)
                    })
                };
                Shape::lines((0..count).map(dash))
            } else {
                Shape::lines([[Point::ZERO, whole]])
            };
            sink(PlacedShape::new(&shape, from, None).into())
        })
    });
    placed.placement.on_board(layer).with_pen(pen)
}

/// The parts of a line that have the board on both sides and, for `BetweenTiles`, do not cross a tile.
fn stretches(placed: &PlacedPanel, [from, to]: [Vertex; 2], stroke: Stroke) -> Vec<[Vertex; 2]> {
    let panel = &placed.panel;
    let spares_tiles = stroke == Stroke::BetweenTiles && placed.placement.cell >= 1.0;
    if !spares_tiles && !panel.board().is_shaped() {
        return vec![[from, to]];
    }
    let (along, length) = ((to - from).signum(), (to - from).down + (to - from).right);
    let is_drawn = |start: Vertex| {
        let after = Square::new(start.row, start.col);
        let sides = [after + Step::new(-along.right, -along.down), after];
        let [first, second] =
            sides.map(|cell| panel.tiling.ell_at(cell).filter(|&ell| spares_tiles && panel.shows(ell)));
        let is_due = || !(spares_tiles && panel.is_step) || panel.shows(divided_by(start, along));
        sides.iter().all(|&cell| panel.encloses(cell)) && (first.is_none() || first != second) && is_due()
    };
    let mut stretches: Vec<[Vertex; 2]> = Vec::new();
    for start in (0..length).map(|step| from + along * step).filter(|&start| is_drawn(start)) {
        match stretches.last_mut().filter(|[_, end]| *end == start) {
            Some([_, end]) => *end = start + along,
            None => stretches.push([start, start + along]),
        }
    }
    stretches
}

/// A unit tile at the centre of the sub-board that a grid line halves. The line is drawn once that tile is
/// placed, so only its position matters.
fn divided_by(Vertex { row, col }: Vertex, along: Step) -> Ell {
    let (line, place) = if along.right != 0 { (row, col) } else { (col, row) };
    let half = 1 << line.trailing_zeros();
    let middle = place & !(2 * half - 1) | half;
    Ell::unit(
        if along.right != 0 { Vertex::new(line, middle) } else { Vertex::new(middle, line) },
        Orientation::TopLeft,
    )
}

/// Thin lines between cells.
pub(super) fn cells(placed: &Arc<PlacedPanel>) -> Layer {
    let pen = Pen::new(placed.pens.grid_color, placed.placement.in_layer(placed.pens.thin));
    if placed.panel.has_board() {
        // In line art nothing else would tell the grid from the borders of tiles.
        let (panel, placement) = (&placed.panel, &placed.placement);
        let has_bare_tiles = !panel.has_fills() && !panel.progress.is_empty() && panel.crossed.is_empty();
        let is_dashed = has_bare_tiles
            && placement.cell >= SMALLEST_DASHED
            && placement.frame.area() / placement.cell.powi(2) <= MAX_DASHED as f64 + 0.5;
        return ruling(placed, "grid", 1, if is_dashed { Stroke::Dashed } else { Stroke::Whole }, pen);
    }
    // Without a board there are lines inside the tiles only.
    let inside_tiles = placed.per_tile("grid", |placed, ell, sink| {
        let line =
            [ell.vertex(-1, 0), ell.notch, ell.vertex(0, -1)].map(|at| placed.placement.lattice.point(at));
        sink(PlacedShape::new(&Shape::lines([line]), Point::ZERO, None).into())
    });
    inside_tiles.with_pen(pen)
}

pub(crate) fn plain_pen(placed: &PlacedPanel) -> Pen {
    Pen::new(placed.pens.line_color, placed.placement.in_layer(placed.pens.line))
}

/// The width of dividers, frames and highlights, in the page's units.
pub(crate) fn heavy_width(placed: &PlacedPanel) -> f64 {
    let line = placed.pens.line;
    (HEAVY * line).min(MAX_HEAVY_WIDTH * placed.placement.cell).max(line)
}

pub(super) fn heavy_pen(placed: &PlacedPanel) -> Pen {
    Pen::new(placed.pens.line_color, placed.placement.in_layer(heavy_width(placed)))
}

/// A layer with a heavy line along a shape in the lattice's units.
pub(crate) fn heavy_line(placed: &PlacedPanel, name: &str, shape: Shape) -> Layer {
    placed.placement.on_board(Layer::of_shapes(name, vec![(shape, None)])).with_pen(heavy_pen(placed))
}

/// The cuts between quadrants, down to a level.
pub(super) fn dividers(placed: &Arc<PlacedPanel>, levels: Option<u32>) -> Option<Layer> {
    let panel = &placed.panel;
    let (levels, stroke, pen) = match levels {
        Some(levels) if panel.is_step => {
            (levels.min(panel.progress.level), Stroke::BetweenTiles, heavy_pen(placed))
        }
        Some(levels) => (levels, Stroke::BetweenTiles, heavy_pen(placed)),
        None => (u32::from(panel.shows_quadrants), Stroke::Whole, plain_pen(placed)),
    };
    let order = panel.board().dyadic().filter(|_| levels > 0 && panel.has_board())?.order;
    Some(ruling(placed, "dividers", 1 << order.saturating_sub(levels), stroke, pen))
}

/// The board's edge. It is drawn if tiles do not cover the board, and as a heavy line if there are dividers.
pub(super) fn rim(placed: &PlacedPanel, dividers: Option<u32>) -> Option<Layer> {
    let (panel, is_divided) = (&placed.panel, dividers.is_some_and(|levels| levels > 0));
    if !panel.has_board() || (panel.is_covered() && !is_divided) {
        return None;
    }
    let rim = placed.rim(panel.board().region());
    let pen = if is_divided { heavy_pen(placed) } else { plain_pen(placed) };
    Some(placed.placement.on_board(Layer::of_shapes("rim", vec![(rim, None)])).with_pen(pen))
}
