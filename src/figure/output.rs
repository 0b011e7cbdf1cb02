//! What goes into one file: which frames, and through which exporter.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Mutex;

use super::frames::Frame;
use super::plates::plate_of;
use super::{Figure, tile_list};
use crate::color::Color;
use crate::design::{Design, Exercise, Shown};
use crate::export::{self, Format, Frames, Job};
use crate::problem::{Result, Warned, Warning, bail};
use crate::recipe::MAX_SEEDS;
use crate::scene::{Scene, SlideText};
use crate::tiling::hash;

const MAX_PAGES: usize = 10_000;

pub(super) struct Output {
    format: Format,
    /// One ink alone, as a plate.
    ink: Option<Color>,
    /// At least one. Several are the pages of a document or the frames of an animation.
    frames: Vec<Frame>,
    /// The frame that stands for them all.
    whole: Frame,
    pub warnings: Vec<Warning>,
}

impl Output {
    /// The output for a frame. An animation or a paged PDF shows its steps or moments one after another.
    pub fn new(figure: &Figure, frame: Frame, format: Format, ink: Option<Color>) -> Result<Self> {
        let mut output = Self { format, ink, frames: vec![frame], whole: frame, warnings: Vec::new() };
        let picture = figure.picture_of_seed(frame)?;
        let (design, has_steps) = (&picture.design, picture.design.subject.has_steps());
        if format == Format::Html && design.time.motion.is_some() {
            bail!(in "animate": "a lesson shows steps, not motion"; "write an .apng or a .gif, or give ⟦animate none⟧");
        }
        match (design.exercise, format) {
            (Exercise::Off, _) => {}
            (_, Format::Html) if figure.is_sheet(frame) => {
                bail!(in "exercise": "an exercise has one board"; "put {{seed}} or {{id}} in the file's name for a file each")
            }
            (_, Format::Html) => return Ok(output),
            // A picture would show the solution.
            _ => {
                bail!(in "exercise": "an exercise is a web page"; "write an .html file, or give ⟦exercise off⟧")
            }
        }
        if format == Format::Csv {
            if figure.is_sheet(frame) || design.subject.diagram().is_some() || !design.panels.is_empty() {
                bail!("a list of pieces is of one tiling"; "put {{seed}} in the file's name for a list each, or give ⟦figure tiling⟧ and no ⟦panel⟧");
            }
            output.frames[0].part = None;
            return Ok(output);
        }
        if design.page.split.is_some() && frame.part.is_none() {
            output.frames = match format {
                Format::Pdf if design.time.has_pages => pages_of_seeds(figure, frame)?,
                Format::Pdf => vec![frame],
                _ if figure.is_sheet(frame) => return Ok(output),
                _ => {
                    bail!(in "split": "only a PDF holds all the parts"; "put {{n}} in the file's name for a file each, or give ⟦split none⟧")
                }
            };
            let parts = output.frames.iter().map(|&frame| figure.each_part(frame));
            output.frames = parts.collect::<Result<Vec<_>>>()?.concat();
            return Ok(output);
        }
        if format == Format::Pdf && figure.is_sheet(frame) && design.time.has_pages {
            figure.require_one_mosaic(design, &design.options().vary)?;
            output.frames = pages_of_seeds(figure, frame)?;
            return Ok(output);
        }
        if !design.has_frames() || frame.step.is_some() {
            return Ok(output);
        }
        let is_sequence = format.is_animation()
            || format == Format::Html
            || (format == Format::Pdf && design.time.has_pages);
        if is_sequence && figure.is_sheet(frame) {
            let shows = if has_steps { "the steps side by side" } else { "no motion" };
            let message = format!(
                "a contact sheet is one page, with {shows}; put {{seed}} in the file's name for a file each"
            );
            output.warnings.push(Warning::new(if has_steps { "steps" } else { "animate" }, message));
        } else if is_sequence {
            output.frames = figure.each_step(frame, format)?;
            output.frames.iter().try_for_each(|frame| format.admit_delay(frame.delay))?;
        } else if design.time.has_pages {
            output.warnings.push(Warning::new("pages", "⟦pages⟧ has no effect on any format but PDF"));
        }
        Ok(output)
    }

    /// The scene of one of its frames, if the format can hold it.
    pub fn scene(&self, figure: &Figure, index: usize) -> Result<Warned<Scene>> {
        let page = figure.page(self.frames[index])?;
        let of_the_format = self.format.admit(&page.scene)?;
        let warnings = page.warnings.into_iter().chain(of_the_format).chain(self.warnings.clone());
        Ok(Warned::new(shown(page.scene, self.format, self.ink)?, warnings))
    }

    /// A frame of a lesson: its picture, and the text that the web page shows around it.
    fn slide(&self, figure: &Figure, index: usize) -> Result<(Scene, SlideText)> {
        let frame = self.frames[index];
        let (page, text) = match figure.is_sheet(frame) {
            true => (figure.page(frame)?, SlideText::default()),
            false => figure.picture_of_seed(frame)?.slide(frame.step.unwrap_or(0))?,
        };
        Ok((shown(page.scene, self.format, self.ink)?, text))
    }

    pub fn write(
        &self,
        figure: &Figure,
        progress: &dyn Fn(f64) -> Result,
        out: &mut dyn Write,
    ) -> Result<Vec<Warning>> {
        let design = &figure.picture_of_frame(self.whole)?.design;
        if design.exercise != Exercise::Off {
            return export::exercise::write(design, out).map(|()| design.warnings.clone());
        }
        let shown = Shown {
            all_seeds: figure.is_sheet(self.whole),
            step: self.whole.step,
            part: self.whole.part,
            ink: self.ink,
        };
        let recipe = design.recipe(shown);
        let identity =
            recipe.clone() + &figure.setup.check.as_ref().map_or(String::new(), |check| check.report(0));
        let no_recipe = (design.wants_a_recipe() && self.format != Format::Csv)
            .then(|| self.why_no_recipe(figure, design, &recipe))
            .flatten();
        let recipe = Some(recipe).filter(|_| design.wants_a_recipe() && no_recipe.is_none());
        let identity = hash::of_bytes(identity.bytes());
        let job = Job { recipe: recipe.as_deref(), identity, threads: figure.threads, progress };
        let delays: Vec<_> = self.frames.iter().map(|frame| frame.delay).collect();
        let warnings = Mutex::new(BTreeMap::new());
        let scene = &|index| {
            let Warned { value, warnings: own } = self.scene(figure, index)?;
            // The frames of a motion would repeat each warning with other numbers.
            if index == 0 || !value.is_moving {
                warnings.lock().expect("nothing panics under this lock").insert(index, own);
            }
            Ok(value)
        };
        let (frames, mut of_the_format) = (Frames { delays: &delays, scene }, Vec::new());
        match self.format {
            Format::Svg => export::svg::write(&scene(0)?, &job, out),
            Format::Png => export::png::write(&scene(0)?, &job, out),
            Format::Jpeg => export::jpeg::write(&scene(0)?, &job, out),
            Format::Tiff => export::tiff::write(&scene(0)?, &job, out),
            Format::Mp4 => export::video::write(frames, &job, out),
            Format::Tikz => export::tikz::write(&scene(0)?, &job, out),
            Format::Pdf => export::pdf::write(frames, &job, out).map(|own| of_the_format = own),
            Format::Csv => scene(0)
                .and_then(|_| tile_list::write_pieces(&figure.page(self.frames[0])?, design.index_base, out)),
            Format::Gif => export::gif::write(frames, &job, out),
            Format::Html => {
                // The last frame has every tile, so checking it finds every error and warning.
                scene(self.frames.len() - 1)?;
                export::lesson::write(&delays, &|index| self.slide(figure, index), &job, out)
            }
            Format::Apng => export::png::write_animation(frames, &job, out),
        }?;
        Ok(warnings
            .into_inner()
            .unwrap_or_default()
            .into_values()
            .flatten()
            .chain(of_the_format)
            .chain(no_recipe)
            .collect())
    }

    /// A file holds no recipe that would give away what it hides, or that would draw something else.
    fn why_no_recipe(&self, figure: &Figure, design: &Design, recipe: &str) -> Option<Warning> {
        let reason = if design.hides_own_tiles(self.whole.step) {
            "it would give away the tiles that the picture hides"
        } else if !figure.is_redrawn_by(recipe, self.whole, &self.frames) {
            "its pictures differ in more than one recipe can say"
        } else {
            return None;
        };
        Some(Warning::new(
            "embed",
            format!("the file holds no recipe, since {reason}; ⟦embed off⟧ accepts that"),
        ))
    }
}

#[cfg(feature = "editor")]
impl Figure {
    /// The total over all frames: of tiles for a vector format, and otherwise of pixels. It is an error if
    /// the format cannot hold the picture.
    pub(crate) fn workload(&self, format: Format) -> Result<u128> {
        let frames = Output::new(self, self.still(), format, None)?.frames;
        let scene = self.page(frames[frames.len() - 1])?.scene;
        format.admit(&scene)?;
        let (width, height) = crate::raster::pixel_size(scene.page);
        let each = if format.is_vector() { scene.tiles } else { u128::from(width) * u128::from(height) };
        Ok(each * frames.len() as u128)
    }
}

/// A page for each seed, or for each step of each seed.
fn pages_of_seeds(figure: &Figure, frame: Frame) -> Result<Vec<Frame>> {
    let mut pages = Vec::new();
    for frame in figure.each_seed(frame, MAX_SEEDS, "pages")? {
        pages.extend(if figure.first.design.subject.has_steps() && frame.step.is_none() {
            figure.each_step(frame, Format::Pdf)?
        } else {
            vec![frame]
        });
        if pages.len() > MAX_PAGES {
            bail!(in "pages": "the steps of all seeds are past the limit of {MAX_PAGES} pages"; "give fewer seeds or steps");
        }
    }
    Ok(pages)
}

/// A scene as a format shows it, or only the plate of one ink.
pub(super) fn shown(scene: Scene, format: Format, ink: Option<Color>) -> Result<Scene> {
    let scene = if let Some(ink) = ink { plate_of(&scene, ink, format)? } else { scene };
    export::prepared(scene, format)
}
