//! The paint that covers a whole face, under any stripes or facets.

use std::fmt;
use std::sync::Arc;

use super::fade;
use crate::color::Color;
use crate::coloring::TileColor;
use crate::compose::draw::contour::PerEll;
use crate::compose::draw::texture::Texels;
use crate::compose::placed::PlacedPanel;
use crate::design::{Face, FaceOptions};
use crate::scene::{Layer, MIN_DETAILED_ARM, Paint, PlacedShape, Query, Shape};
use crate::tiling::{Board, Ell};

#[derive(Clone)]
pub(crate) enum Ground {
    Flat,
    Fade(fade::Fades),
}

impl Ground {
    pub fn new(placed: &PlacedPanel, options: &FaceOptions) -> Self {
        if options.face == Face::Fade && placed.panel.has_fills() && !fade::is_banded(placed) {
            Self::Fade(fade::Fades::new(options))
        } else {
            Self::Flat
        }
    }

    /// A layer of one shape for each tile, in this paint.
    pub fn layer(
        self,
        placed: &Arc<PlacedPanel>,
        name: &str,
        shapes: PerEll<Shape>,
        is_named: bool,
    ) -> Layer {
        let shown = placed.clone();
        placed.placement.on_board(Layer::new(name, move |query, sink| {
            shown.each_colored_tile(query, |ell, tile| {
                let (fill, number) =
                    (self.paint(&shown, ell, tile, query), TileName(shown.panel.board(), ell));
                let shape = PlacedShape::new(&shapes[ell], shown.placement.lattice.point(ell.notch), None);
                sink(PlacedShape { fill, name: is_named.then_some(&number), ..shape }.into())
            })
        }))
    }

    /// How to fill a texture of tiles that this paint covers completely.
    pub fn texels(&self) -> Texels {
        match self.clone() {
            Self::Flat => Texels::Own,
            fade => Texels::MeanByColor(Box::new(move |placed, ell, tile| Ok(fade.mean(placed, ell, tile)))),
        }
    }

    pub fn mean(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor) -> Color {
        if let Self::Fade(fades) = self { fades.mean(placed, ell, tile) } else { tile.color }
    }

    fn paint(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor, query: Query) -> Option<Paint> {
        let is_tiny = || placed.placement.lattice.length(ell.arm() as f64) < MIN_DETAILED_ARM * query.finest;
        placed.panel.has_fills().then(|| match self {
            Self::Flat => Paint::Flat(tile.color),
            Self::Fade(fades) if is_tiny() && placed.averages_details() => {
                Paint::Flat(fades.mean(placed, ell, tile))
            }
            Self::Fade(fades) => Paint::Fade(fades.of(placed, ell, tile)),
        })
    }
}

/// A tile's name in a file. Its number is worked out only if the format asks.
struct TileName<'a>(&'a Board, Ell);

impl fmt::Display for TileName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.number(self.1))
    }
}
