//! The letters (a), (b), (c)… under panels.

use crate::compose::contents::FigureContents;
use crate::compose::legibility::shrunk;
use crate::compose::placed::PlacedPanel;
use crate::error::Result;
use crate::recipe::groups::{Nameable, OptionReader};
use crate::scene::{Align, Layer, Page, Words};
use crate::text::Typesetter;
use crate::warning::Warned;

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
pub(crate) fn numbers(contents: &FigureContents) -> Vec<u32> {
    let first = u32::from(!(contents.is_sequence && contents.panels[0].progress.is_empty()));
    let last = first + (contents.panels.len() - usize::from(contents.ends_clean())) as u32 - 1;
    (first..).take(contents.panels.len()).map(|number| number.min(last)).collect()
}

/// The text under each panel. A final panel that shows the result without highlights is not a step, so it
/// gets a text only if the user's list has one for it.
pub(crate) fn resolve(reader: &OptionReader, contents: &FigureContents) -> Result<Vec<Words>> {
    if contents.panels.len() == 1 && !contents.is_sequence {
        return Ok(Vec::new());
    }
    let name = |(index, number)| Nameable { number: Some(number), default: format!("({})", letter(index)) };
    let mut names = Vec::from_iter(numbers(contents).into_iter().enumerate().map(name));
    if contents.ends_clean() && reader.own_letters() < Some(names.len()) {
        names.pop();
    }
    reader.letters(&names, contents.diagram.is_lettered() && contents.panels.len() > 1)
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
