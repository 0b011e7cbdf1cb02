//! The tiles as they are drawn: unit trominoes, or supertiles left whole far from the hole.

use std::cell::OnceCell;
use std::fmt::Debug;
use std::sync::Arc;

use super::{Area, Board, Dyadic, Ell, Square, Vertex};
use crate::error::Result;
use crate::hash::{Channel, below, hash, signed};
use crate::memory::Memory;

/// Tiles too small to see are drawn as supertiles, whose arms are up to this many times the least
/// that can be seen. Smaller ones would cost more than the pixels that they cover.
const STAND_IN_ARM: f64 = 7.0;

/// Once there are sure to be more tiles than this, counting follows about so many Ls of each size.
const COUNTED_EXACTLY: f64 = 100_000.0;
const SAMPLED_ELLS: usize = 6000;

/// Where a walk through the Ls of a board ends.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Leaf {
    Tile,
    /// A supertile in place of its tiles, which have about this size and are too small to see.
    StandIn {
        tile_size: u8,
    },
}

/// A random number from −1 to 1 for each L.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Noise {
    pub seed: u64,
    /// Gives mirror images in the main diagonal the same number.
    pub mirror: bool,
}

impl Noise {
    pub fn of(self, channel: Channel, ell: Ell) -> f64 {
        let Vertex { row: y, col: x } = ell.notch;
        let (x, y) = if self.mirror { (x.min(y), x.max(y)) } else { (x, y) };
        signed(hash(self.seed, channel, [x, y, ell.arm()]))
    }
}

/// Says which supertiles stay whole.
pub(crate) trait Splitting: Debug + Send + Sync {
    fn keeps_whole(&self, ell: Ell) -> bool;

    /// About the longest arm that stays whole where this L lies.
    fn likely_arm(&self, ell: Ell) -> f64;
}

#[derive(Debug, Clone)]
pub(crate) struct Merge {
    pub rule: Arc<dyn Splitting>,
    /// No arm is longer than 2^largest.
    pub largest: u8,
}

impl Merge {
    fn keeps_whole(&self, ell: Ell) -> bool {
        ell.size == 0 || (ell.size <= self.largest && self.rule.keeps_whole(ell))
    }

    /// The tile that an L is, or is part of. None if the L is split.
    fn tile_holding(&self, ell: Ell, board: Dyadic, known: &Memory<Ell, Option<Ell>>) -> Option<Ell> {
        known.recall(ell, || {
            let parent = board.parent(ell).filter(|parent| parent.size <= self.largest);
            let larger = parent.and_then(|parent| self.tile_holding(parent, board, known));
            larger.or_else(|| self.keeps_whole(ell).then_some(ell))
        })
    }
}

/// For some Ls of one tiling, the tiles that hold them.
#[derive(Default)]
pub(crate) struct KnownTiles(OnceCell<Box<Memory<Ell, Option<Ell>>>>);

/// A board, and how far its supertiles are split.
#[derive(Debug, Clone)]
pub(crate) struct Tiling {
    pub board: Board,
    /// Applies to 2^k boards only.
    pub merge: Option<Merge>,
}

impl Tiling {
    fn merged(&self) -> Option<(Dyadic, &Merge)> {
        self.board.dyadic().zip(self.merge.as_ref())
    }

    /// No tile has a longer arm than this.
    pub fn longest_arm(&self) -> f64 {
        self.merged().map_or(1.0, |(board, merge)| 2f64.powi(board.order.min(merge.largest.into()) as i32))
    }

    /// The tile on a cell, which may lie off the board.
    pub fn ell_at(&self, cell: Square) -> Option<Ell> {
        let Some((board, merge)) = self.merged() else { return self.board.ell_at(cell) };
        if !board.region().contains(cell) || cell == board.hole {
            return None;
        }
        let sizes = 0..=merge.largest.min(board.ring_of(cell) as u8);
        sizes.rev().filter_map(|size| board.ell_at(cell, size)).find(|&ell| merge.keeps_whole(ell))
    }

    /// The tile on a cell, if it has at least this size. Going up from there through what is `known`
    /// costs the same at any order, unlike coming down from the ring.
    pub fn ell_from_size(&self, cell: Square, size: u8, known: &KnownTiles) -> Option<Ell> {
        let Some((board, merge)) = self.merged() else { return self.board.ell_at(cell) };
        let ell = board.region().contains(cell).then(|| board.ell_at(cell, size))??;
        merge.tile_holding(ell, board, known.0.get_or_init(|| Box::new(Memory::new())))
    }

    /// What an L is to a walk that has reached it, if the walk ends there. Arms shorter than
    /// `finest` cannot be seen.
    fn leaf(&self, ell: Ell, finest: f64) -> Option<Leaf> {
        let merged = self.merged();
        if merged.map_or(ell.size == 0, |(_, merge)| merge.keeps_whole(ell)) {
            return Some(Leaf::Tile);
        }
        let arm = ell.arm() as f64;
        if arm >= STAND_IN_ARM * finest {
            return None;
        }
        let tile_size = merged.map_or(0, |(_, merge)| {
            (merge.rule.likely_arm(ell).log2() as u8).min(merge.largest).min(ell.size - 1)
        });
        (arm < 2.0 * finest || f64::from(tile_size).exp2() < finest).then_some(Leaf::StandIn { tile_size })
    }

    /// How many merged tiles reach into an area, or a number from `most` up. Where they are very many,
    /// a sample of the Ls stands for all, so the count is then near and not exact.
    pub fn count_merged(&self, area: impl Area, most: f64) -> f64 {
        let Some((board, merge)) = self.merged() else { return 0.0 };
        let (mut count, mut pending) = (0.0, Vec::<(Ell, f64)>::new());
        for size in (0..board.order).rev() {
            let ells = pending.iter().flat_map(|&(ell, weight)| ell.children().map(|child| (child, weight)));
            let (whole, mut split): (Vec<_>, Vec<_>) = ells
                .chain([(board.ring(size), 1.0)])
                .filter(|(ell, _)| ell.reaches(&area))
                .partition(|&(ell, _)| merge.keeps_whole(ell));
            count += whole.iter().map(|(_, weight)| weight).sum::<f64>();
            if count >= most {
                break;
            }
            if split.len() > SAMPLED_ELLS && count + 3.0 * split.len() as f64 > COUNTED_EXACTLY {
                let odds = split.len().div_ceil(SAMPLED_ELLS) as u64;
                let dice = |ell: Ell| hash(0, Channel::Sample, [ell.notch.row, ell.notch.col, size.into()]);
                split.retain(|&(ell, _)| below(dice(ell), odds) == 0);
                split.iter_mut().for_each(|(_, weight)| *weight *= odds as f64);
            }
            pending = split;
        }
        count
    }

    /// Calls `visit` with each tile that reaches into an area, but for merged tiles whose arms are
    /// shorter than `finest`.
    pub fn tiles(&self, area: impl Area + Send, finest: f64, mut visit: impl FnMut(Ell) -> Result) -> Result {
        if self.merged().is_none() {
            return self.board.walk(area).try_for_each(visit);
        }
        self.supertiles(area, finest, |ell, leaf| if leaf == Some(Leaf::Tile) { visit(ell) } else { Ok(()) })
    }

    /// Calls `visit` with each L of a 2^k board that reaches into an area, from the rings down to
    /// the leaves.
    pub fn supertiles(
        &self,
        area: impl Area + Send,
        finest: f64,
        mut visit: impl FnMut(Ell, Option<Leaf>) -> Result,
    ) -> Result {
        let Some(board) = self.board.dyadic() else { return Ok(()) };
        let mut pending: Vec<Ell> = (0..board.order).rev().map(|n| board.ring(n)).collect();
        while let Some(ell) = pending.pop() {
            if ell.reaches(&area) {
                let leaf = self.leaf(ell, finest);
                visit(ell, leaf)?;
                if leaf.is_none() {
                    pending.extend(ell.children().into_iter().rev());
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps one L in six whole, whatever it does with those that hold it.
    #[derive(Debug)]
    struct AtRandom;

    impl Splitting for AtRandom {
        fn keeps_whole(&self, ell: Ell) -> bool {
            Noise { seed: 1, mirror: false }.of(Channel::Jitter, ell) > 2.0 / 3.0
        }

        fn likely_arm(&self, _: Ell) -> f64 {
            1.0
        }
    }

    #[test]
    fn going_up_finds_the_tile_that_coming_down_finds() {
        let board = Dyadic { order: 7, hole: Square::new(37, 90) };
        let tiling =
            Tiling { board: board.into(), merge: Some(Merge { rule: Arc::new(AtRandom), largest: 4 }) };
        let known = KnownTiles::default();
        for cell in board.region().grown(1).cells() {
            for size in 0..=4 {
                let expected = tiling.ell_at(cell).filter(|ell| ell.size >= size);
                assert_eq!(tiling.ell_from_size(cell, size, &known), expected, "{cell:?} {size}");
            }
        }
    }
}
