//! The board and hole of an exercise: comparing an answer with them, and finding each seed's hole.

use super::groups::OptionReader;
use super::layer::SetBy;
use super::positions::Hole;
use super::resolve::ResolvedRecipe;
use super::rule::Moment;
use crate::error::Result;
use crate::tiling::{Board, Region, Square};

impl ResolvedRecipe {
    /// The board and its hole, if a size was given.
    pub fn assigned(&self) -> Result<Option<(Region, Option<Square>)>> {
        let reader = OptionReader::new(self);
        let has_size = ["order", "board"].iter().any(|name| self.set_by(name) != SetBy::Default);
        has_size.then(|| reader.board_size().map(|size| (size, reader.hole(size)))).transpose()
    }

    /// How a board differs from the size and the hole that were given, if it does.
    pub fn difference_from(&self, answer: &Board, base: i64) -> Result<Option<String>> {
        let (reader, is_given) = (OptionReader::new(self), |name| self.set_by(name) != SetBy::Default);
        let has_size = is_given("order") || is_given("board");
        let task = if has_size { reader.board_size()? } else { answer.region() };
        let hole = reader.hole(task);
        if has_size && is_given("hole") {
            reader.require_on_board(task, hole)?;
        }
        let size = |board: Region| format!("{}×{}", board.rows(), board.cols());
        let place = |hole: Option<Square>| {
            hole.map_or("no hole".into(), |hole| format!("its hole at {}", hole.name(base)))
        };
        Ok(if task != answer.region() {
            Some(format!("wrong board: it is {}, and the task's is {}", size(answer.region()), size(task)))
        } else if is_given("hole") && hole != answer.hole_at() {
            Some(format!("wrong hole: it has {}, and the task has {}", place(answer.hole_at()), place(hole)))
        } else {
            None
        })
    }

    /// The hole for a seed. It is `None` unless the hole is `random` or `distinct` and nothing else varies.
    pub fn hole_by_chance(&self, seed: u64) -> Option<Square> {
        let is_by_chance = self.options.hole.is_by_chance() && self.options.vary.is_empty();
        let recipe =
            is_by_chance.then(|| self.at(&Moment { seed: Some(seed), ..Moment::default() }))?.ok()?;
        let reader = OptionReader::new(&recipe);
        reader.final_hole(reader.board_size().ok()?).ok()?
    }

    pub fn has_distinct_holes(&self) -> bool {
        matches!(self.options.hole, Hole::Distinct)
    }
}
