//! The page's size, what takes room on it, and how it is printed.

use super::inputs::Inputs;
use super::{Style, Subject, ViewOptions};
use crate::color::Press;
use crate::coloring::Coloring;
use crate::notation::{Extent, Length, PageOrientation};
use crate::problem::Warning;
use crate::recipe::{Options, Profile};
use crate::scene::Printing;

/// The dimensions of the page that the user gave.
#[derive(Debug, Clone, Copy)]
pub(crate) enum PageSize {
    Width(Length),
    Sides([Length; 2]),
    /// The sides of a named paper, in portrait or landscape as asked.
    Paper([Length; 2]),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct PageOptions {
    pub size: Option<PageSize>,
    /// A cell's side, from which the page's size follows if `size` is not given.
    pub cell: Option<Length>,
    /// Whether the page is landscape, for a view that has no given height and so takes a paper's proportions.
    pub landscape: bool,
    pub margin: Option<Length>,
    pub bleed: Length,
    pub dpi: Option<f64>,
    /// How many panels a row has.
    pub columns: Option<usize>,
    pub has_crop_marks: bool,
}

impl PageOptions {
    pub(super) fn new(options: &Options, subject: &Subject, view: &ViewOptions) -> Self {
        let by_the_switch =
            if options.landscape { PageOrientation::Landscape } else { PageOrientation::Portrait };
        let size = options.size.flatten().map(|size| match size.0 {
            Extent::Width(width) => PageSize::Width(width),
            Extent::Sides(sides) => PageSize::Sides(sides),
            Extent::Paper(paper, way) => PageSize::Paper(way.unwrap_or(by_the_switch).arrange(paper.sides)),
        });
        Self {
            size,
            cell: options.cell,
            landscape: options.landscape && view.span.is_some(),
            margin: options.margin,
            bleed: options.bleed,
            dpi: options.dpi,
            columns: options.columns.filter(|_| subject.panel_count() > 1),
            has_crop_marks: options.crop_marks,
        }
    }

    /// Whether both sides are fixed.
    pub fn has_shape(&self) -> bool {
        matches!(self.size, Some(PageSize::Sides(_) | PageSize::Paper(_)))
    }
}

pub(super) fn printing(
    options: &Options,
    inputs: &Inputs,
    style: &Style,
    coloring: &Coloring,
    warnings: &mut Vec<Warning>,
) -> Printing {
    let is_cmyk = options.cmyk != Profile::Off;
    if let (true, None, Some(name)) = (is_cmyk, &inputs.press, &options.cmyk_name) {
        let message = format!(
            "this recipe was made with the profile {name}; FOGRA39 is used until you give it again with ⟦cmyk FILE⟧"
        );
        warnings.push(Warning::new("cmyk", message));
    }
    Printing {
        press: is_cmyk.then(|| inputs.press.clone().unwrap_or_else(Press::bundled)),
        text_as: options.text_as,
        has_inks: coloring.inks,
        is_plotted: style.lines.join || style.faces.face.is_strokes(),
    }
}
