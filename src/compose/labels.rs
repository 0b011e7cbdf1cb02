//! Text that belongs to one board: numbers on tiles, axes, and a panel's letter.

use std::sync::Arc;

use kurbo::{Insets, Point, Rect};

use super::layout::Layout;
use super::plate::{Note, Plate};
use super::stage::Stage;
use crate::color::Color;
use crate::error::{Result, bail};
use crate::recipe::{Face, Labels, Options};
use crate::scene::{Align, Layer, Mark, Placed, Query, Shape, Sink, Text};
use crate::text::{CAP_HEIGHT, Digits, Typesetter};
use crate::tiling::Ell;
use crate::units::Unit;

/// The tiles of order 9.
const MOST_LABELS: u128 = 87_381;
/// Publishers accept no smaller type, in points.
const SMALLEST_TYPE: f64 = 6.0;
/// Between a board and the text beside it, in type sizes.
const CLEARANCE: f64 = 0.5;

/// The room that a board needs around it, in type sizes.
pub(super) fn padding(options: &Options, plate: &Plate, lettered: bool, setter: &Typesetter) -> Insets {
    let mut padding = Insets::ZERO;
    if has_axes(options) {
        padding.x0 =
            setter.digits(1.0).widest((plate.window.bottom - 1 + options.index_base) as u128) + CLEARANCE;
        padding.y0 = CAP_HEIGHT + CLEARANCE;
    }
    if matches!(plate.note, Note::Induction) {
        (padding.x1, padding.y1) = (3.1, 2.3);
    }
    if lettered {
        padding.y1 = 1.0 + CLEARANCE;
    }
    padding
}

pub(super) fn has_axes(options: &Options) -> bool {
    options.axes && options.turn == 0.0 && options.view.is_none()
}

/// a, b, …, z, aa, ab, …
pub(super) fn letter(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

/// The axes, and the letter of panel number `panel`.
pub(super) fn around(stage: &Stage, setter: &Typesetter, panel: Option<usize>) -> Vec<Layer> {
    let (frame, em, color) = (stage.shot.frame, stage.ink.em, stage.ink.text);
    let mut layers = Vec::from_iter(panel.map(|index| {
        let at = (frame.center().x, frame.y1 + (CLEARANCE + 0.8) * em);
        Layer::of_text(
            "letter",
            vec![setter.regular(format!("({})", letter(index)), em).placed(at, Align::Middle, color)],
        )
    }));
    if has_axes(&stage.options) {
        let (window, base, digits) = (stage.plate.window, stage.options.index_base, setter.digits(em));
        // Where numbers would collide, only every second, fourth, eighth… is shown.
        let numbers = |from: i64, to: i64, room: f64| {
            let pitch = ((room / stage.shot.cell).log2().ceil().clamp(0.0, 62.0).exp2()) as i64;
            let first = (from + base + pitch - 1) / pitch;
            (first..=(to - 1 + base) / pitch).map(move |multiple| multiple * pitch)
        };
        let widest = digits.widest((window.right - 1 + base) as u128);
        let cols = numbers(window.left, window.right, widest + 0.3 * em).filter_map(|number| {
            let (text, x) = (digits.set(number as u128), stage.middle_of((window.top, number - base)).x);
            let x = x.min(frame.x1 - text.width / 2.0);
            (x - text.width / 2.0 > frame.x0 - em)
                .then(|| text.placed((x, frame.y0 - CLEARANCE * em), Align::Middle, color))
        });
        let rows = numbers(window.top, window.bottom, em).map(|number| {
            let y = (stage.middle_of((number - base, window.left)).y + CAP_HEIGHT * em / 2.0).min(frame.y1);
            digits.set(number as u128).placed((frame.x0 - CLEARANCE * em, y), Align::End, color)
        });
        layers.push(Layer::of_text("axes", cols.chain(rows).take(20_000).collect()));
    }
    layers
}

fn value(stage: &Stage, ell: Ell) -> u128 {
    match (stage.options.labels, &stage.plate.note) {
        (Labels::Level, _) => stage.plate.board().level(ell).into(),
        (_, Note::Piece(Some(number))) => *number,
        // The rep-tile's parts are tiles 1, 2, 4 and 5 of their board.
        (_, Note::Piece(None)) => [1, 2, 2, 3, 4][stage.plate.board().number(ell) as usize - 1],
        _ => stage.plate.board().number(ell),
    }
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

pub(super) fn on_tiles(
    stage: &Arc<Stage>,
    setter: &Typesetter,
    layout: &Layout,
    warnings: &mut Vec<String>,
) -> Result<Vec<Layer>> {
    if stage.options.labels == Labels::None {
        return Ok(Vec::new());
    }
    if stage.tiles > MOST_LABELS {
        bail!("{} tiles are too many to label: the limit is {MOST_LABELS}, order 9", stage.tiles; "label a part with --window");
    }
    // Sized for the whole board, so that every step's labels match.
    let mut largest = 4;
    let whole =
        stage.viewport(Query { within: stage.shot.frame, to_page: stage.shot.transform, finest: 0.0 });
    stage.plate.tiling.tiles(whole, |ell| {
        largest = largest.max(value(stage, ell));
        Ok(())
    })?;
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
        let finest = stage.in_layer(query.finest);
        let on_board = Query { to_page: query.to_page * stage.shot.transform, finest, ..query };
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
        let needed = match stage.options.outline.flatten().filter(|line| line.unit != Unit::Percent) {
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
