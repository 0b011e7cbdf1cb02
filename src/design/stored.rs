//! Writes a design as the recipe that its file embeds. It draws that file again, and holds nothing else.

use super::{Design, Diagram, Subject, shape};
use crate::color::Color;
use crate::recipe::{Hole, Key, Kind, Options};
use crate::tiling::{Board, Progress};

/// Which of a design's pictures a file shows.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Part {
    /// The file shows every seed, and not only the design's own.
    pub all_seeds: bool,
    /// One step or frame alone, counted from 0.
    pub step: Option<usize>,
    /// The plate of one ink alone.
    pub ink: Option<Color>,
}

impl Design {
    /// The recipe for a file to embed, unless the user wants none or it would give away what the file hides.
    pub fn embedded_recipe(&self, part: Part) -> Option<String> {
        let is_faulty =
            matches!(self.subject.diagram(), Some(Diagram::Faults(check)) if check.board().is_none());
        (self.options.embed && !is_faulty && !self.hides_own_tiles(part.step)).then(|| self.recipe(part))
    }

    /// Whether the design has somebody's own tiling, of which a window or an early step shows only a part.
    /// The tiles that show owe their colours and numbers to the others, so a recipe would need them all.
    fn hides_own_tiles(&self, step: Option<usize>) -> bool {
        let Some(tiled) = self.subject.tiled().filter(|_| self.options.tiling.is_some()) else {
            return false;
        };
        let at_the_step = tiled.steps.as_ref().zip(step).map(|(steps, step)| {
            match step.checked_sub(steps.starts_empty().into()) {
                Some(index) => steps.states.get(index).copied().unwrap_or(tiled.progress),
                None => Progress::NOTHING,
            }
        });
        let stored = self.options.tiling.as_ref().map_or(0, Board::tile_count);
        let shown = at_the_step.unwrap_or(tiled.progress).walk(&tiled.board, tiled.window).count() as u128;
        shown < stored.min(tiled.board.tile_count())
    }

    /// The complete recipe as TOML. It names no preset, palette or path, and leaves nothing to chance.
    pub fn recipe(&self, part: Part) -> String {
        let mut options = self.options.clone();
        (options.only_step, options.only_ink) = (part.step, part.ink);
        if !part.all_seeds {
            (options.seeds, options.size_is_of_sheet) = (None, None);
            // The rules stay, so that one print can draw its whole edition. The words of other versions do not.
            options.vary.retain(|rule| rule.key().is_none_or(|key| key.setting().kind() != Kind::Text));
        }
        options.no_grid.take_if(|_| !options.figure.has_grid() && !self.options.is_ruled(Key::Figure));
        if !options.is_ruled(Key::Palette) {
            options.blend = self.inputs.palette.blend(options.blend);
        }
        self.store_the_subject(&mut options, part);
        options.to_toml()
    }

    fn store_the_subject(&self, options: &mut Options, part: Part) {
        if !self.subject.is_mosaic() {
            (options.word, options.mosaic) = (None, None);
        }
        match &self.subject {
            Subject::Diagram(Diagram::Faults(check)) => options.set_tiling(check.valid_part().clone()),
            // These show none of the tiles of somebody's own tiling.
            Subject::Diagram(Diagram::Bare { board, .. }) if options.tiling.is_some() => {
                options.remove.clear();
                options.set_tiling(board.clone());
            }
            Subject::Diagram(_) => {
                options.tiling = options.tiling.take().map(|board| board.up_to(Progress::NOTHING))
            }
            Subject::Board(_) | Subject::Mosaic(_) | Subject::Zoom(_) => {}
        }
        // Other seeds must still get holes of their own.
        let has_other_seeds = (part.all_seeds || !options.vary.is_empty())
            && (options.remove.is_empty() || shape::counts_own_holes(&self.options));
        if let Some(hole) = self.hole_by_chance().filter(|_| !has_other_seeds) {
            options.hole = hole.map_or(Hole::None, Hole::At);
        }
    }
}
