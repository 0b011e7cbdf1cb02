//! Lets only the studio's own page in.

use std::io;

use hyper::header;
use hyper::http::request::Parts;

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

    /// What a request asks for, relative to the page. It is `None` if the request is not the page's own.
    pub fn admit<'a>(&self, request: &'a Parts) -> Option<&'a str> {
        let text = |name| request.headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST)?;
        let is_own_origin = |origin: &str| origin.strip_prefix("http://") == Some(host);
        let (token, rest) = request.uri.path().strip_prefix('/')?.split_once('/')?;
        let is_own =
            is_loopback(host) && text(header::ORIGIN).is_none_or(is_own_origin) && self.is_own_token(token);
        is_own.then_some(rest)
    }

    /// Compares in constant time, so that timing does not reveal the token.
    fn is_own_token(&self, token: &str) -> bool {
        let difference = token.bytes().zip(self.token.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b));
        token.len() == self.token.len() && difference == 0
    }
}

/// Whether a `Host` header names this machine. Any other name may be one that a foreign site has pointed here
/// (DNS rebinding). Any port is accepted, since ours may be forwarded.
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
