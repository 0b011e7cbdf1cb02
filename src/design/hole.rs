//! Which square of a rectangle is the hole.

use super::board::MotifOptions;
use crate::problem::Result;
use crate::recipe::{Hole, Options, Shares, counting_from_zero};
use crate::tiling::hash::{Channel, below, hash, shuffled};
use crate::tiling::{Board, Region, Square, feasible};

/// The hole before any squares are cut out. A square that the user named may lie off the board.
pub(super) fn on_rectangle(options: &Options, board: Region) -> Option<Square> {
    let (rows, cols) = (board.rows(), board.cols());
    let near = |target| match feasible::tileable(rows, cols, None) {
        true => None,
        false => Some(feasible::nearest_hole(rows, cols, target).unwrap_or(target)),
    };
    let share = |percent: f64, of: i64| ((of as f64 * percent / 100.0) as i64).min(of - 1);
    let random = |axis, of: i64| below(hash(options.seed, Channel::Hole, [axis]), of as u64) as i64;
    match options.hole {
        Hole::At(square) => Some(square),
        Hole::Center => Some(board.middle()),
        Hole::Auto => near(MotifOptions::new(options, board).map_or(board.middle(), |motif| motif.anchor)),
        Hole::Near(Shares { down, across }) => near(Square::new(share(down, rows), share(across, cols))),
        Hole::Random => near(Square::new(random(0, rows), random(1, cols))),
        Hole::Distinct if Board::order_of(rows, cols).is_some() => {
            let index = distinct_index(options.seed, board, board.area());
            Some(Square::new((index / cols as u128) as i64, (index % cols as u128) as i64))
        }
        Hole::Distinct => {
            let holes = || board.cells().filter(|&cell| feasible::tileable(rows, cols, Some(cell)));
            let count = Some(holes().count()).filter(|&count| count > 0)?;
            holes().nth(distinct_index(options.seed, board, count as u128) as usize)
        }
        Hole::None => None,
    }
}

/// Which of `count` possible holes a seed gets under `distinct`. The seed is an index into one fixed shuffle.
pub(super) fn distinct_index(seed: u64, board: Region, count: u128) -> u128 {
    shuffled(u128::from(seed) % count, count, hash(0, Channel::Hole, [board.rows(), board.cols()]))
}

pub(super) fn require_on_board(options: &Options, region: Region, hole: Option<Square>) -> Result {
    let base = options.index_base;
    feasible::require_on_board(region, hole, base).map_err(|error| {
        let first = hole.unwrap_or(Square::ORIGIN);
        error.with_hint(feasible::range_of(region, base) + counting_from_zero(first, base)).about("hole")
    })
}
