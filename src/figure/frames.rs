//! The pictures of a figure as one sequence of frames.
//!
//! A still is one frame. Steps, seeds and motion give many, which an output shows as files, as pages, as an
//! animation or on a contact sheet.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::Figure;
use crate::compose::{ComposedPage, Picture};
use crate::design::{Design, Motion};
use crate::export::Format;
use crate::problem::{Result, Warning, bail, counted};
use crate::recipe::{Hole, Key, MAX_SEEDS, Moment, Rule};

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
        let step = self.step.filter(|_| self.first.design.has_frames());
        Frame { seed: None, number: None, step, delay: Duration::from_millis(2500) }
    }

    /// The frame for each seed. There may be at most `limit` of them for this `purpose`.
    pub(super) fn each_seed(&self, frame: Frame, limit: usize, purpose: &str) -> Result<Vec<Frame>> {
        let Some(seeds) = &self.seeds else {
            return Ok(vec![Frame { seed: Some(self.options.seed), ..frame }]);
        };
        let numbered = |(seed, number)| Frame { seed: Some(seed), number: Some(number), ..frame };
        Ok(seeds.list(limit, purpose)?.into_iter().zip(1..).map(numbered).collect())
    }

    /// The frame for each step or moment. An animation ends on the result of its steps, with nothing highlighted.
    pub(super) fn each_step(&self, frame: Frame, format: Format) -> Result<Vec<Frame>> {
        // The number of steps can depend on the seed.
        let picture = self.picture_for(frame)?;
        let design = &picture.design;
        self.require_one_mosaic(design, &design.options().animate)?;
        let steps = match (design.subject.steps(), design.time.motion) {
            (None, Some(Motion { frames, fps })) => {
                Vec::from_iter((0..frames).map(|step| (step, Duration::from_secs_f64(1.0 / fps))))
            }
            (steps, _) => {
                let adds_the_result = format.is_animation() && steps.is_some_and(|steps| !steps.ends_clean());
                design
                    .time
                    .pace
                    .frames(picture.step_count() + usize::from(adds_the_result), format.is_animation())?
            }
        };
        Ok(steps.into_iter().map(|(step, delay)| Frame { step: Some(step), delay, ..frame }).collect())
    }

    /// Refuses to draw the frames of a stored mosaic again if they differed in their mosaics, since a recipe holds
    /// only one.
    pub(super) fn require_one_mosaic(&self, design: &Design, rules: &[Rule]) -> Result {
        use Key::*;
        let mut stored = rules.iter().filter(|rule| design.is_stored_photo() && !rule.source.is_deliberate());
        let makes_the_mosaic = |key| {
            matches!(
                key,
                Tiles | Order | Hole | Turn | MergeCap | Crop | Focus | Margin | Size | Scheme | Fill
            )
        };
        if let Some(rule) = stored.find(|rule| rule.key().is_some_and(makes_the_mosaic)) {
            bail!(
                in "image": "each frame has a mosaic of its own, made with another ⟦{}⟧, and the recipe holds only one", rule.name();
                "give the photograph again with ⟦image⟧"
            );
        }
        Ok(())
    }

    /// Warns if two of the seeds give the same hole.
    pub(super) fn repeated_holes(&self) -> Option<Warning> {
        let design = &self.first.design;
        let is_by_chance = design.hole_by_chance().is_some() && design.why_idle(Key::Hole).is_none();
        let seeds = self
            .seeds
            .as_ref()
            .filter(|_| is_by_chance && design.options().vary.is_empty())?
            .list(MAX_SEEDS, "files")
            .ok()?;
        let (mut seen, mut repeat) = (BTreeMap::new(), None);
        for &seed in &seeds {
            let first = *seen.entry(design.hole_for_seed(seed, &self.setup.resources)?).or_insert(seed);
            repeat = repeat.or((first != seed).then_some((first, seed)));
        }
        let (first, second) = repeat?;
        let hint = match design.options().hole {
            Hole::Distinct => "give fewer seeds, in a row, or a larger board",
            _ => "⟦hole distinct⟧ gives seeds in a row different ones",
        };
        let counts = format!("{} seeds give only {}", seeds.len(), counted(seen.len(), "different hole"));
        Some(Warning::new("hole", format!("{counts}: {first} and {second} are the same; {hint}")))
    }

    pub(super) fn is_sheet(&self, frame: Frame) -> bool {
        frame.seed.is_none() && self.seeds.is_some()
    }

    /// The picture of a frame's seed, at the start of any motion. That of a contact sheet is its first seed's.
    pub(super) fn picture_for(&self, frame: Frame) -> Result<Arc<Picture>> {
        let seed = match (frame.seed, &self.seeds) {
            (_, None) => return Ok(self.first.clone()),
            (Some(seed), _) => seed,
            (None, Some(seeds)) => seeds.list(MAX_SEEDS, "one figure")?[0],
        };
        let moment = Moment { seed: Some(seed), number: frame.number, ..Moment::default() };
        self.by_seed.get_or_make(&(seed, frame.number), || self.picture_at(&moment))
    }

    /// The picture of a frame, at its own moment of any motion.
    pub(super) fn picture_of(&self, frame: Frame) -> Result<Arc<Picture>> {
        let picture = self.picture_for(frame)?;
        match (picture.design.time.motion, frame.step) {
            (Some(Motion { frames, .. }), Some(step @ 1..)) => {
                let (seed, phase) =
                    (Some(picture.design.options().seed), (step % frames) as f64 / frames as f64);
                self.picture_at(&Moment { seed, number: frame.number, phase, trial: None })
            }
            _ => Ok(picture),
        }
    }

    pub(super) fn picture_at(&self, moment: &Moment) -> Result<Arc<Picture>> {
        Picture::new(Design::new(&self.options, moment, &self.setup)?).map(Arc::new)
    }

    pub(super) fn page(&self, frame: Frame) -> Result<ComposedPage> {
        if self.is_sheet(frame) { self.sheet(frame) } else { page_of(&*self.picture_of(frame)?, frame.step) }
    }
}

/// The page of one step, or else of all, with every warning about it.
pub(super) fn page_of(picture: &Picture, step: Option<usize>) -> Result<ComposedPage> {
    let mut page = step.map_or_else(|| picture.overview(), |step| picture.step(step))?;
    page.warnings.splice(..0, picture.warnings());
    Ok(page)
}
