//! Every request that the page can make.

use std::io;
use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::Mutex;

use super::assets;
use super::catalog::Catalog;
use super::document::Document;
use super::download::{Order, Progress};
use super::draft::Drafts;
use super::frame::{View, at_step};
use super::guard::{self, Address, Guard};
use super::lane::Lane;
use super::problem::{Problem, Result};
use super::spot::{self, Spot};
use super::uploads::{self, MAX_FILE_BYTES, Uploads};

/// For any request but an upload.
const MAX_JSON_BYTES: usize = 1 << 20;

struct Studio {
    catalog: Catalog,
    uploads: Arc<Uploads>,
    drafts: Drafts,
    progress: Progress,
    picture_lane: Lane,
    thumbnail_lane: Lane,
    download_lane: Lane,
    /// Held while a file arrives, so that only one is on its way into memory.
    upload_turn: Mutex<()>,
}

type Shared = State<Arc<Studio>>;

pub fn router(address: Address, uploads: Arc<Uploads>, start: Option<Document>) -> io::Result<Router> {
    let studio = Studio {
        catalog: Catalog::new(guard::random_word()?, start),
        drafts: Drafts::new(uploads.clone()),
        uploads,
        progress: Progress::default(),
        // The second place lets a new picture start while a cancelled one comes to its stop.
        picture_lane: Lane::new(2),
        thumbnail_lane: Lane::new(2),
        download_lane: Lane::new(1),
        upload_turn: Mutex::new(()),
    };
    let mut router = Router::new()
        .route(&address.path("api/catalog"), get(catalog))
        .route(&address.path("api/progress"), get(progress))
        .route(&address.path("api/picture"), post(picture))
        .route(&address.path("api/thumbnail"), post(thumbnail))
        .route(&address.path("api/locate"), post(locate))
        .route(&address.path("api/inks"), post(inks))
        .route(&address.path("api/upload"), post(upload))
        .route(&address.path("api/download"), post(download));
    for &(name, text) in assets::FILES {
        let path = address.path(if name == "index.html" { "" } else { name });
        router = router.route(&path, get(([(header::CONTENT_TYPE, assets::media_type(name))], text)));
    }
    Ok(router
        .fallback(StatusCode::NOT_FOUND)
        .layer(DefaultBodyLimit::max(MAX_JSON_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(Guard::new(address)), guard::check))
        .with_state(Arc::new(studio)))
}

async fn catalog(State(studio): Shared) -> Response {
    Json(&studio.catalog).into_response()
}

/// The page also asks for this to learn that the server is still there.
async fn progress(State(studio): Shared) -> Json<f64> {
    Json(studio.progress.get())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {
    document: Document,
    step: Option<usize>,
    view: View,
}

async fn picture(State(studio): Shared, Json(drawing): Json<Drawing>) -> Result<Vec<u8>> {
    let own = studio.clone();
    let job = move |interest| {
        let draft = own.drafts.get(drawing.document)?;
        let (figure, step) = at_step(&draft.figure, drawing.step);
        let (placement, pixels) = drawing.view.draw(&figure, interest)?;
        Ok(parcel(
            pixels,
            &json!({ "placement": placement, "step": step, "description": draft.describe(&figure) }),
        ))
    };
    studio.picture_lane.run(job).await
}

async fn thumbnail(State(studio): Shared, Json(drawing): Json<Drawing>) -> Result<Vec<u8>> {
    let own = studio.clone();
    let job = move |interest| {
        let (figure, _) = at_step(&own.drafts.figure(drawing.document)?, drawing.step);
        let (placement, pixels) = drawing.view.draw(&figure, interest)?;
        Ok(parcel(pixels, &json!({ "placement": placement })))
    };
    studio.thumbnail_lane.run(job).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pointing {
    document: Document,
    step: Option<usize>,
    point: [f64; 2],
}

async fn locate(State(studio): Shared, Json(pointing): Json<Pointing>) -> Result<Json<Option<Spot>>> {
    let own = studio.clone();
    let job = move |_| {
        let (figure, _) = at_step(&own.drafts.get(pointing.document)?.figure, pointing.step);
        Ok(Json(spot::locate(&figure, pointing.point)))
    };
    studio.picture_lane.run(job).await
}

async fn inks(State(studio): Shared, Json(document): Json<Document>) -> Result<Json<Vec<String>>> {
    let own = studio.clone();
    studio.thumbnail_lane.run(move |_| Ok(Json(own.drafts.get(document)?.figure.inks()?))).await
}

#[derive(Deserialize)]
struct Upload {
    /// Only its extension matters here.
    name: String,
}

async fn upload(State(studio): Shared, Query(file): Query<Upload>, body: Body) -> Result<Json<Value>> {
    let _turn = studio.upload_turn.lock().await;
    let contents = to_bytes(body, MAX_FILE_BYTES).await.map_err(|_| {
        Problem::new(uploads::too_large(), "save a smaller copy").with_status(StatusCode::PAYLOAD_TOO_LARGE)
    })?;
    let uploads = studio.uploads.clone();
    let job = move |_| {
        let purpose = uploads::purpose(&file.name, &contents);
        Ok(Json(json!({ "id": uploads.add(contents), "purpose": purpose })))
    };
    studio.picture_lane.run(job).await
}

async fn download(State(studio): Shared, Json(order): Json<Order>) -> Result<Vec<u8>> {
    let own = studio.clone();
    let job = move |interest| {
        let (warnings, file) = order.fill(&own.drafts, &own.progress, interest)?;
        Ok(parcel(file, &json!({ "warnings": warnings })))
    };
    studio.download_lane.run(job).await
}

/// Bytes with a note about them: the bytes, the note as JSON, and the note's length in four bytes,
/// the highest first. With the note at the end, the bytes need not be copied.
fn parcel(mut bytes: Vec<u8>, note: &Value) -> Vec<u8> {
    let note = note.to_string();
    bytes.reserve_exact(note.len() + 4);
    bytes.extend(note.as_bytes());
    bytes.extend((note.len() as u32).to_be_bytes());
    bytes
}
