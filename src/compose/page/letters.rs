//! The letters (a), (b), (c)… under panels.

use kurbo::Point;

use crate::color::Color;
use crate::compose::legibility::shrunk;
use crate::compose::placed::PlacedPanel;
use crate::design::{AutoOr, Design, Nameable, Steps};
use crate::problem::{Result, Warned};
use crate::scene::{Align, Layer, Page, Words};
use crate::text::{Paragraph, Typesetter};

/// In type sizes: the room that a letter needs under its board, and the drop to its baseline.
pub(crate) const ROOM: f64 = 1.5;
const DROP: f64 = 1.3;

/// a, b, …, z, aa, ab, …
pub(crate) fn letter(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

/// Each panel's number, from 1. The empty board before any steps is 0, and the clean result after them
/// has the last step's number.
pub(crate) fn numbers(steps: Option<&Steps>, panels: usize) -> Vec<u32> {
    let first = u32::from(!steps.is_some_and(Steps::starts_empty));
    let last = steps.map_or(panels, |steps| steps.states.len()) as u32;
    (first..).take(panels).map(|number| number.min(last)).collect()
}

/// The text under each panel. A final panel that shows the result without highlights is not a step, so it
/// gets a text only if the user's list has one for it.
pub(crate) fn under(
    design: &Design,
    steps: Option<&Steps>,
    panels: usize,
    by_default: bool,
) -> Result<Vec<Words>> {
    let name = |(index, number)| Nameable { number: Some(number), default: format!("({})", letter(index)) };
    let mut names = Vec::from_iter(numbers(steps, panels).into_iter().enumerate().map(name));
    let own = design.text.letters.clone().given();
    if steps.is_some_and(Steps::ends_clean) && own.as_ref().is_none_or(|own| own.count() < panels) {
        names.pop();
    }
    match &design.text.letters {
        AutoOr::Given(own) if panels > 1 || steps.is_some() => own.of(&names, "panel"),
        AutoOr::Auto if panels > 1 && by_default => {
            Ok(names.into_iter().map(|name| Words::plain(name.default)).collect())
        }
        _ => Ok(Vec::new()),
    }
}

/// `taken` is the room under the board that dimension lines already use, in type sizes.
pub(crate) fn layer(
    placed: &PlacedPanel,
    setter: &Typesetter,
    words: &Words,
    taken: f64,
    page: Page,
) -> Warned<Layer> {
    let (frame, em) = (placed.placement.frame, placed.pens.em);
    let text = setter.fitted(words.with_text(words.text.replace('\n', " ")), em, frame.width().max(3.0 * em));
    let warning = shrunk("letters", "the words under a panel are", text.size, em, page);
    let at = (frame.center().x, frame.y1 + (taken + DROP) * em);
    Warned::new(Layer::of_text("letter", vec![text.placed(at, Align::Middle, placed.pens.text)]), warning)
}

/// The room, in type sizes, that the longest of these texts needs under its board if they wrap at `width`.
pub(crate) fn room_for(notes: &[Paragraph], width: f64) -> f64 {
    let height = |note: &Paragraph| ROOM + (note.lines(width).len() as f64 - 1.0) * note.leading();
    notes.iter().filter(|note| !note.is_empty()).map(height).fold(0.0, f64::max)
}

/// A text that wraps at `width`, centred under the point `top`.
pub(crate) fn wrapped(
    note: &Paragraph,
    top: Point,
    width: f64,
    em: f64,
    color: Color,
    setter: &Typesetter,
) -> Layer {
    let line = |(row, words): (usize, Words)| {
        let at = (top.x, top.y + (DROP + row as f64 * note.leading()) * em);
        setter.fitted(words, em, width).placed(at, Align::Middle, color)
    };
    Layer::of_text("letter", note.lines(width / em).into_iter().enumerate().map(line).collect())
}
