//! Fits a view to its room on the page. It moves and shrinks to stay on the board.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::lattice::Lattice;

/// A turned view does not zoom in to fewer than this many cells across.
const FEWEST_CELLS: f64 = 12.0;

/// The places that a turned view tries for the hole: eleven each way, from 3% to 97% of the page.
const FIRST_FOCUS: f64 = 0.03;
const FOCUS_STEP: f64 = 0.094;
/// The hole counts as seen within this share of the page from its middle.
const IN_SIGHT: f64 = 0.485;
/// The cost of zooming in by a factor of two, equal to missing the focus by this share of the page.
const COST_OF_ZOOM: f64 = 0.3;

/// A framed view's edges snap to a grid of 2^n cells, with at least this many steps along its shorter side.
const FEWEST_STEPS: f64 = 20.0;

/// The requested view. Positions are in lattice units, and a scale is page units per lattice unit.
pub(super) struct View {
    pub lattice: Lattice,
    pub board: Rect,
    pub hole: Point,
    pub turn: Affine,
    /// Where the hole should lie, as shares of the way across and down.
    pub focus: Vec2,
    /// The number of cells along the view's shorter side.
    pub cells: f64,
}

/// Puts the lattice point `centre` in the middle of a frame.
pub(super) fn placing(centre: Point, frame: Rect, scale: f64, turn: Affine) -> Affine {
    (turn * Affine::translate(-centre.to_vec2())).then_scale(scale).then_translate(frame.center().to_vec2())
}

impl View {
    /// The size, along the board's axes, of the bounding box of a rectangle on the page.
    fn covers(&self, size: Size) -> Size {
        self.turn.inverse().transform_rect_bbox(size.to_rect()).size()
    }

    /// The scale that was asked for, raised if need be so that the board fills the slot.
    fn least_scale(&self, slot: Rect) -> f64 {
        let (asked, room) =
            (slot.size().min_side() / self.lattice.length(self.cells), self.covers(slot.size()));
        asked.max(room.width / self.board.width()).max(room.height / self.board.height())
    }

    /// The centre that puts the hole at a focus.
    fn centre(&self, slot: Rect, scale: f64, focus: Vec2) -> Point {
        let offset = Point::new((0.5 - focus.x) * slot.width(), (0.5 - focus.y) * slot.height());
        self.hole + (self.turn.inverse() * offset).to_vec2() / scale
    }

    /// The transform that centres the view as near to `centre` as it can while staying on the board.
    fn on_board(&self, centre: Point, frame: Rect, scale: f64) -> Affine {
        let (half, board) = (self.covers(frame.size()) / scale / 2.0, self.board);
        let x = centre.x.max(board.x0 + half.width).min(board.x1 - half.width);
        let y = centre.y.max(board.y0 + half.height).min(board.y1 - half.height);
        placing(Point::new(x, y), frame, scale, self.turn)
    }

    pub fn filling(&self, slot: Rect) -> Affine {
        let scale = self.least_scale(slot);
        self.on_board(self.centre(slot, scale, self.focus), slot, scale)
    }

    /// An upright view inside a margin. Its frame is cut to whole tiles, so that no slivers line it.
    pub fn framed(&self, slot: Rect, has_footer: bool) -> (Rect, Affine) {
        let (lattice, least_scale) = (self.lattice, self.least_scale(slot));
        let cells = (lattice.cells(slot.size().min_side() / least_scale) / FEWEST_STEPS)
            .log2()
            .floor()
            .max(0.0)
            .exp2();
        let step = lattice.length(cells);
        let whole_steps = |length: f64| (length / step + 1e-6).floor().max(1.0) * step;
        let scale = slot.width() / whole_steps(slot.width() / least_scale);
        let height = (whole_steps(slot.height() / scale) * scale).min(slot.height());
        let top = if has_footer { slot.y0 } else { slot.center().y - height / 2.0 };
        let frame = Rect::from_origin_size((slot.x0, top), (slot.width(), height));

        let half = self.covers(frame.size()).to_vec2() / scale / 2.0;
        let corner = self.centre(slot, scale, self.focus) - half;
        let snap = |at: f64, origin: i64| {
            let phase = lattice.length((origin % cells as i64) as f64);
            ((at + phase) / step).round() * step - phase
        };
        let corner = Point::new(snap(corner.x, lattice.origin.col), snap(corner.y, lattice.origin.row));
        (frame, self.on_board(corner + half, frame, scale))
    }

    /// The transform for a turned view. It must stay on the board, so only its corners can reach the rim. To
    /// show a hole near the rim, it may have to zoom in and put the hole away from the requested focus.
    pub fn turned(&self, slot: Rect) -> Affine {
        let zooms = (0..=20).map(|step| f64::from(step) / 10.0);
        let zooms =
            zooms.filter(|&doublings| doublings == 0.0 || self.cells / doublings.exp2() >= FEWEST_CELLS);
        let shares = || (0..=10).map(|step| FIRST_FOCUS + FOCUS_STEP * f64::from(step));
        let foci = || {
            std::iter::once(self.focus).chain(shares().flat_map(|x| shares().map(move |y| Vec2::new(x, y))))
        };
        let costs = zooms.flat_map(|doublings| foci().map(move |focus| (doublings, focus))).filter_map(
            |(doublings, focus)| {
                let scale = self.least_scale(slot) * doublings.exp2();
                let transform = self.on_board(self.centre(slot, scale, focus), slot, scale);
                let at = transform * self.hole - slot.origin();
                let share = Vec2::new(at.x / slot.width(), at.y / slot.height());
                let in_sight = (share.x - 0.5).abs().max((share.y - 0.5).abs()) < IN_SIGHT;
                in_sight.then(|| ((share - self.focus).hypot() + COST_OF_ZOOM * doublings, transform))
            },
        );
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| self.filling(slot), |best| best.1)
    }
}
