//! The size of the page, and where on it each board goes.

use kurbo::Rect;

use crate::scene::Page;

pub(crate) struct Layout {
    pub page: Page,
    pub margin: f64,
    /// The type size.
    pub em: f64,
    pub cell: f64,
    /// The outline's width.
    pub line: f64,
    /// How many cells lie side by side across the page.
    pub cells_across: f64,
    /// Where the boards go.
    pub slots: Vec<Rect>,
    /// The rectangle around all boards and their padding.
    pub body: Rect,
    /// The width at which the texts under the boards wrap, if they do.
    pub note_width: Option<f64>,
    /// Whether text, such as a poster's signature, takes up room under the boards.
    pub has_footer: bool,
    /// Cells were sized in whole pixels, so lines should be too.
    pub crisp: bool,
    pub fills_page: bool,
}
