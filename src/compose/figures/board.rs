//! A board with no tiles, whether or not it could be tiled.

use crate::coloring::{Coloring, Scheme};
use crate::compose::contents::FigureContents;
use crate::compose::diagram::Diagram;
use crate::compose::panel::{Body, Panel};
use crate::error::Result;
use crate::recipe::groups::OptionReader;
use crate::tiling::Progress;

pub(super) fn contents(reader: &OptionReader) -> Result<FigureContents> {
    let (board, has_hole) = reader.bare_board()?;
    let window = reader.window(board.region())?;
    // With no tiles to colour, all that matters is whether the scheme is `none`, which means line art.
    let coloring = reader.coloring(Scheme::Neighbors)?;
    let scheme = if coloring.scheme == Scheme::None { Scheme::None } else { Scheme::Tone };
    reader.ignore(&["palette", "blend"], "on this figure, which shows no tiling");
    let panel = Panel::new(board, window, Coloring { scheme, ..coloring })?;
    let body = if has_hole { Body::Whole } else { Body::WithoutHole };
    FigureContents::new(reader, Bare, vec![Panel { progress: Progress::NOTHING, body, ..panel }])
}

struct Bare;

impl Diagram for Bare {
    fn title(&self) -> &'static str {
        "A board"
    }

    fn description(&self, _: &Panel, board: &str) -> String {
        format!("{board}.")
    }

    fn has_tiles(&self) -> bool {
        false
    }
}
