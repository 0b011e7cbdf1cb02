//! Groups the lines of a text into blocks of equally long rows.

use std::ops::Range;

use super::tokenize::{Tokenizer, after_prompt, counts_up, equal_columns, is_number, is_plain, is_word};
use crate::check::grid::canonical;
use crate::check::holes::is_mark;
use crate::problem::Error;

/// A program echoes at most a board's rows and columns, and those of its hole.
pub(super) const MAX_ECHOED: usize = 4;

#[derive(Default)]
pub(super) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    width: u32,
    /// How many empty lines and rules come before this line.
    gap: u32,
    /// How many cells of a prompt come before the row.
    skipped: u32,
    /// The column of a hole that is printed as spaces.
    blank: Option<u32>,
}

/// The lines of a text that have cells.
pub(super) struct Lines<'a> {
    pub lines: Vec<Line<'a>>,
    tokenizer: Tokenizer,
}

#[derive(Clone)]
pub(super) struct Block {
    pub lines: Range<usize>,
    pub width: usize,
    has_blank: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, tokenizer: Tokenizer) -> Self {
        let (mut lines, mut previous) = (Vec::new(), 0);
        for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !is_rule(text)) {
            if let width @ 1.. = tokenizer.split(text).len() as u32 {
                lines.push(Line { number, text, width, gap: number - previous - 1, ..Line::default() });
                previous = number;
            }
        }
        Self { lines, tokenizer }
    }

    /// Whether the gap above a line is wider than those between the rows around it.
    fn is_cut_off(&self, at: usize) -> bool {
        let gap_above = |at: usize| {
            let (above, line) = (self.lines.get(at.checked_sub(1)?)?, self.lines.get(at)?);
            (above.width.abs_diff(line.width) < 2).then_some(line.gap)
        };
        [at - 1, at + 1].into_iter().filter_map(gap_above).any(|usual| usual < self.lines[at].gap)
    }

    fn cells(&self, at: usize) -> Vec<&'a str> {
        self.lines.get(at).map_or(Vec::new(), |line| self.tokenizer.split(line.text))
    }

    /// The cells of a block's line, with a blank hole restored, and without a prompt or a remark.
    pub fn row(&self, at: usize, width: usize) -> Vec<&'a str> {
        let (mut row, line) = (self.cells(at), &self.lines[at]);
        line.blank.inspect(|&blank| row.insert(blank as usize, ""));
        row.drain(..line.skipped as usize);
        row.truncate(width);
        row
    }

    /// Every block, even of one line, that is not prose.
    pub fn blocks(&mut self) -> Vec<Block> {
        let mut blocks: Vec<Block> = Vec::new();
        for at in 0..self.lines.len() {
            let width = self.lines[at].width as usize;
            if !blocks.last_mut().is_some_and(|block| !self.is_cut_off(at) && self.extend(block)) {
                blocks.push(Block { lines: at..at + 1, width, has_blank: false });
            }
        }
        blocks.retain(|block| block.lines.len() > 1 || !self.is_prose(block.lines.start));
        let is_flat = |block: &Block| block.lines.len() < block.width;
        let are_parts = |a: &Block, b: &Block| {
            a.lines.end == b.lines.start && a.width == b.width && is_flat(a) && is_flat(b)
        };
        blocks.chunk_by(are_parts).flat_map(joined).collect()
    }

    /// Adds the next line to a block, if it is another row.
    fn extend(&mut self, block: &mut Block) -> bool {
        let (at, is_second) = (block.lines.end, block.lines.len() == 1);
        let own = Block { width: self.lines[at].width as usize, ..block.clone() };
        if is_second && own.width != block.width && !self.is_prose(at) && self.repair(at - 1, at, &own) {
            block.width = own.width;
        } else if is_second && self.is_prose(at - 1) {
            return false;
        }
        let fits = if own.width == block.width { !self.is_prose(at) } else { self.repair(at, at - 1, block) };
        block.lines.end += usize::from(fits);
        block.has_blank |= self.lines[at - 1..=at].iter().any(|line| line.blank.is_some());
        fits
    }

    /// Makes a line as long as the row `beside` it, if it lacks a blank hole or has a prompt or a remark.
    fn repair(&mut self, at: usize, beside: usize, block: &Block) -> bool {
        let (width, line) = (block.width, self.lines[at].text);
        let (mut row, other) = (self.cells(at), self.row(beside, width));
        if row.len() + 1 == width && !block.has_blank && !self.is_prose(at) {
            let full = self.lines[if at < beside { beside } else { block.lines.start }].text;
            let Some(blank) = self.tokenizer.blank_in(line, full) else { return false };
            row.insert(blank, "");
            // Every tile of the top row reaches into the second.
            let least = if at < beside { width / 2 } else { 1 };
            self.lines[at].blank = (equal_columns(&row, &other) >= least).then_some(blank as u32);
            return self.lines[at].blank.is_some();
        }
        let Some(surplus) = row.len().checked_sub(width) else { return false };
        let is_text = |cell: &&str| is_word(cell) || cell.contains(['=', '>', '?']);
        let is_label =
            |cell: &&str| !is_word(cell) || is_mark(cell) || other.iter().any(|cell| is_word(cell));
        let found = [(surplus, &row[..surplus]), (0, &row[width..])].into_iter().find(|&(skipped, rest)| {
            let kept = &row[skipped..][..width];
            rest.iter().find(|cell| is_text(cell)).is_some_and(|text| !kept.contains(text))
                && 3 * equal_columns(kept, &other) >= width
                && kept.iter().all(is_label)
        });
        found.inspect(|&(skipped, _)| self.lines[at].skipped = skipped as u32).is_some()
    }

    /// Whether a line is a title, headings, a log or a list of positions. In a row of a tiling, every cell but
    /// the hole has the label of a neighbor.
    fn is_prose(&self, at: usize) -> bool {
        let (row, by_words) = (self.cells(at), self.tokenizer == Tokenizer::Words);
        let is_heading = counts_up(row.iter().copied()) || counts_up(row[1..].iter().copied());
        let is_on_top = at == 0 || self.lines[at - 1].width != self.lines[at].width || self.is_cut_off(at);
        let is_a_sentence = match after_prompt(self.lines[at].text).trim() {
            text if by_words => text.contains(',') && (text.contains(") ") || text.contains("), (")),
            text => text.split_whitespace().nth(2).is_some(),
        };
        if (is_heading && is_on_top) || is_a_sentence {
            return true;
        }
        let is_text = |cell: &str| if by_words { is_word(cell) } else { cell.contains(char::is_alphabetic) };
        let words = Vec::from_iter((0..row.len()).filter(|&col| is_text(row[col]) && !is_mark(row[col])));
        if words.is_empty() && !is_heading {
            return false;
        }
        let (above, below) = (self.cells(at.wrapping_sub(1)), self.cells(at + 1));
        let is_alone = |&col: &usize| {
            let neighbors = [row.get(col.wrapping_sub(1)), row.get(col + 1), above.get(col), below.get(col)];
            !neighbors.into_iter().flatten().any(|other| canonical(other) == canonical(row[col]))
        };
        // One word among numbers may be the hole, and a number before words may be a row's heading.
        let has_numbers = by_words && row[1..].iter().any(|cell| is_number(cell) && !is_mark(cell));
        let is_log = has_numbers && (words.len() > 1 || !words.iter().all(is_alone));
        is_log
            || (2 * (0..row.len()).filter(is_alone).count() >= row.len()
                && (is_heading || words.iter().any(is_alone)))
    }

    /// The error for a row of another length next to a block, which would otherwise pass for the board's end.
    pub fn ragged_row(&self, block: &Block) -> Option<Error> {
        let Range { start, end } = block.lines;
        let above = (start > 0 && !self.is_cut_off(start)).then(|| start - 1);
        let below = (end < self.lines.len() && !self.is_cut_off(end)).then_some(end);
        let is_row = |&at: &usize| {
            let (row, edge) = (self.cells(at), self.row(at.clamp(start, end - 1), block.width));
            let known = rustc_hash::FxHashSet::from_iter(edge);
            let is_numeric = row.iter().all(|cell| is_number(cell) || is_mark(cell));
            let is_echo = at < start && is_numeric && row.len() <= MAX_ECHOED;
            row.len() != block.width
                && row.len() >= block.width.div_ceil(2).max(2)
                && row.iter().all(|cell| known.contains(cell) || is_plain(cell))
                && (equal_columns(&row, &row[1..]) > 0 || (is_numeric && !self.lines[at].text.contains(':')))
                && !is_echo
                && !self.is_prose(at)
        };
        let Line { number, width, .. } = self.lines[above.into_iter().chain(below).find(is_row)?];
        let message = format!("line {number} has {width} cells, and the rows beside it have {}", block.width);
        Some(Error::new(message).with_hint("give every row as many cells, with a space between any two"))
    }
}

/// Joins flat blocks of one width if they are parts of a board that was printed with gaps: if together they
/// make square boards with holes, or if they are too few and too uneven to be boards of their own.
fn joined(parts: &[Block]) -> Vec<Block> {
    let (first, width) = (&parts[0], parts[0].width);
    let lines = first.lines.start..parts[parts.len() - 1].lines.end;
    let is_uneven = parts.iter().any(|part| part.lines.len() != first.lines.len());
    let are_squares = lines.len() == width || (lines.len().is_multiple_of(width) && width % 3 != 0);
    if are_squares || (is_uneven && lines.len() < width) {
        vec![Block { lines, ..*first }]
    } else {
        parts.into()
    }
}

/// Whether a line is a horizontal rule. Single dashes with single spaces are a row of uncovered cells instead.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| matches!(c, '-' | '=' | '_' | '—' | '+' | '|' | ':' | ' ' | '\t' | '─'..='╿'))
        && !line.split([' ', '\t', '|']).all(|part| matches!(part, "" | "-" | "_"))
}
