//! Mean colours, for tiles that are too small to draw and for what lies under the tiles.

use kurbo::Point;

use super::stage::Stage;
use crate::color::Color;
use crate::hash::{Channel, below, hash};
use crate::scene::Pen;

/// The mean colour of a square of the board, from a cell in each of its quarters.
pub(super) fn sample(stage: &Stage, outline: Option<Pen>, at: Point, side: f64) -> Color {
    let (plate, lattice) = (&stage.plate, stage.shot.lattice);
    // Each cell has 4/3 of an edge of outline, on average.
    let ink =
        outline.map_or(0.0, |pen| (lattice.cells(pen.width) * 4.0 / 3.0 * pen.color.opacity()).min(1.0));
    let spread = (lattice.cells(side / 2.0) as u64).max(1);
    Color::mean([(-0.5, -0.5), (0.0, -0.5), (-0.5, 0.0), (0.0, 0.0)].map(|(x, y)| {
        let nudge = if spread == 1 { 0.25 } else { 0.0 };
        let (row, col) = lattice.cell_at(at + ((x + nudge) * side, (y + nudge) * side));
        // Even strides would meet the same kind of cell every time.
        let dice = hash(0, Channel::Sample, [row, col]);
        let cell = (row + below(dice, spread) as i64, col + below(dice.rotate_left(32), spread) as i64);
        let tile =
            plate.tiling.ell_at(cell).filter(|&ell| stage.shot.region.contains(cell) && plate.shows(ell));
        match (tile, outline) {
            (None, _) => Color::TRANSPARENT,
            (Some(ell), None) => plate.painter.guess(ell).color,
            (Some(ell), Some(pen)) => {
                let line = Color { alpha: (ink * 255.0) as u8, ..pen.color };
                if stage.has_fills() { line.over(plate.painter.guess(ell).color) } else { line }
            }
        }
    }))
}

/// About the mean colour of the fills that show.
pub(super) fn mean_fill(stage: &Stage) -> Color {
    const SIDE: u32 = 12;
    let (frame, back) = (stage.shot.frame, stage.shot.transform.inverse());
    let share = |i: u32| (f64::from(i) + 0.5) / f64::from(SIDE);
    let points = (0..SIDE * SIDE)
        .map(|i| frame.origin() + (share(i % SIDE) * frame.width(), share(i / SIDE) * frame.height()));
    let side = stage.in_layer(frame.size().min_side() / f64::from(SIDE));
    let mean = Color::mean(points.map(|point| sample(stage, None, back * point, side)));
    if mean.alpha == 0 { stage.ink.paper } else { mean.opaque() }
}
