//! Finds the grid in a text, among titles, prompts, echoed input, summaries and earlier boards.

use std::ops::Range;

use super::blocks::{Block, Lines};
use super::tokenize::{Tokenizer, counts_up, equal_columns, is_number, is_plain};
use crate::check::grid::{Grid, Reading};
use crate::error::{Result, bail};
use crate::tiling::Stored;

/// The most rows or columns that a board can have, with room for headings.
const MAX_LINES: usize = 1 << 23;
const MAX_CELLS_IN_A_LINE: usize = MAX_LINES + 8;

pub(super) fn grid(text: &str) -> Result<Reading> {
    if memchr::memchr_iter(b'\n', text.as_bytes()).count() > MAX_LINES {
        bail!("there are more than {MAX_LINES} lines"; "keep only the last board");
    }
    if let Some(line) = text
        .lines()
        .position(|line| line.len() > MAX_CELLS_IN_A_LINE && most_cells(line) > MAX_CELLS_IN_A_LINE)
    {
        bail!("line {} is past the limit of {MAX_LINES} cells", line + 1; "give one row of the board a line");
    }
    if text.contains("Columns 1 through") {
        bail!(
            "the rows are wrapped into groups of columns";
            "widen the window before printing, or save the matrix as CSV"
        );
    }
    let words = Lines::new(text, Tokenizer::Words);
    if let Some((last, notes)) = last_board(&words, Lines::looks_tiled)? {
        // A stray empty line can cut one board into parts that are wider than tall, so try joining them.
        let is_whole = |(all, _): &Reading| {
            let halves = all.rows() == all.cols && all.rows() == 2 * last.rows();
            all.cols == last.cols
                && all.rows() <= all.cols
                && (halves || !all.rows().is_multiple_of(last.rows()))
        };
        let joined =
            (last.rows() < last.cols).then(|| last_board(&words.joined(), Lines::looks_tiled).ok()?);
        return Ok(match joined.flatten().filter(is_whole) {
            Some((whole, _)) => (whole, vec!["rows with a gap between them are read as one board".into()]),
            None => (last, notes),
        });
    }
    let all_numeric = |lines: &Lines, block: &Block| block.lines.clone().all(|at| lines.is_numeric(at));
    let other_ways: [&dyn Fn() -> _; 3] = [
        // Some programs leave an empty line after every row.
        &|| last_board(&words.joined(), Lines::looks_tiled),
        &|| match text.lines().all(|line| line.len() <= MAX_CELLS_IN_A_LINE) {
            true => last_board(&Lines::new(text, Tokenizer::Characters), Lines::looks_tiled),
            false => Ok(None),
        },
        &|| last_board(&words, all_numeric),
    ];
    if let Some(reading) = other_ways.into_iter().find_map(|way| way().transpose()) {
        return reading;
    }
    match words.lines.len() {
        0 if !text.contains(char::is_alphanumeric) => {
            bail!(
                "there is no grid: the input is empty, or has no visible characters";
                "give one row of the board a line"
            )
        }
        // The 1×1 board is the only one of a single row that can be tiled.
        1 if matches!(words.cells_of(0)[..], [cell] if is_number(cell) || matches!(cell, "X" | "*")) => {
            Ok((Grid::new(1, words.cells_of(0)), Vec::new()))
        }
        _ => bail!(
            "there is no grid: no two lines in a row look like rows of one board";
            "give one row a line, with spaces, tabs or commas between the cells, or one character a cell"
        ),
    }
}

/// An approximate upper bound on the number of cells in a line, however it is split into words.
fn most_cells(line: &str) -> usize {
    let is_gap = |byte: u8| !byte.is_ascii_alphanumeric() && byte.is_ascii();
    line.as_bytes()
        .windows(2)
        .filter(|pair| is_gap(pair[0]) && !(pair[0] == b' ' && pair[1] == b' ') && pair != b", ")
        .count()
}

fn last_board<'a>(
    lines: &Lines<'a>,
    is_board: impl Fn(&Lines<'a>, &Block) -> bool,
) -> Result<Option<Reading>> {
    let mut boards: Vec<Block> = Vec::new();
    for block in lines.blocks() {
        // A very faulty board may not look tiled, so also accept numbers in the previous board's shape.
        let like_the_last = |last: &Block| (last.width, last.lines.len()) == (block.width, block.lines.len());
        if is_board(lines, &block)
            || (boards.last().is_some_and(like_the_last) && lines.is_numeric(block.lines.start))
        {
            // Where two blocks overlap, keep the taller one.
            let overlaps = |earlier: &Block| earlier.lines.end > block.lines.start;
            boards.pop_if(|earlier| overlaps(earlier) && earlier.lines.len() <= block.lines.len());
            if !boards.last().is_some_and(overlaps) {
                boards.push(block);
            }
        }
    }
    let Some(block) = boards.last() else { return Ok(None) };
    refuse_ragged(lines, block)?;
    Stored::check_size(block.lines.len() as i64, block.width.saturating_sub(2).max(1) as i64)?;

    let (first, last) = (lines.lines[block.lines.start], lines.lines[block.lines.end - 1]);
    let place = format!("on lines {} to {}", first.number, last.number);
    let mut notes =
        Vec::from_iter(first.headed.then(|| "the line above the grid is read as column headings".into()));
    if boards.len() > 1 {
        notes.push(format!("the input holds {} boards; this is the last, {place}", boards.len()));
    }
    let could_be_a_row = |&at: &usize| {
        let line = lines.lines[at];
        (line.cells as usize == block.width && lines.is_numeric(at))
            || (line.cells == 1 && line.text.trim().len() == block.width && block.width > 2)
    };
    if let Some(at) = (block.lines.end..lines.lines.len()).find(could_be_a_row) {
        notes.push(format!(
            "this is the board {place}; line {} could be a row of another, and is not judged",
            lines.lines[at].number
        ));
    }

    let all = Grid::new(block.width, block.lines.clone().flat_map(|at| lines.row(block, at)));
    if all.names.iter().any(|name| matches!(name, "..." | "…")) {
        bail!("the printout is shortened with `...`"; "print every row and column, or save the grid as CSV");
    }
    Ok(Some((without_side_columns(all, &mut notes), notes)))
}

/// Drops the columns that are not part of the board: empty ones left by borders or doubled delimiters, row
/// headings that count up, and a spreadsheet's sparse remarks to the right of an empty column.
fn without_side_columns(all: Grid, notes: &mut Vec<String>) -> Grid {
    let filled = |col: usize| all.column(col).filter(|label| !label.is_empty()).count();
    let mut kept: Vec<_> = (0..all.cols).filter(|&col| filled(col) > 0).collect();
    let end = kept.iter().rposition(|&col| 2 * filled(col) > all.rows()).map_or(0, |last| last + 1);
    if (2..kept.len()).contains(&end) && kept[end] > kept[end - 1] + 1 {
        notes.push("the cells beyond an empty column are read as remarks".into());
        kept.truncate(end);
    }
    if kept.len() > 2 && counts_up(all.column(kept[0])) {
        notes.push("the first column is read as row headings".into());
        kept.remove(0);
    }
    if kept.len() == all.cols { all } else { all.part(0..all.rows(), &kept) }
}

/// Refuses a row of the wrong length next to the block, which would otherwise be taken for the grid's end.
fn refuse_ragged(lines: &Lines, block: &Block) -> Result {
    let Range { start, end } = block.lines;
    let above = (start > 0 && !lines.lines[start].apart).then(|| (start - 1, start));
    let below = lines.lines.get(end).filter(|line| !line.apart).map(|_| (end, end - 1));
    for (at, edge) in above.into_iter().chain(below) {
        let (row, edge) = (lines.cells_of(at), lines.row(block, edge));
        let known: rustc_hash::FxHashSet<_> = edge.iter().collect();
        let alike = row.iter().all(|cell| known.contains(cell) || is_plain(cell));
        let continues = equal_columns(&row, &row[1..]) > 0 && row.iter().any(|cell| known.contains(cell));
        let is_row = match lines.tokenizer {
            Tokenizer::Words => {
                alike && (continues || (lines.is_numeric(at) && !lines.lines[at].text.contains(':')))
            }
            Tokenizer::Characters => continues && !row.contains(&""),
        };
        if is_row && row.len() >= block.width.div_ceil(2).max(2) && row.len() != block.width {
            bail!(
                "line {} has {} cells, and the rows beside it have {}", lines.lines[at].number, row.len(), block.width;
                "give every row the same number of cells, with a space between any two"
            );
        }
    }
    Ok(())
}
