//! How many of the tiles are placed, and whether they are shown step by step.

use super::OptionReader;
use crate::recipe::{Ends, Steps};
use crate::tiling::{Board, Progress, Region};

#[derive(Debug, Clone, Copy)]
pub(crate) struct StepOptions {
    pub unit: Steps,
    /// The state after the last step.
    pub end: Progress,
}

impl StepOptions {
    /// The state after each step. Only a step that changes the window counts.
    pub fn states(self, board: &Board, window: Region) -> Box<dyn Iterator<Item = Progress> + '_> {
        let end = self.end;
        match self.unit {
            Steps::None => Box::new(std::iter::once(end)),
            Steps::Levels => {
                let levels =
                    (1..=board.levels().min(end.level)).filter(move |&level| board.has_level(window, level));
                Box::new(levels.map(move |level| Progress { level, ..end }))
            }
            Steps::Tiles => {
                Box::new(end.walk(board, window).map(move |ell| Progress { tile: board.number(ell), ..end }))
            }
        }
    }
}

impl OptionReader<'_> {
    pub fn progress(&self) -> Progress {
        Progress {
            tile: self.options.until_tile().unwrap_or(u128::MAX),
            level: self.options.until_level().unwrap_or(u32::MAX),
        }
    }

    pub fn steps(&self) -> StepOptions {
        self.note_if_unread(&["step-ends", "step-fade"], "without ⟦steps⟧");
        StepOptions { unit: self.options.steps(), end: self.progress() }
    }

    /// Which end states a sequence of steps also shows, and whether earlier tiles fade (`None` is auto).
    pub fn step_style(&self) -> (Ends, Option<bool>) {
        (self.options.step_ends(), self.options.step_fade())
    }

    pub fn has_legend(&self) -> bool {
        self.options.legend()
    }

    /// Whether each step or frame has a PDF page of its own.
    pub fn pages(&self, has_steps: bool) -> bool {
        self.only_if(has_steps, &["pages"], "without ⟦steps⟧ or ⟦seeds⟧", || self.options.pages())
    }

    pub fn narrate(&self, has_steps: bool) -> bool {
        self.only_if(has_steps, &["narrate"], "without ⟦steps⟧", || self.options.narrate())
    }
}
