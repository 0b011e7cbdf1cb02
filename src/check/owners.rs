//! Whose answer a file is, by the name that a course site or the student gave it.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::roster::{Roster, Student, is_same_id};

/// Students by their places in the roster.
#[derive(Debug, PartialEq)]
pub(crate) enum Owner {
    Student(usize),
    /// It could be the file of any of these.
    Doubtful(Vec<usize>),
    Nobody,
}

/// A roster, with the words of each name.
pub(crate) struct Owners<'a>(Vec<(&'a Student, Vec<String>)>);

impl<'a> Owners<'a> {
    pub fn new(roster: &'a Roster) -> Self {
        Self(roster.0.iter().map(|student| (student, words(&student.name))).collect())
    }

    /// A folder that Moodle named decides. Otherwise the file's name does, or else its folder's.
    pub fn of(&self, path: &Path) -> Owner {
        let text = |name: Option<&std::ffi::OsStr>| name.unwrap_or_default().to_string_lossy().into_owned();
        let (file, folder) = (text(path.file_stem()), text(path.parent().and_then(Path::file_name)));
        let by_moodle = self.by_moodle(&folder).or_else(|| self.by_moodle(&file));
        let found = by_moodle.or_else(|| self.by_canvas(&file)).or_else(|| {
            [&file, &folder].map(|name| self.with_id(name)).into_iter().find(|students| !students.is_empty())
        });
        // An id among other words may be any number, so it is only a hint.
        let mentioned =
            || file.split(|c: char| !c.is_alphanumeric()).flat_map(|word| self.with_id(word)).collect();
        match found.as_deref() {
            Some(&[student]) => Owner::Student(student),
            _ => Some(found.unwrap_or_else(mentioned))
                .filter(|all| !all.is_empty())
                .map_or(Owner::Nobody, Owner::Doubtful),
        }
    }

    /// `Full Name_NUMBER_assignsubmission_file`, where the number is not the student's id.
    fn by_moodle(&self, name: &str) -> Option<Vec<usize>> {
        let (name, _) = name.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
        Some(self.named(&words(name).concat()))
    }

    /// `lastfirst_ID_NUMBER_file`, with `LATE` after the name if it was.
    fn by_canvas(&self, name: &str) -> Option<Vec<usize>> {
        let parts = Vec::from_iter(name.split('_').filter(|&part| part != "LATE"));
        let [name, id, number, _, ..] = parts[..] else { return None };
        number.parse::<u64>().ok()?;
        let (by_name, by_id) = (self.named(&words(name).concat()), self.with_id(id));
        Some(match by_id[..] {
            [student] if by_name.is_empty() || by_name.contains(&student) => by_id,
            _ => [by_id, by_name].concat(),
        })
    }

    fn with_id(&self, id: &str) -> Vec<usize> {
        (0..self.0.len()).filter(|&at| is_same_id(&self.0[at].0.id, id.trim())).collect()
    }

    /// The students whose names have these letters, starting from any of their words.
    fn named(&self, letters: &str) -> Vec<usize> {
        let fits = |words: &[String]| {
            words.iter().map(String::len).sum::<usize>() == letters.len()
                && (0..words.len())
                    .any(|first| [&words[first..], &words[..first]].concat().concat() == letters)
        };
        (0..self.0.len()).filter(|&at| fits(&self.0[at].1)).collect()
    }
}

/// A name's words in small letters, without accents or punctuation.
fn words(name: &str) -> Vec<String> {
    let plain = |word: &str| String::from_iter(word.to_lowercase().nfkd().filter(|c| c.is_alphanumeric()));
    name.split([' ', ',']).map(plain).filter(|word| !word.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::Owner::*;
    use super::*;

    #[test]
    fn a_file_is_found_by_its_name_and_never_guessed() {
        let roster =
            Roster::parse("name,id,version\nAna Núñez,12,1\n\"Müller, Jo\",123,2\nSam Lee,7,3\nSam Lee,8,4")
                .unwrap();
        for (path, owner) in [
            ("in/12.txt", Student(0)),
            ("in/0123.csv", Student(1)),
            ("in/123/answer.txt", Student(1)),
            ("nunezana_LATE_12_123_grid.txt", Student(0)),
            ("nunezana_9999_123_grid.txt", Student(0)),
            ("leesam_8_5001_7.txt", Student(3)),
            ("Jo Mu\u{308}ller_12_assignsubmission_file/12.txt", Student(1)),
            ("nunezana_123_5001_grid.txt", Doubtful(vec![1, 0])),
            ("Sam Lee_7_assignsubmission_file_a.txt", Doubtful(vec![2, 3])),
            ("homework 12.txt", Doubtful(vec![0])),
            ("Kim Park_12_assignsubmission_file/a.txt", Nobody),
            ("1234.txt", Nobody),
        ] {
            assert_eq!(Owners::new(&roster).of(Path::new(path)), owner, "{path}");
        }
    }
}
