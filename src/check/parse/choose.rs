//! Finds every block that could be a board, and chooses those that count. The manual states the rule.

use rustc_hash::FxHashSet;

use super::blocks::{Lines, MAX_ECHOED};
use super::margins;
use super::tokenize::{Tokenizer, is_number, is_plain};
use crate::check::grid::Grid;
use crate::check::holes::is_mark;
use crate::problem::{Error, Result, bail};
use crate::tiling::{Region, Square, Stored};

/// The most lines in a text, and the most bytes in a line.
const MAX_LINES: usize = 1 << 23;
/// A line of a list has at most a tile's number and the rows and columns of its three squares.
const MAX_LIST_WIDTH: usize = 7;
const AS_CSV: &str = "save the whole board as CSV, with a number for each tile";
const ONE_ROW_A_LINE: &str =
    "give one row a line, with spaces, tabs or commas between the cells, or one character a cell";

/// A block that could be a board.
#[derive(Default)]
pub(in crate::check) struct Found {
    pub grid: Grid,
    /// What was assumed in reading it.
    pub notes: Vec<String>,
    /// The error to give in place of faults, if it may not be a board or may have been misread.
    pub if_faulty: Option<Error>,
    /// Why it cannot be judged at all.
    defect: Option<Error>,
    /// The numbers of its first and last line.
    lines: (u32, u32),
    /// Whether it cannot be a list of pieces or echoed input.
    is_sure: bool,
}

impl From<Grid> for Found {
    fn from(grid: Grid) -> Self {
        Self { grid, ..Self::default() }
    }
}

pub(super) fn boards(text: &str, size: Option<Region>) -> Result<Vec<Found>> {
    check_shape(text)?;
    let mut all = candidates(text, Tokenizer::Words)?;
    if !all.iter().any(|block| block.is_sure && block.grid.rows() > 1) {
        let by_characters = candidates(text, Tokenizer::Characters)?;
        if all.is_empty() || by_characters.iter().any(|block| block.is_sure && block.grid.rows() > 2) {
            all = by_characters;
        }
    }
    let has_the_size = |block: &Found| Some(block.grid.region()) == size;
    let widths = FxHashSet::from_iter(all.iter().filter(|block| block.is_sure).map(|block| block.grid.cols));
    let is_doubtful = Vec::from_iter((0..all.len()).map(|at| may_be_a_small_board(&all, at)));
    let mut is_doubtful = is_doubtful.into_iter();
    all.retain_mut(|block| {
        let counts = widths.is_empty() || widths.contains(&block.grid.cols) || has_the_size(block);
        let is_doubtful = is_doubtful.next() == Some(true) && !counts;
        if is_doubtful {
            let (first, last) = block.lines;
            let error =
                Error::new(format!("lines {first} to {last} are a faulty 2×2 board, or stray numbers"));
            block.if_faulty =
                Some(error.with_hint("give the size of the board to judge, with ⟦order⟧ or ⟦board⟧"));
        }
        counts || is_doubtful
    });
    let (count, has_assigned) = (all.len(), all.iter().any(has_the_size));
    let mut found = Vec::new();
    for (place, mut board) in (1..).zip(all).filter(|(_, block)| !has_assigned || has_the_size(block)) {
        board.defect.take().map_or(Ok(()), Err)?;
        let (first, last) = board.lines;
        let which = if place == count { "the last".into() } else { format!("board {place}") };
        let note = format!("the input holds {count} boards; this is {which}, on lines {first} to {last}");
        board.notes.extend((count > 1).then_some(note));
        found.pop_if(|earlier: &mut Found| is_a_step(&earlier.grid, &board.grid));
        found.push(board);
    }
    match text.trim() {
        _ if !found.is_empty() => Ok(found),
        "" => bail!("there is no grid: the input is empty, or has no visible characters"; "{ONE_ROW_A_LINE}"),
        hole if is_mark(hole) => Ok(vec![Grid::new(1, [hole]).into()]),
        _ => bail!("there is no grid: no two lines in a row look like rows of one board"; "{ONE_ROW_A_LINE}"),
    }
}

/// Refuses a text that is too large to split into cells, or whose rows are not whole.
fn check_shape(text: &str) -> Result {
    if let Some((number, _)) = (1..).zip(text.lines()).find(|(at, line)| line.len().max(*at) > MAX_LINES) {
        bail!("line {number} is past the limit of {MAX_LINES} lines, each of as many bytes"; "{ONE_ROW_A_LINE}");
    }
    if text.contains("Columns 1 through") {
        bail!("the rows are wrapped into groups of columns"; "{AS_CSV}");
    }
    Ok(())
}

fn candidates(text: &str, tokenizer: Tokenizer) -> Result<Vec<Found>> {
    let (mut lines, mut all, by_words) =
        (Lines::new(text, tokenizer), Vec::new(), tokenizer == Tokenizer::Words);
    // Such labels come with others that are read as spaces, brackets or line breaks.
    let has_invisible_labels = text.contains(|c| matches!(c, '\x7f'..='\u{9f}'));
    for block in lines.blocks() {
        let own = &lines.lines[block.lines.clone()];
        // One line alone matters only if it is too long for a list, and so is a row that lost its board.
        if block.width < 2 || (own.len() == 1 && (block.width <= MAX_LIST_WIDTH || !by_words)) {
            continue;
        }
        Stored::check_size(own.len() as i64, block.width.saturating_sub(2).max(1) as i64)?;
        let whole = Grid::new(block.width, block.lines.clone().flat_map(|at| lines.row(at, block.width)));
        let (first, last, mut notes) = (own[0].number, own[own.len() - 1].number, Vec::new());
        let (has_bars, ragged) = (own.iter().any(|line| line.text.contains('|')), lines.ragged_row(&block));
        let error = |what| Error::new(format!("lines {first} to {last} {what}")).with_hint(AS_CSV);
        for grid in margins::unstacked(margins::trimmed(whole, &mut notes)) {
            let ((is_tiled, is_sure), (rows, cols)) = (looks(&grid), (grid.rows(), grid.cols));
            let is_numeric = by_words && grid.names.iter().all(is_plain) && grid.names.iter().any(is_number);
            if !(is_tiled || is_sure || (is_numeric && rows.min(cols) > 1))
                || (has_bars && is_an_outline(&grid))
            {
                continue;
            }
            let is_short = grid.names.iter().any(|name| matches!(name, "..." | "…"));
            let defect = ragged.clone().or((rows == 1).then(|| error("hold a single row")));
            let defect = defect.or(is_short.then(|| error("are shortened with `...`")));
            let is_sure = is_sure || (is_tiled && ragged.is_some() && rows < cols);
            let may_be_a_list = !is_sure && rows > cols && grid.names.iter().len() > 2;
            let if_faulty = has_invisible_labels.then(|| error("may have letters that run on past `z`"));
            let if_faulty = if_faulty.or(may_be_a_list.then(|| error("look like a list, not a board")));
            all.push(Found { grid, notes: notes.clone(), if_faulty, defect, lines: (first, last), is_sure });
        }
    }
    Ok(all)
}

/// Whether a block looks tiled, and whether it is surely a board rather than a list of small numbers.
fn looks(grid: &Grid) -> (bool, bool) {
    let (mut regions, mut paired, mut in_threes, mut marks, mut blanks) = (0, 0, 0, 0, 0);
    grid.regions(None, |region| {
        regions += 1;
        match (region.len(), grid.label(region[0])) {
            (1, label) => marks += usize::from(label != "0" && is_mark(label)),
            (count, "") => blanks += count,
            (count, _) => (paired, in_threes) = (paired + count, in_threes + if count == 3 { 3 } else { 0 }),
        }
    });
    let has_a_pair = grid.ids.chunks(grid.cols).any(|row| row.windows(2).any(|pair| pair[0] == pair[1]));
    let is_a_banner = grid.rows() == 1 && grid.names.iter().len() < 3;
    let is_tiled = has_a_pair && 2 * paired >= grid.len() - blanks && paired > 0 && !is_a_banner;
    let is_square = grid.cols == grid.rows();
    let has_a_boards_shape = grid.cols > MAX_LIST_WIDTH || (grid.cols > 3 && is_square);
    // In a list, the same few numbers turn up all over.
    let keeps_labels_together = grid.len() > MAX_ECHOED && regions <= grid.names.iter().len() + 1;
    let is_sure = has_a_boards_shape || marks == 1 || keeps_labels_together || 4 * in_threes > 3 * grid.len();
    let is_around_a_hole = is_square && marks == 1 && blanks == 0 && grid.names.iter().all(is_plain);
    (is_tiled, (is_tiled && is_sure) || is_around_a_hole)
}

/// Whether a block is 2×2, repeats a label, and does not echo the size or the hole of a board next to it.
fn may_be_a_small_board(all: &[Found], at: usize) -> bool {
    let grid = &all[at].grid;
    let names_a_part_of = |board: &Grid, row: usize| {
        let numbers = Vec::from_iter(grid.row(row).filter_map(|label| label.parse::<u32>().ok()));
        let &[a, b] = &numbers[..] else { return false };
        let (a, b) = (i64::from(a), i64::from(b));
        let places = [(a, b), (b, a), (a - 1, b - 1), (b - 1, a - 1)];
        let mut cells = places.into_iter().filter_map(|(row, col)| board.cell(Square::new(row, col)));
        board.region() == Region::of_size(a, b) || cells.any(|cell| is_mark(board.label(cell)))
    };
    let beside = [at.wrapping_sub(1), at + 1].map(|other| all.get(other).filter(|other| other.is_sure));
    let is_an_echo = |board: &Found| (0..2).any(|row| names_a_part_of(&board.grid, row));
    grid.region() == Region::of_size(2, 2)
        && grid.names.iter().len() < 4
        && !beside.into_iter().flatten().any(is_an_echo)
}

/// Whether most cells are strokes or spaces, as in a drawing of the tiles' edges.
fn is_an_outline(grid: &Grid) -> bool {
    let is_stroke = |c: char| matches!(c, '_' | '|' | '-' | '+' | '─' | '━' | '═');
    2 * (0..grid.len()).filter(|&cell| grid.label(cell).chars().all(is_stroke)).count() >= grid.len()
}

/// Whether the next board only fills in the squares that this one leaves uncovered.
fn is_a_step(grid: &Grid, next: &Grid) -> bool {
    let is_blank = |label| is_mark(label) || matches!(label, "?" | "o" | "O" | "□");
    let is_kept = |cell| grid.label(cell) == next.label(cell) || is_blank(grid.label(cell));
    grid.region() == next.region() && (0..grid.len()).all(is_kept)
}
