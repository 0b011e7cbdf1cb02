//! Mean colours, for tiles that are too small to draw and for what lies under the tiles.

use kurbo::Point;

use crate::color::Color;
use crate::compose::placed::PlacedPanel;
use crate::hash::{Channel, below, hash};
use crate::scene::Pen;
use crate::tiling::{Square, Step};

/// The mean colour of a square of the board, from a cell in each of its quarters.
pub(super) fn sample(placed: &PlacedPanel, outline: Option<Pen>, at: Point, side: f64) -> Color {
    let (panel, lattice) = (&placed.panel, placed.placement.lattice);
    // Each cell has 4/3 of an edge of outline, on average.
    let ink =
        outline.map_or(0.0, |pen| (lattice.cells(pen.width) * 4.0 / 3.0 * pen.color.opacity()).min(1.0));
    let spread = (lattice.cells(side / 2.0) as u64).max(1);
    Color::mean([(-0.5, -0.5), (0.0, -0.5), (-0.5, 0.0), (0.0, 0.0)].map(|(x, y)| {
        let nudge = if spread == 1 { 0.25 } else { 0.0 };
        let corner @ Square { row, col } = lattice.cell_at(at + ((x + nudge) * side, (y + nudge) * side));
        // Even strides would meet the same kind of cell every time.
        let dice = hash(0, Channel::Sample, [row, col]);
        let cell = corner + Step::new(below(dice, spread) as i64, below(dice.rotate_left(32), spread) as i64);
        let tile = panel
            .tiling
            .ell_at(cell)
            .filter(|&ell| placed.placement.region.contains(cell) && panel.shows(ell));
        match (tile, outline) {
            (None, _) => Color::TRANSPARENT,
            (Some(ell), None) => panel.painter.guess(ell).color,
            (Some(ell), Some(pen)) => {
                let line = Color { alpha: (ink * 255.0) as u8, ..pen.color };
                if placed.panel.has_fills() { line.over(panel.painter.guess(ell).color) } else { line }
            }
        }
    }))
}

/// About the mean colour of the fills that show.
pub(super) fn mean_fill(placed: &PlacedPanel) -> Color {
    const SIDE: u32 = 12;
    let (frame, back) = (placed.placement.frame, placed.placement.transform.inverse());
    let share = |i: u32| (f64::from(i) + 0.5) / f64::from(SIDE);
    let points = (0..SIDE * SIDE)
        .map(|i| frame.origin() + (share(i % SIDE) * frame.width(), share(i / SIDE) * frame.height()));
    let side = placed.placement.in_layer(frame.size().min_side() / f64::from(SIDE));
    let mean = Color::mean(points.map(|point| sample(placed, None, back * point, side)));
    if mean.alpha == 0 { placed.pens.paper } else { mean.opaque() }
}
