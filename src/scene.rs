//! What every format draws: layers of shapes and text.
//!
//! A scene never holds the board. Each layer yields the marks of any part of the page on demand,
//! so memory stays flat and parts can be drawn independently.

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, PathSeg, Point, Rect, Size};

use crate::color::Color;
use crate::error::Result;

/// One page. Its units are pixels at the page's dpi, from the top left of the trimmed page.
#[derive(Clone)]
pub(crate) struct Scene {
    pub page: Page,
    pub background: Color,
    /// Every colour is a grey.
    pub gray: bool,
    pub title: String,
    /// Fit for alt text.
    pub description: String,
    /// About how many tiles show.
    pub tiles: u128,
    /// Each of them has a line of text.
    pub labelled: bool,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Page {
    /// Without the bleed.
    pub size: Size,
    pub bleed: f64,
    pub dpi: f64,
    /// The size was meant in units of paper.
    pub physical: bool,
}

impl Page {
    pub fn with_bleed(self) -> Rect {
        self.size.to_rect().inflate(self.bleed, self.bleed)
    }

    pub fn points_per_pixel(self) -> f64 {
        72.0 / self.dpi
    }
}

/// Marks whose fills never overlap, and whose strokes are one line drawing on top of those.
///
/// An exporter may therefore draw them in any order, join them up, or add their coverage.
#[derive(Clone)]
pub(crate) struct Layer {
    pub name: String,
    /// From the layer's units to the page's. It keeps angles.
    pub transform: Affine,
    /// In the page's units.
    pub clip: Option<Rect>,
    /// Strokes every shape.
    pub pen: Option<Pen>,
    pub mosaic: Option<Mosaic>,
    pub blur: Option<Blur>,
    pub source: Arc<Source>,
}

pub(crate) type Source = dyn Fn(Query, &mut Sink) -> Result + Send + Sync;
pub(crate) type Sink<'a> = dyn FnMut(Mark) -> Result + 'a;

impl Layer {
    pub fn new(name: &str, source: impl Fn(Query, &mut Sink) -> Result + Send + Sync + 'static) -> Self {
        let (name, source) = (name.to_owned(), Arc::new(source));
        Self { name, transform: Affine::IDENTITY, clip: None, pen: None, mosaic: None, blur: None, source }
    }

    /// A layer of a few shapes, each with its fill.
    pub fn of_shapes(name: &str, shapes: Vec<(Shape, Option<Color>)>) -> Self {
        Self::new(name, move |_, sink| {
            shapes.iter().try_for_each(|(shape, fill)| sink(Placed::new(shape, Point::ZERO, *fill).into()))
        })
    }

    pub fn of_text(name: &str, texts: Vec<Text>) -> Self {
        Self::new(name, move |_, sink| texts.iter().try_for_each(|text| sink(Mark::Text(text))))
    }

    pub fn with_pen(self, pen: Pen) -> Self {
        Self { pen: Some(pen), ..self }
    }

    /// How many of the page's units make one of the layer's.
    pub fn scale(&self) -> f64 {
        self.transform.determinant().abs().sqrt()
    }

    /// Yields at least the marks that show in a rectangle of the page. Marks smaller than
    /// `finest` on the page may be left out.
    pub fn marks(&self, within: Rect, finest: f64, sink: &mut Sink) -> Result {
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

#[derive(Debug, Clone, Copy)]
pub(crate) struct Pen {
    /// May be translucent only in a layer without fills.
    pub color: Color,
    pub width: f64,
    /// Round ends and corners, in place of square-cut ends and mitres.
    pub round: bool,
}

impl Pen {
    pub fn new(color: Color, width: f64) -> Self {
        Self { color, width, round: false }
    }

    pub fn rounded(self) -> Self {
        Self { round: true, ..self }
    }
}

/// Says that a layer's fills cover a shape without gaps, so nothing may show through between them.
#[derive(Clone)]
pub(crate) struct Mosaic {
    pub shape: Shape,
    /// What to paint under the fills where coverage cannot be added, if no outline hides the seams.
    pub underlay: Option<Color>,
}

/// A stand-in for a layer whose marks are all smaller than a pixel.
#[derive(Clone)]
pub(crate) struct Blur {
    /// The size of the largest mark, in the layer's units.
    pub grain: f64,
    /// The mean colour of the square with this centre and side.
    pub sample: Arc<dyn Fn(Point, f64) -> Color + Send + Sync>,
}

pub(crate) enum Mark<'a> {
    Shape(Placed<'a>),
    Text(&'a Text),
}

pub(crate) struct Placed<'a> {
    pub shape: &'a Shape,
    pub at: Point,
    pub fill: Option<Paint>,
    /// Multiplies the pen's width.
    pub weight: f64,
    /// For formats that people edit. Unique in its layer.
    pub name: Option<&'a dyn Display>,
}

impl<'a> Placed<'a> {
    pub fn new(shape: &'a Shape, at: Point, fill: Option<Color>) -> Self {
        let fill = fill.filter(|color| color.alpha > 0).map(Paint::Flat);
        Self { shape, at, fill, weight: 1.0, name: None }
    }

    /// The shape's path where it is placed.
    pub fn elements(&self) -> impl Iterator<Item = PathEl> + '_ {
        let shift = Affine::translate(self.at.to_vec2());
        self.shape.path().iter().map(move |element| shift * element)
    }
}

impl<'a> From<Placed<'a>> for Mark<'a> {
    fn from(placed: Placed<'a>) -> Self {
        Self::Shape(placed)
    }
}

#[derive(Clone)]
pub(crate) enum Paint {
    Flat(Color),
    Fade(Fade),
}

/// A linear gradient, in the shape's own coordinates.
#[derive(Clone)]
pub(crate) struct Fade {
    pub from: Point,
    pub to: Point,
    /// At least two; opaque, evenly spaced, and blended in sRGB.
    pub stops: Arc<[Color]>,
}

/// Equal for equal fades, so that a file can define each once.
pub(crate) type FadeKey = ([u64; 4], Arc<[Color]>);

impl Fade {
    pub fn key(&self) -> FadeKey {
        ([self.from.x, self.from.y, self.to.x, self.to.y].map(f64::to_bits), self.stops.clone())
    }
}

/// A path that is defined once and placed many times. It fills by the non-zero rule.
#[derive(Clone)]
pub(crate) struct Shape(Arc<Outline>);

struct Outline {
    path: BezPath,
    bounds: Rect,
    fingerprint: u64,
    corners: Vec<Point>,
    rectilinear: bool,
}

impl Shape {
    pub fn new(path: BezPath) -> Self {
        let mut hasher = DefaultHasher::new();
        for element in path.iter() {
            std::mem::discriminant(&element).hash(&mut hasher);
            points(element).for_each(|point| (point.x.to_bits(), point.y.to_bits()).hash(&mut hasher));
        }
        let straight = |element: &PathEl| matches!(element, PathEl::LineTo(_));
        let corners = match path.elements() {
            [PathEl::MoveTo(_), sides @ .., PathEl::ClosePath] if sides.iter().all(straight) => {
                path.iter().flat_map(points).collect()
            }
            _ => Vec::new(),
        };
        let (bounds, rectilinear) = (path.control_box(), is_rectilinear(&path));
        Self(Arc::new(Outline { path, bounds, fingerprint: hasher.finish(), corners, rectilinear }))
    }

    /// Any of `kurbo`'s shapes, with curves true to a small share of its size.
    pub fn of(shape: impl kurbo::Shape) -> Self {
        Self::new(shape.to_path(shape.bounding_box().size().max_side() * 1e-4))
    }

    /// Open paths of straight lines.
    pub fn lines<L: IntoIterator<Item = Point>>(lines: impl IntoIterator<Item = L>) -> Self {
        let element = |(i, point)| if i == 0 { PathEl::MoveTo(point) } else { PathEl::LineTo(point) };
        Self::new(lines.into_iter().flat_map(|line| line.into_iter().enumerate().map(element)).collect())
    }

    pub fn path(&self) -> &BezPath {
        &self.0.path
    }

    pub fn bounds(&self) -> Rect {
        self.0.bounds
    }

    /// Equal for equal paths.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    pub fn is_rectilinear(&self) -> bool {
        self.0.rectilinear
    }

    /// The corners, if this is one closed polygon.
    pub fn polygon(&self) -> Option<&[Point]> {
        Some(&self.0.corners[..]).filter(|corners| !corners.is_empty())
    }
}

/// Whether every side is level or upright.
pub(crate) fn is_rectilinear(path: &BezPath) -> bool {
    path.segments()
        .all(|side| matches!(side, PathSeg::Line(line) if line.p0.x == line.p1.x || line.p0.y == line.p1.y))
}

/// The points of a path element, its end last.
pub(crate) fn points(element: PathEl) -> impl Iterator<Item = Point> {
    let points = match element {
        PathEl::MoveTo(a) | PathEl::LineTo(a) => [Some(a), None, None],
        PathEl::QuadTo(a, b) => [Some(a), Some(b), None],
        PathEl::CurveTo(a, b, c) => [Some(a), Some(b), Some(c)],
        PathEl::ClosePath => [None; 3],
    };
    points.into_iter().flatten()
}

/// One line of text, both as words and as outlines.
#[derive(Clone)]
pub(crate) struct Text {
    pub words: Words,
    pub size: f64,
    pub width: f64,
    /// Each glyph's outline, and its distance from the start of the baseline.
    pub glyphs: Vec<(Shape, kurbo::Vec2)>,
    /// A point on the baseline.
    pub at: Point,
    pub align: Align,
    pub color: Color,
}

#[derive(Debug, Clone)]
pub(crate) enum Words {
    Regular(String),
    Bold(String),
    /// 2 to the power of this formula.
    PowerOfTwo(&'static str),
}

/// Which point of a line of text is given.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

impl Text {
    pub fn placed(self, at: impl Into<Point>, align: Align, color: Color) -> Self {
        Self { at: at.into(), align, color, ..self }
    }

    /// The glyphs as filled shapes.
    pub fn outlines(&self) -> impl Iterator<Item = Placed<'_>> {
        let start = self.at - (self.width * self.align as u8 as f64 / 2.0, 0.0);
        self.glyphs.iter().map(move |(shape, offset)| Placed::new(shape, start + *offset, Some(self.color)))
    }
}

impl Display for Words {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Regular(text) | Self::Bold(text) => f.write_str(text),
            Self::PowerOfTwo(exponent) => write!(f, "2^({exponent})"),
        }
    }
}
