//! Graph colouring: sorts tiles into a few classes so that no two neighbours of one size share a class.

use std::sync::Arc;

use super::{Board, Ell, Stored};

const UNSET: u8 = u8::MAX;
/// The longest Kempe chain (connected tiles of two classes) that is swapped to free a class for a tile.
const LONGEST_CHAIN: usize = 48;

#[derive(Debug, Clone)]
pub(crate) struct Classes {
    board: Board,
    /// The class of each tile, by tile index. Empty for a 2^k board, whose classes have a closed form.
    table: Arc<[u8]>,
    count: usize,
}

impl Classes {
    /// Tries to use at most `wanted` classes, but may need more. A 2^k board always uses three.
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

    /// The class of a tile. On a 2^k board the deepest tiles alternate between 0 and 1 like a chessboard. All
    /// other tiles have class 2, since no two of them touch.
    pub fn of(&self, ell: Ell) -> u8 {
        let (row, col) = (ell.notch.row >> ell.size, ell.notch.col >> ell.size);
        match self.board.stored() {
            Some(board) => self.table[board.index_of(ell)],
            None if row & 1 == 0 => 2,
            None => ((row ^ col) >> 1 & 1) as u8,
        }
    }
}

/// Takes the tiles in reading order and gives each the first class that no neighbour has.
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

/// Frees a class for `tile` by swapping two classes along a Kempe chain, and returns the freed class.
fn make_room(board: &Stored, classes: &mut [u8], tile: usize, wanted: u8) -> Option<u8> {
    let mut pairs = (0..wanted).flat_map(|a| (0..wanted).filter(move |&b| b != a).map(move |b| (a, b)));
    let (freed, other, chain) =
        pairs.find_map(|(a, b)| Some((a, b, kempe_chain(board, classes, tile, a, b)?)))?;
    for link in chain {
        classes[link] = freed + other - classes[link];
    }
    Some(freed)
}

/// The tiles of classes `a` and `b` that are connected to `tile`'s neighbours of class `a`. Returns `None` if
/// the chain is too long, or includes a neighbour of class `b` so that a swap would not help.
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
