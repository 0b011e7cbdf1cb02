//! Carries the page's requests to the library's [`Editor`], and its answers back.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::{Method, Request, StatusCode};
use tokio::sync::Semaphore;
use tromino::Editor;

use super::assets;
use super::guard::Address;
use super::jobs::{Cancellation, Jobs};
use super::reply::{self, Reply};

/// The most requests handled at once. A browser opens six connections to a server, so several browsers fit.
const MAX_REQUESTS: usize = 32;
/// One for each of a page's three lanes, and two for cancelled jobs that are still stopping.
const MAX_JOBS: usize = 5;
/// The limit on any request but an upload.
const MAX_BYTES: usize = 1 << 20;

pub struct Studio {
    address: Address,
    editor: Editor,
    requests: Semaphore,
    /// The progress of the current download from 0 to 1, as the bits of an `f64`.
    progress: Arc<AtomicU64>,
    /// Held during a download, since all pages share that progress.
    downloading: Mutex<()>,
    jobs: Jobs,
}

impl Studio {
    pub fn new(address: Address, editor: Editor) -> Self {
        Self {
            address,
            editor,
            requests: Semaphore::new(MAX_REQUESTS),
            progress: Arc::default(),
            downloading: Mutex::default(),
            jobs: Jobs::new(MAX_JOBS),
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
        let studio = self.clone();
        let answer =
            self.jobs.run(move |cancellation| studio.work(&request, body.to_bytes().into(), cancellation));
        match answer.await {
            Some(Ok(response)) => reply::new(StatusCode::OK, "application/octet-stream", response),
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
        let (_turn, progress) = (self.downloading.lock(), self.progress.clone());
        let answer = self.editor.answer(request, body, move |done| {
            progress.store(done.to_bits(), Ordering::Relaxed);
            cancellation.control_flow()
        });
        self.progress.store(0.0_f64.to_bits(), Ordering::Relaxed);
        answer
    }
}
