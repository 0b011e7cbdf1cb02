//! What a face draws inside its tile, and the mean of that for tiles too small to show it.

use std::sync::Arc;

use super::ground::Ground;
use super::template::{FaceTemplate, Part};
use crate::color::Color;
use crate::coloring::TileColor;
use crate::compose::draw::contour::PerEll;
use crate::compose::draw::texture::{Texels, texture};
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::problem::Result;
use crate::scene::{Item, Layer, Paint, PlacedShape, Shape, Sink, Texture};
use crate::tiling::{Ell, Orientation, Vertex};

const UNIT: Ell = Ell { notch: Vertex::ORIGIN, missing: Orientation::TopLeft, size: 0 };

/// A layer of flat shapes on each tile, under its outline.
pub(super) fn layer(
    placed: &Arc<PlacedPanel>,
    options: &FaceOptions,
    name: &str,
    shapes: impl Fn(&PlacedPanel, Ell, TileColor, &mut Sink) -> Result + Send + Sync + 'static,
) -> Layer {
    let shapes = Arc::new(shapes);
    let (template, averaged) = (FaceTemplate::of(placed, UNIT, 0.0), shapes.clone());
    let inside_the_outline = template.contour(template.edge()).shape().area();
    let mean = move |placed: &PlacedPanel, ell, tile| {
        let (mut sums, mut area) = ([0.0; 3], 0.0);
        averaged(placed, ell, tile, &mut |item| {
            if let Item::Shape(PlacedShape { shape, fill: Some(Paint::Flat(color)), .. }) = item {
                sums = [0, 1, 2].map(|c| sums[c] + shape.area() * f64::from(color.rgb[c]));
                area += shape.area();
            }
            Ok(())
        })?;
        let mean = Color { rgb: sums.map(|sum| (sum / area + 0.5) as u8), alpha: 255 };
        Ok(mean.thinned(area / inside_the_outline))
    };
    // A mean colour would also cover the gaps between faces, which must stay clear.
    let has_gaps = options.round > 0.0 || (options.face.is_open() && has_bold_lines(placed));
    // An open face depends on the tile's ink strength, so its mean cannot be cached by colour.
    let texels = if options.face.is_open() { Texels::Mean } else { Texels::MeanByColor };
    let texture = texture(placed, texels(Box::new(mean)), Color::TRANSPARENT).filter(|_| !has_gaps);
    Layer {
        texture,
        ..placed.per_colored_tile(name, move |placed, ell, tile, sink| shapes(placed, ell, tile, sink))
    }
}

/// A layer of parts, each in a shifted colour of its tile.
pub(super) fn layer_of_parts(
    placed: &Arc<PlacedPanel>,
    options: &FaceOptions,
    name: &str,
    parts: PerEll<Vec<Part>>,
) -> Layer {
    layer(placed, options, name, move |placed, ell, tile, sink| {
        parts[ell].iter().try_for_each(|(shape, shift)| {
            let fill = placed.panel.has_fills().then(|| placed.panel.painter.shifted(ell, tile, *shift));
            sink(PlacedShape::new(shape, placed.placement.lattice.point(ell.notch), fill).into())
        })
    })
}

/// The texture that replaces round faces of these shapes where they are too small to see.
pub(super) fn of_round_faces(
    placed: &Arc<PlacedPanel>,
    shapes: &PerEll<Shape>,
    ground: Ground,
) -> Option<Arc<Texture>> {
    let share = shapes[UNIT].area() / 3.0;
    let mean = move |placed: &PlacedPanel, ell, tile| Ok(ground.mean(placed, ell, tile).thinned(share));
    texture(placed, Texels::MeanByColor(Box::new(mean)), Color::TRANSPARENT)
        .filter(|_| !has_bold_lines(placed))
}

/// Whether there is an outline at full strength, which a mean colour would smear. The default outline is
/// weaker than that on small cells.
fn has_bold_lines(placed: &PlacedPanel) -> bool {
    placed.pens.outline.is_some() && placed.pens.strength >= 1.0
}
