//! What the page builds its controls and its gallery from.

use serde::Serialize;
use tromino::catalog::{self, Entry};
use tromino::{Kind, Recipe, Setting};

use super::document::Document;

#[derive(Serialize)]
pub struct Catalog {
    /// Tells this run of the studio from earlier ones, whose work the browser may still hold.
    run: String,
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
    pub fn new(run: String, start: Option<Document>) -> Self {
        let (posters, figures) = catalog::presets().into_iter().partition(is_poster);
        Self {
            run,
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
        let blank = Recipe::new();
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
            rivals: settings()
                .map(Setting::name)
                .filter(|other| are_rivals(&blank, setting.name(), other))
                .collect(),
        }
    }
}

/// A layer with two rivals is refused before any value is read. Any other stops at the bad seed.
fn are_rivals(blank: &Recipe, one: &str, other: &str) -> bool {
    let layer = [("seed", "not a number"), (one, ""), (other, "")];
    blank.clone().set_all(layer).is_err_and(|error| error.option() != Some("seed"))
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
        _ => "text",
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
