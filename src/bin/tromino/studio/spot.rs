//! What lies under the pointer.

use serde::Serialize;
use tromino::{Cell, Figure};

/// Finds an edge to a few parts in 100,000 of the page.
const HALVINGS: u32 = 14;

/// Rows, columns and tile numbers are text, since they can be too large for JavaScript's numbers.
#[derive(Serialize)]
pub struct Spot {
    /// Row and column, from 0.
    square: [String; 2],
    tile: Option<Tile>,
    /// How far across and down the visible board the point lies, from 0 to 1.
    shares: [f64; 2],
}

#[derive(Serialize)]
struct Tile {
    number: String,
    level: u32,
    squares: [[String; 2]; 3],
}

/// `point` is across and down the page, from 0 to 1.
pub fn locate(figure: &Figure, point: [f64; 2]) -> Option<Spot> {
    let (width, height) = figure.pixel_size().ok()?;
    let at = |[x, y]: [f64; 2]| figure.locate(x * f64::from(width), y * f64::from(height));
    let spot = at(point)?;
    let share = |axis: usize| {
        let is_on_board = |position| {
            let mut moved = point;
            moved[axis] = position;
            at(moved).is_some()
        };
        let [start, end] = [0.0, 1.0].map(|outside| edge(point[axis], outside, is_on_board));
        (point[axis] - start) / (end - start).max(f64::EPSILON)
    };
    let tile = spot.tile.map(|tile| Tile {
        number: tile.number().to_string(),
        level: tile.level(),
        squares: tile.cells().map(square),
    });
    Some(Spot { square: square(spot.cell), tile, shares: [share(0), share(1)] })
}

fn square(cell: Cell) -> [String; 2] {
    [cell.row().to_string(), cell.col().to_string()]
}

/// The last position on the way from `inside` to `outside` that is on the board.
fn edge(mut inside: f64, mut outside: f64, is_on_board: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(inside, outside);
        if is_on_board(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    inside
}
