//! Straight lines over a board: grid, rim, dividers, a window's edge, and the cross on the hole.

use std::sync::Arc;

use kurbo::{Point, Rect, Shape as _};

use super::ink::HEAVY;
use super::plate::Note;
use super::stage::Stage;
use crate::color::Color;
use crate::error::{Result, bail};
use crate::scene::{Layer, Pen, Placed, Shape};
use crate::tiling::Area;

/// Lines closer than this many pixels would merge into a tint, and are left out.
const CLOSEST: f64 = 2.0;

/// The lines inside the board whose index is a multiple of `pitch`.
fn ruling(stage: &Arc<Stage>, name: &str, pitch: i64, pen: Pen) -> Layer {
    let staged = stage.clone();
    let layer = Layer::new(name, move |query, sink| {
        let (lattice, region) = (staged.shot.lattice, staged.shot.region);
        if pitch as f64 * staged.shot.cell < CLOSEST {
            return Ok(());
        }
        let near = staged.viewport(query).bounds();
        let between = |from: i64, to: i64, low: i64, high: i64| {
            let (first, last) = ((from.max(low + 1) + pitch - 1) / pitch, to.min(high - 1).div_euclid(pitch));
            (first..=last).map(move |multiple| multiple * pitch)
        };
        if near.area() == 0 {
            return Ok(());
        }
        let rows = between(near.top, near.bottom, region.top, region.bottom)
            .map(|row| [(row, near.left), (row, near.right)]);
        let cols = between(near.left, near.right, region.left, region.right)
            .map(|col| [(near.top, col), (near.bottom, col)]);
        rows.chain(cols).try_for_each(|ends| {
            let [from, to] = ends.map(|end| lattice.point(end));
            sink(Placed::new(&Shape::lines([[Point::ZERO, (to - from).to_point()]]), from, None).into())
        })
    });
    stage.on_board(layer).with_pen(pen)
}

pub(super) fn grid(stage: &Arc<Stage>) -> Layer {
    let pen = Pen::new(stage.ink.grid_color, stage.in_layer(stage.ink.thin));
    if stage.plate.has_board() {
        return ruling(stage, "grid", 1, pen);
    }
    // Without a board there are lines inside the tiles only.
    stage
        .per_tile("grid", |stage, ell, sink| {
            let ((row, col), (down, right)) = (ell.notch, ell.missing.direction());
            let line =
                [(row - down, col), (row, col), (row, col - right)].map(|at| stage.shot.lattice.point(at));
            sink(Placed::new(&Shape::lines([line]), Point::ZERO, None).into())
        })
        .with_pen(pen)
}

pub(super) fn heavy_pen(stage: &Stage) -> Pen {
    Pen::new(
        stage.ink.line_color,
        stage.in_layer((HEAVY * stage.ink.line).min(0.16 * stage.shot.cell).max(stage.ink.line)),
    )
}

pub(super) fn dividers(stage: &Arc<Stage>) -> Option<Layer> {
    let levels = stage.options.dividers.or(matches!(stage.plate.note, Note::Induction).then_some(1))?;
    let order = stage.plate.board().dyadic().filter(|_| levels > 0 && stage.plate.has_board())?.order;
    let mut pen = heavy_pen(stage);
    if matches!(stage.plate.note, Note::Induction) {
        pen.width = stage.in_layer(stage.ink.line);
    }
    Some(ruling(stage, "dividers", 1 << order.saturating_sub(levels), pen))
}

/// The board's edge, where tiles do not draw it or dividers need it as heavy as they are.
pub(super) fn rim(stage: &Stage) -> Option<Layer> {
    let (plate, divided) = (&stage.plate, stage.options.dividers.is_some_and(|levels| levels > 0));
    let pen = if divided {
        heavy_pen(stage)
    } else {
        Pen::new(stage.ink.line_color, stage.in_layer(stage.ink.line))
    };
    let rim = stage.shot.near(plate.board().region());
    let needed = plate.has_board() && (divided || !plate.is_covered());
    needed.then(|| stage.on_board(Layer::of_shapes("rim", vec![(Shape::of(rim), None)])).with_pen(pen))
}

/// The edge of a window: a thin line where bare squares would not show it, and for a turned window
/// a mat in the page's colour that cuts the tiles.
pub(super) fn window(stage: &Stage) -> Result<Vec<Layer>> {
    let (plate, window) = (&stage.plate, stage.shot.lattice.rect(stage.plate.window));
    let mut layers = Vec::new();
    if stage.shot.slanted_cut {
        if !stage.options.background.is_opaque() {
            bail!(
                "a turned window needs an opaque background";
                "give --background a color, or turn by a multiple of 90"
            );
        }
        let (line, far) = (stage.in_layer(stage.ink.line / 2.0), 2.0 * window.size().max_side());
        let mut mat = window.inflate(far, far).to_path(0.0);
        mat.extend(window.inflate(line, line).to_path(0.0).reverse_subpaths());
        layers.push(stage.on_board(Layer::of_shapes("mat", vec![(Shape::new(mat), Some(stage.ink.paper))])));
    }
    if plate.window != plate.board().region() && !plate.is_covered() {
        let pen = Pen::new(stage.ink.line_color, stage.in_layer(stage.ink.thin));
        layers
            .push(stage.on_board(Layer::of_shapes("window", vec![(Shape::of(window), None)])).with_pen(pen));
    }
    Ok(layers)
}

/// A cross in the middle of a square.
pub(super) fn crossed(square: Rect) -> Shape {
    let Rect { x0, y0, x1, y1 } = square.inflate(-0.3 * square.width(), -0.3 * square.width());
    Shape::lines([[(x0, y0), (x1, y1)], [(x1, y0), (x0, y1)]].map(|line| line.map(Point::from)))
}

pub(super) fn cross_pen(stage: &Stage, color: Color) -> Pen {
    Pen::new(color, stage.in_layer(stage.ink.line.min(0.12 * stage.shot.cell))).rounded()
}

/// Marks the hole so that it reads as missing, and not as one more dark tile.
pub(super) fn cross(stage: &Stage) -> Option<Layer> {
    let by_default = stage.options.hole_color.is_none() && stage.shot.cell >= 6.0;
    let hole = stage.hole().filter(|_| stage.options.cross.unwrap_or(by_default))?;
    let fill = stage.hole_color();
    let color = if fill.alpha == 0 { stage.ink.line_color } else { fill.over(stage.ink.paper).legible_ink() };
    let layer = Layer::of_shapes("cross", vec![(crossed(stage.shot.lattice.square(hole)), None)]);
    Some(stage.on_board(layer).with_pen(cross_pen(stage, color)))
}
