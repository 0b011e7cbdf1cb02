//! A grid that is meant to have bare squares, or squares cut out.

use std::io::Read;

use super::grid::canonical;
use super::{Check, parse};
use crate::error::{Result, bail, excerpt};
use crate::io;
use crate::tiling::{Board, Square, Stored};

/// Labels of squares that are still to be covered, and of those that are not part of the board.
const BARE: [&str; 8] = [".", "0", "-", "_", "·", "none", "null", "nan"];
const CUT: [&str; 9] = ["-1", "", "#", "x", "*", "■", "@", "hole", "ms"];

fn is_among(labels: &[&str], label: &str) -> bool {
    labels.iter().any(|known| known.eq_ignore_ascii_case(label))
}

impl Check {
    /// As [`read`](Self::read), but short rows are filled up with squares that are cut out.
    pub(crate) fn read_shaped(source: impl Read, hole_mark: Option<&str>) -> Result<Self> {
        let text = io::read_text(source)?.text;
        let filled = parse::filled_up(&text, hole_mark.unwrap_or(CUT[0]));
        let check = Self::read(filled.unwrap_or(text).as_bytes(), hole_mark)?;
        // Doubts about the hole, and about what is bare, do not arise.
        Ok(Self {
            notes: check.notes.iter().filter(|note| !note.contains("hole")).cloned().collect(),
            ..check
        })
    }

    /// The board with its tiles, if all other squares are marked as bare or as cut out. A single
    /// one that is cut out is the hole.
    pub(crate) fn partial_board(&self, hole_mark: Option<&str>, base: i64) -> Result<Board> {
        let (grid, sound) = (&self.grid, self.sound_part());
        let label = |cell: Square| grid.label(grid.region().index_of(cell));
        let is_cut = |cell| match hole_mark {
            Some(mark) => label(cell) == canonical(mark.trim()) || label(cell).is_empty(),
            None => is_among(&CUT, label(cell)) && sound.ell_at(cell).is_none(),
        };
        let is_bare = |cell| is_among(&BARE, label(cell)) || (hole_mark.is_some() && label(cell) == CUT[0]);
        if self.board().is_some() && grid.region().cells().filter(|&cell| is_cut(cell)).count() < 2 {
            return self.require_board(base);
        }
        let cut: Vec<_> = grid.region().cells().filter(|&cell| is_cut(cell)).collect();
        let hole = if let [hole] = cut[..] {
            Some(hole)
        } else {
            sound.hole_at().filter(|&hole| !is_cut(hole) && !is_bare(hole))
        };
        let mut board = Stored::new(grid.rows() as i64, grid.cols as i64, hole)?;
        cut.into_iter().for_each(|cell| board.remove(cell));
        for ell in sound.walk(sound.region()) {
            if board.fits(ell) {
                board.place(ell, sound.level(ell) as u8);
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
