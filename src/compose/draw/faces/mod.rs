//! How a tile is painted. Each face beyond the flat one has a file.

mod bevel;
mod fade;
mod stripes;

use std::sync::Arc;

use super::contour::{Contour, PerEll};
use crate::color::TileColor;
use crate::compose::placed::PlacedPanel;
use crate::recipe::Face;
use crate::recipe::resolve::FaceOptions;
use crate::scene::{Layer, Paint, Pen, Placed, Shape};
use crate::tiling::{Ell, Orientation};

/// All that lies on the tiles' polygons. Without fills these are bare shapes, drawn with `outline`.
pub(super) fn layers(placed: &Arc<PlacedPanel>, options: &FaceOptions, outline: Option<Pen>) -> Vec<Layer> {
    let mut layers = Vec::from_iter((options.round > 0.0).then(|| rounded(placed, options)));
    match options.face {
        Face::Flat | Face::Fade => {}
        Face::Stripes => layers.extend(stripes::layers(placed, options)),
        Face::Bevel => layers.push(bevel::layer(placed, options)),
    }
    if !placed.panel.has_fills() {
        let pen = outline.map(|pen| Pen { color: placed.pens.line_color, ..pen });
        layers.iter_mut().for_each(|layer| layer.pen = pen);
    }
    layers
}

/// The paint that covers a whole face, under any stripes or facets.
pub(super) enum Ground {
    Flat,
    Fade(fade::Fades),
}

impl Ground {
    pub fn new(options: &FaceOptions) -> Self {
        if options.face == Face::Fade { Self::Fade(fade::Fades::new(options)) } else { Self::Flat }
    }

    pub fn paint(&self, placed: &PlacedPanel, ell: Ell, tile: TileColor) -> Option<Paint> {
        placed.panel.has_fills().then(|| match self {
            Self::Flat => Paint::Flat(tile.color),
            Self::Fade(fades) => Paint::Fade(fades.of(placed, ell, tile)),
        })
    }
}

/// One size and orientation of L, for a face to take its shapes from. Lengths are in cells.
struct Blank<'a> {
    placed: &'a PlacedPanel,
    missing: Orientation,
    arm: f64,
    round: f64,
}

impl Blank<'_> {
    fn contour(&self, inset: f64) -> Contour {
        let lattice = self.placed.placement.lattice;
        Contour::new(self.missing, lattice.length(self.arm), lattice.length(inset), self.round)
    }

    /// How far the outline reaches into the L.
    fn edge(&self) -> f64 {
        let line = self.placed.pens.outline.map_or(0.0, |line| line / self.placed.placement.cell);
        (line * self.arm.powf(self.placed.pens.power) / 2.0).min(0.45 * self.arm)
    }
}

/// Something for every L that the panel can have.
fn per_blank<T>(placed: &PlacedPanel, options: &FaceOptions, make: impl Fn(Blank) -> T) -> PerEll<T> {
    PerEll::new(placed.panel.tiling.longest_arm(), |missing, arm| {
        make(Blank { placed, missing, arm, round: options.round })
    })
}

/// A shape on a face, and how far its colour is shifted from the tile's.
type Part = (Shape, f64);

fn layer_of_parts(placed: &Arc<PlacedPanel>, name: &str, parts: PerEll<Vec<Part>>) -> Layer {
    placed.per_colored_tile(name, move |placed, ell, tile, sink| {
        parts[ell].iter().try_for_each(|(shape, shift)| {
            let fill = placed.panel.has_fills().then(|| placed.panel.painter.shifted(ell, tile, *shift));
            sink(Placed::new(shape, placed.placement.lattice.point(ell.notch), fill).into())
        })
    })
}

/// The rounded faces that lie inside the tiles' polygons.
fn rounded(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    // In line art each has a line of its own, which must keep clear of its neighbors'.
    let edges = if placed.panel.has_fills() { 1.0 } else { 2.0 };
    let shapes = per_blank(placed, options, |blank| blank.contour(blank.edge() * edges).shape());
    let ground = Ground::new(options);
    placed.per_colored_tile("faces", move |placed, ell, tile, sink| {
        let at = placed.placement.lattice.point(ell.notch);
        sink(Placed { fill: ground.paint(placed, ell, tile), ..Placed::new(&shapes[ell], at, None) }.into())
    })
}
