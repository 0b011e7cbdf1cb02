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
mod template;

use std::sync::Arc;

pub(super) use ground::Ground;

use template::per_template;

use crate::compose::placed::PlacedPanel;
use crate::design::{Face, FaceOptions, Style};
use crate::scene::{Layer, Pen};

/// The layers drawn over the tiles' polygons. Without fills they are only stroked, with `outline`.
pub(super) fn layers(placed: &Arc<PlacedPanel>, style: &Style, outline: Option<Pen>) -> Vec<Layer> {
    let options = &style.faces;
    let details = match options.face {
        Face::Halftone => return vec![halftone::layer(placed, options)],
        Face::Contours => return vec![strokes::contours(placed, options)],
        Face::Hatch => return vec![strokes::hatch(placed, options)],
        Face::Flat | Face::Fade | Face::Stripes | Face::Bevel if replaces_polygons(placed, options) => {
            return vec![inked::layer(placed, options, outline)];
        }
        Face::Stripes => stripes::layers(placed, options),
        Face::Bevel => vec![bevel::layer(placed, options)],
        Face::Fade if fade::is_banded(placed) => vec![bands::layer(placed, options)],
        Face::Flat | Face::Fade => Vec::new(),
    };
    // In line art with `join`, the joined outlines draw the round corners. A line around each face would make
    // a cutter cut shared borders twice.
    let has_round_faces = options.round > 0.0 && (placed.panel.has_fills() || !style.lines.join);
    let mut layers = Vec::from_iter(has_round_faces.then(|| rounded(placed, options)));
    layers.extend(details);
    if !placed.panel.has_fills() {
        let pen = outline.map(|pen| Pen { color: placed.pens.line_color, ..pen });
        layers.iter_mut().for_each(|layer| layer.pen = pen);
    }
    layers
}

/// Whether the faces draw all of each tile, with no polygon under them. With inks, fills must not overlap, or
/// a plate would print parts that are hidden in the picture.
pub(super) fn replaces_polygons(placed: &PlacedPanel, options: &FaceOptions) -> bool {
    let has_layers = options.face != Face::Flat || options.round > 0.0;
    options.face.is_open() || (has_layers && placed.panel.has_fills() && placed.panel.painter.coloring().inks)
}

/// The rounded faces that lie inside the tiles' polygons.
fn rounded(placed: &Arc<PlacedPanel>, options: &FaceOptions) -> Layer {
    // In line art each face has its own outline, so it is inset further to keep adjacent outlines apart.
    let edges = if placed.panel.has_fills() { 1.0 } else { 2.0 };
    let shapes = per_template(placed, options, |template| template.contour(template.edge() * edges).shape());
    let ground = Ground::new(placed, options);
    let texture = details::of_round_faces(placed, &shapes, ground.clone());
    Layer { texture, ..ground.layer(placed, "faces", shapes, false) }
}
