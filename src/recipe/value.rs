//! The value of an option, as a recipe file holds it.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::notation::lenient;
use crate::problem::{Error, Result, bail};

/// The longest value in bytes, for every option except a stored tiling or mosaic.
const MAX_PHRASE: usize = 1 << 16;

/// What an option is set to. It displays as it would be typed after its flag.
///
/// ```
/// use tromino::{Recipe, Setting, Value};
///
/// let recipe = Recipe::new().set("shade", "0.5")?;
/// assert_eq!(Setting::named("shade").unwrap().value(&recipe), Some(Value::Number(0.5)));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// A whole number. One that is too large for `i64` is held as text.
    Whole(i64),
    /// Any number.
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

    /// As [`text`](Self::text), with plain spaces and punctuation. It is not for users' own words.
    pub(super) fn plain(&self) -> Result<String> {
        let text = self.text()?;
        if text.len() > MAX_PHRASE {
            bail!("the value is too long"; "the limit is {MAX_PHRASE} bytes");
        }
        Ok(lenient::plain(&text))
    }

    /// The items of a list, or the parts of a text with commas or spaces between them.
    pub(super) fn parts(&self) -> Result<Vec<String>> {
        if let Self::List(items) = self {
            return items.iter().map(Self::plain).collect();
        }
        let text = self.plain()?.replace(" %", "%").replace('×', "x").replace(" x ", "x");
        Ok(lenient::items(&text).into_iter().map(String::from).collect())
    }

    /// The values given to an option that repeats. A value that is no list is the only one.
    pub(super) fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// The [`items`](Self::items) after the last `none`, which empties the list.
    pub(super) fn items_in_force(&self) -> &[Self] {
        self.items().rsplit(Self::is_off).next().unwrap_or_default()
    }

    /// Whether it says `none`, `off` or the like.
    pub(crate) fn is_off(&self) -> bool {
        *self == Self::Switch(false) || matches!(self, Self::Text(text) if lenient::is_off(text))
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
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
