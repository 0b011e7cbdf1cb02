//! The board as the hole inside one L of each size.

use crate::coloring::Scheme;
use crate::compose::contents::FigureContents;
use crate::compose::diagram::Diagram;
use crate::compose::panel::Panel;
use crate::error::Result;
use crate::recipe::groups::{MergeOptions, OptionReader};

pub(super) fn contents(reader: &OptionReader) -> Result<FigureContents> {
    let board = reader.board()?;
    reader.require_rings()?;
    let (window, coloring) = (reader.window(board.region())?, reader.coloring(Scheme::Ring)?);
    let never_split = MergeOptions { grow: f64::INFINITY, jitter: 0.0, cap: f64::MAX, noise: coloring.noise };
    FigureContents::new(
        reader,
        Nested,
        vec![Panel::merged(board, window, coloring, Some(never_split), None)?],
    )
}

struct Nested;

impl Diagram for Nested {
    fn title(&self) -> &'static str {
        "Nested Ls"
    }

    fn description(&self, _: &Panel, board: &str) -> String {
        format!("{board}, cut into Ls that wrap the hole, each twice the size of the one before.")
    }
}
