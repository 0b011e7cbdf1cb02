//! The call tree: a small board for each call, with its missing square and the tile that it places.

use std::sync::Arc;

use kurbo::Point;

use super::Contents;
use super::recursion::in_parts;
use crate::coloring::Coloring;
use crate::compose::legibility::tiny_squares;
use crate::compose::panel::Panel;
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::compose::view::parts::{Part, Shown};
use crate::problem::Warning;
use crate::scene::{Layer, Page, Pen, Shape};
use crate::tiling::{Dyadic, Ell};

/// As shares of a leaf's side: the gap between sibling leaves, and how much that gap grows with each level
/// up.
const LEAF_GAP: f64 = 0.4;
const FAMILY_GAP: f64 = 0.4;
/// The gap under a row is this share of the width of a subtree whose root is in that row.
const ROW_GAP: f64 = 0.1;

pub(super) fn contents(board: Dyadic, levels: u32, coloring: Coloring) -> Contents {
    let side = |level: u32| f64::from(1 << (board.order + 1 - level));
    // For a call at a level: the gap between its children's subtrees, and the width of its own subtree.
    let gap = |level: u32| side(levels) * (LEAF_GAP + FAMILY_GAP * f64::from(levels - level - 1));
    let width =
        |level: u32| (level..levels).rev().fold(side(levels), |below, level| 4.0 * below + 3.0 * gap(level));
    let top = |level: u32| {
        (1..level).map(|above| side(above) + (ROW_GAP * width(above)).max(side(levels))).sum::<f64>()
    };
    let part = |ell: Ell| {
        let level = board.order - Dyadic::height(ell);
        let quadrant = |above: u32| {
            let bit = board.order - above;
            (2 * (ell.notch.row >> bit & 1) + (ell.notch.col >> bit & 1)) as f64
        };
        let left: f64 = (1..level).map(|above| quadrant(above) * (width(above + 1) + gap(above))).sum();
        Part::at(Dyadic::sub_board(ell), Point::new(left + (width(level) - side(level)) / 2.0, top(level)))
    };
    let parts = board.walk(board.region(), levels).map(part).collect();
    Ok((Arc::new(Tree(board)), vec![in_parts(board, levels, parts, coloring)?]))
}

struct Tree(Dyadic);

impl Presentation for Tree {
    fn message(&self, _: &Panel) -> &'static str {
        "tree"
    }

    fn shown(&self, placed: &PlacedPanel) -> Vec<Shown> {
        let tiles = self.0.walk(self.0.region(), placed.panel.progress.level);
        let shown = |(&part, ell): (&Part, Ell)| Shown {
            part,
            missing: self.0.missing_in(part.block),
            covered_by: None,
            tile: Some(ell),
        };
        placed.placement.parts.iter().zip(tiles).map(shown).collect()
    }

    /// A line from each call to those that it makes.
    fn underlays(&self, placed: &Arc<PlacedPanel>) -> Vec<Layer> {
        let parts = &placed.placement.parts;
        let edge = |index: usize| {
            // In placing order, a call's parent is the last larger board before it.
            let parent =
                parts[..index].iter().rfind(|part| part.block.rows() > parts[index].block.rows())?.rect;
            let child = parts[index].rect;
            Some([Point::new(parent.center().x, parent.y1), Point::new(child.center().x, child.y0)])
        };
        let edges = (1..parts.len()).filter_map(edge).map(|line| (Shape::lines([line]), None));
        vec![
            Layer::of_shapes("calls", edges.collect())
                .with_pen(Pen::new(placed.pens.line_color, placed.pens.thin).rounded()),
        ]
    }

    fn warning(&self, placed: &PlacedPanel, page: Page) -> Option<Warning> {
        tiny_squares(placed.placement.cell, page)
    }

    fn has_heavy_lines(&self) -> bool {
        true
    }
}
