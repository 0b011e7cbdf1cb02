//! Carries the page's requests to the library's [`Editor`], and its answers back.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::{Method, Request, StatusCode};
use tokio::sync::Semaphore;
use tromino::Editor;

use super::assets;
use super::guard::Address;
use super::lane::{Cancellation, Lane};
use super::reply::{self, Reply};

/// The most requests handled at once. A browser opens six connections to a server, so several browsers fit.
const MAX_REQUESTS: usize = 32;
/// The limit on any request but an upload.
const MAX_BYTES: usize = 1 << 20;

pub struct Studio {
    address: Address,
    editor: Editor,
    requests: Semaphore,
    /// The progress of the current download from 0 to 1, as the bits of an `f64`.
    progress: Arc<AtomicU64>,
    picture_lane: Lane,
    thumbnail_lane: Lane,
    download_lane: Lane,
}

impl Studio {
    pub fn new(address: Address, editor: Editor) -> Self {
        Self {
            address,
            editor,
            requests: Semaphore::new(MAX_REQUESTS),
            progress: Arc::default(),
            // A second slot lets a new picture start while a cancelled one is still stopping.
            picture_lane: Lane::new(2),
            thumbnail_lane: Lane::new(2),
            download_lane: Lane::new(1),
        }
    }

    pub async fn route(self: Arc<Self>, request: Request<Incoming>) -> Reply {
        let (head, body) = request.into_parts();
        let Some(path) = self.address.admit(&head) else {
            return reply::text(
                StatusCode::FORBIDDEN,
                "Open the whole address that `tromino studio` printed.\n",
            );
        };
        let Ok(_place) = self.requests.try_acquire() else {
            return reply::text(
                StatusCode::SERVICE_UNAVAILABLE,
                "the studio is too busy; close its other tabs",
            );
        };
        match (&head.method, path.strip_prefix("api/")) {
            (&Method::POST, Some(request)) => self.clone().answer(request.into(), body).await,
            // The page also asks for this to learn that the server is still there.
            (&Method::GET, None) if path == "progress" => {
                reply::text(StatusCode::OK, f64::from_bits(self.progress.load(Ordering::Relaxed)).to_string())
            }
            (&Method::GET | &Method::HEAD, None) if let Some((media_type, text)) = assets::find(path) => {
                reply::new(StatusCode::OK, media_type, text)
            }
            _ => reply::text(StatusCode::NOT_FOUND, "The studio has no such page.\n"),
        }
    }

    async fn answer(self: Arc<Self>, request: String, body: Incoming) -> Reply {
        let limit = if request == "upload" { Editor::MAX_UPLOAD_BYTES } else { MAX_BYTES };
        let Ok(body) = Limited::new(body, limit).collect().await else {
            let refusal = format!("this is larger than the studio's limit of {} MiB", limit >> 20);
            return reply::text(StatusCode::PAYLOAD_TOO_LARGE, refusal);
        };
        let lane = match request.as_str() {
            "download" => &self.download_lane,
            "thumbnail" | "offers" | "looks" => &self.thumbnail_lane,
            _ => &self.picture_lane,
        };
        let studio = self.clone();
        let answer =
            lane.run(move |cancellation| studio.work(&request, body.to_bytes().into(), cancellation));
        match answer.await {
            Some(Ok(parcel)) => reply::new(StatusCode::OK, "application/octet-stream", parcel),
            Some(Err(refusal)) => reply::new(StatusCode::UNPROCESSABLE_ENTITY, "application/json", refusal),
            None => reply::text(
                StatusCode::INTERNAL_SERVER_ERROR,
                "tromino failed on this picture; the terminal has the details",
            ),
        }
    }

    /// Asks the editor, and publishes the progress of a download.
    fn work(&self, request: &str, body: Vec<u8>, cancellation: Cancellation) -> Result<Vec<u8>, String> {
        if request != "download" {
            return self.editor.answer(request, body, move |_| cancellation.control_flow());
        }
        let progress = self.progress.clone();
        let answer = self.editor.answer(request, body, move |done| {
            progress.store(done.to_bits(), Ordering::Relaxed);
            cancellation.control_flow()
        });
        self.progress.store(0.0_f64.to_bits(), Ordering::Relaxed);
        answer
    }
}
