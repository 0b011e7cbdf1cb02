//! Reads other people's grids, and says whether they are tilings.
//!
//! `tidy`, `row` and `lines` turn text into blocks of cells, `find` picks the grid from those, and
//! `list` reads our own CSV and JSON. `marks` then finds the hole, `survey` and `split` the tiles and
//! the faults, and `judge` weighs them.

mod find;
mod grid;
mod judge;
mod lines;
mod list;
mod marks;
mod report;
mod reread;
mod row;
mod rule;
mod split;
mod survey;
mod tidy;

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use grid::Grid;
use judge::Verdict;

use super::Board;
use crate::error::{Result, bail};
use crate::input;

/// A grid with more cells is drawn without its labels.
const MOST_LABELLED: usize = 64 * 64;
/// A longer text is read in one way only.
const MOST_REREAD: usize = 1 << 20;

/// The verdict on somebody's grid.
///
/// Cells may be set apart by spaces, tabs, commas, semicolons, brackets or table rules, or be one
/// character each. Their labels may be numbers, letters, levels, orientations or colours.
///
/// ```
/// use tromino::Check;
///
/// let good = Check::read("1 1 2\n1 2 2\n".as_bytes(), None)?;
/// assert_eq!(good.board().unwrap().tile_count(), 2);
///
/// let bad = Check::read("1 1 1\n2 2 2\n".as_bytes(), None)?;
/// assert!(bad.board().is_none() && bad.report(1).contains("row 1, column 1"));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Check {
    grid: Arc<Grid>,
    verdict: Arc<Verdict>,
    /// How the file was understood, where that was not plain.
    notes: Vec<String>,
}

impl Check {
    /// Reads and judges a grid. `hole_mark` says what stands in the hole, where that is in doubt.
    ///
    /// # Errors
    /// If there is no readable grid, or it is past the limits on size and on searching. A grid that
    /// is no tiling is not an error.
    pub fn read(source: impl Read, hole_mark: Option<&str>) -> Result<Self> {
        let judged = |(grid, mut notes): find::Reading| {
            let verdict = Arc::new(judge::judge(&grid, hole_mark, &mut notes)?);
            Ok(Self { grid: Arc::new(grid), verdict, notes })
        };
        let text = {
            let bytes = input::read(source)?;
            let text = input::decode(&bytes)?;
            if let Some(grid) = list::json(&text)? {
                return judged((grid, Vec::new()));
            }
            tidy::tidy(&text)
        };
        if let Some(grid) = list::csv(&text)? {
            let note =
                (grid.len() == 1).then(|| "the list has no tiles, which suits only a 1×1 board".into());
            return judged((grid, Vec::from_iter(note)));
        }
        let first = find::grid(&text);
        if text.len() > MOST_REREAD {
            drop(text);
            return first.and_then(judged);
        }
        let plain: Result<Self> = first.and_then(judged);
        if plain.as_ref().is_ok_and(|check| check.board().is_some()) {
            return plain;
        }
        let readings = reread::readings(&text, plain.as_ref().ok().map(|check| &*check.grid));
        let other = readings.filter_map(|reading| judged(reading).ok()).find(|check| check.board().is_some());
        other.map_or(plain, Ok)
    }

    /// As [`read`](Self::read), from a file.
    ///
    /// # Errors
    /// As for [`read`](Self::read), and if the file cannot be opened.
    pub fn open(path: impl AsRef<Path>, hole_mark: Option<&str>) -> Result<Self> {
        input::open(path.as_ref(), |file| Self::read(file, hole_mark))
    }

    /// The tiling, if the grid is one.
    pub fn board(&self) -> Option<&Board> {
        self.verdict.faults.is_empty().then_some(&self.verdict.board)
    }

    /// The verdict in words, with rows and columns counted from `index_base`.
    pub fn report(&self, index_base: u64) -> String {
        report::report(&self.grid, &self.verdict, &self.notes, index_base.min(1) as i64)
    }

    pub(crate) fn require_board(&self, base: i64) -> Result<Board> {
        match self.verdict.faults.first() {
            None => Ok(self.verdict.board.clone()),
            Some(fault) => bail!(
                "not a tiling: {}", report::describe(&self.grid, fault, base);
                "`tromino check FILE -o marked.png` lists and draws all faults"
            ),
        }
    }

    pub(crate) fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The board with those of its tiles that are Ls.
    pub(crate) fn sound_part(&self) -> &Board {
        &self.verdict.board
    }

    pub(crate) fn is_faulty(&self, cell: (i64, i64)) -> bool {
        self.verdict.board.ell_at(cell).is_none() && self.verdict.board.hole_at() != Some(cell)
    }

    /// The cells' labels in reading order, unless they are too many to draw.
    pub(crate) fn labels_shown(&self) -> impl Iterator<Item = &str> {
        let count = if self.grid.len() <= MOST_LABELLED { self.grid.len() } else { 0 };
        (0..count)
            .map(|cell| self.grid.label(cell))
            .map(|label| if label.is_ascii() && label.len() <= 16 { label } else { "" })
    }
}
