//! Writes scenes in each format. A picture format knows the scene only; `text` knows the tiling.

mod deflate;
mod format;
pub(crate) mod gif;
mod number;
pub(crate) mod pdf;
pub(crate) mod png;
mod raster;
pub(crate) mod svg;
pub(crate) mod text;
pub(crate) mod tikz;

pub use format::Format;

use crate::error::Result;
use crate::scene::{Layer, Mark, Scene, Sink};

/// Makes the scene of a page or frame, given its index.
pub(crate) type Pages<'a> = dyn FnMut(usize) -> Result<Scene> + 'a;

/// What an exporter needs beside the scene.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    /// The complete recipe, to embed.
    pub recipe: Option<&'a str>,
    pub threads: usize,
    /// Takes the share of the work that is done, and fails if the work is to stop.
    pub progress: &'a dyn Fn(f64) -> Result,
}

impl Job<'_> {
    /// Runs the work of one of `count` equal parts.
    pub fn part<T>(&self, index: usize, count: usize, work: impl FnOnce(&Job) -> T) -> T {
        work(&Job { progress: &|done| (self.progress)((index as f64 + done) / count as f64), ..*self })
    }

    /// Yields every visible mark of layer number `index` for a vector format, and reports progress.
    fn marks(&self, scene: &Scene, index: usize, sink: &mut Sink) -> Result {
        let (layer, mut seen): (&Layer, u64) = (&scene.layers[index], 0);
        layer.marks(scene.page.with_bleed(), 0.0, &mut |mark| {
            seen += 1;
            if seen % 8192 == 0 {
                let share = (seen as f64 / scene.tiles.max(1) as f64).min(1.0);
                (self.progress)((index as f64 + share) / scene.layers.len() as f64)?;
            }
            let unseen = matches!(&mark, Mark::Shape(placed) if placed.fill.is_none() && layer.pen.is_none());
            if unseen { Ok(()) } else { sink(mark) }
        })
    }
}
