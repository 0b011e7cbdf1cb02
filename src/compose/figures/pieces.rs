//! The four ways to turn a tromino: loose, or each on its 2×2 board.

use std::sync::Arc;

use super::Contents;
use crate::coloring::Coloring;
use crate::compose::panel::{Body, Panel};
use crate::compose::presentation::Presentation;
use crate::problem::{Result, bail};
use crate::tiling::{Dyadic, Ell, Orientation, Vertex};

pub(super) fn four_pieces(coloring: &Coloring) -> Contents {
    Ok((Arc::new(Pieces), small_boards(coloring, Body::LooseTiles)?))
}

/// The piece that reads as the letter L.
pub(super) fn one_piece(coloring: &Coloring) -> Contents {
    Ok((
        Arc::new(OnePiece),
        vec![small_boards(coloring, Body::LooseTiles)?.swap_remove(Orientation::TopRight as usize)],
    ))
}

pub(super) fn base_cases(coloring: &Coloring) -> Contents {
    Ok((Arc::new(BaseCases), small_boards(coloring, Body::Whole)?))
}

fn small_boards(coloring: &Coloring, body: Body) -> Result<Vec<Panel>> {
    let panel = |missing: Orientation| {
        let board = Dyadic { order: 1, hole: missing.cell_at(Vertex::new(1, 1)) };
        Ok(Panel { body, ..Panel::new(board.into(), board.region(), coloring.clone())? })
    };
    Orientation::ALL.into_iter().map(panel).collect()
}

struct Pieces;

impl Presentation for Pieces {
    fn message(&self, _: &Panel) -> &'static str {
        "pieces"
    }

    fn number(&self, _: &Panel, ell: Ell) -> u128 {
        ell.missing as u128 + 1
    }

    fn tile_numbered(&self, panel: &Panel, number: u128) -> Result<Option<u128>> {
        require_one_of_four(number)?;
        Ok(panel.board().numbered(1).filter(|&own| self.number(panel, own) == number).map(|_| 1))
    }
}

pub(super) fn require_one_of_four(number: u128) -> Result {
    if !(1..=4).contains(&number) {
        bail!("there is no tile-{number}"; "tiles run from 1 to 4");
    }
    Ok(())
}

struct OnePiece;

impl Presentation for OnePiece {
    fn message(&self, _: &Panel) -> &'static str {
        "piece"
    }
}

struct BaseCases;

impl Presentation for BaseCases {
    fn message(&self, _: &Panel) -> &'static str {
        "base-cases"
    }

    fn is_lettered(&self) -> bool {
        true
    }
}
