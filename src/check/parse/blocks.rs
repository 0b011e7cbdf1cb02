//! Groups lines into blocks that might be boards.

use std::ops::Range;

use super::table_rule::Rule;
use super::tokenize::{Tokenizer, counts_up, equal_columns, is_number, is_plain, is_word};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    pub cells: u32,
    /// Whether this line is cut off from the previous row, as by an empty line, a rule or headings.
    pub apart: bool,
    /// Whether a line of column headings comes just before this one.
    pub headed: bool,
}

/// The lines of a text that have cells, under one `Tokenizer`.
pub(super) struct Lines<'a> {
    pub lines: Vec<Line<'a>>,
    pub tokenizer: Tokenizer,
}

/// Consecutive lines that have the same number of cells, once `Lines::row` has repaired them.
pub(super) struct Block {
    pub lines: Range<usize>,
    pub width: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, tokenizer: Tokenizer) -> Self {
        let (mut lines, mut apart, mut headed, mut ruled) = (Vec::new(), true, false, false);
        for (number, text) in (1..).zip(text.lines()) {
            let rule = Rule::of(text);
            // A rule inside a table does not end a block, but two in a row end one table and start another.
            apart |= rule == Some(Rule::Plain) || (ruled && rule.is_some());
            ruled = rule.is_some();
            if ruled {
                continue;
            }
            let row = tokenizer.split(text);
            let opens_a_block =
                apart || lines.last().is_none_or(|last: &Line| last.cells as usize != row.len());
            let heading = opens_a_block && counts_up(row.iter().copied());
            let lists_positions = text.contains(',') && (text.contains(") (") || text.contains("), ("));
            let skipped = row.is_empty() || heading || lists_positions;
            lines.extend((!skipped).then_some(Line { number, text, cells: row.len() as u32, apart, headed }));
            (apart, headed) = (skipped, heading);
        }
        Self { lines, tokenizer }
    }

    /// The same lines, ignoring whatever separates them.
    pub fn joined(&self) -> Self {
        Self { lines: self.lines.iter().map(|&line| Line { apart: false, ..line }).collect(), ..*self }
    }

    pub fn cells_of(&self, at: usize) -> Vec<&'a str> {
        self.tokenizer.split(self.lines[at].text)
    }

    /// The cells of a block's line, with a blank hole restored, or a prompt or remark on that line removed.
    pub fn row(&self, block: &Block, at: usize) -> Vec<&'a str> {
        let mut row = self.cells_of(at);
        if row.len() < block.width {
            let full = block.lines.clone().find(|&other| self.lines[other].cells as usize == block.width);
            let blank =
                full.and_then(|full| self.tokenizer.blank_in(self.lines[at].text, self.lines[full].text));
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

    /// Grows a block up and down from line `seed`, which sets the block's width.
    fn block_at(&self, seed: usize) -> Block {
        let width = self.lines[seed].cells as usize;
        let mut block = Block { lines: seed..seed + 1, width };
        let mut has_blank = false;
        let mut continues = |at: usize, beside: usize| {
            let line = self.lines[at];
            let one_short = || {
                let blank = self.tokenizer.blank_in(line.text, self.lines[seed].text);
                let mut row = self.cells_of(at);
                blank.inspect(|&blank| row.insert(blank.min(row.len()), "")).is_some()
                    && equal_columns(&row, &self.cells_of(beside)) > 0
            };
            if line.cells as usize == width {
                let pair = [at, beside].map(|at| (at, self.cells_of(at)));
                return !self.is_text(&pair[0], &pair[1]) && !self.is_text(&pair[1], &pair[0]);
            }
            let holds_the_blank = !has_blank && line.cells as usize + 1 == width && one_short();
            has_blank |= holds_the_blank;
            holds_the_blank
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
        block
    }

    /// Adds to a block a first row that follows a prompt, and a last row that is followed by a remark.
    fn adopt_glued_rows(&self, block: &mut Block) {
        let (first, last, width) = (block.lines.start, block.lines.end - 1, block.width);
        let is_text = |cell: &&str| cell.chars().any(|c| c.is_alphabetic() || matches!(c, '=' | '>' | '?'));
        if first > 0 && !self.lines[first].apart && self.lines[first - 1].cells as usize > width {
            let row = self.cells_of(first - 1);
            let (prompt, row) = row.split_at(row.len() - width);
            block.lines.start -= usize::from(
                prompt.iter().any(is_text) && 3 * equal_columns(row, &self.row(block, first)) >= width,
            );
        }
        if self.lines.get(last + 1).is_some_and(|next| !next.apart && next.cells as usize > width) {
            let row = self.cells_of(last + 1);
            let (row, remark) = row.split_at(width);
            block.lines.end += usize::from(
                remark.iter().any(is_text) && 3 * equal_columns(row, &self.row(block, last)) >= width,
            );
        }
    }

    /// Whether a line is prose, such as a title, that happens to have as many cells as the adjacent row. Each
    /// argument is a line's index and its cells.
    fn is_text(&self, (at, row): &(usize, Vec<&str>), (beside, other): &(usize, Vec<&str>)) -> bool {
        let worded = match self.tokenizer {
            Tokenizer::Words => {
                row.iter().any(|cell| is_word(cell)) || (at < beside && counts_up(row.iter().copied()))
            }
            Tokenizer::Characters => row.iter().filter(|cell| !is_number(cell)).count() > 2,
        };
        // Prose next to numbers may match a few labels by chance. Otherwise any match makes it a row.
        let numeric = |row: &[&str]| 2 * row.iter().filter(|cell| is_number(cell)).count() >= row.len();
        let by_chance = || if numeric(other) && !numeric(row) { (row.len() - 1) / 3 } else { 0 };
        let matches = || 2 * equal_columns(row, &row[1..]) + equal_columns(row, other);
        let has_colon = |&at: &usize| self.lines[at].text.contains(':');
        let is_summary = || at > beside && has_colon(at) && !has_colon(beside);
        row.len() == other.len() && worded && (matches() <= by_chance() || is_summary())
    }

    /// Every block of at least two rows and two columns.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        let mut seed = 0;
        let all = std::iter::from_fn(move || {
            let block = (seed < self.lines.len()).then(|| self.block_at(seed))?;
            seed = block.lines.end.max(seed + 1);
            Some(block)
        });
        all.filter(|block| block.width >= 2 && block.lines.len() >= 2)
    }

    /// Whether enough adjacent cells share a label for a block to be a board. In a tiling, two cells in three
    /// have the same label directly above or below them.
    pub fn looks_tiled(&self, block: &Block) -> bool {
        let rows: Vec<_> = block.lines.clone().take(16).map(|at| self.row(block, at)).collect();
        let vertical: usize = rows.windows(2).map(|pair| equal_columns(&pair[0], &pair[1])).sum();
        let horizontal: usize = rows.iter().map(|row| equal_columns(row, &row[1..])).sum();
        let filled = rows.iter().flatten().filter(|cell| !cell.is_empty()).count();
        let all = |col: usize, test: fn(&str) -> bool| rows.iter().all(|row| test(row[col]));
        // Reject log output, which has a column of words and a column of numbers. Numbers in the first column
        // do not count, as they may be row headings.
        let is_log =
            (0..block.width).any(|col| all(col, is_word)) && (1..block.width).any(|col| all(col, is_number));
        horizontal > 0
            && 4 * (vertical + horizontal) >= filled
            && (vertical > 0 || self.tokenizer == Tokenizer::Words)
            && !is_log
    }

    /// Whether a line holds numbers and perhaps a few short marks, and nothing else.
    pub fn is_numeric(&self, at: usize) -> bool {
        let row = self.cells_of(at);
        row.iter().any(|cell| is_number(cell)) && row.iter().all(|cell| is_plain(cell))
    }
}
