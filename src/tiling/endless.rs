//! A board on which the tiling around the hole repeats itself at every few scales.
//!
//! The binary digits of the hole's row and column repeat, so the hole lies in the same place in every
//! block of those scales. A zoom by that factor comes back to the same picture.

use super::{Dyadic, Ell, Square, Vertex};

/// A multiple of every period, and far more than any screen or paper can resolve.
const ORDER: u32 = 36;
/// How far, as a share of the board, a hole is moved to save one doubling in the loop.
const COST_OF_A_DOUBLING: f64 = 0.02;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Endless {
    /// How many doublings a loop has: 2, 3 or 4.
    pub period: u8,
    /// The digits that repeat in the hole's row and in its column.
    digits: [u8; 2],
}

impl Endless {
    /// The board whose hole is near to these shares of the way down and across.
    pub fn near(shares: [f64; 2]) -> Self {
        let with_period = |period: u8| {
            // Digits that are all the same would put the hole on the rim.
            let count = f64::from((1 << period) - 1);
            let digits = shares.map(|share| (share * count).round().clamp(1.0, count - 1.0));
            let apart = f64::hypot(digits[0] / count - shares[0], digits[1] / count - shares[1]);
            (
                apart + COST_OF_A_DOUBLING * f64::from(period),
                Self { period, digits: digits.map(|digits| digits as u8) },
            )
        };
        let nearer = |a: (f64, Self), b: (f64, Self)| if b.0 < a.0 { b } else { a };
        [3, 4].map(with_period).into_iter().fold(with_period(2), nearer).1
    }

    pub fn board(self) -> Dyadic {
        let ones = ((1 << ORDER) - 1) / ((1 << self.period) - 1);
        let [row, col] = self.digits.map(|digits| i64::from(digits) * ones);
        Dyadic { order: ORDER, hole: Square::new(row, col) }
    }

    /// A stand-in for an L, which is the same for the Ls that take its place in later loops.
    pub fn likeness(self, ell: Ell) -> Ell {
        let (hole, size) = (self.board().hole, ell.size);
        let notch = Vertex::new(
            (ell.notch.row >> size) - (hole.row >> size),
            (ell.notch.col >> size) - (hole.col >> size),
        );
        Ell { notch, size: size % self.period, ..ell }
    }
}
