//! The tiling as it grows, a panel for each tile or level.

use std::sync::Arc;

use kurbo::Point;

use super::Contents;
use crate::coloring::Painter;
use crate::compose::draw::{grid, squares};
use crate::compose::panel::{Emphasis, Newest, Panel};
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::design::{Narration, Steps, TextOptions};
use crate::problem::Result;
use crate::scene::{Layer, Shape};
use crate::text::Typesetter;
use crate::tiling::{Dyadic, Ell, Progress, Region, Square, Step};

/// How far earlier tiles fade towards the paper.
const FADE: f64 = 0.55;
/// Past this level, the boards of a level are too many to point out.
const MAX_EXPLAINED_LEVEL: u32 = 5;
/// The greatest Oklab lightness that a tile may have in a grey palette.
const LIGHTEST_GRAY: f64 = 0.86;

/// `whole` is the finished board.
pub(super) fn contents(whole: &Panel, steps: &Steps, text: &TextOptions) -> Contents {
    let newest = if steps.by_level { Newest::Level } else { Newest::Tile };
    // A faded tile could match the wrong legend entry, and a faded grey could match the bare board.
    let has_key = text.has_legend && !whole.key().is_empty();
    let is_gray = whole.has_fills() && whole.palette().iter().all(|color| color.is_gray());
    let allows_tints = !whole.painter.coloring().inks;
    let fade = if allows_tints && steps.fade.unwrap_or(!has_key && !is_gray) { FADE } else { 0.0 };
    let emphasis = Some(Emphasis { newest, fade });
    let whole = if is_gray && allows_tints { darker_than_the_board(whole)? } else { whole.clone() };
    let whole = Panel { is_step: true, ..whole };
    let mut panels: Vec<_> =
        steps.states.iter().map(|&progress| Panel { progress, emphasis, ..whole.clone() }).collect();
    if steps.ends_clean() {
        panels.push(panels[panels.len() - 1].without_emphasis());
    }
    if steps.starts_empty() {
        panels.insert(0, Panel { progress: Progress::NOTHING, ..whole.clone() });
    }
    let is_explained = text.narration == Some(Narration::Ideas);
    if is_explained {
        panels.iter_mut().for_each(|panel| panel.crossed = lacking_squares(panel));
    }
    Ok((Arc::new(Growing { newest, is_explained }), panels))
}

/// The newest tiles, unless they are too many to point out.
fn newest_tiles(panel: &Panel) -> Vec<Ell> {
    let tiles =
        match panel.emphasis.filter(|_| panel.board().dyadic().is_some()).map(|emphasis| emphasis.newest) {
            Some(Newest::Tile) => Vec::from_iter(panel.board().numbered(panel.progress.tile)),
            Some(Newest::Level) if panel.progress.level <= MAX_EXPLAINED_LEVEL => {
                panel.progress.walk(panel.board(), panel.window).filter(|&ell| panel.is_new(ell)).collect()
            }
            _ => Vec::new(),
        };
    tiles
        .into_iter()
        .filter(|&ell| panel.window.intersect(Dyadic::sub_board(ell)) == Dyadic::sub_board(ell))
        .collect()
}

/// The squares that the newest tiles' boards lack, other than the hole.
fn lacking_squares(panel: &Panel) -> Vec<Square> {
    let lacking = |ell| Some(panel.board().dyadic()?.missing_in(Dyadic::sub_board(ell)));
    newest_tiles(panel)
        .into_iter()
        .filter_map(lacking)
        .filter(|&square| panel.hole() != Some(square))
        .collect()
}

/// Without hue, only lightness tells a tile from a bare square, so no grey may be near white.
fn darker_than_the_board(panel: &Panel) -> Result<Panel> {
    let mut coloring = panel.painter.coloring().clone();
    let lightest = coloring.palette.colors.iter().map(|color| color.oklab().l).fold(0.0, f64::max);
    let share = (LIGHTEST_GRAY / lightest).min(1.0);
    coloring
        .palette
        .colors
        .iter_mut()
        .for_each(|color| *color = color.lighten((share - 1.0) * color.oklab().l));
    Ok(Panel { painter: Painter::new(panel.tiling.clone(), coloring)?, ..panel.clone() })
}

struct Growing {
    newest: Newest,
    /// Whether the picture shows the boards, quarters and squares that its narration names.
    is_explained: bool,
}

impl Presentation for Growing {
    fn message(&self, _: &Panel) -> &'static str {
        if self.newest == Newest::Tile { "by-tiles" } else { "by-levels" }
    }

    fn underlays(&self, placed: &Arc<PlacedPanel>) -> Vec<Layer> {
        Vec::from_iter(sub_board(&placed.panel).and_then(|part| squares::tint(placed, part)))
    }

    fn overlays(&self, placed: &Arc<PlacedPanel>, _: &Typesetter) -> Vec<Layer> {
        // Where the sub-board's frame would lie on the board's rim, it moves inwards so that it can be seen.
        let (lattice, clearance) =
            (placed.placement.lattice, 1.5 * placed.pens.line + grid::heavy_width(placed));
        let clearance = placed.placement.in_layer(clearance.min(placed.placement.cell / 5.0));
        let inside = lattice.rect(placed.panel.board().region()).inflate(-clearance, -clearance);
        // A 2×2 sub-board's frame is not moved, since it mostly coincides with the line around its tile.
        let rect = |part: Region| {
            if part.rows() > 2 { lattice.rect(part).intersect(inside) } else { lattice.rect(part) }
        };
        let frame = |part| grid::heavy_line(placed, "sub-board", Shape::of(rect(part)));
        let explained = self.is_explained.then(|| quarters(placed, self.newest)).into_iter().flatten();
        explained.chain(sub_board(&placed.panel).map(frame)).collect()
    }

    fn is_lettered(&self) -> bool {
        true
    }

    fn has_heavy_lines(&self) -> bool {
        true
    }
}

/// The cuts between the quarters of the newest tiles' boards, and the frames of a level's boards.
fn quarters(placed: &PlacedPanel, newest: Newest) -> Vec<Layer> {
    let boards = Vec::from_iter(newest_tiles(&placed.panel).into_iter().map(Dyadic::sub_board));
    let lattice = placed.placement.lattice;
    let cuts = boards.iter().filter(|board| board.rows() > 2).flat_map(|&board| {
        let (board, Point { x, y }) = (lattice.rect(board), lattice.rect(board).center());
        [[(x, board.y0), (x, board.y1)], [(board.x0, y), (board.x1, y)]].map(|ends| ends.map(Point::from))
    });
    let cuts = grid::heavy_line(placed, "quarters", Shape::lines(cuts)).with_pen(grid::plain_pen(placed));
    let frames =
        Shape::polygons(boards.iter().map(|board| board.corners().map(|corner| lattice.point(corner))));
    [cuts]
        .into_iter()
        .chain((newest == Newest::Level).then(|| grid::heavy_line(placed, "sub-boards", frames)))
        .collect()
}

/// The part of the board that the newest tile is the centre of.
fn sub_board(panel: &Panel) -> Option<Region> {
    let (board, window) = (panel.board().dyadic()?, panel.window);
    panel.emphasis.filter(|emphasis| emphasis.newest == Newest::Tile)?;
    let newest = panel.board().walk_to_level(window, panel.progress.level).find(|&ell| panel.is_new(ell))?;
    if window == board.region() {
        return Some(Dyadic::sub_board(newest));
    }
    // Sides far outside the window are moved closer, so that floating point stays precise.
    let reach = window.rows().max(window.cols()).min(1 << 60);
    let near = Region::new(window.first() + Step::new(-reach, -reach), 3 * reach, 3 * reach);
    Some(Dyadic::sub_board(newest).intersect(near))
}
