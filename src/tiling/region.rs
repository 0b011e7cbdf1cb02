/// A rectangle of cells. The bottom row and the right column are excluded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Region {
    pub top: i64,
    pub left: i64,
    pub bottom: i64,
    pub right: i64,
}

impl Region {
    pub fn new((top, left): (i64, i64), rows: i64, cols: i64) -> Self {
        Self { top, left, bottom: top.saturating_add(rows), right: left.saturating_add(cols) }
    }

    /// The square that reaches `reach` cells each way from a lattice point.
    pub fn around((row, col): (i64, i64), reach: i64) -> Self {
        Self { top: row - reach, left: col - reach, bottom: row + reach, right: col + reach }
    }

    pub fn rows(self) -> i64 {
        (self.bottom - self.top).max(0)
    }

    pub fn cols(self) -> i64 {
        (self.right - self.left).max(0)
    }

    pub fn middle(self) -> (i64, i64) {
        (self.top + self.rows() / 2, self.left + self.cols() / 2)
    }

    pub fn area(self) -> u128 {
        self.rows() as u128 * self.cols() as u128
    }

    pub fn contains(self, (row, col): (i64, i64)) -> bool {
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

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (i64, i64)> {
        (self.top..self.bottom).flat_map(move |row| (self.left..self.right).map(move |col| (row, col)))
    }
}

/// A part of a board of any shape, as far as a walk needs to know it.
pub(crate) trait Area {
    fn bounds(&self) -> Region;

    /// Whether a block may reach into the area. A wrong yes only costs time.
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
