//! Places a board in its room on the page: the whole window, or a view that fills the room.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::framing::{View, placing};
use super::lattice::Lattice;
use super::parts::{self, Part};
use super::placement::Placement;
use crate::compose::page::layout::Layout;
use crate::compose::panel::Panel;
use crate::design::{ViewOptions, view_width};
use crate::field::Footprint;
use crate::problem::{Warned, Warning};
use crate::tiling::{Region, Square};

pub(crate) struct Camera {
    board: Region,
    window: Region,
    /// The square that a view is aimed at.
    centre: Square,
    hole: Option<Square>,
    /// The part of the board that a mosaic's picture lies on.
    picture: Option<Footprint>,
    /// The view's shorter side in cells, or `None` to show the whole window.
    view: Option<f64>,
    focus: Vec2,
    is_moving: bool,
    degrees: f64,
    turn: Affine,
    lattice: Lattice,
    parts: Arc<[Part]>,
}

impl Camera {
    pub fn new(options: &ViewOptions, panel: &Panel) -> Self {
        let (board, window, centre) = (panel.board().region(), panel.window, panel.centre);
        let view = options.span.map(|span| view_width(span, board));
        let lattice = match view {
            Some(view) => Lattice::new(board, centre, view),
            None => Lattice::new(board, window.first(), window.rows().max(window.cols()) as f64),
        };
        // Rounding makes quarter turns exact, and both diagonals of an eighth turn alike.
        let turn = Affine::rotate(options.turn.to_radians()).as_coeffs().map(|c| (c * 1e12).round() / 1e12);

        Self {
            board,
            window,
            centre,
            hole: panel.hole(),
            picture: options.picture,
            view,
            focus: options.focus,
            is_moving: options.is_moving,
            degrees: options.turn,
            turn: Affine::new(turn),
            parts: panel.parts.clone(),
            lattice,
        }
    }

    /// Whether the picture fills its frame, and the frame cuts the board.
    fn is_view(&self) -> bool {
        self.view.is_some() || self.picture.is_some()
    }

    fn is_upright(&self) -> bool {
        let [a, b, ..] = self.turn.as_coeffs();
        a * b == 0.0
    }

    /// The room that the picture needs, in cells. A view takes any shape that it is given.
    pub fn extent(&self) -> Size {
        if let Some(picture) = self.picture {
            return picture.size;
        }
        if !self.parts.is_empty() {
            return parts::extent(&self.parts);
        }
        let window = Size::new(self.window.cols() as f64, self.window.rows() as f64);
        self.view.map_or(self.turn.transform_rect_bbox(window.to_rect()).size(), |view| Size::new(view, view))
    }

    /// The picture's frame within its slot, and the transform from the lattice to the page.
    fn aim(&self, slot: Rect, layout: &Layout, hole: Point) -> (Rect, Affine) {
        let Self { lattice, turn, focus, .. } = *self;
        if let Some(Footprint { centre, size, .. }) = self.picture {
            let scale = (slot.width() / size.width).max(slot.height() / size.height);
            let spare = size * scale - slot.size();
            let shift = Vec2::new(spare.width * (0.5 - focus.x), spare.height * (0.5 - focus.y));
            return (slot, placing(centre, slot + shift, scale, turn));
        }
        let Some(cells) = self.view else {
            return (
                slot,
                placing(lattice.rect(self.window).center(), slot, lattice.cells(layout.cell), turn),
            );
        };
        let view = View { lattice, board: lattice.rect(self.board), hole, turn, focus, cells };
        match (self.is_upright(), layout.margin > 0.0) {
            _ if self.is_moving => (slot, view.filling(slot)),
            (true, true) => view.framed(slot, layout.has_footer),
            (true, false) => (slot, view.filling(slot)),
            (false, _) => (slot, view.turned(slot)),
        }
    }

    /// The frame extended into the bleed, and the clip. A side at the page's edge extends into the bleed. The
    /// clip is also left open where a side lies on the board's rim, and cuts the board elsewhere.
    fn edges(&self, frame: Rect, transform: Affine, layout: &Layout) -> (Rect, Rect) {
        let (page, outer) = (layout.page.size.to_rect(), layout.page.with_bleed());
        let rim = transform.transform_rect_bbox(self.lattice.rect(self.board));
        let sides = |rect: Rect| [rect.x0, rect.y0, rect.x1, rect.y1];
        let meets = |rect: Rect, side: usize| (sides(frame)[side] - sides(rect)[side]).abs() < 0.01;
        let opening = |from: Rect, open: &dyn Fn(usize) -> bool| {
            let [x0, y0, x1, y1] =
                std::array::from_fn(|side| sides(if open(side) { outer } else { from })[side]);
            Rect { x0, y0, x1, y1 }
        };
        // A window keeps the whole width of the lines along its edge.
        let overhang = if self.is_view() { 0.0 } else { layout.line / 2.0 };
        let on_rim = |side| !self.is_view() && self.is_upright() && meets(rim, side);
        (
            opening(frame, &|side| meets(page, side)),
            opening(frame.inflate(overhang, overhang), &|side| meets(page, side) || on_rim(side)),
        )
    }

    pub fn place(&self, slot: Rect, layout: &Layout) -> Warned<Placement> {
        let hole = self.lattice.square(self.centre).center();
        let (frame, transform) = self.aim(slot, layout, hole);
        let is_unseen =
            |hole| self.view.is_some() && !frame.contains(transform * self.lattice.square(hole).center());
        let out_of_sight = self.hole.filter(|&hole| is_unseen(hole)).map(|hole| match hole == self.centre {
            true => Warning::new("hole", "a turned view cannot reach a hole so near the board's corner; move ⟦hole⟧ inwards, or use ⟦turn 0⟧"),
            false => Warning::new("hole", "the hole lies outside the motif's view; move it inwards, or give ⟦hole auto⟧"),
        });
        let cell = self.lattice.length(transform.determinant().abs().sqrt());
        let seen = if self.is_view() {
            frame
        } else {
            transform.transform_rect_bbox(self.lattice.rect(self.window))
        };
        let from_hole = seen - (transform * hole).to_vec2();
        let reach =
            from_hole.x0.abs().max(from_hole.x1.abs()).hypot(from_hole.y0.abs().max(from_hole.y1.abs()))
                / cell;

        let (bled, clip) = self.edges(frame, transform, layout);
        let fills_frame = self.is_view() || self.is_upright();
        let bleeds = fills_frame && layout.page.bleed > 0.0 && bled != frame;
        let placement = Placement {
            lattice: self.lattice,
            turn: self.degrees,
            region: if bleeds { self.board } else { self.window },
            clip: ((fills_frame || self.window != self.board)
                && clip != layout.page.with_bleed()
                && self.parts.is_empty())
            .then_some(clip),
            slanted_cut: !fills_frame && self.window != self.board,
            bled: bleeds.then_some(bled),
            transform,
            cell,
            frame,
            reach,
            parts: parts::in_frame(&self.parts, frame),
        };
        Warned::new(placement, out_of_sight)
    }
}
