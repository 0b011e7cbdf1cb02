//! The author's fills, frames and arrows.

use std::sync::Arc;

use kurbo::{Point, Rect, Shape as _};

use super::contour::sharp_shapes;
use super::grid::heavy_pen;
use crate::color::Color;
use crate::compose::marks::Arrow;
use crate::compose::placed::PlacedPanel;
use crate::scene::{Layer, Pen, PlacedShape, Shape};
use crate::tiling::{Area, Selection, Square};

/// An arrow's shaft width in outline widths, and its head's length and half-width in shaft widths.
const ARROW_WIDTH: f64 = 1.5;
const HEAD_LENGTH: f64 = 5.0;
const HEAD_SPREAD: f64 = 2.0;
/// An arrow keeps this share of a cell away from the middle of a square with text or a cross in it.
const ARROW_CLEARANCE: f64 = 0.42;
/// An arrow that crosses a colour darker than this Oklab lightness gets a rim in the paper's colour.
const DARK_GROUND: f64 = 0.45;

/// The shapes of a selection, each with a fill.
fn layer(placed: &Arc<PlacedPanel>, name: &str, selection: Selection, fill: Option<Color>) -> Layer {
    let (panel, lattice, shown) = (&placed.panel, placed.placement.lattice, placed.clone());
    let layer = match selection {
        Selection::Block(block) => {
            let spares_holes = fill.is_some() && block.area() > 1;
            let shape = if panel.board().is_shaped() || !panel.has_board() {
                placed.border(block, |cell| {
                    block.area() == 1
                        || panel.can_fill(cell)
                        || (!spares_holes && panel.has_board() && panel.encloses(cell))
                })
            } else {
                let mut path = placed.placement.near(block).to_path(0.0);
                for hole in placed.holes().filter(|&hole| spares_holes && block.contains(hole)) {
                    path.extend(lattice.square(hole).to_path(0.0).reverse_subpaths());
                }
                Shape::new(path)
            };
            Layer::of_shapes(name, vec![(shape, fill)])
        }
        Selection::Tile(ell) => {
            Layer::of_shapes(name, vec![(Shape::polygons([ell.corners().map(|at| lattice.point(at))]), fill)])
        }
        Selection::Level(level) => {
            let shapes = sharp_shapes(placed, 1.0);
            Layer::new(name, move |query, sink| {
                let (panel, board) = (&shown.panel, shown.panel.board());
                // A step that highlights its newest tiles marks only the tiles placed so far.
                let is_due = |ell| {
                    if panel.has_board() {
                        panel.emphasis.is_none() || panel.shows(ell)
                    } else {
                        panel.shows(ell)
                    }
                };
                let mut tiles = board
                    .walk_to_level(shown.visible(query), level)
                    .filter(|&ell| board.level(ell) == level && is_due(ell));
                tiles.try_for_each(|ell| {
                    sink(PlacedShape::new(&shapes[ell], lattice.point(ell.notch), fill).into())
                })
            })
        }
        Selection::Checkered { .. } => {
            let square = Shape::of(Rect::new(0.0, 0.0, 1.0, 1.0).scale_from_origin(lattice.length(1.0)));
            Layer::new(name, move |query, sink| {
                let cells = shown.visible(query).bounds().cells();
                let mut cells =
                    cells.filter(|&cell| selection.contains(cell, |_| None) && shown.panel.can_fill(cell));
                cells.try_for_each(|cell| {
                    sink(PlacedShape::new(&square, lattice.point(cell.top_left()), fill).into())
                })
            })
        }
    };
    placed.placement.on_board(layer)
}

pub(super) fn fills(placed: &Arc<PlacedPanel>) -> impl Iterator<Item = Layer> {
    let fills = placed.marks.fills.iter().zip(1..);
    fills.map(|(&(selection, color), number)| {
        layer(placed, "fills", selection, Some(color)).numbered(number).colored_by("fill")
    })
}

pub(crate) fn frames(placed: &Arc<PlacedPanel>) -> impl Iterator<Item = Layer> {
    placed.marks.frames.iter().zip(1..).map(|(&(selection, color), number)| {
        let pen = Pen { color: color.unwrap_or(placed.pens.line_color), ..heavy_pen(placed) };
        layer(placed, "frames", selection, None).numbered(number).with_pen(pen).colored_by("frame")
    })
}

/// The middle of a block, or of a tile's elbow, on the page.
pub(super) fn middle(placed: &PlacedPanel, selection: Selection) -> Point {
    let placement = &placed.placement;
    match selection {
        Selection::Tile(ell) => placement.middle_of(ell.elbow()),
        Selection::Block(block) if !placement.parts.is_empty() => {
            let last = Square::new(block.bottom - 1, block.right - 1);
            placement.middle_of(block.first()).midpoint(placement.middle_of(last))
        }
        _ => placement.transform * placement.lattice.rect(selection.bounds(placed.panel.window)).center(),
    }
}

/// Arrows stop short of a square that `is_written_in`.
pub(crate) fn arrows(placed: &PlacedPanel, is_written_in: &dyn Fn(Square) -> bool) -> Vec<Layer> {
    let layers = placed.marks.arrows.iter().flat_map(|arrow| arrow_layers(placed, arrow, is_written_in));
    layers
        .zip(1..)
        .map(|(layer, number)| Layer {
            clip: placed.placement.clip,
            ..layer.numbered(number).colored_by("arrow")
        })
        .collect()
}

fn arrow_layers(placed: &PlacedPanel, arrow: &Arrow, is_written_in: &dyn Fn(Square) -> bool) -> Vec<Layer> {
    let placement = &placed.placement;
    let [from, to] = [arrow.from, arrow.to].map(|end| middle(placed, end));
    if from.distance(to) < 1e-9 {
        return Vec::new();
    }
    let (along, width) = (
        (to - from).normalize(),
        (ARROW_WIDTH * placed.pens.line).min(0.08 * placement.cell).max(placed.pens.line),
    );
    let clearance = |end: Point| {
        let cell = placement.cell_at(end);
        let is_taken = is_written_in(cell)
            || placed.holes().any(|hole| hole == cell)
            || placed.marks.texts.iter().any(|text| middle(placed, text.0) == end);
        if is_taken { (ARROW_CLEARANCE * placement.cell).min(0.3 * from.distance(to)) } else { 0.0 }
    };
    let (tail, tip) = (from + along * clearance(from), to - along * clearance(to));
    let width = width.min(tail.distance(tip) / HEAD_LENGTH / 1.5);
    let (neck, across) = (tip - along * HEAD_LENGTH * width, along.turn_90() * width);
    let side = |sign: f64| {
        [tail + across * sign / 2.0, neck + across * sign / 2.0, neck + across * sign * HEAD_SPREAD]
    };
    let shape = Shape::polygons([side(1.0).into_iter().chain([tip]).chain(side(-1.0).into_iter().rev())]);

    let color = arrow.color.unwrap_or(placed.pens.line_color);
    let mut layers = vec![Layer::of_shapes("arrows", vec![(shape.clone(), Some(color))])];
    let crosses_dark = (0..=16).any(|step| {
        let cell = placement.cell_at(tail.lerp(tip, f64::from(step) / 16.0));
        placed.holes().any(|hole| hole == cell) || placed.ground(cell).oklab().l < DARK_GROUND
    });
    if crosses_dark {
        layers.insert(
            0,
            Layer::of_shapes("arrow-rims", vec![(shape, None)])
                .with_pen(Pen::new(placed.pens.paper, width).rounded()),
        );
    }
    layers
}
