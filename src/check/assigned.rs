//! The board that an exercise asks for, and how an answer's board differs from it.

use std::collections::BTreeSet;

use super::grid::{Grid, canonical};
use super::holes::is_mark;
use crate::tiling::{Board, Region, Square};

#[derive(Debug, PartialEq)]
pub(crate) struct Assigned {
    pub region: Region,
    pub hole: Option<Square>,
    pub cut_out: BTreeSet<Square>,
}

impl Assigned {
    pub fn rectangle(region: Region, hole: Option<Square>) -> Self {
        Self { region, hole, cut_out: BTreeSet::new() }
    }

    /// A board without its tiles.
    pub fn of(board: &Board) -> Self {
        let cells = board.is_shaped().then(|| board.region().cells()).into_iter().flatten();
        let cut_out = cells.filter(|&cell| board.is_removed(cell)).collect();
        Self { region: board.region(), hole: board.hole_at(), cut_out }
    }

    /// How an answer's board differs from this one, if it does. Its hole counts only if `is_hole_set`.
    pub fn difference(&self, answer: &Self, is_hole_set: bool, base: i64) -> Option<String> {
        let size = |board: &Self| format!("{}×{}", board.region.rows(), board.region.cols());
        let place = |board: &Self| {
            board.hole.map_or("no hole".into(), |hole| format!("its hole at {}", hole.name(base)))
        };
        if self.region != answer.region {
            Some(format!("wrong board: it is {}, and the task's is {}", size(answer), size(self)))
        } else if let Some(square) = self.cut_out.difference(&answer.cut_out).next() {
            Some(format!("wrong board: it uses the square {}, which the task cuts out", square.name(base)))
        } else if is_hole_set && self.hole != answer.hole {
            Some(format!("wrong hole: it has {}, and the task has {}", place(answer), place(self)))
        } else {
            None
        }
    }

    /// A grid of this board's size, in which the squares that are cut out and have no tile no longer count.
    pub(super) fn shaped(&self, grid: &Grid, hole_mark: Option<&str>) -> Grid {
        let given = hole_mark.map(|mark| canonical(mark.trim()));
        let has_no_tile = |cell| is_mark(grid.label(cell)) || given == Some(grid.label(cell));
        grid.with_cut_out(|cell| self.cut_out.contains(&grid.position(cell)) && has_no_tile(cell))
    }
}
