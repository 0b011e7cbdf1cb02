//! What goes into one file: which scenes, and through which exporter.

use std::io::Write;

use super::Figure;
use crate::compose::{Design, sheet};
use crate::error::Result;
use crate::export::{self, Format, Job};
use crate::scene::Scene;

const MOST_SEEDS_ON_A_SHEET: u64 = 100;

#[derive(Clone, Copy)]
pub(super) struct Request {
    pub format: Format,
    /// One step alone.
    pub frame: Option<usize>,
}

impl Request {
    /// Whether the file shows the steps one after another.
    fn is_paged(self, figure: &Figure) -> bool {
        let has_pages =
            self.format == Format::Gif || (self.format == Format::Pdf && figure.design.has_pages());
        has_pages && figure.design.has_steps() && self.frame.is_none() && figure.seeds.is_none()
    }

    /// An animation ends on one more frame, with nothing highlighted.
    fn pages(self, figure: &Figure) -> usize {
        if self.is_paged(figure) {
            figure.design.frames() + usize::from(self.format == Format::Gif)
        } else {
            1
        }
    }

    /// A page's scene, if the format can hold it.
    pub fn scene(self, figure: &Figure, page: usize, warnings: &mut Vec<String>) -> Result<Scene> {
        let frame = self.frame.or(self.is_paged(figure).then_some(page));
        let mut picture = |design: &Design| {
            warnings.extend_from_slice(&design.warnings);
            match frame {
                Some(frame) => design.frame(frame, warnings),
                None => design.overview(warnings),
            }
        };
        let scene = if figure.seeds.is_some() {
            let named = |seed| Ok((format!("seed {seed}"), picture(&figure.with_seed(Some(seed))?.design)?));
            let seeds = figure.seed_list(MOST_SEEDS_ON_A_SHEET, "a contact sheet")?;
            sheet::contact_sheet(seeds.map(named).collect::<Result<_>>()?)?
        } else {
            picture(&figure.design)?
        };
        self.format.admit(&scene, warnings)?;
        Ok(scene)
    }

    pub fn export(
        self,
        figure: &Figure,
        progress: &dyn Fn(f64) -> Result,
        out: &mut dyn Write,
        warnings: &mut Vec<String>,
    ) -> Result {
        let recipe = figure.stored_recipe();
        let job = Job { recipe: recipe.as_deref(), threads: figure.threads, progress };
        let mut scene = |page| self.scene(figure, page, warnings);
        match self.format {
            Format::Svg => export::svg::write(&scene(0)?, &job, out),
            Format::Png => export::png::write(&scene(0)?, &job, out),
            Format::Tikz => export::tikz::write(&scene(0)?, &job, out),
            Format::Pdf => export::pdf::write(self.pages(figure), &mut scene, &job, out),
            Format::Gif => export::gif::write(self.pages(figure), &mut scene, &job, out),
        }
    }
}
