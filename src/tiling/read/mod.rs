//! Reads other people's grids, and says whether they are tilings.
//!
//! `tidy` and `row` turn text into cells, `find` picks the grid out of what surrounds it, and `list`
//! reads our own CSV and JSON. `judge` then finds the hole and the tiles, with `split`'s help.

mod find;
mod grid;
mod judge;
mod list;
mod report;
mod row;
mod split;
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
        let bytes = input::read(source)?;
        let text = input::decode(&bytes)?;
        let mut notes = Vec::new();
        let grid = match list::json(&text)? {
            Some(grid) => grid,
            None => {
                let text = tidy::tidy(&text);
                list::csv(&text)?.map_or_else(|| find::grid(&text, &mut notes), Ok)?
            }
        };
        let verdict = judge::judge(&grid, hole_mark, &mut notes)?;
        Ok(Self { grid: Arc::new(grid), verdict: Arc::new(verdict), notes })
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
