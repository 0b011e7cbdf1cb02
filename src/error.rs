//! The one error type: what could not be done, and how to mend it.

use std::{fmt, io};

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why something could not be done. It displays as the cause; [`hint`](Self::hint) has the mend.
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
    message: String,
    hint: Option<String>,
    option: Option<&'static str>,
    io: Option<io::ErrorKind>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), hint: None, option: None, io: None }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Names the option at fault, unless one is named already.
    pub(crate) fn about(mut self, option: &'static str) -> Self {
        self.0.option.get_or_insert(option);
        self
    }

    /// Says where the fault lies, in front of the cause.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    /// A name that is none of `known`. The hint offers the nearest one, or else `listing`.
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

    /// How to mend the fault, where there is a way.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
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
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        let hint = match error.kind() {
            NotFound | NotADirectory => Some("check the name, and that its folder exists"),
            PermissionDenied | ReadOnlyFilesystem => Some("choose another place, or change the permissions"),
            StorageFull | QuotaExceeded | FileTooLarge => Some("free some space, or choose another disk"),
            IsADirectory => Some("name a file, not a folder"),
            _ => None,
        };
        let (message, io) = (error.to_string(), Some(error.kind()));
        Self(Box::new(Details { message, hint: hint.map(String::from), option: None, io }))
    }
}

/// Returns an error with a cause and a hint, each a format string. `in "name":` before them names
/// the option at fault.
macro_rules! bail {
    (in $option:literal: $($message:expr),+; $($hint:expr),+) => {
        return Err($crate::error::Error::new(format!($($message),+)).with_hint(format!($($hint),+)).about($option))
    };
    ($($message:expr),+; $($hint:expr),+) => {
        return Err($crate::error::Error::new(format!($($message),+)).with_hint(format!($($hint),+)))
    };
}
pub(crate) use bail;

/// Users' text made safe to quote in a message: short, and without control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut short: String =
        text.chars().take(LONGEST).map(|c| if c.is_control() { '�' } else { c }).collect();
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
