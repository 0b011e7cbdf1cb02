//! A board on which the tiling around the hole repeats itself at every few scales.
//!
//! The binary digits of the hole's row and column repeat, so the hole lies in the same place in every
//! block of those scales. A zoom by that factor comes back to the same picture.

use super::{Dyadic, Ell, Square, Vertex};

/// The board's order. It is a multiple of every period, and gives far more detail than any output can show.
const ORDER: u32 = 36;
/// Short loops are preferred: the hole may move by this share of the board's side to save one doubling.
const COST_OF_A_DOUBLING: f64 = 0.02;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Endless {
    /// How many times the zoom doubles before the picture repeats: 2, 3 or 4.
    pub period: u8,
    /// The digits that repeat in the hole's row and in its column.
    digits: [u8; 2],
}

impl Endless {
    /// The board whose hole is near a point, given as shares of the board's height and width.
    pub fn near(shares: [f64; 2]) -> Self {
        let with_period = |period: u8| {
            // All zeros or all ones would put the hole on the board's edge.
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

    /// A key that is equal for an L and for the Ls that appear in its place in later loops of the zoom.
    pub fn loop_key(self, ell: Ell) -> Ell {
        let (hole, size) = (self.board().hole, ell.size);
        let notch = Vertex::new(
            (ell.notch.row >> size) - (hole.row >> size),
            (ell.notch.col >> size) - (hole.col >> size),
        );
        Ell { notch, size: size % self.period, ..ell }
    }
}
