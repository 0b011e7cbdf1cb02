//! The tiled board itself: whole, in part, or as a poster.

use super::steps;
use crate::coloring::Scheme;
use crate::compose::contents::FigureContents;
use crate::compose::diagram::Diagram;
use crate::compose::panel::{Driver, Panel};
use crate::error::{Result, counted};
use crate::recipe::Steps;
use crate::recipe::groups::OptionReader;
use crate::warning::Warning;

pub(super) fn contents(reader: &OptionReader) -> Result<FigureContents> {
    let mut contents = match reader.mosaic() {
        Some(mosaic) => {
            let view = reader.view_of_picture(mosaic.frame);
            let panel = Panel::of_mosaic(mosaic, reader.coloring(Scheme::Neighbors)?)?;
            FigureContents::in_view(reader, Tiled, vec![panel], view)?
        }
        None => of_a_board(reader)?,
    };
    contents.style.lines.join = reader.join();
    Ok(contents)
}

fn of_a_board(reader: &OptionReader) -> Result<FigureContents> {
    let board = reader.board()?;
    let (region, steps) = (board.region(), reader.steps());
    let motif = reader.motif(region);
    let view = reader.view(motif.is_some());
    let merge = if steps.unit == Steps::None {
        reader.merge(region)?
    } else {
        reader.drop_merge("with ⟦steps⟧, which places single tiles");
        None
    };
    let (window, coloring) = (reader.window(region)?, reader.coloring(Scheme::Neighbors)?);
    if motif.is_some() && merge.is_none() && coloring.scheme != Scheme::Tone {
        reader.warn(Warning::new(
            "motif",
            "⟦motif⟧ shows only in size or tone; add ⟦merge⟧ or ⟦scheme tone⟧, or use a poster preset",
        ));
    }
    let panel = Panel::merged(board, window, coloring, merge, view.span.map(|span| span.cells(region)))?;
    let panel = Panel { driver: motif.map_or(Driver::Hole, Driver::Motif), ..panel };
    match steps.unit {
        Steps::None => {
            FigureContents::in_view(reader, Tiled, vec![Panel { progress: steps.end, ..panel }], view)
        }
        Steps::Tiles | Steps::Levels => steps::contents(reader, &panel, steps, view),
    }
}

struct Tiled;

impl Diagram for Tiled {
    fn description(&self, panel: &Panel, board: &str) -> String {
        if let Driver::Mosaic(mosaic) = &panel.driver {
            format!(
                "A mosaic of {} in Ls of many sizes.",
                if mosaic.is_lettering { "letters" } else { "a picture" }
            )
        } else if panel.progress.is_empty() {
            format!("{board}, with no tiles yet.")
        } else if !panel.is_covered() {
            format!("{board}, partly tiled with L-shaped trominoes.")
        } else if panel.tiling.merge.is_some() {
            let focus = if let Driver::Motif(_) = panel.driver { "a shape drawn on it" } else { "the hole" };
            format!("{board}, tiled with Ls that grow away from {focus}.")
        } else {
            format!("{board}, covered by {}.", counted(panel.board().tile_count(), "L-shaped tile"))
        }
    }
}
