//! The missing square: its colour, and the cross on it.

use std::collections::BTreeMap;

use kurbo::{Circle, Point, Rect};

use crate::color::Color;
use crate::coloring::Scheme;
use crate::compose::placed::PlacedPanel;
use crate::design::{HoleOptions, Style};
use crate::scene::{Layer, Pen, Shape};
use crate::tiling::{Progress, Square};

const DARK: Color = Color::hex(0x111111);
/// The hole takes the outline's colour if that is darker than this Oklab lightness.
const DARK_ENOUGH: f64 = 0.3;
/// A dark hole this far in Oklab from all tiles beside it stands out enough.
const CLEAR_ENOUGH: f64 = 0.2;
/// By default, a cell narrower than this many pixels gets no cross.
pub(super) const SMALLEST_CROSSED: f64 = 6.0;
/// As shares of a cell: the gap from its edge to the cross, and the cross's greatest line width.
const CROSS_INSET: f64 = 0.3;
pub(super) const MAX_CROSS_WIDTH: f64 = 0.12;

/// The hole's colour: the given one, or else one that stands out from the tiles around it.
pub(super) fn color(placed: &PlacedPanel, style: &Style) -> Color {
    let (panel, paper) = (&placed.panel, placed.pens.paper);
    let (Some(hole), None) = (placed.holes().next(), style.hole.color) else {
        return style.hole.color.unwrap_or(Color::TRANSPARENT);
    };
    if style.faces.face.is_open() {
        return Color::TRANSPARENT;
    }
    if let Some(mosaic) = panel.mosaic().filter(|_| !panel.painter.coloring().inks) {
        let tone = mosaic.stretched(mosaic.hole_color.oklab().l);
        return match panel.painter.coloring().scheme {
            Scheme::Image => mosaic.hole_color,
            _ if mosaic.hole_color.alpha == 0 || !panel.has_fills() => Color::TRANSPARENT,
            _ if tone > 0.5 => Color::WHITE,
            _ => DARK,
        };
    }
    // On a partial board the hole keeps one colour through all steps.
    let mut brush = placed.brush();
    let around = hole.neighbors().map(|cell| {
        let tile =
            panel.tiling.ell_at(cell).filter(|&ell| panel.progress == Progress::ALL && panel.shows(ell));
        tile.and_then(|ell| brush.color(ell).ok()).map_or(paper, |tile| tile.color.over(paper))
    });
    let line = style.lines.color.opaque();
    let dark = if line.oklab().l < DARK_ENOUGH { line } else { DARK };
    let clearance = |hole: Color| around.iter().map(|tile| tile.distance(hole)).fold(f64::MAX, f64::min);
    if clearance(dark) >= clearance(Color::WHITE).min(CLEAR_ENOUGH) { dark } else { Color::WHITE }
}

/// Draws the holes as discs, to match rounded tiles.
pub(super) fn discs(placed: &PlacedPanel, color: Color) -> Layer {
    let placement = &placed.placement;
    let side = placement.lattice.length(1.0);
    let radius = ((side - placement.in_layer(placed.pens.outline.unwrap_or(0.0))) / 2.0).max(side / 20.0);
    let disc = |hole| (Shape::of(Circle::new(placement.lattice.square(hole).center(), radius)), Some(color));
    placement.on_board(Layer::of_shapes("hole", placed.holes().map(disc).collect()))
}

/// A cross in the middle of a square.
pub(super) fn crossed(square: Rect) -> Shape {
    let inset = -CROSS_INSET * square.width();
    let Rect { x0, y0, x1, y1 } = square.inflate(inset, inset);
    Shape::lines([[(x0, y0), (x1, y1)], [(x1, y0), (x0, y1)]].map(|line| line.map(Point::from)))
}

/// Crosses on squares, in a layer for each colour that they need.
fn layers(placed: &PlacedPanel, name: &str, cells: impl Iterator<Item = (Square, Color)>) -> Vec<Layer> {
    let (placement, mut by_color) = (&placed.placement, BTreeMap::<Color, Vec<_>>::new());
    cells.for_each(|(cell, color)| {
        by_color.entry(color).or_default().push((crossed(placement.lattice.square(cell)), None))
    });
    let width = placement.in_layer(placed.pens.line.min(MAX_CROSS_WIDTH * placement.cell));
    let layer = |(index, (color, crosses)): (usize, _)| {
        let layer = placement
            .on_board(Layer::of_shapes(name, crosses))
            .with_pen(Pen::new(color, width).rounded())
            .colored_by("cross");
        if index == 0 { layer } else { layer.numbered(index + 1) }
    };
    by_color.into_iter().enumerate().map(layer).collect()
}

/// Marks each hole so that it reads as missing, and not as one more dark tile.
pub(super) fn crosses(
    placed: &PlacedPanel,
    options: &HoleOptions,
    fill: Color,
    is_written_in: &dyn Fn(Square) -> bool,
) -> Vec<Layer> {
    let (pens, by_default) = (
        &placed.pens,
        options.color.is_none()
            && placed.placement.cell >= SMALLEST_CROSSED
            && placed.panel.mosaic().is_none(),
    );
    let color = |hole| match placed.marks.filled(&placed.panel, hole, fill.over(pens.paper)) {
        ground if fill.alpha == 0 && ground == pens.paper => pens.line_color,
        ground => ground.legible_text(),
    };
    let holes = placed.holes().filter(|&hole| options.cross.unwrap_or(by_default) && !is_written_in(hole));
    layers(placed, "cross", holes.map(|hole| (hole, color(hole))))
}

/// Marks the covered squares that a figure treats as holes.
pub(super) fn crosses_on_tiles(
    placed: &PlacedPanel,
    options: &HoleOptions,
    is_written_in: &dyn Fn(Square) -> bool,
) -> Vec<Layer> {
    let cells =
        placed.panel.crossed.iter().filter(|&&cell| options.cross != Some(false) && !is_written_in(cell));
    layers(placed, "new-holes", cells.map(|&cell| (cell, placed.ground(cell).legible_text())))
}
