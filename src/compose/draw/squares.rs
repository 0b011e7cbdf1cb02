//! Fills on chosen squares of a board.

use std::sync::Arc;

use kurbo::Point;

use crate::color::Color;
use crate::compose::placed::PlacedPanel;
use crate::problem::Result;
use crate::scene::{Layer, PlacedShape, Shape, Sink};
use crate::tiling::{Area, Region, Square};

/// How far a tint goes from the paper's colour to the lines'.
const TINT: f64 = 0.07;

/// A faint tint on a part of the board, or `None` for line art and inks.
pub(crate) fn tint(placed: &PlacedPanel, part: Region) -> Option<Layer> {
    let (placement, color) = (&placed.placement, placed.pens.paper.mix(placed.pens.line_color, TINT));
    let layer =
        Layer::of_shapes("sub-board-tint", vec![(Shape::of(placement.lattice.rect(part)), Some(color))]);
    (placed.panel.has_fills() && !placed.panel.painter.coloring().inks).then(|| placement.on_board(layer))
}

/// Fills a block of any size.
pub(crate) fn block(placed: &Arc<PlacedPanel>, name: &str, color: Color, block: Region) -> Layer {
    let shown = placed.clone();
    placed.placement.on_board(Layer::new(name, move |query, sink| {
        fill(&shown, shown.visible(query).bounds().intersect(block), color, sink)
    }))
}

/// Fills the squares that `is_chosen` picks, with one rectangle for each run of them in a row.
pub(crate) fn chosen(
    placed: &Arc<PlacedPanel>,
    name: &str,
    color: Color,
    is_chosen: impl Fn(Square) -> bool + Send + Sync + 'static,
) -> Layer {
    let shown = placed.clone();
    placed.placement.on_board(Layer::new(name, move |query, sink| {
        let near = shown.visible(query).bounds();
        for row in near.top..near.bottom {
            let mut cols = (near.left..near.right).filter(|&col| is_chosen(Square::new(row, col))).peekable();
            while let Some(left) = cols.next() {
                let mut right = left + 1;
                while cols.next_if_eq(&right).is_some() {
                    right += 1;
                }
                fill(&shown, Region::new(Square::new(row, left), 1, right - left), color, sink)?;
            }
        }
        Ok(())
    }))
}

fn fill(placed: &PlacedPanel, block: Region, color: Color, sink: &mut Sink) -> Result {
    if block.area() == 0 {
        return Ok(());
    }
    sink(PlacedShape::new(&Shape::of(placed.placement.lattice.rect(block)), Point::ZERO, Some(color)).into())
}
