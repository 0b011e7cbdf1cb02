//! Pads the rows of a shaped board, such as a staircase, to equal length.

use super::MAX_REREAD;
use super::normalize::normalize;
use super::tokenize::{Tokenizer, is_plain};

/// The last block of rows, padded with `mark`, or `None` if they are equally long already. If all cells line
/// up with the longest row's, they keep those columns; otherwise every row starts at the left.
pub(crate) fn with_padded_rows(text: &str, mark: &str) -> Option<String> {
    let text = normalize(Some(text).filter(|text| text.len() <= MAX_REREAD)?.to_owned());
    let lines: Vec<_> = text.lines().map(|line| (line, Tokenizer::Words.split(line))).collect();
    let is_row =
        |(_, cells): &(&str, Vec<&str>)| !cells.is_empty() && cells.iter().all(|cell| is_plain(cell));
    let rows = lines.split(|line| !is_row(line)).rfind(|block| block.len() > 1)?;
    let longest = rows.iter().max_by_key(|(_, cells)| cells.len())?;
    if rows.iter().all(|(_, cells)| cells.len() == longest.1.len())
        || rows.len() * longest.1.len() > MAX_REREAD
    {
        return None;
    }
    // The offset at which each cell ends in its line. `None` if a cell is empty, as that has no offset.
    let ends = |(line, cells): &(&str, Vec<&str>)| {
        let end = |cell: &&str| {
            (cell.as_ptr() as usize + cell.len())
                .checked_sub(line.as_ptr() as usize)
                .filter(|_| !cell.is_empty())
        };
        cells.iter().map(end).collect::<Option<Vec<_>>>()
    };
    let columns = ends(longest).unwrap_or_default();
    let places =
        |row| ends(row)?.iter().map(|end| columns.binary_search(end).ok()).collect::<Option<Vec<_>>>();
    let aligned: Option<Vec<_>> = rows.iter().map(places).collect();
    let filled = rows.iter().enumerate().map(|(index, (_, cells))| {
        let mut row = vec![mark; longest.1.len()];
        for (at, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            row[aligned.as_ref().map_or(at, |places| places[index][at])] = cell;
        }
        row.join(" ") + "\n"
    });
    Some(filled.collect())
}
