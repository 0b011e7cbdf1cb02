//! Numbers on tiles.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::layout::Layout;
use super::plate::Note;
use super::stage::Stage;
use crate::color::Color;
use crate::error::{Result, bail};
use crate::recipe::{Face, Labels};
use crate::scene::{Align, Layer, Mark, Placed, Query, Shape, Sink, Text};
use crate::text::{CAP_HEIGHT, Digits, Typesetter};
use crate::tiling::{Area, Dyadic, Ell};
use crate::units::Unit;

const MOST_LABELS: u128 = Dyadic::tile_count(9);
/// Publishers accept no smaller type, in points.
const SMALLEST_TYPE: f64 = 6.0;

fn value(stage: &Stage, ell: Ell) -> u128 {
    match (stage.options.labels, &stage.plate.note) {
        (Labels::Level, _) => stage.plate.board().level(ell).into(),
        (_, Note::Piece(Some(number))) => *number,
        // The rep-tile's parts are tiles 1, 2, 4 and 5 of their board.
        (_, Note::Piece(None)) => [1, 2, 2, 3, 4][stage.plate.board().number(ell) as usize - 1],
        _ => stage.plate.board().number(ell),
    }
}

/// Of all tiles that show, placed or not, so that every step's labels have one size.
fn largest_value(stage: &Stage) -> Result<u128> {
    let (tiling, seen) = (&stage.plate.tiling, stage.viewport(stage.query(stage.shot.frame)));
    if tiling.merge.is_none() && seen.bounds().area() > 4 * MOST_LABELS {
        let by_level = stage.options.labels == Labels::Level;
        return Ok(if by_level { tiling.board.levels().into() } else { tiling.board.tile_count() });
    }
    let mut largest = 0;
    tiling.tiles(seen, 0.0, |ell| {
        largest = largest.max(value(stage, ell));
        Ok(())
    })?;
    Ok(largest)
}

/// The middle of a tile's elbow, or of another of its squares if a window cuts that off.
fn anchor(stage: &Stage, ell: Ell) -> Option<Point> {
    let ((row, col), (down, right)) = (ell.notch, ell.missing.direction());
    let squares = [(-down, -right), (-down, right), (down, -right)];
    let middles = squares.map(|(r, c)| {
        stage.on_page(ell.notch).midpoint(stage.on_page((row + r * ell.arm(), col + c * ell.arm())))
    });
    let inner = stage.shot.frame.inflate(-0.45 * stage.shot.cell, -0.45 * stage.shot.cell);
    let in_window = |middle: Point| {
        stage.plate.window.contains(stage.shot.lattice.cell_at(stage.shot.transform.inverse() * middle))
    };
    middles.into_iter().find(|&middle| inner.contains(middle) && in_window(middle))
}

/// The type size at which a text this many type sizes wide fits a cell.
pub(super) fn fitting(stage: &Stage, width: f64) -> f64 {
    (stage.shot.cell - stage.ink.outline.unwrap_or(0.0)) * type_per_room(stage, width)
}

fn type_per_room(stage: &Stage, width: f64) -> f64 {
    let slant = stage.options.turn.to_radians();
    (0.86 / width).min(0.68 / CAP_HEIGHT) / (slant.cos().abs() + slant.sin().abs())
}

pub(super) fn layers(
    stage: &Arc<Stage>,
    setter: &Typesetter,
    layout: &Layout,
    warnings: &mut Vec<String>,
) -> Result<Vec<Layer>> {
    if stage.options.labels == Labels::None {
        return Ok(Vec::new());
    }
    if stage.tiles > MOST_LABELS {
        bail!(
            "{} tiles are too many to label: the limit is {MOST_LABELS}, order 9", stage.tiles;
            "label a part with --window"
        );
    }
    let largest = largest_value(stage)?;
    let fit = fitting(stage, setter.digits(1.0).widest(largest));
    let wanted = if stage.options.font_size.is_some() {
        stage.ink.em
    } else {
        stage.ink.em.max(0.4 * stage.shot.cell)
    };
    let size = fit.min(wanted).max(1e-3);
    let points = size * layout.page.points_per_pixel();
    if layout.page.physical && points < SMALLEST_TYPE - 1e-6 {
        warnings.push(too_small(stage, layout, points, fit < wanted, setter.digits(1.0).widest(largest)));
    }

    // On a face of several colours a label needs a patch of one. A pen cannot draw that.
    let patched = (stage.options.hatch || stage.options.face != Face::Flat) && !stage.options.join;
    let digits = Arc::new(setter.digits(size));
    let patches = patched.then(|| {
        label_layer(stage, "label-patches", digits.clone(), |text, ground, sink| {
            let patch =
                Rect::from_center_size(Point::ZERO, (text.width + 0.16 * text.size, 1.04 * text.size));
            let middle = text.at - (0.0, CAP_HEIGHT * text.size / 2.0);
            sink(
                Placed::new(&Shape::of(patch.to_rounded_rect(0.25 * text.size)), middle, Some(ground)).into(),
            )
        })
    });
    Ok(patches
        .into_iter()
        .chain([label_layer(stage, "labels", digits, |text, _, sink| sink(Mark::Text(text)))])
        .collect())
}

/// A layer on the page with marks for each label, which come with the colour under them.
fn label_layer(
    stage: &Arc<Stage>,
    name: &str,
    digits: Arc<Digits>,
    marks: impl Fn(&Text, Color, &mut Sink) -> Result + Send + Sync + 'static,
) -> Layer {
    let stage = stage.clone();
    Layer::new(name, move |query, sink| {
        let on_board = Query { to_page: query.to_page * stage.shot.transform, finest: 0.0, ..query };
        stage.plate.painter.painting(|paint| {
            stage.each_tile(on_board, |ell| {
                let Some(middle) = anchor(&stage, ell) else { return Ok(()) };
                let ground = paint(ell)?.color.over(stage.ink.paper);
                let text = digits.set(value(&stage, ell));
                let at = middle + (0.0, CAP_HEIGHT * text.size / 2.0);
                marks(&text.placed(at, Align::Middle, ground.legible_ink()), ground, sink)
            })
        })
    })
}

fn too_small(stage: &Stage, layout: &Layout, points: f64, shrunk: bool, width: f64) -> String {
    let mend = if shrunk {
        let (cell, size) = (stage.shot.cell, SMALLEST_TYPE / layout.page.points_per_pixel());
        let needed = match stage.options.outline.given().filter(|line| line.unit != Unit::Percent) {
            Some(line) => size / type_per_room(stage, width) + line.pixels(layout.page.dpi, 0.0),
            None => cell * SMALLEST_TYPE / points,
        };
        let page = layout.page.size.width + (needed - cell) * layout.cells_across;
        format!(
            "a page {} cm wide would do, or a part with --window",
            (page * 1.01 / layout.page.dpi * 25.4).ceil() / 10.0
        )
    } else {
        format!("--font-size {SMALLEST_TYPE}pt would do")
    };
    format!(
        "the labels are {:.1} pt, below the {SMALLEST_TYPE} pt that can be read in print; {mend}",
        (points * 10.0).floor() / 10.0
    )
}
