//! `tromino check --roster`: marks a class.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use tromino::{Grade, Recipe, Resources, Setting, Verdict};

use crate::args::text;
use crate::check::with_status;
use crate::report::{Failure, Outcome, say};

/// Course sites put an answer at most this many folders down.
const DEEPEST: usize = 3;

pub fn run(matches: &ArgMatches) -> Outcome {
    if matches.contains_id("output") || matches.contains_id("seed") || matches.get_flag("json") {
        return Err(Failure::new(
            "a roster gives each student's seed, and a table of marks",
            "leave out --seed, --json and -o",
        ));
    }
    let mut answers = Vec::new();
    for path in matches.get_many::<PathBuf>("file").unwrap_or_default() {
        let cannot_list = |error| {
            Failure::new(
                &format!("cannot read {}: {error}", path.display()),
                "give the folder of the answers",
            )
        };
        path.metadata().map_err(cannot_list)?;
        gather(path, DEEPEST, &mut answers);
    }
    let roster = text(matches, "roster").and_then(|roster| Path::new(roster).canonicalize().ok());
    answers.retain(|answer| answer.canonicalize().ok() != roster);
    answers.sort();
    answers.dedup();

    let grades = Recipe::new().set_all(Setting::given_in(matches))?.mark(&answers, &Resources::default())?;
    let line = |grade: &Grade| {
        let files = Vec::from_iter(grade.files.iter().map(|file| file.display().to_string())).join(", ");
        let parts =
            [format!("{} {}", grade.id, grade.name), grade.verdict.to_string(), files, grade.details.clone()];
        let parts = parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty());
        Vec::from_iter(parts).join(": ").replace(char::is_control, "�") + "\n"
    };
    let report =
        if matches.get_flag("csv") { Grade::table(&grades) } else { grades.iter().map(line).collect() };
    with_status([say(report)], grades.iter().any(|grade| grade.verdict != Verdict::Right).into())
}

/// Adds a file, or those in a folder. What a system hides there is left out.
fn gather(path: &Path, depth: usize, answers: &mut Vec<PathBuf>) {
    let Some(entries) = path.read_dir().ok().filter(|_| depth > 0) else { return answers.push(path.into()) };
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        // A link could lead to any file of the teacher's, and a pipe would never end.
        let is_plain = entry.file_type().is_ok_and(|kind| kind.is_file() || kind.is_dir());
        if is_plain
            && !name.starts_with('.')
            && !["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name.as_str())
        {
            gather(&entry.path(), depth - 1, answers);
        }
    }
}
