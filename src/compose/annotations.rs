//! What proof figures, steps and marked-up grids add to a board.

use std::sync::Arc;

use kurbo::{Circle, Point, Rect, Vec2};

use super::contour::Contour;
use super::labels::fitting;
use super::plate::Note;
use super::rules::{cross_pen, crossed, heavy_pen};
use super::stage::Stage;
use crate::color::Color;
use crate::recipe::Steps;
use crate::scene::{Align, Layer, Pen, Placed, Shape, Words};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::read::Check;
use crate::tiling::{Area, Dyadic, Region, feasible};

const FAULT: Color = Color::hex(0xc81e1e);
const MOST_DOTS: u128 = 1 << 16;

/// Fills that go below the tiles and the grid.
pub(super) fn under_the_tiles(stage: &Arc<Stage>) -> Vec<Layer> {
    let (plate, ink) = (&stage.plate, stage.ink);
    let layer = match &plate.note {
        Note::Holes => {
            let (rows, cols) = (plate.board().region().rows(), plate.board().region().cols());
            let color = plate.painter.accent().unwrap_or(ink.line_color);
            squares(stage, "possible-holes", color, move |cell| feasible::tileable(rows, cols, Some(cell)))
        }
        Note::Faults(check) => {
            let check = check.clone();
            squares(stage, "faults", FAULT, move |cell| check.is_faulty(cell))
        }
        Note::Step(Steps::Tiles) | Note::Induction if stage.has_fills() => {
            // The sub-board being tiled, or the quadrant that has its hole already.
            let Some(region) = sub_board(stage) else { return Vec::new() };
            let tint = Some(ink.paper.mix(ink.line_color, 0.07));
            stage.on_board(Layer::of_shapes(
                "sub-board-tint",
                vec![(Shape::of(stage.shot.lattice.rect(region)), tint)],
            ))
        }
        _ => return Vec::new(),
    };
    vec![layer]
}

/// Fills the cells that `chosen` picks, a run of them in one rectangle.
fn squares(
    stage: &Arc<Stage>,
    name: &str,
    color: Color,
    chosen: impl Fn((i64, i64)) -> bool + Send + Sync + 'static,
) -> Layer {
    let staged = stage.clone();
    stage.on_board(Layer::new(name, move |query, sink| {
        let near = staged.viewport(query).bounds();
        let (lattice, holes) = (staged.shot.lattice, matches!(staged.plate.note, Note::Holes));
        // Line art has only the grid's own ink, so it gets a dot in each square.
        if holes && !staged.has_fills() && staged.shot.cell >= 4.0 && staged.plate.window.area() <= MOST_DOTS
        {
            let dot = Shape::of(Circle::new(Point::ZERO, lattice.length(0.22)));
            let mut cells = near.cells().filter(|&cell| chosen(cell));
            return cells.try_for_each(|cell| {
                sink(Placed::new(&dot, lattice.square(cell).center(), Some(color)).into())
            });
        }
        let mut fill =
            |run: Region| sink(Placed::new(&Shape::of(lattice.rect(run)), Point::ZERO, Some(color)).into());
        // Any square of a 2^k board will do, and there may be too many to ask.
        if holes && staged.plate.board().dyadic().is_some() && near.area() > 0 {
            return fill(near);
        }
        for row in near.top..near.bottom {
            let mut cols = (near.left..near.right).filter(|&col| chosen((row, col))).peekable();
            while let Some(left) = cols.next() {
                let mut right = left + 1;
                while cols.next_if_eq(&right).is_some() {
                    right += 1;
                }
                fill(Region::new((row, left), 1, right - left))?;
            }
        }
        Ok(())
    }))
}

fn sub_board(stage: &Stage) -> Option<Region> {
    let (plate, board) = (&stage.plate, stage.plate.board().dyadic()?);
    if matches!(plate.note, Note::Induction) {
        return Some(Region::around(board.ring(board.order - 2).notch, 1 << (board.order - 2)));
    }
    let newest =
        plate.board().walk_to_level(plate.window, plate.progress.level).find(|&ell| plate.is_new(ell))?;
    let reach = plate.window.rows().max(plate.window.cols()).min(1 << 60);
    let near = Region::new((plate.window.top - reach, plate.window.left - reach), 3 * reach, 3 * reach);
    Some(Dyadic::sub_board(newest).intersect(if plate.window == board.region() {
        plate.window
    } else {
        near
    }))
}

/// Lines and text that go above the tiles.
pub(super) fn layers(stage: &Arc<Stage>, setter: &Typesetter) -> Vec<Layer> {
    let lattice = stage.shot.lattice;
    let heavy =
        |name, shape| stage.on_board(Layer::of_shapes(name, vec![(shape, None)])).with_pen(heavy_pen(stage));
    match (&stage.plate.note, stage.plate.board().dyadic()) {
        (Note::Step(Steps::Tiles), _) => sub_board(stage)
            .map(|part| heavy("sub-board", Shape::of(lattice.rect(part))))
            .into_iter()
            .collect(),
        (Note::Piece(None), Some(board)) => {
            let whole = board.ring(1);
            let shape = Contour::new(whole.missing, lattice.length(2.0), 0.0, 0.0).shape();
            vec![heavy(
                "whole",
                Shape::new(kurbo::Affine::translate(lattice.point(whole.notch).to_vec2()) * shape.path()),
            )]
        }
        (Note::Induction, Some(board)) => induction(stage, board, setter),
        (Note::Faults(check), _) => vec![grid_labels(stage, check, setter)],
        _ => Vec::new(),
    }
}

/// Crosses on the three cells that the centre tile turns into holes, and the two side lengths.
fn induction(stage: &Stage, board: Dyadic, setter: &Typesetter) -> Vec<Layer> {
    let centre = board.ell_at(board.ring(board.order - 1).elbow(), 0).expect("a ring holds no hole");
    let fill = stage.plate.painter.painting(|paint| paint(centre)).map_or(stage.ink.paper, |coat| coat.color);
    let crosses = centre.cells().map(|cell| (crossed(stage.shot.lattice.square(cell)), None));
    let pen = cross_pen(stage, fill.over(stage.ink.paper).legible_ink());
    let mut layers = vec![stage.on_board(Layer::of_shapes("new-holes", crosses.into())).with_pen(pen)];
    if stage.options.turn != 0.0 {
        return layers;
    }
    let (Rect { x0, y0, x1, y1 }, em, color) = (stage.shot.frame, stage.ink.em, stage.ink.text);
    let (below, beside, middle) = (y1 + 0.7 * em, x1 + 0.7 * em, (y0 + y1) / 2.0);
    let measures =
        [((x0, below), (x1, below)), ((beside, y0), (beside, middle)), ((beside, middle), (beside, y1))];
    let lines = measures.into_iter().flat_map(|(from, to)| dimension(from.into(), to.into(), 0.3 * em));
    layers.push(
        Layer::of_shapes("measures", vec![(Shape::lines(lines), None)])
            .with_pen(Pen::new(color, stage.ink.thin)),
    );
    let power = |exponent, at, align| setter.set(Words::PowerOfTwo(exponent), em).placed(at, align, color);
    let half = |y: f64| power("k-1", (beside + 0.4 * em, y + CAP_HEIGHT * em / 2.0), Align::Start);
    let sides = vec![
        power("k", ((x0 + x1) / 2.0, below + 1.4 * em), Align::Middle),
        half((y0 + middle) / 2.0),
        half((middle + y1) / 2.0),
    ];
    layers.push(Layer::of_text("sides", sides));
    layers
}

/// A line with a bar across each end.
fn dimension(from: Point, to: Point, bar: f64) -> [[Point; 2]; 3] {
    let across: Vec2 = (to - from).normalize().turn_90() * bar;
    [[from, to], [from - across, from + across], [to - across, to + across]]
}

/// What stood in each cell of a checked grid, so that its author can find the faults.
fn grid_labels(stage: &Stage, check: &Check, setter: &Typesetter) -> Layer {
    let labels: Vec<_> = stage.plate.board().region().cells().zip(check.labels_shown()).collect();
    let widest = labels.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(1).max(1);
    let size = fitting(stage, 0.62 * widest as f64).min(0.42 * stage.shot.cell);
    let texts = stage.plate.painter.painting(|paint| {
        let text = |(cell, label): ((i64, i64), &str)| {
            let tile = stage.plate.tiling.ell_at(cell).and_then(|ell| paint(ell).ok());
            let ground = if check.is_faulty(cell) { FAULT } else { tile?.color.over(stage.ink.paper) };
            let at = stage.middle_of(cell) + (0.0, CAP_HEIGHT * size / 2.0);
            Some(setter.regular(label, size).placed(at, Align::Middle, ground.legible_ink()))
        };
        labels.into_iter().filter_map(text).collect()
    });
    Layer::of_text("grid-labels", texts)
}
