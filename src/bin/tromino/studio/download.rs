//! Makes a file in memory, with the bytes that the `draw` command would write.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Deserialize;

use super::document::Document;
use super::draft::Drafts;
use super::lane::Interest;
use super::problem::Result;

const MAX_BYTES: usize = 1 << 30;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    document: Document,
    /// A picture's extension, or `toml` for the recipe.
    format: String,
    /// One step alone, counted from 0.
    step: Option<usize>,
    /// The plate of this ink alone.
    ink: Option<String>,
}

/// The share of the current download that is done.
#[derive(Clone, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    pub fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Ordering::Relaxed))
    }

    fn set(&self, done: f64) {
        self.0.store(done.to_bits(), Ordering::Relaxed);
    }
}

impl Order {
    /// The warnings, and the file.
    pub fn fill(
        self,
        drafts: &Drafts,
        progress: &Progress,
        interest: Interest,
    ) -> Result<(Vec<String>, Vec<u8>)> {
        let recipe = drafts.exact_recipe(self.document)?;
        if self.format == "toml" {
            return Ok((Vec::new(), recipe.to_toml().into()));
        }
        let format = self.format.parse()?;
        let mut figure = recipe.figure()?;
        if let Some(step) = self.step {
            figure = figure.step(step);
        }
        if let Some(ink) = &self.ink {
            figure = figure.plate(ink)?;
        }
        let shown = progress.clone();
        let figure = figure.on_progress(move |done| {
            shown.set(done);
            interest.verdict()
        });
        let mut file = BoundedFile(Vec::new());
        let warnings = figure.write(format, &mut file);
        progress.set(0.0);
        Ok((warnings?, file.0))
    }
}

struct BoundedFile(Vec<u8>);

impl Write for BoundedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_BYTES {
            return Err(io::Error::other(
                "the file is past the studio's limit of 1 GiB; run the command for it",
            ));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
