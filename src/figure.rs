//! A recipe that has been checked and is ready to be written in any format.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::compose::{Design, sheet};
use crate::error::{Result, bail};
use crate::export::{self, Format, Job};
use crate::output::Staged;
use crate::recipe::Recipe;
use crate::scene::Scene;
use crate::tiling::read::Check;

const MOST_SEEDS_ON_A_SHEET: u64 = 100;
const MOST_SEEDS: u64 = 1000;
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
    design: Arc<Design>,
    seeds: Option<RangeInclusive<u64>>,
    threads: usize,
    observer: Option<Arc<Observer>>,
}

/// What goes into one file.
#[derive(Clone, Copy)]
struct Request {
    format: Format,
    seed: Option<u64>,
    frame: Option<usize>,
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
    /// and the colours; its board is not used.
    ///
    /// # Errors
    /// If the style does not make a picture.
    pub fn figure(&self, style: &Recipe) -> Result<Figure> {
        Figure::new(style.clone().board(self.sound_part().clone()), Some(Arc::new(self.clone())))
    }
}

impl Figure {
    fn new(recipe: Recipe, faults: Option<Arc<Check>>) -> Result<Self> {
        let design = Design::new(&recipe, faults)?;
        design.frame(0, &mut Vec::new())?;
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_DEFAULT_THREADS);
        Ok(Self { recipe, design: Arc::new(design), seeds: None, threads, observer: None })
    }

    /// Draws the picture once for each seed: on one labelled contact sheet, or in a file each where
    /// a path holds `{seed}`.
    #[must_use]
    pub fn seeds(self, seeds: RangeInclusive<u64>) -> Self {
        Self { seeds: Some(seeds), ..self }
    }

    /// How many threads draw a PNG. The bytes are the same with any number. The default is one for
    /// each core, up to four.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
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

    /// Writes several files as [`save`](Self::save) does: all of them, or none.
    ///
    /// # Errors
    /// As for [`save`](Self::save).
    pub fn save_all<P: AsRef<Path>>(
        &self,
        targets: impl IntoIterator<Item = (P, Format)>,
    ) -> Result<Vec<String>> {
        let (mut files, mut warnings) = (Vec::new(), Vec::new());
        for (path, format) in targets {
            let expanded = self.expand(path.as_ref(), format)?;
            // Refuse at once what a later file cannot hold.
            let (_, request) = expanded[0];
            format
                .admit(&self.with_seed(request.seed)?.scene(request, 0, &mut Vec::new())?, &mut Vec::new())?;
            files.extend(expanded);
        }
        let mut staged = Staged::default();
        for (index, (path, request)) in files.iter().enumerate() {
            let progress = |done| self.report((index as f64 + done) / files.len() as f64);
            staged.write(path, |out| {
                self.with_seed(request.seed)?.export(*request, &progress, out, &mut warnings)
            })?;
            progress(1.0)?;
        }
        staged.commit()?;
        Ok(distinct(warnings))
    }

    /// Writes the picture to anything.
    ///
    /// # Errors
    /// If the picture is past the format's limits, or writing fails.
    pub fn write(&self, format: Format, out: impl Write) -> Result<Vec<String>> {
        let (mut out, mut warnings) = (BufWriter::with_capacity(1 << 16, out), Vec::new());
        self.export(
            Request { format, seed: None, frame: None },
            &|done| self.report(done),
            &mut out,
            &mut warnings,
        )?;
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
            bail!("the seeds {}..{} run backwards", seeds.start(), seeds.end(); "give the lower first, such as 1..12");
        }
        if seeds.end() - seeds.start() >= most {
            bail!("there are too many seeds for {what}: the limit is {most}"; "give a shorter range");
        }
        Ok(seeds)
    }

    fn with_seed(&self, seed: Option<u64>) -> Result<Self> {
        match seed {
            Some(_) => Ok(Self { threads: self.threads, ..self.seeded(seed).figure()? }),
            None => Ok(self.clone()),
        }
    }

    fn seeded(&self, seed: Option<u64>) -> Recipe {
        let mut recipe = self.recipe.clone();
        recipe.options.seed = seed.unwrap_or(recipe.options.seed);
        recipe
    }

    /// The files, at least one, that a name with `{seed}` or `{n}` stands for.
    fn expand(&self, path: &Path, format: Format) -> Result<Vec<(PathBuf, Request)>> {
        let name = path.to_str().unwrap_or_default();
        let seeds: Vec<_> = if name.contains("{seed}") {
            self.seed_list(MOST_SEEDS, "files")?.map(Some).collect()
        } else {
            vec![None]
        };
        if name.contains("{n}") && !self.design.has_steps() {
            bail!("the name {name} has {{n}}, but there are no steps to number"; "add --steps tiles or --steps levels");
        }
        let frames: Vec<_> =
            if name.contains("{n}") { (0..self.design.frames()).map(Some).collect() } else { vec![None] };
        let digits = frames.len().to_string().len();
        let file = |seed: Option<u64>, frame: Option<usize>| {
            let number = format!("{:0digits$}", frame.unwrap_or(0) + 1);
            let named = name.replace("{seed}", &seed.unwrap_or(0).to_string()).replace("{n}", &number);
            (if name.is_empty() { path.into() } else { named.into() }, Request { format, seed, frame })
        };
        Ok(seeds.iter().flat_map(|&seed| frames.iter().map(move |&frame| file(seed, frame))).collect())
    }

    /// How many pages or frames of animation the file has.
    fn pages(&self, request: Request) -> usize {
        let stepped = self.design.has_steps() && request.frame.is_none() && self.seeds.is_none();
        match request.format {
            Format::Pdf if stepped && self.design.has_pages() => self.design.frames(),
            Format::Gif if stepped => self.design.frames() + 1,
            _ => 1,
        }
    }

    fn scene(&self, request: Request, page: usize, warnings: &mut Vec<String>) -> Result<Scene> {
        let paged =
            request.format == Format::Gif || (request.format == Format::Pdf && self.design.has_pages());
        let frame = request.frame.or((paged && self.seeds.is_none()).then_some(page));
        let mut picture = |design: &Design| {
            warnings.extend_from_slice(&design.warnings);
            match frame {
                Some(frame) => design.frame(frame, warnings),
                None => design.overview(warnings),
            }
        };
        if self.seeds.is_none() {
            return picture(&self.design);
        }
        let named = |seed| Ok((format!("seed {seed}"), picture(&self.with_seed(Some(seed))?.design)?));
        sheet::contact_sheet(
            self.seed_list(MOST_SEEDS_ON_A_SHEET, "a contact sheet")?.map(named).collect::<Result<_>>()?,
        )
    }

    fn export(
        &self,
        request: Request,
        progress: &dyn Fn(f64) -> Result,
        out: &mut dyn Write,
        warnings: &mut Vec<String>,
    ) -> Result {
        // A contact sheet holds the recipe of its first picture.
        let recipe = self.seeded(self.seeds.as_ref().map(|seeds| *seeds.start())).to_toml();
        let job = Job { recipe: &recipe, threads: self.threads, progress };
        let mut scene = |page| {
            let scene = self.scene(request, page, warnings)?;
            request.format.admit(&scene, warnings).map(|()| scene)
        };
        match request.format {
            Format::Svg => export::svg::write(&scene(0)?, &job, out),
            Format::Png => export::png::write(&scene(0)?, &job, out),
            Format::Tikz => export::tikz::write(&scene(0)?, &job, out),
            Format::Pdf => export::pdf::write(self.pages(request), &mut scene, &job, out),
            Format::Gif => export::gif::write(self.pages(request), &mut scene, &job, out),
        }
    }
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
