//! The description of one option, and the macro that declares them all.

use super::options::{Options, SETTINGS};
use super::syntax::{Syntax, UNSET};
use crate::error::{Error, Result};
use crate::keyword::american;

/// Where an option applies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Picture,
    Text,
    Both,
    /// Both, but only to reading and printing grids, so never stored.
    Input,
    /// Written to recipes in place of a file that an option named. It has no flag.
    Stored,
}

/// Describes one option of a [`Recipe`](super::Recipe), for building an interface on.
///
/// ```
/// let shade = tromino::Setting::all().find(|setting| setting.name() == "shade").unwrap();
/// assert_eq!((shade.group(), shade.default_value()), ("Color", Some("0")));
/// ```
#[derive(Debug)]
pub struct Setting {
    pub(super) name: String,
    pub(super) group: &'static str,
    pub(super) help: &'static str,
    pub(super) placeholder: &'static str,
    pub(super) default: &'static str,
    pub(super) scope: Scope,
    pub(super) kind: fn() -> (bool, &'static [&'static str]),
    pub(super) read: fn(&mut Options, &str, i64) -> Result,
    pub(super) write: fn(&Options) -> Option<toml::Value>,
}

impl Setting {
    /// Every option that users can give, group by group.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        SETTINGS.iter().filter(|setting| setting.scope != Scope::Stored)
    }

    pub(super) fn find(name: &str) -> Result<&'static Self> {
        let wanted = american(name);
        SETTINGS.iter().find(|setting| setting.name == wanted).ok_or_else(|| {
            let listing = match name {
                "output" | "o" | "format" | "threads" | "seeds" => {
                    "that can only be given on the command line"
                }
                _ => "keys are the long option names in `tromino draw --help`",
            };
            Error::unknown("key", name, Self::all().map(Self::name), listing)
        })
    }

    /// Its long flag without the dashes, which is also its key in a recipe file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The heading that it belongs under.
    pub fn group(&self) -> &'static str {
        self.group
    }

    /// One line on what it does.
    pub fn help(&self) -> &'static str {
        self.help.trim()
    }

    /// A word in capitals for its value. A switch, which is on or off, has none.
    pub fn placeholder(&self) -> Option<&'static str> {
        (!(self.kind)().0).then_some(self.placeholder)
    }

    /// The words that it takes, if it takes only a few.
    pub fn choices(&self) -> &'static [&'static str] {
        (self.kind)().1
    }

    /// Its value in a new recipe.
    pub fn default_value(&self) -> Option<&'static str> {
        Some(self.default).filter(|&default| default != UNSET)
    }

    /// Whether it matters to [`Recipe::figure`](super::Recipe::figure).
    pub fn affects_pictures(&self) -> bool {
        self.scope != Scope::Text
    }

    /// Whether it matters to [`Recipe::print`](super::Recipe::print).
    pub fn affects_text(&self) -> bool {
        self.scope != Scope::Picture
    }
}

pub(super) fn kind_of<T, S: Syntax<Value = T>>(_: S) -> (bool, &'static [&'static str]) {
    (S::IS_SWITCH, S::CHOICES)
}

/// Declares `Options`, a struct with a field for each option, and `SETTINGS`, which describes them.
///
/// Each line reads `name PLACEHOLDER: Type = default, syntax, scope;`.
macro_rules! options {
    ($($group:literal {
        $(#[doc = $help:literal] $field:ident $placeholder:ident: $type:ty = $default:expr, $syntax:expr, $scope:ident;)+
    })+) => {
        #[derive(Debug, Clone)]
        pub(crate) struct Options {
            $($(#[doc = $help] pub $field: $type,)+)+
        }

        impl Options {
            pub(super) fn defaults() -> Result<Self> {
                Ok(Self { $($($field: $syntax.read($default, 1)?,)+)+ })
            }
        }

        pub(super) static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| vec![$($(Setting {
            name: stringify!($field).replace('_', "-"),
            group: $group,
            help: $help,
            placeholder: stringify!($placeholder),
            default: $default,
            scope: Scope::$scope,
            kind: || super::setting::kind_of::<$type, _>($syntax),
            read: |options, text, base| $syntax.read(text, base).map(|value| options.$field = value),
            write: |options| $syntax.write(&options.$field, options.index_base),
        },)+)+]);
    };
}
pub(super) use options;
