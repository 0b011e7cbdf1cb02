//! Carries the page's requests to the library's [`Editor`], and its answers back.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::body::{Body, to_bytes};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use tromino::Editor;

use super::assets;
use super::guard::{self, Address, Guard};
use super::lane::Lane;

/// The editor's limit on an upload.
const MAX_UPLOAD_BYTES: usize = 128 << 20;
const MAX_OTHER_BYTES: usize = 1 << 20;

struct Studio {
    editor: Editor,
    /// The progress of the current download from 0 to 1, as the bits of an `f64`.
    progress: AtomicU64,
    picture_lane: Lane,
    thumbnail_lane: Lane,
    download_lane: Lane,
}

pub fn router(address: Address, editor: Editor) -> Router {
    let studio = Studio {
        editor,
        progress: AtomicU64::default(),
        // A second slot lets a new picture start while a cancelled one is still stopping.
        picture_lane: Lane::new(2),
        thumbnail_lane: Lane::new(2),
        download_lane: Lane::new(1),
    };
    let mut router = Router::new()
        .route(&address.path("progress"), get(progress))
        .route(&address.path("api/{request}"), post(answer));
    for &(name, text) in assets::FILES {
        let path = address.path(if name == "index.html" { "" } else { name });
        router = router.route(&path, get(([(header::CONTENT_TYPE, assets::media_type(name))], text)));
    }
    router
        .fallback(StatusCode::NOT_FOUND)
        .layer(middleware::from_fn_with_state(Arc::new(Guard::new(address)), guard::check))
        .with_state(Arc::new(studio))
}

/// The page also asks for this to learn that the server is still there.
async fn progress(State(studio): State<Arc<Studio>>) -> String {
    f64::from_bits(studio.progress.load(Ordering::Relaxed)).to_string()
}

async fn answer(State(studio): State<Arc<Studio>>, Path(request): Path<String>, body: Body) -> Response {
    let limit = if request == "upload" { MAX_UPLOAD_BYTES } else { MAX_OTHER_BYTES };
    let Ok(body) = to_bytes(body, limit).await else {
        let refusal = format!("this is larger than the studio's limit of {} MiB", limit >> 20);
        return (StatusCode::PAYLOAD_TOO_LARGE, refusal).into_response();
    };
    let lane = match request.as_str() {
        "download" => &studio.download_lane,
        "thumbnail" | "offers" | "looks" => &studio.thumbnail_lane,
        _ => &studio.picture_lane,
    };
    let (own, is_download) = (studio.clone(), request == "download");
    let answer = lane.run(move |interest| {
        let shown = own.clone();
        let show =
            move |done: f64| is_download.then(|| shown.progress.store(done.to_bits(), Ordering::Relaxed));
        let show_work = show.clone();
        let answer = own.editor.answer(&request, body.into(), move |done| {
            show_work(done);
            interest.verdict()
        });
        show(0.0);
        answer
    });
    match answer.await {
        Some(Ok(parcel)) => parcel.into_response(),
        Some(Err(refusal)) => {
            (StatusCode::UNPROCESSABLE_ENTITY, [(header::CONTENT_TYPE, "application/json")], refusal)
                .into_response()
        }
        None => (
            StatusCode::INTERNAL_SERVER_ERROR,
            "tromino failed on this picture; the terminal has the details",
        )
            .into_response(),
    }
}
