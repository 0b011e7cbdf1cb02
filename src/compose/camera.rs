//! Which part of a board shows where on the page.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::lattice::Lattice;
use super::layout::Layout;
use super::plate::Plate;
use crate::recipe::{Options, Shares, Span};
use crate::tiling::Region;

/// A view given as a percentage shows at least this many cells, so that it survives a low order.
const FEWEST_CELLS: f64 = 24.0;

pub(super) struct Camera {
    board: Region,
    window: Region,
    /// The hole, or the middle of a board that has none.
    subject: (i64, i64),
    /// The view's shorter side in cells; none for the whole window.
    view: Option<f64>,
    focus: Shares,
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
}

impl Camera {
    pub fn new(options: &Options, plate: &Plate) -> Self {
        let (board, window) = (plate.board().region(), plate.window);
        let subject = plate
            .board()
            .hole_at()
            .unwrap_or((window.top + window.rows() / 2, window.left + window.cols() / 2));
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
        Self { board, window, subject, view, focus: options.focus, turn: Affine::new(turn), lattice }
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

    pub fn shoot(&self, slot: Rect, layout: &Layout, warnings: &mut Vec<String>) -> Shot {
        let board = self.lattice.rect(self.board);
        let hole = self.lattice.square(self.subject).center();
        let (frame, transform) = match self.view {
            Some(view) => self.aim(view, slot, layout.margin > 0.0, layout.has_footer),
            None => {
                let scale = self.lattice.cells(layout.cell);
                (slot, self.placing(self.lattice.rect(self.window).center(), slot, scale))
            }
        };
        if self.is_view() && !frame.contains(transform * hole) {
            warnings.push("a turned view cannot reach a hole so near the board's corner; move --hole inwards, or use --turn 0".into());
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

        // Each side of the frame runs into the bleed, or lies on the board's rim, or cuts the board.
        let (page, outer, rim) =
            (layout.page.size.to_rect(), layout.page.with_bleed(), transform.transform_rect_bbox(board));
        let sides = |rect: Rect| [rect.x0, rect.y0, rect.x1, rect.y1];
        let meets = |rect: Rect, side: usize| (sides(frame)[side] - sides(rect)[side]).abs() < 0.01;
        let opening = |from: Rect, open: &dyn Fn(usize) -> bool| {
            let [x0, y0, x1, y1] =
                [0, 1, 2, 3].map(|side| sides(if open(side) { outer } else { from })[side]);
            Rect { x0, y0, x1, y1 }
        };
        let bled = opening(frame, &|side| meets(page, side));
        // A window keeps the whole width of the lines along its edge.
        let overhang = if self.is_view() { 0.0 } else { layout.line / 2.0 };
        let on_rim = |side| !self.is_view() && self.is_upright() && meets(rim, side);
        let clip = opening(frame.inflate(overhang, overhang), &|side| meets(page, side) || on_rim(side));
        let fills_frame = self.is_view() || self.is_upright();
        let bleeds = fills_frame && layout.page.bleed > 0.0 && bled != frame;
        Shot {
            lattice: self.lattice,
            region: if bleeds { self.board } else { self.window },
            clip: ((fills_frame || self.window != self.board) && clip != outer).then_some(clip),
            slanted_cut: !fills_frame && self.window != self.board,
            bled: bleeds.then_some(bled),
            transform,
            cell,
            frame,
            reach,
        }
    }

    /// Puts the lattice point `centre` in the middle of a frame.
    fn placing(&self, centre: Point, frame: Rect, scale: f64) -> Affine {
        Affine::translate(frame.center().to_vec2())
            * Affine::scale(scale)
            * self.turn
            * Affine::translate(-centre.to_vec2())
    }

    /// Frames a view. It moves and shrinks to stay on the board, with the hole in sight if it can be.
    fn aim(&self, view: f64, slot: Rect, framed: bool, has_footer: bool) -> (Rect, Affine) {
        let board = self.lattice.rect(self.board);
        let hole = self.lattice.square(self.subject).center();
        let back = self.turn.inverse();
        let covers = |size: Size| back.transform_rect_bbox(size.to_rect()).size();
        let room = covers(slot.size());
        let widest = (slot.size().min_side() / self.lattice.length(view))
            .max(room.width / board.width())
            .max(room.height / board.height());

        let Shares(down, across) = self.focus;
        let focus = Vec2::new(across, down) / 100.0;
        let wish = |scale: f64, focus: Vec2| {
            let offset = Point::new((0.5 - focus.x) * slot.width(), (0.5 - focus.y) * slot.height());
            hole + (back * offset).to_vec2() / scale
        };
        let kept_on_board = |centre: Point, half: Size| {
            let keep = |at: f64, low: f64, high: f64| at.max(low).min(high);
            Point::new(
                keep(centre.x, board.x0 + half.width, board.x1 - half.width),
                keep(centre.y, board.y0 + half.height, board.y1 - half.height),
            )
        };
        if framed && self.is_upright() {
            // A frame of whole tiles leaves no slivers along its edges.
            let short = self.lattice.cells(slot.size().min_side() / widest);
            let step = self.lattice.length((short / 20.0).log2().floor().max(0.0).exp2());
            let down_to_steps = |length: f64| (length / step + 1e-6).floor().max(1.0) * step;
            let width = down_to_steps(slot.width() / widest);
            let scale = slot.width() / width;
            let size = Size::new(width, down_to_steps(slot.height() / scale).min(slot.height() / scale));
            let top = if has_footer { slot.y0 } else { slot.center().y - size.height * scale / 2.0 };
            let frame = Rect::from_origin_size((slot.x0, top), size * scale);
            let half = covers(size) / 2.0;
            let corner = wish(scale, focus) - half.to_vec2();
            let phase = |index: i64| self.lattice.length((index % self.lattice.cells(step) as i64) as f64);
            let snap = |at: f64, origin: i64| ((at + phase(origin)) / step).round() * step - phase(origin);
            let corner =
                Point::new(snap(corner.x, self.lattice.origin.1), snap(corner.y, self.lattice.origin.0));
            return (frame, self.placing(kept_on_board(corner + half.to_vec2(), half), frame, scale));
        }
        let framing = |scale: f64, focus: Vec2| {
            self.placing(kept_on_board(wish(scale, focus), room / scale / 2.0), slot, scale)
        };
        let plain = framing(widest, focus);
        if self.is_upright() {
            return (slot, plain);
        }
        // A turned view touches the rim with a corner only. To see a hole near the rim it may have
        // to come closer, and to have the hole somewhere else than asked.
        let zooms = (0..=20).map(|step| f64::from(step) / 10.0);
        let zooms =
            zooms.filter(|&doublings| doublings == 0.0 || view / doublings.exp2() >= FEWEST_CELLS / 2.0);
        let shares = || (0..=10).map(|step| 0.03 + 0.094 * f64::from(step));
        let foci =
            || std::iter::once(focus).chain(shares().flat_map(|x| shares().map(move |y| Vec2::new(x, y))));
        let tries = zooms.flat_map(|doublings| foci().map(move |focus| (doublings, focus)));
        let costs = tries.filter_map(|(doublings, tried)| {
            let transform = framing(widest * doublings.exp2(), tried);
            let at = transform * hole - slot.origin();
            let share = Vec2::new(at.x / slot.width(), at.y / slot.height());
            let in_sight = (share.x - 0.5).abs().max((share.y - 0.5).abs()) < 0.485;
            in_sight.then(|| ((share - focus).hypot() + 0.3 * doublings, transform))
        });
        (slot, costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(plain, |best| best.1))
    }
}
