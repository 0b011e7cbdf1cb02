//! The title, caption and legend: how much room they take, and where they go.

use kurbo::{Insets, Rect};

use super::layout::Layout;
use super::legend::Legend;
use super::signature::Signature;
use super::wording::Wording;
use crate::compose::legibility::shrunk;
use crate::compose::pens::Pens;
use crate::design::TextLayout;
use crate::problem::Warning;
use crate::scene::{Align, Layer, Page, Text, Words};
use crate::text::{Paragraph, Typesetter};

/// In type sizes: the title's size, and the gap between text and boards.
const TITLE_SIZE: f64 = 1.15;
const CLEARANCE: f64 = 0.7;

pub(crate) struct Captions {
    title: Paragraph,
    caption: Paragraph,
    legend: Legend,
    layout: TextLayout,
    has_footer: bool,
}

impl Captions {
    pub fn new(title: Option<Words>, caption: Option<Words>, wording: &Wording, setter: &Typesetter) -> Self {
        Self {
            title: Paragraph::new(Words { bold: true, ..title.unwrap_or_default() }, setter),
            caption: Paragraph::new(caption.unwrap_or_default(), setter),
            legend: wording.legend.clone(),
            layout: wording.layout,
            has_footer: wording.has_footer,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.title.is_empty() && self.caption.is_empty() && self.legend.is_empty()
    }

    fn signature(&self, page: Page, margin: f64, fills_page: bool) -> Option<Signature> {
        let is_signed =
            self.layout == TextLayout::Poster && !(self.title.is_empty() && self.caption.is_empty());
        is_signed.then(|| Signature::choose(page, margin, fills_page, self.has_footer))
    }

    /// The room that text in the margin needs between the boards and the page's bottom.
    pub fn room_in_margin(&self, page: Page, margin: f64, fills_page: bool) -> f64 {
        self.signature(page, margin, fills_page).map_or(0.0, |signature| signature.room_in_margin(page))
    }

    /// The room that the text takes inside the margin.
    pub fn insets(&self, page: Page, margin: f64, em: f64, fills_page: bool) -> Insets {
        let width = (page.size.width - 2.0 * margin) / em;
        let block = |height: f64| if height > 0.0 { (height + CLEARANCE) * em } else { 0.0 };
        let legend = self.legend.height(width);
        if let Some(signature) = self.signature(page, margin, fills_page) {
            let room = signature.room(page);
            return Insets { y1: block(legend) + room.y1, ..room };
        }
        let title = self.title.lines(width / TITLE_SIZE).len() as f64 * self.title.leading() * TITLE_SIZE;
        let caption = self.caption.lines(width).len() as f64 * self.caption.leading();
        Insets::new(0.0, block(title), 0.0, block(legend + caption))
    }

    /// How boards are aligned in spare room, from 0 (left or top) to 1 (right or bottom).
    pub fn alignment(&self, page: Page, margin: f64, fills_page: bool) -> (f64, f64) {
        self.signature(page, margin, fills_page).map_or((0.5, 0.5), Signature::alignment)
    }

    pub fn warning(&self, layout: &Layout, pens: &Pens) -> Option<Warning> {
        let size = self.legend.type_size(layout.page.size.width - 2.0 * layout.margin, pens.em);
        shrunk("legend-words", "the legend's words are", size, pens.em, layout.page)
    }

    pub fn layers(&self, layout: &Layout, pens: &Pens, setter: &Typesetter) -> Vec<Layer> {
        let (em, body) = (pens.em, layout.body);
        let inner = layout.page.size.to_rect().inflate(-layout.margin, -layout.margin);
        let under = Rect { y0: body.y1 + CLEARANCE * em, ..inner };
        let mut layers = self.legend.layers(under, pens, setter);
        if let Some(signature) = self.signature(layout.page, layout.margin, layout.fills_page) {
            layers.extend(signature.layers(&self.title, &self.caption, layout, pens, setter));
            return layers;
        }
        let centred = |paragraph: &Paragraph, size: f64, top: f64| -> Vec<Text> {
            let place = |(row, line): (usize, Words)| {
                let at =
                    (inner.center().x, top + (row as f64 * paragraph.leading() + paragraph.ascent()) * size);
                setter.fitted(line, size, inner.width()).placed(at, Align::Middle, pens.text)
            };
            paragraph.lines(inner.width() / size).into_iter().enumerate().map(place).collect()
        };
        let title_size = TITLE_SIZE * em;
        let title_height =
            self.title.lines(inner.width() / title_size).len() as f64 * self.title.leading() * title_size;
        let legend_height = self.legend.height(inner.width() / em) * em;
        layers.push(Layer::of_text(
            "title",
            centred(&self.title, title_size, body.y0 - CLEARANCE * em - title_height),
        ));
        layers.push(Layer::of_text("caption", centred(&self.caption, em, under.y0 + legend_height)));
        layers
    }
}
