//! The induction step: one tile at the centre gives each quadrant a hole.

use std::sync::Arc;

use crate::coloring::Scheme;
use crate::compose::contents::FigureContents;
use crate::compose::diagram::Diagram;
use crate::compose::draw::dimensions::Dimensions;
use crate::compose::draw::squares;
use crate::compose::panel::{Emphasis, Newest, Panel};
use crate::compose::placed::PlacedPanel;
use crate::error::{Result, bail};
use crate::recipe::AutoOr;
use crate::recipe::groups::OptionReader;
use crate::scene::{Formula, Layer, Words};
use crate::tiling::{Dyadic, Progress, Square};
use crate::warning::Warning;

/// On a larger board the centre tile would be too small to see. The sides are labelled 2^k anyway.
const MAX_ORDER: u32 = 5;

pub(super) fn contents(reader: &OptionReader) -> Result<FigureContents> {
    let asked = reader.board()?;
    reader.require_rings()?;
    let Some(Dyadic { order, hole }) = asked.dyadic().filter(|board| board.order >= 2) else {
        bail!(in "order": "the induction step needs a board of at least 4×4"; "use ⟦order 2⟧ or more");
    };
    let excess = order.saturating_sub(MAX_ORDER);
    if excess > 0 {
        let message = format!("the induction step is drawn at order {MAX_ORDER}, so that its tile shows");
        reader.warn(Warning::new("order", message));
    }
    let board = Dyadic { order: order - excess, hole: Square::new(hole.row >> excess, hole.col >> excess) };
    let panel = Panel {
        progress: Progress { level: 1, ..Progress::ALL },
        emphasis: Some(Emphasis { newest: Newest::Level, fade: 0.0 }),
        shows_quadrants: true,
        // The centre tile turns these into the holes of three quadrants.
        crossed: board.numbered(1).cells().into(),
        ..Panel::new(board.into(), board.region(), reader.coloring(Scheme::Neighbors)?)?
    };
    FigureContents::new(reader, Induction(board), vec![panel])
}

struct Induction(Dyadic);

impl Diagram for Induction {
    fn title(&self) -> &'static str {
        "The induction step"
    }

    fn description(&self, _: &Panel, board: &str) -> String {
        format!(
            "{board}, of side 2 to the k, cut into four quadrants. One L-shaped tromino at the centre covers a \
             square of each quadrant that has no hole, so that all four have one square missing."
        )
    }

    fn caption(&self, _: &Panel, _: i64) -> String {
        self.title().into()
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
