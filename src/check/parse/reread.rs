//! Alternative readings of a text. Echoed input, a frame or an earlier board can look like part of a faulty
//! grid, and can be recognised only because removing it leaves a valid tiling.

use super::locate;
use super::tokenize::{Tokenizer, is_number};
use crate::check::grid::{Grid, Reading};

/// `plain` is the grid as it was first read, if there was one.
pub(super) fn readings(text: &str, plain: Option<&Grid>) -> impl Iterator<Item = Reading> {
    let without_echo = after_echoes(text).filter_map(|(rest, line, cells)| {
        let (grid, mut notes) =
            locate::grid(&rest).ok().filter(|(grid, _)| grid.rows() == grid.cols || grid.cols != cells)?;
        notes.push(format!("line {line} is read as echoed input; as a row, it would be a fault"));
        Some((grid, notes))
    });
    without_echo
        .chain(plain.into_iter().flat_map(|grid| last_of_a_stack(grid).into_iter().chain(unframed(grid))))
}

/// For each of the first few lines that may be echoed input, such as `3 2 5`: the text with everything up to
/// and including that line blanked, the line's number, and its number of cells.
fn after_echoes(text: &str) -> impl Iterator<Item = (String, usize, usize)> {
    let lines = text.split_inclusive('\n').take(12).enumerate();
    let ends = lines.scan(0, |end, (index, line)| {
        *end += line.len();
        Some((*end, index + 1, Tokenizer::Words.split(line.trim_end())))
    });
    let echoes = ends
        .filter(|(_, _, cells)| (1..=4).contains(&cells.len()) && cells.iter().all(|cell| is_number(cell)));
    echoes.take(3).map(|(end, number, cells)| ("\n".repeat(number) + &text[end..], number, cells.len()))
}

/// The last board, if the grid could be several square boards with nothing between them.
fn last_of_a_stack(grid: &Grid) -> Option<Reading> {
    let (rows, side) = (grid.rows(), grid.cols);
    (side > 2 && rows > side && rows.is_multiple_of(side)).then(|| {
        let note = format!(
            "the rows are read as {} boards with nothing between them; this is the last",
            rows / side
        );
        (grid.part(rows - side..rows, &Vec::from_iter(0..side)), vec![note])
    })
}

/// The grid inside a frame: the same character down both sides, and perhaps along the top and the bottom.
fn unframed(grid: &Grid) -> Option<Reading> {
    let (sign, last_row) = (grid.label(0), grid.rows() - 1);
    let is_side = |col: usize| grid.column(col).all(|label| label == sign);
    let is_edge = |row: usize| (0..grid.cols).all(|col| grid.label(row * grid.cols + col) == sign);
    let edge = usize::from(last_row > 1 && is_edge(0) && is_edge(last_row));
    (matches!(sign, "#" | "*" | "+") && grid.cols > 3 && is_side(0) && is_side(grid.cols - 1)).then(|| {
        let note =
            format!("the `{sign}` around the grid is read as a frame; as squares, it would be a fault");
        (grid.part(edge..grid.rows() - edge, &Vec::from_iter(1..grid.cols - 1)), vec![note])
    })
}
