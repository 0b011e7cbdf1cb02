//! Writes scenes in each format. An exporter sees only the scene, and never the tiling or its options.

mod decimal;
mod deflate;
pub(crate) mod exercise;
mod format;
pub(crate) mod gif;
pub(crate) mod jpeg;
pub(crate) mod lesson;
pub(crate) mod pdf;
mod plot;
pub(crate) mod png;
pub(crate) mod svg;
pub(crate) mod tiff;
pub(crate) mod tikz;
pub(crate) mod video;

use std::time::Duration;

pub use format::Format;

use crate::problem::{Result, bail};
use crate::raster::Raster;
use crate::raster::parallel;
use crate::scene::{Item, Layer, Scene, Sink};
use crate::text::Language;

const SRGB_PROFILE: &[u8] = include_bytes!("../../assets/profiles/sRGB.icc");

/// Adapts a scene to how it will be printed: pixels become a soft proof, and vectors are prepared for a pen.
pub(crate) fn prepared(scene: Scene, format: Format) -> Result<Scene> {
    match format {
        Format::Png | Format::Jpeg | Format::Gif | Format::Apng | Format::Mp4 => {
            Ok(match scene.printing.press.clone() {
                Some(press) => {
                    let usage = scene.areas;
                    Scene { gray: false, ..scene.recolored(move |color| press.proof(color, usage)) }
                }
                None => scene,
            })
        }
        Format::Svg | Format::Pdf | Format::Tikz if scene.printing.is_plotted => plot::plotted(scene),
        Format::Svg | Format::Pdf | Format::Tikz | Format::Html | Format::Tiff | Format::Csv => Ok(scene),
    }
}

/// One of our web pages, declared to be in this language.
fn in_language(page: &str, language: Language) -> String {
    page.replacen("lang=\"en\"", &format!("lang=\"{language}\""), 1)
}

/// JSON without `</` and `<!`, which could break the `<script>` element that holds it.
fn in_a_script(json: &str) -> String {
    json.replace("</", r"<\/").replace("<!", r"\u003c!")
}

/// The pages of a document, or the frames of an animation. There is at least one.
#[derive(Clone, Copy)]
pub(crate) struct Frames<'a> {
    /// For each frame, how long an animation shows it.
    pub delays: &'a [Duration],
    /// Makes the scene of the frame at a given index.
    pub scene: &'a (dyn Fn(usize) -> Result<Scene> + Sync),
}

impl Frames<'_> {
    /// Draws and encodes each frame on one of the job's threads, and hands the results over in order.
    fn encode<T: Send>(
        self,
        job: &Job,
        size: (usize, usize),
        encode: impl Fn(usize, &Raster) -> Result<T> + Sync,
        consume: impl FnMut(T) -> Result,
    ) -> Result {
        let work = |index| {
            let scene = (self.scene)(index)?;
            let raster = Raster::new(&scene);
            if (raster.width, raster.height) != size {
                bail!("frame {} has another size than the first", index + 1; "give ⟦size⟧ with both its sides");
            }
            encode(index, &raster)
        };
        parallel::in_order(self.delays.len(), job.threads, || work, job.progress, consume)
    }
}

/// What an exporter needs beside the scene.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    /// The complete recipe, to embed.
    pub recipe: Option<&'a str>,
    /// A hash of the picture, which keeps the ids inside its file distinct from those of other pictures.
    pub identity: u64,
    pub threads: usize,
    /// Takes the share of the work that is done, and fails if the work is to stop.
    pub progress: &'a dyn Fn(f64) -> Result,
}

impl Job<'_> {
    /// Runs the work of one of `count` equal parts.
    pub fn part<T>(&self, index: usize, count: usize, work: impl FnOnce(&Job) -> T) -> T {
        work(&Job { progress: &|done| (self.progress)((index as f64 + done) / count as f64), ..*self })
    }

    /// Yields every visible item of one of `layers` for a vector format, and reports progress.
    fn items(&self, scene: &Scene, layers: &[Layer], index: usize, sink: &mut Sink) -> Result {
        let (layer, mut seen) = (&layers[index], 0u64);
        layer.items(scene.page.media(), 0.0, &mut |item| {
            seen += 1;
            if seen % 8192 == 1 {
                let share = (seen as f64 / scene.tiles.max(1) as f64).min(1.0);
                (self.progress)((index as f64 + share) / layers.len() as f64)?;
            }
            let unseen = matches!(&item, Item::Shape(placed) if placed.fill.is_none() && layer.pen.is_none());
            if unseen { Ok(()) } else { sink(item) }
        })
    }
}
