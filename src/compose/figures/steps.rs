//! The tiling as it grows, a panel for each tile or level.

use std::sync::Arc;

use super::Contents;
use crate::coloring::Painter;
use crate::compose::draw::{grid, squares};
use crate::compose::panel::{Emphasis, Newest, Panel};
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::design::Steps;
use crate::problem::Result;
use crate::scene::{Layer, Shape};
use crate::text::Typesetter;
use crate::tiling::{Dyadic, Progress, Region, Step};

/// How far earlier tiles fade towards the paper.
const FADE: f64 = 0.55;
/// The greatest Oklab lightness that a tile may have in a grey palette.
const LIGHTEST_GRAY: f64 = 0.86;

/// `whole` is the finished board.
pub(super) fn contents(whole: &Panel, steps: &Steps, has_legend: bool) -> Contents {
    let newest = if steps.by_level { Newest::Level } else { Newest::Tile };
    // A faded tile could match the wrong legend entry, and a faded grey could match the bare board.
    let has_key = has_legend && !whole.key().is_empty();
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
    Ok((Arc::new(Growing(newest)), panels))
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

struct Growing(Newest);

impl Presentation for Growing {
    fn description(&self, _: &Panel, board: &str) -> String {
        let pace = if self.0 == Newest::Tile { "one at a time" } else { "level by level" };
        format!("{board}, tiled with L-shaped trominoes {pace}.")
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
        Vec::from_iter(sub_board(&placed.panel).map(frame))
    }

    fn is_lettered(&self) -> bool {
        true
    }

    fn has_heavy_lines(&self) -> bool {
        true
    }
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
