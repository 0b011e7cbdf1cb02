//! How a tile is painted. Each face beyond the flat one has a file.

mod bands;
mod bevel;
mod details;
mod fade;
mod ground;
mod halftone;
mod inked;
mod stripes;
mod strokes;

use std::sync::{Arc, OnceLock};

pub(super) use ground::Ground;

use super::contour::{Contour, PerEll};
use crate::compose::placed::PlacedPanel;
use crate::recipe::Face;
use crate::recipe::groups::FaceOptions;
use crate::scene::{Layer, Pen, PlacedShape, Shape};
use crate::tiling::{Ell, Orientation};

/// All that lies on the tiles' polygons. Without fills these are bare shapes, drawn with `outline`.
pub(super) fn layers(placed: &Arc<PlacedPanel>, options: &FaceOptions, outline: Option<Pen>) -> Vec<Layer> {
    match options.face {
        Face::Halftone => return vec![halftone::layer(placed, options)],
        Face::Contours => return vec![strokes::contours(placed, options)],
        Face::Hatch => return vec![strokes::hatch(placed, options)],
        _ if replaces_polygons(placed, options) => return vec![inked::layer(placed, options, outline)],
        _ => {}
    }
    let mut layers = Vec::from_iter((options.round > 0.0).then(|| rounded(placed, options)));
    match options.face {
        Face::Stripes => layers.extend(stripes::layers(placed, options)),
        Face::Bevel => layers.push(bevel::layer(placed, options)),
        Face::Fade if bands::apply(placed) => layers.push(bands::layer(placed, options)),
        _ => {}
    }
    if !placed.panel.has_fills() {
        let pen = outline.map(|pen| Pen { color: placed.pens.line_color, ..pen });
        layers.iter_mut().for_each(|layer| layer.pen = pen);
    }
    layers
}

/// Whether the faces draw all of each tile, with no polygon under them. With inks nothing may lie
/// under anything else, or a plate would hold what cannot be seen.
pub(super) fn replaces_polygons(placed: &PlacedPanel, options: &FaceOptions) -> bool {
    let has_layers = options.face != Face::Flat || options.round > 0.0;
    options.face.is_open() || (has_layers && placed.panel.has_fills() && placed.panel.painter.coloring().inks)
}

/// One size and orientation of L, for a face to take its shapes from. Lengths are in cells.
struct FaceTemplate<'a> {
    placed: &'a PlacedPanel,
    missing: Orientation,
    arm: f64,
    round: f64,
}

impl<'a> FaceTemplate<'a> {
    fn of(placed: &'a PlacedPanel, ell: Ell, round: f64) -> Self {
        Self { placed, missing: ell.missing, arm: ell.arm() as f64, round }
    }

    /// The inset of the face's own border. Sharp faces run on under the outline, so that no seam
    /// shows beside it.
    fn border(&self) -> f64 {
        if self.round > 0.0 { self.edge() } else { 0.0 }
    }

    /// What lies between two contours.
    fn ring(&self, outer: f64, inner: f64) -> Shape {
        between(&self.contour(outer).shape(), &self.contour(inner).shape())
    }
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
fn per_blank<T>(placed: &PlacedPanel, options: &FaceOptions, make: impl Fn(FaceTemplate) -> T) -> PerEll<T> {
    PerEll::new(placed.panel.tiling.longest_arm(), |missing, arm| {
        make(FaceTemplate { placed, missing, arm, round: options.round })
    })
}

fn between(outer: &Shape, inner: &Shape) -> Shape {
    Shape::new(outer.path().iter().chain(inner.path().reverse_subpaths()).collect())
}

/// For every L, a number of shapes that are made when they are first needed.
struct Variants(PerEll<Vec<OnceLock<Shape>>>);

impl Variants {
    fn new(placed: &PlacedPanel, count: usize) -> Self {
        Self(PerEll::new(placed.panel.tiling.longest_arm(), |_, _| vec![OnceLock::new(); count]))
    }

    fn get(&self, ell: Ell, variant: usize, make: impl FnOnce() -> Shape) -> &Shape {
        self.0[ell][variant].get_or_init(make)
    }
}

/// A shape on a face, and how far its colour is shifted from the tile's.
type Part = (Shape, f64);

fn layer_of_parts(
    placed: &Arc<PlacedPanel>,
    options: &FaceOptions,
    name: &str,
    parts: PerEll<Vec<Part>>,
) -> Layer {
    details::layer(placed, options, name, move |placed, ell, tile, sink| {
        parts[ell].iter().try_for_each(|(shape, shift)| {
            let fill = placed.panel.has_fills().then(|| placed.panel.painter.shifted(ell, tile, *shift));
            sink(PlacedShape::new(shape, placed.placement.lattice.point(ell.notch), fill).into())
        })
    })
}

/// The rounded faces that lie inside the tiles' polygons.
fn rounded(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    // In line art each has a line of its own, which must keep clear of its neighbors'.
    let edges = if placed.panel.has_fills() { 1.0 } else { 2.0 };
    let shapes = per_blank(placed, options, |template| template.contour(template.edge() * edges).shape());
    let ground = Ground::new(placed, options);
    let texture = details::of_round_faces(placed, &shapes, ground.clone());
    Layer { texture, ..ground.layer(placed, "faces", shapes, false) }
}
