//! The tiles as they are drawn: unit trominoes, or supertiles left whole far from the hole.

use std::cell::OnceCell;
use std::fmt::Debug;
use std::sync::Arc;

use super::{Area, Board, Dyadic, Ell, Endless, Square, Vertex};
use crate::problem::Result;
use crate::tiling::SmallCache;
use crate::tiling::hash::{Channel, below, hash, signed};

/// Tiles too small to see are drawn as one supertile, whose arm is less than this many times the smallest
/// visible arm. Splitting further would cost more than drawing the pixels that the supertile covers.
const STAND_IN_ARM: f64 = 7.0;

/// Once a count of merged tiles is certain to exceed this, it is estimated from about
/// `SAMPLED_ELLS` Ls of each size.
const COUNTED_EXACTLY: f64 = 100_000.0;
const SAMPLED_ELLS: usize = 6000;

/// Why a walk down through the supertiles stops at an L.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Leaf {
    Tile,
    /// A supertile drawn in place of its tiles, which are too small to see. `tile_size` estimates their size.
    StandIn {
        tile_size: u8,
    },
}

/// A random number from −1 to 1 for each L.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Noise {
    pub seed: u64,
    /// Gives mirror images in the main diagonal the same number.
    pub mirror: bool,
    /// If set, the numbers repeat with each loop of this endless zoom, as the tiling does.
    pub endless: Option<Endless>,
}

impl Noise {
    pub fn of(self, channel: Channel, ell: Ell) -> f64 {
        let ell = self.endless.map_or(ell, |endless| endless.loop_key(ell));
        let Vertex { row: y, col: x } = ell.notch;
        let (x, y) = if self.mirror { (x.min(y), x.max(y)) } else { (x, y) };
        signed(hash(self.seed, channel, [x, y, ell.arm()]))
    }
}

/// A rule for which supertiles stay whole and which are split.
pub(crate) trait Splitting: Debug + Send + Sync {
    fn keeps_whole(&self, ell: Ell) -> bool;

    /// An estimate of the longest arm that stays whole near this L.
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

    /// The drawn tile that equals or contains an L, or `None` if the L is split into smaller tiles.
    fn tile_holding(&self, ell: Ell, board: Dyadic, known: &SmallCache<Ell, Option<Ell>>) -> Option<Ell> {
        known.get_or_make(ell, || {
            let parent = board.parent(ell).filter(|parent| parent.size <= self.largest);
            let larger = parent.and_then(|parent| self.tile_holding(parent, board, known));
            larger.or_else(|| self.keeps_whole(ell).then_some(ell))
        })
    }
}

/// Caches, for Ls of one tiling, the drawn tile that contains each.
#[derive(Default)]
pub(crate) struct KnownTiles(OnceCell<Box<SmallCache<Ell, Option<Ell>>>>);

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

    /// An upper bound on the arm of any tile, in cells.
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

    /// The tile on a cell, if it has at least this size. The search goes up through the parents cached in
    /// `known`, so its cost does not grow with the order, as that of [`ell_at`](Self::ell_at) does.
    pub fn ell_from_size(&self, cell: Square, size: u8, known: &KnownTiles) -> Option<Ell> {
        let Some((board, merge)) = self.merged() else { return self.board.ell_at(cell) };
        let ell = board.region().contains(cell).then(|| board.ell_at(cell, size))??;
        merge.tile_holding(ell, board, known.0.get_or_init(|| Box::new(SmallCache::new())))
    }

    /// Why a walk stops at this L, or `None` if it is split further. Arms below `finest` are too small to
    /// see.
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

    /// Counts the merged tiles that overlap an area, stopping early once the count reaches `most`. A very
    /// large count is estimated from a sample of the Ls.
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

    /// Calls `visit` with each tile that overlaps an area. On a merged board, tiles whose arms are shorter
    /// than `finest` are skipped.
    pub fn tiles(&self, area: impl Area + Send, finest: f64, mut visit: impl FnMut(Ell) -> Result) -> Result {
        if self.merged().is_none() {
            return self.board.walk(area).try_for_each(visit);
        }
        self.supertiles(area, finest, |ell, leaf| if leaf == Some(Leaf::Tile) { visit(ell) } else { Ok(()) })
    }

    /// Calls `visit` with each L of a 2^k board that overlaps an area, from the rings down to the leaves.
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

    /// Keeps one L in six whole, independently of its ancestors.
    #[derive(Debug)]
    struct AtRandom;

    impl Splitting for AtRandom {
        fn keeps_whole(&self, ell: Ell) -> bool {
            Noise { seed: 1, ..Noise::default() }.of(Channel::Jitter, ell) > 2.0 / 3.0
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
