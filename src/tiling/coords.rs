//! Places and directions on a board. Rows count down and columns to the right, from 0.

use std::ops::{Add, Mul, Sub};

/// A square of the lattice. Unlike a public [`Cell`](super::Cell), it may lie off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square {
    pub row: i64,
    pub col: i64,
}

/// A point where four squares meet. It has the row and column of the square to its lower right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Vertex {
    pub row: i64,
    pub col: i64,
}

/// The offset from one square or vertex to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub down: i64,
    pub right: i64,
}

impl Square {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    pub fn top_left(self) -> Vertex {
        Vertex::new(self.row, self.col)
    }

    /// The four corners, clockwise from the top left.
    pub fn corners(self) -> [Vertex; 4] {
        [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, right)| self.top_left() + Step::new(down, right))
    }

    /// The four squares that share an edge with this one, in reading order.
    pub fn neighbors(self) -> [Self; 4] {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| self + Step::new(down, right))
    }

    pub fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// Formats the square as `ROW,COL` for users, with rows and columns counted from `base`.
    pub fn name(self, base: i64) -> String {
        format!("{},{}", self.row.saturating_add(base), self.col.saturating_add(base))
    }
}

impl Vertex {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }
}

impl Step {
    pub const fn new(down: i64, right: i64) -> Self {
        Self { down, right }
    }

    /// This step with each component reduced to −1, 0 or 1.
    pub fn signum(self) -> Self {
        Self::new(self.down.signum(), self.right.signum())
    }
}

impl Mul<i64> for Step {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self::new(self.down * times, self.right * times)
    }
}

/// Implements `position + step` and `position - position` for a position type.
macro_rules! moves_by_steps {
    ($place:ty) => {
        impl Add<Step> for $place {
            type Output = Self;

            fn add(self, step: Step) -> Self {
                Self::new(self.row + step.down, self.col + step.right)
            }
        }

        impl Sub for $place {
            type Output = Step;

            fn sub(self, from: Self) -> Step {
                Step::new(self.row - from.row, self.col - from.col)
            }
        }
    };
}

moves_by_steps!(Square);
moves_by_steps!(Vertex);
