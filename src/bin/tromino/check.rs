//! `tromino check`: reports whether grids are tilings, and whether they have the required board and hole.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;
use serde_json::json;
use tromino::{Cell, Check, Error, Fault, Recipe, Setting, Value, spreadsheet};

use crate::args::{OF_THE_TASK, text};
use crate::outputs;
use crate::report::{Failure, Outcome, say, write_to};

struct Judge<'a> {
    task: Recipe,
    base: u64,
    hole_mark: Option<&'a str>,
}

/// One file's result, in a line.
struct Row {
    verdict: String,
    details: String,
    status: u8,
    check: Result<Check, Error>,
}

pub fn run(matches: &ArgMatches) -> Outcome {
    let flags = Setting::given_in(matches);
    let task = Recipe::new().set_all(
        flags.iter().copied().filter(|(name, _)| OF_THE_TASK.contains(name) || *name == "index-base"),
    )?;
    let base = Setting::named("index-base").and_then(|setting| setting.value(&task));
    let judge =
        Judge { task, base: u64::from(base != Some(Value::Whole(0))), hole_mark: text(matches, "hole-mark") };
    let (as_table, as_json) = (matches.get_flag("csv"), matches.get_flag("json"));
    match Vec::from_iter(matches.get_many::<PathBuf>("file").unwrap_or_default())[..] {
        [file] if !as_table && !as_json => judge.in_full(file, matches),
        _ if matches.contains_id("output") => Err(Failure::new(
            "a picture shows one grid and its report",
            "give -o with one file, and without --csv or --json",
        )),
        ref files => judge.each(files, as_table, as_json),
    }
}

impl Judge<'_> {
    /// The whole report on one file, and its picture if that is asked for.
    fn in_full(&self, file: &Path, matches: &ArgMatches) -> Outcome {
        let style = Recipe::new().set_all([
            ("palette", "#dfe9f3,#c9dcec,#e9eee0,#d5e3cf"),
            ("axes", "on"),
            ("margin", "2%"),
        ])?;
        let of_the_style = |(name, _): &(&str, &str)| *name != "hole-mark" && !OF_THE_TASK.contains(name);
        let style = style.set_all(Setting::given_in(matches).into_iter().filter(of_the_style))?;
        let check = Check::open_for(file, self.hole_mark, &self.task)?;
        let difference = check.difference_from(&self.task, self.base)?;
        let is_right = check.board().is_some() && difference.is_none();
        let verdict = difference.map(|line| line + "\n").unwrap_or_default() + &check.report(self.base);

        let mut paths = matches.get_many::<PathBuf>("output").unwrap_or_default();
        let picture_is_piped = paths.any(|path| path.as_os_str() == "-" || path.as_os_str() == "/dev/stdout");
        let said = if picture_is_piped { write_to(io::stderr(), verdict) } else { say(verdict) };
        let drawn = matches.contains_id("output").then(|| outputs::write(check.figure(&style)?, matches));
        with_status(drawn.into_iter().chain([said]), u8::from(!is_right))
    }

    fn each(&self, files: &[&PathBuf], as_table: bool, as_json: bool) -> Outcome {
        let (mut said, mut table, mut worst) =
            (Vec::new(), vec![["file", "verdict", "details"].map(String::from)], 0);
        for file in files {
            let (row, name) = (self.row(file)?, file.display().to_string());
            let Row { verdict, details, status, .. } = &row;
            if as_json {
                said.push(say(format!("{}\n", self.json(&name, &row))));
            } else if as_table {
                // Our own words stay ASCII, so that most tables need no byte order mark.
                table.push([name, verdict.clone(), details.replace('×', "x").replace('…', "...")]);
            } else {
                said.push(say(format!("{name}: {verdict}: {details}").replace(char::is_control, "�") + "\n"));
            }
            worst = worst.max(*status);
        }
        said.extend(as_table.then(|| say(spreadsheet(table))));
        with_status(said, worst)
    }

    /// Judges one file. An unreadable file still gives a row; only invalid task options are an error.
    fn row(&self, file: &Path) -> Result<Row, Error> {
        let check = match Check::open_for(file, self.hole_mark, &self.task) {
            Ok(check) => check,
            Err(error) if error.option().is_some_and(|name| OF_THE_TASK.contains(&name)) => {
                return Err(error);
            }
            Err(error) => {
                return Ok(Row {
                    verdict: "unreadable".into(),
                    details: error.to_string(),
                    status: 2,
                    check: Err(error),
                });
            }
        };
        let (is_tiling, difference) =
            (check.board().is_some(), check.difference_from(&self.task, self.base)?);
        let status = u8::from(!is_tiling || difference.is_some());
        // The report's first line is the verdict, and its second the first fault or the kind of tiling.
        let report =
            Vec::from_iter(check.report(self.base).lines().take(2).map(|line| line.trim().to_owned()))
                .join("; ");
        let line = difference.filter(|_| is_tiling).unwrap_or(report);
        let (verdict, details) = line.split_once(": ").unwrap_or((&line, ""));
        let details = [vec![details.into()], check.assumptions()].concat().join("; ");
        Ok(Row { verdict: verdict.into(), details, status, check: Ok(check) })
    }

    /// Every verdict has the same keys. Those that do not apply to it are null, false or empty.
    fn json(&self, name: &str, row: &Row) -> serde_json::Value {
        let check = row.check.as_ref().ok();
        let place = |cell: Cell| [cell.row() + self.base, cell.col() + self.base];
        let board = check.and_then(Check::board);
        let board = board.map(
            |board| json!({"rows": board.rows(), "cols": board.cols(), "hole": board.hole().map(place)}),
        );
        let fault = |fault: &Fault| {
            let cells = Vec::from_iter(fault.cells().iter().copied().map(place));
            json!({"kind": kind(fault), "message": fault.describe(self.base as i64), "cells": cells})
        };
        json!({
            "file": name,
            "valid": row.status == 0,
            "verdict": row.verdict,
            "details": row.details,
            "hint": row.check.as_ref().err().and_then(Error::hint),
            "board": board,
            "standard": check.is_some_and(Check::is_standard),
            "faults": Vec::from_iter(check.into_iter().flat_map(Check::faults).map(fault)),
            "fault_count": check.map_or(0, Check::fault_count),
            "notes": check.map(Check::assumptions).unwrap_or_default(),
        })
    }
}

fn kind(fault: &Fault) -> &'static str {
    match fault {
        Fault::Uncovered { .. } => "uncovered",
        Fault::Overlap { .. } => "overlap",
        Fault::NotAnL { .. } => "not-an-l",
        Fault::Scattered { .. } => "scattered",
        Fault::Undivided { .. } => "undivided",
        Fault::LostHole { .. } => "lost-hole",
        Fault::Area { .. } => "area",
        Fault::NoTiles => "no-tiles",
        _ => "other",
    }
}

/// The verdicts decide the exit status even if the output pipe was closed.
pub fn with_status(outcomes: impl IntoIterator<Item = Outcome>, status: u8) -> Outcome {
    let mut failures = outcomes.into_iter().filter_map(Result::err);
    failures.find(|failure| !failure.is_closed_pipe()).map_or(Ok(ExitCode::from(status)), Err)
}
