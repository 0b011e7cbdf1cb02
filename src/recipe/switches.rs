//! The switches that have a third position, with a word of its own.

use super::form::Form;
use super::syntax::{Switch, Syntax};
use super::value::Value;
use crate::notation::spelled;
use crate::problem::Result;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Exercise {
    Off,
    On,
    WithoutHints,
}

/// What becomes of a tile that the picture's frame would cut.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum CutTiles {
    Drawn,
    LeftOut,
    /// It is split into smaller Ls, and only those that are still cut are left out.
    Split,
}

pub(super) const EXERCISE: SwitchOr<Exercise> =
    SwitchOr { off: Exercise::Off, on: Exercise::On, word: "no-hints", third: Exercise::WithoutHints };
pub(super) const WHOLE_TILES: SwitchOr<CutTiles> =
    SwitchOr { off: CutTiles::Drawn, on: CutTiles::LeftOut, word: "split", third: CutTiles::Split };

pub(super) struct SwitchOr<T> {
    off: T,
    on: T,
    word: &'static str,
    third: T,
}

impl<T: Copy + PartialEq> Syntax<T> for SwitchOr<T> {
    fn form(&self) -> Form {
        Switch.form().with_keywords(&[self.word])
    }

    fn read(&self, value: &Value, base: i64) -> Result<T> {
        if spelled(&value.to_string()) == self.word {
            return Ok(self.third);
        }
        let is_on = Switch
            .read(value, base)
            .map_err(|error| error.with_hint(format!("give on, off or {}", self.word)))?;
        Ok(if is_on { self.on } else { self.off })
    }

    fn write(&self, position: &T, _: i64) -> Option<Value> {
        Some(if *position == self.third { self.word.into() } else { Value::Switch(*position == self.on) })
    }
}
