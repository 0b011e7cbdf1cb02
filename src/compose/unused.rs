//! Reports options as having no effect when the figure lacks what they style, such as `font` without text.

use super::contents::FigureContents;
use super::page::captions::Captions;
use crate::recipe::groups::{MarkOptions, OptionReader};
use crate::recipe::{AutoOr, Labels};

pub(super) fn report(
    reader: &OptionReader,
    contents: &FigureContents,
    captions: &Captions,
    marks: &MarkOptions,
    has_letters: bool,
) {
    let (lines, diagram, panels) = (&contents.style.lines, &contents.diagram, &contents.panels);
    let has_dimensions = contents.dimensions.words().next().is_some();
    let has_text_by_boards = has_letters || has_dimensions || contents.axes;
    let has_text_on_boards =
        contents.labels != Labels::None || !marks.texts.is_empty() || !diagram.words().is_empty();
    match (captions.is_empty(), has_text_by_boards, has_text_on_boards) {
        (true, false, false) => {
            reader.ignore(
                if reader.has_word() { &["text-color"] } else { &["font", "text-color"] },
                "on a picture without text",
            );
            reader.ignore(&["text-as"], "on a picture without text");
            // The gap between panels follows the type size.
            if panels.len() == 1 {
                reader.ignore(&["font-size"], "on a picture without text");
            }
        }
        (true, false, true) => {
            reader.ignore(&["text-color"], "on text in squares, which is black or white to suit them")
        }
        (false, false, false) if captions.is_signature() && panels.len() == 1 => {
            reader.ignore(&["font-size"], "on a poster's signature, which follows the page")
        }
        _ => {}
    }
    let is_covered = panels.iter().all(|panel| panel.is_covered());
    let has_bare_window = !is_covered && panels[0].window != panels[0].board().region();
    if !(lines.grid || lines.hatch || has_dimensions || has_bare_window) {
        reader.ignore(&["grid-width"], "without ⟦grid⟧ or ⟦hatch⟧");
    }
    let has_other_lines =
        lines.grid || lines.hatch || lines.dividers.is_some() || captions.has_legend() || !is_covered;
    if contents.view.span.is_none()
        && contents.view.picture.is_none()
        && panels[0].window == panels[0].board().region()
    {
        reader.ignore(&["whole-tiles"], "on a whole board");
    }
    if lines.outline == AutoOr::Off
        && !contents.style.faces.face.is_open()
        && !has_other_lines
        && !diagram.has_heavy_lines()
        && marks.frames.is_empty()
        && marks.arrows.is_empty()
    {
        reader.ignore(&["outline-power", "join"], "with ⟦outline none⟧");
        // The outline colour still matters to a default hole's fill, and to a transparent hole's cross.
        if contents.style.hole.color.is_some_and(|color| color.alpha > 0) {
            reader.ignore(&["outline-color"], "with ⟦outline none⟧");
        }
    }
    if panels.iter().all(|panel| panel.holes().next().is_none()) {
        reader.ignore(&["hole-color", "cross"], "on a picture without a hole");
    }
}
