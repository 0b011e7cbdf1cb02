//! A grid submitted for checking, with its faults in red.

use std::sync::Arc;

use super::Contents;
use crate::check::Check;
use crate::color::Color;
use crate::coloring::Coloring;
use crate::compose::draw::{labels, squares};
use crate::compose::panel::Panel;
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::scene::{Align, Layer};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::Square;

const FAULT: Color = Color::hex(0xc81e1e);

/// The largest type, as a share of a cell.
const MAX_TYPE: f64 = 0.42;

pub(super) fn contents(check: &Arc<Check>, coloring: Coloring) -> Contents {
    let board = check.valid_part();
    Ok((Arc::new(Faults(check.clone())), vec![Panel::new(board.clone(), board.region(), coloring)?]))
}

struct Faults(Arc<Check>);

impl Presentation for Faults {
    fn message(&self, _: &Panel) -> &'static str {
        "faults"
    }

    fn underlays(&self, placed: &Arc<PlacedPanel>) -> Vec<Layer> {
        let check = self.0.clone();
        vec![squares::chosen(placed, "faults", FAULT, move |cell| check.is_faulty(cell))]
    }

    /// Writes each cell's original label, so that the grid's author can find the faults.
    fn overlays(&self, placed: &Arc<PlacedPanel>, setter: &Typesetter) -> Vec<Layer> {
        let (check, panel) = (&self.0, &placed.panel);
        let widths = check.labels_shown().map(|label| setter.regular(label, 1.0).width);
        let size = labels::fitting(placed, widths.fold(0.5, f64::max)).min(MAX_TYPE * placed.placement.cell);
        let mut brush = placed.brush();
        let text = |(cell, label): (Square, &str)| {
            let tile = panel.tiling.ell_at(cell).and_then(|ell| brush.color(ell).ok());
            let ground = if check.is_faulty(cell) { FAULT } else { tile?.color.over(placed.pens.paper) };
            let at = placed.placement.middle_of(cell) + (0.0, CAP_HEIGHT * size / 2.0);
            Some(setter.regular(label, size).placed(at, Align::Middle, ground.legible_text()))
        };
        let texts = panel.board().region().cells().zip(check.labels_shown()).filter_map(text).collect();
        vec![Layer::of_text("grid-labels", texts)]
    }

    fn has_heavy_lines(&self) -> bool {
        true
    }

    fn colors(&self) -> &[Color] {
        &[FAULT]
    }
}
