//! Which part of a board shows where on the page.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::lattice::Lattice;
use super::layout::Layout;
use super::plate::Plate;
use super::view::{FEWEST_CELLS, View, placing};
use crate::recipe::{Options, Shares, Span};
use crate::tiling::Region;

pub(super) struct Camera {
    board: Region,
    window: Region,
    /// The hole, or the middle of a board that has none.
    subject: (i64, i64),
    /// The view's shorter side in cells; none for the whole window.
    view: Option<f64>,
    focus: Vec2,
    turn: Affine,
    lattice: Lattice,
}

/// A board's place on the page.
pub(super) struct Shot {
    pub lattice: Lattice,
    /// From the lattice's units to the page's.
    pub transform: Affine,
    /// A cell's side on the page.
    pub cell: f64,
    /// Where the board shows, bleed apart.
    pub frame: Rect,
    pub clip: Option<Rect>,
    /// A turned window, which the clip cannot follow.
    pub slanted_cut: bool,
    /// The cells that may be drawn.
    pub region: Region,
    /// The frame with its bleed, if the picture runs into one.
    pub bled: Option<Rect>,
    /// From the hole to the farthest corner that shows, in cells.
    pub reach: f64,
}

impl Shot {
    /// The lattice point in the middle of the frame.
    pub fn middle(&self) -> Point {
        self.transform.inverse() * self.frame.center()
    }

    /// A region in the lattice's units, with sides far outside the frame brought in to where other
    /// programs' numbers still reach.
    pub fn near(&self, region: Region) -> Rect {
        let slack = 2.0 * self.frame.size().max_side();
        self.lattice
            .rect(region)
            .intersect(self.transform.inverse().transform_rect_bbox(self.frame.inflate(slack, slack)))
    }
}

impl Camera {
    pub fn new(options: &Options, plate: &Plate) -> Self {
        let (board, window) = (plate.board().region(), plate.window);
        let subject = plate.board().hole_at().unwrap_or(window.middle());
        let view = options.view.map(|view| {
            let least = if matches!(view, Span::Percent(_)) { FEWEST_CELLS } else { 1.0 };
            view.cells(board).max(least).min(board.rows().min(board.cols()) as f64)
        });
        let lattice = match view {
            Some(view) => Lattice::new(board, subject, view),
            None => Lattice::new(board, (window.top, window.left), window.rows().max(window.cols()) as f64),
        };
        // Rounding makes quarter turns exact, and both diagonals of an eighth turn alike.
        let turn = Affine::rotate(options.turn.to_radians()).as_coeffs().map(|c| (c * 1e12).round() / 1e12);
        let Shares(down, across) = options.focus;
        Self {
            board,
            window,
            subject,
            view,
            focus: Vec2::new(across, down) / 100.0,
            turn: Affine::new(turn),
            lattice,
        }
    }

    pub fn is_view(&self) -> bool {
        self.view.is_some()
    }

    fn is_upright(&self) -> bool {
        let [a, b, ..] = self.turn.as_coeffs();
        a * b == 0.0
    }

    /// The room that the picture needs, in cells. A view takes any shape that it is given.
    pub fn extent(&self) -> Size {
        let window = Size::new(self.window.cols() as f64, self.window.rows() as f64);
        self.view.map_or(self.turn.transform_rect_bbox(window.to_rect()).size(), |view| Size::new(view, view))
    }

    /// The frame that the picture takes of its slot, and the way from the lattice to the page.
    fn aim(&self, slot: Rect, layout: &Layout, hole: Point) -> (Rect, Affine) {
        let Self { lattice, turn, focus, .. } = *self;
        let Some(cells) = self.view else {
            return (
                slot,
                placing(lattice.rect(self.window).center(), slot, lattice.cells(layout.cell), turn),
            );
        };
        let view = View { lattice, board: lattice.rect(self.board), hole, turn, focus, cells };
        match (self.is_upright(), layout.margin > 0.0) {
            (true, true) => view.framed(slot, layout.has_footer),
            (true, false) => (slot, view.filling(slot)),
            (false, _) => (slot, view.turned(slot)),
        }
    }

    /// The frame with its bleed, and the clip. Each side of the frame runs into the bleed, or lies
    /// on the board's rim, or cuts the board.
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

    pub fn shoot(&self, slot: Rect, layout: &Layout, warnings: &mut Vec<String>) -> Shot {
        let hole = self.lattice.square(self.subject).center();
        let (frame, transform) = self.aim(slot, layout, hole);
        if self.is_view() && !frame.contains(transform * hole) {
            let mend = "move --hole inwards, or use --turn 0";
            warnings.push(format!("a turned view cannot reach a hole so near the board's corner; {mend}"));
        }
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
        Shot {
            lattice: self.lattice,
            region: if bleeds { self.board } else { self.window },
            clip: ((fills_frame || self.window != self.board) && clip != layout.page.with_bleed())
                .then_some(clip),
            slanted_cut: !fills_frame && self.window != self.board,
            bled: bleeds.then_some(bled),
            transform,
            cell,
            frame,
            reach,
        }
    }
}
