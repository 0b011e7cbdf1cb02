//! Which part of the board fills the page.

use kurbo::Vec2;

use super::Subject;
use crate::field::Footprint;
use crate::recipe::{Key, Options, Span};
use crate::tiling::Region;

/// A view given as a percentage is at least this many cells wide, so that a small board still shows tiles.
const FEWEST_CELLS: f64 = 24.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct ViewOptions {
    /// The shorter side of a view that fills the page. With `None`, the whole window shows.
    pub span: Option<Span>,
    /// Where the hole lies, as shares of the way across and down.
    pub focus: Vec2,
    /// Clockwise, in degrees.
    pub turn: f64,
    /// The part of the board that a mosaic's picture covers. It fills the panel, cropped by the focus.
    pub picture: Option<Footprint>,
    /// The view changes from frame to frame, so it must not snap to tiles or search for a place.
    pub is_moving: bool,
    /// The Ls that a window cuts end level with those that lie along its edge, inside their outlines.
    pub is_flush: bool,
}

impl ViewOptions {
    pub(super) fn new(options: &Options, subject: &Subject) -> Self {
        let whole = Self {
            span: None,
            focus: options.focus.to_vec2(),
            turn: options.turn,
            picture: None,
            is_moving: false,
            is_flush: false,
        };
        match subject {
            Subject::Board(tiled) if options.view.is_some() && options.window.is_none() => {
                let mut eased = options.animate.iter().filter_map(|rule| rule.key());
                Self {
                    span: options.view,
                    // The seed places a motif, so the view is centred on the board wherever the hole is.
                    focus: if tiled.motif.is_some() { Vec2::new(0.5, 0.5) } else { whole.focus },
                    is_moving: eased
                        .any(|key| matches!(key, Key::View | Key::Focus | Key::Turn | Key::Margin)),
                    ..whole
                }
            }
            Subject::Mosaic(mosaic) => {
                Self { turn: mosaic.footprint.turn, picture: Some(mosaic.footprint), ..whole }
            }
            Subject::Zoom(zoom) => Self { span: Some(Span::Cells(zoom.cells)), is_moving: true, ..whole },
            Subject::Diagram(diagram) if diagram.is_in_parts() => Self { turn: 0.0, ..whole },
            Subject::Board(_) => {
                Self { is_flush: options.flush == Some(true) && options.window.is_some(), ..whole }
            }
            Subject::Diagram(_) => whole,
        }
    }

    /// Whether the board's whole window shows, upright.
    pub fn is_plain(&self) -> bool {
        self.turn == 0.0 && self.span.is_none() && self.picture.is_none()
    }
}

/// The shorter side of a view on a board, in cells.
pub(crate) fn view_width(span: Span, board: Region) -> f64 {
    let least = if matches!(span, Span::Percent(_)) { FEWEST_CELLS } else { 1.0 };
    span.cells(board).max(least).min(board.rows().min(board.cols()) as f64)
}
