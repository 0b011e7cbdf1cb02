//! The edge of a window on a board.

use kurbo::Shape as _;

use crate::color::Color;
use crate::compose::placed::PlacedPanel;
use crate::problem::{Result, bail};
use crate::scene::{Layer, Pen, Shape};

/// A thin line around a window on a partly tiled board, and for a turned window
/// a mat in the page's colour that hides everything outside it.
pub(crate) fn layers(placed: &PlacedPanel, background: Color) -> Result<Vec<Layer>> {
    let PlacedPanel { panel, placement, pens, .. } = placed;
    let window = placement.lattice.rect(panel.window);
    let mut layers = Vec::new();
    if placement.slanted_cut {
        if !background.is_opaque() {
            bail!(
                in "background": "a turned window needs an opaque background";
                "give ⟦background⟧ a color, or turn by a multiple of 90"
            );
        }
        let (line, far) = (placement.in_layer(pens.line / 2.0), 2.0 * window.size().max_side());
        let mut mat = window.inflate(far, far).to_path(0.0);
        mat.extend(window.inflate(line, line).to_path(0.0).reverse_subpaths());
        layers.push(
            placement
                .on_board(Layer::of_shapes("mat", vec![(Shape::new(mat), Some(pens.paper))]))
                .colored_by("background"),
        );
    }
    if panel.window != panel.board().region() && !panel.is_covered() {
        let pen = Pen::new(pens.line_color, placement.in_layer(pens.thin));
        layers.push(
            placement.on_board(Layer::of_shapes("window", vec![(Shape::of(window), None)])).with_pen(pen),
        );
    }
    Ok(layers)
}
