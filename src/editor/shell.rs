//! A document as the words of a command, and such words as a document.

use super::document::Document;
use crate::problem::{Result, bail, excerpt};
use crate::{Kind, Setting};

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
            _ if value == "on" && stands_alone(name) => format!("--{name}"),
            // As a separate word, such a value could be taken for another flag.
            Self::Posix if value.starts_with('-') => format!("--{name}={}", self.quoted(value)),
            Self::PowerShell if value.starts_with('-') => self.quoted(&format!("--{name}={value}")),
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

fn stands_alone(name: &str) -> bool {
    Setting::named(name)
        .is_some_and(|setting| setting.kind() == Kind::Switch || setting.keywords().contains(&"on"))
}

/// Reads the arguments of `draw`, as a POSIX shell would split them. A whole command will do too.
pub(super) fn parse(line: &str) -> Result<Document> {
    let Some(words) = shlex::split(line) else {
        bail!("the link has a quote that is not closed"; "ask for the whole link again")
    };

    let mut words = words
        .into_iter()
        .skip_while(|word| ["tromino", "draw", "studio"].contains(&word.as_str()))
        .peekable();
    let mut document = Document::default();
    while let Some(word) = words.next() {
        let (flag, attached) =
            word.split_once('=').map_or((&*word, None), |(flag, value)| (flag, Some(value)));
        let name = match (flag, flag.strip_prefix("--")) {
            ("-k", _) => "order",
            ("-o", _) => "output",
            (_, Some(name)) => name,
            _ => {
                bail!("the link has `{}` where an option should be", excerpt(&word); "options start with --")
            }
        };
        let next = || words.next_if(|word| !(stands_alone(name) && word.starts_with('-')));
        let value =
            attached.map(String::from).or_else(next).or_else(|| stands_alone(name).then(|| "on".into()));
        let Some(value) = value else {
            bail!("the link ends at `{}`, which needs a value", excerpt(&word); "ask for the whole link again")
        };
        match name {
            "output" => {}
            "preset" => document.preset = Some(value),
            "recipe" => document.recipe = Some(value),
            _ => document.add(Setting::find(name)?.name(), value),
        }
    }
    Ok(document)
}
