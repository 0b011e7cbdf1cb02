//! Splits one line of text into cells.

use super::normalize::BRACKETS;
use crate::check::grid::canonical;

/// Cell delimiters in order of precedence. Two in a row enclose an empty cell.
const DELIMITERS: [char; 5] = [';', '|', '\t', ',', '&'];

/// The characters of which comment markers and frames are made.
pub(super) const SIGNS: [char; 7] = ['#', '/', '*', '%', '>', '!', '+'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tokenizer {
    Words,
    Characters,
}

/// What is left of a line after any prompt or row heading.
pub(super) fn after_prompt(line: &str) -> &str {
    let last_digit = line.rfind(|c: char| c.is_ascii_digit());
    // In a grid of single characters, `>` and `?` may be labels.
    let ends_a_prompt = |&(at, end): &(usize, &str)| {
        end == ":" || (line[..at].ends_with(char::is_alphabetic) && last_digit > Some(at))
    };
    let line =
        line.rmatch_indices([':', '>', '?']).find(ends_a_prompt).map_or(line, |(at, _)| &line[at + 1..]);
    // A prompt without punctuation runs into the first number. The only letters after it are the hole's.
    let (prompt, row) = line.split_at(line.find(|c: char| c.is_ascii_digit() || c == '-').unwrap_or(0));
    let has_letters = || row.matches(char::is_alphabetic).nth(2).is_some();
    let is_glued = prompt.ends_with(char::is_alphabetic) && is_word(prompt) && row.contains([' ', '\t', ',']);
    if is_glued && !has_letters() { row } else { line }
}

impl Tokenizer {
    /// Splits a line into cells. Returns no cells if all of them are empty.
    pub fn split(self, line: &str) -> Vec<&str> {
        let line = after_prompt(line);
        let mut cells = Vec::new();
        if self == Self::Characters {
            let line = line.trim_end().trim_matches('|');
            cells.extend(line.char_indices().map(|(at, c)| line[at..at + c.len_utf8()].trim()));
        } else {
            let line = line.trim_end_matches("*/").trim_end_matches("-->");
            // A comment marker is a cell of its own, even if no space follows it.
            let rest = line.trim_start().trim_start_matches(SIGNS);
            let marker = line[..line.len() - rest.len()].trim_start();
            let is_glued = rest.starts_with(|c: char| c.is_alphanumeric() || c == '-')
                && marker.starts_with(|sign| sign != '+' && !rest.contains(sign));
            cells.extend(is_glued.then_some(marker));
            let line = if is_glued { rest } else { line };
            // The comma after a bracketed row belongs to the list of rows.
            let listed =
                line.trim_end().strip_suffix([',', ';']).filter(|row| row.trim_end().ends_with(BRACKETS));
            let line = listed.unwrap_or(line);
            let (line, listed_in_latex) =
                line.split_once("\\\\").map_or((line, false), |(row, _)| (row, true));
            match DELIMITERS
                .into_iter()
                .find(|&delimiter| line.contains(delimiter) && (delimiter != '&' || listed_in_latex))
            {
                Some(delimiter) => line.split(delimiter).for_each(|field| {
                    let count = cells.len();
                    // A field of several words, such as `light blue`, is a single label.
                    let parts = || field.split_whitespace();
                    let is_name = field.trim().contains(' ')
                        && parts().any(is_word)
                        && parts().all(|part| part.starts_with(char::is_alphabetic));
                    if is_name {
                        cells.push(field.trim())
                    } else {
                        words(field, &mut cells)
                    }
                    cells.extend((cells.len() == count).then_some(""));
                }),
                None => words(line, &mut cells),
            }
        }
        if cells.iter().all(|cell| cell.is_empty()) { Vec::new() } else { cells }
    }

    /// For a row with one cell fewer than `full`, the index of the blank cell, if the spacing reveals it.
    pub fn blank_in(self, short: &str, full: &str) -> Option<usize> {
        let count = self.split(short).len();
        if self == Self::Characters || short.contains('\t') {
            // Here a blank cell can only be lost by trimming the end of the line, so it is the last.
            return Some(count);
        }
        let by_columns = columns(short, full).map(|cols| (0..count).take_while(|&at| cols[at] == at).count());
        // If the cells are not in columns, the blank is the only space too many.
        let between_spaces = Vec::from_iter(after_prompt(short).split(' '));
        let by_spaces = between_spaces.iter().position(|cell| cell.is_empty());
        by_spaces.filter(|_| between_spaces.len() == count + 1).or(by_columns)
    }
}

/// The column of each of a line's cells, if all end under cells of the `full` line, or all start under them.
pub(super) fn columns(line: &str, full: &str) -> Option<Vec<usize>> {
    let offsets = |line: &str, of_ends: bool| -> Option<Vec<usize>> {
        let start = after_prompt(line).as_ptr() as usize;
        let offset = |cell: &str| cell.as_ptr() as usize - start + if of_ends { cell.len() } else { 0 };
        Tokenizer::Words
            .split(line)
            .into_iter()
            .map(|cell| (!cell.is_empty()).then(|| offset(cell)))
            .collect()
    };
    [true, false].into_iter().filter(|_| !line.contains(DELIMITERS)).find_map(|of_ends| {
        let known = offsets(full, of_ends)?;
        offsets(line, of_ends)?.iter().map(|offset| known.binary_search(offset).ok()).collect()
    })
}

fn words<'a>(field: &'a str, cells: &mut Vec<&'a str>) {
    let parts = field.split(|c: char| matches!(c, ' ' | '\t' | '"' | '\'' | '|') || BRACKETS.contains(&c));
    for part in parts.filter(|part| !part.is_empty()) {
        match part.contains(',') && canonical(part) == part {
            true => cells.extend(part.split(',').filter(|word| !word.is_empty())),
            // In narrow columns a minus sign replaces the separating space, as in `12-1`.
            false => match part.strip_suffix("-1").filter(|before| is_number(before)) {
                Some(before) => cells.extend([before, &part[before.len()..]]),
                None => cells.push(part),
            },
        }
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    canonical(cell).parse::<i128>().is_ok()
}

pub(super) fn is_word(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).count() >= if cell.is_ascii() { 3 } else { 2 }
}

/// Whether a cell is a number or a short mark.
pub(super) fn is_plain(cell: &str) -> bool {
    is_number(cell) || cell.len() < 3
}

/// The number of columns in which two rows have the same label.
pub(super) fn equal_columns(a: &[&str], b: &[&str]) -> usize {
    a.iter().zip(b).filter(|(a, b)| !a.is_empty() && (a == b || canonical(a) == canonical(b))).count()
}

/// Whether cells count up by one from 0, 1, `A` or `a`, as row or column headings do.
pub(super) fn counts_up<'a>(cells: impl IntoIterator<Item = &'a str>) -> bool {
    let value = |cell: &str| match canonical(cell) {
        cell if cell.len() == 1 && !is_number(cell) => Some(i64::from(cell.as_bytes()[0])),
        cell => cell.trim_start_matches(char::is_alphabetic).parse::<i64>().ok(),
    };
    let mut values = cells.into_iter().filter(|cell| !cell.is_empty()).map(value);
    let Some(Some(first @ (0 | 1 | 0x41 | 0x61))) = values.next() else { return false };
    values
        .zip(1..)
        .try_fold(0, |_, (value, step)| (value == Some(first + step)).then_some(step))
        .is_some_and(|steps| steps >= 2)
}
