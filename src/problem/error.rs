//! The one error type: what could not be done, and how to fix it.

use std::{fmt, io};

use super::message::{self, Message};

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why something could not be done. It displays as the cause, and [`hint`](Self::hint) suggests a fix.
///
/// ```
/// use tromino::{Board, Cell};
///
/// let error = Board::new(3, Cell::new(8, 1)).unwrap_err();
/// assert_eq!(error.to_string(), "hole 8,1 is outside the 8×8 board");
/// assert_eq!(error.hint(), Some("rows and columns run from 0 to 7"));
/// ```
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    message: Message,
    hint: Option<Message>,
    option: Option<&'static str>,
    io: Option<io::ErrorKind>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: Message::new(message), hint: None, option: None, io: None }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(Message::new(hint));
        self
    }

    /// Names the option at fault, unless one is named already.
    pub(crate) fn about(mut self, option: &'static str) -> Self {
        self.0.option.get_or_insert(option);
        self
    }

    /// Prefixes the message with the place of the fault, such as a file's name.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        self.0.message = Message::new(format!("{place}: {}", self.0.message.keyed));
        self
    }

    /// The error for a name that is not among `known`. Its hint offers the nearest name, and `listing`.
    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
        listing: impl Into<String>,
    ) -> Self {
        let typed = excerpt(name).to_lowercase();
        let nearest = known
            .into_iter()
            .map(|candidate| (strsim::damerau_levenshtein(&typed, candidate), candidate))
            .filter(|&(edits, candidate)| {
                edits <= candidate.len().div_ceil(4) || (typed.len() > 2 && candidate.starts_with(&typed))
            })
            .min_by_key(|&(edits, _)| edits);
        let listing = listing.into();
        Self::new(format!("unknown {what} `{}`", excerpt(name))).with_hint(match nearest {
            Some((_, candidate)) => format!("did you mean `{candidate}`? {listing}"),
            None => listing,
        })
    }

    /// The cause and the hint, with options named by their keys.
    pub(crate) fn keyed(&self) -> (&str, Option<&str>) {
        (&self.0.message.keyed, self.0.hint.as_ref().map(|hint| hint.keyed.as_str()))
    }

    /// How to fix the fault, if there is a way.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_ref().map(|hint| hint.with_flags.as_str())
    }

    /// The [name](crate::Setting::name) of the option at fault, if the fault lies with one.
    pub fn option(&self) -> Option<&'static str> {
        self.0.option
    }

    /// The kind of input or output failure behind this error, if that is what it was.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message.with_flags)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        const SHARING_VIOLATION: i32 = 32;
        let hint = match error.kind() {
            _ if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) => {
                Some("close the file in the program that shows it, or choose another name")
            }
            NotFound | NotADirectory => Some("check the name, and that its folder exists"),
            PermissionDenied | ReadOnlyFilesystem => Some("choose another place, or change the permissions"),
            StorageFull | QuotaExceeded | FileTooLarge => Some("free some space, or choose another disk"),
            IsADirectory => Some("name a file, not a folder"),
            _ => None,
        };
        let (message, io) = (Message::new(error.to_string()), Some(error.kind()));
        Self(Box::new(Details { message, hint: hint.map(Message::new), option: None, io }))
    }
}

/// Returns an error with a cause and a hint, each a format string. `in "name":` before them names
/// the option at fault.
macro_rules! bail {
    (in $option:literal: $($message:expr),+; $($hint:expr),+) => {
        return Err($crate::problem::Error::new(format!($($message),+)).with_hint(format!($($hint),+)).about($option))
    };
    ($($message:expr),+; $($hint:expr),+) => {
        return Err($crate::problem::Error::new(format!($($message),+)).with_hint(format!($($hint),+)))
    };
}
pub(crate) use bail;

/// Users' text made safe to quote in a message: short, and without control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let harmless = |c: char| match c {
        message::OPEN => '[',
        message::CLOSE => ']',
        _ if c.is_control() => '�',
        _ => c,
    };
    let mut short: String = text.chars().take(LONGEST).map(harmless).collect();
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}

/// A count with its noun: "1 tile", "21 tiles".
pub(crate) fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
