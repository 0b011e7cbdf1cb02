//! What the page builds its controls and its gallery from.

use serde::Serialize;

use super::document::Document;
use crate::catalog::{self, Entry};
use crate::{Kind, Recipe, Setting};

#[derive(Serialize)]
pub(super) struct Catalog {
    /// The picture that the command line described.
    start: Option<Document>,
    settings: Vec<Declaration>,
    figures: Vec<Named>,
    posters: Vec<Named>,
    palettes: Vec<Named>,
    papers: Vec<Named>,
}

#[derive(Serialize)]
struct Declaration {
    name: &'static str,
    group: &'static str,
    help: &'static str,
    kind: &'static str,
    placeholder: Option<&'static str>,
    range: Option<(f64, f64)>,
    choices: &'static [&'static str],
    keywords: &'static [&'static str],
    repeats: bool,
    /// The options that this one replaces.
    rivals: Vec<&'static str>,
}

#[derive(Serialize)]
struct Named {
    name: String,
    about: String,
    colors: Vec<String>,
}

impl Catalog {
    pub fn new(start: Option<Document>) -> Self {
        let (posters, figures) = catalog::presets().into_iter().partition(is_poster);
        Self {
            start,
            settings: settings().map(Declaration::of).collect(),
            figures: named(figures),
            posters: named(posters),
            palettes: named(catalog::palettes()),
            papers: named(catalog::papers()),
        }
    }
}

fn settings() -> impl Iterator<Item = &'static Setting> {
    Setting::all().filter(|setting| setting.affects_pictures())
}

impl Declaration {
    fn of(setting: &'static Setting) -> Self {
        Self {
            name: setting.name(),
            group: setting.group(),
            help: setting.help(),
            kind: kind(setting.kind()),
            placeholder: setting.placeholder(),
            range: setting.range().map(|range| range.into_inner()),
            choices: setting.choices(),
            keywords: setting.keywords(),
            repeats: setting.repeats(),
            rivals: setting.rivals().map(Setting::name).collect(),
        }
    }
}

fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Switch => "switch",
        Kind::Whole => "whole",
        Kind::Number => "number",
        Kind::Choice => "choice",
        Kind::Length => "length",
        Kind::Size => "size",
        Kind::Color => "color",
        Kind::Palette => "palette",
        Kind::Place => "place",
        Kind::File => "file",
        Kind::Text => "text",
    }
}

fn is_poster(preset: &Entry) -> bool {
    let layout = || Setting::named("layout")?.value(&Recipe::preset(preset.name()).ok()?);
    layout() == Some("poster".into())
}

fn named(entries: Vec<Entry>) -> Vec<Named> {
    let named = |entry: Entry| Named {
        name: entry.name().into(),
        about: entry.about().into(),
        colors: entry.colors().iter().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")).collect(),
    };
    entries.into_iter().map(named).collect()
}
