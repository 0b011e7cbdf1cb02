//! The public type for a square of a board.

use super::Square;

/// A square of a board, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u64,
    col: u64,
}

impl Cell {
    /// The square in this row and column.
    pub const fn new(row: u64, col: u64) -> Self {
        Self { row, col }
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> u64 {
        self.row
    }

    /// The column, counted from 0 at the left.
    pub const fn col(self) -> u64 {
        self.col
    }

    /// The cell at a position that is known to lie on a board.
    pub(crate) const fn at(Square { row, col }: Square) -> Self {
        Self::new(row as u64, col as u64)
    }

    /// Converts to signed coordinates. Values too large to fit become `i64::MAX`, which is off every board.
    pub(crate) fn signed(self) -> Square {
        let signed = |index: u64| index.min(i64::MAX as u64) as i64;
        Square::new(signed(self.row), signed(self.col))
    }
}
