//! The board and hole that a student was assigned.

use std::sync::Arc;

use super::{Design, Diagram, Subject, board, hole, inputs, shape};
use crate::check::{Assigned, Roster, Student};
use crate::io::Resources;
use crate::problem::{Result, bail};
use crate::recipe::{Key, Moment, Options, SetBy};
use crate::tiling::{Board, Region, Square};

/// The board that the options assign and its hole, if they give a size.
pub(crate) fn assigned(options: &Options) -> Result<Option<Assigned>> {
    let is_given = |key| options.set_by(key) != SetBy::Default;
    if options.hole.is_by_chance() && !is_given(Key::Seed) {
        bail!(in "seed": "the hole depends on the seed, and none is given"; "add the ⟦seed⟧ of the student's version");
    }
    if !is_given(Key::Order) && !is_given(Key::Board) {
        return Ok(None);
    }
    board_and_hole(options).map(Some)
}

fn board_and_hole(options: &Options) -> Result<Assigned> {
    let board = board::size(options)?;
    let hole = hole::on_rectangle(options, board);
    hole::require_on_board(options, board, hole)?;
    Ok((board, hole))
}

/// How a board differs from the size and the hole that the options give, if it does.
pub(crate) fn difference_from(options: &Options, answer: &Board, base: i64) -> Result<Option<String>> {
    let (task, hole) =
        assigned(options)?.unwrap_or_else(|| (answer.region(), hole::on_rectangle(options, answer.region())));
    let is_hole_set = options.set_by(Key::Hole) != SetBy::Default;
    Ok(difference((task, hole), (answer.region(), answer.hole_at()), is_hole_set, base))
}

pub(crate) fn difference(task: Assigned, answer: Assigned, is_hole_set: bool, base: i64) -> Option<String> {
    let size = |board: Region| format!("{}×{}", board.rows(), board.cols());
    let place = |hole: Option<Square>| {
        hole.map_or("no hole".into(), |hole| format!("its hole at {}", hole.name(base)))
    };
    if task.0 != answer.0 {
        Some(format!("wrong board: it is {}, and the task's is {}", size(answer.0), size(task.0)))
    } else if is_hole_set && task.1 != answer.1 {
        Some(format!("wrong hole: it has {}, and the task has {}", place(answer.1), place(task.1)))
    } else {
        None
    }
}

/// The options' roster, and the board of each of its students.
pub(crate) fn assigned_to_class(
    options: &Options,
    resources: &Resources,
) -> Result<(Arc<Roster>, Vec<Assigned>)> {
    let Some(roster) = inputs::roster(options, resources, &mut Vec::new())? else {
        bail!(in "roster": "there is no roster to mark by"; "give ⟦roster FILE⟧");
    };
    if [Key::Order, Key::Board].iter().all(|&key| options.set_by(key) == SetBy::Default) {
        bail!(in "order": "the class's board is not given"; "add the ⟦order⟧ or ⟦board⟧, and the ⟦hole⟧, that the exam was drawn with");
    }
    if !options.remove.is_empty() {
        bail!(in "remove": "only answers for a whole rectangle can be marked"; "mark these by eye, with ⟦from FILE⟧ ⟦partial⟧");
    }
    let of_student = |student: &Student| {
        board_and_hole(&options.at(&Moment { seed: Some(student.version), ..Moment::default() })?)
    };
    let boards = roster.0.iter().map(of_student).collect::<Result<_>>()?;
    Ok((roster, boards))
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
