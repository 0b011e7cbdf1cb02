//! Reads grids for `--partial`, which may have uncovered (bare) squares or squares cut out.

use std::io::Read;

use super::grid::canonical;
use super::{Check, parse};
use crate::io;
use crate::problem::{Result, bail, excerpt};
use crate::tiling::{Board, Square, Stored};

/// `BARE` labels mark squares that are still uncovered, and `CUT` labels squares that are not on the board.
const BARE: [&str; 8] = [".", "0", "-", "_", "·", "none", "null", "nan"];
const CUT: [&str; 9] = ["-1", "", "#", "x", "*", "■", "@", "hole", "ms"];

fn is_among(labels: &[&str], label: &str) -> bool {
    labels.iter().any(|known| known.eq_ignore_ascii_case(label))
}

impl Check {
    /// Like [`read`](Self::read), but pads short rows with squares that are cut out.
    pub(crate) fn read_shaped(source: impl Read, hole_mark: Option<&str>) -> Result<Self> {
        let text = io::read_text(source)?.text;
        let filled = parse::with_padded_rows(&text, hole_mark.unwrap_or(CUT[0]));
        Self::read(filled.unwrap_or(text).as_bytes(), hole_mark)
    }

    /// The board with its tiles, provided that every other square is marked as bare or as cut out. If exactly
    /// one square is cut out, it becomes the hole.
    pub(crate) fn partial_board(&self, hole_mark: Option<&str>, base: i64) -> Result<Board> {
        let (grid, valid) = (&self.grid, self.valid_part());
        let label = |cell: Square| grid.label(grid.region().index_of(cell));
        let is_cut = |cell| match hole_mark {
            Some(mark) => label(cell) == canonical(mark.trim()) || label(cell).is_empty(),
            None => is_among(&CUT, label(cell)) && valid.ell_at(cell).is_none(),
        };
        let is_bare = |cell| is_among(&BARE, label(cell)) || (hole_mark.is_some() && label(cell) == CUT[0]);
        if self.board().is_some() && grid.region().cells().filter(|&cell| is_cut(cell)).count() < 2 {
            return self.require_board(base);
        }
        let cut: Vec<_> = grid.region().cells().filter(|&cell| is_cut(cell)).collect();
        let hole = if let [hole] = cut[..] {
            Some(hole)
        } else {
            valid.hole_at().filter(|&hole| !is_cut(hole) && !is_bare(hole))
        };
        let mut board = Stored::new(grid.rows() as i64, grid.cols as i64, hole)?;
        cut.into_iter().for_each(|cell| board.remove(cell));
        for ell in valid.walk(valid.region()) {
            if board.fits(ell) {
                board.place(ell, valid.level(ell) as u8);
            }
        }
        if let Some(cell) = grid.region().cells().find(|&cell| board.is_free(cell) && !is_bare(cell)) {
            bail!(
                "the piece `{}` at {} is not an L", excerpt(label(cell)), cell.name(base);
                "mark bare squares with `.`, and those that are cut out with -1 or with ⟦hole-mark⟧"
            );
        }
        Ok(board.into())
    }
}
