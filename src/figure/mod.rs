//! A recipe that has been checked and is ready to be written in any format.

mod frames;
mod marking;
mod names;
mod output;
mod parts;
mod plates;
mod print;
mod save;
mod screen;
mod sheet;
mod tile_list;

use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fmt, io};

use frames::Frame;
pub use marking::{Grade, Verdict};
pub use print::TextFormat;
pub use screen::{Pixmap, Spot, Viewport};

use crate::check::Check;
use crate::color::Color;
use crate::compose::{self, ComposedPage, Picture};
use crate::design::{self, Design, Setup, Shown};
use crate::io::{Recent, Resources};
use crate::problem::{Error, Result, Warning, bail, distinct, excerpt};
use crate::raster::pixel_size;
use crate::recipe::{Kind, Moment, Options, Recipe, Rule, Seeds, SetBy, Setting, Value};

/// More threads than this gain little, and each has its own buffers.
const MAX_DEFAULT_THREADS: usize = 4;

type BySeed = Recent<(u64, Option<usize>), Result<Arc<Picture>>>;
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
    /// The recipe's options, from which the design for each seed and moment is made.
    options: Options,
    setup: Setup,
    /// The files that the recipe itself was read from.
    recipe_files: Vec<PathBuf>,
    /// The picture of the first seed, at the start of any motion.
    first: Arc<Picture>,
    seeds: Option<Seeds>,
    /// The picture of the seed that was asked for last.
    by_seed: Arc<BySeed>,
    /// The contact sheet of the seeds with all steps, once it is made.
    sheet: Arc<OnceLock<ComposedPage>>,
    /// One step alone, counted from 0.
    step: Option<usize>,
    /// One of the seeds alone, with its place among them from 1.
    seed: Option<(u64, usize)>,
    /// One part of a split page alone, counted from 0.
    part: Option<usize>,
    /// One ink alone, as a plate.
    ink: Option<Color>,
    threads: usize,
    observer: Option<Arc<Observer>>,
}

impl Recipe {
    /// Works the recipe out, ready for writing. The files that it names are read now.
    ///
    /// # Errors
    /// If a file cannot be read, or the options do not make a picture, such as when the hole is off the board.
    pub fn figure(&self) -> Result<Figure> {
        self.figure_with(&Resources::default())
    }

    /// As [`figure`](Self::figure), taking files and fonts from `resources`.
    ///
    /// # Errors
    /// As for [`figure`](Self::figure).
    pub fn figure_with(&self, resources: &Resources) -> Result<Figure> {
        Figure::new(self, resources, None)
    }
}

impl Check {
    /// The grid as it was read, with its labels and with its faults marked. `style` gives the page
    /// and the colours; its board is not used. The picture of a faulty grid holds no recipe.
    ///
    /// # Errors
    /// If the style does not make a picture.
    pub fn figure(&self, style: &Recipe) -> Result<Figure> {
        Figure::new(style, &Resources::default(), Some(Arc::new(self.clone())))
    }

    /// As [`open`](Self::open), for the answer to an exercise. If `task` sets a board's size and the file has
    /// boards of that size, only those are judged.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn open_for(path: impl AsRef<Path>, hole_mark: Option<&str>, task: &Recipe) -> Result<Self> {
        Self::open_assigned(
            path.as_ref(),
            hole_mark,
            design::assigned(task.options())?.as_ref(),
            &Resources::default(),
        )
    }

    /// How the grid's size or hole differs from those that `task` sets, if either does. What the task
    /// leaves at its default is not judged. Rows and columns are counted from `index_base`.
    ///
    /// # Errors
    /// If the task's own hole is off its board, or depends on a seed that it does not give.
    pub fn difference_from(&self, task: &Recipe, index_base: u64) -> Result<Option<String>> {
        design::difference_from(task.options(), self.valid_part(), index_base.min(1) as i64)
    }
}

impl Figure {
    fn new(recipe: &Recipe, resources: &Resources, check: Option<Arc<Check>>) -> Result<Self> {
        let (options, setup) =
            (recipe.options().clone(), Setup { resources: resources.clone(), check, room: compose::room });
        let first = Arc::new(Picture::new(Design::new(&options, &Moment::first_of(&options), &setup)?)?);
        // Lay out a page here, since some errors appear only then.
        first.step(0)?;
        let settled = first.design.options();
        let figure = Self {
            recipe_files: recipe.files_read().cloned().collect(),
            seeds: settled.seeds.clone(),
            by_seed: Arc::new(Recent::new(1)),
            sheet: Arc::default(),
            step: settled.only_step,
            seed: None,
            part: settled.only_part,
            ink: settled.only_ink,
            threads: if first.design.time.motion.is_some() {
                cores()
            } else {
                cores().min(MAX_DEFAULT_THREADS)
            },
            observer: None,
            options,
            setup,
            first,
        };
        figure.check_rules()?;
        figure.parts(Frame { step: Some(0), ..figure.still() })?;
        Ok(figure)
    }

    /// Checks that each value and each end of a range in the rules makes a picture, and that an animation's
    /// page keeps its size.
    fn check_rules(&self) -> Result {
        let size_at = |moment: Moment| -> Result<_> {
            let trial = moment.trial.clone();
            let page = self.picture_at(&moment).and_then(|picture| picture.step(0));
            let blame = |error: Error| match trial {
                Some((key, value)) => error.within(format_args!("with ⟦{} {}⟧", key.name(), excerpt(&value))),
                None => error,
            };
            Ok(pixel_size(page.map_err(blame)?.scene.page))
        };
        // A preset's rules are known to work, and so are those that a picture embeds unless they name a file.
        let needs_checking = |rule: &&Rule| match rule.source.by {
            SetBy::Embedded => {
                rule.key().is_some_and(|key| matches!(key.setting().kind(), Kind::File | Kind::Palette))
            }
            by => by > SetBy::Embedded,
        };
        for rule in self.options.rules().filter(needs_checking) {
            for trial in rule.extremes() {
                size_at(Moment { trial: Some(trial), ..Moment::default() })?;
            }
        }
        if self.first.design.time.motion.is_some() {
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
    pub(crate) fn design(&self) -> &Design {
        &self.first.design
    }

    /// Whether another recipe settles on the same value for every option that has an effect.
    #[cfg(feature = "editor")]
    pub(crate) fn has_the_design_of(&self, recipe: &Recipe) -> bool {
        let ours = &self.first.design;
        Design::new(recipe.options(), &Moment::first_of(recipe.options()), &self.setup).is_ok_and(|theirs| {
            let agrees = |key| {
                ours.options().value(key) == theirs.options().value(key) || ours.why_idle(key).is_some()
            };
            Setting::all().map(Setting::key).all(agrees)
                && ours.style.lines.grid == theirs.style.lines.grid
                && ours.subject.is_mosaic() == theirs.subject.is_mosaic()
        })
    }

    /// The complete recipe as a file. It names no preset, palette or path, and leaves nothing to chance. In place
    /// of a photograph it has the mosaic.
    pub fn to_toml(&self) -> String {
        let (frame, all_seeds) = (self.still(), self.seeds.is_some());
        let picture = self.picture_of_frame(frame).unwrap_or_else(|_| self.first.clone());
        picture.design.recipe(Shown { all_seeds, step: frame.step, part: frame.part, ink: self.ink })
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

    /// Draws the picture once for each seed, as the option `seeds` does: on one labelled contact sheet, or in a
    /// file each where a path holds `{seed}`.
    #[must_use]
    pub fn seeds(mut self, seeds: RangeInclusive<u64>) -> Self {
        self.options.set_seeds(Seeds(vec![seeds]));
        Self {
            seeds: self.options.seeds.clone(),
            by_seed: Arc::new(Recent::new(1)),
            sheet: Arc::default(),
            ..self
        }
    }

    /// How many steps or frames the picture has: 1 unless the option `steps` or `animate` is set.
    pub fn step_count(&self) -> usize {
        self.first.step_count()
    }

    /// Shows one step or frame alone, counted from 0. Past the last step comes the result, with nothing
    /// highlighted.
    #[must_use]
    pub fn step(self, index: usize) -> Self {
        Self { step: Some(index), ..self }
    }

    /// Shows one part of a page that the option `split` cuts up, counted from 0 along the rows.
    #[must_use]
    pub fn part(self, index: usize) -> Self {
        Self { part: Some(index), ..self }
    }

    /// What the user should know about the picture in any format. Writing returns these too, with
    /// any that concern its format.
    pub fn warnings(&self) -> Vec<Warning> {
        let page = self.page(self.still()).or_else(|_| self.page(self.clone().step(0).still()));
        distinct(page.map_or_else(|_| self.first.warnings().collect(), |page| page.warnings))
    }

    /// The value that an option has in the picture, with all that rules, files and other options have decided.
    pub fn value(&self, setting: &Setting) -> Option<Value> {
        self.first.design.options().value(setting.key())
    }

    /// Whether changing this option, and no other, can change the picture.
    pub fn depends_on(&self, setting: &Setting) -> bool {
        setting.affects_pictures() && self.first.design.why_idle(setting.key()).is_none()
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
        f.debug_struct("Figure").field("recipe", &self.to_toml()).finish_non_exhaustive()
    }
}

/// The scene of options such as `order=3 size=100px`.
#[cfg(test)]
pub(crate) fn scene(options: &str) -> crate::scene::Scene {
    let options = options.split(' ').map(|word| word.split_once('=').unwrap());
    Recipe::new().set_all(options).unwrap().figure().unwrap().first.overview().unwrap().scene
}
