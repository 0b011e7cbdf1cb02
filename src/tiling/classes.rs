//! Sorts tiles into a few classes so that no two neighbors of one size share a class.

use std::sync::Arc;

use super::{Board, Ell, Stored};

const UNSET: u8 = u8::MAX;
/// The longest two-class chain that is swapped to make room for a tile.
const LONGEST_CHAIN: usize = 48;

#[derive(Debug, Clone)]
pub(crate) struct Classes {
    board: Board,
    /// By tile index. Empty for a 2^k board, which has a closed form.
    table: Arc<[u8]>,
    count: usize,
}

impl Classes {
    /// Tries to do with `wanted` classes. Three always do on a 2^k board.
    pub fn new(board: &Board, wanted: usize) -> Self {
        let wanted = wanted.min(8);
        let table = |board: &Stored| {
            board.classes.0[wanted].get_or_init(|| greedy(board, wanted as u8).into()).clone()
        };
        let table = board.stored().map(table).unwrap_or_default();
        let count = table.iter().max().map_or(3, |&last| usize::from(last) + 1);
        Self { board: board.clone(), table, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// On a 2^k board the deepest tiles alternate like a chessboard, and no two others touch.
    pub fn of(&self, ell: Ell) -> u8 {
        let (row, col) = (ell.notch.row >> ell.size, ell.notch.col >> ell.size);
        match self.board.stored() {
            Some(board) => self.table[board.index_of(ell)],
            None if row & 1 == 0 => 2,
            None => ((row ^ col) >> 1 & 1) as u8,
        }
    }
}

/// Takes the tiles in reading order and gives each the first class that no neighbor has.
fn greedy(board: &Stored, wanted: u8) -> Vec<u8> {
    let mut classes = vec![UNSET; board.len()];
    for tile in board.region.cells().filter_map(|cell| board.index_at(cell)) {
        if classes[tile] == UNSET {
            let free = (0..).find(|&class| neighbors(board, tile).all(|other| classes[other] != class));
            let free = free.expect("a tile has at most seven neighbors");
            classes[tile] = if free < wanted {
                free
            } else {
                make_room(board, &mut classes, tile, wanted).unwrap_or(free)
            };
        }
    }
    classes
}

fn neighbors(board: &Stored, tile: usize) -> impl Iterator<Item = usize> {
    board.ell(tile).surroundings().into_iter().filter_map(|cell| board.index_at(cell))
}

/// Frees a class beside `tile` by swapping it with another along a Kempe chain.
fn make_room(board: &Stored, classes: &mut [u8], tile: usize, wanted: u8) -> Option<u8> {
    let mut pairs = (0..wanted).flat_map(|a| (0..wanted).filter(move |&b| b != a).map(move |b| (a, b)));
    let (freed, other, chain) =
        pairs.find_map(|(a, b)| Some((a, b, kempe_chain(board, classes, tile, a, b)?)))?;
    for link in chain {
        classes[link] = freed + other - classes[link];
    }
    Some(freed)
}

/// The tiles of classes `a` and `b` that connect to the neighbors of class `a`, unless they are
/// too many or include a neighbor of class `b`.
fn kempe_chain(board: &Stored, classes: &[u8], tile: usize, a: u8, b: u8) -> Option<Vec<usize>> {
    let beside: Vec<_> = neighbors(board, tile).collect();
    let mut chain: Vec<_> = beside.iter().copied().filter(|&other| classes[other] == a).collect();
    chain.sort_unstable();
    chain.dedup();
    let mut next = 0;
    while let Some(&link) = chain.get(next) {
        for other in neighbors(board, link).filter(|&other| classes[other] == a || classes[other] == b) {
            if !chain.contains(&other) {
                if beside.contains(&other) || chain.len() == LONGEST_CHAIN {
                    return None;
                }
                chain.push(other);
            }
        }
        next += 1;
    }
    Some(chain)
}
