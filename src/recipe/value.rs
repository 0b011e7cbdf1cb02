//! The value of an option, as a recipe file holds it.

use std::borrow::Cow;
use std::fmt;

use crate::error::{Error, Result};

/// What an option is set to. It displays as it would be typed after its flag.
///
/// ```
/// use tromino::{Recipe, Setting, Value};
///
/// let recipe = Recipe::new().set("shade", "0.5")?;
/// assert_eq!(Setting::named("shade").unwrap().value(&recipe), Some(Value::Number(0.5)));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// A whole number. One too large for this is text.
    Whole(i64),
    /// A number with a fraction.
    Number(f64),
    /// Words, a length, a colour, a place, or a keyword such as `auto`.
    Text(String),
    /// The values of an option that repeats, or the parts of one value.
    List(Vec<Value>),
}

impl Value {
    /// One word, number or phrase.
    pub(super) fn text(&self) -> Result<Cow<'_, str>> {
        match self {
            Self::Text(text) => Ok(text.into()),
            Self::Whole(_) | Self::Number(_) => Ok(self.to_string().into()),
            Self::Switch(on) => Err(Error::new(format!("`{on}` cannot stand here"))
                .with_hint("this option is no switch; if the word is meant, put it in quotes")),
            Self::List(_) => Err(Error::new("a list cannot stand here").with_hint("give one value")),
        }
    }

    /// The items of a list, or the parts of a text with commas between them.
    pub(super) fn parts(&self) -> Result<Vec<String>> {
        match self {
            Self::List(items) => items.iter().map(|item| Ok(item.text()?.trim().to_owned())).collect(),
            _ => Ok(self.text()?.split(',').map(|part| part.trim().to_owned()).collect()),
        }
    }
}

impl<T: Into<String>> From<T> for Value {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(f),
            Self::Whole(number) => number.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => {
                f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}
