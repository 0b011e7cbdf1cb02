//! Extends a picture into the bleed by mirroring it at the board's rim, as printers do.

use kurbo::Affine;

use crate::compose::placed::PlacedPanel;
use crate::scene::Layer;

/// The layers, with their mirror images under them where the bleed needs any.
pub(crate) fn mirrored_into_bleed(placed: &PlacedPanel, layers: Vec<Layer>) -> Vec<Layer> {
    // A cut-out may lie on a page that is larger than its board.
    let Some(clip) =
        placed.placement.bled.filter(|_| placed.panel.mosaic().is_none_or(|mosaic| mosaic.is_opaque))
    else {
        return layers;
    };
    let board = placed.placement.lattice.rect(placed.panel.board().region());
    let needed = placed.placement.transform.inverse().transform_rect_bbox(clip);
    // A flip along one axis is x → sign × x + shift.
    let flips = |low: f64, high: f64, from: f64, to: f64| {
        let slack = 1e-9 * (high - low).min(to - from);
        [(true, 1.0, 0.0), (from < low - slack, -1.0, 2.0 * low), (to > high + slack, -1.0, 2.0 * high)]
            .into_iter()
            .filter_map(|(needed, sign, shift)| needed.then_some((sign, shift)))
    };
    let mirrors = flips(board.x0, board.x1, needed.x0, needed.x1).flat_map(|x| {
        flips(board.y0, board.y1, needed.y0, needed.y1)
            .map(move |y| Affine::new([x.0, 0.0, 0.0, y.0, x.1, y.1]))
    });
    let mut all = Vec::new();
    for (index, mirror) in mirrors.enumerate().skip(1) {
        all.extend(layers.iter().map(|layer| Layer {
            name: format!("mirror-{index}-{}", layer.name),
            transform: layer.transform * mirror,
            clip: Some(clip),
            ..layer.clone()
        }));
    }
    all.extend(layers);
    all
}
