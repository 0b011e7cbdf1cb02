//! Makes a file in memory, with the bytes that the `draw` command would write.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde::Deserialize;

use super::document::Document;
use super::draft::Drafts;
use crate::Warning;
use crate::error::Result;

const MAX_BYTES: usize = 1 << 30;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Order {
    document: Document,
    /// A picture's extension, or `toml` for the recipe.
    format: String,
    /// One step alone, counted from 0.
    step: Option<usize>,
    /// The plate of this ink alone.
    ink: Option<String>,
}

impl Order {
    pub fn fill(
        self,
        drafts: &Drafts,
        observer: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Result<(Vec<u8>, Vec<Warning>)> {
        let draft = drafts.get(self.document)?;
        if self.format == "toml" {
            return Ok((draft.recipe.to_toml().into(), Vec::new()));
        }
        let mut figure = draft.figure.clone().on_progress(observer);
        if let Some(step) = self.step {
            figure = figure.step(step);
        }
        if let Some(ink) = &self.ink {
            figure = figure.plate(ink)?;
        }
        let mut file = BoundedFile(Vec::new());
        let warnings = figure.export_to(self.format.parse()?, &mut file)?;
        Ok((file.0, warnings))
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
