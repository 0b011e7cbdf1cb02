//! A layer, which yields its items for any part of the page on demand.

use std::fmt::Display;
use std::sync::Arc;

use kurbo::{Affine, PathEl, Point, Rect};

use super::{Paint, Pen, Shape, Text};
use crate::color::Color;
use crate::error::Result;

/// A tile whose arm is shorter than this many times [`Query::finest`], which is about a pixel, is too
/// small to show its face's details, so their mean may be drawn.
pub(crate) const MIN_DETAILED_ARM: f64 = 2.75;

/// Items whose fills never overlap, and whose strokes are one line drawing on top of those.
///
/// An exporter may therefore draw them in any order, join them up, or add their coverage.
#[derive(Clone)]
pub(crate) struct Layer {
    /// Unique in its scene.
    pub name: String,
    /// What it draws. Layers that do the same on different boards share it.
    pub role: String,
    /// From the layer's units to the page's. It keeps angles.
    pub transform: Affine,
    /// In the page's units.
    pub clip: Option<Rect>,
    /// Strokes every shape.
    pub pen: Option<Pen>,
    pub cover: Option<Cover>,
    pub texture: Option<Arc<Texture>>,
    /// Its items are all text.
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
            ..Self::new(name, move |_, sink| texts.iter().try_for_each(|text| sink(Item::Text(text))))
        }
    }

    /// One of several layers of one role on a board.
    pub fn numbered(self, number: usize) -> Self {
        Self { name: format!("{}-{number}", self.name), ..self }
    }

    /// The same layer, with each item passed through `change` on its way to a sink.
    pub fn filtered(&self, change: impl Fn(Item, &mut Sink) -> Result + Send + Sync + 'static) -> Self {
        let source = self.source.clone();
        let source = Arc::new(move |query, sink: &mut Sink| source(query, &mut |item| change(item, sink)));
        Self { source, texture: None, ..self.clone() }
    }

    pub fn with_pen(self, pen: Pen) -> Self {
        Self { pen: Some(pen), ..self }
    }

    /// How many of the page's units make one of the layer's.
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

/// What is asked of a layer.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Query {
    /// In the page's units.
    pub within: Rect,
    pub to_page: Affine,
    /// In the layer's units.
    pub finest: f64,
}

impl Query {
    /// In the layer's units.
    pub fn bounds(&self) -> Rect {
        self.to_page.inverse().transform_rect_bbox(self.within)
    }
}

/// Says that a layer's fills cover a shape without gaps, so nothing may show through between them.
#[derive(Clone)]
pub(crate) struct Cover {
    pub shape: Shape,
    /// What to paint under the fills where coverage cannot be added, if no outline hides the seams.
    pub underlay: Option<Color>,
}

/// A layer's items once more, as a grid of unit squares, which is the quicker to draw where those
/// are a few pixels wide.
pub(crate) struct Texture {
    /// Each square has the mean colour of details, so it stands for them only where they cannot be seen.
    pub is_averaged: bool,
    /// Fills a block whose squares are all clear.
    pub fill: Box<BlockFiller>,
}

type BlockFiller = dyn Fn(&mut Block) -> Result + Send + Sync;

/// A rectangle of a [`Texture`].
#[derive(Default)]
pub(crate) struct Block {
    /// The first square's corner, in the layer's units.
    pub left: i64,
    pub top: i64,
    pub width: usize,
    /// Row by row.
    pub texels: Vec<Texel>,
}

/// A unit square.
#[derive(Clone, Copy)]
pub(crate) struct Texel {
    pub color: Color,
    /// The number of the shape that it is part of, or 0. The layer's pen runs where this changes.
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
    /// In place of the pen's colour, for a stroke that crosses no other in its layer.
    pub stroke: Option<Color>,
    /// For formats that people edit. Unique in its layer.
    pub name: Option<&'a dyn Display>,
}

impl<'a> PlacedShape<'a> {
    pub fn new(shape: &'a Shape, at: Point, fill: Option<Color>) -> Self {
        let fill = fill.filter(|color| color.alpha > 0).map(Paint::Flat);
        Self { shape, at, fill, weight: 1.0, stroke: None, name: None }
    }

    /// The shape's path where it is placed.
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
