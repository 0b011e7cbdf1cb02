//! The widths and colours of lines and text, once the page is known.

use super::layout::Layout;
use crate::color::{Color, Scheme};
use crate::recipe::{Options, Wish};
use crate::scene::Page;

/// How many outlines wide dividers and highlights are.
pub(super) const HEAVY: f64 = 2.4;

/// Widths are in the page's units.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ink {
    pub outline: Option<f64>,
    /// How much of the outline's colour shows. Only the default outline fades.
    pub strength: f64,
    /// The outline's width, or what it would be by default. Other lines are measured by it.
    pub line: f64,
    pub line_color: Color,
    /// For grid and hatch.
    pub thin: f64,
    pub grid_color: Color,
    /// What the page looks like; a transparent one is taken to lie on white.
    pub paper: Color,
    pub text: Color,
    pub em: f64,
}

impl Ink {
    pub fn new(options: &Options, layout: &Layout, cell: f64, warnings: &mut Vec<String>) -> Self {
        let line = line_width(options, layout.page, cell, layout.crisp);
        let given = options.outline.given().is_some();
        if given && line > 0.6 * cell && options.merge.is_none() {
            warnings.push(
                "the outline hides most of each tile; lower --outline, raise --size or use --window".into(),
            );
        }
        let strength = match options.outline {
            Wish::Auto if options.scheme != Scheme::None && options.merge.is_none() => {
                ((cell - 1.5) / 3.5).clamp(0.0, 1.0)
            }
            Wish::Auto => 1.0,
            Wish::Off => 0.0,
            Wish::Given(width) => f64::from(width.value > 0.0),
        };
        let paper = options.background.over(Color::WHITE);
        let line_color = options.outline_color.over(paper);
        Self {
            outline: (strength > 0.0 && options.outline_color.alpha > 0).then_some(line),
            thin: options
                .grid_width
                .map_or(0.45 * line, |width| width.pixels(layout.page.dpi, cell).min(cell / 2.0)),
            grid_color: if options.scheme == Scheme::None { line_color } else { line_color.mix(paper, 0.35) },
            text: options.text_color.map_or(paper.legible_ink(), |color| color.over(paper)),
            em: layout.em,
            strength,
            line,
            line_color,
            paper,
        }
    }
}

/// By default a line thins with the cell, so the share of ink never grows with the order.
pub(super) fn line_width(options: &Options, page: Page, cell: f64, crisp: bool) -> f64 {
    if let Some(width) = options.outline.given().filter(|width| width.value > 0.0) {
        return width.pixels(page.dpi, cell).min(cell);
    }
    let share = if options.scheme == Scheme::None { (1.0 / cell).clamp(0.07, 0.2) } else { 0.07 };
    let width = (share * cell).min(0.004 * page.size.area().sqrt().max(250.0));
    if crisp && width >= 0.75 { width.round() } else { width }
}

/// Whether the options name greys only, so that a file needs one channel.
pub(super) fn is_gray(options: &Options) -> bool {
    let named =
        [Some(options.outline_color), Some(options.background), options.hole_color, options.text_color];
    let palette = options.palette.colors.iter().copied().filter(|_| options.scheme != Scheme::None);
    named.into_iter().flatten().chain(palette).all(Color::is_gray)
}
