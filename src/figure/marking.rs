//! Marks a class: each student's file against that student's own board.

use std::path::{Path, PathBuf};

use crate::check::{Assigned, Check, Owner, Owners, Student};
use crate::design;
use crate::io::{Resources, spreadsheet};
use crate::notation::keywords;
use crate::problem::Result;
use crate::recipe::{Key, Options, Recipe, SetBy};

keywords! {
    /// What became of a student's answer, or of a file.
    #[non_exhaustive]
    pub enum Verdict {
        /// A tiling of the student's own board.
        Right = "right",
        /// No tiling, or one of a board that nobody has.
        Wrong = "wrong",
        /// A tiling of another student's board.
        OtherVersion = "other version",
        /// The file holds no grid.
        Unreadable = "unreadable",
        /// The student has no file.
        Missing = "missing",
        /// It is not certain which file is the student's answer.
        Doubtful = "doubtful",
        /// The file is nobody's.
        Stray = "stray",
    }
}

/// A row of a class's marks: a student, or a file that is nobody's.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The student's id, as the roster has it.
    pub id: String,
    /// The student's name, as the roster has it.
    pub name: String,
    /// The mark.
    pub verdict: Verdict,
    /// The files that were judged, or that could be the student's.
    pub files: Vec<PathBuf>,
    /// The first fault, whose board was tiled, or what was assumed.
    pub details: String,
}

impl Grade {
    /// The grades as CSV that is safe to open in a spreadsheet.
    pub fn table(grades: &[Self]) -> String {
        let row = |grade: &Self| {
            let files = Vec::from_iter(grade.files.iter().map(|file| file.display().to_string())).join(" | ");
            [grade.id.clone(), grade.name.clone(), grade.verdict.to_string(), files, grade.details.clone()]
        };
        spreadsheet(
            [["id", "name", "verdict", "file", "details"].map(String::from)]
                .into_iter()
                .chain(grades.iter().map(row)),
        )
    }
}

/// Each student, and the board that the student was given.
struct Class<'a> {
    tasks: Vec<(&'a Student, Assigned)>,
    options: &'a Options,
    resources: &'a Resources,
}

impl Recipe {
    /// Marks the class of the option `roster`, whose boards this recipe describes. Each of the `answers` is a
    /// file, named as Canvas or Moodle names it, or by the student's id.
    ///
    /// # Errors
    /// If there is no roster, or it cannot be read. A bad answer is not an error.
    pub fn mark(&self, answers: &[PathBuf], resources: &Resources) -> Result<Vec<Grade>> {
        let (roster, boards) = design::assigned_to_class(self.options(), resources)?;
        let class =
            Class { tasks: roster.0.iter().zip(boards).collect(), options: self.options(), resources };
        let (owners, mut strays) = (Owners::new(&roster), Vec::new());
        // For each student, the files that are certainly theirs and those that may be.
        let mut files = vec![(Vec::new(), Vec::new()); roster.0.len()];
        for answer in answers {
            match owners.of(answer) {
                Owner::Student(student) => files[student].0.push(answer.clone()),
                Owner::Doubtful(students) => {
                    students.into_iter().for_each(|student| files[student].1.push(answer.clone()))
                }
                Owner::Nobody => strays.push(answer.clone()),
            }
        }
        let of_student = |((student, task), (own, possible)): (&(&Student, _), _)| {
            class.grade(student, task, own, possible)
        };
        let stray = |file| Grade {
            id: String::new(),
            name: String::new(),
            verdict: Verdict::Stray,
            files: vec![file],
            details: "no student has this name or id".into(),
        };
        Ok(class.tasks.iter().zip(files).map(of_student).chain(strays.into_iter().map(stray)).collect())
    }
}

impl Class<'_> {
    /// The `own` files are certainly the student's, and the `possible` ones may be.
    fn grade(&self, student: &Student, task: &Assigned, own: Vec<PathBuf>, possible: Vec<PathBuf>) -> Grade {
        let judged = Vec::from_iter(own.iter().map(|file| self.judge(file, task)));
        // A note or a program beside the answer does not count against it.
        let mut readable = judged.iter().filter(|(verdict, _)| *verdict != Verdict::Unreadable);
        let (verdict, details) = match readable.next().or(judged.first()).cloned() {
            None if possible.is_empty() => (Verdict::Missing, String::new()),
            None => {
                (Verdict::Doubtful, "the file's name does not settle whose it is; rename it to the id".into())
            }
            Some((first, _)) if readable.any(|(other, _)| *other != first) => {
                (Verdict::Doubtful, "the student's files get different verdicts; keep one".into())
            }
            Some(judged) => judged,
        };
        Grade {
            id: student.id.clone(),
            name: student.name.clone(),
            verdict,
            files: [own, possible].concat(),
            details,
        }
    }

    fn judge(&self, file: &Path, task: &Assigned) -> (Verdict, String) {
        let (options, base) = (self.options, self.options.index_base);
        let check = match Check::open_assigned(file, options.hole_mark.as_deref(), Some(task), self.resources)
        {
            Ok(check) => check,
            Err(error) => return (Verdict::Unreadable, error.to_string()),
        };
        let Some(board) = check.board() else {
            return (
                Verdict::Wrong,
                check.faults().first().map(|fault| fault.describe(base)).unwrap_or_default(),
            );
        };
        let (tiled, is_hole_set) = (Assigned::of(board), options.set_by(Key::Hole) != SetBy::Default);
        let Some(difference) = task.difference(&tiled, is_hole_set, base) else {
            return (Verdict::Right, check.assumptions().join("; "));
        };
        let others = self.tasks.iter().filter(|(_, other)| *other == tiled);
        let others = Vec::from_iter(others.map(|(student, _)| format!("{} ({})", student.name, student.id)));
        match others.is_empty() {
            true => (Verdict::Wrong, difference),
            false => (Verdict::OtherVersion, format!("it is right for the board of {}", others.join(", "))),
        }
    }
}
