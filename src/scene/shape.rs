//! Paths that are made once and shared.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use kurbo::{BezPath, PathEl, PathSeg, Point, Rect};

/// A path that is defined once and placed many times. It fills by the non-zero rule.
#[derive(Clone)]
pub(crate) struct Shape(Arc<Outline>);

struct Outline {
    path: BezPath,
    bounds: Rect,
    extent: f64,
    fingerprint: u64,
    corners: Vec<Point>,
    rectilinear: bool,
    /// Computed on first use, since few shapes need it.
    area: OnceLock<f64>,
}

impl Shape {
    pub fn new(path: BezPath) -> Self {
        let mut hasher = DefaultHasher::new();
        for element in path.iter() {
            std::mem::discriminant(&element).hash(&mut hasher);
            points(element).for_each(|point| (point.x.to_bits(), point.y.to_bits()).hash(&mut hasher));
        }
        let corners = if is_polygon(&path) { path.iter().flat_map(points).collect() } else { Vec::new() };
        let (bounds, rectilinear) = (path.control_box(), is_rectilinear(&path));
        let (extent, fingerprint) = (bounds.union_pt(Point::ZERO).size().max_side(), hasher.finish());
        Self(Arc::new(Outline {
            path,
            bounds,
            extent,
            fingerprint,
            corners,
            rectilinear,
            area: OnceLock::new(),
        }))
    }

    /// Converts any `kurbo` shape, approximating its curves to within a small fraction of its size.
    pub fn of(shape: impl kurbo::Shape) -> Self {
        // Far from the origin a small shape's bounding box rounds to zero, so the tolerance needs a floor.
        Self::new(shape.to_path((shape.bounding_box().size().max_side() * 1e-4).max(1e-9)))
    }

    /// Closed paths of straight lines.
    pub fn polygons<L: IntoIterator<Item = Point>>(polygons: impl IntoIterator<Item = L>) -> Self {
        let closed =
            |corners: L| Self::lines([corners]).path().iter().chain([PathEl::ClosePath]).collect::<Vec<_>>();
        Self::new(polygons.into_iter().flat_map(closed).collect())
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

    /// The longer side of the bounding box of the shape and its origin.
    pub fn extent(&self) -> f64 {
        self.0.extent
    }

    pub fn area(&self) -> f64 {
        *self.0.area.get_or_init(|| kurbo::Shape::area(self.path()).abs())
    }

    /// A hash of the path.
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

/// Whether a path is one closed loop of straight lines.
pub(crate) fn is_polygon(path: &BezPath) -> bool {
    let [PathEl::MoveTo(_), sides @ .., PathEl::ClosePath] = path.elements() else { return false };
    sides.iter().all(|side| matches!(side, PathEl::LineTo(_)))
}

/// Whether every segment is a horizontal or vertical line.
pub(crate) fn is_rectilinear(path: &BezPath) -> bool {
    path.segments()
        .all(|side| matches!(side, PathSeg::Line(line) if line.p0.x == line.p1.x || line.p0.y == line.p1.y))
}

/// The control points of a path element, followed by its end point.
pub(crate) fn points(element: PathEl) -> impl Iterator<Item = Point> {
    let points = match element {
        PathEl::MoveTo(a) | PathEl::LineTo(a) => [Some(a), None, None],
        PathEl::QuadTo(a, b) => [Some(a), Some(b), None],
        PathEl::CurveTo(a, b, c) => [Some(a), Some(b), Some(c)],
        PathEl::ClosePath => [None; 3],
    };
    points.into_iter().flatten()
}

/// The parts of a path of straight lines that lie in a rectangle.
pub(crate) fn clipped(path: &[Point], frame: Rect) -> Vec<Vec<Point>> {
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    for (&a, &b) in path.iter().zip(&path[1..]) {
        let (mut from, mut to) = (0f64, 1f64);
        for (start, step, low, high) in
            [(a.x, b.x - a.x, frame.x0, frame.x1), (a.y, b.y - a.y, frame.y0, frame.y1)]
        {
            let (enters, leaves) = ((low - start) / step, (high - start) / step);
            (from, to) = (from.max(enters.min(leaves)), to.min(enters.max(leaves)));
        }
        if (to - from) * a.distance(b) > 1e-4 {
            let end = if to == 1.0 { b } else { a.lerp(b, to) };
            match pieces.last_mut().filter(|piece| from == 0.0 && piece.last() == Some(&a)) {
                Some(piece) => piece.push(end),
                None => pieces.push(vec![a.lerp(b, from), end]),
            }
        }
    }
    pieces
}
