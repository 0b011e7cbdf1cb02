//! The legend, which shows what the colours mean.

use kurbo::{Affine, Circle, Point, Rect};

use crate::color::Color;
use crate::coloring::{KeyEntry, Meaning};
use crate::compose::draw::contour::Contour;
use crate::compose::pens::Pens;
use crate::design::{AutoOr, Nameable, TextOptions};
use crate::problem::Result;
use crate::scene::{Align, Layer, Pen, Shape, Words};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::Orientation;

/// In type sizes: a sample's side, a sample with the space after it, the space between entries.
const SAMPLE: f64 = 1.2;
const LEAD: f64 = 1.6;
const GAP: f64 = 1.2;
/// The height of a row, in type sizes.
const ROW: f64 = 1.8;

/// The name of each entry. With `legend-words none`, an entry shows only its number.
fn names(text: &TextOptions, key: &[KeyEntry]) -> Result<Vec<Words>> {
    let say = |id, number: u32| text.language.say(id, &[("number", &number)]);
    let names = |entry: &KeyEntry| match entry.meaning {
        Meaning::Level(level) => Nameable { number: Some(level), default: say("level", level) },
        Meaning::Ring(ring) => Nameable { number: Some(ring), default: say("ring", ring) },
        Meaning::Orientation(missing) => {
            Nameable { number: None, default: text.language.say(missing.name(), &[]) }
        }
        Meaning::Square { message, .. } => {
            Nameable { number: None, default: text.language.say(message, &[]) }
        }
    };
    let entries = Vec::from_iter(key.iter().map(names));
    let number = |entry: &Nameable| entry.number.map(|number| number.to_string()).unwrap_or_default();
    match &text.legend_words {
        AutoOr::Off => Ok(entries.iter().map(number).map(Words::plain).collect()),
        AutoOr::Auto => Ok(entries.iter().map(|entry| Words::plain(&entry.default)).collect()),
        AutoOr::Given(names) => names.of(&entries, "key"),
    }
}

/// The shapes that show an entry's meaning in a square, each with its fill.
fn sample(entry: KeyEntry, middle: Point, side: f64) -> Vec<(Shape, Option<Color>)> {
    let (fill, square) = (Some(entry.color), Shape::of(Rect::from_center_size(middle, (side, side))));
    let ell = |missing| {
        Shape::new(Affine::translate(middle.to_vec2()) * Contour::sharp(missing, side / 2.0).shape().path())
    };
    match entry.meaning {
        Meaning::Level(_) | Meaning::Ring(_) => vec![(ell(Orientation::TopRight), fill)],
        Meaning::Orientation(missing) => vec![(ell(missing), fill)],
        Meaning::Square { is_dot: true, .. } => {
            vec![(square, None), (Shape::of(Circle::new(middle, 0.2 * side)), fill)]
        }
        Meaning::Square { is_dot: false, .. } => vec![(square, fill)],
    }
}

#[derive(Clone)]
pub(crate) struct Legend {
    entries: Vec<(Words, KeyEntry)>,
    /// The width of the widest entry, in type sizes.
    width: f64,
}

impl Legend {
    pub fn new(text: &TextOptions, key: Vec<KeyEntry>) -> Result<Self> {
        let entries = Vec::from_iter(names(text, &key)?.into_iter().zip(key));
        let width = entries
            .iter()
            .map(|(name, _)| LEAD + text.setter.set(name.clone(), 1.0).width)
            .fold(0.0, f64::max);
        Ok(Self { entries, width })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn rows(&self, width: f64) -> usize {
        self.entries.len().div_ceil((((width + GAP) / (self.width + GAP)) as usize).max(1))
    }

    /// The legend's height when it is laid out in `width`, both in type sizes.
    pub fn height(&self, width: f64) -> f64 {
        self.rows(width) as f64 * ROW
    }

    /// The type size, or less if the widest entry would not fit in `room`.
    pub fn type_size(&self, room: f64, em: f64) -> f64 {
        em.min(room / self.width)
    }

    /// Draws the legend in centred columns, from the top of `room` down.
    pub fn layers(&self, room: Rect, pens: &Pens, setter: &Typesetter) -> Vec<Layer> {
        if self.entries.is_empty() {
            return Vec::new();
        }
        let em = self.type_size(room.width(), pens.em);
        let columns = self.entries.len().div_ceil(self.rows(room.width() / pens.em));
        let left = room.center().x - (columns as f64 * (self.width + GAP) - GAP) * em / 2.0;
        let (mut samples, mut names) = (Vec::new(), Vec::new());
        for (index, (name, entry)) in self.entries.iter().enumerate() {
            let x = left + (index % columns) as f64 * (self.width + GAP) * em;
            let y = room.y0 + ((index / columns) as f64 + 0.5) * ROW * em;
            samples.extend(sample(*entry, Point::new(x + SAMPLE * em / 2.0, y), SAMPLE * em));
            let at = (x + LEAD * em, y + CAP_HEIGHT * em / 2.0);
            names.push(setter.set(name.clone(), em).placed(at, Align::Start, pens.text));
        }
        let pen = Pen::new(pens.line_color, pens.line.clamp(0.06 * em, 0.09 * em));
        vec![Layer::of_shapes("legend", samples).with_pen(pen), Layer::of_text("legend-names", names)]
    }
}
