//! The tiling itself: a board whole or in part, a poster, a mosaic, or one moment of a zoom.

use std::sync::Arc;

use super::{Contents, steps};
use crate::coloring::Coloring;
use crate::compose::panel::Panel;
use crate::compose::presentation::Presentation;
use crate::design::{Design, Tiled, Zoom};
use crate::field::Mosaic;
use crate::problem::counted;

pub(super) fn board(design: &Design, tiled: &Tiled) -> Contents {
    let span = design.view.span.map(|span| span.cells(tiled.board.region()));
    let mut panel =
        Panel::merged(tiled.board.clone(), tiled.window, design.coloring.clone(), tiled.merge, span)?;
    if tiled.motif.is_some() {
        panel.centre = tiled.window.middle();
    }
    match &tiled.steps {
        Some(steps) => steps::contents(&panel, steps, design.text.has_legend),
        None => Ok((
            Arc::new(OneBoard { has_motif: tiled.motif.is_some() }),
            vec![Panel { progress: tiled.progress, ..panel }],
        )),
    }
}

pub(super) fn mosaic(mosaic: &Arc<Mosaic>, coloring: Coloring) -> Contents {
    Ok((Arc::new(OneBoard { has_motif: false }), vec![Panel::of_mosaic(mosaic.clone(), coloring)?]))
}

pub(super) fn zoom(zoom: &Zoom, coloring: Coloring) -> Contents {
    let board = zoom.endless.board();
    let panel = Panel::merged(board.into(), board.region(), coloring, Some(zoom.merge), Some(zoom.cells))?;
    Ok((Arc::new(Dive), vec![Panel { unit: zoom.unit, ..panel }]))
}

struct OneBoard {
    has_motif: bool,
}

impl Presentation for OneBoard {
    fn description(&self, panel: &Panel, board: &str) -> String {
        if let Some(mosaic) = panel.mosaic() {
            format!(
                "A mosaic of {} in Ls of many sizes.",
                if mosaic.is_lettering { "letters" } else { "a picture" }
            )
        } else if panel.progress.is_empty() {
            format!("{board}, with no tiles yet.")
        } else if !panel.is_covered() {
            format!("{board}, partly tiled with L-shaped trominoes.")
        } else if panel.tiling.merge.is_some() {
            let focus = if self.has_motif { "a shape drawn on it" } else { "the hole" };
            format!("{board}, tiled with Ls that grow away from {focus}.")
        } else {
            format!("{board}, covered by {}.", counted(panel.board().tile_count(), "L-shaped tile"))
        }
    }
}

struct Dive;

impl Presentation for Dive {
    fn description(&self, _: &Panel, _: &str) -> String {
        "A zoom without end into a board of Ls, which shrink toward its missing square.".into()
    }

    fn caption(&self, _: &Panel, _: i64) -> String {
        "A board without end, one square missing".into()
    }
}
