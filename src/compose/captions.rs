//! The title, caption and legend: how much room they take, and where they stand.

use kurbo::{Insets, Rect};

use super::ink::Ink;
use super::layout::Layout;
use super::legend::{self, Legend};
use crate::color::Color;
use crate::recipe::{Options, TextLayout};
use crate::scene::{Align, Layer, Page, Shape, Text, Words};
use crate::text::{Paragraph, Typesetter};
use crate::tiling::Orientation;

/// In type sizes.
const TITLE_SIZE: f64 = 1.15;
const LEADING: f64 = 1.3;
const CLEARANCE: f64 = 0.7;

pub(super) struct Captions {
    title: Paragraph,
    caption: Paragraph,
    legend: Legend,
    poster: bool,
}

/// Where a poster is signed.
#[derive(Clone, Copy, PartialEq)]
enum Signature {
    /// One line under the picture: title left, caption right.
    Footer,
    /// Large, at the bottom left, with the whole board above it.
    Below,
    /// The same, with the board to its right.
    Beside,
    /// On a label over a picture that fills the page.
    Label,
}

impl Captions {
    pub fn new(
        options: &Options,
        caption: Option<String>,
        key: impl FnOnce() -> Vec<(String, Orientation, Color)>,
        setter: &Typesetter,
    ) -> Self {
        Self {
            title: Paragraph::new(options.title.as_deref(), Words::Bold, setter),
            caption: Paragraph::new(caption.as_deref(), Words::Regular, setter),
            legend: if options.legend { Legend::new(key(), setter) } else { Legend::default() },
            poster: options.layout == TextLayout::Poster,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.title.is_empty() && self.caption.is_empty() && self.legend.rows(1.0) == 0
    }

    fn signature(&self, page: Page, margin: f64, fills_page: bool) -> Option<Signature> {
        let signed = self.poster && !(self.title.is_empty() && self.caption.is_empty());
        signed.then_some(match page.size.height / page.size.width {
            _ if margin == 0.0 => Signature::Label,
            _ if fills_page => Signature::Footer,
            1.24.. => Signature::Below,
            ..0.76 => Signature::Beside,
            _ => Signature::Footer,
        })
    }

    /// The room that the text takes inside the margin.
    pub fn insets(&self, page: Page, margin: f64, em: f64, fills_page: bool) -> Insets {
        let (short, width) = (page.size.min_side(), (page.size.width - 2.0 * margin) / em);
        let block = |height: f64| if height > 0.0 { (height + CLEARANCE) * em } else { 0.0 };
        let legend = self.legend.rows(width) as f64 * legend::ROW;
        match self.signature(page, margin, fills_page) {
            Some(Signature::Label) => Insets::new(0.0, 0.0, 0.0, block(legend)),
            Some(Signature::Beside) => Insets::new(0.42 * short, 0.0, 0.0, block(legend)),
            Some(Signature::Below) => Insets::new(0.0, 0.0, 0.0, block(legend) + 0.16 * short),
            Some(Signature::Footer) => Insets::new(0.0, 0.0, 0.0, block(legend) + 0.065 * short),
            None => {
                let title = self.title.lines(width / TITLE_SIZE).len() as f64 * LEADING * TITLE_SIZE;
                Insets::new(
                    0.0,
                    block(title),
                    0.0,
                    block(legend + self.caption.lines(width).len() as f64 * LEADING),
                )
            }
        }
    }

    /// Where boards go in room that they do not fill, as shares of it across and down.
    pub fn leaning(&self, page: Page, margin: f64, fills_page: bool) -> (f64, f64) {
        match self.signature(page, margin, fills_page) {
            Some(Signature::Below) => (0.5, 0.0),
            Some(Signature::Beside) => (1.0, 0.5),
            _ => (0.5, 0.5),
        }
    }

    pub fn layers(&self, layout: &Layout, ink: &Ink, setter: &Typesetter) -> Vec<Layer> {
        let (em, body) = (ink.em, layout.body);
        let inner = layout.page.size.to_rect().inflate(-layout.margin, -layout.margin);
        let under = Rect { y0: body.y1 + CLEARANCE * em, ..inner };
        let legend = self.legend.rows(inner.width() / em) as f64 * legend::ROW * em;
        let mut layers = self.legend.layers(under, ink, setter);
        if let Some(signature) = self.signature(layout.page, layout.margin, layout.fills_page) {
            layers.extend(self.sign(signature, layout, inner, ink, setter));
            return layers;
        }
        let centred = |paragraph: &Paragraph, size: f64, top: &dyn Fn(f64) -> f64| {
            let lines = paragraph.lines(inner.width() / size);
            let top = top(lines.len() as f64 * LEADING * size);
            let place = |(row, line): (usize, String)| {
                let at = (inner.center().x, top + (row as f64 * LEADING + 1.0) * size);
                paragraph.set(line, size, inner.width(), setter).placed(at, Align::Middle, ink.text)
            };
            lines.into_iter().enumerate().map(place).collect()
        };
        layers.push(Layer::of_text(
            "title",
            centred(&self.title, TITLE_SIZE * em, &|height| body.y0 - CLEARANCE * em - height),
        ));
        layers.push(Layer::of_text("caption", centred(&self.caption, em, &|_| under.y0 + legend)));
        layers
    }

    fn sign(
        &self,
        signature: Signature,
        layout: &Layout,
        inner: Rect,
        ink: &Ink,
        setter: &Typesetter,
    ) -> Vec<Layer> {
        let (short, body) = (layout.page.size.min_side(), layout.body);
        let set = |paragraph: &Paragraph, share: f64, room: f64| {
            paragraph.set(paragraph.one_line(), share * short, room, setter)
        };
        let mut layers = Vec::new();
        let (title, caption) = if signature == Signature::Footer {
            let caption =
                set(&self.caption, 0.015, body.width() * if self.title.is_empty() { 1.0 } else { 0.6 });
            let title = set(&self.title, 0.03, 0.96 * body.width() - caption.width);
            let baseline = inner.y1 - 0.008 * short;
            (
                title.placed((body.x0, baseline), Align::Start, ink.text),
                caption.placed((body.x1, baseline), Align::End, ink.text),
            )
        } else {
            let (corner, room, sizes) = match signature {
                Signature::Label => (
                    inner.inflate(-0.07 * short, -0.075 * short),
                    inner.width() - 0.14 * short,
                    (0.03, 0.015),
                ),
                Signature::Beside => (inner, body.x0 - inner.x0 - 0.04 * short, (0.072, 0.019)),
                _ => (inner, inner.width(), (0.072, 0.019)),
            };
            let (title, caption) = (set(&self.title, sizes.0, room), set(&self.caption, sizes.1, room));
            let rise = if caption.glyphs.is_empty() { 0.0 } else { 1.3 * caption.size + 0.28 * title.size };
            if signature == Signature::Label {
                let top = corner.y1
                    - if title.glyphs.is_empty() { 0.75 * caption.size } else { rise + 0.75 * title.size };
                let label = Rect::new(corner.x0, top, corner.x0 + title.width.max(caption.width), corner.y1);
                let label = Shape::of(label.inflate(0.022 * short, 0.022 * short));
                layers.push(Layer::of_shapes("label", vec![(label, Some(ink.paper))]));
            }
            (
                title.placed((corner.x0, corner.y1 - rise), Align::Start, ink.text),
                caption.placed((corner.x0, corner.y1), Align::Start, ink.text),
            )
        };
        let drawn = |text: Text| Vec::from_iter((!text.glyphs.is_empty()).then_some(text));
        layers.extend([Layer::of_text("title", drawn(title)), Layer::of_text("caption", drawn(caption))]);
        layers
    }
}
