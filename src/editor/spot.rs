//! What lies under the pointer.

use serde::Serialize;

use crate::{Cell, Figure};

/// Rows, columns and tile numbers are text, since they can be too large for JavaScript's numbers.
#[derive(Serialize)]
pub(super) struct Spot {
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
pub(super) fn locate(figure: &Figure, point: [f64; 2]) -> Option<Spot> {
    let (width, height) = figure.pixel_size().ok()?;
    let (spot, shares) =
        figure.locate_in_frame((point[0] * f64::from(width), point[1] * f64::from(height)).into())?;
    let tile = spot.tile.map(|tile| Tile {
        number: tile.number().to_string(),
        level: tile.level(),
        squares: tile.cells().map(square),
    });
    Some(Spot { square: square(spot.cell), tile, shares: [shares.x, shares.y] })
}

fn square(cell: Cell) -> [String; 2] {
    [cell.row().to_string(), cell.col().to_string()]
}
