//! What the Python module relies on: the types of its keywords, and `check --json`. Its own tests are in
//! `python/tests`.

use serde_json::{Value, json};
use tromino::{Kind, Setting, catalog};

use crate::support::{Desk, in_project, project_text};

const OPTIONS: &str = "python/tromino/_options.py";
const HEAD: &str = r#""""The keywords and their types, generated from the declaration of the options.

To write this file again, run `UPDATE_PICTURES=1 cargo test --test suite python`.
"""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypedDict
"#;

fn keyword(setting: &Setting) -> String {
    if setting.name() == "from" { "from_".into() } else { setting.name().replace('-', "_") }
}

fn literal<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    format!("Literal{:?}", Vec::from_iter(words))
}

fn python_type(setting: &Setting) -> String {
    let value = match (setting.kind(), setting.placeholder()) {
        (Kind::Switch, _) => "bool",
        (Kind::Whole, _) => "int",
        (Kind::Length, _) | (Kind::Number, Some("TIME")) => "float | str",
        (Kind::Number, _) => "float",
        (Kind::Choice, _) => "",
        (Kind::Size | Kind::Place, _) => "float | str | Sequence[float | str]",
        (Kind::Palette, _) => "str | PathLike[str] | Sequence[str]",
        (Kind::File, _) if setting.keywords().contains(&"on") => "bool | str | PathLike[str]",
        (Kind::File, _) => "str | PathLike[str]",
        (Kind::Text, Some("WORDS" | "FORMULAS")) => "str | Sequence[str]",
        _ => "str",
    };
    if setting.repeats() {
        return format!("Sequence[{}]", value.trim_start_matches("float | "));
    }
    let random = (setting.name() == "seed").then_some(&"random");
    let words = Vec::from_iter(setting.choices().iter().chain(setting.keywords()).chain(random).copied());
    match value {
        "" => literal(words),
        _ if words.is_empty() || value.contains("str") => value.into(),
        _ => format!("{value} | {}", literal(words)),
    }
}

#[test]
fn the_keywords_types_are_those_of_the_options() {
    let field = |name: &str, kind: &str, help: &str| format!("    {name}: {kind} | None\n    {help:?}\n");
    let layers =
        field("preset", &literal(catalog::presets().iter().map(catalog::Entry::name)), "A built-in look")
            + &field("recipe", "str | PathLike[str]", "Start from a recipe file, or one of our pictures");
    let class = |name: &str, first: &str, wanted: &dyn Fn(&Setting) -> bool| {
        let settings = Setting::all().filter(|setting| wanted(setting));
        let fields: String = settings.map(|it| field(&keyword(it), &python_type(it), it.help())).collect();
        format!("\n\nclass {name}(TypedDict, total=False):\n{first}{fields}")
    };
    let set = |name: &str, wanted: &dyn Fn(&Setting) -> bool| {
        let keywords = Vec::from_iter(Setting::all().filter(|setting| wanted(setting)).map(keyword));
        format!("{name} = {keywords:?}\n")
    };
    let of_check = ["order", "board", "hole", "seed", "hole-mark", "index-base"];
    let generated = [
        format!("{HEAD}\n"),
        set("REPEATED", &Setting::repeats),
        set("SIZES", &|setting| setting.placeholder() == Some("SIZE")),
        class("DrawOptions", &layers, &Setting::affects_pictures),
        // `grid` returns one grid of numbers.
        class("GridOptions", &layers, &|it| {
            it.affects_text() && !["cells", "hole-mark", "steps"].contains(&it.name())
        }),
        class("CheckOptions", "", &|setting| of_check.contains(&setting.name())),
    ]
    .concat();
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(in_project(OPTIONS), &generated).unwrap();
    }
    assert!(generated == project_text(OPTIONS), "{OPTIONS} is stale; run this test with UPDATE_PICTURES=1");
}

#[test]
fn check_gives_a_line_of_json_for_each_file() {
    let desk = Desk::new();
    desk.write("good", "1 1 2\n1 2 2\n");
    desk.write("bad", "1 1 .\n1 . .\n");
    let reports = |line: &str, status| -> Vec<Value> {
        let ran = desk.feed(&format!("tromino check --json {line}"), b"");
        assert_eq!((ran.status, ran.err.as_str()), (Some(status), ""), "{line}");
        ran.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let all = reports("good bad absent --index-base 0", 2);
    let column = |name: &str| Value::from_iter(all.iter().map(|report| report[name].clone()));
    assert_eq!(column("file"), json!(["good", "bad", "absent"]));
    assert_eq!(column("valid"), json!([true, false, false]));
    assert_eq!(column("verdict"), json!(["valid tiling", "not a tiling", "unreadable"]));
    assert_eq!(column("board"), json!([{"rows": 2, "cols": 3, "hole": null}, null, null]));
    let message = "row 0, column 2: 3 uncovered squares (0,2 1,1 1,2)";
    let fault = json!({"kind": "uncovered", "message": message, "cells": [[0, 2], [1, 1], [1, 2]]});
    assert_eq!(column("faults"), json!([[], [fault], []]));
    assert_eq!(reports("good --order 2", 1)[0]["valid"], false);
    desk.refuses("tromino check good --json -o t.png", "--json");
}
