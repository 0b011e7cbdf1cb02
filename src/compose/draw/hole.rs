//! The missing square: its colour, and the cross on it.

use kurbo::{Circle, Point, Rect};

use crate::color::Color;
use crate::compose::placed::PlacedPanel;
use crate::recipe::resolve::{HoleOptions, Style};
use crate::scene::{Layer, Pen, Shape};
use crate::tiling::Progress;

const DARK: Color = Color::hex(0x111111);
/// An outline below this Oklab lightness lends the hole its colour.
const DARK_ENOUGH: f64 = 0.3;
/// A dark hole this far in Oklab from all tiles beside it stands out enough.
const CLEAR_ENOUGH: f64 = 0.2;
/// By default a cell of fewer pixels gets no cross.
const SMALLEST_CROSSED: f64 = 6.0;
/// As shares of a cell: from its edge to the cross, and the widest line of that.
const CROSS_INSET: f64 = 0.3;
const MAX_CROSS_WIDTH: f64 = 0.12;

/// As given, or else a colour that stands out from the tiles around the hole.
pub(super) fn color(placed: &PlacedPanel, style: &Style) -> Color {
    let (panel, paper) = (&placed.panel, placed.pens.paper);
    let (Some(hole), None) = (placed.hole(), style.hole.color) else {
        return style.hole.color.unwrap_or(Color::TRANSPARENT);
    };
    // On a partial board the hole keeps one colour through all steps.
    let around = panel.painter.painting(|paint| {
        hole.neighbors().map(|cell| {
            let tile =
                panel.tiling.ell_at(cell).filter(|&ell| panel.progress == Progress::ALL && panel.shows(ell));
            tile.and_then(|ell| paint(ell).ok()).map_or(paper, |tile| tile.color.over(paper))
        })
    });
    let line = style.lines.color.opaque();
    let dark = if line.oklab().l < DARK_ENOUGH { line } else { DARK };
    let clearance = |hole: Color| around.iter().map(|tile| tile.distance(hole)).fold(f64::MAX, f64::min);
    if clearance(dark) >= clearance(Color::WHITE).min(CLEAR_ENOUGH) { dark } else { Color::WHITE }
}

/// The hole among round tiles.
pub(super) fn disc(placed: &PlacedPanel, color: Color) -> Option<Layer> {
    let placement = &placed.placement;
    let square = placement.lattice.square(placed.hole()?);
    let radius = (square.width() - placement.in_layer(placed.pens.outline.unwrap_or(0.0))) / 2.0;
    let disc = Shape::of(Circle::new(square.center(), radius.max(square.width() / 20.0)));
    Some(placement.on_board(Layer::of_shapes("hole", vec![(disc, Some(color))])))
}

/// A cross in the middle of a square.
pub(crate) fn crossed(square: Rect) -> Shape {
    let inset = -CROSS_INSET * square.width();
    let Rect { x0, y0, x1, y1 } = square.inflate(inset, inset);
    Shape::lines([[(x0, y0), (x1, y1)], [(x1, y0), (x0, y1)]].map(|line| line.map(Point::from)))
}

pub(crate) fn cross_pen(placed: &PlacedPanel, color: Color) -> Pen {
    let width = placed.pens.line.min(MAX_CROSS_WIDTH * placed.placement.cell);
    Pen::new(color, placed.placement.in_layer(width)).rounded()
}

/// Marks the hole so that it reads as missing, and not as one more dark tile.
pub(super) fn cross(placed: &PlacedPanel, options: &HoleOptions, fill: Color) -> Option<Layer> {
    let (placement, pens) = (&placed.placement, &placed.pens);
    let by_default = options.color.is_none() && placement.cell >= SMALLEST_CROSSED;
    let hole = placed.hole().filter(|_| options.cross.unwrap_or(by_default))?;
    let color = if fill.alpha == 0 { pens.line_color } else { fill.over(pens.paper).legible_text() };
    let layer = Layer::of_shapes("cross", vec![(crossed(placement.lattice.square(hole)), None)]);
    Some(placement.on_board(layer).with_pen(cross_pen(placed, color)))
}
