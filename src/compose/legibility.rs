//! Warnings that a picture will be hard to read.

use super::panel::Panel;
use crate::color::Color;
use crate::coloring::Scheme;
use crate::design::{Design, FAINT, TextLayout};
use crate::problem::Warning;
use crate::scene::Page;

/// Publishers accept no smaller type, in points.
pub(super) const SMALLEST_TYPE: f64 = 6.0;

/// Warns of values that the user chose, and that spoil the picture.
pub(super) fn warnings(design: &Design, panel: &Panel) -> Vec<Warning> {
    let Design { style, coloring, text, .. } = design;
    let mut warnings = Vec::new();
    if text.has_legend
        && coloring.contrast > 0.0
        && matches!(coloring.scheme, Scheme::Level | Scheme::Orientation | Scheme::Ring)
    {
        let message = "tiles that move to keep their contrast no longer match the legend; ⟦contrast 0⟧ keeps them exact";
        warnings.push(Warning::new("contrast", message));
    }
    let paper = style.background.over(Color::WHITE);
    let lines_lie_on_paper = !panel.has_fills() || !panel.is_covered();
    if lines_lie_on_paper
        && style.background.is_opaque()
        && text.layout == TextLayout::Figure
        && style.lines.color.over(paper).distance(paper) < FAINT
    {
        let message = "lines will hardly show on this background; give another ⟦outline-color⟧";
        warnings.push(Warning::new("outline-color", message));
    }
    warnings
}

/// Warns of words that had to shrink from the type size `em` to `size`, if they are then too small.
pub(super) fn shrunk(option: &'static str, what: &str, size: f64, em: f64, page: Page) -> Option<Warning> {
    too_small(option, what, size, page, |_| "shorten the words, or raise ⟦size⟧".into()).filter(|_| size < em)
}

/// Warns if type is too small to read in print. `what` names the text, and `hint` makes a hint from the
/// type's size in points.
pub(super) fn too_small(
    option: &'static str,
    what: &str,
    size: f64,
    page: Page,
    hint: impl FnOnce(f64) -> String,
) -> Option<Warning> {
    let points = size * page.points_per_pixel();
    (page.physical && points < SMALLEST_TYPE - 1e-6).then(|| {
        let (shown, hint) = ((points * 10.0).floor() / 10.0, hint(points));
        let message =
            format!("{what} {shown:.1} pt, below the {SMALLEST_TYPE} pt that can be read in print; {hint}");
        Warning::new(option, message)
    })
}

/// Warns if squares are too small to tell apart, for figures that must show every square.
pub(super) fn tiny_squares(cell: f64, page: Page) -> Option<Warning> {
    /// In points on paper, and otherwise in pixels.
    const SMALLEST: f64 = 4.0;
    let (side, unit) = if page.physical { (cell * page.points_per_pixel(), "pt") } else { (cell, "px") };
    let wider = page.size.width * SMALLEST / side;
    let wider = if page.physical {
        format!("{} cm", (wider / page.dpi * 2.54).ceil())
    } else {
        format!("{} px", wider.ceil())
    };
    let message = format!(
        "the squares are {side:.1} {unit} wide, too small to be legible; lower ⟦until-level⟧ or ⟦order⟧, or give a ⟦size⟧ of {wider}"
    );
    (side < SMALLEST).then(|| Warning::new("size", message))
}
