//! Finds the grid in a text, among titles, prompts, echoed input, summaries and earlier boards.

use std::ops::Range;

use super::grid::{Grid, canonical};
use super::row::{Cells, counts_up, is_number, is_rule};
use crate::error::{Result, bail};
use crate::tiling::Stored;

const MOST_LINES: usize = 1 << 23;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: u32,
    text: &'a str,
    cells: u32,
    /// A blank line or a heading stands before it.
    apart: bool,
}

/// The lines of a text that have cells, when read in one way.
struct Lines<'a> {
    lines: Vec<Line<'a>>,
    cells: Cells,
}

/// Lines that follow each other and have the same number of cells, or are taken to.
#[derive(Clone)]
struct Block {
    lines: Range<usize>,
    width: usize,
}

pub(super) fn grid(text: &str, notes: &mut Vec<String>) -> Result<Grid> {
    if memchr::memchr_iter(b'\n', text.as_bytes()).count() > MOST_LINES {
        bail!("there are more than {MOST_LINES} lines"; "keep only the last board");
    }
    let words = Lines::new(text, Cells::Words);
    let unspaced =
        || Lines { lines: words.lines.iter().map(|&line| Line { apart: false, ..line }).collect(), ..words };
    let mut said = Vec::new();
    if let Some(last) = words.last_board(Lines::looks_tiled, &mut said)? {
        // A stray empty line cuts one board into parts that are too flat, or unequal.
        let joined = (last.rows() < last.cols)
            .then(|| unspaced().last_board(Lines::looks_tiled, &mut Vec::new()).ok()?);
        let is_whole = |all: &Grid| {
            all.cols == last.cols
                && (all.rows() == all.cols || all.rows() < all.cols && all.rows() % last.rows() != 0)
        };
        if let Some(whole) = joined.flatten().filter(is_whole) {
            notes.push("empty lines inside the grid are skipped".into());
            return Ok(whole);
        }
        notes.extend(said);
        return Ok(last);
    }
    // Some programs leave an empty line after every row.
    if let Some(grid) = unspaced().last_board(Lines::looks_tiled, notes)? {
        return Ok(grid);
    }
    if let Some(grid) = Lines::new(text, Cells::Characters).last_board(Lines::looks_tiled, notes)? {
        return Ok(grid);
    }
    let numeric = |lines: &Lines, block: &Block| {
        block.lines.clone().all(|at| {
            lines.row(block, at).into_iter().any(is_number)
                && lines.row(block, at).iter().all(|cell| cell.len() < 3 || is_number(cell))
        })
    };
    if let Some(grid) = words.last_board(numeric, notes)? {
        return Ok(grid);
    }
    match (&words.lines[..], words.lines.first().map(|line| Cells::Words.of(line.text))) {
        ([], _) => bail!("there is no grid: the input is empty"; "give one row of the board a line"),
        ([_], Some(row)) if row.iter().all(|cell| is_number(cell)) || matches!(row[..], ["X" | "*"]) => {
            Ok(Grid::new(row.len(), row))
        }
        _ => bail!(
            "there is no grid: no two lines in a row look like rows of one board";
            "give one row a line, with spaces, tabs or commas between the cells, or one character a cell"
        ),
    }
}

impl<'a> Lines<'a> {
    fn new(text: &'a str, cells: Cells) -> Self {
        let (mut lines, mut apart) = (Vec::new(), true);
        for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !is_rule(text)) {
            let row = cells.of(text);
            let opens_a_block =
                apart || lines.last().is_none_or(|last: &Line| last.cells as usize != row.len());
            let skipped = row.is_empty() || (opens_a_block && is_heading(&row));
            lines.extend((!skipped).then_some(Line { number, text, cells: row.len() as u32, apart }));
            apart = skipped;
        }
        Self { lines, cells }
    }

    fn cells_of(&self, at: usize) -> Vec<&'a str> {
        self.cells.of(self.lines[at].text)
    }

    /// A line of a block, with a blank hole put back or a glued prompt or remark taken off.
    fn row(&self, block: &Block, at: usize) -> Vec<&'a str> {
        let mut row = self.cells_of(at);
        if row.len() < block.width {
            let full = block.lines.clone().find(|&other| self.lines[other].cells as usize == block.width);
            let blank = full.and_then(|full| self.cells.blank_in(self.lines[at].text, self.lines[full].text));
            row.insert(blank.unwrap_or(row.len()).min(row.len()), "");
        } else if at == block.lines.start {
            row.drain(..row.len() - block.width);
            if row[1..].iter().all(|cell| cell.is_empty() || is_number(cell)) {
                let unglued = row[0].trim_start_matches(|c: char| !c.is_ascii_digit() && c != '-');
                row[0] =
                    if is_number(unglued) && row[0].len() > unglued.len() + 1 { unglued } else { row[0] };
            }
        }
        row.truncate(block.width);
        row
    }

    /// The block that has line `seed` as one of its whole rows.
    fn block_at(&self, seed: usize) -> Block {
        let width = self.lines[seed].cells as usize;
        let mut block = Block { lines: seed..seed + 1, width };
        let mut has_blank = false;
        let mut continues = |at: usize, beside: usize| {
            let line = self.lines[at];
            let one_short = || {
                let blank = self.cells.blank_in(line.text, self.lines[seed].text);
                let mut row = self.cells_of(at);
                blank.inspect(|&blank| row.insert(blank.min(row.len()), "")).is_some()
                    && shares(&row, &self.cells_of(beside)) > 0
            };
            line.cells as usize == width
                || (line.cells as usize + 1 == width
                    && one_short()
                    && !std::mem::replace(&mut has_blank, true))
        };
        while block.lines.end < self.lines.len()
            && !self.lines[block.lines.end].apart
            && continues(block.lines.end, block.lines.end - 1)
        {
            block.lines.end += 1;
        }
        while !self.lines[block.lines.start].apart
            && block.lines.start > 0
            && continues(block.lines.start - 1, block.lines.start)
        {
            block.lines.start -= 1;
        }
        self.adopt_glued_rows(&mut block);
        while block.lines.len() > 2 && self.is_text(block.lines.start, block.lines.start + 1) {
            block.lines.start += 1;
        }
        while block.lines.len() > 2 && self.is_text(block.lines.end - 1, block.lines.end - 2) {
            block.lines.end -= 1;
        }
        block
    }

    /// Takes in a first row that follows a prompt, and a last row that a remark follows.
    fn adopt_glued_rows(&self, block: &mut Block) {
        let (first, last, width) = (block.lines.start, block.lines.end - 1, block.width);
        let is_word = |cell: &&str| cell.chars().any(|c| c.is_alphabetic() || matches!(c, '=' | '>' | '?'));
        if first > 0 && !self.lines[first].apart && self.lines[first - 1].cells as usize > width {
            let row = self.cells_of(first - 1);
            let (prompt, row) = row.split_at(row.len() - width);
            block.lines.start -=
                usize::from(prompt.iter().any(is_word) && 3 * shares(row, &self.row(block, first)) >= width);
        }
        if self.lines.get(last + 1).is_some_and(|next| !next.apart && next.cells as usize > width) {
            let row = self.cells_of(last + 1);
            let (row, remark) = row.split_at(width);
            block.lines.end +=
                usize::from(remark.iter().any(is_word) && 3 * shares(row, &self.row(block, last)) >= width);
        }
    }

    /// Whether a line at a block's edge is a title or the like that happens to have its width.
    /// In a tiling, every tile of an edge row goes on into the next row.
    fn is_text(&self, at: usize, beside: usize) -> bool {
        let row = self.cells_of(at);
        let repeats = row.windows(2).any(|pair| pair[0] == pair[1] && !pair[0].is_empty());
        let fitted = row.len() == self.lines[beside].cells as usize;
        fitted
            && (is_heading(&row)
                || (shares(&row, &self.cells_of(beside)) == 0
                    && (!repeats || self.cells == Cells::Characters && row.contains(&""))))
    }

    /// In a tiling, two cells of three have their label above or below them too.
    fn looks_tiled(&self, block: &Block) -> bool {
        let sample = block.lines.start..block.lines.end.min(block.lines.start + 16);
        let rows: Vec<_> = sample.map(|at| self.row(block, at)).collect();
        let upright: usize = rows.windows(2).map(|pair| shares(&pair[0], &pair[1])).sum();
        let level: usize = rows.iter().map(|row| shares(row, &row[1..])).sum();
        let filled = rows.iter().flatten().filter(|cell| !cell.is_empty()).count();
        level > 0 && 4 * (upright + level) >= filled && (upright > 0 || self.cells == Cells::Words)
    }

    fn last_board(
        &self,
        is_board: impl Fn(&Self, &Block) -> bool,
        notes: &mut Vec<String>,
    ) -> Result<Option<Grid>> {
        let (mut boards, mut seed) = (Vec::<Block>::new(), 0);
        while seed < self.lines.len() {
            let block = self.block_at(seed);
            let same_width = |line: &&Line| !line.apart && line.cells == self.lines[seed].cells;
            seed =
                block.lines.end.max(seed + 1 + self.lines[seed + 1..].iter().take_while(same_width).count());
            if block.width >= 2 && block.lines.len() >= 2 && is_board(self, &block) {
                // Of two readings of the same lines, the taller is the board.
                let overlaps = |earlier: &Block| earlier.lines.end > block.lines.start;
                boards.pop_if(|earlier| overlaps(earlier) && earlier.lines.len() <= block.lines.len());
                if !boards.last().is_some_and(overlaps) {
                    boards.push(block);
                }
            }
        }
        let Some(block) = boards.last() else { return Ok(None) };
        self.refuse_ragged(block)?;
        Stored::check_size(block.lines.len() as i64, block.width.saturating_sub(2) as i64)?;
        if boards.len() > 1 {
            let (first, last) =
                (self.lines[block.lines.start].number, self.lines[block.lines.end - 1].number);
            notes.push(format!(
                "the input holds {} boards; this is the last, on lines {first} to {last}",
                boards.len()
            ));
        }
        let all = Grid::new(block.width, block.lines.clone().flat_map(|at| self.row(block, at)));
        // Borders and doubled delimiters leave empty columns, and row headings one that counts up.
        let column = |col: usize| (col..all.len()).step_by(all.cols).map(|cell| all.label(cell));
        let mut kept: Vec<_> =
            (0..all.cols).filter(|&col| column(col).any(|label| !label.is_empty())).collect();
        if kept.len() > 2 && counts_up(column(kept[0])) {
            kept.remove(0);
        }
        if kept.len() == all.cols {
            return Ok(Some(all));
        }
        let cells = (0..all.rows()).flat_map(|row| kept.iter().map(move |col| (row, col)));
        Ok(Some(Grid::new(kept.len(), cells.map(|(row, col)| all.label(row * all.cols + col)))))
    }

    /// A row with a cell too many or too few must not pass for the end of the grid.
    fn refuse_ragged(&self, block: &Block) -> Result {
        let Range { start, end } = block.lines;
        let above = (start > 0 && !self.lines[start].apart).then(|| (start - 1, start));
        let below = self.lines.get(end).filter(|line| !line.apart).map(|_| (end, end - 1));
        for (at, edge) in above.into_iter().chain(below) {
            let (row, edge) = (self.cells_of(at), self.row(block, edge));
            let known: rustc_hash::FxHashSet<_> = edge.iter().collect();
            let alike =
                row.iter().all(|cell| known.contains(cell) || is_number(cell) || cell.chars().count() <= 2);
            let repeats = shares(&row, &row[1..]) > 0 && row.iter().any(|cell| known.contains(cell));
            let spaced = self.cells == Cells::Characters && row.contains(&"");
            if alike && repeats && !spaced && row.len() > 2 && row.len() != block.width {
                bail!(
                    "line {} has {} cells, and the rows beside it have {}", self.lines[at].number, row.len(), block.width;
                    "give every row the same number of cells, with a space between any two"
                );
            }
        }
        Ok(())
    }
}

fn is_heading(row: &[&str]) -> bool {
    counts_up(row.iter().copied())
}

/// In how many columns two rows have the same label.
fn shares(a: &[&str], b: &[&str]) -> usize {
    a.iter().zip(b).filter(|(a, b)| !a.is_empty() && (a == b || canonical(a) == canonical(b))).count()
}
