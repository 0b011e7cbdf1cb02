//! Tiles a region of any shape, or shows that it cannot be tiled, in a bounded number of steps.
//!
//! The region is peeled: tiles are laid from the outside in, so that the uncovered part stays connected.
//! Where no tile fits, nearby tiles are lifted and laid again by an exact search. If that fails too, the same
//! search on the empty region may prove that the spot cannot be covered at all. Only then is the whole region
//! searched exactly, which settles small and narrow regions.
//!
//! Stored recipes name a region by its squares alone, so every choice here is part of their format.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{Ell, Orientation, Region, Square, Step};
use crate::tiling::hash::{Channel, below, hash};

/// The distances from a stuck square within which tiles are lifted, tried in this order.
const REPAIR_REACHES: [i64; 7] = [1, 2, 3, 4, 6, 8, 11];
const PROOF_REACHES: [i64; 3] = [1, 2, 4];
/// The most tiles that one repair, and one exact search of a whole piece, may try.
const REPAIR_STEPS: u64 = 4_000;
const EXACT_STEPS: u64 = 1_500_000;
/// The search tries at most this many tiles in all, plus `STEPS_PER_SQUARE` for each square.
const ALL_STEPS: u64 = 12_000_000;
const STEPS_PER_SQUARE: u64 = 4;
/// The number of failed peelings after which the exact search is tried.
const EARLY_PEELINGS: u64 = 4;
/// The region is padded with this many wall cells on every side, so that indices stay in bounds.
const BORDER: i64 = 3;

/// Why the search returned no tiling.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Failure {
    /// The connected piece that contains `at` has a number of squares that is not a multiple of 3.
    Area {
        at: Square,
        squares: usize,
    },
    /// The squares in alternate rows and alternate columns outnumber the tiles, and no tile
    /// covers two of them.
    Scattered {
        squares: usize,
        tiles: usize,
    },
    /// The squares around this one cannot all be covered.
    Spot(Square),
    /// The exact search tried every arrangement.
    Exhausted,
    GaveUp,
}

/// The tiles that cover the squares of `board` for which `is_inside` holds, in reading order.
pub(crate) fn tile(board: Region, is_inside: impl Fn(Square) -> bool) -> Result<Vec<Ell>, Failure> {
    let area = board.grown(BORDER);
    let state = |cell| if board.contains(cell) && is_inside(cell) { FREE } else { WALL };
    let steps = ALL_STEPS + STEPS_PER_SQUARE * area.area() as u64;
    let (owners, rank) = (area.cells().map(state).collect(), vec![0; area.area() as usize]);
    let mut search = Search { area, width: area.cols() as usize, owners, rank, seed: 0, steps };
    let pieces = search.pieces();
    pieces.iter().try_for_each(|piece| search.count(piece))?;
    pieces.iter().try_for_each(|piece| search.solve(piece))?;
    let firsts =
        search.owners.iter().enumerate().filter(|&(at, &tile)| tile < FREE && search.cells(tile)[0] == at);
    Ok(firsts.map(|(_, &tile)| search.ell(tile)).collect())
}

/// A packed tile: four times the index of its 2×2 block's top-left square, plus its missing corner.
type Tile = u32;
const WALL: Tile = Tile::MAX;
const FREE: Tile = Tile::MAX - 1;

#[derive(PartialEq)]
enum Cover {
    Done,
    Impossible,
    OutOfSteps,
}

/// Squares are identified by their index in the reading order of `area`.
struct Search {
    area: Region,
    width: usize,
    owners: Vec<Tile>,
    /// Each square's position in the peeling order.
    rank: Vec<u32>,
    seed: u64,
    steps: u64,
}

impl Search {
    fn square(&self, at: usize) -> Square {
        self.area.first() + Step::new((at / self.width) as i64, (at % self.width) as i64)
    }

    fn block(&self) -> [usize; 4] {
        [0, 1, self.width, self.width + 1]
    }

    fn cells(&self, tile: Tile) -> [usize; 3] {
        let (first, missing) = (tile as usize / 4, tile as usize % 4);
        std::array::from_fn(|i| first + self.block()[i + usize::from(i >= missing)])
    }

    fn ell(&self, tile: Tile) -> Ell {
        Ell::unit(
            self.square(tile as usize / 4).top_left() + Step::new(1, 1),
            Orientation::ALL[tile as usize % 4],
        )
    }

    fn set(&mut self, tile: Tile, owner: Tile) {
        self.cells(tile).into_iter().for_each(|at| self.owners[at] = owner);
    }

    /// The tiles that could cover a free square.
    fn options(&self, at: usize) -> impl Iterator<Item = Tile> {
        let tiles = (0..4).flat_map(move |corner| {
            (0..4)
                .filter(move |&missing| missing != corner)
                .map(move |missing| (4 * (at - self.block()[corner]) + missing) as Tile)
        });
        tiles.filter(|&tile| self.cells(tile).iter().all(|&at| self.owners[at] == FREE))
    }

    fn strands_a_square(&self, tile: Tile) -> bool {
        let corner = tile as usize / 4 - self.width - 1;
        let mut around = (0..16).map(|i| corner + i / 4 * self.width + i % 4);
        around.any(|at| self.owners[at] == FREE && self.options(at).next().is_none())
    }

    /// The squares connected to `start`, in breadth-first order. `is_new` must accept each square only once.
    fn spread(&self, start: usize, mut is_new: impl FnMut(usize) -> bool) -> Vec<usize> {
        let (mut order, mut waiting) = (Vec::new(), VecDeque::from_iter(is_new(start).then_some(start)));
        while let Some(at) = waiting.pop_front() {
            order.push(at);
            let beside = [at - self.width, at - 1, at + 1, at + self.width];
            waiting.extend(beside.into_iter().filter(|&at| self.owners[at] != WALL && is_new(at)));
        }
        order
    }

    fn pieces(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.owners.len()];
        let inside = (0..self.owners.len()).filter(|&at| self.owners[at] == FREE);
        let pieces = inside.map(|start| self.spread(start, |at| !std::mem::replace(&mut seen[at], true)));
        pieces.filter(|piece| !piece.is_empty()).collect()
    }

    /// Rules a piece out by counting alone, with `Failure::Area` or `Failure::Scattered`.
    fn count(&self, piece: &[usize]) -> Result<(), Failure> {
        if !piece.len().is_multiple_of(3) {
            return Err(Failure::Area { at: self.square(piece[0]), squares: piece.len() });
        }
        let mut by_parity = [0; 4];
        piece.iter().for_each(|&at| by_parity[2 * (at / self.width % 2) + at % self.width % 2] += 1);
        let (squares, tiles) = (by_parity.into_iter().max().unwrap_or(0), piece.len() / 3);
        if squares > tiles { Err(Failure::Scattered { squares, tiles }) } else { Ok(()) }
    }

    fn solve(&mut self, piece: &[usize]) -> Result<(), Failure> {
        for seed in 0.. {
            self.seed = seed;
            let Err(stuck) = self.peel(piece) else { break };
            piece.iter().for_each(|&at| self.owners[at] = FREE);
            if PROOF_REACHES.into_iter().any(|reach| self.cannot_be_covered(&self.near(stuck, reach))) {
                return Err(Failure::Spot(self.square(stuck)));
            }
            if seed + 1 == EARLY_PEELINGS {
                match self.cover(&self.along_the_longer_side(piece), EXACT_STEPS) {
                    Cover::Done => break,
                    Cover::Impossible => return Err(Failure::Exhausted),
                    Cover::OutOfSteps => {}
                }
            }
            self.steps = self.steps.saturating_sub(piece.len() as u64);
            if self.steps == 0 {
                return Err(Failure::GaveUp);
            }
        }
        Ok(())
    }

    /// Picks one square of a piece, and covers the piece starting with the squares farthest from it. The
    /// error is the square that could not be covered.
    fn peel(&mut self, piece: &[usize]) -> Result<(), usize> {
        let random = below(hash(self.seed, Channel::Construction, []), piece.len() as u64) as usize;
        let last = piece[if self.seed == 0 { piece.len() / 2 } else { random }];
        let mut seen = FxHashSet::default();
        let order: Vec<_> = self.spread(last, |at| seen.insert(at as u32)).into_iter().rev().collect();
        (0..).zip(&order).for_each(|(rank, &at)| self.rank[at] = rank);
        for at in order {
            let is_covered = self.owners[at] != FREE
                || self.cover(&[at], REPAIR_STEPS) == Cover::Done
                || REPAIR_REACHES.into_iter().any(|reach| self.repair(at, reach));
            if !is_covered {
                return Err(at);
            }
        }
        Ok(())
    }

    /// The squares of the region at most `reach` rows and columns from `at`, in reading order.
    fn near(&self, at: usize, reach: i64) -> Vec<usize> {
        let around = Region::new(self.square(at), 1, 1).grown(reach).intersect(self.area);
        around.cells().map(|cell| self.area.index_of(cell)).filter(|&at| self.owners[at] != WALL).collect()
    }

    /// Lifts the tiles near a square, and lays them again so that it is covered too.
    fn repair(&mut self, stuck: usize, reach: i64) -> bool {
        let mut lifted: Vec<_> = self
            .near(stuck, reach)
            .into_iter()
            .map(|at| self.owners[at])
            .filter(|&tile| tile < FREE)
            .collect();
        lifted.sort_unstable();
        lifted.dedup();
        lifted.iter().for_each(|&tile| self.set(tile, FREE));
        let bared =
            lifted.iter().flat_map(|&tile| self.cells(tile)).filter(|&at| self.rank[at] < self.rank[stuck]);
        let mut due: Vec<_> = bared.chain([stuck]).collect();
        // Go in peeling order, from the enclosed side to the side that still has room.
        due.sort_unstable_by_key(|&at| self.rank[at]);
        let is_repaired = self.cover(&due, REPAIR_STEPS) == Cover::Done;
        if !is_repaired {
            lifted.iter().for_each(|&tile| self.set(tile, tile));
        }
        is_repaired
    }

    fn cannot_be_covered(&mut self, squares: &[usize]) -> bool {
        let bare: Vec<_> = squares.iter().copied().filter(|&at| self.owners[at] == FREE).collect();
        let outcome = self.cover(&bare, REPAIR_STEPS);
        for at in bare {
            if self.owners[at] < FREE {
                self.set(self.owners[at], FREE);
            }
        }
        outcome == Cover::Impossible
    }

    /// Orders a piece's squares so that the covered part has a short edge. The same dead ends then recur, and
    /// the search can skip them.
    fn along_the_longer_side(&self, piece: &[usize]) -> Vec<usize> {
        let span =
            |of: &dyn Fn(usize) -> usize| piece.iter().map(|&at| of(at)).collect::<FxHashSet<_>>().len();
        let is_wide = span(&|at| at % self.width) > span(&|at| at / self.width);
        let mut order = piece.to_vec();
        order.sort_unstable_by_key(|&at| (if is_wide { at % self.width } else { 0 }, at));
        order
    }

    /// Covers the squares `due` by backtracking; the tiles may also cover other squares. On failure, every
    /// tile that it laid is removed again.
    fn cover(&mut self, due: &[usize], most_steps: u64) -> Cover {
        /// A square that is being covered.
        struct Choice {
            index: usize,
            untried: Vec<Tile>,
            laid: Option<Tile>,
        }
        let last_step = self.steps.saturating_sub(most_steps);
        // `state` identifies the set of squares that this call has covered, as the XOR of their hashes.
        let (mut choices, mut seen, mut state) = (Vec::<Choice>::new(), FxHashSet::default(), 0);
        let covered = |search: &Self, tile| {
            search.cells(tile).iter().fold(0, |all, &at| all ^ hash(0, Channel::Construction, [at as i64]))
        };
        loop {
            let from = choices.last().map_or(0, |choice| choice.index);
            let Some(index) = (from..due.len()).find(|&index| self.owners[due[index]] == FREE) else {
                return Cover::Done;
            };
            choices.push(Choice { index, untried: self.ranked_options(due[index]), laid: None });
            loop {
                let Some(choice) = choices.last_mut() else {
                    return if self.steps > last_step { Cover::Impossible } else { Cover::OutOfSteps };
                };
                if let Some(tile) = choice.laid.take() {
                    self.set(tile, FREE);
                    state ^= covered(self, tile);
                }
                let Some(tile) = choice.untried.pop().filter(|_| self.steps > last_step) else {
                    choices.pop();
                    continue;
                };
                self.steps -= 1;
                self.set(tile, tile);
                (choice.laid, state) = (Some(tile), state ^ covered(self, tile));
                if !self.strands_a_square(tile) && seen.insert(state) {
                    break;
                }
            }
        }
    }

    /// The tiles that could cover a square, best last. Tiles on squares that come early in the peeling order
    /// are best, because they keep the edge smooth.
    fn ranked_options(&self, at: usize) -> Vec<Tile> {
        let mut options: Vec<_> = self.options(at).collect();
        options.sort_by_cached_key(|&tile| {
            let latest = self.cells(tile).map(|at| u64::from(self.rank[at])).iter().sum::<u64>();
            std::cmp::Reverse((latest / 64, hash(self.seed, Channel::Construction, [tile.into()])))
        });
        options
    }
}
