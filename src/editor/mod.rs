//! What the studio's page asks of the library, as plain requests and answers.
//!
//! The page owns the [design](document), which is the arguments of a `draw` command, and sends it with
//! every request. An editor keeps only the [uploads] and a few recent [drafts](draft).

mod catalog;
mod document;
mod download;
mod draft;
mod looks;
mod problem;
mod purpose;
mod shell;
mod spot;
mod uploads;
mod values;
mod view;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use document::Document;
use download::Download;
use download::Observer;
use draft::Drafts;
use problem::Problem;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uploads::Uploads;
use view::{View, at_step};

use crate::problem::{Error, Result, bail, excerpt};
use crate::{Figure, Warning};

/// The library's side of the studio. It needs the feature `editor`.
///
/// Whatever carries the page's requests calls [`answer`](Self::answer), be that a server or a worker
/// in the browser. The form of requests and answers is private to the page of the same release.
pub struct Editor {
    uploads: Arc<Uploads>,
    drafts: Drafts,
    /// The design that the page opens on.
    start: Option<Document>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {
    document: Document,
    step: Option<usize>,
    view: View,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pointing {
    document: Document,
    step: Option<usize>,
    point: [f64; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Showing {
    document: Document,
    step: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recounting {
    document: Document,
    base: u8,
}

impl Default for Editor {
    fn default() -> Self {
        let uploads = Arc::<Uploads>::default();
        Self { drafts: Drafts::new(uploads.clone()), uploads, start: None }
    }
}

impl Editor {
    /// The size of the largest upload. A server can stop reading a request there.
    pub const MAX_UPLOAD_BYTES: usize = uploads::MAX_FILE_BYTES;

    /// An editor that opens on the picture of a `draw` command. Its files are read now, once.
    ///
    /// # Errors
    /// If the arguments make no picture.
    pub fn opened_on(preset: Option<&str>, recipe: Option<&Path>, flags: &[(&str, &str)]) -> Result<Self> {
        let editor = Self::default();
        Ok(Self { start: Document::of_command(preset, recipe, flags, &editor.uploads)?, ..editor })
    }

    /// Answers the request of this name. `observer` is told the share of the work that is done, and may stop
    /// it.
    ///
    /// # Errors
    /// The refusal as JSON, for the page to show.
    pub fn answer(
        &self,
        request: &str,
        body: Vec<u8>,
        observer: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Result<Vec<u8>, String> {
        match self.work(request, body, Box::new(observer)) {
            Ok((bytes, note)) => Ok(parcel(bytes, &note)),
            Err(error) => Err(json!(Problem::from(error)).to_string()),
        }
    }

    /// Returns pixels or a file, if the request has any, and a note.
    fn work(&self, request: &str, body: Vec<u8>, observer: Observer) -> Result<(Vec<u8>, Value)> {
        let note_alone = |note| Ok((Vec::new(), note));
        match request {
            "catalog" => note_alone(catalog::describe(self.start.as_ref())),
            "upload" => {
                note_alone(json!({ "kind": purpose::describe(&body), "id": self.uploads.add(body)? }))
            }
            "link" => note_alone(json!(shell::parse(&parse::<String>(&body)?)?)),
            "recount" => {
                let Recounting { document, base } = parse(&body)?;
                note_alone(json!(document.counted_from(base.into())))
            }
            "describe" => note_alone(self.drafts.get(parse::<Showing>(&body)?.document)?.describe()),
            "looks" => {
                let Showing { document, .. } = parse(&body)?;
                note_alone(json!(looks::of(&document, &*self.drafts.get(document.clone())?)?))
            }
            "offers" => {
                let Showing { document, step } = parse(&body)?;
                let figure = self.drafts.get(document)?.figure.clone();
                note_alone(download::offers(&step.into_iter().fold(figure, Figure::step)))
            }
            "locate" => {
                let Pointing { document, step, point } = parse(&body)?;
                note_alone(json!(spot::locate(&at_step(&self.drafts.get(document)?.figure, step).0, point)))
            }
            "picture" => {
                let Drawing { document, step, view } = parse(&body)?;
                let (figure, step) = at_step(&self.drafts.get(document)?.figure, step);
                let warnings = problems(figure.warnings());
                let (placement, pixels) = view.draw(&figure.on_progress(observer))?;
                Ok((pixels, json!({ "placement": placement, "step": step, "warnings": warnings })))
            }
            "thumbnail" => {
                let Drawing { document, step, view } = parse(&body)?;
                let (figure, _) = at_step(&self.drafts.figure(document)?, step);
                let (placement, pixels) = view.draw(&figure.on_progress(observer))?;
                Ok((pixels, json!({ "placement": placement })))
            }
            "download" => {
                let (file, warnings) = parse::<Download>(&body)?.run(&self.drafts, observer)?;
                Ok((file, json!({ "warnings": problems(warnings) })))
            }
            _ => bail!("there is no request `{}`", excerpt(request); "reload the page"),
        }
    }
}

fn problems(warnings: Vec<Warning>) -> Vec<Problem> {
    warnings.into_iter().map(Problem::from).collect()
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body)
        .map_err(|error| Error::new(format!("cannot read the request: {error}")).with_hint("reload the page"))
}

/// The bytes, then the note as JSON, then the note's length in four bytes with the highest first. With
/// the note at the end, the bytes need not be copied.
fn parcel(mut bytes: Vec<u8>, note: &Value) -> Vec<u8> {
    let note = note.to_string();
    bytes.reserve_exact(note.len() + 4);
    bytes.extend(note.as_bytes());
    bytes.extend((note.len() as u32).to_be_bytes());
    bytes
}
