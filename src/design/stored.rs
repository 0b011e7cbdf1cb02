//! Writes a design as the recipe that its file embeds. It draws that file again, and holds nothing else.

use std::sync::Arc;

use super::{Design, Diagram, Subject, shape, text};
use crate::check::{Roster, Student};
use crate::color::Color;
use crate::recipe::{AutoOr, Hole, Key, Kind, Options, TextLayout};
use crate::tiling::{Board, Progress};

/// Which of a design's pictures a file shows.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Shown {
    /// The file shows every seed, and not only the design's own.
    pub all_seeds: bool,
    /// One step or frame alone, counted from 0.
    pub step: Option<usize>,
    /// One part of a split page alone, counted from 0.
    pub part: Option<usize>,
    /// The plate of one ink alone.
    pub ink: Option<Color>,
}

impl Design {
    /// Whether the user wants a recipe in the file, and one can describe the picture.
    pub fn wants_a_recipe(&self) -> bool {
        let is_faulty =
            matches!(self.subject.diagram(), Some(Diagram::Faults(check)) if check.board().is_none());
        self.options.embed && !is_faulty
    }

    /// Whether the design has somebody's own tiling, of which a window, a view or an early step shows only a part.
    /// The tiles that show owe their colours and numbers to the others, so a recipe would need them all.
    pub fn hides_own_tiles(&self, step: Option<usize>) -> bool {
        let stored = self.options.tiling.as_ref().map_or(0, Board::tile_count);
        if !self.panels.is_empty() {
            let shows_all = |panel: &Design| {
                let tiling = panel.options.tiling.as_ref().filter(|_| panel.subject.tiled().is_some());
                tiling.is_some_and(|tiling| tiling.tile_count() == stored) && !panel.hides_own_tiles(step)
            };
            return stored > 0 && !self.panels.iter().any(shows_all);
        }
        let Some(tiled) = self.subject.tiled().filter(|_| self.options.tiling.is_some()) else {
            return false;
        };
        let at_the_step = tiled.steps.as_ref().zip(step).map(|(steps, step)| {
            match step.checked_sub(steps.starts_empty().into()) {
                Some(index) => steps.states.get(index).copied().unwrap_or(tiled.progress),
                None => Progress::NOTHING,
            }
        });
        let count = at_the_step.unwrap_or(tiled.progress).walk(&tiled.board, tiled.window).count() as u128;
        // A poster runs off its page by design, and hides nothing there.
        let is_cropped =
            self.mask.is_some() || (self.view.span.is_some() && self.text.layout == TextLayout::Figure);
        count < stored.min(tiled.board.tile_count()) || (is_cropped && stored > 0)
    }

    /// The complete recipe as TOML. It names no preset, palette or path, and leaves nothing to chance.
    pub fn recipe(&self, shown: Shown) -> String {
        self.stored_options(shown).to_toml()
    }

    pub(super) fn stored_options(&self, shown: Shown) -> Options {
        let mut options = self.options.clone();
        (options.only_step, options.only_part, options.only_ink) = (shown.step, shown.part, shown.ink);
        options.mask_shapes = self.mask.clone();
        let is_unsigned = options.title.is_none() && options.caption == AutoOr::Off && !shown.all_seeds;
        let is_poster = options.layout == TextLayout::Poster || self.options.is_ruled(Key::Layout);
        options.footer.take_if(|_| is_unsigned || !is_poster);
        if !shown.all_seeds {
            (options.seeds, options.size_is_of_sheet, options.students) = (None, None, None);
            // The rules stay, so that one print can draw its whole edition. The words of other versions do not.
            options.vary.retain(|rule| rule.key().is_none_or(|key| key.setting().kind() != Kind::Text));
        }
        options.students = options.students.clone().map(|roster| Arc::new(shown_of(&roster, &mut options)));
        // Panels may use any of the options that follow, and in another way than the whole does.
        if !options.panel.is_empty() {
            return options;
        }
        if self.why_idle(Key::Text).is_some() {
            options.text.clear();
        }
        options.no_grid.take_if(|_| !options.figure.has_grid() && !self.options.is_ruled(Key::Figure));
        if !options.is_ruled(Key::Palette) {
            options.blend = self.inputs.palette.blend(options.blend);
        }
        self.store_the_subject(&mut options, shown);
        options
    }

    fn store_the_subject(&self, options: &mut Options, shown: Shown) {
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
        let has_other_seeds = (shown.all_seeds || !options.vary.is_empty())
            && (options.remove.is_empty() || shape::counts_own_holes(&self.options));
        if let Some(hole) = self.hole_by_chance().filter(|_| !has_other_seeds) {
            options.hole = hole.map_or(Hole::None, Hole::At);
        }
    }
}

/// The roster without the names or the ids, if no heading shows them.
fn shown_of(roster: &Roster, options: &mut Options) -> Roster {
    let [shows_name, shows_id] =
        ["{name}", "{id}"].map(|blank| text::headings_mut(options).any(|(text, _)| text.contains(blank)));
    let shown = |student: &Student| Student {
        name: if shows_name { student.name.clone() } else { String::new() },
        id: if shows_id { student.id.clone() } else { String::new() },
        version: student.version,
    };
    Roster(roster.0.iter().map(shown).collect())
}
