//! Splits touching squares that share a label into Ls, as far as the labels show how.
//!
//! Nothing here searches a large region, since that would solve the puzzle for the grid's author.

use rustc_hash::FxHashSet;

use super::holes::Labels;
use crate::tiling::{Board, Ell, Orientation, Square};

/// Whether a grid gives each tile of a board the label of its level, or leaves the tile uncovered.
pub(super) fn labels_are_levels(labels: &Labels, board: &Board) -> bool {
    let mut by_level = vec![None; board.levels() as usize + 1];
    let is_consistent = board.walk(board.region()).all(|ell| {
        labels.shared_cell(ell).is_some_and(|cell| {
            let label = labels.grid.label(cell);
            labels.is_bare(cell) || *by_level[board.level(ell) as usize].get_or_insert(label) == label
        })
    });
    let used = Vec::from_iter(by_level.into_iter().flatten());
    // Levels may count up or down. A 0 after 1 and 2 is what a program left unfilled.
    let numbers = || used.iter().filter_map(|label| label.parse::<i64>().ok());
    is_consistent
        && used.len() > 1
        && FxHashSet::from_iter(&used).len() == used.len()
        && (numbers().is_sorted() || numbers().rev().is_sorted())
}

/// The split of a region into Ls that all have one orientation. The region must be in reading order.
pub(super) fn of_one_orientation(region: &[Square]) -> Option<Vec<Ell>> {
    Orientation::ALL.into_iter().find_map(|missing| {
        // These are the squares that a tile covers and that the loop has not reached yet.
        let (mut ahead, mut tiles) = (FxHashSet::default(), Vec::new());
        for &square in region {
            if !ahead.remove(&square) {
                let ell = starting_at(square, missing);
                ell.cells().into_iter().all(|cell| cell == square || ahead.insert(cell)).then_some(())?;
                tiles.push(ell);
            }
        }
        ahead.is_empty().then_some(tiles)
    })
}

/// Every split of a small region into Ls. The region must be in reading order.
pub(super) fn all_splits(region: &[Square]) -> Vec<Vec<Ell>> {
    let Some(&first) = region.first() else { return vec![Vec::new()] };
    let mut splits = Vec::new();
    for ell in Orientation::ALL.map(|missing| starting_at(first, missing)) {
        let rest = Vec::from_iter(region.iter().copied().filter(|square| !ell.cells().contains(square)));
        if rest.len() + 3 == region.len() {
            splits.extend(all_splits(&rest).into_iter().map(|others| [vec![ell], others].concat()));
        }
    }
    splits
}

/// The L of this orientation whose first square in reading order is `first`.
fn starting_at(first: Square, missing: Orientation) -> Ell {
    let [_, _, bottom_right, bottom_left] = first.corners();
    Ell::unit(if missing == Orientation::TopLeft { bottom_left } else { bottom_right }, missing)
}
