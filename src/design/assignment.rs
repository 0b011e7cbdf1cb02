//! The board and hole that a student was assigned.

use super::{Design, Diagram, Subject, board, hole, shape};
use crate::io::Resources;
use crate::problem::{Result, bail};
use crate::recipe::{Key, Options, SetBy};
use crate::tiling::{Board, Region, Square};

/// The board that the options assign and its hole, if they give a size.
pub(crate) fn assigned(options: &Options) -> Result<Option<(Region, Option<Square>)>> {
    let is_given = |key| options.set_by(key) != SetBy::Default;
    if options.hole.is_by_chance() && !is_given(Key::Seed) {
        bail!(in "seed": "the hole depends on the seed, and none is given"; "add the ⟦seed⟧ of the student's version");
    }
    if !is_given(Key::Order) && !is_given(Key::Board) {
        return Ok(None);
    }
    let board = board::size(options)?;
    let hole = hole::on_rectangle(options, board);
    hole::require_on_board(options, board, hole)?;
    Ok(Some((board, hole)))
}

/// How a board differs from the size and the hole that the options give, if it does.
pub(crate) fn difference_from(options: &Options, answer: &Board, base: i64) -> Result<Option<String>> {
    let (task, hole) =
        assigned(options)?.unwrap_or_else(|| (answer.region(), hole::on_rectangle(options, answer.region())));
    let size = |board: Region| format!("{}×{}", board.rows(), board.cols());
    let place = |hole: Option<Square>| {
        hole.map_or("no hole".into(), |hole| format!("its hole at {}", hole.name(base)))
    };
    Ok(if task != answer.region() {
        Some(format!("wrong board: it is {}, and the task's is {}", size(answer.region()), size(task)))
    } else if options.set_by(Key::Hole) != SetBy::Default && hole != answer.hole_at() {
        Some(format!("wrong hole: it has {}, and the task has {}", place(answer.hole_at()), place(hole)))
    } else {
        None
    })
}

impl Design {
    /// The hole that the seed chose, if the seed chooses it. The board may need none.
    pub fn hole_by_chance(&self) -> Option<Option<Square>> {
        let hole = match &self.subject {
            Subject::Board(tiled) => tiled.board.hole_at(),
            Subject::Diagram(Diagram::Bare { board, has_hole, .. }) => board.hole_at().filter(|_| *has_hole),
            // The other subjects move the hole, or show none.
            _ => hole::on_rectangle(&self.options, board::size(&self.options).ok()?),
        };
        self.options.hole.is_by_chance().then_some(hole)
    }

    /// The hole that another seed would get, found without tiling its board.
    pub fn hole_for_seed(&self, seed: u64, resources: &Resources) -> Option<Square> {
        let mut options = self.options.clone();
        options.seed = seed;
        let board = board::size(&options).ok()?;
        match options.remove.is_empty() {
            true => hole::on_rectangle(&options, board),
            false => shape::cut_out(&options, board, resources).ok()?.hole,
        }
    }
}
