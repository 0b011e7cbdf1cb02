//! A finished page: its scene, and the boards that it shows.

use std::sync::Arc;

use kurbo::{Point, Size, Vec2};

use super::placed::PlacedPanel;
use crate::scene::Scene;
use crate::tiling::{Cell, Tile};
use crate::warning::Warning;

#[derive(Clone)]
pub(crate) struct ComposedPage {
    pub scene: Scene,
    pub warnings: Vec<Warning>,
    pub(super) panels: Vec<Arc<PlacedPanel>>,
}

impl ComposedPage {
    /// A scene that shows no board of its own.
    pub(super) fn of_scene(scene: Scene, warnings: Vec<Warning>) -> Self {
        Self { scene, warnings, panels: Vec::new() }
    }

    /// The size of the first board's frame.
    pub(super) fn room(&self) -> Size {
        self.panels[0].placement.frame.size()
    }

    /// The cell at a point of the page, the tile that shows on it, and the point as shares of the board's frame.
    pub fn locate(&self, point: Point) -> Option<(Cell, Option<Tile>, Vec2)> {
        self.panels.iter().find_map(|placed| {
            let (panel, placement) = (&placed.panel, &placed.placement);
            let square = placement.cell_at(point);
            let is_shown = placement.frame.contains(point) && panel.window.contains(square);
            let tile = panel.board().ell_at(square).filter(|&ell| panel.shows(ell));
            let (cell, frame) = (Cell::at(square), placement.frame);
            let shares =
                Vec2::new((point.x - frame.x0) / frame.width(), (point.y - frame.y0) / frame.height());
            is_shown.then(|| (cell, tile.and_then(|_| panel.board().tile_at(cell)), shares))
        })
    }
}
