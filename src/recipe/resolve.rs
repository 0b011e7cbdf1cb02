//! From options to the board that they describe.

use super::positions::{Dimensions, Hole, Shares};
use super::{Options, Steps};
use crate::error::{Result, bail};
use crate::hash::{Channel, below, hash};
use crate::tiling::{Area, Board, Ell, Region, feasible};

/// How much of a tiling has been placed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Progress {
    pub tile: u128,
    pub level: u32,
}

impl Progress {
    pub const NOTHING: Self = Self { tile: 0, level: 0 };
    pub const ALL: Self = Self { tile: u128::MAX, level: u32::MAX };

    pub fn is_complete(self, board: &Board) -> bool {
        self.tile >= board.tile_count() && self.level >= board.levels()
    }

    /// The placed tiles that reach into an area, in placing order. The others cost nothing.
    pub fn walk<'a>(self, board: &'a Board, area: impl Area + Send + 'a) -> impl Iterator<Item = Ell> + 'a {
        board.walk_to_level(area, self.level).take_while(move |&ell| board.number(ell) <= self.tile)
    }

    pub fn includes(self, board: &Board, ell: Ell) -> bool {
        self == Self::ALL || (board.level(ell) <= self.level && board.number(ell) <= self.tile)
    }
}

impl Options {
    /// Whether to blend the palette, as far as the options and the kind of palette say.
    pub fn blending(&self) -> Option<bool> {
        self.blend.or(self.palette.ramp.then_some(true))
    }

    /// The board's size, whether or not it can be tiled.
    pub fn dimensions(&self) -> Result<Region> {
        let side = 1 << self.order.unwrap_or_default();
        let Dimensions(rows, cols) = self.board.unwrap_or(Dimensions(side, side));
        Board::check_size(rows, cols)?;
        Ok(self.tiling.as_ref().map_or(Region::new((0, 0), rows, cols), Board::region))
    }

    pub fn hole_on(&self, board: Region) -> Option<(i64, i64)> {
        let (rows, cols) = (board.rows(), board.cols());
        let adapt = |wish| match feasible::tileable(rows, cols, None) {
            true => None,
            false => Some(feasible::nearest_hole(rows, cols, wish).unwrap_or(wish)),
        };
        let share = |percent: f64, of: i64| ((of as f64 * percent / 100.0) as i64).min(of - 1);
        let random = |axis, of: i64| below(hash(self.seed, Channel::Hole, [axis]), of as u64) as i64;
        match self.hole {
            Hole::At(row, col) => Some((row, col)),
            Hole::Center => Some((rows / 2, cols / 2)),
            Hole::Near(Shares(down, across)) => adapt((share(down, rows), share(across, cols))),
            Hole::Random => adapt((random(0, rows), random(1, cols))),
            Hole::None => None,
        }
    }

    pub fn build_board(&self) -> Result<Board> {
        if let Some(board) = &self.tiling {
            return Ok(board.clone());
        }
        let region = self.dimensions()?;
        Board::build(region.rows(), region.cols(), self.hole_on(region), self.index_base)
    }

    /// The part of the board to show.
    pub fn window_on(&self, board: Region) -> Result<Region> {
        let window = self.window.unwrap_or(board);
        if window.intersect(board) != window {
            let base = self.index_base;
            bail!(
                "the {}×{} window at {},{} does not lie inside the {}×{} board",
                window.rows(), window.cols(), window.top + base, window.left + base, board.rows(), board.cols();
                "its last square can be {},{} at most, and its first {base},{base} at least",
                board.bottom - 1 + base, board.right - 1 + base
            );
        }
        Ok(window)
    }

    pub fn progress(&self) -> Progress {
        Progress { tile: self.until_tile.unwrap_or(u128::MAX), level: self.until_level.unwrap_or(u32::MAX) }
    }

    /// The state after each step. Only a step that changes the window counts.
    pub fn steps_on<'a>(&self, board: &'a Board, window: Region) -> Box<dyn Iterator<Item = Progress> + 'a> {
        let end = self.progress();
        match self.steps {
            Steps::None => Box::new(std::iter::once(end)),
            Steps::Levels => {
                let levels =
                    (1..=board.levels().min(end.level)).filter(move |&level| board.has_level(window, level));
                Box::new(levels.map(move |level| Progress { level, ..end }))
            }
            Steps::Tiles => {
                Box::new(end.walk(board, window).map(move |ell| Progress { tile: board.number(ell), ..end }))
            }
        }
    }
}
