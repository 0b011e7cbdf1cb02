//! The options that take a drawing, and a drawing as a recipe stores it.

use std::sync::Arc;

use super::form::{Form, Kind};
use super::syntax::{Choice, Syntax};
use super::value::Value;
use crate::field::{Drawing, MotifName};
use crate::problem::{Error, Result};

/// What `motif` says in a recipe that holds the drawing.
pub(crate) const DRAWN: &str = "drawing";
const RUNS_A_LINE: usize = 24;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Motif {
    Named(MotifName),
    File(String),
    /// The recipe holds it.
    Drawn,
}

impl Motif {
    pub const HOLE: Self = Self::Named(MotifName::Hole);
}

pub(super) struct NameOrFile;

impl Syntax<Motif> for NameOrFile {
    fn form(&self) -> Form {
        Syntax::<MotifName>::form(&Choice)
    }

    fn read(&self, value: &Value, base: i64) -> Result<Motif> {
        match value.text()? {
            name if name.contains(['.', '/', '\\']) => Ok(Motif::File(name.into())),
            name if name == DRAWN => Ok(Motif::Drawn),
            _ => Choice.read(value, base).map(Motif::Named),
        }
    }

    fn write(&self, motif: &Motif, base: i64) -> Option<Value> {
        if let Motif::Named(name) = motif { Choice.write(name, base) } else { Some(DRAWN.into()) }
    }
}

/// The width in pixels, and then the lengths of the runs of bare and of inked pixels in turn, row after row.
pub(super) struct StoredDrawing;

impl Syntax<Arc<Drawing>> for StoredDrawing {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<Arc<Drawing>> {
        parse(&value.text()?).map(Arc::new).ok_or_else(|| {
            Error::new("the stored drawing is damaged")
                .with_hint("remove this key, and give the SVG file again")
        })
    }

    fn write(&self, drawing: &Arc<Drawing>, _: i64) -> Option<Value> {
        let inked = drawing.inked();
        let runs = inked[0].then_some(0).into_iter().chain(inked.chunk_by(bool::eq).map(<[_]>::len));
        let numbers =
            Vec::from_iter([drawing.width()].into_iter().chain(runs).map(|number| number.to_string()));
        Some(Vec::from_iter(numbers.chunks(RUNS_A_LINE).map(|line| line.join(" "))).join("\n").into())
    }
}

fn parse(text: &str) -> Option<Drawing> {
    let mut numbers = text.split_whitespace().map(|number| number.parse::<usize>().ok());
    let (width, mut inked) = (numbers.next()??, Vec::new());
    for (index, run) in numbers.enumerate() {
        let length = inked.len().checked_add(run?).filter(|&length| length <= Drawing::SIDE.pow(2))?;
        inked.resize(length, index % 2 == 1);
    }
    Drawing::new(width, inked)
}
