//! Converts between a board's integer positions and the floating-point coordinates of layers.

use kurbo::{Point, Rect, Vec2};

use crate::scene::Query;
use crate::tiling::{Area, Region, Square, Vertex};

/// The units of board layers. The origin is subtracted in integers before any float appears, so a
/// window on a huge board is as exact as a small board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Lattice {
    pub origin: Vertex,
    /// Units per cell: 1, or a smaller power of two if coordinates would be too large for other programs.
    scale: f64,
}

impl Lattice {
    const MAX_UNITS: f64 = 8192.0;

    /// For a picture about `extent` cells across, near the cell `anchor` of a board.
    pub fn new(board: Region, anchor: Square, extent: f64) -> Self {
        let small = board.rows().max(board.cols()) as f64 <= Self::MAX_UNITS;
        let doublings = (extent / Self::MAX_UNITS).log2().ceil().max(0.0);
        Self { origin: if small { Vertex::ORIGIN } else { anchor.top_left() }, scale: (-doublings).exp2() }
    }

    pub fn length(self, cells: f64) -> f64 {
        cells * self.scale
    }

    pub fn cells(self, length: f64) -> f64 {
        length / self.scale
    }

    pub fn point(self, vertex: Vertex) -> Point {
        let step = vertex - self.origin;
        Point::new(self.length(step.right as f64), self.length(step.down as f64))
    }

    pub fn rect(self, Region { top, left, bottom, right }: Region) -> Rect {
        Rect::from_points(self.point(Vertex::new(top, left)), self.point(Vertex::new(bottom, right)))
    }

    pub fn square(self, cell: Square) -> Rect {
        self.rect(Region::new(cell, 1, 1))
    }

    pub fn cell_at(self, point: Point) -> Square {
        let index = |origin: i64, at: f64| {
            origin.saturating_add(self.cells(at).floor() as i64).clamp(-1 << 61, 1 << 62)
        };
        Square::new(index(self.origin.row, point.y), index(self.origin.col, point.x))
    }

    /// The cells that a rectangle touches.
    pub fn region(self, rect: Rect) -> Region {
        let (first, last) = (self.cell_at(rect.origin()), self.cell_at((rect.x1, rect.y1).into()));
        Region { top: first.row, left: first.col, bottom: last.row + 1, right: last.col + 1 }
    }
}

/// The part of a board whose tiles, with their outlines, can show in a query.
#[derive(Clone, Copy)]
pub(crate) struct VisibleArea {
    query: Query,
    lattice: Lattice,
    bounds: Region,
    /// The width in cells of a unit tile's heaviest line.
    line: f64,
    /// The exponent by which lines widen with an L's arm.
    power: f64,
    /// Whether testing `bounds` is enough, because the board is upright and all lines have one width.
    simple: bool,
}

impl VisibleArea {
    pub fn new(query: Query, lattice: Lattice, drawn: Region, line: f64, power: f64) -> Self {
        let [a, b, ..] = query.to_page.as_coeffs();
        let mut viewport =
            Self { query, lattice, bounds: drawn, line, power, simple: a * b == 0.0 && power == 0.0 };
        let reach = viewport.overhang(drawn);
        viewport.bounds = lattice.region(query.bounds().inflate(reach, reach)).intersect(drawn);
        viewport
    }

    /// How far the lines of the Ls in a block can stick out of it, highlights included.
    fn overhang(&self, block: Region) -> f64 {
        let Self { line, power, .. } = *self;
        let side = block.rows().max(block.cols());
        let weight = if side <= 2 || power == 0.0 { 1.0 } else { (side as f64 / 2.0).powf(power) };
        self.lattice.length(1.5 * line * weight)
    }

    /// Whether a block with its lines overlaps the query, on the page.
    fn is_near(&self, block: Region) -> bool {
        let [first, _, last, _] = block.intersect(self.bounds).corners().map(|at| self.lattice.point(at));
        let (Query { within, to_page, .. }, reach) = (self.query, 2.0 * self.overhang(block));
        let (size, [a, b, c, d, ..]) = (last - first + Vec2::new(reach, reach), to_page.as_coeffs());
        let apart = to_page * first.midpoint(last) - within.center();
        2.0 * apart.x.abs() <= within.width() + a.abs() * size.x + c.abs() * size.y
            && 2.0 * apart.y.abs() <= within.height() + b.abs() * size.x + d.abs() * size.y
    }
}

impl Area for VisibleArea {
    fn bounds(&self) -> Region {
        self.bounds
    }

    fn touches(&self, block: Region) -> bool {
        self.bounds.overlaps(block) && (self.simple || self.is_near(block))
    }
}
