//! A board with no tiles, whether or not it could be tiled.

use std::sync::Arc;

use super::Contents;
use crate::coloring::Coloring;
use crate::compose::panel::{Body, Panel};
use crate::compose::presentation::Presentation;
use crate::tiling::{Board, Progress, Region};

pub(super) fn contents(board: &Board, window: Region, has_hole: bool, coloring: Coloring) -> Contents {
    let body = if has_hole { Body::Whole } else { Body::WithoutHole };
    Ok((
        Arc::new(Bare),
        vec![Panel { progress: Progress::NOTHING, body, ..Panel::new(board.clone(), window, coloring)? }],
    ))
}

struct Bare;

impl Presentation for Bare {
    fn message(&self, _: &Panel) -> &'static str {
        "bare"
    }
}
