//! The key to what colours stand for.

use kurbo::{Affine, Rect};

use crate::color::{Color, KeyEntry, Meaning};
use crate::compose::draw::contour::Contour;
use crate::compose::pens::Pens;
use crate::scene::{Align, Layer, Pen, Shape};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::Orientation;

/// In type sizes: a sample's side, a sample with the space after it, the space between entries.
const SAMPLE: f64 = 1.2;
const LEAD: f64 = 1.6;
const GAP: f64 = 1.2;
/// The height of a row, in type sizes.
const ROW: f64 = 1.8;

pub(super) struct Legend {
    entries: Vec<Entry>,
    /// Of the widest entry, in type sizes.
    width: f64,
}

struct Entry {
    name: String,
    /// The way that its sample faces.
    missing: Orientation,
    color: Color,
}

impl Legend {
    pub fn new(key: &[KeyEntry], setter: &Typesetter) -> Self {
        let entry = |&KeyEntry { meaning, color }: &KeyEntry| match meaning {
            Meaning::Level(level) => {
                Entry { name: format!("level {level}"), missing: Orientation::TopRight, color }
            }
            Meaning::Ring(ring) => {
                Entry { name: format!("ring {ring}"), missing: Orientation::TopRight, color }
            }
            Meaning::Orientation(missing) => Entry { name: missing.to_string(), missing, color },
        };
        let entries: Vec<_> = key.iter().map(entry).collect();
        let width =
            entries.iter().map(|entry| LEAD + setter.regular(&entry.name, 1.0).width).fold(0.0, f64::max);
        Self { entries, width }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn rows(&self, width: f64) -> usize {
        self.entries.len().div_ceil((((width + GAP) / (self.width + GAP)) as usize).max(1))
    }

    /// The height that it needs in a given width, both in type sizes.
    pub fn height(&self, width: f64) -> f64 {
        self.rows(width) as f64 * ROW
    }

    /// Centred columns, from the top of `room` down.
    pub fn layers(&self, room: Rect, pens: &Pens, setter: &Typesetter) -> Vec<Layer> {
        if self.entries.is_empty() {
            return Vec::new();
        }
        let (em, columns) = (pens.em, self.entries.len().div_ceil(self.rows(room.width() / pens.em)));
        let left = room.center().x - (columns as f64 * (self.width + GAP) - GAP) * em / 2.0;
        let entry = |(index, Entry { name, missing, color }): (usize, &Entry)| {
            let x = left + (index % columns) as f64 * (self.width + GAP) * em;
            let y = room.y0 + ((index / columns) as f64 + 0.5) * ROW * em;
            let sample = Contour::sharp(*missing, SAMPLE * em / 2.0).shape();
            let sample = Shape::new(Affine::translate((x + SAMPLE * em / 2.0, y)) * sample.path());
            let at = (x + LEAD * em, y + CAP_HEIGHT * em / 2.0);
            ((sample, Some(*color)), setter.regular(name, em).placed(at, Align::Start, pens.text))
        };
        let (samples, names) = self.entries.iter().enumerate().map(entry).unzip();
        let pen = Pen::new(pens.line_color, pens.line.clamp(0.06 * em, 0.09 * em));
        vec![Layer::of_shapes("legend", samples).with_pen(pen), Layer::of_text("legend-names", names)]
    }
}
