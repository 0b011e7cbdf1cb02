//! Text around one board: row and column numbers, and a panel's letter.

use kurbo::Insets;

use super::plate::{Note, Plate};
use super::stage::Stage;
use crate::recipe::Options;
use crate::scene::{Align, Layer};
use crate::text::{CAP_HEIGHT, Typesetter};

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
pub(super) fn layers(stage: &Stage, setter: &Typesetter, panel: Option<usize>) -> Vec<Layer> {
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
