//! A plate in its place on the page, ready to give marks.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::camera::Shot;
use super::ink::Ink;
use super::lattice::Viewport;
use super::plate::{Note, Plate};
use crate::color::{Coat, Color, Scheme};
use crate::error::{Error, Result};
use crate::recipe::{Options, Progress, Steps};
use crate::scene::{Layer, Query, Sink};
use crate::tiling::{Dyadic, Ell, Region};

/// Counting merged tiles stops here, which is past every limit.
const MOST_COUNTED: u128 = 6_000_000;

pub(super) struct Stage {
    pub plate: Plate,
    pub options: Options,
    pub shot: Shot,
    pub ink: Ink,
    /// About how many tiles show.
    pub tiles: u128,
}

impl Stage {
    pub fn new(plate: &Plate, options: &Options, shot: Shot, ink: Ink) -> Result<Self> {
        let mut plate = plate.clone();
        plate.painter = plate.painter.reaching(shot.reach);
        if matches!(plate.note, Note::Step(Steps::Tiles | Steps::Levels)) {
            let (step, paper) = (plate.clone(), ink.paper);
            plate.painter = plate.painter.muting(move |ell| (!step.is_new(ell)).then_some(paper));
        }
        let mut stage = Self { plate, options: options.clone(), shot, ink, tiles: 0 };
        stage.tiles = stage.count_tiles();
        // A contrast that cannot be reached nearly always shows in any small patch.
        let patch = Region::around(stage.shot.lattice.cell_at(stage.shot.middle()), 8);
        stage
            .plate
            .painter
            .painting(|paint| stage.plate.tiling.tiles(patch, 0.0, |ell| paint(ell).map(drop)))?;
        Ok(stage)
    }

    fn count_tiles(&self) -> u128 {
        let seen = self.shot.bled.unwrap_or(self.shot.frame);
        let cells = (seen.area() / self.shot.cell.powi(2)).round() as u128;
        let mut count =
            cells.min(self.shot.region.area()) / 3 / (self.plate.tiling.longest_arm() as u128).pow(2);
        if self.plate.tiling.merge.is_none() {
            let progress = self.plate.progress;
            let by_level =
                self.plate.board().dyadic().map(|board| Dyadic::tile_count(progress.level.min(board.order)));
            count = count.min(progress.tile).min(by_level.unwrap_or(count));
        } else if count < MOST_COUNTED {
            count = 0;
            let _enough = self.plate.tiling.tiles(self.viewport(self.query(seen)), 0.0, |_| {
                count += 1;
                if count < MOST_COUNTED { Ok(()) } else { Err(Error::new("enough")) }
            });
        }
        count
    }

    pub fn has_fills(&self) -> bool {
        self.options.scheme != Scheme::None
    }

    pub fn hole(&self) -> Option<(i64, i64)> {
        let shown = self.plate.has_board() && !matches!(self.plate.note, Note::Holes);
        self.plate.board().hole_at().filter(|&hole| shown && self.shot.region.contains(hole))
    }

    /// Where a lattice point lies on the page.
    pub fn on_page(&self, point: (i64, i64)) -> Point {
        self.shot.transform * self.shot.lattice.point(point)
    }

    /// Where the middle of a cell lies on the page.
    pub fn middle_of(&self, (row, col): (i64, i64)) -> Point {
        self.on_page((row, col)).midpoint(self.on_page((row + 1, col + 1)))
    }

    /// A width on the page in the units of board layers.
    pub fn in_layer(&self, width: f64) -> f64 {
        self.shot.lattice.length(width / self.shot.cell)
    }

    /// Asks for all that shows in a part of the page, however small.
    pub fn query(&self, within: Rect) -> Query {
        Query { within, to_page: self.shot.transform, finest: 0.0 }
    }

    pub fn viewport(&self, query: Query) -> Viewport {
        let line = self.ink.outline.unwrap_or(self.ink.line) / self.shot.cell;
        Viewport::new(query, self.shot.lattice, self.shot.region, line, self.options.outline_power)
    }

    /// Puts a layer that is drawn in lattice units in its place.
    pub fn on_board(&self, layer: Layer) -> Layer {
        Layer { transform: self.shot.transform, clip: self.shot.clip, ..layer }
    }

    /// A layer with marks for each shown tile. It is empty where all tiles are too small to see.
    pub fn per_tile(
        self: &Arc<Self>,
        name: &str,
        marks: impl Fn(&Self, Ell, &mut Sink) -> Result + Send + Sync + 'static,
    ) -> Layer {
        let stage = self.clone();
        self.on_board(Layer::new(name, move |query, sink| {
            stage.each_tile(query, |ell| marks(&stage, ell, sink))
        }))
    }

    /// As [`per_tile`](Self::per_tile), for marks that need the tile's colour.
    pub fn per_coat(
        self: &Arc<Self>,
        name: &str,
        marks: impl Fn(&Self, Ell, Coat, &mut Sink) -> Result + Send + Sync + 'static,
    ) -> Layer {
        let stage = self.clone();
        self.on_board(Layer::new(name, move |query, sink| {
            let (Plate { painter, tiling, .. }, finest) =
                (&stage.plate, stage.shot.lattice.cells(query.finest));
            painter.painting(|paint| {
                stage.each_tile(query, |ell| {
                    let stands_in = tiling.stands_in(ell, finest);
                    marks(&stage, ell, if stands_in { painter.guess_within(ell) } else { paint(ell)? }, sink)
                })
            })
        }))
    }

    pub fn grain(&self) -> f64 {
        self.shot.lattice.length(self.plate.tiling.longest_arm())
    }

    pub fn each_tile(&self, query: Query, mut visit: impl FnMut(Ell) -> Result) -> Result {
        if self.grain() < query.finest {
            return Ok(());
        }
        let plate = &self.plate;
        let shown = |ell| if plate.shows(ell) { visit(ell) } else { Ok(()) };
        if plate.tiling.merge.is_some() || plate.progress == Progress::ALL {
            return plate.tiling.tiles(self.viewport(query), self.shot.lattice.cells(query.finest), shown);
        }
        plate.progress.walk(plate.board(), self.viewport(query)).try_for_each(shown)
    }

    /// The hole's colour: as given, or else one that stands out from the tiles around it.
    pub fn hole_color(&self) -> Color {
        let (Some((row, col)), None) = (self.hole(), self.options.hole_color) else {
            return self.options.hole_color.unwrap_or(Color::TRANSPARENT);
        };
        let around = self.plate.painter.painting(|paint| {
            [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)].map(|cell| {
                let tile = self
                    .plate
                    .tiling
                    .ell_at(cell)
                    .filter(|&ell| self.plate.progress == Progress::ALL && self.plate.shows(ell));
                tile.and_then(|ell| paint(ell).ok())
                    .map_or(self.ink.paper, |coat| coat.color.over(self.ink.paper))
            })
        });
        let line = self.options.outline_color.opaque();
        let dark = if line.oklab().l < 0.3 { line } else { Color::hex(0x111111) };
        let clearance = |hole: Color| around.iter().map(|tile| tile.distance(hole)).fold(f64::MAX, f64::min);
        if clearance(dark) >= clearance(Color::WHITE).min(0.2) { dark } else { Color::WHITE }
    }
}
