//! The induction step: one tile at the centre gives each quadrant a hole.

use std::sync::Arc;

use super::Contents;
use crate::coloring::Coloring;
use crate::compose::draw::dimensions::Dimensions;
use crate::compose::draw::squares;
use crate::compose::panel::{Emphasis, Newest, Panel};
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::design::AutoOr;
use crate::problem::Result;
use crate::scene::{Formula, Layer, Words};
use crate::tiling::{Dyadic, Progress};

pub(super) fn contents(board: Dyadic, coloring: Coloring) -> Contents {
    let panel = Panel {
        progress: Progress { level: 1, ..Progress::ALL },
        emphasis: Some(Emphasis { newest: Newest::Level, fade: 0.0 }),
        shows_quadrants: true,
        // The centre tile turns these into the holes of three quadrants.
        crossed: board.numbered(1).cells().into(),
        ..Panel::new(board.into(), board.region(), coloring)?
    };
    Ok((Arc::new(Induction(board)), vec![panel]))
}

struct Induction(Dyadic);

impl Presentation for Induction {
    fn message(&self, _: &Panel) -> &'static str {
        "induction"
    }

    /// Tints the quadrant that has its hole already.
    fn underlays(&self, placed: &Arc<PlacedPanel>) -> Vec<Layer> {
        Vec::from_iter(squares::tint(placed, self.0.ring(self.0.order - 2).block()))
    }

    /// Beside the board each half is measured.
    fn dimensions(&self, asked: AutoOr<[Option<Words>; 2]>) -> Result<Dimensions> {
        let formulas = match asked {
            AutoOr::Auto => [Some(Formula::parse("2^k")?.alone()), Some(Formula::parse("2^{k-1}")?.alone())],
            asked => asked.given().unwrap_or_default(),
        };
        Ok(Dimensions::of_halves(formulas, 0.0))
    }

    fn has_heavy_lines(&self) -> bool {
        true
    }
}
