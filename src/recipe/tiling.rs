//! How a recipe holds a tiling that did not come from our own construction.
//!
//! First come the size and the hole, then a word for each tile in placing order, such as `0,2b3`:
//! the step in rows and columns from the previous tile's notch, a letter from `a` to `d` for the
//! missing corner, and the level.

use std::fmt::Write;

use toml::Value as Toml;

use super::positions::Dimensions;
use super::syntax::Syntax;
use crate::error::{Error, Result, excerpt};
use crate::tiling::{Board, Ell, MAX_ORDER, Orientation, Stored};

const WORDS_A_LINE: usize = 16;

pub(super) struct TilingSyntax;

impl Syntax for TilingSyntax {
    type Value = Board;

    fn read(&self, text: &str, _: i64) -> Result<Board> {
        let damaged = |word: &str| {
            Error::new(format!("the stored tiling is damaged at `{}`", excerpt(word)))
                .with_hint("remove this key, and give the grid again with --from")
        };
        let mut words = text.split_whitespace();
        let Dimensions(rows, cols) = words.next().unwrap_or_default().parse()?;
        let hole = match words.next().unwrap_or_default() {
            "none" => None,
            word => Some(pair(word).ok_or_else(|| damaged(word))?),
        };
        let mut board = Stored::new(rows, cols, hole)?;
        let mut notch = (0, 0);
        for word in words {
            let (ell, level) =
                tile(word, notch).filter(|&(ell, _)| board.fits(ell)).ok_or_else(|| damaged(word))?;
            board.place(ell, level);
            notch = ell.notch;
        }
        if hole.is_some_and(|hole| !board.region.contains(hole)) || !board.is_complete() {
            return Err(damaged("its end"));
        }
        Ok(board.into())
    }

    fn write(&self, board: &Board, _: i64) -> Option<Toml> {
        let hole = board.hole_at().map_or("none".into(), |(row, col)| format!("{row},{col}"));
        let mut text = format!("{}x{} {hole}", board.rows(), board.cols());
        let mut notch = (0, 0);
        for (i, ell) in board.walk(board.region()).enumerate() {
            let gap = if i % WORDS_A_LINE == 0 { '\n' } else { ' ' };
            let (down, right) = (ell.notch.0 - notch.0, ell.notch.1 - notch.1);
            write!(text, "{gap}{down},{right}{}{}", char::from(b'a' + ell.missing as u8), board.level(ell))
                .ok()?;
            notch = ell.notch;
        }
        Some(text.into())
    }
}

fn pair(text: &str) -> Option<(i64, i64)> {
    let (row, col) = text.split_once(',')?;
    Some((row.parse::<i32>().ok()?.into(), col.parse::<i32>().ok()?.into()))
}

fn tile(word: &str, previous: (i64, i64)) -> Option<(Ell, u8)> {
    let letter = word.find(['a', 'b', 'c', 'd'])?;
    let (down, right) = pair(&word[..letter])?;
    let missing = Orientation::ALL[usize::from(word.as_bytes()[letter] - b'a')];
    let level = word[letter + 1..].parse().ok().filter(|&level| (1..=MAX_ORDER as u8).contains(&level))?;
    Some((Ell::unit((previous.0 + down, previous.1 + right), missing), level))
}
