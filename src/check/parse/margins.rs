//! Trims from a block the rows and columns that surround its board.

use super::tokenize::{SIGNS, counts_up, is_number};
use crate::check::grid::Grid;
use crate::check::holes::is_mark;

/// Drops empty columns, remarks, comment markers, a frame, row headings and echoed input, with a note for each.
pub(super) fn trimmed(all: Grid, notes: &mut Vec<String>) -> Grid {
    let mut note = |text: &str| notes.push(text.into());
    let filled = |col: usize| all.column(col).filter(|label| !label.is_empty()).count();
    let (mut rows, mut cols) = (0..all.rows(), Vec::from_iter((0..all.cols).filter(|&col| filled(col) > 0)));
    let end = cols.iter().rposition(|&col| 2 * filled(col) > all.rows()).map_or(0, |last| last + 1);
    if (2..cols.len()).contains(&end) && cols[end] > cols[end - 1] + 1 {
        note("the cells beyond an empty column are read as remarks");
        cols.truncate(end);
    }
    // A second column of `#` or `*` is more likely to be uncovered squares.
    let is_marker =
        |at: usize| all.column(cols[at]).all(|label| is_sign(label) && (at == 0 || !is_mark(label)));
    let markers = (0..cols.len().saturating_sub(2)).take_while(|&at| is_marker(at)).count();
    if markers > 0 {
        note("the signs beside the rows are read as a comment or a frame");
        cols.drain(..markers);
        cols.pop_if(|&mut last| all.column(last).all(is_sign));
        if rows.len() > 3
            && all.row(0).chain(all.row(rows.end - 1)).all(|label| label.is_empty() || is_sign(label))
        {
            rows = 1..rows.end - 1;
        }
    }
    if cols.len() > 2 && counts_up(all.column(cols[0])) {
        note("the first column is read as row headings");
        cols.remove(0);
    }
    if starts_with_an_echo(&all) {
        note("the first line is read as echoed input");
        rows.start = 1;
    }
    if (rows.len(), cols.len()) == (all.rows(), all.cols) { all } else { all.part(rows, &cols) }
}

fn is_sign(label: &str) -> bool {
    matches!(label, "--" | "<!--" | "REM" | "rem")
        || (!label.is_empty() && label.trim_matches(SIGNS).is_empty())
}

/// Whether the size and the hole stand above a small board, in a line as long as its rows. No 5×4 board can be
/// tiled, and a 3×2 board has each label three times.
fn starts_with_an_echo(grid: &Grid) -> bool {
    let is_too_tall = match (grid.rows(), grid.cols) {
        (5, 4) => true,
        (3, 2) => grid.ids.iter().filter(|&&id| id == grid.ids[0]).count() != 3,
        _ => false,
    };
    is_too_tall
        && grid.row(0).all(|label| is_number(label) || label.is_empty())
        && (grid.cols..grid.len()).any(|cell| is_mark(grid.label(cell)))
}

/// Cuts apart square boards that follow each other directly. Each of them has a hole, and a tall board has
/// only one.
pub(super) fn unstacked(grid: Grid) -> Vec<Grid> {
    let side = grid.cols;
    let parts = || (0..grid.rows()).step_by(side).map(|top| top..top + side);
    let is_stack = side > 2
        && grid.rows() > side
        && grid.rows().is_multiple_of(side)
        && parts().all(|mut rows| rows.any(|row| grid.row(row).any(is_mark)));
    if is_stack {
        parts().map(|rows| grid.part(rows, &Vec::from_iter(0..side))).collect()
    } else {
        vec![grid]
    }
}
