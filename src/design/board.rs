//! A tiled board: its size, its part in view, its merged Ls and its steps.

use kurbo::{Affine, Point, Rect, Size};

use super::hole::{self, require_on_board};
use super::page::page_shape;
use super::shape;
use super::subject::require_rings;
use super::view::view_width;
use crate::coloring::Scheme;
use crate::field::{Drawing, Motif, MotifName, MotifSource};
use crate::io::Resources;
use crate::problem::{Result, Warning, bail};
use crate::recipe::{self, Ends, Key, Options, RowsByCols, SetBy, counting_from_zero};
use crate::tiling::feasible::{self, Remedy};
use crate::tiling::{Board, Dyadic, Noise, Progress, Region, Square, Step};

const MAX_STEPS: usize = Dyadic::tile_count(6) as usize;

#[derive(Clone)]
pub(crate) struct Tiled {
    pub board: Board,
    pub window: Region,
    /// How many tiles are placed in the end.
    pub progress: Progress,
    pub steps: Option<Steps>,
    /// What small tiles gather on, if that is not the hole.
    pub motif: Option<MotifOptions>,
    pub merge: Option<MergeOptions>,
}

#[derive(Clone)]
pub(crate) struct Steps {
    /// Whether each step places a whole level, rather than one tile.
    pub by_level: bool,
    /// The state after each step. There is at least one.
    pub states: Vec<Progress>,
    pub ends: Ends,
    /// Whether earlier tiles fade. With `None`, they do unless that would mislead.
    pub fade: Option<bool>,
}

#[derive(Debug, Clone)]
pub(crate) struct MotifOptions {
    pub source: MotifSource,
    pub anchor: Square,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct MergeOptions {
    pub grow: f64,
    pub jitter: f64,
    /// The longest arm of a merged L, in cells.
    pub cap: f64,
    pub noise: Noise,
}

impl Tiled {
    pub(super) fn new(
        options: &mut Options,
        resources: &Resources,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let (mut board, progress) = (tiled(options, resources)?, progress(options));
        // Somebody's own tiling may be the answer to an exercise, so a picture that stops early is drawn without
        // the rest. A file then cannot give it away.
        // A stored tiling stays as it was stored.
        let is_early = |key| {
            !options.source(key).is_version_1
                && (options.from.is_some() || options.is_newer(key, Key::Tiling))
        };
        let mut keys =
            [Key::UntilTile, Key::UntilLevel].into_iter().filter(|&key| options.set_by(key) > SetBy::Default);
        if options.tiling.is_some()
            && options.remove.is_empty()
            && (keys.any(is_early) || progress.is_empty())
        {
            board = board.up_to(progress);
            options.tiling = Some(board.clone());
        }
        let (region, window) = (board.region(), window(options, board.region())?);
        let steps = Steps::new(options, &board, window)?;
        let mut merge = MergeOptions::new(options, region);
        if merge.is_some() && steps.is_some() {
            // Losing it changes a poster entirely, so even a preset's value gets a warning.
            let message = "the preset's ⟦merge⟧ has no effect with ⟦steps⟧, which places single tiles; ⟦merge none⟧ accepts that";
            warnings.extend(
                (options.set_by(Key::Merge) == SetBy::Preset).then(|| Warning::new("merge", message)),
            );
            merge = None;
        }
        let without_rings = Some(&board).filter(|board| board.dyadic().is_none());
        if merge.is_some() && !require_rings(options, Key::Merge, "merge", without_rings, warnings)? {
            merge = None;
        }
        let motif = MotifOptions::new(options, region);
        if motif.is_some() && merge.is_none() && !matches!(options.scheme, Scheme::Tone | Scheme::Image) {
            let message =
                "⟦motif⟧ shows only in size or tone; add ⟦merge⟧ or ⟦scheme tone⟧, or use a poster preset";
            warnings.push(Warning::new("motif", message));
        }
        Ok(Self { board, window, progress, steps, motif, merge })
    }
}

impl Steps {
    fn new(options: &Options, board: &Board, window: Region) -> Result<Option<Self>> {
        if options.steps == recipe::Steps::None {
            return Ok(None);
        }
        let states = Vec::from_iter(states(options, board, window).take(MAX_STEPS + 1));
        if states.len() > MAX_STEPS {
            bail!(
                in "steps": "there are too many steps: the limit is {MAX_STEPS}, the tiles of order 6";
                "use ⟦steps levels⟧, ⟦until-tile⟧, ⟦window⟧ or a lower ⟦order⟧"
            );
        }
        if states.is_empty() {
            bail!(in "steps": "there are no steps to show, because no tile is placed"; "use ⟦steps none⟧, or a larger board");
        }
        let by_level = options.steps == recipe::Steps::Levels;
        Ok(Some(Self { by_level, states, ends: options.step_ends, fade: options.step_fade }))
    }

    pub fn starts_empty(&self) -> bool {
        matches!(self.ends, Ends::Empty | Ends::Both)
    }

    pub fn ends_clean(&self) -> bool {
        matches!(self.ends, Ends::Clean | Ends::Both)
    }

    /// How many pictures the steps have, with their ends.
    pub fn count(&self) -> usize {
        self.states.len() + usize::from(self.starts_empty()) + usize::from(self.ends_clean())
    }
}

impl MotifOptions {
    /// The motif, unless it is just the hole.
    pub(super) fn new(options: &Options, board: Region) -> Option<Self> {
        let window = options.window.filter(|window| window.overlaps(board));
        let span = options.view.filter(|_| window.is_none());
        let window = window.unwrap_or(board).intersect(board);
        let width = span.map_or(window.rows().min(window.cols()) as f64, |span| view_width(span, board));
        let (source, anchor) = match (&options.motif, &options.motif_lines) {
            (recipe::Motif::Named(MotifName::Hole), _) => return None,
            (&recipe::Motif::Named(name), _) => {
                (MotifSource::Named(name, options.seed), Motif::anchor(options.seed, window, width))
            }
            (_, drawing) => {
                let view = span.map_or(Size::new(window.cols() as f64, window.rows() as f64), |_| {
                    page_shape(options) * width
                });
                let drawing = drawing.clone()?;
                let anchor = window.middle() + step_to_a_line(&drawing, view, options.turn);
                (MotifSource::Drawn(drawing), anchor)
            }
        };
        Some(Self { source, anchor })
    }
}

/// From the middle of a view to a square on a drawing's line. The line nearest to the middle is the one that the
/// page's margins move least.
fn step_to_a_line(drawing: &Drawing, view: Size, turn: f64) -> Step {
    let to_cells = drawing.fitted_in(Rect::from_center_size(Point::ZERO, view)).inverse();
    let point = Affine::rotate(-turn.to_radians()) * to_cells * drawing.innermost_point();
    Step::new(point.y.floor() as i64, point.x.floor() as i64)
}

impl MergeOptions {
    pub(super) fn new(options: &Options, board: Region) -> Option<Self> {
        let (grow, jitter) = (options.merge.filter(|&grow| grow > 0.0)?, options.merge_jitter);
        let noise = Noise { seed: options.seed, mirror: options.mirror, endless: None };
        Some(Self { grow, jitter, cap: options.merge_cap.map_or(f64::MAX, |cap| cap.cells(board)), noise })
    }
}

/// The board's size, whether or not it can be tiled.
pub(super) fn size(options: &Options) -> Result<Region> {
    let side = 1 << options.order.unwrap_or_default();
    let RowsByCols(rows, cols) = options.board.unwrap_or(RowsByCols(side, side));
    Board::check_size(rows, cols).map_err(|error| {
        let hint = "only boards of side 2^k can be larger: use ⟦order⟧, and ⟦window⟧ for a part";
        error.with_hint(hint).about("board")
    })?;
    Ok(options.tiling.as_ref().map_or(Region::of_size(rows, cols), Board::region))
}

/// The board with its tiling.
pub(super) fn tiled(options: &Options, resources: &Resources) -> Result<Board> {
    let region = size(options)?;
    match &options.tiling {
        _ if !options.remove.is_empty() => shape::tiled(options, region, resources),
        Some(board) => Ok(board.clone()),
        None => rectangle(options, region, hole::on_rectangle(options, region), resources),
    }
}

pub(super) fn rectangle(
    options: &Options,
    region: Region,
    hole: Option<Square>,
    resources: &Resources,
) -> Result<Board> {
    let base = options.index_base;
    let as_flag = |remedy: &Remedy| match remedy {
        Remedy::Hole(hole) => format!("⟦hole {}⟧", hole.name(base)),
        Remedy::NoHole => "⟦hole none⟧".into(),
        Remedy::Size { rows, cols } => format!("⟦board {rows}x{cols}⟧"),
    };
    require_on_board(options, region, hole)?;
    feasible::require(region.rows(), region.cols(), hole, base, as_flag)
        .map_err(|error| error.about("hole"))?;
    // Tiling a rectangle is slow, and other seeds nearly always need the same one.
    resources.last((region.rows(), region.cols(), hole), || Board::of_region(region, hole))
}

/// The part of the board to show.
pub(super) fn window(options: &Options, board: Region) -> Result<Region> {
    let (window, base) = (options.window.unwrap_or(board), options.index_base);
    if window.intersect(board) != window {
        bail!(
            in "window": "the {}×{} window at {} does not lie inside the {}×{} board",
            window.rows(), window.cols(), window.first().name(base), board.rows(), board.cols();
            "its last square can be {},{} at most, and its first {base},{base} at least{}",
            board.bottom - 1 + base, board.right - 1 + base, counting_from_zero(window.first(), base)
        );
    }
    Ok(window)
}

pub(super) fn progress(options: &Options) -> Progress {
    Progress { tile: options.until_tile.unwrap_or(u128::MAX), level: options.until_level.unwrap_or(u32::MAX) }
}

/// The state after each step, or the last alone if there are no steps. Only a step that changes the window counts.
pub(super) fn states<'a>(
    options: &Options,
    board: &'a Board,
    window: Region,
) -> Box<dyn Iterator<Item = Progress> + 'a> {
    let end = progress(options);
    match options.steps {
        recipe::Steps::None => Box::new(std::iter::once(end)),
        recipe::Steps::Levels => {
            let levels =
                (1..=board.levels().min(end.level)).filter(move |&level| board.has_level(window, level));
            Box::new(levels.map(move |level| Progress { level, ..end }))
        }
        recipe::Steps::Tiles => {
            Box::new(end.walk(board, window).map(move |ell| Progress { tile: board.number(ell), ..end }))
        }
    }
}
