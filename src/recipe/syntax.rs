//! How each kind of option is read from a [`Value`] and written back to one.

use std::fmt::Display;
use std::str::FromStr;

use super::form::{Form, Kind};
use super::value::Value;
use crate::color::Color;
use crate::field::Crop;
use crate::notation::{Keyword, Length, Size, Unit, lenient};
use crate::problem::{Error, Result, bail, excerpt};

/// Reads and writes values of type `T`. `base` is the number of the first row and column.
pub(super) trait Syntax<T> {
    fn form(&self) -> Form;

    fn read(&self, value: &Value, base: i64) -> Result<T>;

    /// Returns `None` for a value that recipe files leave out.
    fn write(&self, value: &T, base: i64) -> Option<Value>;

    fn read_or_unset(&self, value: Option<&Value>, base: i64) -> Result<T> {
        self.read(value.expect("only an optional option is ever unset"), base)
    }

    /// Adds a later layer's items to a list.
    fn append(&self, _list: &mut T, _more: &Value, _base: i64) -> Result {
        unreachable!("only an option that repeats is appended to")
    }

    /// Whether the value is this keyword, such as `none`.
    fn is_keyword(&self, value: &Value, keyword: &str) -> bool {
        matches!(value, Value::Text(text) if text.trim().eq_ignore_ascii_case(keyword))
            || (keyword == "none" && value.is_off())
    }
}

/// Declares a syntax for values that are read from one phrase, and written as they display.
macro_rules! phrase {
    ($(#[$doc:meta])* $name:ident: $type:ty, $kind:expr, |$text:ident| $read:expr) => {
        $(#[$doc])*
        pub(super) struct $name;

        impl Syntax<$type> for $name {
            fn form(&self) -> Form {
                $kind.into()
            }

            fn read(&self, value: &Value, _: i64) -> Result<$type> {
                let $text = value.plain()?;
                $read
            }

            fn write(&self, value: &$type, _: i64) -> Option<Value> {
                Some(value.to_string().into())
            }
        }
    };
}
pub(super) use phrase;

phrase!(AnyColor: Color, Kind::Color, |text| text.parse());
phrase!(PageSize: Size, Kind::Size, |text| text.parse());
phrase!(CropArea: Crop, Kind::Place, |text| text.parse());
phrase!(AnyLength: Length, Kind::Length, |text| text.parse());
phrase!(
    /// A length above zero that is not a percentage.
    Definite: Length, Kind::Length, |text| text.parse::<Length>()?.definite()
);
phrase!(
    /// Any length but a percentage.
    Absolute: Length, Kind::Length, |text| match text.parse::<Length>()? {
        length if length.unit == Unit::Percent => {
            bail!("{length} has nothing to be a share of"; "use px, pt, mm, cm or in")
        }
        length => Ok(length),
    }
);

/// One of an enum's words.
pub(super) struct Choice;

impl<T: Keyword + FromStr<Err = Error> + Display> Syntax<T> for Choice {
    fn form(&self) -> Form {
        Form { choices: T::WORDS, ..Kind::Choice.into() }
    }

    fn read(&self, value: &Value, _: i64) -> Result<T> {
        value.plain()?.parse()
    }

    fn write(&self, value: &T, _: i64) -> Option<Value> {
        Some(value.to_string().into())
    }
}

/// A value, or a keyword such as `auto` or `none` that means "no value".
pub(super) struct Or<S>(pub &'static str, pub S);

impl<T, S: Syntax<T>> Syntax<Option<T>> for Or<S> {
    fn form(&self) -> Form {
        self.1.form().with_keywords(&[self.0])
    }

    fn read(&self, value: &Value, base: i64) -> Result<Option<T>> {
        if self.1.is_keyword(value, self.0) { Ok(None) } else { self.1.read(value, base).map(Some) }
    }

    fn write(&self, value: &Option<T>, base: i64) -> Option<Value> {
        value.as_ref().map_or_else(|| Some(self.0.into()), |value| self.1.write(value, base))
    }
}

/// An option that is chosen automatically, turned off, or given.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum AutoOr<T> {
    Auto,
    Off,
    Given(T),
}

impl<T> AutoOr<T> {
    pub fn try_map<U>(&self, change: impl FnOnce(&T) -> Result<U>) -> Result<AutoOr<U>> {
        Ok(match self {
            Self::Auto => AutoOr::Auto,
            Self::Off => AutoOr::Off,
            Self::Given(value) => AutoOr::Given(change(value)?),
        })
    }

    pub fn given(self) -> Option<T> {
        if let Self::Given(value) = self { Some(value) } else { None }
    }
}

/// `auto`, `none` or a value.
pub(super) struct AutoOrNone<S>(pub S);

impl<T, S: Syntax<T>> Syntax<AutoOr<T>> for AutoOrNone<S> {
    fn form(&self) -> Form {
        self.0.form().with_keywords(&["auto", "none"])
    }

    fn read(&self, value: &Value, base: i64) -> Result<AutoOr<T>> {
        if self.0.is_keyword(value, "auto") {
            Ok(AutoOr::Auto)
        } else if self.0.is_keyword(value, "none") {
            Ok(AutoOr::Off)
        } else {
            self.0.read(value, base).map(AutoOr::Given)
        }
    }

    fn write(&self, value: &AutoOr<T>, base: i64) -> Option<Value> {
        match value {
            AutoOr::Auto => Some("auto".into()),
            AutoOr::Off => Some("none".into()),
            AutoOr::Given(value) => self.0.write(value, base),
        }
    }
}

/// A value that is left out of a file while it is unset.
pub(super) struct Optional<S>(pub S);

impl<T, S: Syntax<T>> Syntax<Option<T>> for Optional<S> {
    fn form(&self) -> Form {
        self.0.form()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Option<T>> {
        self.0.read(value, base).map(Some)
    }

    fn read_or_unset(&self, value: Option<&Value>, base: i64) -> Result<Option<T>> {
        value.map(|value| self.0.read(value, base)).transpose()
    }

    fn write(&self, value: &Option<T>, base: i64) -> Option<Value> {
        self.0.write(value.as_ref()?, base)
    }
}

/// A list. The word `none` in it drops all that came before.
pub(super) struct Repeats<S>(pub S);

impl<T, S: Syntax<T>> Syntax<Vec<T>> for Repeats<S> {
    fn form(&self) -> Form {
        Form { repeats: true, ..self.0.form().with_keywords(&["none"]) }
    }

    fn read(&self, value: &Value, base: i64) -> Result<Vec<T>> {
        let items = value.items_in_force();
        check_length(items.len())?;
        items.iter().map(|item| self.0.read(item, base)).collect()
    }

    fn append(&self, list: &mut Vec<T>, more: &Value, base: i64) -> Result {
        list.extend(self.read(more, base)?);
        check_length(list.len())
    }

    fn write(&self, items: &Vec<T>, base: i64) -> Option<Value> {
        Some(Value::List(items.iter().filter_map(|item| self.0.write(item, base)).collect()))
    }
}

fn check_length(items: usize) -> Result {
    const MAX_ITEMS: usize = 10_000;
    if items > MAX_ITEMS {
        bail!("there are {items} values"; "the limit is {MAX_ITEMS}; a block such as 1,1,4x4 names many squares");
    }
    Ok(())
}

pub(super) struct Switch;

impl Syntax<bool> for Switch {
    fn form(&self) -> Form {
        Kind::Switch.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<bool> {
        if let Value::Switch(on) = value {
            return Ok(*on);
        }
        let text = value.plain()?;
        match text.to_lowercase().as_str() {
            "true" | "on" | "yes" => Ok(true),
            word if lenient::is_off(word) => Ok(false),
            _ => bail!("`{}` is neither on nor off", excerpt(&text); "give true or false"),
        }
    }

    fn write(&self, on: &bool, _: i64) -> Option<Value> {
        Some(Value::Switch(*on))
    }
}

/// A number between two bounds, both included.
pub(super) struct Number(pub f64, pub f64);

impl Syntax<f64> for Number {
    fn form(&self) -> Form {
        Form { range: Some(self.0..=self.1), ..Kind::Number.into() }
    }

    fn read(&self, value: &Value, _: i64) -> Result<f64> {
        let (Self(least, most), text) = (self, value.plain()?);
        match lenient::number(&text)? {
            // Adding zero turns −0, which a file cannot hold, into 0.
            Some(number) if (*least..=*most).contains(&number) => Ok(number + 0.0),
            Some(_) => bail!("{} is out of range", excerpt(&text); "give a number from {least} to {most}"),
            None => bail!("`{}` is not a number", excerpt(&text); "give one from {least} to {most}"),
        }
    }

    fn write(&self, value: &f64, _: i64) -> Option<Value> {
        Some(Value::Number(*value))
    }
}

/// A number that may have its unit after it, in any of these spellings.
pub(super) struct Measured(pub &'static [&'static str], pub Number);

impl Syntax<f64> for Measured {
    fn form(&self) -> Form {
        self.1.form()
    }

    fn read(&self, value: &Value, base: i64) -> Result<f64> {
        let text = value.plain()?.to_lowercase();
        let number = self.0.iter().find_map(|unit| text.strip_suffix(unit));
        self.1.read(&number.map_or_else(|| value.clone(), Value::from), base)
    }

    fn write(&self, value: &f64, base: i64) -> Option<Value> {
        self.1.write(value, base)
    }
}

/// A time, which is in seconds unless it says `ms` or `min`.
pub(super) struct Seconds;

impl Seconds {
    const RANGE: Number = Number(0.01, 1e9);
}

impl Syntax<f64> for Seconds {
    fn form(&self) -> Form {
        Self::RANGE.form()
    }

    fn read(&self, value: &Value, base: i64) -> Result<f64> {
        let text = value.plain()?.to_lowercase();
        let number = text.trim_end_matches(char::is_alphabetic);
        let seconds = match &text[number.len()..] {
            "" | "s" | "sec" | "secs" | "second" | "seconds" => Some(1.0),
            "ms" => Some(0.001),
            "m" | "min" | "minute" | "minutes" => Some(60.0),
            _ => None,
        };
        let Some((number, seconds)) = lenient::number(number)?.zip(seconds) else {
            bail!("cannot read the time `{}`", excerpt(&text); "give one such as 4s or 500ms");
        };
        Self::RANGE.read(&Value::Number(number * seconds), base)
    }

    fn write(&self, seconds: &f64, _: i64) -> Option<Value> {
        Some(format!("{seconds}s").into())
    }
}

/// The length of an empty space, such as a margin. `none` means zero.
pub(super) struct Room<S>(pub S);

impl<S: Syntax<Length>> Syntax<Length> for Room<S> {
    fn form(&self) -> Form {
        self.0.form()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Length> {
        self.0.read(if value.is_off() { &Value::Whole(0) } else { value }, base)
    }

    fn write(&self, value: &Length, base: i64) -> Option<Value> {
        self.0.write(value, base)
    }
}

/// A whole number between two bounds, both included.
pub(super) struct Whole(pub u128, pub u128);

impl<T: Copy + Display + TryFrom<u128> + TryInto<i64>> Syntax<T> for Whole {
    fn form(&self) -> Form {
        Form { range: Some(self.0 as f64..=self.1 as f64), ..Kind::Whole.into() }
    }

    fn read(&self, value: &Value, _: i64) -> Result<T> {
        let (Self(least, most), text) = (self, value.plain()?);
        let number = lenient::whole_number(&text).filter(|number| (*least..=*most).contains(number));
        match number.map(T::try_from) {
            Some(Ok(number)) => Ok(number),
            _ => bail!("`{}` is not allowed", excerpt(&text); "give a whole number from {least} to {most}"),
        }
    }

    fn write(&self, value: &T, _: i64) -> Option<Value> {
        Some((*value).try_into().map_or_else(|_| value.to_string().into(), Value::Whole))
    }
}

/// Users' own words. Line breaks are kept. Other control characters are dropped, since no format holds them.
pub(super) struct Prose;

impl Syntax<String> for Prose {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<String> {
        const MAX_CHARACTERS: usize = 2000;
        let text = value.text()?;
        if text.chars().count() > MAX_CHARACTERS {
            bail!("the text is too long"; "give at most {MAX_CHARACTERS} characters");
        }
        let tidy = |c: char| match c {
            '\n' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\t' => Some(' '),
            '\u{fffe}' | '\u{ffff}' => None,
            _ => Some(c).filter(|c| !c.is_control()),
        };
        Ok(text.chars().filter_map(tidy).collect())
    }

    /// Only the exact lower-case word is a keyword, so that a title can be "None".
    fn is_keyword(&self, value: &Value, keyword: &str) -> bool {
        matches!(value, Value::Text(text) if text == keyword)
    }

    fn write(&self, value: &String, _: i64) -> Option<Value> {
        Some(value.as_str().into())
    }
}

/// A file's name. Stored recipes hold what the file contained, and never its name.
pub(super) struct File;

impl Syntax<String> for File {
    fn form(&self) -> Form {
        Kind::File.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<String> {
        Ok(value.text()?.into_owned())
    }

    fn write(&self, _: &String, _: i64) -> Option<Value> {
        None
    }
}

/// A file's name, or `none`.
pub(super) struct FileOrNone;

impl Syntax<Option<String>> for FileOrNone {
    fn form(&self) -> Form {
        File.form()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Option<String>> {
        (!value.is_off()).then(|| File.read(value, base)).transpose()
    }

    fn read_or_unset(&self, value: Option<&Value>, base: i64) -> Result<Option<String>> {
        value.map_or(Ok(None), |value| self.read(value, base))
    }

    fn write(&self, _: &Option<String>, _: i64) -> Option<Value> {
        None
    }
}

/// A colour profile for print. Once its file is read, it is `On`.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Profile {
    Off,
    On,
    File(String),
}

pub(super) struct SwitchOrFile;

impl Syntax<Profile> for SwitchOrFile {
    fn form(&self) -> Form {
        Form::from(Kind::File).with_keywords(&["on", "off"])
    }

    fn read(&self, value: &Value, base: i64) -> Result<Profile> {
        Ok(match Switch.read(value, base) {
            Ok(true) => Profile::On,
            Ok(false) => Profile::Off,
            Err(_) => Profile::File(value.text()?.into_owned()),
        })
    }

    fn write(&self, profile: &Profile, _: i64) -> Option<Value> {
        Some(if *profile == Profile::Off { "off" } else { "on" }.into())
    }
}
