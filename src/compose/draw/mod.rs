//! The layers of a placed panel, a file for each kind.

mod average;
pub(super) mod axes;
pub(super) mod contour;
pub(super) mod dimensions;
mod faces;
pub(super) mod grid;
mod hatch;
pub(super) mod hole;
pub(super) mod join;
pub(super) mod labels;
pub(super) mod marks;
pub(super) mod outlines;
pub(super) mod parts;
pub(super) mod squares;
pub(super) mod texts;
mod texture;
mod tiles;
pub(super) mod window;

use std::sync::Arc;

use outlines::Outlines;

use super::placed::PlacedPanel;
use crate::design::Style;
use crate::problem::Result;
use crate::scene::Layer;
use crate::tiling::Square;

/// A tiled board from its fills to its lines, from the bottom up. A square that `is_written_in`
/// gets no cross.
pub(super) fn board(
    placed: &Arc<PlacedPanel>,
    style: &Style,
    is_written_in: &dyn Fn(Square) -> bool,
) -> Result<Vec<Layer>> {
    let (lines, mean) = (&style.lines, average::mean_fill(placed));
    let hole_color = hole::color(placed, style);
    let pen = outlines::pen(placed, lines.color, mean);
    let faces = faces::layers(placed, style, pen);
    let outlines = Outlines::choose(placed, style, pen, !faces.is_empty());

    let mut layers =
        vec![tiles::layer(placed, &style.faces, tiles::Colors { pen, mean, hole: hole_color }, outlines)];
    layers.extend(faces);
    if style.faces.round > 0.0 {
        layers.push(hole::discs(placed, hole_color));
    }
    layers.extend(marks::fills(placed));
    if lines.hatch {
        layers.push(hatch::layer(placed));
    }
    if lines.grid {
        layers.push(grid::cells(placed));
    }
    match outlines {
        Outlines::OnTop(pen) => layers.push(outlines::layer(placed, pen)),
        Outlines::Joined(pen) => layers.extend(join::layers(
            placed,
            pen,
            if placed.panel.has_fills() { 0.0 } else { style.faces.round },
        )?),
        Outlines::WithFills(_) | Outlines::None => {}
    }
    layers.extend(grid::rim(placed, lines.dividers));
    layers.extend(grid::dividers(placed, lines.dividers));
    layers.extend(hole::crosses(placed, &style.hole, hole_color, is_written_in));
    layers.extend(outlines::highlight(placed));
    layers.extend(hole::crosses_on_tiles(placed, &style.hole, is_written_in));
    Ok(layers)
}
