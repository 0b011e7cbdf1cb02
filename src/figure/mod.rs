//! A recipe that has been checked and is ready to be written in any format.

mod frames;
mod names;
#[cfg(feature = "editor")]
mod needed;
mod output;
mod plates;
mod print;
mod save;
mod screen;
mod seeds;
mod tile_list;

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Arc, OnceLock};
use std::{fmt, io};

pub use print::TextFormat;
pub use screen::{Spot, Viewport};
use seeds::MAX_SEEDS;
pub use seeds::Seeds;

use crate::check::Check;
use crate::color::Color;
use crate::compose::{ComposedPage, ResolvedFigure, with_mosaic};
use crate::error::{Error, Result, bail, excerpt};
use crate::raster::pixel_size;
use crate::recent::Recent;
use crate::recipe::{Moment, Recipe, ResolvedRecipe, Setting};
use crate::warning::{Warning, distinct};

/// More threads than this gain little, and each has its own buffers.
const MAX_DEFAULT_THREADS: usize = 4;

type BySeed = Recent<(Option<u64>, Option<usize>), Result<Arc<ResolvedFigure>>>;
type Observer = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

/// A picture that can be written in any [`Format`](crate::Format). It comes from [`Recipe::figure`].
///
/// Each way of writing returns the warnings that a user should see, such as that labels came out
/// too small to print.
///
/// ```
/// use tromino::{Format, Recipe};
///
/// let figure = Recipe::preset("groove")?.set("seed", "7")?.set("size", "300x400px")?.figure()?;
/// let mut png = Vec::new();
/// let warnings = figure.export_to(Format::Png, &mut png)?;
/// assert!(png.starts_with(b"\x89PNG") && warnings.is_empty());
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Clone)]
pub struct Figure {
    resolved: Arc<ResolvedFigure>,
    /// A grid to show as it was read, in place of the recipe's board.
    check: Option<Arc<Check>>,
    seeds: Option<Seeds>,
    /// The figure for the seed that was asked for last.
    by_seed: Arc<BySeed>,
    /// The contact sheet of the seeds with all steps, once it is made.
    sheet: Arc<OnceLock<ComposedPage>>,
    /// One step alone, counted from 0.
    step: Option<usize>,
    /// One ink alone, as a plate.
    ink: Option<Color>,
    threads: usize,
    observer: Option<Arc<Observer>>,
}

impl Recipe {
    /// Works the recipe out, ready for writing.
    ///
    /// # Errors
    /// If the options do not make a picture, such as when the hole is off the board.
    pub fn figure(&self) -> Result<Figure> {
        Figure::new(with_mosaic(&self.resolve())?, None)
    }

    /// The complete recipe as a file. It names no preset, palette or path, and leaves nothing to
    /// chance. In place of a photograph it has the mosaic, if the options make one.
    pub fn to_toml(&self) -> String {
        let resolved = self.resolve();
        with_mosaic(&resolved).unwrap_or(resolved).to_toml()
    }
}

impl Check {
    /// The grid as it was read, with its labels and with its faults marked. `style` gives the page
    /// and the colours; its board is not used. The picture of a faulty grid holds no recipe.
    ///
    /// # Errors
    /// If the style does not make a picture.
    pub fn figure(&self, style: &Recipe) -> Result<Figure> {
        Figure::new(style.clone().board(self.valid_part().clone()).resolve(), Some(Arc::new(self.clone())))
    }

    /// As [`open`](Self::open), for the answer to an exercise. If `task` sets a board's size and the file has
    /// boards of that size, only those are judged.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn open_for(
        path: impl AsRef<std::path::Path>,
        hole_mark: Option<&str>,
        task: &Recipe,
    ) -> Result<Self> {
        Self::open_assigned(path.as_ref(), hole_mark, task.resolve().assigned()?)
    }

    /// How the grid's size or hole differs from those that `task` sets, if either does. What the task
    /// leaves at its default is not judged. Rows and columns are counted from `index_base`.
    ///
    /// # Errors
    /// If the task's own hole is off its board.
    pub fn difference_from(&self, task: &Recipe, index_base: u64) -> Result<Option<String>> {
        task.resolve().difference_from(self.valid_part(), index_base.min(1) as i64)
    }
}

impl Figure {
    fn new(recipe: ResolvedRecipe, check: Option<Arc<Check>>) -> Result<Self> {
        let resolved = Arc::new(ResolvedFigure::new(recipe, check.clone())?);
        // Lay out a page here, since some errors appear only then.
        resolved.step(0)?;
        let threads = if resolved.motion.is_some() { cores() } else { cores().min(MAX_DEFAULT_THREADS) };
        let figure = Self {
            resolved,
            check,
            seeds: None,
            by_seed: Arc::new(Recent::new(1)),
            sheet: Arc::default(),
            step: None,
            ink: None,
            threads,
            observer: None,
        };
        figure.check_rules()?;
        Ok(figure)
    }

    /// Checks that each value and each end of a range in the rules makes a picture, and that an animation's
    /// page keeps its size.
    fn check_rules(&self) -> Result {
        let size_at = |moment: Moment| -> Result<_> {
            let trial = moment.trial.clone();
            let page = self.resolved_at(self.still(), moment).and_then(|resolved| resolved.step(0));
            let blame = |error: Error| match trial {
                Some((key, value)) => error.within(format_args!("with ⟦{key} {}⟧", excerpt(&value))),
                None => error,
            };
            Ok(pixel_size(page.map_err(blame)?.scene.page))
        };
        self.resolved.recipe.every_trial().into_iter().try_for_each(|trial| size_at(trial).map(drop))?;
        if self.resolved.motion.is_some() {
            let [first, later, last] =
                [0.0, 0.2, 0.5].map(|phase| size_at(Moment { phase, ..Moment::default() }));
            let (width, height) = first?;
            if [later?, last?] != [(width, height); 2] {
                bail!(
                    in "animate": "the page would change its size from frame to frame";
                    "give both its sides, as in ⟦size {width}x{height}px⟧"
                );
            }
        }
        Ok(())
    }

    #[cfg(feature = "editor")]
    pub(crate) fn recipe(&self) -> &ResolvedRecipe {
        &self.resolved.recipe
    }

    /// How many frames of its motion show in a second, if it moves.
    #[cfg(feature = "editor")]
    pub(crate) fn fps(&self) -> Option<f64> {
        self.resolved.motion.map(|motion| motion.fps)
    }

    /// How many threads draw a PNG. The bytes are the same with any number. The default is one for
    /// each core, up to four for a still, and no more than two for each core are ever started.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 2 * cores()), ..self }
    }

    /// Calls `observer` now and then with the share of the work that is done. If it breaks, writing
    /// stops with an error of the kind [`Interrupted`](io::ErrorKind::Interrupted).
    #[must_use]
    pub fn on_progress(self, observer: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(observer)), ..self }
    }

    /// Draws the picture once for each seed: on one labelled contact sheet, or in a file each where
    /// a path holds `{seed}`.
    #[must_use]
    pub fn seeds(self, seeds: RangeInclusive<u64>) -> Self {
        Self { seeds: Some(Seeds(vec![seeds])), sheet: Arc::default(), ..self }
    }

    /// As [`seeds`](Self::seeds), for any seeds in any order.
    #[must_use]
    pub fn seed_list(self, seeds: impl IntoIterator<Item = u64>) -> Self {
        let seeds = seeds.into_iter().take(MAX_SEEDS + 1).map(|seed| seed..=seed).collect();
        Self { seeds: Some(Seeds(seeds)), sheet: Arc::default(), ..self }
    }

    /// How many steps or frames the picture has: 1 unless the option `steps` or `animate` is set.
    pub fn step_count(&self) -> usize {
        self.resolved.step_count()
    }

    /// Shows one step or frame alone, counted from 0. Past the last step comes the result, with nothing
    /// highlighted.
    #[must_use]
    pub fn step(self, index: usize) -> Self {
        Self { step: Some(index), ..self }
    }

    /// What the user should know about the picture in any format. Writing returns these too, with
    /// any that concern its format.
    pub fn warnings(&self) -> Vec<Warning> {
        let page = self.page(self.still()).or_else(|_| self.page(self.clone().step(0).still()));
        distinct(page.map_or_else(|_| self.resolved.warnings.clone(), |page| page.warnings))
    }

    /// Whether changing this option, and no other, can change the picture.
    pub fn depends_on(&self, setting: &Setting) -> bool {
        setting.affects_pictures() && !self.resolved.ignores(setting.name())
    }

    fn report(&self, done: f64) -> Result {
        match self.observer.as_ref().map(|observer| observer(done)) {
            Some(ControlFlow::Break(())) => Err(io::Error::from(io::ErrorKind::Interrupted).into()),
            _ => Ok(()),
        }
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Figure")
            .field("recipe", &self.resolved.recipe.to_toml())
            .field("seeds", &self.seeds)
            .finish_non_exhaustive()
    }
}
