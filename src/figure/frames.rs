//! The pictures of a figure as one sequence of frames.
//!
//! A still is one frame. Steps, seeds and motion are many, which an output shows as files, as pages, as an
//! animation or on a contact sheet.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::Figure;
use super::seeds::MAX_SEEDS;
use crate::compose::{ComposedPage, ResolvedFigure, Thumbnail, contact_sheet, with_mosaic};
use crate::error::{Result, bail, counted};
use crate::recipe::groups::{Motion, Pace};
use crate::recipe::{Moment, ResolvedRecipe};
use crate::warning::Warning;

/// An animation of steps rests this long on its last frame.
const REST: Duration = Duration::from_millis(2500);
/// The default timing, in hundredths of a second: each step gets an equal part of `ALL_STEPS`, within the
/// bounds of `ONE_STEP`.
const ALL_STEPS: usize = 1200;
const ONE_STEP: (usize, usize) = (4, 90);
const MAX_ON_A_SHEET: usize = 100;
/// A contact sheet holds all its boards in memory, and boards with random holes all differ. This limit on
/// their squares equals one 4096×4096 board.
const MAX_SQUARES_ON_A_SHEET: u128 = 1 << 24;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Frame {
    /// One of the figure's seeds. Without it, a figure of several seeds shows their contact sheet.
    pub seed: Option<u64>,
    /// That seed's place among the figure's seeds, from 1.
    pub number: Option<usize>,
    /// One step or one frame of a motion, counted from 0. Without it, the steps are panels of one page,
    /// and a motion is at its start.
    pub step: Option<usize>,
    /// How long an animation shows this frame.
    pub delay: Duration,
}

impl Figure {
    /// The figure as a still.
    pub(super) fn still(&self) -> Frame {
        Frame { seed: None, number: None, step: self.step, delay: REST }
    }

    /// The frame for each seed. There may be at most `limit` of them for this `purpose`.
    pub(super) fn each_seed(&self, frame: Frame, limit: usize, purpose: &str) -> Result<Vec<Frame>> {
        let Some(seeds) = &self.seeds else {
            return Ok(vec![Frame { seed: Some(self.resolved.recipe.seed()), ..frame }]);
        };
        let numbered = |(seed, number)| Frame { seed: Some(seed), number: Some(number), ..frame };
        Ok(seeds.list(limit, purpose)?.into_iter().zip(1..).map(numbered).collect())
    }

    /// The frame for each step or moment. With `ends_clean`, a last frame shows the result of the steps
    /// with nothing highlighted.
    pub(super) fn each_step(&self, frame: Frame, ends_clean: bool) -> Result<Vec<Frame>> {
        // The number of steps can depend on the seed.
        let resolved = self.resolved_for(frame)?;
        let count = resolved.step_count() + usize::from(ends_clean && resolved.ends_on_a_step());
        let (delay, last) = match resolved.motion {
            Some(Motion { fps, .. }) => (1.0 / fps, 1.0 / fps),
            None => delays_of_steps(resolved.pace, count),
        };
        let step = |step| {
            let delay = Duration::from_secs_f64(if step + 1 < count { delay } else { last });
            Frame { step: Some(step), delay, ..frame }
        };
        Ok((0..count).map(step).collect())
    }

    /// Warns if two of the seeds give the same hole.
    pub(super) fn repeated_holes(&self) -> Option<Warning> {
        let (recipe, mut seen) = (&self.resolved.recipe, BTreeMap::new());
        let seeds =
            self.seeds.as_ref().filter(|_| !self.resolved.ignores("hole"))?.list(MAX_SEEDS, "files").ok()?;
        let mut repeats = Vec::new();
        for &seed in &seeds {
            let first = *seen.entry(recipe.hole_by_chance(seed)?).or_insert(seed);
            repeats.extend((first != seed).then_some((first, seed)));
        }
        let &(first, second) = repeats.first()?;
        let hint = match recipe.has_distinct_holes() {
            true => "give fewer seeds, in a row, or a larger board",
            false => "⟦hole distinct⟧ gives seeds in a row different ones",
        };
        let counts = format!("{} seeds give only {}", seeds.len(), counted(seen.len(), "different hole"));
        Some(Warning::new("hole", format!("{counts}: {first} and {second} are the same; {hint}")))
    }

    pub(super) fn is_sheet(&self, frame: Frame) -> bool {
        frame.seed.is_none() && self.seeds.is_some()
    }

    /// The figure for a frame's seed, at the start of any motion.
    pub(super) fn resolved_for(&self, frame: Frame) -> Result<Arc<ResolvedFigure>> {
        if frame.seed.is_none() {
            return Ok(self.resolved.clone());
        }
        self.by_seed.get_or_make(&(frame.seed, frame.number), || self.resolved_at(frame, Moment::default()))
    }

    pub(super) fn resolved_at(&self, frame: Frame, moment: Moment) -> Result<Arc<ResolvedFigure>> {
        let recipe = self.resolved.recipe.at(&Moment { seed: frame.seed, ..moment })?;
        let recipe = frame.number.into_iter().fold(recipe, ResolvedRecipe::numbered);
        let recipe = if recipe.rules_shape_its_mosaic() { with_mosaic(&recipe)? } else { recipe };
        ResolvedFigure::new(recipe, self.check.clone()).map(Arc::new)
    }

    pub(super) fn page(&self, frame: Frame) -> Result<ComposedPage> {
        if self.is_sheet(frame) {
            return self.sheet(frame);
        }
        let mut resolved = self.resolved_for(frame)?;
        if let (Some(Motion { frames, .. }), Some(step @ 1..)) = (resolved.motion, frame.step) {
            let phase = (step % frames) as f64 / frames as f64;
            resolved = self.resolved_at(frame, Moment { phase, ..Moment::default() })?;
        }
        let mut page = frame.step.map_or_else(|| resolved.overview(), |step| resolved.step(step))?;
        page.warnings.splice(..0, resolved.warnings.iter().cloned());
        Ok(page)
    }

    /// A contact sheet. The sheet that shows all steps is cached, since a screen redraws it often.
    fn sheet(&self, frame: Frame) -> Result<ComposedPage> {
        if let Some(sheet) = self.sheet.get().filter(|_| frame.step.is_none()) {
            return Ok(sheet.clone());
        }
        let (frames, recipe) =
            (self.each_seed(frame, MAX_ON_A_SHEET, "a contact sheet")?, &self.resolved.recipe);
        if (frames.len() as u128 - 1) * recipe.squares_per_seed() > MAX_SQUARES_ON_A_SHEET {
            bail!(
                "{} boards of this size with random holes are past a contact sheet's limit of {MAX_SQUARES_ON_A_SHEET} squares", frames.len();
                "give one ⟦hole⟧, fewer seeds, or a file each with ⟦output name-{{seed}}.png⟧"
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

/// How many seconds an animation shows each earlier step, and how many it shows the last.
fn delays_of_steps(Pace { duration, fps }: Pace, count: usize) -> (f64, f64) {
    let (rest, others) = (REST.as_secs_f64(), count as f64 - 1.0);
    match (duration, fps) {
        (None, None) => ((ALL_STEPS / count).clamp(ONE_STEP.0, ONE_STEP.1) as f64 / 100.0, rest),
        (None, Some(fps)) => (1.0 / fps, rest.max(1.0 / fps)),
        (Some(duration), Some(fps)) => (1.0 / fps, (duration - others / fps).max(1.0 / fps)),
        (Some(duration), None) => {
            let last = rest.min(duration / 4.0).max(duration / count as f64);
            ((duration - last) / others.max(1.0), last)
        }
    }
}
