//! The macro that declares each option once, for its field, flag, key, help and control.

use super::form::Form;
use super::value::Value;
use crate::error::Result;

/// Where an option applies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Picture,
    Text,
    Both,
    /// Applies to reading and printing grids only, so recipes do not store it.
    Input,
    /// A key that recipes store in place of a file's contents. It has no flag.
    Stored,
}

/// One option, with the functions that reach its field in a set of options `O`.
#[derive(Debug)]
pub(super) struct Declaration<O> {
    pub name: String,
    pub group: &'static str,
    pub help: &'static str,
    pub placeholder: &'static str,
    pub default: Option<&'static str>,
    pub scope: Scope,
    pub form: Form,
    /// Parses a value into the field, or clears the field. The number is the index base of positions.
    pub read: fn(&mut O, Option<&Value>, i64) -> Result,
    /// The field as a value, with positions in the given index base.
    pub write: fn(&O, i64) -> Option<Value>,
    /// Copies the field from the second set of options to the first.
    pub copy: fn(&mut O, &O),
    /// Appends the second set's list to the first's.
    pub append: fn(&mut O, &O) -> Result,
}

/// Declares every option in three ways: as a field of `Options`, as an entry of `declarations()`, and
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

        pub(super) static DEFAULTS: LazyLock<Options> = LazyLock::new(|| Options {
            $($($field: $syntax.read_or_unset(None$(.or(Some(&$default.into())))?, 1).expect("a valid default"),)+)+
        });

        pub(super) fn declarations() -> Vec<Declaration<Options>> {
            vec![$($(Declaration {
                name: stringify!($field).replace('_', "-"),
                group: $group,
                help: $help,
                placeholder: stringify!($placeholder),
                default: None$(.or(Some($default)))?,
                scope: Scope::$scope,
                form: Syntax::<$type>::form(&$syntax),
                read: |options, value, base| $syntax.read_or_unset(value, base).map(|value| options.$field = value),
                write: |options, base| $syntax.write(&options.$field, base),
                copy: |into, from| into.$field.clone_from(&from.$field),
                append: |into, from| $syntax.append(&mut into.$field, &from.$field),
            },)+)+]
        }

        /// Options that remember which of them were read. An option that nothing reads has no effect.
        pub(super) struct Tracked<'a> {
            options: &'a Options,
            /// The options read so far, each by its name (`tone-base`) or by its field's (`tone_base`).
            read: RefCell<FxHashSet<&'static str>>,
        }

        // Options that name files are read by `resolve`, so their methods here go unused.
        #[allow(dead_code)]
        impl<'a> Tracked<'a> {
            pub fn new(options: &'a Options) -> Self {
                Self { options, read: RefCell::default() }
            }

            pub fn mark_read(&self, name: &'static str) {
                self.read.borrow_mut().insert(name);
            }

            pub fn was_read(&self, name: &str) -> bool {
                let read = self.read.borrow();
                read.contains(name) || read.contains(name.replace('-', "_").as_str())
            }

            $($(pub fn $field(&self) -> $type {
                self.mark_read(stringify!($field));
                Clone::clone(&self.options.$field)
            })+)+
        }
    };
}
pub(super) use options;
