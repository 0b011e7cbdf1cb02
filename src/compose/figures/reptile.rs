//! An L made of four Ls of half its size.

use std::sync::Arc;

use kurbo::Affine;

use super::Contents;
use super::pieces;
use crate::coloring::Coloring;
use crate::compose::draw::contour::Contour;
use crate::compose::draw::grid;
use crate::compose::panel::{Body, Panel};
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::problem::Result;
use crate::scene::{Layer, Shape};
use crate::text::Typesetter;
use crate::tiling::{Dyadic, Ell, Square};

/// The large L is this board's outer ring.
const BOARD: Dyadic = Dyadic { order: 2, hole: Square::new(0, 3) };

pub(super) fn contents(coloring: Coloring) -> Contents {
    let panel = Panel::new(BOARD.into(), BOARD.region(), coloring)?;
    Ok((Arc::new(RepTile), vec![Panel { body: Body::LooseTiles, ..panel }]))
}

struct RepTile;

impl Presentation for RepTile {
    fn message(&self, _: &Panel) -> &'static str {
        "reptile"
    }

    fn overlays(&self, placed: &Arc<PlacedPanel>, _: &Typesetter) -> Vec<Layer> {
        let (whole, lattice) = (BOARD.ring(1), placed.placement.lattice);
        let contour = Contour::sharp(whole.missing, lattice.length(2.0)).shape();
        let in_place = Affine::translate(lattice.point(whole.notch).to_vec2()) * contour.path();
        vec![grid::heavy_line(placed, "whole", Shape::new(in_place))]
    }

    /// Tile 3 of the board is beside the hole and is not drawn, so later tiles are numbered one lower.
    fn number(&self, _: &Panel, ell: Ell) -> u128 {
        let number = BOARD.number(ell);
        if number < 3 { number } else { number - 1 }
    }

    fn tile_numbered(&self, _: &Panel, number: u128) -> Result<Option<u128>> {
        pieces::require_one_of_four(number)?;
        Ok(Some(if number < 3 { number } else { number + 1 }))
    }

    fn has_heavy_lines(&self) -> bool {
        true
    }
}
