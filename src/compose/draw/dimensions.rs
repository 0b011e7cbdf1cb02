//! Dimension lines below a board and beside it.

use kurbo::{Insets, Point, Rect};

use crate::compose::placed::PlacedPanel;
use crate::scene::{Align, Layer, Pen, Shape, Words};
use crate::text::{CAP_HEIGHT, Typesetter};

/// In type sizes: from the board to a line, and half the length of the bars at its ends.
const CLEARANCE: f64 = 0.7;
const BAR: f64 = 0.3;
/// In type sizes: from the lower line to its formula's baseline, and from the side line to its formula.
const DROP: f64 = 1.4;
const GAP: f64 = 0.4;
/// In type sizes: the room below the board, and the least room beside it when each half is measured.
const ROOM_BELOW: f64 = 2.3;
const ROOM_OF_HALVES: f64 = 3.1;

pub(crate) struct Dimensions {
    pub below: Option<Words>,
    pub beside: Option<Words>,
    /// If each half has a line of its own beside the board: the gap between the halves, in cells.
    pub halves: Option<f64>,
}

impl Dimensions {
    /// Measures the whole side below the board, and each half beside it. If the two formulas are equal, both
    /// measure the whole side.
    pub fn of_halves([below, beside]: [Option<Words>; 2], gap: f64) -> Self {
        let [first, second] = [&below, &beside].map(|words| words.as_ref().map(Words::to_string));
        Self { below, beside, halves: (first != second).then_some(gap) }
    }

    /// The room that the lines and their formulas need around a board, in type sizes.
    pub fn room(&self, setter: &Typesetter) -> Insets {
        let least = if self.halves.is_some() { ROOM_OF_HALVES } else { 0.0 };
        let beside = self
            .beside
            .as_ref()
            .map(|words| (CLEARANCE + GAP + setter.set(words.clone(), 1.0).width).max(least));
        Insets::new(0.0, 0.0, beside.unwrap_or(0.0), if self.below.is_some() { ROOM_BELOW } else { 0.0 })
    }

    pub fn layers(&self, placed: &PlacedPanel, setter: &Typesetter) -> Vec<Layer> {
        let (Rect { x0, y0, x1, y1 }, em, color) = (placed.placement.frame, placed.pens.em, placed.pens.text);
        let (mut lines, mut texts) = (Vec::new(), Vec::new());
        if let Some(words) = &self.below {
            let y = y1 + CLEARANCE * em;
            lines.extend(with_bars(Point::new(x0, y), Point::new(x1, y), BAR * em));
            texts.push(setter.fitted(words.clone(), em, (x1 - x0).max(3.0 * em)).placed(
                ((x0 + x1) / 2.0, y + DROP * em),
                Align::Middle,
                color,
            ));
        }
        if let Some(words) = &self.beside {
            let (x, middle) = (x1 + CLEARANCE * em, (y0 + y1) / 2.0);
            let apart = self.halves.map(|gap| gap * placed.placement.cell / 2.0);
            for (top, bottom) in
                apart.map_or(vec![(y0, y1)], |apart| vec![(y0, middle - apart), (middle + apart, y1)])
            {
                lines.extend(with_bars(Point::new(x, top), Point::new(x, bottom), BAR * em));
                let at = (x + GAP * em, (top + bottom) / 2.0 + CAP_HEIGHT * em / 2.0);
                texts.push(setter.set(words.clone(), em).placed(at, Align::Start, color));
            }
        }
        if texts.is_empty() {
            return Vec::new();
        }
        let lines = Layer::of_shapes("measures", vec![(Shape::lines(lines), None)]).colored_by("text-color");
        vec![lines.with_pen(Pen::new(color, placed.pens.thin)), Layer::of_text("sides", texts)]
    }
}

/// A line with a bar across each end.
fn with_bars(from: Point, to: Point, bar: f64) -> [[Point; 2]; 3] {
    let across = (to - from).normalize().turn_90() * bar;
    [[from, to], [from - across, from + across], [to - across, to + across]]
}
