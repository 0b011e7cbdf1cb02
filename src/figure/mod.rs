//! A recipe that has been checked and is ready to be written in any format.

mod request;
mod targets;

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::Path;
use std::sync::Arc;

use request::Request;

use crate::compose::Design;
use crate::error::{Result, bail};
use crate::export::Format;
use crate::output::Staged;
use crate::recipe::Recipe;
use crate::tiling::read::Check;

/// More threads than this gain little, and each has its own buffers.
const MOST_DEFAULT_THREADS: usize = 4;

type Observer = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

/// A picture that can be written in any [`Format`]. It comes from [`Recipe::figure`].
///
/// Each way of writing returns the warnings that a user should see, such as that labels came out
/// too small to print.
///
/// ```
/// use tromino::{Format, Recipe};
///
/// let figure = Recipe::preset("groove")?.set("seed", "7")?.set("size", "300x400px")?.figure()?;
/// let mut png = Vec::new();
/// let warnings = figure.write(Format::Png, &mut png)?;
/// assert!(png.starts_with(b"\x89PNG") && warnings.is_empty());
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Clone)]
pub struct Figure {
    recipe: Recipe,
    /// A grid to show as it was read, in place of the recipe's board.
    check: Option<Arc<Check>>,
    design: Arc<Design>,
    seeds: Option<RangeInclusive<u64>>,
    threads: usize,
    observer: Option<Arc<Observer>>,
}

impl Recipe {
    /// Works the recipe out, ready for writing.
    ///
    /// # Errors
    /// If the options do not make a picture, such as when the hole is off the board.
    pub fn figure(&self) -> Result<Figure> {
        Figure::new(self.clone(), None)
    }
}

impl Check {
    /// The grid as it was read, with its labels and with its faults marked. `style` gives the page
    /// and the colours; its board is not used. The picture of a faulty grid holds no recipe.
    ///
    /// # Errors
    /// If the style does not make a picture.
    pub fn figure(&self, style: &Recipe) -> Result<Figure> {
        Figure::new(style.clone().board(self.sound_part().clone()), Some(Arc::new(self.clone())))
    }
}

impl Figure {
    fn new(recipe: Recipe, check: Option<Arc<Check>>) -> Result<Self> {
        let design = Design::new(&recipe, check.clone())?;
        design.frame(0, &mut Vec::new())?;
        let threads = cores().min(MOST_DEFAULT_THREADS);
        Ok(Self { recipe, check, design: Arc::new(design), seeds: None, threads, observer: None })
    }

    /// Draws the picture once for each seed: on one labelled contact sheet, or in a file each where
    /// a path holds `{seed}`.
    #[must_use]
    pub fn seeds(self, seeds: RangeInclusive<u64>) -> Self {
        Self { seeds: Some(seeds), ..self }
    }

    /// How many threads draw a PNG. The bytes are the same with any number. The default is one for
    /// each core, up to four, and no more than two for each core are ever started.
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

    /// Writes a file in the format that its extension names. With steps, `{n}` in the name makes it
    /// a numbered file for each step.
    ///
    /// # Errors
    /// If the picture is past the format's limits, or writing fails. No file is harmed then.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<String>> {
        self.save_all([(path.as_ref(), Format::of(&path)?)])
    }

    /// Writes several files as [`save`](Self::save) does. None takes its place until all are written.
    ///
    /// # Errors
    /// As for [`save`](Self::save).
    pub fn save_all<P: AsRef<Path>>(
        &self,
        targets: impl IntoIterator<Item = (P, Format)>,
    ) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for (path, format) in targets {
            let named = targets::named(self, path.as_ref(), format)?;
            // Refuse at once what a later file cannot hold.
            named[0].request.scene(&self.with_seed(named[0].seed)?, 0, &mut Vec::new())?;
            files.extend(named);
        }
        let (mut staged, mut warnings, mut unread) = (Staged::default(), Vec::new(), None);
        for (index, file) in files.iter().enumerate() {
            let progress = |done| self.report((index as f64 + done) / files.len() as f64);
            let figure = self.with_seed(file.seed)?;
            match staged.write(&file.path, |out| file.request.export(&figure, &progress, out, &mut warnings))
            {
                // A reader that leaves early must not cost the other files.
                Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => unread = Some(error),
                written => written?,
            }
            progress(1.0)?;
        }
        staged.commit()?;
        unread.map_or(Ok(distinct(warnings)), Err)
    }

    /// Writes the picture to anything.
    ///
    /// # Errors
    /// If the picture is past the format's limits, or writing fails.
    pub fn write(&self, format: Format, out: impl Write) -> Result<Vec<String>> {
        let (mut out, mut warnings) = (BufWriter::with_capacity(1 << 16, out), Vec::new());
        Request { format, frame: None }.export(self, &|done| self.report(done), &mut out, &mut warnings)?;
        out.flush()?;
        Ok(distinct(warnings))
    }

    fn report(&self, done: f64) -> Result {
        match self.observer.as_ref().map(|observer| observer(done)) {
            Some(ControlFlow::Break(())) => Err(io::Error::from(io::ErrorKind::Interrupted).into()),
            _ => Ok(()),
        }
    }

    fn seed_list(&self, most: u64, what: &str) -> Result<RangeInclusive<u64>> {
        let seeds = self.seeds.clone().unwrap_or(self.recipe.options.seed..=self.recipe.options.seed);
        if seeds.is_empty() {
            bail!(
                "the seeds {}..{} run backwards", seeds.start(), seeds.end();
                "give the lower first, such as 1..12"
            );
        }
        if seeds.end() - seeds.start() >= most {
            bail!("there are too many seeds for {what}: the limit is {most}"; "give a shorter range");
        }
        Ok(seeds)
    }

    /// The single picture of one seed, or with none the figure as it is.
    fn with_seed(&self, seed: Option<u64>) -> Result<Self> {
        let Some(seed) = seed else { return Ok(self.clone()) };
        Ok(Self { threads: self.threads, ..Self::new(self.recipe.seeded(seed), self.check.clone())? })
    }

    /// The recipe to embed. A contact sheet holds that of its first picture.
    fn stored_recipe(&self) -> Option<String> {
        let seed = self.seeds.as_ref().map_or(self.recipe.options.seed, |seeds| *seeds.start());
        let is_tiling = self.check.as_ref().is_none_or(|check| check.board().is_some());
        is_tiling.then(|| self.recipe.seeded(seed).to_toml())
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn distinct(warnings: Vec<String>) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    warnings.into_iter().filter(|warning| seen.insert(warning.clone())).collect()
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Figure")
            .field("recipe", &self.recipe)
            .field("seeds", &self.seeds)
            .finish_non_exhaustive()
    }
}
