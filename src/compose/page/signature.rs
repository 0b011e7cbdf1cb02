//! A poster's title and caption. Lengths here are shares of the page's shorter side.

use kurbo::{Insets, Rect};

use super::layout::Layout;
use crate::compose::pens::Pens;
use crate::scene::{Align, Layer, Page, Shape, Text};
use crate::text::{Paragraph, Typesetter};

/// Where a poster's title and caption go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Signature {
    /// One line under the picture: title left, caption right.
    Footer,
    /// As `Footer`, but in the margin, so that a picture that fills the page keeps its shape.
    InMargin,
    /// Large, at the bottom left, with the whole board above it.
    Below,
    /// Large, at the bottom left, with the board to its right.
    Beside,
    /// On a label over a picture that fills the page.
    Label,
}

#[derive(Clone, Copy)]
struct TypeSizes {
    title: f64,
    caption: f64,
}

const SMALL: TypeSizes = TypeSizes { title: 0.03, caption: 0.015 };
const LARGE: TypeSizes = TypeSizes { title: 0.072, caption: 0.019 };

/// The room that each kind takes from the picture.
const FOOTER_HEIGHT: f64 = 0.065;
const BELOW_HEIGHT: f64 = 0.16;
const BESIDE_WIDTH: f64 = 0.42;
/// From a footer's baseline to the margin.
const FOOTER_RISE: f64 = 0.008;
/// From the picture to a baseline in the margin, and at least from there to the page's edge.
const MARGIN_DROP: f64 = 0.052;
/// Between a title and the board beside it.
const BESIDE_GAP: f64 = 0.04;
/// From the page's left and bottom edges to a label's text, and from that to the label's edge.
const LABEL_INSET: (f64, f64) = (0.07, 0.075);
const LABEL_PADDING: f64 = 0.022;

impl Signature {
    pub fn choose(page: Page, margin: f64, fills_page: bool, has_footer: bool) -> Self {
        match page.size.height / page.size.width {
            _ if margin == 0.0 => Self::Label,
            _ if fills_page && has_footer => Self::Footer,
            _ if fills_page => Self::InMargin,
            // A page this tall or this wide has room for large text next to a square board.
            1.24.. => Self::Below,
            ..0.76 => Self::Beside,
            _ => Self::Footer,
        }
    }

    pub fn room(self, page: Page) -> Insets {
        let (left, bottom) = match self {
            Self::Label | Self::InMargin => (0.0, 0.0),
            Self::Beside => (BESIDE_WIDTH, 0.0),
            Self::Below => (0.0, BELOW_HEIGHT),
            Self::Footer => (0.0, FOOTER_HEIGHT),
        };
        Insets::new(left, 0.0, 0.0, bottom) * page.size.min_side()
    }

    pub fn room_in_margin(self, page: Page) -> f64 {
        if self == Self::InMargin { 2.0 * MARGIN_DROP * page.size.min_side() } else { 0.0 }
    }

    /// How the board is aligned in spare room, from 0 (left or top) to 1 (right or bottom).
    pub fn alignment(self) -> (f64, f64) {
        match self {
            Self::Below => (0.5, 0.0),
            Self::Beside => (1.0, 0.5),
            Self::Footer | Self::InMargin | Self::Label => (0.5, 0.5),
        }
    }

    pub fn layers(
        self,
        title: &Paragraph,
        caption: &Paragraph,
        layout: &Layout,
        pens: &Pens,
        setter: &Typesetter,
    ) -> Vec<Layer> {
        let (short, body) = (layout.page.size.min_side(), layout.body);
        let inner = layout.page.size.to_rect().inflate(-layout.margin, -layout.margin);
        let set = |paragraph: &Paragraph, size: f64, room: f64| {
            setter.fitted(paragraph.one_line(), size * short * paragraph.shrink_to_fit(), room)
        };
        let stacked = |area: Rect, sizes: TypeSizes| {
            stack(
                set(title, sizes.title, area.width()),
                set(caption, sizes.caption, area.width()),
                area,
                pens,
            )
        };
        let [title, caption] = match self {
            Self::Footer | Self::InMargin => {
                let caption =
                    set(caption, SMALL.caption, body.width() * if title.is_empty() { 1.0 } else { 0.6 });
                let title = set(title, SMALL.title, 0.96 * body.width() - caption.width);
                let baseline = if self == Self::Footer {
                    inner.y1 - FOOTER_RISE * short
                } else {
                    body.y1 + MARGIN_DROP * short
                };
                [
                    title.placed((body.x0, baseline), Align::Start, pens.text),
                    caption.placed((body.x1, baseline), Align::End, pens.text),
                ]
            }
            Self::Below => stacked(inner, LARGE),
            Self::Beside => stacked(Rect { x1: body.x0 - BESIDE_GAP * short, ..inner }, LARGE),
            Self::Label => stacked(inner.inflate(-LABEL_INSET.0 * short, -LABEL_INSET.1 * short), SMALL),
        };
        let mut layers = Vec::new();
        if self == Self::Label {
            let label = bounds(&title, &caption).inflate(LABEL_PADDING * short, LABEL_PADDING * short);
            layers.push(
                Layer::of_shapes("label", vec![(Shape::of(label), Some(pens.paper))])
                    .colored_by("background"),
            );
        }
        let drawn = |text: Text| Vec::from_iter((!text.glyphs.is_empty()).then_some(text));
        layers.extend([Layer::of_text("title", drawn(title)), Layer::of_text("caption", drawn(caption))]);
        layers
    }
}

/// The title above the caption, in the bottom left corner of an area.
fn stack(title: Text, caption: Text, area: Rect, pens: &Pens) -> [Text; 2] {
    let rise = if caption.glyphs.is_empty() { 0.0 } else { 1.3 * caption.size + 0.28 * title.size };
    [
        title.placed((area.x0, area.y1 - rise), Align::Start, pens.text),
        caption.placed((area.x0, area.y1), Align::Start, pens.text),
    ]
}

/// The box around stacked lines, from the top of the capitals to the last baseline.
fn bounds(title: &Text, caption: &Text) -> Rect {
    let first = if title.glyphs.is_empty() { caption } else { title };
    let left = caption.at.x;
    Rect::new(left, first.at.y - 0.75 * first.size, left + title.width.max(caption.width), caption.at.y)
}
