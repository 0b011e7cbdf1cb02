//! The squares of a board that a mark or a cut applies to.

use super::{Board, Ell, Region, Square};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Selection {
    Block(Region),
    Tile(Ell),
    Level(u32),
    /// The squares of one colour on a chessboard whose top-left square is light.
    Checkered {
        dark: bool,
    },
}

impl Selection {
    pub fn square(cell: Square) -> Self {
        Self::Block(Region::new(cell, 1, 1))
    }

    /// `level_at` gives the level of the tile on a square.
    pub fn contains(self, cell: Square, level_at: impl FnOnce(Square) -> Option<u32>) -> bool {
        match self {
            Self::Block(block) => block.contains(cell),
            Self::Tile(ell) => ell.cells().contains(&cell),
            Self::Level(level) => level_at(cell) == Some(level),
            Self::Checkered { dark } => ((cell.row ^ cell.col) & 1 == 1) == dark,
        }
    }

    /// A rectangle that contains every selected square.
    pub fn bounds(self, board: Region) -> Region {
        match self {
            Self::Block(block) => block,
            Self::Tile(ell) => ell.block(),
            Self::Level(_) | Self::Checkered { .. } => board,
        }
    }
}

impl Board {
    pub(crate) fn level_at(&self, cell: Square) -> Option<u32> {
        self.ell_at(cell).map(|ell| self.level(ell))
    }
}
