//! A panel placed on the page, which can list the tiles visible in any part of the page.

use std::sync::Arc;

use kurbo::Affine;

use super::marks::Marks;
use super::panel::{Emphasis, Newest, Panel};
use super::pens::Pens;
use super::view::lattice::VisibleArea;
use super::view::placement::Placement;
use crate::color::Color;
use crate::coloring::{Brush, BrushCaches, Fading, Means, TileColor};
use crate::design::{CutTiles, Design, MotifOptions, Subject, Tiled, Zoom};
use crate::field::{Field, Mask, Motif};
use crate::problem::Result;
use crate::scene::{Cover, Layer, Query, Shape, Sink};
use crate::tiling::{Dyadic, Ell, Progress, Region, Square, border};

/// A partial board with at most this many tiles draws them one by one, however small they are. An
/// average would hide the first steps of a huge board.
const FEW_TILES: u128 = 4096;
/// Past this many tiles, a face too small to be seen is drawn as its mean colour, which is several
/// times as quick.
const MAX_DETAILED_TILES: u128 = Dyadic::tile_count(9);

/// Merged tiles are counted only up to this number, which is above every limit on tiles.
const MAX_COUNTED: u128 = 6_000_000;
/// A tile of a photograph with less opacity than this, out of 255, is not drawn.
const CLEAR: u8 = 40;
/// Tiles within this many cells of the middle are coloured up front, to report a contrast error early.
const TRIAL_REACH: i64 = 8;

pub(crate) struct PlacedPanel {
    pub panel: Panel,
    pub placement: Placement,
    pub pens: Pens,
    pub marks: Marks,
    /// Tiles are left out if they need less ink than `bare`, or with `whole_tiles` if the frame cuts them.
    bare: f64,
    whole_tiles: bool,
    mask: Option<Mask>,
    /// About how many tiles show.
    pub tiles: u128,
    caches: BrushCaches,
    pub means: Means,
}

impl PlacedPanel {
    pub fn new(
        design: &Design,
        panel: &Panel,
        placement: Placement,
        pens: Pens,
        marks: Marks,
    ) -> Result<Self> {
        let (centre, reach, faces) = (panel.centre, placement.reach, &design.style.faces);
        let field = match &design.subject {
            Subject::Board(Tiled { motif: Some(MotifOptions { source, anchor }), .. }) => {
                let view = (placement.frame - placement.middle_of(*anchor).to_vec2())
                    .scale_from_origin(1.0 / placement.cell);
                Field::Motif(Arc::new(Motif::new(source, *anchor, view, placement.turn)))
            }
            &Subject::Zoom(Zoom { arms: Some(arms), .. }) => Field::Arms { centre, reach, arms },
            Subject::Mosaic(mosaic) => Field::Mosaic(mosaic.clone()),
            Subject::Board(_) | Subject::Zoom(_) | Subject::Diagram(_) => Field::Hole { centre, reach },
        };
        let mask = design.mask.clone().map(|drawing| {
            let to_page = Affine::rotate(placement.turn.to_radians()).then_scale(placement.cell);
            let to_pixels =
                drawing.fitted_in(placement.frame - placement.middle_of(centre).to_vec2()) * to_page;
            Mask::new(drawing, centre, to_pixels)
        });
        let refined = |rule| match &mask {
            Some(mask) => mask.splitting(rule),
            None if faces.cut_tiles == CutTiles::Split => placement.splitting(rule),
            None => rule,
        };
        let mut panel = panel.in_field(field, refined, pens.paper);
        if let Some(Emphasis { newest, fade }) = panel.emphasis.filter(|emphasis| emphasis.fade > 0.0) {
            let Progress { tile, level } = panel.progress;
            let (tile, level) = if newest == Newest::Tile { (Some(tile), None) } else { (None, Some(level)) };
            panel.painter = panel.painter.faded(Fading { paper: pens.paper, share: fade, tile, level });
        }
        let whole_tiles = (faces.cut_tiles != CutTiles::Drawn || mask.is_some())
            && placement.cuts(panel.board().region().corners());
        let (tiles, caches, means) = Default::default();
        let mut placed =
            Self { panel, placement, pens, marks, bare: faces.bare, whole_tiles, mask, tiles, caches, means };
        placed.tiles = placed.count_tiles();
        if placed.is_dense() {
            placed.panel.painter = placed.panel.painter.for_tiles(placed.tiles);
            placed.caches = BrushCaches::new(&placed.panel.painter, placed.tiles);
        }
        // Colour a small patch first: if the contrast cannot be reached, that nearly always fails here too.
        let (panel, middle) = (&placed.panel, placed.placement.cell_at(placed.placement.frame.center()));
        let patch = Region::around(middle.top_left(), TRIAL_REACH);
        let mut brush = placed.brush();
        panel.tiling.tiles(patch, 0.0, move |ell| brush.color(ell).map(drop))?;
        Ok(placed)
    }

    /// Gives the tiles' final colours.
    pub fn brush(&self) -> Brush<'_> {
        self.caches.brush(&self.panel.painter)
    }

    /// Whether every square shows a tile or the hole.
    pub fn is_gapless(&self) -> bool {
        self.panel.is_covered() && !self.leaves_out_tiles()
    }

    pub fn leaves_out_tiles(&self) -> bool {
        self.bare > 0.0
            || self.whole_tiles
            || self.mask.is_some()
            || self.panel.mosaic().is_some_and(|mosaic| !mosaic.is_opaque)
    }

    /// Whether a tile is placed, and not left out.
    #[inline]
    pub fn shows(&self, ell: Ell) -> bool {
        self.panel.shows(ell)
            && !(self.whole_tiles && self.placement.cuts(ell.corners()))
            && self.mask.as_ref().is_none_or(|mask| mask.holds(ell))
            && !(self.bare > 0.0 && self.panel.painter.strength(ell) < self.bare)
            && self.panel.mosaic().is_none_or(|mosaic| mosaic.is_opaque || mosaic.color(ell).alpha >= CLEAR)
    }

    /// Whether tiles cover enough of the view for patches and textures to save time.
    pub fn is_dense(&self) -> bool {
        self.panel.progress == Progress::ALL || 16 * self.tiles >= self.placement.region.area()
    }

    /// Whether tiles too small to show a face's details are drawn in its mean colour instead. That is
    /// several times as fast, and is done only when there are many tiles.
    pub fn averages_details(&self) -> bool {
        self.tiles > MAX_DETAILED_TILES && self.panel.has_fills() && !self.panel.painter.coloring().inks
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
        tiling.count_merged(self.visible(placement.query(seen)), MAX_COUNTED as f64) as u128
    }

    /// The holes that are drawn.
    pub fn holes(&self) -> impl Iterator<Item = Square> {
        let is_inside = |hole| self.mask.as_ref().is_none_or(|mask| mask.holds_square(hole));
        self.panel.holes().filter(move |&hole| self.placement.region.contains(hole) && is_inside(hole))
    }

    /// The colour that shows in a square other than a hole, for text to stand out from.
    pub fn ground(&self, cell: Square) -> Color {
        let (panel, paper) = (&self.panel, self.pens.paper);
        let tile = panel.tiling.ell_at(cell).filter(|&ell| self.shows(ell));
        let fill = tile.and_then(|ell| self.brush().color(ell).ok());
        self.marks.filled(panel, cell, fill.map_or(paper, |fill| fill.color.over(paper)))
    }

    /// The border of the squares in a region for which `is_inside` holds, in the lattice's units.
    pub fn border(&self, within: Region, is_inside: impl Fn(Square) -> bool) -> Shape {
        let loops = border::loops(within, is_inside).into_iter();
        Shape::polygons(
            loops.map(|corners| corners.into_iter().map(|corner| self.placement.lattice.point(corner))),
        )
    }

    /// The board's edge.
    pub fn rim(&self, within: Region) -> Shape {
        if self.panel.board().is_shaped() {
            return self.border(within, |cell| self.panel.encloses(cell));
        }
        Shape::of(self.placement.near(within))
    }

    /// The area that the tiles cover without these holes, if they leave no other gaps.
    pub fn cover(&self, holes: &[Shape], underlay: Option<Color>) -> Option<Cover> {
        self.is_gapless().then(|| {
            let mut path = self.rim(self.placement.region).path().clone();
            holes.iter().for_each(|hole| path.extend(hole.path().reverse_subpaths()));
            Cover { shape: Shape::new(path), underlay }
        })
    }

    pub fn visible(&self, query: Query) -> VisibleArea {
        let Placement { lattice, region, cell, .. } = self.placement;
        let line = self.pens.line / cell / self.panel.unit.powf(self.pens.power);
        VisibleArea::new(query, lattice, region, line, self.pens.power)
    }

    /// An L's line width as a multiple of the normal outline. An L smaller than the panel's unit has a line
    /// that shrinks in proportion.
    pub fn weight(&self, arm: f64) -> f64 {
        let units = arm / self.panel.unit;
        if units < 1.0 { units } else { units.powf(self.pens.power) }
    }

    /// Whether all tiles are too small for a query to see, and too many to draw anyway.
    pub fn is_blurred(&self, query: Query) -> bool {
        let is_sparse = self.panel.progress != Progress::ALL && self.tiles <= FEW_TILES;
        self.placement.lattice.length(self.panel.tiling.longest_arm()) < query.finest && !is_sparse
    }

    /// Calls `visit` with each tile that shows and is large enough to see.
    pub fn each_tile(&self, query: Query, mut visit: impl FnMut(Ell) -> Result) -> Result {
        if self.is_blurred(query) {
            return Ok(());
        }
        let panel = &self.panel;
        let shown = |ell| if self.shows(ell) { visit(ell) } else { Ok(()) };
        if panel.tiling.merge.is_some() || panel.progress == Progress::ALL {
            return panel.tiling.tiles(
                self.visible(query),
                self.placement.lattice.cells(query.finest),
                shown,
            );
        }
        panel.progress.walk(panel.board(), self.visible(query)).try_for_each(shown)
    }

    /// As [`each_tile`](Self::each_tile), with the tile's colour.
    pub fn each_colored_tile(&self, query: Query, mut visit: impl FnMut(Ell, TileColor) -> Result) -> Result {
        let mut brush = self.brush();
        self.each_tile(query, |ell| visit(ell, brush.color(ell)?))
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
            placed.each_colored_tile(query, |ell, color| items(&placed, ell, color, sink))
        }))
    }
}
