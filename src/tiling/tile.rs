//! The public type for a tile.

use super::{Cell, Ell, Orientation};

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
    /// The tile's position in the placing order, counted from 1.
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
