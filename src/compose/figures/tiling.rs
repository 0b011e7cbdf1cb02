//! The tiled board itself: whole, in part, or as a poster.

use super::{Diagram, FigureContents, steps};
use crate::color::Scheme;
use crate::compose::panel::{Driver, Panel};
use crate::error::{Result, counted};
use crate::recipe::Steps;
use crate::recipe::resolve::Resolver;
use crate::warning::Warning;

pub(super) const TITLE: &str = "Tromino tiling";

pub(super) fn subject(resolver: &Resolver) -> Result<FigureContents> {
    let mut subject = match resolver.mosaic() {
        Some(mosaic) => {
            let view = resolver.view_of_picture(mosaic.frame);
            let panel = Panel::of_mosaic(mosaic, resolver.coloring(Scheme::Neighbors)?)?;
            FigureContents::in_view(resolver, Tiled, vec![panel], view)?
        }
        None => of_a_board(resolver)?,
    };
    subject.style.lines.join = resolver.join();
    Ok(subject)
}

fn of_a_board(resolver: &Resolver) -> Result<FigureContents> {
    let board = resolver.board()?;
    let (region, steps) = (board.region(), resolver.steps());
    let motif = resolver.motif(region);
    let view = resolver.view(motif.is_some());
    let merge = if steps.unit == Steps::None {
        resolver.merge(region)?
    } else {
        resolver.ignore(&["merge", "merge-jitter", "merge-cap"], "with --steps");
        None
    };
    let (window, coloring) = (resolver.window(region)?, resolver.coloring(Scheme::Neighbors)?);
    if motif.is_some() && merge.is_none() && coloring.scheme != Scheme::Tone {
        resolver.warn(Warning::new(
            "motif",
            "--motif shows only in size or tone; add --merge or --scheme tone, or use a poster preset",
        ));
    }
    let panel = Panel::merged(board, window, coloring, merge, view.span.map(|span| span.cells(region)))?;
    let panel = Panel { driver: motif.map_or(Driver::Hole, Driver::Motif), ..panel };
    match steps.unit {
        Steps::None => {
            FigureContents::in_view(resolver, Tiled, vec![Panel { progress: steps.end, ..panel }], view)
        }
        _ => steps::subject(resolver, &panel, steps, view),
    }
}

struct Tiled;

impl Diagram for Tiled {
    fn title(&self) -> &'static str {
        TITLE
    }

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
            let subject =
                if let Driver::Motif(_) = panel.driver { "a shape drawn on it" } else { "the hole" };
            format!("{board}, tiled with Ls that grow away from {subject}.")
        } else {
            format!("{board}, covered by {}.", counted(panel.board().tile_count(), "L-shaped tile"))
        }
    }
}
