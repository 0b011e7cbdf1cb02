//! An exercise: one web page on which a student tiles a board.

use std::io::Write;

use serde_json::{Value, json};

use super::{in_a_script, in_language};
use crate::design::{AutoOr, Design, Exercise};
use crate::problem::{Result, bail};
use crate::tiling::{Dyadic, Ell, Progress, Square, hash};

const PAGE: &str = include_str!("page.html");
const SCRIPT: &str = include_str!("player.js");
const LONGEST_SIDE: i64 = 32;

pub(crate) fn write(design: &Design, out: &mut dyn Write) -> Result {
    let (text, Some(tiled)) = (&design.text, design.subject.tiled().filter(|_| design.panels.is_empty()))
    else {
        bail!(in "exercise": "an exercise is one board to tile"; "leave out ⟦figure⟧, ⟦panel⟧, ⟦image⟧ and ⟦word⟧");
    };
    let (board, region) = (&tiled.board, tiled.board.region());
    if region.rows().max(region.cols()) > LONGEST_SIDE {
        bail!(in "exercise": "an exercise has at most {LONGEST_SIDE} squares a side"; "give ⟦order 5⟧ or less");
    }
    let sign = |square| match board.has(square) {
        _ if board.hole_at() == Some(square) => 'H',
        true => '.',
        false => '-',
    };
    let row = |row| String::from_iter((0..region.cols()).map(|col| sign(Square::new(row, col))));
    let place = |square: Square| [square.row, square.col];
    let squares_of = |ell: Ell| ell.cells().map(place);
    // Tiles are given if the tiling stops early, or is somebody's own unfinished one.
    let is_complete = board.stored().is_none_or(|stored| stored.is_complete());
    let progress =
        if is_complete && tiled.progress.is_complete(board) { Progress::NOTHING } else { tiled.progress };
    let (squares, given) = (
        Vec::from_iter((0..region.rows()).map(row)),
        Vec::from_iter(progress.walk(board, region).map(squares_of)),
    );
    let hint = |ell: Ell| {
        let block = board.dyadic().map(|board| (Dyadic::sub_board(ell), board));
        json!({
            "block": block.map(|(block, _)| [block.top, block.left, block.rows()]),
            "missing": block.map(|(block, board)| place(board.missing_in(block))),
            "tile": squares_of(ell),
        })
    };
    let title = text.title.as_ref().map(ToString::to_string).unwrap_or_default();
    let task = json!({
        "id": format!("{:016x}", hash::of_bytes(json!([squares, given, title]).to_string().bytes())),
        "title": title,
        "caption": if let AutoOr::Given(caption) = &text.caption { caption.to_string() } else { String::new() },
        "base": design.index_base,
        "squares": squares,
        "given": given,
        "palette": Value::from_iter(design.coloring.palette.colors.iter().map(|color| format!("#{}", &color.digits()[..6]))),
        "hints": (design.exercise == Exercise::On && is_complete).then(|| Value::from_iter(board.walk(region).map(hint))),
        "words": text.language.for_a_script("exercise-"),
    });
    let page = in_language(PAGE, text.language);
    let (head, foot) = page.split_once("TASK").expect("the page has a place for its task");
    Ok(write!(out, "{head}{}{}", in_a_script(&task.to_string()), foot.replace("SCRIPT", SCRIPT))?)
}
