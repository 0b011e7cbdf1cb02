//! The pictures of a figure as one sequence of frames.
//!
//! A still is one frame. Steps, seeds and motion give many, which an output shows as files, as pages, as an
//! animation or on a contact sheet.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::Figure;
use crate::compose::{ComposedPage, Cuts, Picture};
use crate::design::{Design, Motion, Shown};
use crate::export::Format;
use crate::problem::{Result, Warning, bail, counted};
use crate::recipe::{Hole, Key, MAX_SEEDS, Moment, Recipe, Rule};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Frame {
    /// One of the figure's seeds. Without it, a figure of several seeds shows their contact sheet.
    pub seed: Option<u64>,
    /// That seed's place among the figure's seeds, from 1.
    pub number: Option<usize>,
    /// One step or one frame of a motion, counted from 0. Without it, the steps are panels of one page,
    /// and a motion is at its start.
    pub step: Option<usize>,
    /// One part of a split page, counted from 0. Without it, the page is whole.
    pub part: Option<usize>,
    /// How long an animation shows this frame.
    pub delay: Duration,
}

impl Figure {
    /// The figure as a still.
    pub(super) fn still(&self) -> Frame {
        let step = self.step.filter(|_| self.first.design.has_frames());
        let (seed, number) = self.seed.unzip();
        Frame { seed, number, step, part: self.part, delay: Duration::from_millis(2500) }
    }

    /// The seeds, if each has pages of its own, and how many pages each has.
    #[cfg(feature = "editor")]
    fn paged_seeds(&self) -> Option<(Vec<u64>, usize)> {
        let design = &self.first.design;
        let seeds = self.seeds.as_ref().filter(|_| design.time.has_pages)?.list(MAX_SEEDS, "pages").ok()?;
        Some((seeds, if design.subject.has_steps() { self.step_count() } else { 1 }))
    }

    /// How many pages a screen leafs through, if each seed has its own.
    #[cfg(feature = "editor")]
    pub(crate) fn page_count(&self) -> Option<usize> {
        self.paged_seeds().map(|(seeds, each)| seeds.len() * each)
    }

    /// Shows one of those pages, counted from 0.
    #[cfg(feature = "editor")]
    pub(crate) fn at_page(self, page: usize) -> Self {
        let Some((seeds, each)) = self.paged_seeds() else { return self };
        Self { seed: Some((seeds[page / each], page / each + 1)), step: Some(page % each), ..self }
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
        let picture = self.picture_of_seed(frame)?;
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
    pub(super) fn picture_of_seed(&self, frame: Frame) -> Result<Arc<Picture>> {
        let seed = match (frame.seed, &self.seeds) {
            (_, None) => return Ok(self.first.clone()),
            (Some(seed), _) => seed,
            (None, Some(seeds)) => seeds.list(MAX_SEEDS, "one figure")?[0],
        };
        let moment = Moment { seed: Some(seed), number: frame.number, ..Moment::default() };
        self.by_seed.get_or_make(&(seed, frame.number), || self.picture_at(&moment))
    }

    /// The picture of a frame, at its own moment of any motion.
    pub(super) fn picture_of_frame(&self, frame: Frame) -> Result<Arc<Picture>> {
        let picture = self.picture_of_seed(frame)?;
        let moment = moment_of(frame, &picture.design);
        if moment.phase > 0.0 { self.picture_at(&moment) } else { Ok(picture) }
    }

    /// Whether a recipe that was written from the first of a file's pictures gives the others too. It holds what
    /// was settled for the first, such as a file's contents, which the user's rules may change for the others.
    pub(super) fn is_redrawn_by(&self, recipe: &str, whole: Frame, frames: &[Frame]) -> bool {
        let (first, is_sheet) = (&self.first.design, self.is_sheet(whole));
        let rules = self.options.animate.iter().filter(|_| frames.len() > 1);
        let mut rules = rules.chain(self.options.vary.iter().filter(|_| is_sheet));
        if !(rules.any(|rule| rule.source.is_deliberate()) || (is_sheet && first.subject.is_mosaic())) {
            return true;
        }
        let agree = || -> Result<bool> {
            let stored = Recipe::new().load_from(recipe.as_bytes())?;
            let design = |options, moment: &Moment| Design::new(options, moment, &self.setup);
            let again = design(stored.options(), &Moment::first_of(stored.options()))?;
            // Such a recipe asks for its photograph, and is right with it.
            if self.require_one_mosaic(&again, &Vec::from_iter(again.options().rules().cloned())).is_err() {
                return Ok(true);
            }
            let samples = match is_sheet {
                true => self.each_seed(whole, MAX_SEEDS, "pages")?,
                false => vec![frames[frames.len() / 3], frames[frames.len() / 2]],
            };
            let shown = Shown { all_seeds: is_sheet, ..Shown::default() };
            for moment in samples.into_iter().map(|frame| moment_of(frame, first)) {
                if design(&self.options, &moment)?.recipe(shown)
                    != design(stored.options(), &moment)?.recipe(shown)
                {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        agree().unwrap_or(false)
    }

    pub(super) fn picture_at(&self, moment: &Moment) -> Result<Arc<Picture>> {
        Picture::new(Design::new(&self.options, moment, &self.setup)?).map(Arc::new)
    }

    pub(super) fn page(&self, frame: Frame) -> Result<ComposedPage> {
        if self.is_sheet(frame) {
            return self.sheet(frame);
        }
        let picture = self.picture_of_frame(frame)?;
        let (page, options) = (page_of(&picture, frame.step)?, picture.design.page);
        let Some((split, index)) = options.split.zip(frame.part) else { return Ok(page) };
        let part = Cuts::new(page.scene.page, split)?.part(&page.scene, index, &picture.design.text)?;
        Ok(ComposedPage::of_scene(part, page.warnings))
    }
}

/// A frame's seed, and its time in a design's motion.
pub(super) fn moment_of(frame: Frame, design: &Design) -> Moment {
    let motion = design.time.motion.zip(frame.step);
    let phase = motion.map_or(0.0, |(Motion { frames, .. }, step)| (step % frames) as f64 / frames as f64);
    Moment { seed: frame.seed.or(Some(design.options().seed)), number: frame.number, phase, trial: None }
}

/// The page of one step, or else of all, with every warning about it.
pub(super) fn page_of(picture: &Picture, step: Option<usize>) -> Result<ComposedPage> {
    let mut page = step.map_or_else(|| picture.overview(), |step| picture.step(step))?;
    page.warnings.splice(..0, picture.warnings());
    Ok(page)
}
