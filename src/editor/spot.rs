//! What lies under the pointer.

use serde_json::{Value, json};

use crate::{Cell, Figure};

/// `point` is across and down the page, from 0 to 1. The answer's `shares` are those of the visible board.
pub(super) fn locate(figure: &Figure, point: [f64; 2]) -> Option<Value> {
    let (width, height) = figure.pixel_size().ok()?;
    let pixel = (point[0] * f64::from(width), point[1] * f64::from(height));
    let (spot, shares) = figure.locate_in_frame(pixel.into())?;
    // Rows, columns and tile numbers are text, since they can be too large for JavaScript's numbers.
    let square = |cell: Cell| [cell.row().to_string(), cell.col().to_string()];
    let tile = spot.tile.map(|tile| {
        json!({ "number": tile.number().to_string(), "level": tile.level(), "squares": tile.cells().map(square) })
    });
    Some(json!({ "square": square(spot.cell), "tile": tile, "shares": [shares.x, shares.y] }))
}
