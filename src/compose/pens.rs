//! The widths and colours of lines and text, once the page is known.

use super::page::layout::Layout;
use super::panel::Panel;
use crate::color::Color;
use crate::design::{AutoOr, LineOptions, Style};
use crate::notation::Length;
use crate::problem::{Warned, Warning};
use crate::scene::Page;

/// How many outlines wide dividers and highlights are.
pub(crate) const HEAVY: f64 = 2.4;
/// The default outline width as a share of a cell, and the most it grows to in line art to stay a pixel wide.
const OUTLINE_SHARE: f64 = 0.07;
const MAX_OUTLINE_SHARE: f64 = 0.2;
/// On large cells the default outline stops at this share of the page's mean side.
const OUTLINE_SHARE_OF_PAGE: f64 = 0.004;
/// The default outline fades out between these sizes of a cell, in pixels.
const FADES_BETWEEN: (f64, f64) = (1.5, 5.0);
const A3_INCHES: f64 = 297.0 / 25.4;
/// The width of grid and hatch lines, in outline widths.
const THIN: f64 = 0.45;

/// Widths are in the page's units.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pens {
    pub outline: Option<f64>,
    /// How much of the outline's colour shows. Only the default outline fades.
    pub strength: f64,
    /// An L's outline width is multiplied by its arm raised to this power.
    pub power: f64,
    /// The outline's width, or what it would be by default. Other lines are measured by it.
    pub line: f64,
    pub line_color: Color,
    /// The width of grid and hatch lines.
    pub thin: f64,
    pub grid_color: Color,
    /// The page's background colour, laid over white if it is transparent.
    pub paper: Color,
    pub text: Color,
    /// The type size.
    pub em: f64,
    /// The width of the pen that draws faces of strokes.
    pub nib: f64,
}

/// How the outline's width follows from the sizes of the page and of a cell.
#[derive(Debug, Clone, Copy)]
pub(crate) enum OutlineRule {
    Given(Length),
    BetweenFills,
    LineArt,
}

impl OutlineRule {
    /// By default a line thins with the cell, so the share of ink never grows with the order.
    pub fn width(self, page: Page, cell: f64, whole_pixels: bool) -> f64 {
        let share = match self {
            Self::Given(width) => return width.pixels(page.dpi, cell).min(cell),
            Self::BetweenFills => OUTLINE_SHARE,
            Self::LineArt => (1.0 / cell).clamp(OUTLINE_SHARE, MAX_OUTLINE_SHARE),
        };
        let width = (share * cell).min((OUTLINE_SHARE_OF_PAGE * page.size.area().sqrt()).max(1.0));
        if whole_pixels && width >= 0.75 { width.round() } else { width }
    }
}

impl Pens {
    pub fn outline_rule(lines: &LineOptions, panel: &Panel) -> OutlineRule {
        match lines.outline {
            AutoOr::Given(width) if width.value > 0.0 => OutlineRule::Given(width),
            _ if panel.has_fills() => OutlineRule::BetweenFills,
            _ => OutlineRule::LineArt,
        }
    }

    pub fn new(
        style: &Style,
        text_color: Option<Color>,
        panel: &Panel,
        layout: &Layout,
        cell: f64,
    ) -> Warned<Self> {
        let (lines, has_unit_tiles) = (&style.lines, panel.tiling.merge.is_none());
        let line = Self::outline_rule(lines, panel).width(layout.page, cell * panel.unit, layout.crisp);
        let allows_tints = !panel.painter.coloring().inks;
        // A page in pixels is a preview, on which a pen is as wide as it would look on A3.
        let pen_dpi =
            if layout.page.physical { layout.page.dpi } else { layout.page.size.min_side() / A3_INCHES };
        let strength = match lines.outline {
            AutoOr::Auto if panel.has_fills() && has_unit_tiles && allows_tints => {
                let (gone, full) = FADES_BETWEEN;
                ((cell - gone) / (full - gone)).clamp(0.0, 1.0)
            }
            AutoOr::Auto => 1.0,
            AutoOr::Off => 0.0,
            AutoOr::Given(width) => f64::from(width.value > 0.0),
        };
        let paper = style.background.over(Color::WHITE);
        let line_color = lines.color.over(paper);
        let pens = Self {
            outline: (strength > 0.0 && lines.color.alpha > 0).then_some(line),
            power: lines.power,
            thin: lines
                .thin_width
                .map_or(THIN * line, |width| width.pixels(layout.page.dpi, cell).min(cell / 2.0)),
            grid_color: if panel.has_fills() && allows_tints {
                line_color.mix(paper, 0.35)
            } else {
                line_color
            },
            text: text_color.map_or(paper.legible_text(), |color| color.over(paper)),
            em: layout.em,
            nib: style.faces.pen.pixels(pen_dpi, 0.0),
            strength,
            line,
            line_color,
            paper,
        };
        let hides_tiles = lines.outline.given().is_some() && line > 0.6 * cell && has_unit_tiles;
        let message = "the outline hides most of each tile; lower ⟦outline⟧, raise ⟦size⟧ or use ⟦window⟧";
        Warned::new(pens, hides_tiles.then(|| Warning::new("outline", message)))
    }
}
