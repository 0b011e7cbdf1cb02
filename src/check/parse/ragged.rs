//! Pads the rows of a shaped board, such as a staircase, to equal length.

use super::normalize::normalize;
use super::tokenize::{Tokenizer, columns, is_plain};

/// The most bytes, and the most cells, of a grid that is padded.
const MAX_PADDED: usize = 1 << 20;

/// The last block of rows, padded with `mark`, or `None` if they are equally long already. If all cells line
/// up with the longest row's, they keep those columns; otherwise every row starts at the left.
pub(crate) fn with_padded_rows(text: &str, mark: &str) -> Option<String> {
    let text = normalize(Some(text).filter(|text| text.len() <= MAX_PADDED)?.to_owned());
    let lines: Vec<_> = text.lines().map(|line| (line, Tokenizer::Words.split(line))).collect();
    let is_row =
        |(_, cells): &(&str, Vec<&str>)| !cells.is_empty() && cells.iter().all(|cell| is_plain(cell));
    let rows = lines.split(|line| !is_row(line)).rfind(|block| block.len() > 1)?;
    let longest = rows.iter().max_by_key(|(_, cells)| cells.len())?;
    let width = longest.1.len();
    if rows.iter().all(|(_, cells)| cells.len() == width) || rows.len() * width > MAX_PADDED {
        return None;
    }
    let aligned: Option<Vec<_>> = rows.iter().map(|(line, _)| columns(line, longest.0)).collect();
    let filled = rows.iter().enumerate().map(|(index, (_, cells))| {
        let mut row = vec![mark; width];
        for (at, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            row[aligned.as_ref().map_or(at, |places| places[index][at])] = cell;
        }
        row.join(" ") + "\n"
    });
    Some(filled.collect())
}
