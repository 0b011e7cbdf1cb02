//! Writes a document as a command for a POSIX shell.

use super::document::Document;
use crate::{Kind, Setting};

/// The `draw` command, without its output.
pub(super) fn command(document: &Document) -> String {
    let layers = [("preset", &document.preset), ("recipe", &document.recipe)];
    let layers = layers.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)));
    layers
        .chain(document.flags())
        .fold("tromino draw".into(), |line, (name, value)| line + " " + &flag(name, value))
}

fn flag(name: &str, value: &str) -> String {
    let is_switch = Setting::named(name)
        .is_some_and(|setting| setting.kind() == Kind::Switch || setting.keywords().contains(&"on"));
    if is_switch && value == "on" {
        format!("--{name}")
    } else if value.starts_with('-') {
        // As a separate word, such a value could be taken for another flag.
        format!("--{name}={}", quoted(value))
    } else {
        format!("--{name} {}", quoted(value))
    }
}

fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.,/:%+=".contains(c);
    // zsh expands a word that starts with `=`.
    if !word.is_empty() && !word.starts_with('=') && word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
