//! The four ways to turn a tromino: loose, or each on its 2×2 board.

use crate::coloring::Scheme;
use crate::compose::contents::FigureContents;
use crate::compose::diagram::Diagram;
use crate::compose::panel::{Body, Panel};
use crate::error::{Result, bail};
use crate::recipe::groups::OptionReader;
use crate::tiling::{Dyadic, Ell, Orientation, Vertex};

pub(super) fn four_pieces(reader: &OptionReader) -> Result<FigureContents> {
    FigureContents::new(reader, Pieces, small_boards(reader, Body::LooseTiles)?)
}

/// The piece that reads as the letter L.
pub(super) fn one_piece(reader: &OptionReader) -> Result<FigureContents> {
    let panel = small_boards(reader, Body::LooseTiles)?.swap_remove(Orientation::TopRight as usize);
    FigureContents::new(reader, OnePiece, vec![panel])
}

pub(super) fn base_cases(reader: &OptionReader) -> Result<FigureContents> {
    FigureContents::new(reader, BaseCases, small_boards(reader, Body::Whole)?)
}

/// Says that the options which describe a board have no effect.
pub(super) fn has_its_own_board(reader: &OptionReader) {
    reader.ignore(
        &["order", "board", "hole", "from", "window", "remove"],
        "on this figure, which has its own board",
    );
}

fn small_boards(reader: &OptionReader, body: Body) -> Result<Vec<Panel>> {
    has_its_own_board(reader);
    let coloring = reader.coloring(Scheme::Orientation)?;
    let panel = |missing: Orientation| {
        let board = Dyadic { order: 1, hole: missing.cell_at(Vertex::new(1, 1)) };
        Ok(Panel { body, ..Panel::new(board.into(), board.region(), coloring.clone())? })
    };
    Orientation::ALL.into_iter().map(panel).collect()
}

struct Pieces;

impl Diagram for Pieces {
    fn title(&self) -> &'static str {
        "The four L-trominoes"
    }

    fn description(&self, _: &Panel, _: &str) -> String {
        "The four ways to turn an L-shaped tromino, each a 2 × 2 block less one corner.".into()
    }

    fn caption(&self, _: &Panel, _: i64) -> String {
        self.title().into()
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

impl Diagram for OnePiece {
    fn title(&self) -> &'static str {
        "An L-tromino"
    }

    fn description(&self, _: &Panel, _: &str) -> String {
        "An L-shaped tromino: a 2 × 2 block less one corner.".into()
    }

    fn caption(&self, _: &Panel, _: i64) -> String {
        self.title().into()
    }
}

struct BaseCases;

impl Diagram for BaseCases {
    fn title(&self) -> &'static str {
        "The base cases"
    }

    fn description(&self, _: &Panel, _: &str) -> String {
        "Four 2 × 2 boards, each missing a different square and covered by one L-shaped tromino.".into()
    }

    fn caption(&self, _: &Panel, _: i64) -> String {
        self.title().into()
    }

    fn is_lettered(&self) -> bool {
        true
    }
}
