//! What the studio's page asks of the library, as plain requests and answers.
//!
//! The page owns the [design](document), which is the arguments of a `draw` command, and sends it with
//! every request. An editor keeps only the [uploads] and a few recent [drafts](draft).

mod catalog;
mod document;
mod download;
mod draft;
mod problem;
mod purpose;
mod shell;
mod spot;
mod uploads;
mod view;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use document::Document;
use download::Order;
use draft::Drafts;
use problem::Problem;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uploads::Uploads;
use view::{View, at_step};

use crate::error::{Error, Result, bail, excerpt};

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

impl Default for Editor {
    fn default() -> Self {
        let uploads = Arc::<Uploads>::default();
        Self { drafts: Drafts::new(uploads.clone()), uploads, start: None }
    }
}

impl Editor {
    /// An editor that opens on the picture of a `draw` command. Its files are read now, once.
    ///
    /// # Errors
    /// If the arguments make no picture.
    pub fn opened_on(preset: Option<&str>, recipe: Option<&Path>, flags: &[(&str, &str)]) -> Result<Self> {
        let editor = Self::default();
        Ok(Self { start: Document::of_command(preset, recipe, flags, &editor.uploads)?, ..editor })
    }

    /// Answers the request of this name. `observer` is told the share of the work that is done, and may stop it.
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
            "upload" => note_alone(json!({ "purpose": purpose::of(&body), "id": self.uploads.add(body)? })),
            "inks" => note_alone(json!(self.drafts.get(parse(&body)?)?.figure.inks()?)),
            "locate" => {
                let Pointing { document, step, point } = parse(&body)?;
                note_alone(json!(spot::locate(&at_step(&self.drafts.get(document)?.figure, step).0, point)))
            }
            "picture" => {
                let Drawing { document, step, view } = parse(&body)?;
                let draft = self.drafts.get(document)?;
                let (figure, step) = at_step(&draft.figure, step);
                let description = draft.describe(&figure);
                let (placement, pixels) = view.draw(&figure.on_progress(observer))?;
                Ok((pixels, json!({ "placement": placement, "step": step, "description": description })))
            }
            "thumbnail" => {
                let Drawing { document, step, view } = parse(&body)?;
                let (figure, _) = at_step(&self.drafts.figure(document)?, step);
                let (placement, pixels) = view.draw(&figure.on_progress(observer))?;
                Ok((pixels, json!({ "placement": placement })))
            }
            "download" => {
                let (file, warnings) = parse::<Order>(&body)?.fill(&self.drafts, observer)?;
                Ok((file, json!({ "warnings": Vec::from_iter(warnings.into_iter().map(Problem::from)) })))
            }
            _ => bail!("there is no request `{}`", excerpt(request); "reload the page"),
        }
    }
}

type Observer = Box<dyn Fn(f64) -> ControlFlow<()> + Send + Sync>;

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
