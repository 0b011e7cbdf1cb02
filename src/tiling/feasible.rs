//! Which rectangles can be tiled (Chu and Johnsonbaugh 1986; Ash and Golomb 2004), and why not.

use super::Region;
use crate::error::{Result, bail};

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

fn obstacle(rows: i64, cols: i64, hole: Option<(i64, i64)>) -> Option<Obstacle> {
    if rows > cols {
        return obstacle(cols, rows, hole.map(|(row, col)| (col, row)));
    }
    match (rows, hole) {
        _ if (rows % 3) * (cols % 3) % 3 != i64::from(hole.is_some()) => Some(Obstacle::Area),
        (1, _) if cols > 1 => Some(Obstacle::OneWide),
        (_, None) if (rows == 3 || cols == 3) && rows % 2 == 1 && cols % 2 == 1 => Some(Obstacle::ThreeByOdd),
        (2, Some((_, col))) if col % 3 == 2 => Some(Obstacle::TwoWide),
        (5, Some((row, col))) if cols == 5 => (row % 2 == 1 || col % 2 == 1).then_some(Obstacle::FiveByFive),
        (5, Some((2, col))) if col == 1 || col == cols - 2 => Some(Obstacle::FiveWide),
        _ => None,
    }
}

/// Whether a tiling exists. The hole must lie on the board.
pub(crate) fn tileable(rows: i64, cols: i64, hole: Option<(i64, i64)>) -> bool {
    rows > 0 && cols > 0 && obstacle(rows, cols, hole).is_none()
}

/// The square nearest to `wish` that may be the hole. If any may, one lies within two steps.
pub(crate) fn nearest_hole(rows: i64, cols: i64, wish: (i64, i64)) -> Option<(i64, i64)> {
    let near = Region::around(wish, 3).intersect(Region::new((0, 0), rows, cols));
    near.cells()
        .filter(|&cell| tileable(rows, cols, Some(cell)))
        .min_by_key(|&(row, col)| (row - wish.0).pow(2) + (col - wish.1).pow(2))
}

/// The nearest size that can be tiled with the same hole, or lack of one.
fn nearest_size(rows: i64, cols: i64, hole: Option<(i64, i64)>) -> Option<(i64, i64)> {
    let works = |&(r, c): &(i64, i64)| {
        r > 1 && c > 1 && hole.is_none_or(|(row, col)| row < r && col < c) && tileable(r, c, hole)
    };
    let change = |&(r, c): &(i64, i64)| ((r - rows).abs() + (c - cols).abs(), r != c);
    Region::around((rows, cols), 5).cells().filter(works).min_by_key(change)
}

/// Refuses a board that has no tiling, with the reason and the nearest one that has.
pub(crate) fn require(rows: i64, cols: i64, hole: Option<(i64, i64)>, base: i64) -> Result {
    let region = Region::new((0, 0), rows, cols);
    let show = |(row, col): (i64, i64)| format!("{},{}", row.saturating_add(base), col.saturating_add(base));
    if let Some(hole) = hole.filter(|&hole| !region.contains(hole)) {
        let (last_row, last_col) = (rows - 1 + base, cols - 1 + base);
        let range = match rows == cols {
            true => format!("rows and columns run from {base} to {last_row}"),
            false => format!("rows run from {base} to {last_row}, and columns from {base} to {last_col}"),
        };
        bail!("hole {} is outside the {rows}×{cols} board", show(hole); "{range}");
    }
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
    let mut mends = Vec::new();
    mends.extend(
        nearest_hole(rows, cols, hole.unwrap_or((0, 0))).map(|cell| format!("--hole {}", show(cell))),
    );
    mends.extend(tileable(rows, cols, None).then(|| "--hole none".to_owned()));
    mends.extend(nearest_size(rows, cols, hole).map(|(rows, cols)| format!("--board {rows}x{cols}")));
    let with = hole.map_or("without a hole".to_owned(), |hole| format!("with its hole at {}", show(hole)));
    bail!("the {rows}×{cols} board {with} cannot be tiled: {reason}"; "try {}", mends.join(" or "))
}
