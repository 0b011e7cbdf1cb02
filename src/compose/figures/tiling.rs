//! The tiling itself: a board whole or in part, a poster, a mosaic, or one moment of a zoom.

use std::sync::Arc;

use super::{Contents, steps};
use crate::coloring::Coloring;
use crate::compose::panel::Panel;
use crate::compose::presentation::Presentation;
use crate::design::{Design, Tiled, Zoom};
use crate::field::Mosaic;

pub(super) fn board(design: &Design, tiled: &Tiled) -> Contents {
    let span = design.view.span.map(|span| span.cells(tiled.board.region()));
    let mut panel =
        Panel::merged(tiled.board.clone(), tiled.window, design.coloring.clone(), tiled.merge, span)?;
    if tiled.motif.is_some() {
        panel.centre = tiled.window.middle();
    }
    match &tiled.steps {
        Some(steps) => steps::contents(&panel, steps, &design.text),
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
    fn message(&self, panel: &Panel) -> &'static str {
        match panel.mosaic() {
            Some(mosaic) if mosaic.is_lettering => "lettering",
            Some(_) => "mosaic",
            None if panel.progress.is_empty() => "untiled",
            None if !panel.is_covered() => "partly-tiled",
            None if panel.tiling.merge.is_none() => "tiled",
            None if self.has_motif => "around-motif",
            None => "around-hole",
        }
    }
}

struct Dive;

impl Presentation for Dive {
    fn message(&self, _: &Panel) -> &'static str {
        "zoom"
    }
}
