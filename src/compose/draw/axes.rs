//! Row and column numbers beside a board.

use crate::compose::placed::PlacedPanel;
use crate::scene::{Align, Layer};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::{Region, Square};

/// In type sizes: the gap between the board and its numbers, and the least gap between two numbers.
const CLEARANCE: f64 = 0.5;
const SPACING: f64 = 0.3;
const MAX_NUMBERS: usize = 20_000;

/// The room that the numbers need to the left of a window and above it, in type sizes.
pub(crate) fn room(window: Region, base: i64, setter: &Typesetter) -> (f64, f64) {
    (setter.digits(1.0).widest((window.bottom - 1 + base) as u128) + CLEARANCE, CAP_HEIGHT + CLEARANCE)
}

pub(crate) fn layer(placed: &PlacedPanel, setter: &Typesetter, base: i64) -> Layer {
    let (placement, window) = (&placed.placement, placed.panel.window);
    let (frame, em, color) = (placement.frame, placed.pens.em, placed.pens.text);
    let digits = setter.digits(em);
    // Where numbers would collide, only every second, fourth, eighth… is shown.
    let numbers = |from: i64, to: i64, room: f64| {
        let pitch = ((room / placement.cell).log2().ceil().clamp(0.0, 62.0).exp2()) as i64;
        let first = (from + base + pitch - 1) / pitch;
        (first..=(to - 1 + base) / pitch).map(move |multiple| multiple * pitch)
    };
    let widest = digits.widest((window.right - 1 + base) as u128);
    let cols = numbers(window.left, window.right, widest + SPACING * em).filter_map(|number| {
        let (text, x) =
            (digits.set(number as u128), placement.middle_of(Square::new(window.top, number - base)).x);
        let x = x.min(frame.x1 - text.width / 2.0);
        let fits = x - text.width / 2.0 > frame.x0 - em;
        fits.then(|| text.placed((x, frame.y0 - CLEARANCE * em), Align::Middle, color))
    });
    let rows = numbers(window.top, window.bottom, em).map(|number| {
        let y = placement.middle_of(Square::new(number - base, window.left)).y + CAP_HEIGHT * em / 2.0;
        digits.set(number as u128).placed((frame.x0 - CLEARANCE * em, y.min(frame.y1)), Align::End, color)
    });
    Layer::of_text("axes", cols.chain(rows).take(MAX_NUMBERS).collect())
}
