//! One board in a picture, before it has a place on the page.

use std::sync::Arc;

use crate::color::{Color, Painter};
use crate::recipe::{Progress, Steps};
use crate::tiling::read::Check;
use crate::tiling::{Board, Ell, Orientation, Region, Tiling};

#[derive(Clone)]
pub(super) struct Plate {
    pub tiling: Tiling,
    pub painter: Painter,
    pub window: Region,
    pub progress: Progress,
    pub note: Note,
}

/// What a plate is there to show, beyond its tiles.
#[derive(Clone)]
pub(super) enum Note {
    None,
    /// The newest tile or level stands out.
    Step(Steps),
    /// The board's last ring alone, without the board: a lone L with this number, or its four parts.
    Piece(Option<u128>),
    BaseCase,
    Induction,
    Holes,
    Faults(Arc<Check>),
}

impl Note {
    pub fn is_lettered(&self) -> bool {
        matches!(self, Self::Step(_) | Self::BaseCase)
    }

    /// Whether it brings colours of its own.
    pub fn is_colored(&self) -> bool {
        matches!(self, Self::Faults(_))
    }

    /// Users' text that it will set.
    pub fn words(&self) -> String {
        if let Self::Faults(check) = self { check.labels_shown().collect() } else { String::new() }
    }
}

impl Plate {
    pub fn board(&self) -> &Board {
        &self.tiling.board
    }

    /// Whether the board's rim and hole are drawn.
    pub fn has_board(&self) -> bool {
        !matches!(self.note, Note::Piece(_))
    }

    /// Whether tiles and hole cover the board.
    pub fn is_covered(&self) -> bool {
        let whole = self.board().stored().is_none_or(|board| board.is_complete());
        self.has_board() && whole && self.progress.is_complete(self.board())
    }

    pub fn shows(&self, ell: Ell) -> bool {
        let in_last_ring =
            || self.board().dyadic().is_some_and(|board| board.ring_of(ell.elbow()) + 1 == board.order);
        self.progress.includes(self.board(), ell) && (self.has_board() || in_last_ring())
    }

    /// Whether the latest step placed this tile.
    pub fn is_new(&self, ell: Ell) -> bool {
        match self.note {
            Note::Step(Steps::Tiles) => self.board().number(ell) == self.progress.tile,
            Note::Step(Steps::Levels) | Note::Induction => self.board().level(ell) == self.progress.level,
            _ => false,
        }
    }

    /// What the colours in the window stand for.
    pub fn key(&self) -> Vec<(String, Orientation, Color)> {
        self.painter.key(|level| self.board().has_level(self.window, level))
    }

    pub fn at_rest(&self) -> Self {
        Self { note: Note::Step(Steps::None), ..self.clone() }
    }
}
