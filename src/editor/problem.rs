//! An error or a warning, as the page receives it.

use serde::Serialize;

use crate::{Error, Warning};

/// Its texts name options by their keys, which the page turns into its controls' names.
#[derive(Serialize)]
pub(super) struct Problem {
    message: String,
    hint: Option<String>,
    /// The option whose control should show it.
    option: Option<&'static str>,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (message, hint) = error.keyed();
        Self { message: message.into(), hint: hint.map(String::from), option: error.option() }
    }
}

impl From<Warning> for Problem {
    fn from(warning: Warning) -> Self {
        Self { option: warning.option(), message: warning.message.keyed, hint: None }
    }
}
