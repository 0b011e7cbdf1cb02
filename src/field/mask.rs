//! A drawing's shapes, laid over the board. Only the tiles inside them show.

use std::f64::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use kurbo::{Affine, Point, Vec2};

use super::Drawing;
use crate::tiling::{Ell, Splitting, Square};

#[derive(Debug, Clone)]
pub(crate) struct Mask {
    drawing: Arc<Drawing>,
    anchor: Square,
    /// From cells, counted from the middle of the anchor, to the drawing's pixels.
    to_pixels: Affine,
    /// A cell's side in those pixels.
    cell: f64,
}

impl Mask {
    pub fn new(drawing: Arc<Drawing>, anchor: Square, to_pixels: Affine) -> Self {
        Self { drawing, anchor, to_pixels, cell: to_pixels.determinant().abs().sqrt() }
    }

    /// Whether the middles of an L's three squares are inside.
    pub fn holds(&self, ell: Ell) -> bool {
        self.middles(ell).into_iter().all(|middle| self.drawing.is_inked(middle))
    }

    /// Whether the middle of any of an L's squares is inside.
    pub fn touches(&self, ell: Ell) -> bool {
        self.middles(ell).into_iter().any(|middle| self.drawing.is_inked(middle))
    }

    pub fn holds_square(&self, square: Square) -> bool {
        let apart = square.top_left() - self.anchor.top_left();
        self.drawing.is_inked(self.to_pixels * Point::new(apart.right as f64, apart.down as f64))
    }

    /// The rule, changed so that it also splits every L that an edge of the shapes may cross.
    pub fn splitting(&self, rule: Arc<dyn Splitting>) -> Arc<dyn Splitting> {
        Arc::new(AlongEdges { mask: self.clone(), rule })
    }

    fn middles(&self, ell: Ell) -> [Point; 3] {
        let (centroid, towards) = (ell.offset_from(self.anchor).to_point(), ell.missing.direction());
        let in_sixths = |across: f64, down: f64| {
            Vec2::new(across * towards.right as f64, down * towards.down as f64) * ell.arm() as f64 / 6.0
        };
        [in_sixths(-2.0, -2.0), in_sixths(4.0, -2.0), in_sixths(-2.0, 4.0)]
            .map(|step| self.to_pixels * (centroid + step))
    }

    /// The longest arm whose square around a point stays clear of the edges.
    fn room_at(&self, point: Point) -> f64 {
        self.drawing.distance(point) / self.cell / FRAC_1_SQRT_2
    }
}

#[derive(Debug)]
struct AlongEdges {
    mask: Mask,
    rule: Arc<dyn Splitting>,
}

impl Splitting for AlongEdges {
    fn keeps_whole(&self, ell: Ell) -> bool {
        let is_clear = |middle| self.mask.room_at(middle) >= ell.arm() as f64;
        // Outside the shapes nothing shows, so nothing need be split.
        self.mask.middles(ell).into_iter().all(is_clear)
            && (!self.mask.holds(ell) || self.rule.keeps_whole(ell))
    }

    fn likely_arm(&self, ell: Ell) -> f64 {
        self.rule.likely_arm(ell).min(self.mask.room_at(self.mask.middles(ell)[0]))
    }
}
