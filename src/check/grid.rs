//! A rectangular grid of labels that have not been interpreted yet.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::tiling::{Region, Square};

/// The label given to a cell that two tiles of a list both cover.
pub(super) const OVERLAP: &str = "overlap";
/// The label given to a cell that is rightly left out, since the task cuts it from the board.
pub(super) const CUT_OUT: &str = "cut out";

/// Cells are numbered in reading order.
#[derive(Debug, Default)]
pub(super) struct Grid {
    pub cols: usize,
    /// For each cell, the index of its label.
    pub ids: Vec<u32>,
    pub names: Names,
    /// The level of each label's tile. Empty unless the file gives levels.
    pub levels: Vec<u8>,
}

/// Labels by their index. There can be millions, so they share one string.
#[derive(Debug, Default)]
pub(super) struct Names {
    text: String,
    ends: Vec<u32>,
}

impl Names {
    /// Returns the new label's index.
    pub fn push(&mut self, name: &str) -> u32 {
        self.text += name;
        self.ends.push(self.text.len() as u32);
        self.ends.len() as u32 - 1
    }

    pub fn get(&self, id: usize) -> &str {
        &self.text[id.checked_sub(1).map_or(0, |before| self.ends[before]) as usize..self.ends[id] as usize]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.ends.len()).map(|id| self.get(id))
    }
}

impl Grid {
    pub fn new<'a>(cols: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut known, mut names) = (FxHashMap::default(), Names::default());
        let id = |label| *known.entry(canonical(label)).or_insert_with_key(|name| names.push(name));
        Self { cols, ids: cells.into_iter().map(id).collect(), names, levels: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn rows(&self) -> usize {
        self.len() / self.cols
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = &str> {
        (0..self.cols).map(move |col| self.label(row * self.cols + col))
    }

    pub fn column(&self, col: usize) -> impl Iterator<Item = &str> {
        (col..self.len()).step_by(self.cols).map(|cell| self.label(cell))
    }

    pub fn part(&self, rows: Range<usize>, cols: &[usize]) -> Self {
        let cells = rows.flat_map(|row| cols.iter().map(move |col| row * self.cols + col));
        Self::new(cols.len(), cells.map(|cell| self.label(cell)))
    }

    /// The grid with the label [`CUT_OUT`] on these cells.
    pub fn with_cut_out(&self, is_cut: impl Fn(usize) -> bool) -> Self {
        let label = |cell| if is_cut(cell) { CUT_OUT } else { self.label(cell) };
        Self::new(self.cols, (0..self.len()).map(label))
    }

    pub fn label(&self, cell: usize) -> &str {
        self.names.get(self.ids[cell] as usize)
    }

    pub fn region(&self) -> Region {
        Region::of_size(self.rows() as i64, self.cols as i64)
    }

    pub fn position(&self, cell: usize) -> Square {
        Square::new((cell / self.cols) as i64, (cell % self.cols) as i64)
    }

    pub fn cell(&self, Square { row, col }: Square) -> Option<usize> {
        let inside = row >= 0 && (0..self.cols as i64).contains(&col);
        Some((row * self.cols as i64 + col) as usize).filter(|&cell| inside && cell < self.len())
    }

    /// Calls `visit` with each connected region of cells that share a label, in reading order.
    pub fn regions(&self, except: Option<usize>, mut visit: impl FnMut(&[usize])) {
        let (mut seen, mut region) = (vec![false; self.len()], Vec::new());
        except.into_iter().for_each(|cell| seen[cell] = true);
        for first in 0..self.len() {
            if std::mem::replace(&mut seen[first], true) {
                continue;
            }
            region.clear();
            region.push(first);
            let mut next = 0;
            while let Some(&cell) = region.get(next) {
                for other in self.position(cell).neighbors().into_iter().filter_map(|at| self.cell(at)) {
                    if self.ids[other] == self.ids[first] && !std::mem::replace(&mut seen[other], true) {
                        region.push(other);
                    }
                }
                next += 1;
            }
            region.sort_unstable();
            visit(&region);
        }
    }
}

/// Reduces the spellings of a whole number to one: `07`, `+7`, `7.`, `7.00` and `7,0` all become `7`.
pub(super) fn canonical(label: &str) -> &str {
    let digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let whole = label
        .split_once(['.', ','])
        .filter(|(_, decimals)| decimals.bytes().all(|byte| byte == b'0'))
        .map_or(label, |parts| parts.0);
    match whole.strip_prefix('+').unwrap_or(whole) {
        number if digits(number) => {
            &number[(number.len() - number.trim_start_matches('0').len()).min(number.len() - 1)..]
        }
        number if number.strip_prefix('-').is_some_and(digits) => {
            if number.trim_start_matches(['-', '0']) == "1" { "-1" } else { number }
        }
        _ => label,
    }
}
