//! The paint that covers a whole face, under any stripes or facets.

use std::fmt;
use std::sync::Arc;

use super::{bands, fade};
use crate::color::TileColor;
use crate::compose::draw::contour::PerEll;
use crate::compose::draw::texture::Fill;
use crate::compose::placed::PlacedPanel;
use crate::recipe::Face;
use crate::recipe::resolve::FaceOptions;
use crate::scene::{LEAST_DETAILED, Layer, Paint, PlacedShape, Query, Shape};
use crate::tiling::{Board, Ell};

pub(crate) enum Ground {
    Flat,
    Fade(fade::Fades),
}

impl Ground {
    pub fn new(placed: &PlacedPanel, options: &FaceOptions) -> Self {
        if options.face == Face::Fade && placed.panel.has_fills() && !bands::apply(placed) {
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

    /// For a texture of tiles that it covers whole.
    pub fn texels(&self) -> Fill {
        match self {
            Self::Flat => Fill::Own,
            Self::Fade(fades) => {
                let shift = fades.mean_shift();
                Fill::Mean(Box::new(move |placed, ell, tile| {
                    Ok(placed.panel.painter.shifted(ell, tile, shift))
                }))
            }
        }
    }

    /// How far the paint's mean lies from the tile's colour.
    pub fn mean_shift(&self) -> f64 {
        if let Self::Fade(fades) = self { fades.mean_shift() } else { 0.0 }
    }

    fn paint(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor, query: Query) -> Option<Paint> {
        let is_tiny = || placed.placement.lattice.length(ell.arm() as f64) < LEAST_DETAILED * query.finest;
        placed.panel.has_fills().then(|| match self {
            Self::Flat => Paint::Flat(tile.color),
            Self::Fade(fades) if is_tiny() && placed.averages_details() => {
                Paint::Flat(placed.panel.painter.shifted(ell, tile, fades.mean_shift()))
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
