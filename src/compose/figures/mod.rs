//! What a picture shows. Each figure is one file, which gives its panels, what it adds to them,
//! and its description.

mod board;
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
mod zoom;

use std::sync::Arc;

use super::contents::FigureContents;
use crate::check::Check;
use crate::error::Result;
use crate::recipe::FigureName;
use crate::recipe::groups::OptionReader;

/// The contents of the recipe's figure, or of the checked grid in `faults` if there is one.
pub(crate) fn contents(reader: &OptionReader, faults: Option<Arc<Check>>) -> Result<FigureContents> {
    if let Some(check) = faults {
        return faults::contents(reader, check);
    }
    match reader.figure() {
        _ if reader.is_zooming() => zoom::contents(reader),
        FigureName::Tiling => tiling::contents(reader),
        FigureName::Pieces => pieces::four_pieces(reader),
        FigureName::BaseCases => pieces::base_cases(reader),
        FigureName::Induction => induction::contents(reader),
        FigureName::Reptile => reptile::contents(reader),
        FigureName::Nested => nested::contents(reader),
        FigureName::Holes => holes::contents(reader),
        FigureName::Board => board::contents(reader),
        FigureName::Recursion => recursion::contents(reader),
        FigureName::Tree => tree::contents(reader),
        FigureName::Piece => pieces::one_piece(reader),
    }
}
