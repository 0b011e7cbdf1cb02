//! The reasons why a grid may not be a tiling.

use std::fmt;

use crate::problem::{counted, excerpt};
use crate::tiling::Cell;

const MAX_CELLS_NAMED: usize = 6;

/// A reason why a grid is not a tiling. It displays as a sentence that counts rows and columns from 1.
///
/// ```
/// use tromino::{Cell, Check, Fault};
///
/// let check = Check::read("1 1 .\n1 . .\n".as_bytes(), None)?;
/// let cells = vec![Cell::new(0, 2), Cell::new(1, 1), Cell::new(1, 2)];
/// assert_eq!(check.faults(), [Fault::Uncovered { cells }]);
/// assert_eq!(check.faults()[0].to_string(), "row 1, column 3: 3 uncovered squares (1,3 2,2 2,3)");
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum Fault {
    /// No tile covers these cells.
    Uncovered { cells: Vec<Cell> },
    /// Two tiles of a list cover each of these cells.
    Overlap { cells: Vec<Cell> },
    /// These touching cells have one label, and are neither an L nor several Ls.
    NotAnL { label: String, cells: Vec<Cell> },
    /// The three cells that have this label do not touch.
    Scattered { label: String, cells: Vec<Cell> },
    /// These touching cells have one label, so the grid does not show how to divide them into Ls.
    Undivided { label: String, cells: Vec<Cell> },
    /// A board of so many squares needs a hole, and none is marked.
    LostHole { squares: u64 },
    /// The board has so many squares, and those to be covered are not a multiple of 3.
    Area { squares: u64 },
    /// There is no tile at all, and the task did not ask for the 1×1 board.
    NoTiles,
}

impl Fault {
    /// The cells at fault, in reading order. There are none if the fault lies with the whole board.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Uncovered { cells }
            | Self::Overlap { cells }
            | Self::NotAnL { cells, .. }
            | Self::Scattered { cells, .. }
            | Self::Undivided { cells, .. } => cells,
            Self::LostHole { .. } | Self::Area { .. } | Self::NoTiles => &[],
        }
    }

    /// The fault in words, with rows and columns counted from `base`.
    pub fn describe(&self, base: i64) -> String {
        let (cells, what) = (self.cells(), self.without_place());
        let Some(first) = cells.first().map(|cell| cell.signed()) else { return what };
        let named = Vec::from_iter(cells.iter().take(MAX_CELLS_NAMED).map(|cell| cell.signed().name(base)));
        let list = match cells.len() {
            1 => String::new(),
            ..=MAX_CELLS_NAMED => format!(" ({})", named.join(" ")),
            _ => format!(" ({} …)", named.join(" ")),
        };
        format!("row {}, column {}: {what}{list}", first.row + base, first.col + base)
    }

    fn without_place(&self) -> String {
        let count = self.cells().len();
        let squares = counted(count, "square");
        match self {
            Self::Uncovered { .. } => counted(count, "uncovered square"),
            Self::Overlap { .. } => format!("{squares} covered twice"),
            Self::NotAnL { label, .. } => {
                let shape = match count {
                    3 => "is three squares in a line, not an L".into(),
                    _ if count.is_multiple_of(3) => format!("has {squares}, which do not split into Ls"),
                    _ => format!("has {squares}, so it is not an L"),
                };
                format!("the piece `{}` {shape}", excerpt(label))
            }
            Self::Scattered { label, .. } => {
                format!("the squares of the piece `{}` lie apart, not in an L", excerpt(label))
            }
            Self::Undivided { label, .. } => {
                format!("the piece `{}` has {squares}, and does not show which form each L", excerpt(label))
            }
            Self::LostHole { squares } => {
                let squares = counted(squares, "square");
                format!("the hole is lost: a board of {squares} needs one, and none is marked")
            }
            Self::Area { squares } => {
                format!("the squares to cover are not a multiple of 3: the board has {squares}")
            }
            Self::NoTiles => "there are no tiles".into(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(1))
    }
}
