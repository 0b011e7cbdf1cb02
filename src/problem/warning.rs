//! Warnings: problems that did not stop a picture from being drawn.

use std::fmt;

use crate::problem::Message;

/// Something that may not be what the user meant. It displays with options named as command-line flags.
///
/// ```
/// let figure = tromino::Recipe::new().set("bands", "3")?.figure()?;
/// let warning = &figure.warnings()[0];
/// assert_eq!(warning.option(), Some("bands"));
/// assert_eq!(warning.to_string(), "--bands has no effect without --face stripes");
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Warning {
    option: Option<&'static str>,
    pub(crate) message: Message,
}

impl Warning {
    pub(crate) fn new(option: &'static str, message: impl Into<String>) -> Self {
        Self { option: Some(option), message: Message::new(message) }
    }

    /// A warning that concerns no single option.
    pub(crate) fn general(message: impl Into<String>) -> Self {
        Self { option: None, message: Message::new(message) }
    }

    /// The [name](crate::Setting::name) of the option that it concerns, if it concerns one.
    pub fn option(&self) -> Option<&'static str> {
        self.option
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.with_flags)
    }
}

/// A result, with the warnings that arose while working it out.
#[derive(Clone)]
pub(crate) struct Warned<T> {
    pub value: T,
    pub warnings: Vec<Warning>,
}

impl<T> Warned<T> {
    pub fn new(value: T, warnings: impl IntoIterator<Item = Warning>) -> Self {
        Self { value, warnings: warnings.into_iter().collect() }
    }
}

/// Each warning once, in the order in which they came.
pub(crate) fn distinct(warnings: impl IntoIterator<Item = Warning>) -> Vec<Warning> {
    let mut seen = rustc_hash::FxHashSet::default();
    warnings.into_iter().filter(|warning| seen.insert(warning.clone())).collect()
}
