//! The macro that declares each option once, for its field, key, flag, help and control.

use super::form::Form;
use super::value::Value;
use crate::problem::Result;

/// Where an option applies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Picture,
    Text,
    Both,
    /// Applies to reading and printing grids only, so recipes do not store it.
    Input,
    /// A key that only stored recipes have, such as one that holds a file's contents. It has no flag.
    Stored,
}

/// One option, with the functions that reach its field in a set of options `O`.
#[derive(Debug)]
pub(super) struct Declaration<K, O> {
    pub key: K,
    pub name: String,
    pub group: &'static str,
    pub help: &'static str,
    pub placeholder: &'static str,
    pub default: Option<&'static str>,
    pub scope: Scope,
    pub form: Form,
    /// Parses a value into the field, or clears the field. The number is the index base of positions.
    pub read: fn(&mut O, Option<&Value>, i64) -> Result,
    /// Parses a list, and adds its items to the field's.
    pub append: fn(&mut O, &Value, i64) -> Result,
    /// The field as a value, with positions in the given index base.
    pub write: fn(&O, i64) -> Option<Value>,
}

/// Declares every option in three ways: as a variant of `Key`, as a field of `Options`, and as an entry of
/// `declarations()`.
///
/// Each line reads `Key field PLACEHOLDER: Type = default, syntax, scope;`. Without a default the option
/// starts unset.
macro_rules! options {
    ($($group:literal {
        $(#[doc = $help:literal]
        $key:ident $field:ident $placeholder:ident: $type:ty $(= $default:literal)?, $syntax:expr, $scope:ident;)+
    })+) => {
        /// The name of an option.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Key {
            $($($key,)+)+
        }

        /// A typed value for every option, and who gave it.
        #[derive(Debug, Clone)]
        pub(crate) struct Options {
            $($(#[doc = $help] pub $field: $type,)+)+
            pub(super) sources: Sources,
        }

        pub(super) static DEFAULTS: LazyLock<Options> = LazyLock::new(|| Options {
            $($($field: $syntax.read_or_unset(None$(.or(Some(&$default.into())))?, 1).expect("a valid default"),)+)+
            sources: Sources::default(),
        });

        pub(super) fn declarations() -> Vec<Declaration<Key, Options>> {
            vec![$($(Declaration {
                key: Key::$key,
                name: stringify!($field).replace('_', "-"),
                group: $group,
                help: $help,
                placeholder: stringify!($placeholder),
                default: None$(.or(Some($default)))?,
                scope: Scope::$scope,
                form: Syntax::<$type>::form(&$syntax),
                read: |options: &mut Options, value, base| {
                    $syntax.read_or_unset(value, base).map(|value| options.$field = value)
                },
                append: |options, value, base| $syntax.append(&mut options.$field, value, base),
                write: |options, base| $syntax.write(&options.$field, base),
            },)+)+]
        }
    };
}
pub(super) use options;
