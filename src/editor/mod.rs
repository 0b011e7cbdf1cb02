//! What the studio's page asks of the library, as plain requests and answers.
//!
//! The page holds the [document], which is the arguments of a `draw` command, and sends it with every request.
//! Only an [edit] changes it. An editor keeps only the [uploads] and a few recent [drafts](draft).

mod catalog;
mod document;
mod download;
mod draft;
mod edit;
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
use edit::{Edit, Edited};
use problem::Problem;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uploads::{Ids, Uploads};
use view::{View, at_step};

use crate::problem::{Error, Result, bail, excerpt};
use crate::{Figure, Grade, Setting, Warning};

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

/// The body of a request about a picture. Each request reads the fields that it needs.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Query {
    document: Document,
    edits: Vec<Edit>,
    step: Option<usize>,
    view: Option<View>,
    point: [f64; 2],
    answers: Ids,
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
            Ok((bytes, json)) => Ok(packed(bytes, &json)),
            Err(error) => Err(json!(Problem::from(error)).to_string()),
        }
    }

    /// Returns pixels or a file, if the request has any, and the rest of the response.
    fn work(&self, request: &str, body: Vec<u8>, observer: Observer) -> Result<(Vec<u8>, Value)> {
        let json_alone = |json| Ok((Vec::new(), json));
        match request {
            "catalog" => json_alone(catalog::describe(self.start.as_ref())),
            "upload" => {
                json_alone(json!({ "kind": purpose::describe(&body), "id": self.uploads.add(body)? }))
            }
            "link" => json_alone(json!(shell::read(&parse::<String>(&body)?)?)),
            "edit" => {
                let Query { document, edits, step, view, .. } = parse(&body)?;
                let Edited { document, figure, report } = edit::apply(&document, &edits, &self.drafts)?;
                let draft = self.drafts.get_or_finish(&document, || Ok(figure))?;
                // The edit stands even if this view of it cannot be drawn.
                let (pixels, frame) = draw(&draft.figure, step, view, observer).unwrap_or_default();
                let description = draft.describe();
                Ok((
                    pixels,
                    json!({ "document": document, "description": description, "report": report, "frame": frame }),
                ))
            }
            "picture" => {
                let Query { document, step, view, .. } = parse(&body)?;
                let (pixels, frame) = draw(&self.drafts.get(&document)?.figure, step, view, observer)?;
                Ok((pixels, json!({ "frame": frame })))
            }
            "thumbnail" => {
                let Query { document, edits, view, .. } = parse(&body)?;
                let Edited { document, figure, .. } = edit::apply(&document, &edits, &self.drafts)?;
                let (pixels, frame) = draw(&figure, None, view, observer)?;
                Ok((pixels, json!({ "document": document, "frame": frame })))
            }
            "offers" => {
                let Query { document, step, .. } = parse(&body)?;
                let figure = self.drafts.get(&document)?.figure.clone();
                json_alone(download::offers(&step.into_iter().fold(figure, Figure::step)))
            }
            "locate" => {
                let Query { document, step, point, .. } = parse(&body)?;
                json_alone(json!(spot::locate(&at_step(&self.drafts.get(&document)?.figure, step).0, point)))
            }
            "marks" => {
                let Query { document, answers, .. } = parse(&body)?;
                let grades = self.drafts.mark(&document, answers)?;
                let row = |grade: &Grade| {
                    json!([
                        grade.id,
                        grade.name,
                        grade.verdict.to_string(),
                        grade.files.first(),
                        grade.details
                    ])
                };
                Ok((Grade::table(&grades).into(), grades.iter().map(row).collect()))
            }
            "download" => {
                let (file, warnings) = parse::<Download>(&body)?.run(&self.drafts, observer)?;
                Ok((file, json!({ "warnings": problems(warnings) })))
            }
            _ => bail!("there is no request `{}`", excerpt(request); "reload the page"),
        }
    }
}

/// The pixels of a view, if there is one, and what the page must know to show them.
fn draw(
    figure: &Figure,
    step: Option<usize>,
    view: Option<View>,
    observer: Observer,
) -> Result<(Vec<u8>, Value)> {
    let Some(view) = view else { return Ok(Default::default()) };
    let (figure, step) = at_step(figure, step);
    // The page hides the control of an option without effect, and leaves it out of the command.
    let matters = |warning: &Warning| {
        warning.option().and_then(Setting::named).is_none_or(|setting| figure.depends_on(setting))
    };
    let warnings = problems(figure.warnings().into_iter().filter(matters).collect());
    let parts = Vec::from_iter(figure.part_places().iter().map(|part| [part.x0, part.y0, part.x1, part.y1]));
    let (placement, pixels) = view.draw(&figure.on_progress(observer))?;
    Ok((pixels, json!({ "placement": placement, "step": step, "warnings": warnings, "parts": parts })))
}

fn problems(warnings: Vec<Warning>) -> Vec<Problem> {
    warnings.into_iter().map(Problem::from).collect()
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body)
        .map_err(|error| Error::new(format!("cannot read the request: {error}")).with_hint("reload the page"))
}

/// A response: the bytes, then the JSON, then the JSON's length in four bytes with the highest first. With the
/// JSON at the end, the bytes need not be copied.
fn packed(mut bytes: Vec<u8>, json: &Value) -> Vec<u8> {
    let json = json.to_string();
    bytes.reserve_exact(json.len() + 4);
    bytes.extend(json.as_bytes());
    bytes.extend((json.len() as u32).to_be_bytes());
    bytes
}
