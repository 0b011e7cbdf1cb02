//! The narration of recipes of version 1, which names each square by its row and column.

use crate::compose::panel::{Newest, Panel};
use crate::problem::counted;
use crate::text::Language;
use crate::tiling::{Dyadic, Ell, Square};

pub(super) fn sentence(panel: &Panel, base: i64) -> String {
    let board = panel.board();
    let newest = match panel.emphasis.map(|emphasis| emphasis.newest) {
        None if panel.progress.is_empty() => {
            return format!(
                "The board has {}. No tile is placed yet.",
                panel.in_words(Language::English, base)
            );
        }
        None if panel.is_covered() => {
            let but = if board.hole_at().is_some() { " but the missing one" } else { "" };
            return format!(
                "That makes {}, and every square{but} is covered.",
                counted(board.tile_count(), "tile")
            );
        }
        None => return "These are the tiles so far.".into(),
        Some(Newest::Level) if panel.progress.level > 1 || board.dyadic().is_none() => {
            return of_a_level(panel);
        }
        Some(Newest::Level) => board.numbered(1),
        Some(Newest::Tile) => board.numbered(panel.progress.tile),
    };
    let Some(ell) = newest else { return String::new() };
    let [a, b, c] = ell.cells().map(|cell| place(cell, base));
    let tile = format!("tile {} covers {a}, {b} and {c}", board.number(ell));
    board
        .dyadic()
        .map_or_else(|| format!("Next, {tile}."), |board| format!("{}, so {tile}.", reason(board, ell, base)))
}

/// Which sub-board a tile goes into, and where that one's missing square is.
fn reason(board: Dyadic, ell: Ell, base: i64) -> String {
    let block = Dyadic::sub_board(ell);
    let (side, missing) = (block.rows(), board.missing_in(block));
    let span = |first: i64| format!("{}–{}", first + base, first + side - 1 + base);
    let which = match block == board.region() {
        true => format!("The whole {side} × {side} board"),
        false => {
            format!("The {side} × {side} board in rows {} and columns {}", span(block.top), span(block.left))
        }
    };
    let why = board
        .ell_at(missing, 0)
        .map_or("the hole".into(), |earlier| format!("a square of tile {}", board.number(earlier)));
    let quarter = if side > 2 { "quarter" } else { "corner" };
    format!("{which} lacks {}, {why}. That is in its {} {quarter}", place(missing, base), ell.missing)
}

fn of_a_level(panel: &Panel) -> String {
    let level = panel.progress.level;
    let Some(board) = panel.board().dyadic() else {
        return format!("Level {level} adds its tiles to those of the levels before.");
    };
    let (boards, side) = (1u128 << (2 * (level - 1)), 2u128 << (board.order - level));
    let covers = if side > 2 {
        "at its centre, on the three quarters that lack none"
    } else {
        "on its other three squares"
    };
    let so_far = if panel.progress.tile < panel.board().tile_count() { " in its turn" } else { "" };
    format!(
        "Level {level} has {boards} boards of {side} × {side}. Each lacks one square, the hole or that of an earlier tile, and gets a tile{so_far} {covers}."
    )
}

/// A square's row and column.
fn place(Square { row, col }: Square, base: i64) -> String {
    format!("({},\u{a0}{})", row + base, col + base)
}
