//! The public description of an option.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::declare::{Declaration, Scope};
use super::form::Kind;
use super::options::{Key, Options, declarations};
use super::value::Value;
use crate::notation::american;
use crate::problem::{Error, Result};

/// Every option, including the keys that only stored recipes have.
pub(super) static SETTINGS: LazyLock<Vec<Setting>> =
    LazyLock::new(|| declarations().into_iter().map(Setting).collect());

/// Describes one option of a [`Recipe`](crate::Recipe), for building an interface on.
///
/// ```
/// use tromino::{Kind, Setting};
///
/// let shade = Setting::named("shade").unwrap();
/// assert_eq!((shade.group(), shade.default_value()), ("Color", Some("0")));
/// assert_eq!((shade.kind(), shade.range()), (Kind::Number, Some(-1.0..=1.0)));
/// ```
#[derive(Debug)]
pub struct Setting(pub(super) Declaration<Key, Options>);

impl Key {
    pub fn setting(self) -> &'static Setting {
        &SETTINGS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.setting().name()
    }
}

impl Options {
    /// An option's value, with positions counted from the options' own index base.
    pub fn value(&self, key: Key) -> Option<Value> {
        (key.setting().0.write)(self, self.index_base)
    }
}

impl Setting {
    /// Every option that users can give, group by group.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        SETTINGS.iter().filter(|setting| !setting.is_stored())
    }

    /// The option of this name, in American or British spelling.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::find(name).ok().filter(|setting| !setting.is_stored())
    }

    /// As [`named`](Self::named), but also finds the keys that only stored recipes have.
    pub(crate) fn find(name: &str) -> Result<&'static Self> {
        let wanted = american(name);
        SETTINGS.iter().find(|setting| setting.0.name == wanted).ok_or_else(|| {
            let listing = match name {
                "output" | "o" | "format" | "threads" => "that can only be given on the command line",
                _ => "keys are the long option names in `tromino draw --help`",
            };
            Error::unknown("key", name, Self::all().map(Self::name), listing)
        })
    }

    pub(crate) fn key(&self) -> Key {
        self.0.key
    }

    /// Whether only stored recipes have this key.
    pub(super) fn is_stored(&self) -> bool {
        self.0.scope == Scope::Stored
    }

    /// Its long flag without the dashes, which is also its key in a recipe file.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The heading that it belongs under.
    pub fn group(&self) -> &'static str {
        self.0.group
    }

    /// One line on what it does.
    pub fn help(&self) -> &'static str {
        self.0.help.trim()
    }

    /// A word in capitals that represents its value in help texts. A switch has no placeholder.
    pub fn placeholder(&self) -> Option<&'static str> {
        (self.0.form.kind != Kind::Switch).then_some(self.0.placeholder)
    }

    /// What sort of value it takes.
    pub fn kind(&self) -> Kind {
        self.0.form.kind
    }

    /// The least and the greatest value, if it takes a number.
    pub fn range(&self) -> Option<RangeInclusive<f64>> {
        self.0.form.range.clone()
    }

    /// The words that it takes, if it takes only a few.
    pub fn choices(&self) -> &'static [&'static str] {
        self.0.form.choices
    }

    /// The words that it takes in place of a value of its kind, such as `auto` and `none`.
    pub fn keywords(&self) -> &[&'static str] {
        &self.0.form.keywords
    }

    /// Whether each use adds to a list. The value `none` empties the list.
    pub fn repeats(&self) -> bool {
        self.0.form.repeats
    }

    /// Its value in a new recipe.
    pub fn default_value(&self) -> Option<&'static str> {
        self.0.default
    }

    /// A value as tromino writes it, with any positions in it counted from another base.
    pub(crate) fn recounted(&self, value: &str, from: i64, to: i64) -> Result<String> {
        let mut options = Options::default();
        (self.0.read)(&mut options, Some(&value.into()), from)?;
        Ok((self.0.write)(&options, to).map_or(value.into(), |value| value.to_string()))
    }

    /// As [`recounted`](Self::recounted), but a value without positions stays as it was typed.
    pub(crate) fn with_base(&self, value: &str, from: i64, to: i64) -> String {
        let [before, after] = [from, to].map(|base| self.recounted(value, from, base).ok());
        after.filter(|after| Some(after) != before.as_ref()).unwrap_or(value.into())
    }

    /// Whether it matters to [`Recipe::figure`](crate::Recipe::figure).
    pub fn affects_pictures(&self) -> bool {
        self.0.scope != Scope::Text
    }

    /// Whether it matters to [`Recipe::print`](crate::Recipe::print).
    pub fn affects_text(&self) -> bool {
        self.0.scope != Scope::Picture
    }
}
