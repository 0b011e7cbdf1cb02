//! The board and hole that a student was assigned.

use std::sync::Arc;

use super::{Design, Diagram, Subject, board, hole, inputs, shape};
use crate::check::{Assigned, Roster, Student};
use crate::io::Resources;
use crate::problem::{Result, bail};
use crate::recipe::{Key, Moment, Options, SetBy};
use crate::tiling::{Board, Square};

/// The board that the options assign and its hole, if they give a size.
pub(crate) fn assigned(options: &Options) -> Result<Option<Assigned>> {
    let is_given = |key| options.set_by(key) != SetBy::Default;
    if options.hole.is_by_chance() && !is_given(Key::Seed) {
        bail!(in "seed": "the hole depends on the seed, and none is given"; "add the ⟦seed⟧ of the student's version");
    }
    if is_given(Key::Order) || is_given(Key::Board) {
        return board_and_hole(options, &Resources::default()).map(Some);
    }
    if !options.remove.is_empty() {
        bail!(in "remove": "squares are cut out of a board whose size is not given"; "add its ⟦order⟧ or ⟦board⟧");
    }
    Ok(None)
}

fn board_and_hole(options: &Options, resources: &Resources) -> Result<Assigned> {
    let board = board::size(options)?;
    if !options.remove.is_empty() {
        return Ok(Assigned::of(&shape::cut_out(options, board, resources)?.into()));
    }
    let hole = hole::on_rectangle(options, board);
    hole::require_on_board(options, board, hole)?;
    Ok(Assigned::rectangle(board, hole))
}

/// How a board differs from the size and the hole that the options give, if it does.
pub(crate) fn difference_from(options: &Options, answer: &Board, base: i64) -> Result<Option<String>> {
    let of_its_size = || Assigned::rectangle(answer.region(), hole::on_rectangle(options, answer.region()));
    let is_hole_set = options.set_by(Key::Hole) != SetBy::Default;
    Ok(assigned(options)?.unwrap_or_else(of_its_size).difference(&Assigned::of(answer), is_hole_set, base))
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
    let of_student = |student: &Student| {
        board_and_hole(&options.at(&Moment { seed: Some(student.version), ..Moment::default() })?, resources)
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
