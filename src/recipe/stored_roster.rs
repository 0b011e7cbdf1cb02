//! A roster as a recipe stores it.

use std::sync::Arc;

use super::form::{Form, Kind};
use super::syntax::Syntax;
use super::value::Value;
use crate::check::Roster;
use crate::problem::Result;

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
