//! The board, its hole, and the part of it to show.

use super::OptionReader;
use crate::error::{Result, bail};
use crate::hash::{Channel, below, hash, shuffled};
use crate::recipe::layer::SetBy;
use crate::recipe::positions::{Hole, RowsByCols, Shares, counting_from_zero};
use crate::tiling::feasible::{self, Remedy};
use crate::tiling::{Board, Region, Square};

impl OptionReader<'_> {
    /// The board's size, whether or not it can be tiled.
    pub fn board_size(&self) -> Result<Region> {
        // `resolve` has already turned the grid that `from` names into `tiling` or `order`.
        self.options.mark_read("from");
        let side = 1 << self.options.order().unwrap_or_default();
        let RowsByCols(rows, cols) = self.options.board().unwrap_or(RowsByCols(side, side));
        Board::check_size(rows, cols).map_err(|error| {
            let hint = "only boards of side 2^k can be larger: use ⟦order⟧, and ⟦window⟧ for a part";
            error.with_hint(hint).about("board")
        })?;
        Ok(self.options.tiling().map_or(Region::of_size(rows, cols), |board| board.region()))
    }

    pub fn hole(&self, board: Region) -> Option<Square> {
        let (rows, cols) = (board.rows(), board.cols());
        let near = |target| match feasible::tileable(rows, cols, None) {
            true => None,
            false => Some(feasible::nearest_hole(rows, cols, target).unwrap_or(target)),
        };
        let share = |percent: f64, of: i64| ((of as f64 * percent / 100.0) as i64).min(of - 1);
        let random =
            |axis, of: i64| below(hash(self.options.seed(), Channel::Hole, [axis]), of as u64) as i64;
        match self.options.hole() {
            Hole::At(square) => Some(square),
            Hole::Center => Some(board.middle()),
            Hole::Auto => near(self.motif(board).map_or(board.middle(), |motif| motif.anchor)),
            Hole::Near(Shares { down, across }) => near(Square::new(share(down, rows), share(across, cols))),
            Hole::Random => near(Square::new(random(0, rows), random(1, cols))),
            Hole::Distinct => self.distinct_hole(board),
            Hole::None => None,
        }
    }

    /// The hole for `distinct`: the seed is an index into one fixed shuffle of all valid holes.
    fn distinct_hole(&self, board: Region) -> Option<Square> {
        let (rows, cols) = (board.rows(), board.cols());
        let pick = |count: u128| {
            shuffled(u128::from(self.options.seed()) % count, count, hash(0, Channel::Hole, [rows, cols]))
        };
        if Board::order_of(rows, cols).is_some() {
            let index = pick(board.area());
            return Some(Square::new((index / cols as u128) as i64, (index % cols as u128) as i64));
        }
        let holes = || board.cells().filter(|&cell| feasible::tileable(rows, cols, Some(cell)));
        Some(holes().count())
            .filter(|&count| count > 0)
            .and_then(|count| holes().nth(pick(count as u128) as usize))
    }

    /// The board with its tiling. This also records whether it has rings, so call it before reading options
    /// that need them.
    pub fn board(&self) -> Result<Board> {
        let region = self.board_size()?;
        let stored = self.options.tiling();
        self.note_if_unread(&["hole-mark", "partial"], "without ⟦from⟧");
        if self.recipe.set_by("from") >= SetBy::CompleteFile {
            self.options.mark_read("hole-mark");
            self.options.mark_read("partial");
        }
        // A complete recipe repeats the hole of its stored tiling.
        if stored.is_some() && self.recipe.set_by("hole") != SetBy::CompleteFile {
            self.ignore(&["hole"], "on a tiling that was read from a grid");
        }
        let hole = self.hole(region);
        let board = match stored {
            _ if self.has_cuts() => self.shaped_board(region)?,
            Some(board) => board,
            None => self.tiled(region, hole)?,
        };
        self.without_rings.set(board.dyadic().is_none().then_some(region));
        Ok(board)
    }

    pub(super) fn tiled(&self, region: Region, hole: Option<Square>) -> Result<Board> {
        let base = self.index_base();
        let as_flag = |remedy: &Remedy| match remedy {
            Remedy::Hole(hole) => format!("⟦hole {}⟧", hole.name(base)),
            Remedy::NoHole => "⟦hole none⟧".into(),
            Remedy::Size { rows, cols } => format!("⟦board {rows}x{cols}⟧"),
        };
        self.require_on_board(region, hole)?;
        feasible::require(region.rows(), region.cols(), hole, base, as_flag)
            .map_err(|error| error.about("hole"))?;
        // Tiling a rectangle is slow and other seeds nearly always need the same one, so the last is cached.
        self.recipe.files.last_board.get_or_make(&(region, hole), || Board::of_region(region, hole))
    }

    pub fn require_on_board(&self, region: Region, hole: Option<Square>) -> Result {
        let base = self.index_base();
        feasible::require_on_board(region, hole, base).map_err(|error| {
            let first = hole.unwrap_or(Square::ORIGIN);
            error.with_hint(feasible::range_of(region, base) + counting_from_zero(first, base)).about("hole")
        })
    }

    /// The part of the board to show.
    pub fn window(&self, board: Region) -> Result<Region> {
        let (window, base) = (self.options.window().unwrap_or(board), self.index_base());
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
}
