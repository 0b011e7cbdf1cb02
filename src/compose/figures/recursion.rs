//! The board pulled apart into its sub-problems, each with a missing square of its own.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::Contents;
use crate::coloring::Coloring;
use crate::compose::draw::dimensions::Dimensions;
use crate::compose::draw::parts;
use crate::compose::legibility::tiny_squares;
use crate::compose::panel::Panel;
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::compose::view::parts::{Part, Shown};
use crate::design::AutoOr;
use crate::problem::{Result, Warning};
use crate::scene::{Layer, Page, Pen, Shape, Words};
use crate::tiling::{Dyadic, Progress, Region, Square};

/// The first gap is this share of the board's side, and each level's gap this share of the one above.
const FIRST_GAP: f64 = 0.125;
const NEXT_GAP: f64 = 0.5;
/// Small bars join a tile's squares across a gap. These are their spacing, length and greatest thickness, as
/// shares of a cell.
const BAR_PITCH: f64 = 0.24;
const BAR_LENGTH: f64 = 0.8;
const THICKEST_BAR: f64 = 0.08;

/// The panel of a board that is shown in these parts, with its tiles placed down to a level.
pub(super) fn in_parts(board: Dyadic, level: u32, parts: Arc<[Part]>, coloring: Coloring) -> Result<Panel> {
    Ok(Panel {
        parts,
        progress: Progress { level, ..Progress::ALL },
        ..Panel::new(board.into(), board.region(), coloring)?
    })
}

pub(super) fn contents(board: Dyadic, level: u32, coloring: Coloring) -> Contents {
    let side = 1i64 << board.order;
    let gap = |level: u32| FIRST_GAP * side as f64 * NEXT_GAP.powi(level as i32 - 1);
    let size = side >> level;
    // A block starts after the blocks before it and a gap for each cut. A gap's width depends on the level of
    // recursion that made the cut.
    let start = |index: i64| {
        (index * size) as f64 + (1..=index).map(|cut| gap(level - cut.trailing_zeros())).sum::<f64>()
    };
    let blocks = Region::of_size(1 << level, 1 << level).cells();
    let part = |Square { row, col }| {
        Part::at(
            Region::new(Square::new(row * size, col * size), size, size),
            Point::new(start(col), start(row)),
        )
    };
    Ok((Arc::new(Apart(board)), vec![in_parts(board, level, blocks.map(part).collect(), coloring)?]))
}

struct Apart(Dyadic);

impl Presentation for Apart {
    fn message(&self, _: &Panel) -> &'static str {
        "recursion"
    }

    fn shown(&self, placed: &PlacedPanel) -> Vec<Shown> {
        let shown = |&part: &Part| {
            let missing = self.0.missing_in(part.block);
            Shown { part, missing, covered_by: self.0.ell_at(missing, 0), tile: None }
        };
        placed.placement.parts.iter().map(shown).collect()
    }

    /// Bars across the gaps join the three squares of each tile.
    fn underlays(&self, placed: &Arc<PlacedPanel>) -> Vec<Layer> {
        let (placement, mut bars) = (&placed.placement, Vec::new());
        for ell in placed.panel.progress.walk(placed.panel.board(), self.0.region()) {
            let (elbow, color) = (placement.middle_of(ell.elbow()), parts::color(placed, ell));
            for tip in ell
                .cells()
                .into_iter()
                .filter(|&cell| cell != ell.elbow())
                .map(|cell| placement.middle_of(cell))
            {
                let (along, gap) = ((tip - elbow).normalize(), tip.distance(elbow) - placement.cell);
                let count = (gap / (BAR_PITCH * placement.cell)).round().clamp(2.0, 12.0);
                let pitch = gap / count;
                let half: Vec2 = (along * (0.5 * pitch).min(THICKEST_BAR * placement.cell)
                    + along.turn_90() * BAR_LENGTH * placement.cell)
                    / 2.0;
                for bar in 0..count as u32 {
                    let middle = elbow + along * (placement.cell / 2.0 + (f64::from(bar) + 0.5) * pitch);
                    bars.push((Shape::of(Rect::from_points(middle - half, middle + half)), Some(color)));
                }
            }
        }
        vec![Layer::of_shapes("bridges", bars).with_pen(Pen::new(placed.pens.line_color, placed.pens.thin))]
    }

    fn dimensions(&self, asked: AutoOr<[Option<Words>; 2]>) -> Result<Dimensions> {
        Ok(Dimensions::of_halves(asked.given().unwrap_or_default(), FIRST_GAP * f64::from(1 << self.0.order)))
    }

    fn warning(&self, placed: &PlacedPanel, page: Page) -> Option<Warning> {
        tiny_squares(placed.placement.cell, page)
    }

    fn has_heavy_lines(&self) -> bool {
        true
    }
}
