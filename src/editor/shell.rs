//! A document as the words of a command, and such words as a document.

use clap::error::ContextKind;
use clap::{Arg, Command};

use super::document::Document;
use crate::Setting;
use crate::problem::{Error, Result, bail, excerpt};

#[derive(Clone, Copy)]
pub(super) enum Shell {
    Posix,
    /// PowerShell 7.3 or later, which passes double quotes to a program unchanged.
    PowerShell,
}

impl Shell {
    /// The arguments of `draw`, without its output.
    pub fn arguments(self, document: &Document) -> String {
        let layers = [("preset", &document.preset), ("recipe", &document.recipe)];
        let layers = layers.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)));
        Vec::from_iter(layers.chain(document.flags()).map(|(name, value)| self.flag(name, value))).join(" ")
    }

    fn flag(self, name: &str, value: &str) -> String {
        match self {
            _ if value == "on" && Setting::named(name).is_some_and(Setting::stands_alone) => {
                format!("--{name}")
            }
            // As a separate word, such a value could be taken for another flag.
            Self::Posix if value.starts_with('-') => format!("--{name}={}", self.quoted(value)),
            // On Windows, a word with a wildcard is expanded to the files that it matches.
            Self::PowerShell if value.starts_with('-') || value.contains(['*', '?', '[']) => {
                self.quoted(&format!("--{name}={value}"))
            }
            _ => format!("--{name} {}", self.quoted(value)),
        }
    }

    fn quoted(self, word: &str) -> String {
        let is_made_of = |signs: &str| {
            !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
        };
        match self {
            // zsh expands a word that starts with `=`.
            Self::Posix if is_made_of("-_.,/:%+=") && !word.starts_with('=') => word.into(),
            Self::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            // To PowerShell a comma makes a list, and curly quotes are quotes too.
            Self::PowerShell if is_made_of("-_./") => word.into(),
            Self::PowerShell => {
                let doubled = |c| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)));
                format!("'{}'", String::from_iter(word.chars().flat_map(doubled)))
            }
        }
    }
}

/// Reads the arguments of `draw`, as a POSIX shell would split them. A whole command will do too.
pub(super) fn read(line: &str) -> Result<Document> {
    let Some(words) = shlex::split(line) else {
        bail!("the link has a quote that is not closed"; "ask for the whole link again")
    };
    let words = words.into_iter().skip_while(|word| ["tromino", "draw", "studio"].contains(&word.as_str()));
    let [preset, recipe, output] = ["preset", "recipe", "output"].map(|name| Arg::new(name).long(name));
    let command = Command::new("draw").no_binary_name(true).disable_help_flag(true).args_override_self(true);
    let command = command.args([preset, recipe, output.short('o')]).args(Setting::all().map(Setting::flag));
    let matches = command.try_get_matches_from(words).map_err(|error| {
        let word = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        let flag = word.split([' ', '=']).next().unwrap_or_default();
        let unknown = flag.strip_prefix("--").and_then(|name| Setting::find(name).err());
        unknown.unwrap_or_else(|| {
            let message = format!("cannot read the link at `{}`: {}", excerpt(flag), error.kind());
            Error::new(message).with_hint("ask for the whole link again")
        })
    })?;
    let layer = |name| matches.get_one::<String>(name).cloned();
    Ok(Document::new(layer("preset"), layer("recipe"), &Setting::given_in(&matches)))
}
