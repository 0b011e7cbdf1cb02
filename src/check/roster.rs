//! A class's students, from a table as spreadsheets and course sites save it.

use crate::notation::lenient;
use crate::problem::{Error, Result, bail, excerpt};

/// Far more than a roster of the most students takes.
pub(crate) const MAX_BYTES: u64 = 8 << 20;
const MAX_STUDENTS: usize = 1000;

/// The headings that each column may have, in small letters and without spaces.
const NAME: &[&str] = &["name", "fullname", "student", "studentname"];
const FIRST_NAME: &[&str] = &["firstname", "givenname"];
const LAST_NAME: &[&str] = &["lastname", "surname", "familyname"];
const ID: &[&str] = &["id", "studentid", "idnumber"];

#[derive(Debug, Clone)]
pub(crate) struct Student {
    pub name: String,
    pub id: String,
    /// The seed of this student's board.
    pub version: u64,
}

/// At least one student.
#[derive(Debug, Clone)]
pub(crate) struct Roster(pub Vec<Student>);

/// A row's line in the file, and its fields.
type Row = (u64, Vec<String>);

impl Roster {
    pub fn parse(text: &str) -> Result<Self> {
        let Some((headings, rows)) =
            [b',', b';', b'\t'].into_iter().find_map(|separator| table(text, separator))
        else {
            bail!(
                "the roster has no `version` column";
                "add one, and number the students 1, 2, 3… in it; a student then keeps that board when rows are added or sorted"
            );
        };
        let column = |names: &[&str]| {
            names.iter().find_map(|name| headings.iter().position(|heading| heading == name))
        };
        let mut students: Vec<(u64, Student)> = Vec::new();
        for (line, fields) in rows {
            let field = |names| column(names).and_then(|at| fields.get(at)).map_or("", String::as_str);
            let both_names = format!("{} {}", field(FIRST_NAME), field(LAST_NAME));
            let name = if both_names.trim().is_empty() { field(NAME) } else { both_names.trim() };
            let (id, version) = (field(ID), field(&["version"]));
            // Some programs write a whole number with a point.
            let id = id.strip_suffix(".0").filter(|digits| digits.parse::<u64>().is_ok()).unwrap_or(id);
            let Some(version) = lenient::whole_number(version).and_then(|version| version.try_into().ok())
            else {
                bail!("line {line}: the version is `{}`", excerpt(version); "give every student a whole number there");
            };
            if let Some((first, _)) = students.iter().find(|(_, other)| is_same_id(&other.id, id)) {
                bail!("line {line}: the id {} is already on line {first}", excerpt(id); "give each student one row");
            }
            if students.len() == MAX_STUDENTS {
                bail!("the roster is past the limit of {MAX_STUDENTS} students"; "split it into groups");
            }
            students.push((line, Student { name: name.into(), id: id.into(), version }));
        }
        if students.is_empty() {
            return Err(
                Error::new("the roster has no students").with_hint("add a row for each under its headings")
            );
        }
        Ok(Self(students.into_iter().map(|(_, student)| student).collect()))
    }

    pub fn to_csv(&self) -> String {
        let quoted = |field: &str| format!("\"{}\"", field.replace('"', "\"\""));
        let row = |student: &Student| {
            format!("\n{},{},{}", quoted(&student.name), quoted(&student.id), student.version)
        };
        self.0.iter().map(row).fold("name,id,version".into(), |table: String, row| table + &row)
    }
}

impl Student {
    /// The text with `{name}` and `{id}` filled in, each as `written` gives it.
    pub fn fill_in(&self, text: &str, written: impl Fn(&str) -> String) -> String {
        let parts = text.split("{name}").map(|part| part.replace("{id}", &written(&self.id)));
        Vec::from_iter(parts).join(&written(&self.name))
    }
}

/// A spreadsheet drops the zeros that a number starts with. An empty id is nobody's.
pub(crate) fn is_same_id(a: &str, b: &str) -> bool {
    !a.is_empty()
        && !b.is_empty()
        && a.trim_start_matches('0').eq_ignore_ascii_case(b.trim_start_matches('0'))
}

/// The headings and the rows that are not empty, if some row has the heading `version` with this separator.
fn table(text: &str, separator: u8) -> Option<(Vec<String>, Vec<Row>)> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut lines = (0, 1);
    let mut rows = reader.into_records().flatten().map(|record| {
        // A record's position lies before any line ends that precede it.
        let before = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[before..].trim_start_matches(['\r', '\n']).len();
        lines = (start, lines.1 + text[lines.0..start].matches('\n').count() as u64);
        let field = |field: &str| Vec::from_iter(field.split_whitespace()).join(" ");
        (lines.1, Vec::from_iter(record.iter().map(field)))
    });
    let as_headings = |(_, fields): Row| {
        let headings =
            Vec::from_iter(fields.iter().map(|field| field.to_lowercase().replace([' ', '_', '-'], "")));
        headings.iter().any(|heading| heading == "version").then_some(headings)
    };
    let headings = rows.find_map(as_headings)?;
    Some((headings, rows.filter(|(_, fields)| fields.iter().any(|field| !field.is_empty())).collect()))
}
