//! What a picture shows. Each figure is one file, which gives its panels and their [`Presentation`].

mod board;
mod coordinates;
mod faults;
mod holes;
mod induction;
pub(super) mod narration;
mod nested;
mod pieces;
mod recursion;
mod reptile;
mod steps;
mod tiling;
mod tree;

use std::sync::Arc;

use super::panel::Panel;
use super::presentation::Presentation;
use crate::design::{Design, Diagram, Subject};
use crate::problem::Result;

/// At least one panel, and how they are presented.
type Contents = Result<(Arc<dyn Presentation>, Vec<Panel>)>;

pub(super) fn of(design: &Design) -> Contents {
    let coloring = design.coloring.clone();
    match &design.subject {
        Subject::Board(tiled) => tiling::board(design, tiled),
        Subject::Mosaic(mosaic) => tiling::mosaic(mosaic, coloring),
        Subject::Zoom(zoom) => tiling::zoom(zoom, coloring),
        Subject::Diagram(diagram) => match diagram {
            Diagram::Pieces => pieces::four_pieces(&coloring),
            Diagram::Piece => pieces::one_piece(&coloring),
            Diagram::BaseCases => pieces::base_cases(&coloring),
            Diagram::Reptile => reptile::contents(coloring),
            &Diagram::Induction(board) => induction::contents(board, coloring),
            Diagram::Nested { board, window } => nested::contents(board, *window, coloring),
            Diagram::Holes { board, window } => holes::contents(board, *window, coloring),
            Diagram::Bare { board, window, has_hole } => board::contents(board, *window, *has_hole, coloring),
            &Diagram::Recursion(board, level) => recursion::contents(board, level, coloring),
            &Diagram::Tree(board, levels) => tree::contents(board, levels, coloring),
            Diagram::Faults(check) => faults::contents(check, coloring),
        },
    }
}
