//! How a recipe holds a tiling that did not come from our own construction.
//!
//! First come the size and the hole, then a word for each tile in placing order, such as `0,2b3`:
//! the step in rows and columns from the previous tile's notch, a letter from `a` to `d` for the
//! missing corner, and the level.

use std::fmt::Write;

use super::positions::Dimensions;
use super::schema::Form;
use super::syntax::Syntax;
use super::{Kind, Value};
use crate::error::{Error, Result, excerpt};
use crate::tiling::{Board, Ell, MAX_ORDER, Orientation, Square, Step, Stored, Vertex};

const WORDS_A_LINE: usize = 16;

pub(super) struct StoredTiling;

impl Syntax<Board> for StoredTiling {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<Board> {
        let text = value.text()?;
        let damaged = |word: &str| {
            Error::new(format!("the stored tiling is damaged at `{}`", excerpt(word)))
                .with_hint("remove this key, and give the grid again with --from")
        };
        let mut words = text.split_whitespace();
        let Dimensions(rows, cols) = words.next().unwrap_or_default().parse()?;
        let hole = match words.next().unwrap_or_default() {
            "none" => None,
            word => Some(step(word).map(|step| Square::ORIGIN + step).ok_or_else(|| damaged(word))?),
        };
        let mut board = Stored::new(rows, cols, hole)?;
        let mut notch = Vertex::ORIGIN;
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

    fn write(&self, board: &Board, _: i64) -> Option<Value> {
        let hole = board.hole_at().map_or("none".into(), |hole| hole.name(0));
        let mut text = format!("{}x{} {hole}", board.rows(), board.cols());
        let mut notch = Vertex::ORIGIN;
        for (i, ell) in board.walk(board.region()).enumerate() {
            let gap = if i % WORDS_A_LINE == 0 { '\n' } else { ' ' };
            let Step { down, right } = ell.notch - notch;
            write!(text, "{gap}{down},{right}{}{}", char::from(b'a' + ell.missing as u8), board.level(ell))
                .ok()?;
            notch = ell.notch;
        }
        Some(text.into())
    }
}

fn step(text: &str) -> Option<Step> {
    let (row, col) = text.split_once(',')?;
    Some(Step::new(row.parse::<i32>().ok()?.into(), col.parse::<i32>().ok()?.into()))
}

fn tile(word: &str, previous: Vertex) -> Option<(Ell, u8)> {
    let letter = word.find(['a', 'b', 'c', 'd'])?;
    let notch = previous + step(&word[..letter])?;
    let missing = Orientation::ALL[usize::from(word.as_bytes()[letter] - b'a')];
    let level = word[letter + 1..].parse().ok().filter(|&level| (1..=MAX_ORDER as u8).contains(&level))?;
    Some((Ell::unit(notch, missing), level))
}
