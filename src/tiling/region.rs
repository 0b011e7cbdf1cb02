//! Rectangles of cells, and areas of any shape.

use super::{Square, Vertex};

/// A rectangle of cells. The bottom row and the right column are excluded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Region {
    pub top: i64,
    pub left: i64,
    pub bottom: i64,
    pub right: i64,
}

impl Region {
    /// The region of a whole board of this size.
    pub fn of_size(rows: i64, cols: i64) -> Self {
        Self::new(Square::ORIGIN, rows, cols)
    }

    pub fn new(Square { row: top, col: left }: Square, rows: i64, cols: i64) -> Self {
        Self { top, left, bottom: top.saturating_add(rows), right: left.saturating_add(cols) }
    }

    /// The square region that extends `reach` cells in each direction from a vertex.
    pub fn around(Vertex { row, col }: Vertex, reach: i64) -> Self {
        Self { top: row - reach, left: col - reach, bottom: row + reach, right: col + reach }
    }

    pub fn rows(self) -> i64 {
        (self.bottom - self.top).max(0)
    }

    pub fn cols(self) -> i64 {
        (self.right - self.left).max(0)
    }

    /// The top-left cell.
    pub fn first(self) -> Square {
        Square::new(self.top, self.left)
    }

    pub fn middle(self) -> Square {
        Square::new(self.top + self.rows() / 2, self.left + self.cols() / 2)
    }

    pub fn corners(self) -> [Vertex; 4] {
        let Self { top, left, bottom, right } = self;
        [(top, left), (top, right), (bottom, right), (bottom, left)].map(|(row, col)| Vertex { row, col })
    }

    pub fn area(self) -> u128 {
        self.rows() as u128 * self.cols() as u128
    }

    pub fn contains(self, Square { row, col }: Square) -> bool {
        (self.top..self.bottom).contains(&row) && (self.left..self.right).contains(&col)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.top.max(other.top) < self.bottom.min(other.bottom)
            && self.left.max(other.left) < self.right.min(other.right)
    }

    pub fn intersect(self, other: Self) -> Self {
        Self {
            top: self.top.max(other.top),
            left: self.left.max(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.min(other.right),
        }
    }

    /// The index of a cell in reading order. The cell must lie in the region.
    pub fn index_of(self, cell: Square) -> usize {
        ((cell.row - self.top) * self.cols() + cell.col - self.left) as usize
    }

    /// This region, extended by `cells` on every side.
    pub fn grown(self, cells: i64) -> Self {
        Self {
            top: self.top - cells,
            left: self.left - cells,
            bottom: self.bottom + cells,
            right: self.right + cells,
        }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Square> {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |col| Square::new(row, col)))
    }
}

/// A part of a board, of any shape. A walk over the tiles uses these queries to skip the rest of the board.
pub(crate) trait Area {
    fn bounds(&self) -> Region;

    /// Whether a block may overlap the area. A false positive only costs time.
    fn touches(&self, block: Region) -> bool;
}

impl Area for Region {
    fn bounds(&self) -> Region {
        *self
    }

    fn touches(&self, block: Region) -> bool {
        self.overlaps(block)
    }
}

impl<A: Area> Area for &A {
    fn bounds(&self) -> Region {
        A::bounds(self)
    }

    fn touches(&self, block: Region) -> bool {
        A::touches(self, block)
    }
}
