//! The four ways in which a tile can face.

use std::fmt;

use super::{Square, Step, Vertex};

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
        match (bottom, right) {
            (false, false) => Self::TopLeft,
            (false, true) => Self::TopRight,
            (true, false) => Self::BottomLeft,
            (true, true) => Self::BottomRight,
        }
    }

    pub(crate) fn opposite(self) -> Self {
        Self::corner(self as u8 & 2 == 0, self as u8 & 1 == 0)
    }

    /// The diagonal step from the middle of a 2×2 block to this corner.
    pub(crate) fn direction(self) -> Step {
        Step::new((self as i64 & 2) - 1, 2 * (self as i64 & 1) - 1)
    }

    /// The square that touches a vertex in this corner's direction.
    pub(crate) fn cell_at(self, vertex: Vertex) -> Square {
        Square::new(vertex.row - 1 + (self as i64 >> 1), vertex.col - 1 + (self as i64 & 1))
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
