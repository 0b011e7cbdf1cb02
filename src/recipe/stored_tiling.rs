//! How a recipe holds a tiling that did not come from our own construction.
//!
//! First come the size and the hole, then a word for each tile in placing order, such as `0,2b3`:
//! the step in rows and columns from the previous tile's notch, a letter from `a` to `d` for the
//! missing corner, and the level. Before the tiles, a word such as `cut:0,4x3` cuts out a run of
//! squares in a row, and the word `partial` says that squares stay bare.

use std::fmt::Write;

use super::form::{Form, Kind};
use super::positions::RowsByCols;
use super::syntax::Syntax;
use super::value::Value;
use crate::problem::{Error, Result, excerpt};
use crate::tiling::{Board, Ell, MAX_ORDER, Orientation, Region, Square, Step, Stored, Vertex};

const WORDS_A_LINE: usize = 16;
const CUT: &str = "cut:";
const PARTIAL: &str = "partial";

pub(super) struct StoredTiling;

impl Syntax<Board> for StoredTiling {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<Board> {
        let text = value.text()?;
        let damaged = |word: &str| {
            Error::new(format!("the stored tiling is damaged at `{}`", excerpt(word)))
                .with_hint("remove this key, and give the grid again with ⟦from⟧")
        };
        let mut words = text.split_whitespace();
        let RowsByCols(rows, cols) = words.next().unwrap_or_default().parse()?;
        let hole = match words.next().unwrap_or_default() {
            "none" => None,
            word => Some(step(word).map(|step| Square::ORIGIN + step).ok_or_else(|| damaged(word))?),
        };
        let mut board = Stored::new(rows, cols, hole)?;
        let mut notch = Vertex::ORIGIN;
        if hole.is_some_and(|hole| !board.region.contains(hole)) {
            return Err(damaged("its hole"));
        }
        let mut words = words.peekable();
        while let Some(word) = words.next_if(|word| word.starts_with(CUT)) {
            let run = cut(word)
                .filter(|run| run.cells().all(|cell| board.is_free(cell)))
                .ok_or_else(|| damaged(word))?;
            run.cells().for_each(|cell| board.remove(cell));
        }
        let is_partial = words.next_if_eq(&PARTIAL).is_some();
        for word in words {
            let (ell, level) =
                tile(word, notch).filter(|&(ell, _)| board.fits(ell)).ok_or_else(|| damaged(word))?;
            board.place(ell, level);
            notch = ell.notch;
        }
        if !is_partial && !board.is_complete() {
            return Err(damaged("its end"));
        }
        Ok(board.into())
    }

    fn write(&self, board: &Board, _: i64) -> Option<Value> {
        let hole = board.hole_at().map_or("none".into(), |hole| hole.name(0));
        let mut text = format!("{}x{} {hole}", board.rows(), board.cols());
        let removed: Vec<_> = board.region().cells().filter(|&cell| board.is_removed(cell)).collect();
        for run in removed.chunk_by(|a, b| *b - *a == Step::new(0, 1)) {
            write!(text, " {CUT}{}x{}", run[0].name(0), run.len()).ok()?;
        }
        if board.stored().is_some_and(|board| !board.is_complete()) {
            write!(text, " {PARTIAL}").ok()?;
        }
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

fn cut(word: &str) -> Option<Region> {
    let (first, length) = word.strip_prefix(CUT)?.split_once('x')?;
    Some(Region::new(Square::ORIGIN + step(first)?, 1, length.parse::<u32>().ok()?.into()))
}

fn tile(word: &str, previous: Vertex) -> Option<(Ell, u8)> {
    let letter = word.find(['a', 'b', 'c', 'd'])?;
    let notch = previous + step(&word[..letter])?;
    let missing = Orientation::ALL[usize::from(word.as_bytes()[letter] - b'a')];
    let level = word[letter + 1..].parse().ok().filter(|&level| (1..=MAX_ORDER as u8).contains(&level))?;
    Some((Ell::unit(notch, missing), level))
}
