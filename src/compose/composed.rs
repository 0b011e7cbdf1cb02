//! A finished page: its scene, and the boards that it shows.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::placed::PlacedPanel;
use super::view::lattice::VisibleArea;
use crate::color::Color;
use crate::problem::{Result, Warning};
use crate::scene::Scene;
use crate::tiling::{Cell, Ell, Square, Tile};

#[derive(Clone)]
pub(crate) struct ComposedPage {
    pub scene: Scene,
    pub warnings: Vec<Warning>,
    /// The rectangle around all boards.
    pub body: Rect,
    pub(super) panels: Vec<Arc<PlacedPanel>>,
}

impl ComposedPage {
    /// A scene that shows no board of its own.
    pub fn of_scene(scene: Scene, warnings: Vec<Warning>) -> Self {
        Self { body: scene.page.size.to_rect(), scene, warnings, panels: Vec::new() }
    }

    /// Calls `visit` with each tile that shows on the last board, and its colour on the paper if it has one.
    pub fn each_piece(&self, mut visit: impl FnMut(Ell, Option<Color>) -> Result) -> Result {
        let Some(placed) = self.panels.last() else { return Ok(()) };
        let (PlacedPanel { panel, placement, marks, pens, .. }, mut brush) = (&**placed, placed.brush());
        // A tile that only touches the frame does not show.
        let frame = placement.frame.inflate(-0.01 * placement.cell, -0.01 * placement.cell);
        let area = VisibleArea::new(placement.query(frame), placement.lattice, panel.window, 0.0, 0.0);
        panel.tiling.tiles(area, 0.0, |ell| {
            if !placed.shows(ell) {
                return Ok(());
            }
            let color = marks.filled(panel, ell.elbow(), brush.color(ell)?.color.over(pens.paper));
            visit(ell, panel.has_fills().then_some(color))
        })
    }

    /// The visible cell that is nearest to a point of the page.
    pub fn locate(&self, point: Point) -> Option<Located> {
        let on_each = self.panels.iter().map(|placed| Located::on(placed, point));
        on_each.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}

#[cfg_attr(not(feature = "editor"), expect(dead_code))]
pub(crate) struct Located {
    pub cell: Cell,
    /// The tile that shows on the cell.
    pub tile: Option<Tile>,
    pub is_hole: bool,
    /// How far the point is from the cell's middle, or 0 if it is on the cell.
    pub distance: f64,
    /// The rectangle in which the board shows.
    pub frame: Rect,
    /// How far across and down the board's frame the point lies, from 0 to 1.
    pub shares: Vec2,
    /// The cell's corners on the page, clockwise from the top left.
    pub corners: [Point; 4],
}

impl Located {
    fn on(PlacedPanel { panel, placement, .. }: &PlacedPanel, point: Point) -> Self {
        let (frame, window) = (placement.frame, panel.window);
        let inside = Point::new(point.x.clamp(frame.x0, frame.x1), point.y.clamp(frame.y0, frame.y1));
        let under = placement.cell_at(inside);
        let square = Square::new(
            under.row.clamp(window.top, window.bottom - 1),
            under.col.clamp(window.left, window.right - 1),
        );
        let is_on_it = frame.contains(point) && under == square;
        let shown = panel.board().ell_at(square).filter(|&ell| panel.shows(ell));
        Self {
            cell: Cell::at(square),
            tile: shown.and_then(|_| panel.board().tile_at(Cell::at(square))),
            is_hole: panel.hole() == Some(square),
            distance: if is_on_it { 0.0 } else { point.distance(placement.middle_of(square)) },
            frame,
            shares: Vec2::new((inside.x - frame.x0) / frame.width(), (inside.y - frame.y0) / frame.height()),
            corners: placement.corners_of(square),
        }
    }
}
