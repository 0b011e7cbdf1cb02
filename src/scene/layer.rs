//! A layer, which yields its items for any part of the page on demand.

use std::fmt::Display;
use std::sync::Arc;

use kurbo::{Affine, PathEl, Point, Rect};

use super::{Paint, Pen, Shape, Text};
use crate::color::Color;
use crate::problem::Result;

/// A tile whose arm is shorter than this many times [`Query::finest`] (about a pixel) is too small to show
/// the details of its face, so it may be drawn in their mean colour.
pub(crate) const MIN_DETAILED_ARM: f64 = 2.75;

/// A set of items whose fills never overlap, and whose strokes are all drawn on top of the fills.
///
/// An exporter may therefore draw the items in any order, join their paths, or sum their pixel coverage.
#[derive(Clone)]
pub(crate) struct Layer {
    /// The layer's name, which is unique in its scene.
    pub name: String,
    /// What the layer draws. Matching layers of different boards have the same role.
    pub role: String,
    /// The options that give the layer's fills and its strokes their colours, where the palette does not.
    pub colored_by: [&'static str; 2],
    /// Maps the layer's units to the page's. It preserves angles.
    pub transform: Affine,
    /// The clipping rectangle, in the page's units.
    pub clip: Option<Rect>,
    /// The pen that strokes every shape.
    pub pen: Option<Pen>,
    pub cover: Option<Cover>,
    pub texture: Option<Arc<Texture>>,
    /// Whether all the items are text.
    pub is_text: bool,
    pub source: Arc<Source>,
}

pub(crate) type Source = dyn Fn(Query, &mut Sink) -> Result + Send + Sync;
pub(crate) type Sink<'a> = dyn FnMut(Item) -> Result + 'a;

impl Layer {
    pub fn new(name: &str, source: impl Fn(Query, &mut Sink) -> Result + Send + Sync + 'static) -> Self {
        let (name, source) = (name.to_owned(), Arc::new(source));
        Self {
            role: name.clone(),
            name,
            colored_by: ["hole-color", "outline-color"],
            transform: Affine::IDENTITY,
            clip: None,
            pen: None,
            cover: None,
            texture: None,
            is_text: false,
            source,
        }
    }

    /// A layer of a few shapes, each with its fill.
    pub fn of_shapes(name: &str, shapes: Vec<(Shape, Option<Color>)>) -> Self {
        Self::new(name, move |_, sink| {
            shapes
                .iter()
                .try_for_each(|(shape, fill)| sink(PlacedShape::new(shape, Point::ZERO, *fill).into()))
        })
    }

    pub fn of_text(name: &str, texts: Vec<Text>) -> Self {
        Self {
            is_text: true,
            colored_by: ["text-color"; 2],
            ..Self::new(name, move |_, sink| texts.iter().try_for_each(|text| sink(Item::Text(text))))
        }
    }

    /// Appends a number to the name, for a board that has several layers with the same role.
    pub fn numbered(self, number: usize) -> Self {
        Self { name: format!("{}-{number}", self.name), ..self }
    }

    /// The same layer, with each item passed through `change` on its way to a sink.
    pub fn filtered(&self, change: impl Fn(Item, &mut Sink) -> Result + Send + Sync + 'static) -> Self {
        let source = self.source.clone();
        let source = Arc::new(move |query, sink: &mut Sink| source(query, &mut |item| change(item, sink)));
        Self { source, texture: None, ..self.clone() }
    }

    pub fn colored_by(self, option: &'static str) -> Self {
        Self { colored_by: [option; 2], ..self }
    }

    pub fn with_pen(self, pen: Pen) -> Self {
        Self { pen: Some(pen), ..self }
    }

    /// The layer at another place or scale on the page, with its clip. The transform must keep it upright.
    pub fn moved(&self, by: Affine) -> Self {
        let clip = self.clip.map(|clip| by.transform_rect_bbox(clip));
        Self { transform: by * self.transform, clip, ..self.clone() }
    }

    /// The layer, showing only inside `area` as well as inside its own clip.
    pub fn clipped_to(self, area: Rect) -> Self {
        Self { clip: Some(self.clip.map_or(area, |clip| clip.intersect(area))), ..self }
    }

    /// The length of one layer unit in page units.
    pub fn scale(&self) -> f64 {
        self.transform.determinant().abs().sqrt()
    }

    /// Yields at least the items that show in a rectangle of the page. Items smaller than
    /// `finest` on the page may be left out.
    pub fn items(&self, within: Rect, finest: f64, sink: &mut Sink) -> Result {
        let within = self.clip.map_or(within, |clip| clip.intersect(within));
        if within.is_zero_area() {
            return Ok(());
        }
        (self.source)(Query { within, to_page: self.transform, finest: finest / self.scale() }, sink)
    }
}

/// A request for a layer's items in one part of the page.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Query {
    /// The rectangle to draw, in the page's units.
    pub within: Rect,
    pub to_page: Affine,
    /// The size below which items may be left out, in the layer's units.
    pub finest: f64,
}

impl Query {
    /// The bounding box of `within`, in the layer's units.
    pub fn bounds(&self) -> Rect {
        self.to_page.inverse().transform_rect_bbox(self.within)
    }
}

/// Says that a layer's fills cover a shape without gaps, so nothing may show through between them.
#[derive(Clone)]
pub(crate) struct Cover {
    pub shape: Shape,
    /// A colour to paint under the fills to hide anti-aliasing seams, in formats that cannot sum coverage.
    /// Needed only if no outline hides the seams.
    pub underlay: Option<Color>,
}

/// The same picture as a layer's items, as a grid of unit squares. This is faster to draw when the squares
/// are only a few pixels wide.
pub(crate) struct Texture {
    /// Whether each square holds the mean colour of finer details. If so, use the texture only at sizes too
    /// small to show them.
    pub is_averaged: bool,
    /// Fills in a block, whose texels must start out clear.
    pub fill: Box<BlockFiller>,
}

type BlockFiller = dyn Fn(&mut Block) -> Result + Send + Sync;

/// A rectangle of a [`Texture`].
#[derive(Default)]
pub(crate) struct Block {
    /// The top-left corner of the block, in the layer's units.
    pub left: i64,
    pub top: i64,
    pub width: usize,
    /// The texels in row-major order.
    pub texels: Vec<Texel>,
}

/// One unit square of a [`Texture`].
#[derive(Clone, Copy)]
pub(crate) struct Texel {
    pub color: Color,
    /// The id of the shape that covers this square, or 0. The layer's pen strokes the edges where ids differ.
    pub shape: u32,
}

impl Texel {
    pub const CLEAR: Self = Self { color: Color::TRANSPARENT, shape: 0 };
}

pub(crate) enum Item<'a> {
    Shape(PlacedShape<'a>),
    Text(&'a Text),
}

pub(crate) struct PlacedShape<'a> {
    pub shape: &'a Shape,
    pub at: Point,
    pub fill: Option<Paint>,
    /// Multiplies the pen's width. At 0 there is no stroke.
    pub weight: f64,
    /// Overrides the pen's colour. Only for a stroke that crosses no other in its layer.
    pub stroke: Option<Color>,
    /// A name for the shape in formats that people edit. It is unique in its layer.
    pub name: Option<&'a dyn Display>,
}

impl<'a> PlacedShape<'a> {
    pub fn new(shape: &'a Shape, at: Point, fill: Option<Color>) -> Self {
        let fill = fill.filter(|color| color.alpha > 0).map(Paint::Flat);
        Self { shape, at, fill, weight: 1.0, stroke: None, name: None }
    }

    /// The shape's path, translated to `at`.
    pub fn elements(&self) -> impl Iterator<Item = PathEl> + '_ {
        let shift = Affine::translate(self.at.to_vec2());
        self.shape.path().iter().map(move |element| shift * element)
    }
}

impl<'a> From<PlacedShape<'a>> for Item<'a> {
    fn from(placed: PlacedShape<'a>) -> Self {
        Self::Shape(placed)
    }
}

impl Text {
    /// The glyphs as filled shapes.
    pub fn outlines(&self) -> impl Iterator<Item = PlacedShape<'_>> {
        let start = self.start();
        let drawn = self.glyphs.iter().filter(|glyph| !glyph.outline.path().is_empty());
        drawn.map(move |glyph| PlacedShape::new(&glyph.outline, start + glyph.offset, Some(self.color)))
    }
}
