//! The layers of a placed panel, a file for each kind.

mod average;
pub(super) mod axes;
pub(super) mod contour;
mod faces;
pub(super) mod grid;
mod hatch;
pub(super) mod hole;
mod join;
pub(super) mod labels;
pub(super) mod outlines;
pub(super) mod squares;
mod texture;
mod tiles;
pub(super) mod window;

use std::sync::Arc;

use outlines::Outlines;

use super::placed::PlacedPanel;
use crate::error::Result;
use crate::recipe::resolve::Style;
use crate::scene::Layer;

/// A tiled board from its fills to its lines, from the bottom up.
pub(super) fn board(placed: &Arc<PlacedPanel>, style: &Style) -> Result<Vec<Layer>> {
    let (lines, mean) = (&style.lines, average::mean_fill(placed));
    let hole_color = hole::color(placed, style);
    let pen = outlines::pen(placed, lines.color, mean);
    let faces = faces::layers(placed, &style.faces, pen);
    let outlines = Outlines::choose(placed, style, pen, !faces.is_empty());

    let mut layers =
        vec![tiles::layer(placed, &style.faces, tiles::Colors { pen, mean, hole: hole_color }, outlines)];
    layers.extend(faces);
    if style.faces.round > 0.0 {
        layers.extend(hole::disc(placed, hole_color));
    }
    if lines.hatch {
        layers.push(hatch::layer(placed));
    }
    if lines.grid {
        layers.push(grid::cells(placed));
    }
    match outlines {
        Outlines::OnTop(pen) => layers.push(outlines::layer(placed, pen)),
        Outlines::Joined(pen) => layers.push(join::layer(placed, pen)?),
        Outlines::WithFills(_) | Outlines::None => {}
    }
    layers.extend(grid::rim(placed, lines.dividers));
    layers.extend(grid::dividers(placed, lines.dividers));
    layers.extend(hole::cross(placed, &style.hole, hole_color));
    layers.extend(outlines::highlight(placed));
    Ok(layers)
}
