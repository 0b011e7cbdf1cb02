//! The key to what colours stand for.

use kurbo::{Affine, Rect};

use super::contour::Contour;
use super::ink::Ink;
use crate::color::Color;
use crate::scene::{Align, Layer, Pen, Shape};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::Orientation;

/// In type sizes: a sample's side, a sample with the space after it, the space between entries.
const SAMPLE: f64 = 1.2;
const LEAD: f64 = 1.6;
const GAP: f64 = 1.2;
pub(super) const ROW: f64 = 1.8;

#[derive(Default)]
pub(super) struct Legend {
    entries: Vec<(String, Orientation, Color)>,
    /// Of the widest entry, in type sizes.
    width: f64,
}

impl Legend {
    pub fn new(entries: Vec<(String, Orientation, Color)>, setter: &Typesetter) -> Self {
        let width =
            entries.iter().map(|(name, ..)| LEAD + setter.regular(name, 1.0).width).fold(0.0, f64::max);
        Self { entries, width }
    }

    /// How many rows the entries need in a width given in type sizes.
    pub fn rows(&self, width: f64) -> usize {
        self.entries.len().div_ceil((((width + GAP) / (self.width + GAP)) as usize).max(1))
    }

    /// Centred columns, from the top of `room` down.
    pub fn layers(&self, room: Rect, ink: &Ink, setter: &Typesetter) -> Vec<Layer> {
        if self.entries.is_empty() {
            return Vec::new();
        }
        let (em, columns) = (ink.em, self.entries.len().div_ceil(self.rows(room.width() / ink.em)));
        let left = room.center().x - (columns as f64 * (self.width + GAP) - GAP) * em / 2.0;
        let entry = |(index, (name, missing, color)): (usize, &(String, Orientation, Color))| {
            let x = left + (index % columns) as f64 * (self.width + GAP) * em;
            let y = room.y0 + ((index / columns) as f64 + 0.5) * ROW * em;
            let sample = Contour::new(*missing, SAMPLE * em / 2.0, 0.0, 0.0).shape();
            let sample = Shape::new(Affine::translate((x + SAMPLE * em / 2.0, y)) * sample.path());
            let at = (x + LEAD * em, y + CAP_HEIGHT * em / 2.0);
            ((sample, Some(*color)), setter.regular(name, em).placed(at, Align::Start, ink.text))
        };
        let (samples, names) = self.entries.iter().enumerate().map(entry).unzip();
        let pen = Pen::new(ink.line_color, ink.line.clamp(0.06 * em, 0.09 * em));
        vec![Layer::of_shapes("legend", samples).with_pen(pen), Layer::of_text("legend-names", names)]
    }
}
