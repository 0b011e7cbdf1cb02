//! An error or a warning, as the page receives it.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Serialize)]
pub struct Problem {
    message: String,
    hint: Option<String>,
    /// The option whose control should show it.
    option: Option<&'static str>,
    #[serde(skip)]
    status: StatusCode,
}

impl Problem {
    pub fn new(message: impl Into<String>, hint: &str) -> Self {
        Self { hint: Some(hint.into()), ..Self::about(None, message.into()) }
    }

    fn about(option: Option<&'static str>, message: String) -> Self {
        Self { message, hint: None, option, status: StatusCode::UNPROCESSABLE_ENTITY }
    }

    pub fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }
}

impl From<tromino::Error> for Problem {
    fn from(error: tromino::Error) -> Self {
        Self { hint: error.hint().map(String::from), ..Self::about(error.option(), error.to_string()) }
    }
}

impl From<tromino::Warning> for Problem {
    fn from(warning: tromino::Warning) -> Self {
        Self::about(warning.option(), warning.to_string())
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
