//! Splits one line of text into cells.

use super::normalize::BRACKETS;
use crate::check::grid::canonical;

/// Cell delimiters in order of precedence. Two in a row enclose an empty cell.
const DELIMITERS: [char; 5] = [';', '|', '\t', ',', '&'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tokenizer {
    Words,
    Characters,
}

/// What is left of a line after any prompt or row heading.
fn after_prompt(line: &str) -> &str {
    let last_digit = line.rfind(|c: char| c.is_ascii_digit());
    // In a grid of single characters, `>` and `?` may be labels.
    let ends_a_prompt = |&(at, end): &(usize, &str)| {
        end == ":" || (line[..at].ends_with(char::is_alphabetic) && last_digit > Some(at))
    };
    line.rmatch_indices([':', '>', '?']).find(ends_a_prompt).map_or(line, |(at, _)| &line[at + 1..])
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
        let (cells, count) = (self.split(short), self.split(full).len());
        if self == Self::Characters || short.contains('\t') {
            // Here a blank cell can only be lost by trimming the end of the line, so it is the last.
            return Some(cells.len());
        }
        if short.contains(DELIMITERS) {
            return None;
        }
        let spans = |line: &str| {
            let start = after_prompt(line).as_ptr() as usize;
            let offset = |cell: &str| cell.as_ptr() as usize - start;
            self.split(line)
                .into_iter()
                .filter(|cell| !cell.is_empty())
                .map(|cell| [offset(cell), offset(cell) + cell.len()])
                .collect::<Vec<_>>()
        };
        let (own, theirs) = (spans(short), spans(full));
        // Cells may be aligned by their starts or by their ends. A cell before the blank lines up with the
        // full row's cell of the same index, and a cell after the blank with the next one.
        let blank_by = |end: usize| {
            let same = own.iter().zip(&theirs).take_while(|(a, b)| a[end] == b[end]).count();
            let shifted =
                own.iter().rev().zip(theirs.iter().rev()).take_while(|(a, b)| a[end] == b[end]).count();
            Some(own.len() - shifted).filter(|&blank| blank <= same)
        };
        let has_no_empty_cells = theirs.len() == count && own.len() == cells.len();
        let in_columns = [0, 1].into_iter().filter(|_| has_no_empty_cells).filter_map(blank_by).min();
        // If the cells are not aligned in columns, the blank shows as the only wide gap.
        let mut wide = (0..own.len()).filter(|&i| {
            own[i][0] > if i == 0 { theirs.first().map_or(0, |first| first[0]) } else { own[i - 1][1] + 1 }
        });
        let ends_wide = short.len() - short.trim_end().len() > full.len() - full.trim_end().len();
        in_columns.or(match (wide.next(), wide.next()) {
            (Some(blank), None) => Some(blank),
            (None, _) if ends_wide => Some(own.len()),
            _ => None,
        })
    }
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

/// Whether cells count up by one, as row or column headings do. No edge of a tiling can do that.
pub(super) fn counts_up<'a>(cells: impl IntoIterator<Item = &'a str>) -> bool {
    let value = |cell: &str| match canonical(cell) {
        cell if cell.len() == 1 && !is_number(cell) => Some(i64::from(cell.as_bytes()[0])),
        cell => cell.trim_start_matches(char::is_alphabetic).parse::<i64>().ok(),
    };
    let mut values = cells.into_iter().filter(|cell| !cell.is_empty()).map(value);
    let Some(Some(first)) = values.next() else { return false };
    values
        .zip(1..)
        .try_fold(0, |_, (value, step)| (value == first.checked_add(step)).then_some(step))
        .is_some_and(|steps| steps >= 2)
}
