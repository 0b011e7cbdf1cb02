//! The syntax of the options for a class.

use std::sync::Arc;

use super::form::{Form, Kind};
use super::syntax::{Switch, Syntax};
use super::value::Value;
use crate::check::Roster;
use crate::notation::spelled;
use crate::problem::Result;

const NO_HINTS: &str = "no-hints";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Exercise {
    Off,
    On,
    WithoutHints,
}

pub(super) struct SwitchOrNoHints;

impl Syntax<Exercise> for SwitchOrNoHints {
    fn form(&self) -> Form {
        Switch.form().with_keywords(&[NO_HINTS])
    }

    fn read(&self, value: &Value, base: i64) -> Result<Exercise> {
        if spelled(&value.to_string()) == NO_HINTS {
            return Ok(Exercise::WithoutHints);
        }
        let is_on = Switch.read(value, base).map_err(|error| error.with_hint("give on, off or no-hints"))?;
        Ok(if is_on { Exercise::On } else { Exercise::Off })
    }

    fn write(&self, exercise: &Exercise, _: i64) -> Option<Value> {
        Some(if *exercise == Exercise::WithoutHints {
            NO_HINTS.into()
        } else {
            Value::Switch(*exercise == Exercise::On)
        })
    }
}

/// A roster as CSV.
pub(super) struct StoredRoster;

impl Syntax<Arc<Roster>> for StoredRoster {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<Arc<Roster>> {
        Roster::parse(&value.text()?).map(Arc::new)
    }

    fn write(&self, roster: &Arc<Roster>, _: i64) -> Option<Value> {
        Some(roster.to_csv().into())
    }
}
