//! What a picture is of.

use std::sync::Arc;

use super::board::{Steps, Tiled};
use super::diagram::Diagram;
use super::inputs::Inputs;
use super::zoom::Zoom;
use super::{Setup, mosaic};
use crate::field::Mosaic;
use crate::problem::{Error, Result, Warning};
use crate::recipe::{FigureName, Key, Options, SetBy};
use crate::tiling::{Board, Region};

#[derive(Clone)]
pub(crate) enum Subject {
    /// A tiled board: whole, in part, step by step, or as a poster.
    Board(Tiled),
    /// A photograph or a word, in Ls of many sizes.
    Mosaic(Arc<Mosaic>),
    Zoom(Zoom),
    Diagram(Diagram),
}

impl Subject {
    pub(super) fn new(
        options: &mut Options,
        inputs: &Inputs,
        phase: f64,
        setup: &Setup,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        Ok(if let Some(check) = &setup.check {
            Self::Diagram(Diagram::Faults(check.clone()))
        } else if options.animate.iter().any(|rule| rule.key().is_none()) {
            Self::Zoom(Zoom::new(options, phase)?)
        } else if options.figure != FigureName::Tiling {
            Self::Diagram(Diagram::new(options, &setup.resources, warnings)?)
        } else if let Some(mosaic) = mosaic::before_layout(options, inputs)? {
            Self::Mosaic(mosaic)
        } else {
            Self::Board(Tiled::new(options, &setup.resources, warnings)?)
        })
    }

    pub fn tiled(&self) -> Option<&Tiled> {
        if let Self::Board(tiled) = self { Some(tiled) } else { None }
    }

    pub fn diagram(&self) -> Option<&Diagram> {
        if let Self::Diagram(diagram) = self { Some(diagram) } else { None }
    }

    pub fn is_mosaic(&self) -> bool {
        matches!(self, Self::Mosaic(_))
    }

    pub fn steps(&self) -> Option<&Steps> {
        self.tiled()?.steps.as_ref()
    }

    pub fn has_steps(&self) -> bool {
        self.steps().is_some()
    }

    /// How many boards lie side by side, if all are on one page.
    pub(super) fn panel_count(&self) -> usize {
        match self {
            Self::Board(tiled) => tiled.steps.as_ref().map_or(1, Steps::count),
            Self::Diagram(Diagram::Pieces | Diagram::BaseCases) => 4,
            Self::Mosaic(_) | Self::Zoom(_) | Self::Diagram(_) => 1,
        }
    }

    /// Whether its boards have tiles, placed or not.
    pub fn has_tiles(&self) -> bool {
        !matches!(self.diagram(), Some(Diagram::Holes { .. } | Diagram::Bare { .. }))
    }

    /// Whether tiles and hole cover every board, so that no line lies on bare paper.
    pub(super) fn is_covered(&self) -> bool {
        match self {
            Self::Board(Tiled { board, progress, steps, .. }) => {
                steps.is_none()
                    && progress.is_complete(board)
                    && board.stored().is_none_or(|board| board.is_complete())
            }
            Self::Mosaic(_) | Self::Zoom(_) | Self::Diagram(Diagram::BaseCases | Diagram::Nested { .. }) => {
                true
            }
            Self::Diagram(_) => false,
        }
    }

    /// The board and the part of it that shows, for subjects that take a window.
    pub(super) fn window(&self) -> Option<(&Board, Region)> {
        match self {
            Self::Board(Tiled { board, window, .. })
            | Self::Diagram(
                Diagram::Nested { board, window }
                | Diagram::Holes { board, window }
                | Diagram::Bare { board, window, .. },
            ) => Some((board, *window)),
            Self::Mosaic(_) | Self::Zoom(_) | Self::Diagram(_) => None,
        }
    }

    /// The tiled board, if it lacks the nested Ls of the standard tiling.
    pub(super) fn without_rings(&self) -> Option<&Board> {
        self.tiled().map(|tiled| &tiled.board).filter(|board| board.dyadic().is_none())
    }
}

/// Reports a value that needs rings, on a board `without` them: as an error for a flag, and otherwise with a
/// warning that it is left out. Returns whether the value can be used. `named` is how a message names it.
pub(super) fn require_rings(
    options: &Options,
    key: Key,
    named: &str,
    without: Option<&Board>,
    warnings: &mut Vec<Warning>,
) -> Result<bool> {
    let Some(board) = without else { return Ok(true) };
    let error = needs_rings(named, board).about(key.name());
    if options.set_by(key) == SetBy::Flag {
        return Err(error);
    }
    warnings.push(Warning::new(key.name(), format!("{}, so it is left out", error.keyed().0)));
    Ok(false)
}

pub(super) fn needs_rings(named: &str, board: &Board) -> Error {
    let (rows, cols) = (board.rows(), board.cols());
    let cause = format!(
        "⟦{named}⟧ needs the standard tiling of a 2^k square, which this {rows}×{cols} board does not have"
    );
    Error::new(cause).with_hint("leave it out, or use ⟦order⟧")
}
