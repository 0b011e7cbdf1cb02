//! Reads other people's grids, and says whether they are tilings.
//!
//! `parse` finds the boards in a text, each as a `grid` of labels. For each board, `holes` finds candidates for
//! the hole, `survey` finds the tiles and the faults, and `verdict` picks the candidate with the fewest faults.

mod assigned;
mod fault;
mod grid;
mod holes;
mod owners;
mod parse;
mod partial;
mod report;
pub(crate) mod roster;
mod split;
mod survey;
mod verdict;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use assigned::Assigned;
pub use fault::Fault;
use grid::Grid;
pub(crate) use owners::{Owner, Owners};
use parse::Found;
pub(crate) use roster::{Roster, Student};
use verdict::Verdict;

use crate::io::{self, Resources};
use crate::problem::{Message, Result, bail};
use crate::tiling::{Board, Square};

/// A grid with more cells is drawn without its labels.
const MAX_LABELLED: usize = 64 * 64;

/// Labels are cut to this many characters when drawn.
const MAX_LABEL_LENGTH: usize = 16;

/// The verdict on somebody's grid.
///
/// Cells may be separated by spaces, tabs, commas, semicolons, brackets or table rules, or be one character
/// each. Their labels may be numbers, letters, levels, orientations or colours.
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
    /// Notes on the assumptions that were made in reading the file.
    notes: Vec<String>,
    /// The file that the grid was read from.
    source: Option<PathBuf>,
}

impl Check {
    /// Reads and judges a grid. `hole_mark` gives the hole's label, for grids where that is ambiguous.
    ///
    /// Of several boards, the verdict is on the first that has a fault, or else on the last.
    ///
    /// # Errors
    /// If there is no readable grid, if it is too large, or if it cannot be told whether it is a tiling. A
    /// grid that is not a tiling is not an error.
    pub fn read(source: impl Read, hole_mark: Option<&str>) -> Result<Self> {
        Self::read_assigned(source, hole_mark, None)
    }

    /// As [`read`](Self::read), from a file.
    ///
    /// # Errors
    /// As for [`read`](Self::read), and if the file cannot be opened.
    pub fn open(path: impl AsRef<Path>, hole_mark: Option<&str>) -> Result<Self> {
        Self::open_assigned(path.as_ref(), hole_mark, None, &Resources::default())
    }

    pub(crate) fn open_assigned(
        path: &Path,
        hole_mark: Option<&str>,
        task: Option<&Assigned>,
        resources: &Resources,
    ) -> Result<Self> {
        let check = resources.open(path, |file| Self::read_assigned(file, hole_mark, task))?;
        Ok(Self { source: resources.real_path(path), ..check })
    }

    fn read_assigned(source: impl Read, hole_mark: Option<&str>, task: Option<&Assigned>) -> Result<Self> {
        let size = task.map(|task| task.region);
        let boards = parse::boards(io::read_text(source)?.text, size)?.into_iter();
        let checks = boards.map(|found| Self::judge(found, hole_mark, task)).collect::<Result<Vec<_>>>()?;
        let is_assigned = |check: &&Self| task == check.board().map(Assigned::of).as_ref();
        let faulty = checks.iter().find(|check| check.board().is_none());
        let chosen = faulty.or(checks.iter().rfind(is_assigned)).or(checks.last());
        Ok(chosen.expect("a text without a board is an error").clone())
    }

    fn judge(found: Found, hole_mark: Option<&str>, task: Option<&Assigned>) -> Result<Self> {
        let Found { mut grid, notes, if_faulty, .. } = found;
        let task = task.filter(|task| task.region == grid.region());
        if let Some(task) = task.filter(|task| !task.cut_out.is_empty()) {
            grid = task.shaped(&grid, hole_mark);
        }
        let mut verdict = verdict::judge(&grid, hole_mark)?;
        if grid.len() == 1 && verdict.faults.is_empty() && task.is_none() {
            (verdict.faults, verdict.fault_count) = (vec![Fault::NoTiles], 1);
        }
        match if_faulty.filter(|_| !verdict.faults.is_empty()) {
            Some(error) => Err(error),
            None => Ok(Self { grid: Arc::new(grid), verdict: Arc::new(verdict), notes, source: None }),
        }
    }

    /// The tiling, if the grid is one.
    pub fn board(&self) -> Option<&Board> {
        self.verdict.faults.is_empty().then_some(&self.verdict.board)
    }

    /// Why the grid is not a tiling. Only the first thousand faults are kept.
    pub fn faults(&self) -> &[Fault] {
        &self.verdict.faults
    }

    /// The number of faults, including any that were not kept.
    pub fn fault_count(&self) -> usize {
        self.verdict.fault_count
    }

    /// Whether the grid is the divide-and-conquer tiling of a board of side 2^k, however it is labelled.
    pub fn is_standard(&self) -> bool {
        self.verdict.standard && self.board().is_some()
    }

    /// What was assumed in reading and judging the grid, in words.
    pub fn assumptions(&self) -> Vec<String> {
        self.notes().into_iter().map(|note| Message::new(note).with_flags).collect()
    }

    pub(crate) fn require_board(&self, base: i64) -> Result<Board> {
        match self.verdict.faults.first() {
            None => Ok(self.verdict.board.clone()),
            Some(fault) => bail!(
                "not a tiling: {}", fault.describe(base);
                "`tromino check FILE -o marked.png` lists and draws all faults; ⟦partial⟧ allows bare squares and several holes"
            ),
        }
    }

    pub(crate) fn source(&self) -> Option<&PathBuf> {
        self.source.as_ref()
    }

    /// The assumptions, with options named by their keys.
    pub(crate) fn notes(&self) -> Vec<String> {
        self.partial_notes().into_iter().chain(self.verdict.doubts.iter().cloned()).collect()
    }

    /// The notes, except those about the choice of hole: `partial_board` chooses the hole itself.
    pub(crate) fn partial_notes(&self) -> Vec<String> {
        self.notes.iter().cloned().chain(self.verdict.sharing.map(String::from)).collect()
    }

    /// The board with only the valid tiles, leaving faulty squares uncovered.
    pub(crate) fn valid_part(&self) -> &Board {
        &self.verdict.board
    }

    pub(crate) fn is_faulty(&self, cell: Square) -> bool {
        let board = &self.verdict.board;
        board.has(cell) && board.ell_at(cell).is_none() && board.hole_at() != Some(cell)
    }

    /// The cells' labels in reading order, unless they are too many to draw.
    pub(crate) fn labels_shown(&self) -> impl Iterator<Item = &str> {
        let count = if self.grid.len() <= MAX_LABELLED { self.grid.len() } else { 0 };
        (0..count).map(|cell| self.grid.label(cell)).map(|label| {
            let label = if label == grid::CUT_OUT { "" } else { label };
            &label[..label.char_indices().nth(MAX_LABEL_LENGTH).map_or(label.len(), |(end, _)| end)]
        })
    }
}
