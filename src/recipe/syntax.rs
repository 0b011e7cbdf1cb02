//! How each kind of option value is read from text and written to a recipe file.

use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use toml::Value as Toml;

use crate::error::{Error, Result, bail, excerpt};
use crate::keyword::Keyword;
use crate::units::{Length, Unit};

/// `base` is the number of the first row and column in the text.
pub(super) trait Syntax {
    type Value;
    const IS_SWITCH: bool = false;
    /// The words to complete in a shell.
    const CHOICES: &[&str] = &[];

    fn read(&self, text: &str, base: i64) -> Result<Self::Value>;

    /// Whether the text is a word such as `none`, and so no value.
    fn is_word(&self, text: &str, word: &str) -> bool {
        text.eq_ignore_ascii_case(word)
    }

    /// Nothing, for a value that has no place in a file.
    fn write(&self, value: &Self::Value, base: i64) -> Option<Toml>;
}

/// Implements [`Syntax`] for values that have no positions and are written as they display.
macro_rules! displayed {
    ($syntax:ty, $value:ty, |$this:pat_param, $text:ident| $read:expr) => {
        impl Syntax for $syntax {
            type Value = $value;

            fn read(&self, $text: &str, _: i64) -> Result<$value> {
                let $this = self;
                $read
            }

            fn write(&self, value: &$value, _: i64) -> Option<Toml> {
                Some(value.to_string().into())
            }
        }
    };
}

/// Whatever the type itself reads.
pub(super) struct Parsed<T>(pub PhantomData<T>);

pub(super) const fn parsed<T>() -> Parsed<T> {
    Parsed(PhantomData)
}

impl<T: FromStr<Err = Error> + Display> Syntax for Parsed<T> {
    type Value = T;

    fn read(&self, text: &str, _: i64) -> Result<T> {
        text.parse()
    }

    fn write(&self, value: &T, _: i64) -> Option<Toml> {
        Some(value.to_string().into())
    }
}

/// One of an enum's words.
pub(super) struct Choice<T>(Parsed<T>);

pub(super) const fn choice<T>() -> Choice<T> {
    Choice(parsed())
}

impl<T: Keyword + FromStr<Err = Error> + Display> Syntax for Choice<T> {
    type Value = T;
    const CHOICES: &[&str] = T::WORDS;

    fn read(&self, text: &str, base: i64) -> Result<T> {
        self.0.read(text, base)
    }

    fn write(&self, value: &T, base: i64) -> Option<Toml> {
        self.0.write(value, base)
    }
}

/// A value, or a word such as `auto` or `none` that stands for having none.
pub(super) struct Or<S>(pub &'static str, pub S);

impl<S: Syntax> Syntax for Or<S> {
    type Value = Option<S::Value>;
    const IS_SWITCH: bool = S::IS_SWITCH;

    fn read(&self, text: &str, base: i64) -> Result<Self::Value> {
        if self.1.is_word(text, self.0) { Ok(None) } else { self.1.read(text, base).map(Some) }
    }

    fn write(&self, value: &Self::Value, base: i64) -> Option<Toml> {
        value.as_ref().map_or_else(|| Some(self.0.into()), |value| self.1.write(value, base))
    }
}

/// A thing that can be left to us, turned off, or given.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Wish<T> {
    Auto,
    Off,
    Given(T),
}

impl<T> Wish<T> {
    pub fn given(self) -> Option<T> {
        if let Self::Given(value) = self { Some(value) } else { None }
    }
}

/// `auto`, `none` or a value.
pub(super) struct AutoOrNone<S>(pub S);

impl<S: Syntax> Syntax for AutoOrNone<S> {
    type Value = Wish<S::Value>;

    fn read(&self, text: &str, base: i64) -> Result<Self::Value> {
        match text {
            _ if self.0.is_word(text, "auto") => Ok(Wish::Auto),
            _ if self.0.is_word(text, "none") => Ok(Wish::Off),
            _ => self.0.read(text, base).map(Wish::Given),
        }
    }

    fn write(&self, value: &Self::Value, base: i64) -> Option<Toml> {
        match value {
            Wish::Auto => Some("auto".into()),
            Wish::Off => Some("none".into()),
            Wish::Given(value) => self.0.write(value, base),
        }
    }
}

/// A value that is left out of a file while it is unset.
pub(super) struct Optional<S>(pub S);

/// The text that unsets an [`Optional`]. No flag can hold it.
pub(super) const UNSET: &str = "\0";

impl<S: Syntax> Syntax for Optional<S> {
    type Value = Option<S::Value>;

    fn read(&self, text: &str, base: i64) -> Result<Self::Value> {
        if text == UNSET { Ok(None) } else { self.0.read(text, base).map(Some) }
    }

    fn write(&self, value: &Self::Value, base: i64) -> Option<Toml> {
        self.0.write(value.as_ref()?, base)
    }
}

pub(super) struct Switch;

impl Syntax for Switch {
    type Value = bool;
    const IS_SWITCH: bool = true;

    fn read(&self, text: &str, _: i64) -> Result<bool> {
        match text.trim().to_lowercase().as_str() {
            "true" | "on" | "yes" => Ok(true),
            "false" | "off" | "no" | "none" => Ok(false),
            _ => bail!("`{}` is neither on nor off", excerpt(text); "give true or false"),
        }
    }

    fn write(&self, value: &bool, _: i64) -> Option<Toml> {
        Some((*value).into())
    }
}

/// A number between two bounds, both included.
pub(super) struct Number(pub f64, pub f64);

impl Syntax for Number {
    type Value = f64;

    fn read(&self, text: &str, _: i64) -> Result<f64> {
        let Self(least, most) = *self;
        match text.trim().replace('−', "-").parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(number),
            Ok(_) => bail!("{} is out of range", excerpt(text); "give a number from {least} to {most}"),
            Err(_) => {
                bail!(
                    "`{}` is not a number", excerpt(text);
                    "give one from {least} to {most}, with a decimal point"
                )
            }
        }
    }

    fn write(&self, value: &f64, _: i64) -> Option<Toml> {
        Some(if value.fract() == 0.0 { Toml::Integer(*value as i64) } else { Toml::Float(*value) })
    }
}

/// A whole number between two bounds, both included.
pub(super) struct Whole<T>(pub T, pub T);

impl<T: Copy + Display + FromStr + PartialOrd + TryInto<i64>> Syntax for Whole<T> {
    type Value = T;

    fn read(&self, text: &str, _: i64) -> Result<T> {
        let Self(least, most) = *self;
        match text.trim().parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(number),
            _ => bail!("`{}` is not allowed", excerpt(text); "give a whole number from {least} to {most}"),
        }
    }

    fn write(&self, value: &T, _: i64) -> Option<Toml> {
        Some((*value).try_into().map_or_else(|_| value.to_string().into(), Toml::Integer))
    }
}

/// A length above zero, and no percentage.
pub(super) struct Definite;

displayed!(Definite, Length, |_, text| text.parse::<Length>()?.definite());

/// Any length but a percentage.
pub(super) struct Absolute;

displayed!(Absolute, Length, |_, text| match text.parse::<Length>()? {
    length if length.unit == Unit::Percent =>
        bail!("{length} has nothing to be a share of"; "use px, pt, mm, cm or in"),
    length => Ok(length),
});

/// Users' own words. Line breaks stay; other control characters, which no format can hold, go.
pub(super) struct Prose;

impl Syntax for Prose {
    type Value = String;

    fn read(&self, text: &str, _: i64) -> Result<String> {
        const LONGEST: usize = 2000;
        if text.chars().count() > LONGEST {
            bail!("the text is too long"; "give at most {LONGEST} characters");
        }
        let tidy = |c: char| match c {
            '\n' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\t' => Some(' '),
            '\u{fffe}' | '\u{ffff}' => None,
            _ => Some(c).filter(|c| !c.is_control()),
        };
        Ok(text.chars().filter_map(tidy).collect())
    }

    /// A picture may be called "None".
    fn is_word(&self, text: &str, word: &str) -> bool {
        text == word
    }

    fn write(&self, value: &String, _: i64) -> Option<Toml> {
        Some(value.as_str().into())
    }
}

/// A file's name. It is read at once, and never stored.
pub(super) struct File;

impl Syntax for File {
    type Value = String;

    fn read(&self, text: &str, _: i64) -> Result<String> {
        Ok(text.to_owned())
    }

    fn write(&self, _: &String, _: i64) -> Option<Toml> {
        None
    }
}
