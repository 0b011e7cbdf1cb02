//! Decides which rectangles can be tiled (Chu and Johnsonbaugh 1986; Ash and Golomb 2004), and explains why
//! the others cannot.

use std::fmt;

use super::{Region, Square, Vertex};
use crate::problem::{Result, bail};

/// Why a board cannot be tiled.
#[derive(Clone, Copy)]
enum Obstacle {
    Area,
    OneWide,
    ThreeByOdd,
    TwoWide,
    FiveByFive,
    FiveWide,
}

/// A change that makes a board tileable. It displays with positions counted from 0.
pub(crate) enum Remedy {
    Hole(Square),
    NoHole,
    Size { rows: i64, cols: i64 },
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hole(hole) => write!(f, "a hole at {}", hole.name(0)),
            Self::NoHole => f.write_str("no hole"),
            Self::Size { rows, cols } => write!(f, "a {rows}×{cols} board"),
        }
    }
}

fn obstacle(rows: i64, cols: i64, hole: Option<Square>) -> Option<Obstacle> {
    if rows > cols {
        return obstacle(cols, rows, hole.map(Square::transposed));
    }
    match (rows, hole) {
        _ if (rows % 3) * (cols % 3) % 3 != i64::from(hole.is_some()) => Some(Obstacle::Area),
        (1, _) if cols > 1 => Some(Obstacle::OneWide),
        (_, None) if (rows == 3 || cols == 3) && rows % 2 == 1 && cols % 2 == 1 => Some(Obstacle::ThreeByOdd),
        (2, Some(Square { col, .. })) if col % 3 == 2 => Some(Obstacle::TwoWide),
        (5, Some(Square { row, col })) if cols == 5 => {
            (row % 2 == 1 || col % 2 == 1).then_some(Obstacle::FiveByFive)
        }
        (5, Some(Square { row: 2, col })) if col == 1 || col == cols - 2 => Some(Obstacle::FiveWide),
        _ => None,
    }
}

/// Whether a tiling exists. The hole must lie on the board.
pub(crate) fn tileable(rows: i64, cols: i64, hole: Option<Square>) -> bool {
    rows > 0 && cols > 0 && obstacle(rows, cols, hole).is_none()
}

/// The square nearest to `target` that works as the hole. If any square works, one lies within two steps.
pub(crate) fn nearest_hole(rows: i64, cols: i64, target: Square) -> Option<Square> {
    let near = Region::around(target.top_left(), 3).intersect(Region::of_size(rows, cols));
    near.cells()
        .filter(|&cell| tileable(rows, cols, Some(cell)))
        .min_by_key(|cell| (cell.row - target.row).pow(2) + (cell.col - target.col).pow(2))
}

/// The nearest board size that can be tiled with the same hole, or with no hole if there is none.
fn nearest_size(rows: i64, cols: i64, hole: Option<Square>) -> Option<Remedy> {
    let works = |&Square { row: r, col: c }: &Square| {
        r > 1 && c > 1 && hole.is_none_or(|hole| hole.row < r && hole.col < c) && tileable(r, c, hole)
    };
    let change = |size: &Square| ((size.row - rows).abs() + (size.col - cols).abs(), size.row != size.col);
    let size = Region::around(Vertex::new(rows, cols), 5).cells().filter(works).min_by_key(change)?;
    Some(Remedy::Size { rows: size.row, cols: size.col })
}

/// Describes the range of a board's row and column numbers, for a hint.
pub(crate) fn range_of(board: Region, base: i64) -> String {
    let (last_row, last_col) = (board.rows() - 1 + base, board.cols() - 1 + base);
    if last_row == last_col {
        format!("rows and columns run from {base} to {last_row}")
    } else {
        format!("rows run from {base} to {last_row}, and columns from {base} to {last_col}")
    }
}

/// Refuses a hole that is off the board. Positions in the error count from `base`.
pub(crate) fn require_on_board(board: Region, hole: Option<Square>, base: i64) -> Result {
    if let Some(hole) = hole.filter(|&hole| !board.contains(hole)) {
        bail!(
            "hole {} is outside the {}×{} board", hole.name(base), board.rows(), board.cols();
            "{}", range_of(board, base)
        );
    }
    Ok(())
}

/// Refuses a board that has no tiling, with the reason. `word` phrases each remedy for the hint.
pub(crate) fn require(
    rows: i64,
    cols: i64,
    hole: Option<Square>,
    base: i64,
    word: impl Fn(&Remedy) -> String,
) -> Result {
    let region = Region::of_size(rows, cols);
    require_on_board(region, hole, base)?;
    let Some(obstacle) = obstacle(rows, cols, hole) else { return Ok(()) };

    let squares = region.area() - u128::from(hole.is_some());
    let reason = match obstacle {
        Obstacle::Area => &format!("it has {squares} squares to cover, which is not a multiple of 3"),
        Obstacle::OneWide => "an L does not fit in a strip one square wide",
        Obstacle::ThreeByOdd => {
            "the tiles at the end of a strip three wide must form a 3×2 block, so its length must be even"
        }
        Obstacle::TwoWide => {
            "a strip two wide fills from each end in 2×3 blocks, which strands the square beside this hole"
        }
        Obstacle::FiveByFive => {
            "no tile covers two of the nine squares in its first, third and fifth rows and columns, \
             and there are only eight tiles, so the hole must be one of those nine"
        }
        Obstacle::FiveWide => {
            "the tile on the square between the hole and the short edge cuts off a corner that no tile fits"
        }
    };
    let remedies = [
        nearest_hole(rows, cols, hole.unwrap_or(Square::ORIGIN)).map(Remedy::Hole),
        tileable(rows, cols, None).then_some(Remedy::NoHole),
        nearest_size(rows, cols, hole),
    ];
    let mends: Vec<_> = remedies.iter().flatten().map(word).collect();
    let with =
        hole.map_or("without a hole".to_owned(), |hole| format!("with its hole at {}", hole.name(base)));
    bail!("the {rows}×{cols} board {with} cannot be tiled: {reason}"; "try {}", mends.join(" or "))
}
