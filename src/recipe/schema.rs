//! The description of one option, and the macro that declares them all.

use std::ops::RangeInclusive;

use super::options::{Options, SETTINGS};
use super::{Recipe, Value};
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

/// What sort of value an option takes, which suggests the control to offer for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// On or off.
    Switch,
    /// A whole number in the option's [range](Setting::range).
    Whole,
    /// Any number in the option's [range](Setting::range).
    Number,
    /// One of the option's [choices](Setting::choices).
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

/// Describes one option of a [`Recipe`], for building an interface on.
///
/// ```
/// use tromino::{Kind, Setting};
///
/// let shade = Setting::named("shade").unwrap();
/// assert_eq!((shade.group(), shade.default_value()), ("Color", Some("0")));
/// assert_eq!((shade.kind(), shade.range()), (Kind::Number, Some(-1.0..=1.0)));
/// ```
#[derive(Debug)]
pub struct Setting {
    pub(super) name: String,
    pub(super) group: &'static str,
    pub(super) help: &'static str,
    pub(super) placeholder: &'static str,
    pub(super) default: Option<&'static str>,
    pub(super) scope: Scope,
    pub(super) form: Form,
    /// Sets the option, or with no value unsets it. The number is the index base of positions.
    pub(super) assign: fn(&mut Options, Option<&Value>, i64) -> Result,
    pub(super) current: fn(&Options) -> Option<Value>,
}

impl Setting {
    /// Every option that users can give, group by group.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        SETTINGS.iter().filter(|setting| setting.scope != Scope::Stored)
    }

    /// The option of this name, in either spelling.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::find(name).ok().filter(|setting| setting.scope != Scope::Stored)
    }

    /// Also finds the keys that only stored recipes have.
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
        (self.form.kind != Kind::Switch).then_some(self.placeholder)
    }

    /// What sort of value it takes.
    pub fn kind(&self) -> Kind {
        self.form.kind
    }

    /// The least and the greatest value, if it takes a number.
    pub fn range(&self) -> Option<RangeInclusive<f64>> {
        self.form.range.clone()
    }

    /// The words that it takes, if it takes only a few.
    pub fn choices(&self) -> &'static [&'static str] {
        self.form.choices
    }

    /// The words that it takes in place of a value of its kind, such as `auto` and `none`.
    pub fn keywords(&self) -> &[&'static str] {
        &self.form.keywords
    }

    /// Whether each use adds to a list. The value `none` empties that.
    pub fn repeats(&self) -> bool {
        self.form.repeats
    }

    /// Its value in a new recipe.
    pub fn default_value(&self) -> Option<&'static str> {
        self.default
    }

    /// Its value in a recipe. There is none if it is unset, or names a file, which is not kept.
    pub fn value(&self, recipe: &Recipe) -> Option<Value> {
        (self.current)(&recipe.options)
    }

    /// Whether it matters to [`Recipe::figure`].
    pub fn affects_pictures(&self) -> bool {
        self.scope != Scope::Text
    }

    /// Whether it matters to [`Recipe::print`].
    pub fn affects_text(&self) -> bool {
        self.scope != Scope::Picture
    }
}

/// Declares every option in three ways: as a field of `Options`, as a `Setting` in `SETTINGS`, and
/// as a method of `Tracked`, which notes that the option was read.
///
/// Each line reads `name PLACEHOLDER: Type = default, syntax, scope;`. Without a default the option
/// starts unset.
macro_rules! options {
    ($($group:literal {
        $(#[doc = $help:literal]
        $field:ident $placeholder:ident: $type:ty $(= $default:literal)?, $syntax:expr, $scope:ident;)+
    })+) => {
        #[derive(Debug, Clone)]
        pub(super) struct Options {
            $($(#[doc = $help] pub $field: $type,)+)+
        }

        impl Options {
            pub fn defaults() -> Result<Self> {
                Ok(Self { $($($field: $syntax.read_or_unset(None$(.or(Some(&$default.into())))?, 1)?,)+)+ })
            }
        }

        pub(super) static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| vec![$($(Setting {
            name: stringify!($field).replace('_', "-"),
            group: $group,
            help: $help,
            placeholder: stringify!($placeholder),
            default: None$(.or(Some($default)))?,
            scope: Scope::$scope,
            form: Syntax::<$type>::form(&$syntax),
            assign: |options, value, base| $syntax.read_or_unset(value, base).map(|value| options.$field = value),
            current: |options| $syntax.write(&options.$field, options.index_base),
        },)+)+]);

        /// Options that remember which of them were read. One that nobody reads has no effect.
        pub(super) struct Tracked<'a> {
            options: &'a Options,
            /// By the option's name, or by its field's.
            read: RefCell<FxHashSet<&'static str>>,
        }

        // The options that name files are read before any of this.
        #[allow(dead_code)]
        impl<'a> Tracked<'a> {
            pub fn new(options: &'a Options) -> Self {
                Self { options, read: RefCell::default() }
            }

            /// For an option whose file was read when the option was set.
            pub fn mark_read(&self, name: &'static str) {
                self.read.borrow_mut().insert(name);
            }

            pub fn was_read(&self, setting: &Setting) -> bool {
                let (read, field) = (self.read.borrow(), setting.name.replace('-', "_"));
                read.contains(setting.name.as_str()) || read.contains(field.as_str())
            }

            $($(pub fn $field(&self) -> $type {
                self.mark_read(stringify!($field));
                Clone::clone(&self.options.$field)
            })+)+
        }
    };
}
pub(super) use options;
