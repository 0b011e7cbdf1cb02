//! Makes a file in memory, with the bytes that the `draw` command would write.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::{Value, json};

use super::document::Document;
use super::draft::Drafts;
use super::edit::{self, Edit, Edited};
use super::problem::Problem;
use crate::io::IN_A_BROWSER;
use crate::problem::{Result, bail};
use crate::tiling::Dyadic;
use crate::{Figure, Format, Warning};

pub(super) type Observer = Box<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>;

const MAX_BYTES: usize = if IN_A_BROWSER { 512 << 20 } else { 1 << 30 };
/// A file of more pixels or tiles than this, in all its frames, may not fit a browser's memory.
const BROWSER_PIXELS: u128 = 2_500_000_000;
const BROWSER_TILES: u128 = Dyadic::tile_count(11);
const FORMATS: [&str; 11] = ["png", "jpg", "tif", "mp4", "csv", "pdf", "svg", "tex", "gif", "apng", "html"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Download {
    document: Document,
    /// Changes for this file alone, such as those that make an exam's key.
    #[serde(default)]
    edits: Vec<Edit>,
    /// A picture's extension, or `toml` for the recipe.
    format: String,
    /// One step alone, counted from 0.
    step: Option<usize>,
    /// One part of a split page alone, counted from 0.
    part: Option<usize>,
    /// The plate of this ink alone.
    ink: Option<String>,
}

impl Download {
    pub fn run(self, drafts: &Drafts, observer: Observer) -> Result<(Vec<u8>, Vec<Warning>)> {
        let Edited { document, figure, .. } = edit::apply(&self.document, &self.edits, drafts)?;
        // A flag without effect would be in the recipe, and so in the bytes.
        let figure = drafts.figure(&drafts.get_or_finish(&document, || Ok(figure))?.shortest)?;
        if self.format == "toml" {
            return Ok((figure.to_toml().into(), Vec::new()));
        }
        let (mut figure, format) = (figure.on_progress(observer), self.format.parse::<Format>()?);
        if let Some(step) = self.step {
            figure = figure.step(step);
        }
        if let Some(part) = self.part {
            figure = figure.part(part);
        }
        if let Some(ink) = &self.ink {
            figure = figure.plate(ink.parse()?)?;
        }
        if IN_A_BROWSER
            && figure.workload(format)? > if format.is_vector() { BROWSER_TILES } else { BROWSER_PIXELS }
        {
            bail!("this file is too large for a browser's memory"; "run the command above, which has no such limit");
        }
        let mut file = BoundedFile(Vec::new());
        let warnings = figure.export_to(format, &mut file)?;
        Ok((file.0, warnings))
    }
}

/// The figure's plates, and why some formats cannot hold it.
pub(super) fn offers(figure: &Figure) -> Value {
    let parts = figure.part_places().len();
    let figure = &if parts > 0 { figure.clone().part(0) } else { figure.clone() };
    let refusal = |name: &str| {
        let error = name.parse().and_then(|format| figure.workload(format)).err()?;
        Some((name.to_owned(), json!(Problem::from(error))))
    };
    let refusals = serde_json::Map::from_iter(FORMATS.into_iter().filter_map(refusal));
    json!({ "inks": Vec::from_iter(figure.inks().into_iter().flatten().map(|ink| ink.digits())), "refusals": refusals })
}

struct BoundedFile(Vec<u8>);

impl Write for BoundedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            return Err(io::Error::other(format!(
                "the file is past the studio's limit of {limit} MiB; run the command for it"
            )));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
