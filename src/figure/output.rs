//! What goes into one file: which frames, and through which exporter.

use std::io::Write;

use super::Figure;
use super::frames::Frame;
use super::plates::plate_of;
use super::seeds::MAX_SEEDS;
use crate::color::Color;
use crate::error::Result;
use crate::export::{self, Format, Frames, Job};
use crate::hash;
use crate::scene::Scene;
use crate::warning::{Warned, Warning};

pub(super) struct Output {
    format: Format,
    /// One ink alone, as a plate.
    ink: Option<Color>,
    /// At least one. Several are the pages of a document or the frames of an animation.
    frames: Vec<Frame>,
    pub warnings: Vec<Warning>,
}

impl Output {
    /// The output for a frame. If the frame has all steps, a GIF or paged PDF shows them one after another.
    pub fn new(figure: &Figure, frame: Frame, format: Format, ink: Option<Color>) -> Result<Self> {
        let mut output = Self { format, ink, frames: vec![frame], warnings: Vec::new() };
        if !figure.resolved.has_steps() || frame.step.is_some() {
            return Ok(output);
        }
        let has_pages = figure.resolved.has_pages;
        let is_sequence = match format {
            Format::Gif => true,
            Format::Pdf => has_pages,
            Format::Svg | Format::Png | Format::Tikz => false,
        };
        if is_sequence && figure.is_sheet(frame) {
            let message = "a contact sheet is one page, with the steps side by side; put {seed} in the file's name for a file each";
            output.warnings.push(Warning::new("steps", message));
        } else if is_sequence {
            output.frames = figure.each_step(frame, format == Format::Gif)?;
        } else if has_pages {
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

    pub fn write(
        &self,
        figure: &Figure,
        progress: &dyn Fn(f64) -> Result,
        out: &mut dyn Write,
    ) -> Result<Vec<Warning>> {
        let (recipe, mut warnings) = (self.recipe(figure)?, Vec::new());
        let report = figure.check.as_ref().map(|check| check.report(0));
        let sheet = figure.seeds.as_ref().filter(|_| figure.is_sheet(self.frames[0]));
        let rest = format!("{:?}", (self.frames[0].step, self.ink, sheet, report));
        let identity = hash::of_bytes(recipe.iter().chain([&rest]).flat_map(|text| text.bytes()));
        let job = Job { recipe: recipe.as_deref(), identity, threads: figure.threads, progress };
        let delays: Vec<_> = self.frames.iter().map(|frame| frame.delay).collect();
        let mut of_the_format = Vec::new();
        let scene = &mut |index| {
            let scene = self.scene(figure, index)?;
            warnings.extend(scene.warnings);
            Ok(scene.value)
        };
        match self.format {
            Format::Svg => export::svg::write(&scene(0)?, &job, out),
            Format::Png => export::png::write(&scene(0)?, &job, out),
            Format::Tikz => export::tikz::write(&scene(0)?, &job, out),
            Format::Pdf => export::pdf::write(Frames { delays: &delays, scene }, &job, out)
                .map(|own| of_the_format = own),
            Format::Gif => export::gif::write(Frames { delays: &delays, scene }, &job, out),
        }?;
        Ok([warnings, of_the_format].concat())
    }

    /// The recipe to embed. A contact sheet holds its first picture's, and a faulty grid gets no recipe.
    fn recipe(&self, figure: &Figure) -> Result<Option<String>> {
        let mut frame = self.frames[0];
        if figure.is_sheet(frame) {
            frame = figure.each_seed(frame, MAX_SEEDS, "files").map_or(frame, |frames| frames[0]);
        }
        let is_tiling = figure.check.as_ref().is_none_or(|check| check.board().is_some());
        is_tiling.then(|| Ok(figure.resolved_for(frame)?.recipe.to_toml())).transpose()
    }
}

#[cfg(feature = "editor")]
impl Figure {
    /// The tiles of a vector file or the pixels of another, in all its frames, if the format can hold them.
    pub(crate) fn workload(&self, format: Format) -> Result<u128> {
        let frames = Output::new(self, self.still(), format, None)?.frames;
        let scene = self.page(frames[frames.len() - 1])?.scene;
        format.admit(&scene)?;
        let (width, height) = crate::raster::pixel_size(scene.page);
        let each = if format.is_vector() { scene.tiles } else { u128::from(width) * u128::from(height) };
        Ok(each * frames.len() as u128)
    }
}

/// A scene as a format shows it, or only the plate of one ink.
pub(super) fn shown(scene: Scene, format: Format, ink: Option<Color>) -> Result<Scene> {
    let scene = if let Some(ink) = ink { plate_of(&scene, ink, format)? } else { scene };
    export::prepared(scene, format)
}
