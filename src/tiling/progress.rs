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

impl Board {
    /// A stored board without the tiles after the last that is placed. A standard board stays as it is.
    pub(crate) fn up_to(&self, progress: Progress) -> Self {
        let Some(stored) = self.stored().filter(|_| !progress.is_complete(self)) else { return self.clone() };
        let count = progress.walk(self, self.region()).last().map_or(0, |ell| self.number(ell));
        stored.first_tiles(count as usize).into()
    }
}
