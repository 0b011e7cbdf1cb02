//! From text to the boards in it.
//!
//! `normalize` cleans up the characters, `tokenize` splits lines into cells, `blocks` groups lines of one
//! length, `margins` trims what surrounds a board, and `choose` says which blocks count. `tile_list` reads the
//! CSV and JSON that `tromino print` writes.

mod blocks;
mod choose;
mod margins;
mod normalize;
mod ragged;
mod tile_list;
mod tokenize;

pub(super) use choose::Found;
pub(super) use ragged::with_padded_rows;

use crate::problem::Result;
use crate::tiling::Region;

/// The boards that count, of which there is at least one. `size` is that of the board that was assigned.
pub(super) fn boards(text: String, size: Option<Region>) -> Result<Vec<Found>> {
    if let Some(grid) = tile_list::json(&text)? {
        return Ok(vec![grid.into()]);
    }
    let text = normalize::normalize(text);
    match tile_list::csv(&text)? {
        Some(grid) => Ok(vec![grid.into()]),
        None => choose::boards(&text, size),
    }
}
