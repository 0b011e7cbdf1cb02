//! The tiled board itself: whole, in part, or as a poster.

use super::{Diagram, Subject, steps};
use crate::color::Scheme;
use crate::compose::panel::Panel;
use crate::error::{Result, counted};
use crate::recipe::Steps;
use crate::recipe::resolve::Resolver;

pub(super) const TITLE: &str = "Tromino tiling";

pub(super) fn subject(resolver: &Resolver) -> Result<Subject> {
    let board = resolver.board()?;
    let (region, steps, view) = (board.region(), resolver.steps(), resolver.view());
    let merge = if steps.unit == Steps::None {
        resolver.merge(region)?
    } else {
        resolver.ignore(&["merge", "merge-jitter", "merge-cap"], "with --steps");
        None
    };
    let (window, coloring) = (resolver.window(region)?, resolver.coloring(Scheme::Neighbors)?);
    let panel = Panel::merged(board, window, coloring, merge, view.span.map(|span| span.cells(region)))?;
    let mut subject = match steps.unit {
        Steps::None => Subject::in_view(resolver, Tiled, vec![Panel { progress: steps.end, ..panel }], view)?,
        _ => steps::subject(resolver, &panel, steps, view)?,
    };
    subject.style.lines.join = resolver.join();
    Ok(subject)
}

struct Tiled;

impl Diagram for Tiled {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn description(&self, panel: &Panel, board: &str) -> String {
        if panel.progress.is_empty() {
            format!("{board}, with no tiles yet.")
        } else if !panel.is_covered() {
            format!("{board}, partly tiled with L-shaped trominoes.")
        } else if panel.tiling.merge.is_some() {
            format!("{board}, tiled with Ls that grow away from the hole.")
        } else {
            format!("{board}, covered by {}.", counted(panel.board().tile_count(), "L-shaped tile"))
        }
    }
}
