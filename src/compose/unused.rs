//! Options that style something which a figure turns out not to have.

use super::figures::Subject;
use super::page::captions::Captions;
use crate::recipe::resolve::Resolver;
use crate::recipe::{AutoOr, Labels};

pub(super) fn report(resolver: &Resolver, subject: &Subject, captions: &Captions) {
    let (lines, diagram, panels) = (&subject.style.lines, &subject.diagram, &subject.panels);
    let has_text_on_paper = !captions.is_empty() || diagram.has_text() || subject.axes;
    if !has_text_on_paper && subject.labels == Labels::None {
        resolver.ignore(&["font", "text-color"], "on a picture without text");
        if panels.len() == 1 {
            resolver.ignore(&["font-size"], "on a picture without text");
        }
    } else if !has_text_on_paper {
        resolver.ignore(&["text-color"], "on labels, which are black or white to suit their tiles");
    } else if captions.is_signature_only()
        && !diagram.has_text()
        && !subject.axes
        && subject.labels == Labels::None
    {
        resolver.ignore(&["font-size"], "on a poster's signature, which is sized by its page");
    }
    let is_covered = panels.iter().all(|panel| panel.is_covered());
    let has_bare_window = !is_covered && panels[0].window != panels[0].board().region();
    if !(lines.grid || lines.hatch || diagram.has_thin_lines() || has_bare_window) {
        resolver.ignore(&["grid-width"], "without --grid or --hatch");
    }
    let has_other_lines =
        lines.grid || lines.hatch || lines.dividers.is_some() || captions.has_legend() || !is_covered;
    if lines.outline == AutoOr::Off && !has_other_lines && !diagram.has_heavy_lines() {
        resolver.ignore(&["outline-power", "join"], "with --outline none");
        // A hole of no given colour takes that of a dark outline, and a clear one a cross of it.
        if subject.style.hole.color.is_some_and(|color| color.alpha > 0) {
            resolver.ignore(&["outline-color"], "with --outline none");
        }
    }
    if panels.iter().all(|panel| panel.hole().is_none()) {
        resolver.ignore(&["hole-color", "cross"], "on a picture without a hole");
    }
}
