//! A partly placed tiling.

use super::{Area, Board, Ell};

/// How much of a tiling has been placed: the tiles up to a number and down to a level.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Progress {
    pub tile: u128,
    pub level: u32,
}

impl Progress {
    pub const NOTHING: Self = Self { tile: 0, level: 0 };
    pub const ALL: Self = Self { tile: u128::MAX, level: u32::MAX };

    pub fn is_empty(self) -> bool {
        self.tile == 0 || self.level == 0
    }

    pub fn is_complete(self, board: &Board) -> bool {
        self.tile >= board.tile_count() && self.level >= board.levels()
    }

    /// The placed tiles that overlap an area, in placing order. Tiles not yet placed are not visited.
    pub fn walk<'a>(self, board: &'a Board, area: impl Area + Send + 'a) -> impl Iterator<Item = Ell> + 'a {
        board.walk_to_level(area, self.level).take_while(move |&ell| board.number(ell) <= self.tile)
    }

    pub fn includes(self, board: &Board, ell: Ell) -> bool {
        self == Self::ALL || (board.level(ell) <= self.level && board.number(ell) <= self.tile)
    }
}
