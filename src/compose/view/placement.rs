//! A board's place on the page.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::lattice::Lattice;
use super::parts::Part;
use crate::scene::{Layer, Query};
use crate::tiling::{Ell, Region, Splitting, Square, Vertex};

pub(crate) struct Placement {
    pub lattice: Lattice,
    /// The transform from lattice units to page units.
    pub transform: Affine,
    /// The board's clockwise rotation, in degrees.
    pub turn: f64,
    /// A cell's side on the page.
    pub cell: f64,
    /// The rectangle in which the board shows, not counting the bleed.
    pub frame: Rect,
    pub clip: Option<Rect>,
    /// The window is turned, so the clip cannot follow it.
    pub slanted_cut: bool,
    /// The cells that may be drawn.
    pub region: Region,
    /// The frame with its bleed, if the picture runs into one.
    pub bled: Option<Rect>,
    /// The distance from the hole to the farthest visible corner, in cells.
    pub reach: f64,
    /// Where the board's blocks lie if it is shown in parts. The transform then gives only the scale.
    pub parts: Vec<Part>,
}

impl Placement {
    /// Whether any of a polygon's corners lies outside the frame.
    pub fn cuts(&self, corners: impl IntoIterator<Item = Vertex>) -> bool {
        !self.edge().holds(corners)
    }

    /// The rule, changed so that it also splits every L that the frame would cut.
    pub fn splitting(&self, rule: Arc<dyn Splitting>) -> Arc<dyn Splitting> {
        Arc::new(AtEdge(self.edge(), rule))
    }

    fn edge(&self) -> Edge {
        let Self { lattice, transform, cell, .. } = *self;
        Edge { lattice, transform, frame: self.frame.inflate(0.01 * cell, 0.01 * cell) }
    }

    /// Lets the clip reach at most this far past the frame. Below zero, it ends inside.
    pub fn reach_past_frame(&mut self, overhang: f64) {
        self.clip = self.clip.map(|clip| clip.intersect(self.frame.inflate(overhang, overhang)));
    }

    pub fn on_page(&self, vertex: Vertex) -> Point {
        self.transform * self.lattice.point(vertex)
    }

    /// Where the middle of a cell lies on the page.
    pub fn middle_of(&self, cell: Square) -> Point {
        let [first, _, last, _] = self.corners_of(cell);
        first.midpoint(last)
    }

    /// A cell's corners on the page, clockwise from its top left.
    pub fn corners_of(&self, cell: Square) -> [Point; 4] {
        let part = self.parts.iter().find(|part| part.block.contains(cell));
        cell.corners().map(|corner| part.map_or_else(|| self.on_page(corner), |part| part.point(corner)))
    }

    /// The cell at a point of the page. It may lie off the board.
    pub fn cell_at(&self, point: Point) -> Square {
        match self.parts.iter().min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))) {
            Some(part) => part.cell_at(point),
            None => self.lattice.cell_at(self.transform.inverse() * point),
        }
    }

    /// Maps a column and row, counted from `base`, to the page. Whole numbers are the middles of cells. A board
    /// in parts is counted as its first part lies.
    pub fn counted_from(&self, base: i64) -> Affine {
        if let Some(first) = self.parts.first().map(|part| part.square(Square::new(-base, -base))) {
            return Affine::scale(first.width()).then_translate(first.center().to_vec2());
        }
        let first = self.lattice.square(Square::new(-base, -base));
        self.transform * Affine::scale(first.width()).then_translate(first.center().to_vec2())
    }

    /// A length on the page in the units of board layers.
    pub fn in_layer(&self, length: f64) -> f64 {
        self.lattice.length(length / self.cell)
    }

    /// Asks for all that shows in a part of the page, however small.
    pub fn query(&self, within: Rect) -> Query {
        Query { within, to_page: self.transform, finest: 0.0 }
    }

    /// Puts a layer that is drawn in the lattice's units in its place.
    pub fn on_board(&self, layer: Layer) -> Layer {
        Layer { transform: self.transform, clip: self.clip, ..layer }
    }

    /// A region in lattice units. Sides far outside the frame are moved closer, so that coordinates stay
    /// within the range that other programs can handle.
    pub fn near(&self, region: Region) -> Rect {
        let slack = 2.0 * self.frame.size().max_side();
        self.lattice
            .rect(region)
            .intersect(self.transform.inverse().transform_rect_bbox(self.frame.inflate(slack, slack)))
    }
}

/// The frame's edge, with a little slack for rounding.
#[derive(Debug)]
struct Edge {
    lattice: Lattice,
    transform: Affine,
    frame: Rect,
}

impl Edge {
    fn holds(&self, corners: impl IntoIterator<Item = Vertex>) -> bool {
        corners.into_iter().all(|corner| self.frame.contains(self.transform * self.lattice.point(corner)))
    }
}

#[derive(Debug)]
struct AtEdge(Edge, Arc<dyn Splitting>);

impl Splitting for AtEdge {
    fn keeps_whole(&self, ell: Ell) -> bool {
        self.0.holds(ell.corners()) && self.1.keeps_whole(ell)
    }

    fn likely_arm(&self, ell: Ell) -> f64 {
        self.1.likely_arm(ell)
    }
}
