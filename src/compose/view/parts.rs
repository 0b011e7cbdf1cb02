//! A board that is shown as separate blocks, each in a place of its own.

use kurbo::{Affine, Point, Rect, Size};

use crate::tiling::{Ell, Region, Square, Vertex};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Part {
    pub block: Region,
    pub rect: Rect,
}

/// What one part shows.
pub(crate) struct Shown {
    pub part: Part,
    pub missing: Square,
    /// The earlier tile that covers the missing square. With `None`, that square is drawn as a hole.
    pub covered_by: Option<Ell>,
    /// The tile that the part gets, drawn whole.
    pub tile: Option<Ell>,
}

impl Part {
    /// A part whose top left corner is at a point, in units of a cell.
    pub fn at(block: Region, corner: Point) -> Self {
        Self { block, rect: Rect::from_origin_size(corner, (block.cols() as f64, block.rows() as f64)) }
    }

    pub fn point(self, vertex: Vertex) -> Point {
        let (step, cell) =
            (vertex - self.block.first().top_left(), self.rect.width() / self.block.cols() as f64);
        self.rect.origin() + (step.right as f64 * cell, step.down as f64 * cell)
    }

    pub fn square(self, cell: Square) -> Rect {
        let [first, _, last, _] = cell.corners().map(|corner| self.point(corner));
        Rect::from_points(first, last)
    }

    /// The cell at a point, which may lie off the block.
    pub fn cell_at(self, point: Point) -> Square {
        let cells = (point - self.rect.origin()) * (self.block.cols() as f64 / self.rect.width());
        Square::new(self.block.top + cells.y.floor() as i64, self.block.left + cells.x.floor() as i64)
    }

    pub fn distance(self, point: Point) -> f64 {
        let Rect { x0, y0, x1, y1 } = self.rect;
        point.distance(Point::new(point.x.clamp(x0, x1), point.y.clamp(y0, y1)))
    }
}

/// The room that parts take, from the origin on.
pub(crate) fn extent(parts: &[Part]) -> Size {
    parts.iter().fold(Rect::ZERO, |all, part| all.union(part.rect)).size()
}

/// The parts, scaled and moved so that they fill a frame.
pub(crate) fn in_frame(parts: &[Part], frame: Rect) -> Vec<Part> {
    let to_page = Affine::scale(frame.width() / extent(parts).width).then_translate(frame.origin().to_vec2());
    parts.iter().map(|&part| Part { rect: to_page.transform_rect_bbox(part.rect), ..part }).collect()
}
