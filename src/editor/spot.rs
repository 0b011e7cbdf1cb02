//! What lies under the pointer, or nearest to it.

use serde_json::{Value, json};

use crate::{Cell, Figure};

/// Points, here and in the answer, are shares of the way across and down the page.
pub(super) fn locate(figure: &Figure, point: [f64; 2]) -> Option<Value> {
    let (width, height) =
        figure.pixel_size().map(|(width, height)| (f64::from(width), f64::from(height))).ok()?;
    let found = figure.nearest((point[0] * width, point[1] * height).into())?;
    // Rows, columns and tile numbers are text, since they can be too large for JavaScript's numbers.
    let square = |cell: Cell| [cell.row().to_string(), cell.col().to_string()];
    let frame = found.frame;
    let tile = found.tile.map(|tile| {
        json!({ "number": tile.number().to_string(), "level": tile.level(), "squares": tile.cells().map(square) })
    });
    Some(json!({
        "square": square(found.cell),
        "tile": tile,
        "isHole": found.is_hole,
        "isHit": found.distance == 0.0,
        "shares": [found.shares.x, found.shares.y],
        "bounds": [frame.x0 / width, frame.y0 / height, frame.x1 / width, frame.y1 / height],
        "inPhoto": figure.design().in_the_photograph(found.shares).map(|pixel| [pixel.x, pixel.y]),
        "corners": found.corners.map(|corner| [corner.x / width, corner.y / height]),
    }))
}
