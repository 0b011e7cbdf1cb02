//! Formats a verdict as text.

use super::faults::Fault;
use super::grid::Grid;
use super::verdict::Verdict;
use crate::error::{counted, excerpt};
use crate::message::Message;

pub(super) fn report(grid: &Grid, verdict: &Verdict, notes: &[String], base: i64) -> String {
    let board = &verdict.board;
    let hole = board.hole_at().map_or("no hole".into(), |hole| format!("hole at {}", hole.name(base)));
    let size = format!("{}×{} board, {hole}", board.rows(), board.cols());
    let mut lines = Vec::new();
    if verdict.faults.is_empty() {
        lines.push(format!("valid tiling: {size}, {}", counted(board.tile_count(), "tile")));
        lines.push(match (verdict.standard, board.dyadic()) {
            (true, Some(_)) => "it is the standard divide-and-conquer tiling".into(),
            (true, None) => "it is the standard divide-and-conquer tiling, numbered in another order".into(),
            (false, _) => "it is not the standard divide-and-conquer tiling".into(),
        });
    } else {
        lines.push(format!("not a tiling: {size}, {}", counted(verdict.fault_count, "fault")));
        lines.extend(verdict.faults.iter().map(|fault| format!("  {}", describe(grid, fault, base))));
        let more = verdict.fault_count - verdict.faults.len();
        lines.extend((more > 0).then(|| format!("  and {more} more")));
    }
    lines.extend(notes.iter().map(|note| format!("note: {}", Message::new(note).with_flags)));
    lines.join("\n") + "\n"
}

pub(super) fn describe(grid: &Grid, fault: &Fault, base: i64) -> String {
    let at = |cells: &[usize], count: usize, what: String| {
        let listed: Vec<_> = cells.iter().map(|&cell| grid.position(cell).name(base)).collect();
        let first = grid.position(cells[0]);
        let all = if count > 1 {
            format!(" ({}{})", listed.join(" "), if count > cells.len() { " …" } else { "" })
        } else {
            String::new()
        };
        format!("row {}, column {}: {what}{all}", first.row + base, first.col + base)
    };
    match *fault {
        Fault::Uncovered(ref cells, count) => at(cells, count, counted(count, "uncovered square")),
        Fault::Overlap(ref cells, count) => {
            at(cells, count, format!("{} covered twice", counted(count, "square")))
        }
        Fault::NotAnL(ref cells, count) => {
            let shape = match count {
                3 => "is three squares in a line, not an L".into(),
                _ if count % 3 == 0 => format!("has {count} squares, which do not split into Ls"),
                _ => format!("has {}, so it is not an L", counted(count, "square")),
            };
            at(cells, count, format!("the piece `{}` {shape}", excerpt(grid.label(cells[0]))))
        }
        Fault::Scattered(ref cells) => at(
            cells,
            3,
            format!("the squares of the piece `{}` lie apart, not in an L", excerpt(grid.label(cells[0]))),
        ),
        Fault::LostHole => {
            format!(
                "the hole is lost: a board of {} needs one, and none is marked",
                counted(grid.len(), "square")
            )
        }
        Fault::Area => format!("the squares to cover are not a multiple of 3: the board has {}", grid.len()),
    }
}
