//! Lets only the studio's own page in.

use std::io;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

/// A browser opens six connections to one server, so this is room for several.
const MAX_REQUESTS: usize = 32;
/// The page can load nothing from elsewhere, run no script but its own files, and not be put in a frame.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Where the page is. The token is the first part of every path.
pub struct Address {
    port: u16,
    token: String,
}

impl Address {
    pub fn new(port: u16) -> io::Result<Self> {
        Ok(Self { port, token: random_word()? })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// The whole path of something that the page names relative to itself.
    pub fn path(&self, relative: &str) -> String {
        format!("/{}/{relative}", self.token)
    }

    fn admits(&self, request: &Request) -> bool {
        let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        let is_own_origin = |origin: &str| origin.strip_prefix("http://") == Some(host);
        let token = request.uri().path().split('/').nth(1).unwrap_or_default();
        is_loopback(host) && text(header::ORIGIN).is_none_or(is_own_origin) && self.is_own_token(token)
    }

    /// Compares in constant time, so that timing does not reveal the token.
    fn is_own_token(&self, token: &str) -> bool {
        let difference = token.bytes().zip(self.token.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b));
        token.len() == self.token.len() && difference == 0
    }
}

/// Any other host name may be one that a foreign site has pointed at this machine (DNS rebinding). The
/// port may differ from ours, as it does when it is forwarded.
fn is_loopback(host: &str) -> bool {
    let name =
        host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost", "[::1]"].contains(&name)
}

/// 128 bits from the operating system, in hexadecimal.
fn random_word() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

pub struct Guard {
    address: Address,
    requests: Semaphore,
}

impl Guard {
    pub fn new(address: Address) -> Self {
        Self { address, requests: Semaphore::new(MAX_REQUESTS) }
    }
}

/// The middleware that checks every request before it reaches a route.
pub async fn check(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = if !guard.address.admits(&request) {
        (StatusCode::FORBIDDEN, "Open the whole address that `tromino studio` printed.\n").into_response()
    } else if let Ok(_place) = guard.requests.try_acquire() {
        next.run(request).await
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the studio is too busy; close its other tabs").into_response()
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
