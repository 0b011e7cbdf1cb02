//! What goes into one file: which scenes, and through which exporter.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use super::Figure;
use super::plates::plate_of;
use crate::color::Color;
use crate::error::Result;
use crate::export::{self, Format, Job};
use crate::scene::Scene;
use crate::warning::{Warned, Warning};

#[derive(Clone, Copy)]
pub(super) struct Request {
    pub format: Format,
    /// One step alone.
    pub frame: Option<usize>,
    /// One ink alone, as a plate.
    pub ink: Option<Color>,
}

impl Request {
    /// Whether the file shows the steps one after another.
    fn is_paged(self, figure: &Figure) -> bool {
        self.asks_for_pages(figure) && figure.seeds.is_none()
    }

    fn asks_for_pages(self, figure: &Figure) -> bool {
        let has_pages = self.format == Format::Gif || (self.format == Format::Pdf && figure.design.has_pages);
        has_pages && figure.design.has_steps() && self.frame.is_none()
    }

    /// An animation ends on one more frame, with nothing highlighted.
    fn pages(self, figure: &Figure) -> usize {
        if self.is_paged(figure) {
            figure.design.frames() + usize::from(self.format == Format::Gif && figure.design.ends_on_a_step())
        } else {
            1
        }
    }

    /// A page's scene, if the format can hold it.
    pub fn scene(self, figure: &Figure, page: usize) -> Result<Warned<Scene>> {
        let picture = figure.picture(self.frame.or(self.is_paged(figure).then_some(page)))?;
        let mut of_the_format = self.format.admit(&picture.scene)?;
        if figure.design.has_pages
            && !matches!(self.format, Format::Pdf | Format::Gif)
            && self.frame.is_none()
        {
            of_the_format.push(Warning::new("pages", "--pages has no effect on any format but PDF"));
        }
        if self.asks_for_pages(figure) && figure.seeds.is_some() {
            let message = "a contact sheet is one page, with the steps side by side; put {seed} in the file's name for a file each";
            of_the_format.push(Warning::new("steps", message));
        }
        Ok(Warned::new(self.shown(picture.scene)?, picture.warnings.into_iter().chain(of_the_format)))
    }

    /// A scene as this file shows it.
    pub fn shown(self, scene: Scene) -> Result<Scene> {
        let scene = if let Some(ink) = self.ink { plate_of(&scene, ink)? } else { scene };
        export::prepared(scene, self.format)
    }

    pub fn export(
        self,
        figure: &Figure,
        progress: &dyn Fn(f64) -> Result,
        out: &mut dyn Write,
    ) -> Result<Vec<Warning>> {
        let (recipe, mut warnings) = (figure.stored_recipe(), Vec::new());
        let mut identity = DefaultHasher::new();
        (&recipe, self.frame, self.ink, &figure.seeds, figure.check.as_ref().map(|check| check.report(0)))
            .hash(&mut identity);
        let job =
            Job { recipe: recipe.as_deref(), identity: identity.finish(), threads: figure.threads, progress };
        let mut scene = |page| {
            let scene = self.scene(figure, page)?;
            warnings.extend(scene.warnings);
            Ok(scene.value)
        };
        match self.format {
            Format::Svg => export::svg::write(&scene(0)?, &job, out),
            Format::Png => export::png::write(&scene(0)?, &job, out),
            Format::Tikz => export::tikz::write(&scene(0)?, &job, out),
            Format::Pdf => export::pdf::write(self.pages(figure), &mut scene, &job, out),
            Format::Gif => export::gif::write(self.pages(figure), &mut scene, &job, out),
        }?;
        Ok(warnings)
    }
}
