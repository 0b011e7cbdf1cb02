//! The pictures of a figure as one sequence of frames.
//!
//! A still is one frame. Steps and seeds are many, which an output shows as files, as pages, as an
//! animation or on a contact sheet.

use std::sync::Arc;
use std::time::Duration;

use super::Figure;
use crate::compose::{ComposedPage, ResolvedFigure, Thumbnail, contact_sheet};
use crate::error::{Result, bail};
use crate::warning::Warning;

/// An animation of steps rests this long on its last frame.
const REST: Duration = Duration::from_millis(2500);
/// In hundredths of a second: the total time of the other steps, then the bounds for one step.
const ALL_STEPS: usize = 1200;
const ONE_STEP: (usize, usize) = (4, 90);
const MAX_ON_A_SHEET: usize = 100;
/// A sheet keeps every board, and boards with random holes all differ. The limit is one 4096×4096 board.
const MAX_SQUARES_ON_A_SHEET: u128 = 1 << 24;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Frame {
    /// One of the figure's seeds. Without it, a figure of several seeds shows their contact sheet.
    pub seed: Option<u64>,
    /// One step, counted from 0. Without it, the steps are panels of one page.
    pub step: Option<usize>,
    /// How long an animation shows this frame.
    pub delay: Duration,
}

impl Figure {
    /// The figure as a still.
    pub(super) fn still(&self) -> Frame {
        Frame { seed: None, step: self.step, delay: REST }
    }

    /// The frame for each seed. There may be at most `limit` of them for this `purpose`.
    pub(super) fn each_seed(&self, frame: Frame, limit: usize, purpose: &str) -> Result<Vec<Frame>> {
        let seeds = self
            .seeds
            .as_ref()
            .map_or(Ok(vec![self.resolved.recipe.seed()]), |seeds| seeds.list(limit, purpose))?;
        Ok(seeds.into_iter().map(|seed| Frame { seed: Some(seed), ..frame }).collect())
    }

    /// The frame for each step. With `ends_clean`, a last frame shows the result with nothing highlighted.
    pub(super) fn each_step(&self, frame: Frame, ends_clean: bool) -> Result<Vec<Frame>> {
        // With a random hole, the steps that change a window vary by seed.
        let resolved = self.resolved_for(frame)?;
        let count = resolved.step_count() + usize::from(ends_clean && resolved.ends_on_a_step());
        let delay = Duration::from_millis(10 * (ALL_STEPS / count).clamp(ONE_STEP.0, ONE_STEP.1) as u64);
        let step =
            |step| Frame { step: Some(step), delay: if step + 1 < count { delay } else { REST }, ..frame };
        Ok((0..count).map(step).collect())
    }

    pub(super) fn is_sheet(&self, frame: Frame) -> bool {
        frame.seed.is_none() && self.seeds.is_some()
    }

    pub(super) fn resolved_for(&self, frame: Frame) -> Result<Arc<ResolvedFigure>> {
        let Some(seed) = frame.seed else { return Ok(self.resolved.clone()) };
        let resolve = || ResolvedFigure::new(self.resolved.recipe.with_seed(seed), self.check.clone());
        self.by_seed.get_or_make(&seed, || resolve().map(Arc::new))
    }

    pub(super) fn page(&self, frame: Frame) -> Result<ComposedPage> {
        if self.is_sheet(frame) {
            return self.sheet(frame);
        }
        let resolved = self.resolved_for(frame)?;
        let mut page = frame.step.map_or_else(|| resolved.overview(), |step| resolved.step(step))?;
        page.warnings.splice(..0, resolved.warnings.iter().cloned());
        Ok(page)
    }

    /// A contact sheet. The one with all steps is kept, since a screen asks for it again and again.
    fn sheet(&self, frame: Frame) -> Result<ComposedPage> {
        if let Some(sheet) = self.sheet.get().filter(|_| frame.step.is_none()) {
            return Ok(sheet.clone());
        }
        let (frames, recipe) =
            (self.each_seed(frame, MAX_ON_A_SHEET, "a contact sheet")?, &self.resolved.recipe);
        if (frames.len() as u128 - 1) * recipe.squares_per_seed() > MAX_SQUARES_ON_A_SHEET {
            bail!(
                "{} boards of this size with random holes are past a contact sheet's limit of {MAX_SQUARES_ON_A_SHEET} squares", frames.len();
                "give one ⟦hole⟧, fewer seeds, or a file each with -o name-{{seed}}.png"
            );
        }
        let thumbnail = |frame: Frame| {
            self.report(0.0)?;
            Ok(Thumbnail {
                name: format!("seed {}", frame.seed.unwrap_or_default()),
                picture: self.page(frame)?,
            })
        };
        let thumbnails = frames.into_iter().map(thumbnail).collect::<Result<Vec<_>>>()?;
        // Where each picture has panels, the option `columns` arranges those instead.
        let columns = recipe.columns().filter(|_| self.resolved.ignores("columns"));
        let mut sheet = contact_sheet(&thumbnails, columns);
        sheet.warnings.retain(|warning| warning.option() != Some("columns"));
        for name in recipe.flags_beyond_the_page() {
            sheet.warnings.push(Warning::new(name, format!("⟦{name}⟧ has no effect on a contact sheet")));
        }
        Ok(if frame.step.is_none() { self.sheet.get_or_init(|| sheet).clone() } else { sheet })
    }
}
