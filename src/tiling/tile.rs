use std::fmt;

use super::{Cell, Ell};

/// Which corner of its 2×2 block a tile leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    /// `▟`
    TopLeft,
    /// `▙`
    TopRight,
    /// `▜`
    BottomLeft,
    /// `▛`
    BottomRight,
}

impl Orientation {
    /// The corners in the order that the recursion visits quadrants.
    pub(crate) const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    pub(crate) fn corner(bottom: bool, right: bool) -> Self {
        Self::ALL[2 * usize::from(bottom) + usize::from(right)]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The step from the middle of a block towards this corner: ±1 rows and ±1 columns.
    pub(crate) fn direction(self) -> (i64, i64) {
        ((self as i64 & 2) - 1, 2 * (self as i64 & 1) - 1)
    }

    /// The cell that touches a lattice point on this side.
    pub(crate) fn cell_at(self, (row, col): (i64, i64)) -> (i64, i64) {
        (row - 1 + (self as i64 >> 1), col - 1 + (self as i64 & 1))
    }

    pub(crate) fn name(self) -> &'static str {
        ["top-left", "top-right", "bottom-left", "bottom-right"][self as usize]
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One L-shaped tromino on a board.
///
/// ```
/// use tromino::{Board, Cell, Orientation};
///
/// let board = Board::new(3, Cell::new(1, 2))?;
/// let centre = board.tile_at(Cell::new(4, 4)).unwrap();
/// assert_eq!((centre.number(), centre.level()), (1, 1));
/// assert_eq!(centre.missing(), Orientation::TopLeft);
/// assert_eq!(centre.cells(), [Cell::new(3, 4), Cell::new(4, 3), Cell::new(4, 4)]);
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub(super) ell: Ell,
    pub(super) number: u128,
    pub(super) level: u32,
}

impl Tile {
    /// Its place in the placing order, from 1.
    pub fn number(&self) -> u128 {
        self.number
    }

    /// The depth of the recursion that placed it, from 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The corner of its 2×2 block that it leaves out.
    pub fn missing(&self) -> Orientation {
        self.ell.missing
    }

    /// The cell that joins the other two.
    pub fn elbow(&self) -> Cell {
        Cell::at(self.ell.elbow())
    }

    /// Its three cells, in reading order.
    pub fn cells(&self) -> [Cell; 3] {
        self.ell.cells().map(Cell::at)
    }
}
