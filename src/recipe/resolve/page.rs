//! The page's size and what takes room on it.

use super::{Resolver, ViewOptions};
use crate::units::{Extent, Length};

#[derive(Debug, Clone, Copy)]
pub(crate) struct PageOptions {
    pub size: Option<Extent>,
    /// A cell's side, in place of a size.
    pub cell: Option<Length>,
    pub landscape: bool,
    pub margin: Option<Length>,
    pub bleed: Length,
    pub dpi: Option<f64>,
    /// Panels in a row.
    pub columns: Option<usize>,
}

impl Resolver<'_> {
    pub fn page(&self, view: &ViewOptions, panels: usize) -> PageOptions {
        let options = &self.options;
        let size = options.size().flatten().map(|size| size.0);
        // A view that is given only a width has the shape of a paper.
        let can_turn = match size {
            Some(Extent::Paper(_)) => true,
            Some(Extent::Sides(_)) => false,
            Some(Extent::Width(_)) | None => view.span.is_some(),
        };
        let reason = "without a paper, such as --size a4";
        PageOptions {
            size,
            cell: options.cell(),
            landscape: self.only_if(can_turn, &["landscape"], reason, || options.landscape()),
            margin: options.margin(),
            bleed: options.bleed(),
            dpi: options.dpi(),
            columns: self.only_if(panels > 1, &["columns"], "without --steps", || options.columns()),
        }
    }
}
