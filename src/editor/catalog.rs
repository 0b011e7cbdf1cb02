//! What the page builds its controls and its gallery from.

use serde_json::{Value, json};

use super::document::Document;
use super::looks;
use crate::catalog::{self, Entry};
use crate::{Color, Setting};

/// `start` is the design that the command line described.
pub(super) fn describe(start: Option<&Document>) -> Value {
    json!({
        "start": start,
        "settings": Vec::from_iter(Setting::all().filter(|setting| setting.affects_pictures()).map(setting)),
        "looks": looks::describe(),
        "palettes": entries(catalog::palettes()),
        "papers": entries(catalog::papers()),
    })
}

fn setting(setting: &Setting) -> Value {
    json!({
        "name": setting.name(),
        "group": setting.group(),
        "help": setting.help(),
        "kind": format!("{:?}", setting.kind()).to_lowercase(),
        "placeholder": setting.placeholder(),
        "range": setting.range().map(|range| range.into_inner()),
        "choices": setting.choices(),
        "keywords": setting.keywords(),
        "repeats": setting.repeats(),
    })
}

fn entries(entries: Vec<Entry>) -> Value {
    let entry = |entry: Entry| {
        let colors = entry.colors().iter().map(|&rgb| Color { rgb, alpha: 255 }.to_string());
        json!({ "name": entry.name(), "about": entry.about(), "colors": Vec::from_iter(colors) })
    };
    entries.into_iter().map(entry).collect()
}
