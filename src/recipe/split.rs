//! How a page is cut into parts.

use super::form::{Form, Kind};
use super::positions::{BoardSize, RowsByCols};
use super::syntax::Syntax;
use super::value::Value;
use crate::notation::{Extent, Size};
use crate::problem::{Result, bail, excerpt};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Split {
    Grid(RowsByCols),
    /// As many sheets of a paper as it takes.
    Sheets(Size),
}

pub(super) struct GridOrPaper;

impl Syntax<Split> for GridOrPaper {
    fn form(&self) -> Form {
        Kind::Place.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Split> {
        let text = value.plain()?;
        match (text.parse::<Size>(), BoardSize.read(value, base)) {
            (Ok(size), _) if size.is_physical() && !matches!(size.0, Extent::Width(_)) => {
                Ok(Split::Sheets(size))
            }
            // One number could mean a row, a column or a square of parts.
            (_, Ok(grid)) if text.trim().parse::<f64>().is_err() => Ok(Split::Grid(grid)),
            _ => {
                bail!("cannot read `{}`", excerpt(&text); "give ROWSxCOLS such as 1x3, or a paper such as a4")
            }
        }
    }

    fn write(&self, split: &Split, _: i64) -> Option<Value> {
        Some(match split {
            Split::Grid(RowsByCols(rows, cols)) => format!("{rows}x{cols}").into(),
            Split::Sheets(size) => size.to_string().into(),
        })
    }
}
