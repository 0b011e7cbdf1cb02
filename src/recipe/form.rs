//! What values an option accepts, for help texts and controls.

use std::ops::RangeInclusive;

/// What sort of value an option takes, which suggests the control to offer for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// On or off.
    Switch,
    /// A whole number in the option's [range](crate::Setting::range).
    Whole,
    /// Any number in the option's [range](crate::Setting::range).
    Number,
    /// One of the option's [choices](crate::Setting::choices).
    Choice,
    /// A [`Length`](crate::Length).
    Length,
    /// A [`Size`](crate::Size).
    Size,
    /// One colour.
    Color,
    /// Colours, or a name for them.
    Palette,
    /// A place, part or distance on the board or in the view.
    Place,
    /// The user's own words.
    Text,
    /// The name of a file, which is read at once.
    File,
}

/// What an option's syntax accepts.
#[derive(Debug, Clone)]
pub(super) struct Form {
    pub kind: Kind,
    pub range: Option<RangeInclusive<f64>>,
    pub choices: &'static [&'static str],
    pub keywords: Vec<&'static str>,
    pub repeats: bool,
}

impl From<Kind> for Form {
    fn from(kind: Kind) -> Self {
        Self { kind, range: None, choices: &[], keywords: Vec::new(), repeats: false }
    }
}

impl Form {
    pub fn with_keywords(mut self, keywords: &[&'static str]) -> Self {
        self.keywords.extend(keywords);
        self
    }
}
