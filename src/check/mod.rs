//! Reads other people's grids, and says whether they are tilings.
//!
//! `parse` turns text into a `grid` of labels. `holes` then finds candidates for the hole, `faults` and
//! `split` find the tiles and the faults, and `verdict` picks the candidate with the fewest faults.

mod faults;
mod grid;
mod holes;
mod parse;
mod partial;
mod report;
mod split;
mod verdict;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use grid::{Grid, Reading};
use parse::Parsed;
use verdict::Verdict;

use crate::error::{Result, bail};
use crate::io::{self, Decoded, FileSystem, Resources};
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
    /// # Errors
    /// If there is no readable grid, or it exceeds the limits on size or on search steps. A grid that is not
    /// a tiling is not an error.
    pub fn read(source: impl Read, hole_mark: Option<&str>) -> Result<Self> {
        let Decoded { text, guess } = io::read_text(source)?;
        let judged = |(grid, mut notes): Reading| {
            notes.extend(
                grid.names
                    .iter()
                    .find_map(|label| guess.doubt(label))
                    .map(|doubt| format!("the grid is {doubt}")),
            );
            let verdict = Arc::new(verdict::judge(&grid, hole_mark)?);
            Ok(Self { grid: Arc::new(grid), verdict, notes, source: None })
        };
        let is_tiling = |check: &Result<Self>| check.as_ref().is_ok_and(|check| check.board().is_some());
        let Parsed { plain, mut rereader } = parse::parse(text);
        let mut plain: Result<Self> = plain.and_then(judged);
        if !is_tiling(&plain)
            && let Some(reading) = rereader.out_of_comment(plain.as_ref().ok().map(|check| &*check.grid))
        {
            plain = judged(reading);
        }
        if is_tiling(&plain) {
            return plain;
        }
        let readings = rereader.readings(plain.as_ref().ok().map(|check| &*check.grid));
        let other = readings.filter_map(|reading| judged(reading).ok()).find(|check| check.board().is_some());
        other.map_or(plain, Ok)
    }

    /// As [`read`](Self::read), from a file.
    ///
    /// # Errors
    /// As for [`read`](Self::read), and if the file cannot be opened.
    pub fn open(path: impl AsRef<Path>, hole_mark: Option<&str>) -> Result<Self> {
        let check = io::open(&FileSystem, path.as_ref(), |file| Self::read(file, hole_mark))?;
        Ok(Self { source: FileSystem.real_path(path.as_ref()), ..check })
    }

    /// The tiling, if the grid is one.
    pub fn board(&self) -> Option<&Board> {
        self.verdict.faults.is_empty().then_some(&self.verdict.board)
    }

    /// The verdict in words, with rows and columns counted from `index_base`.
    pub fn report(&self, index_base: u64) -> String {
        report::report(&self.grid, &self.verdict, &self.notes(), index_base.min(1) as i64)
    }

    pub(crate) fn require_board(&self, base: i64) -> Result<Board> {
        match self.verdict.faults.first() {
            None => Ok(self.verdict.board.clone()),
            Some(fault) => bail!(
                "not a tiling: {}", report::describe(&self.grid, fault, base);
                "`tromino check FILE -o marked.png` lists and draws all faults; ⟦partial⟧ allows bare squares and several holes"
            ),
        }
    }

    pub(crate) fn source(&self) -> Option<&PathBuf> {
        self.source.as_ref()
    }

    /// Every assumption that was made in reading and judging the grid.
    pub(crate) fn notes(&self) -> Vec<String> {
        self.notes.iter().chain(&self.verdict.doubts).chain(&self.verdict.sharing).cloned().collect()
    }

    /// The board with only the valid tiles, leaving faulty squares uncovered.
    pub(crate) fn valid_part(&self) -> &Board {
        &self.verdict.board
    }

    pub(crate) fn is_faulty(&self, cell: Square) -> bool {
        self.verdict.board.ell_at(cell).is_none() && self.verdict.board.hole_at() != Some(cell)
    }

    /// The cells' labels in reading order, unless they are too many to draw.
    pub(crate) fn labels_shown(&self) -> impl Iterator<Item = &str> {
        let count = if self.grid.len() <= MAX_LABELLED { self.grid.len() } else { 0 };
        (0..count).map(|cell| self.grid.label(cell)).map(|label| {
            &label[..label.char_indices().nth(MAX_LABEL_LENGTH).map_or(label.len(), |(end, _)| end)]
        })
    }
}
