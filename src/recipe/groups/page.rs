//! The page's size and what takes room on it.

use super::{OptionReader, ViewOptions};
use crate::units::{Extent, Length, PageOrientation};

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
}

impl PageOptions {
    /// Whether both sides are fixed.
    pub fn has_shape(&self) -> bool {
        matches!(self.size, Some(PageSize::Sides(_) | PageSize::Paper(_)))
    }
}

impl OptionReader<'_> {
    pub fn page(&self, view: &ViewOptions, panels: usize) -> PageOptions {
        let options = &self.options;
        let size = options.size().flatten().map(|size| size.0);
        // A view with no given height takes the proportions of A-series paper, so `landscape` applies.
        let can_turn = match size {
            Some(Extent::Paper(_, None)) => true,
            Some(Extent::Paper(_, Some(_)) | Extent::Sides(_)) => false,
            Some(Extent::Width(_)) | None => view.span.is_some(),
        };
        let reason = match size {
            Some(Extent::Paper(..)) => "on a ⟦size⟧ that says which way its paper lies",
            _ => "without a paper, such as ⟦size a4⟧",
        };
        let landscape = self.only_if(can_turn, &["landscape"], reason, || options.landscape());
        let size = size.map(|size| match size {
            Extent::Width(width) => PageSize::Width(width),
            Extent::Sides(sides) => PageSize::Sides(sides),
            Extent::Paper(paper, orientation) => {
                let by_the_switch =
                    if landscape { PageOrientation::Landscape } else { PageOrientation::Portrait };
                PageSize::Paper(orientation.unwrap_or(by_the_switch).arrange(paper.sides))
            }
        });
        PageOptions {
            size,
            cell: options.cell(),
            landscape,
            margin: options.margin(),
            bleed: options.bleed(),
            dpi: options.dpi(),
            columns: self.only_if(panels > 1, &["columns"], "without ⟦steps⟧ or ⟦seeds⟧", || {
                options.columns()
            }),
        }
    }
}
