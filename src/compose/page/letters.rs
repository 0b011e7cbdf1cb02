//! The letters (a), (b), (c)… under panels.

use crate::compose::placed::PlacedPanel;
use crate::scene::{Align, Layer};
use crate::text::Typesetter;

/// In type sizes: the room that a letter needs under its board, and the drop to its baseline.
pub(crate) const ROOM: f64 = 1.5;
const DROP: f64 = 1.3;

/// a, b, …, z, aa, ab, …
pub(crate) fn letter(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

pub(crate) fn layer(placed: &PlacedPanel, setter: &Typesetter, index: usize) -> Layer {
    let (frame, em) = (placed.placement.frame, placed.pens.em);
    let text = setter.regular(format!("({})", letter(index)), em);
    Layer::of_text(
        "letter",
        vec![text.placed((frame.center().x, frame.y1 + DROP * em), Align::Middle, placed.pens.text)],
    )
}
