//! From text to a grid of labels.
//!
//! `normalize` cleans up the characters, `tokenize` splits lines into cells, `blocks` groups lines that may
//! be boards, and `locate` picks one. `reread` offers other readings if that grid is not a tiling.
//! `tile_list` reads the CSV and JSON that `tromino print` writes.

mod blocks;
mod comment;
mod locate;
mod normalize;
mod ragged;
mod reread;
mod table_rule;
mod tile_list;
mod tokenize;

pub(super) use ragged::with_padded_rows;

use super::grid::{Grid, Reading};
use crate::error::Result;

/// The longest text, in bytes, for which alternative readings are tried.
const MAX_REREAD: usize = 1 << 20;

/// The most literal reading of a text, and a `Rereader` for trying others.
pub(super) struct Parsed {
    pub plain: Result<Reading>,
    pub rereader: Rereader,
}

/// Holds the text, if it is short enough to read again.
pub(super) struct Rereader(Option<String>);

pub(super) fn parse(text: String) -> Parsed {
    let only = |plain| Parsed { plain, rereader: Rereader(None) };
    if let Some(grid) = tile_list::json(&text).transpose() {
        return only(grid.map(|grid| (grid, Vec::new())));
    }
    let text = normalize::normalize(text);
    if let Some(grid) = tile_list::csv(&text).transpose() {
        let note = |grid: &Grid| {
            (grid.len() == 1).then(|| "the list has no tiles, which suits only a 1×1 board".to_owned())
        };
        return only(grid.map(|grid| (note(&grid), grid)).map(|(note, grid)| (grid, Vec::from_iter(note))));
    }
    Parsed { plain: locate::grid(&text), rereader: Rereader((text.len() <= MAX_REREAD).then_some(text)) }
}

impl Rereader {
    /// The grid inside a source comment, unless the first reading, `plain`, found a grid outside comments. On
    /// success, later readings use the text with its comment markers removed.
    pub fn out_of_comment(&mut self, plain: Option<&Grid>) -> Option<Reading> {
        let (text, sign) = comment::strip(self.0.as_ref()?)?;
        let is_sign = |label: &&str| label.starts_with(&sign[..1]) || label.starts_with(comment::OPENING);
        let commented_rows = |grid: &Grid| grid.column(0).filter(is_sign).count();
        if plain.is_some_and(|grid| 2 * commented_rows(grid) <= grid.rows()) {
            return None;
        }
        let (grid, mut notes) = locate::grid(&text).ok()?;
        notes.push(format!("the `{sign}` before each row is read as the sign of a comment"));
        self.0 = Some(text);
        Some((grid, notes))
    }
    /// Alternative readings of the text. `plain` is the grid from the first reading, if there was one.
    pub fn readings(&self, plain: Option<&Grid>) -> impl Iterator<Item = Reading> {
        self.0.iter().flat_map(move |text| reread::readings(text, plain))
    }
}
