//! A panel in its place on the page, which can list the tiles that show in any part of that.

use std::sync::Arc;

use super::panel::Panel;
use super::pens::Pens;
use super::view::lattice::VisibleArea;
use super::view::placement::Placement;
use crate::color::TileColor;
use crate::error::{Error, Result};
use crate::field::Field;
use crate::scene::{Layer, Query, Sink};
use crate::tiling::{Dyadic, Ell, Progress, Region, Square};

/// Counting merged tiles stops here, which is past every limit.
const MAX_COUNTED: u128 = 6_000_000;
/// So many cells each way from the middle are coloured at once, to report an error early.
const TRIAL_REACH: i64 = 8;

pub(crate) struct PlacedPanel {
    pub panel: Panel,
    pub placement: Placement,
    pub pens: Pens,
    /// About how many tiles show.
    pub tiles: u128,
}

impl PlacedPanel {
    pub fn new(panel: &Panel, placement: Placement, pens: Pens) -> Result<Self> {
        let mut panel = panel.clone();
        panel.painter = panel.painter.in_field(Field::around(panel.centre(), placement.reach));
        if panel.emphasis.is_some_and(|emphasis| emphasis.fade > 0.0) {
            let (step, paper) = (panel.clone(), pens.paper);
            panel.painter = panel.painter.muting(move |ell| (!step.is_new(ell)).then_some(paper));
        }
        let mut placed = Self { panel, placement, pens, tiles: 0 };
        placed.tiles = placed.count_tiles();
        // A contrast that cannot be reached nearly always shows in any small patch.
        let (panel, middle) = (&placed.panel, placed.placement.cell_at(placed.placement.frame.center()));
        let patch = Region::around(middle.top_left(), TRIAL_REACH);
        panel.painter.painting(|paint| panel.tiling.tiles(patch, 0.0, |ell| paint(ell).map(drop)))?;
        Ok(placed)
    }

    fn count_tiles(&self) -> u128 {
        let (Panel { tiling, progress, .. }, placement) = (&self.panel, &self.placement);
        let seen = placement.bled.unwrap_or(placement.frame);
        let cells = ((seen.area() / placement.cell.powi(2)).round() as u128).min(placement.region.area());
        let fewest = cells / 3 / (tiling.longest_arm() as u128).pow(2);
        if tiling.merge.is_none() {
            let by_level =
                tiling.board.dyadic().map(|board| Dyadic::tile_count(progress.level.min(board.order)));
            return fewest.min(progress.tile).min(by_level.unwrap_or(fewest));
        }
        if fewest >= MAX_COUNTED {
            return fewest;
        }
        let mut count = 0;
        let _enough = tiling.tiles(self.visible(placement.query(seen)), 0.0, |_| {
            count += 1;
            if count < MAX_COUNTED { Ok(()) } else { Err(Error::new("enough")) }
        });
        count
    }

    /// The hole, if it is drawn.
    pub fn hole(&self) -> Option<Square> {
        self.panel.hole().filter(|&hole| self.placement.region.contains(hole))
    }

    pub fn visible(&self, query: Query) -> VisibleArea {
        let Placement { lattice, region, cell, .. } = self.placement;
        VisibleArea::new(query, lattice, region, self.pens.line / cell, self.pens.power)
    }

    /// The longest arm, in the units of board layers.
    pub fn grain(&self) -> f64 {
        self.placement.lattice.length(self.panel.tiling.longest_arm())
    }

    /// Calls `visit` with each tile that shows, unless all are too small to see.
    pub fn each_tile(&self, query: Query, mut visit: impl FnMut(Ell) -> Result) -> Result {
        if self.grain() < query.finest {
            return Ok(());
        }
        let panel = &self.panel;
        let shown = |ell| if panel.shows(ell) { visit(ell) } else { Ok(()) };
        if panel.tiling.merge.is_some() || panel.progress == Progress::ALL {
            return panel.tiling.tiles(
                self.visible(query),
                self.placement.lattice.cells(query.finest),
                shown,
            );
        }
        panel.progress.walk(panel.board(), self.visible(query)).try_for_each(shown)
    }

    /// A layer with items for each tile that shows.
    pub fn per_tile(
        self: &Arc<Self>,
        name: &str,
        items: impl Fn(&Self, Ell, &mut Sink) -> Result + Send + Sync + 'static,
    ) -> Layer {
        let placed = self.clone();
        self.placement.on_board(Layer::new(name, move |query, sink| {
            placed.each_tile(query, |ell| items(&placed, ell, sink))
        }))
    }

    /// As [`per_tile`](Self::per_tile), for items that need the tile's colour.
    pub fn per_colored_tile(
        self: &Arc<Self>,
        name: &str,
        items: impl Fn(&Self, Ell, TileColor, &mut Sink) -> Result + Send + Sync + 'static,
    ) -> Layer {
        let placed = self.clone();
        self.placement.on_board(Layer::new(name, move |query, sink| {
            let (Panel { painter, tiling, .. }, finest) =
                (&placed.panel, placed.placement.lattice.cells(query.finest));
            painter.painting(|paint| {
                placed.each_tile(query, |ell| {
                    let color =
                        if tiling.stands_in(ell, finest) { painter.guess_within(ell) } else { paint(ell)? };
                    items(&placed, ell, color, sink)
                })
            })
        }))
    }
}
