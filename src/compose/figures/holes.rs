//! The squares of a board that may be its hole.

use std::sync::Arc;

use kurbo::{Circle, Point};

use super::Contents;
use crate::color::Color;
use crate::coloring::{Coloring, KeyEntry, Meaning};
use crate::compose::draw::squares;
use crate::compose::panel::{Body, Panel};
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::scene::{Layer, PlacedShape, Shape};
use crate::tiling::{Area, Board, Progress, Region, feasible};

const NAME: &str = "possible-holes";
/// Dots are drawn on at most this many squares, of at least this many pixels.
const MAX_DOTS: u128 = 1 << 16;
const SMALLEST_DOTTED: f64 = 4.0;
/// A dot's radius, as a share of a cell.
const DOT_RADIUS: f64 = 0.22;

pub(super) fn contents(board: &Board, window: Region, coloring: Coloring) -> Contents {
    let panel = Panel::new(board.clone(), window, coloring)?;
    Ok((
        Arc::new(PossibleHoles),
        vec![Panel { progress: Progress::NOTHING, body: Body::WithoutHole, ..panel }],
    ))
}

struct PossibleHoles;

impl Presentation for PossibleHoles {
    fn message(&self, _: &Panel) -> &'static str {
        "holes"
    }

    fn key(&self, panel: &Panel) -> Vec<KeyEntry> {
        let entry = |message, color, is_dot| KeyEntry { meaning: Meaning::Square { message, is_dot }, color };
        let mut key = vec![entry(
            "may-be-the-hole",
            panel.painter.accent().unwrap_or(Color::BLACK),
            !panel.has_fills(),
        )];
        if panel.board().dyadic().is_none() {
            key.push(entry("may-not", Color::TRANSPARENT, false));
        }
        key
    }

    fn underlays(&self, placed: &Arc<PlacedPanel>) -> Vec<Layer> {
        let (panel, lattice) = (&placed.panel, placed.placement.lattice);
        let (board, color) =
            (panel.board().region(), panel.painter.accent().unwrap_or(placed.pens.line_color));
        let may_be_the_hole = move |cell| feasible::tileable(board.rows(), board.cols(), Some(cell));
        // Line art has only one colour, so each possible hole gets a dot instead of a fill.
        if !panel.has_fills() && placed.placement.cell >= SMALLEST_DOTTED && panel.window.area() <= MAX_DOTS {
            let (dot, shown) =
                (Shape::of(Circle::new(Point::ZERO, lattice.length(DOT_RADIUS))), placed.clone());
            let dots = Layer::new(NAME, move |query, sink| {
                let mut cells = shown.visible(query).bounds().cells().filter(|&cell| may_be_the_hole(cell));
                cells.try_for_each(|cell| {
                    sink(PlacedShape::new(&dot, lattice.square(cell).center(), Some(color)).into())
                })
            });
            return vec![placed.placement.on_board(dots)];
        }
        // Any square of a 2^k board can be the hole, and there may be too many to test one by one.
        if panel.board().dyadic().is_some() {
            return vec![squares::block(placed, NAME, color, board)];
        }
        vec![squares::chosen(placed, NAME, color, may_be_the_hole)]
    }
}
