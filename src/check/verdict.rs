//! The verdict on a grid: its likeliest hole, and the tiling or the faults that follow from it.

use super::faults::{Fault, Survey};
use super::grid::{Grid, canonical};
use super::holes::Labels;
use super::split::{Exhausted, Splitter};
use crate::error::{Result, excerpt};
use crate::tiling::{Board, Ell, Square, Stored};

/// The step budgets for finding a split and for finding a second one, on top of one step for each cell.
const SEARCH_STEPS: u64 = 20_000_000;
const SECOND_SEARCH_STEPS: u64 = 500_000;

#[derive(Debug)]
pub(super) struct Verdict {
    /// The tiling; or, if there are faults, the board with only its valid tiles.
    pub board: Board,
    pub faults: Vec<Fault>,
    pub fault_count: usize,
    /// Whether this is the divide-and-conquer tiling of a 2^k board, however its tiles are numbered.
    pub standard: bool,
    /// Notes on which label was taken for the hole, or for uncovered squares.
    pub doubts: Vec<String>,
    /// A note for the report, if touching tiles share a label.
    pub sharing: Option<String>,
}

pub(super) fn judge(grid: &Grid, hole_mark: Option<&str>) -> Result<Verdict> {
    Stored::check_size(grid.rows() as i64, grid.cols as i64)?;
    let given = hole_mark.map(|mark| canonical(mark.trim()));
    let mut doubts = Vec::new();
    let labels = Labels::new(grid, &mut doubts);
    let holes = labels.possible_holes(given);
    let mut splitter = Splitter::new(grid, SEARCH_STEPS + (grid.len() * holes.len().max(1)) as u64);
    let verdicts = holes.iter().map(|&hole| with_hole(&labels, Some(hole), &mut splitter));
    let verdicts = verdicts.collect::<Result<Vec<_>>>()?;
    let valid = verdicts.iter().filter(|verdict| verdict.faults.is_empty()).count();
    let (verdict, doubt) =
        match verdicts.into_iter().min_by_key(|verdict| (verdict.fault_count, !verdict.standard)) {
            Some(verdict) => (verdict, doubt_about_the_hole(&labels, holes[0], valid, given)),
            None => {
                let verdict = with_hole(&labels, None, &mut splitter)?;
                let doubt = doubt_without_a_hole(&labels, &verdict, given);
                (verdict, doubt)
            }
        };
    doubts.extend(doubt);
    Ok(Verdict { doubts, ..verdict })
}

/// A note if the choice of hole is uncertain. `valid` is the number of candidates that give a valid tiling.
fn doubt_about_the_hole(labels: &Labels, hole: usize, valid: usize, given: Option<&str>) -> Option<String> {
    let doubt = if valid > 1 {
        format!("marks both the hole and a tile beside it, so the hole could be any of {valid} squares")
    } else if valid == 1 && labels.count(hole) > 1 {
        "is read both as the hole and as a tile; if it is only a tile, the hole is lost".into()
    } else if given.is_none() && !labels.looks_like_a_hole(hole) {
        "is read as the hole, since it stands only once".into()
    } else {
        return None;
    };
    Some(format!("`{}` {doubt}", excerpt(labels.grid.label(hole))))
}

fn doubt_without_a_hole(labels: &Labels, verdict: &Verdict, given: Option<&str>) -> Option<String> {
    let grid = labels.grid;
    let mut lone = (0..grid.len()).filter(|&cell| labels.count(cell) == 1);
    match (given, lone.next(), lone.next()) {
        (Some(mark), ..) if !grid.names.iter().any(|name| name == mark) => {
            Some(format!("no square holds the hole mark `{}`", excerpt(mark)))
        }
        // The two faults are the lone cell and the missing hole; taking that cell as the hole fixes both.
        (None, Some(cell), None) if grid.len() % 3 == 1 && verdict.fault_count == 2 => Some(format!(
            "this is ambiguous: if `{0}` marks the hole and is no tile, the tiling is valid; \
             say so with ⟦hole-mark {0}⟧",
            excerpt(grid.label(cell))
        )),
        _ => None,
    }
}

fn with_hole(labels: &Labels, hole: Option<usize>, splitter: &mut Splitter) -> Result<Verdict> {
    let (grid, hole_at) = (labels.grid, hole.map(|cell| labels.grid.position(cell)));
    let has_one_label = |ell: Ell| match ell.cells().map(|cell| grid.cell(cell)) {
        [Some(a), Some(b), Some(c)] => {
            grid.ids[a] == grid.ids[b] && grid.ids[b] == grid.ids[c] && !labels.is_bare(a)
        }
        _ => false,
    };
    let ours = Board::of_region(grid.region(), hole_at).ok();
    let ours = ours.filter(|board| board.walk(board.region()).all(has_one_label));
    let standard = ours.as_ref().is_some_and(|board| board.dyadic().is_some());
    let Survey { tiles, shared, faults, fault_count, .. } =
        Survey::new(labels, hole, ours.is_none().then_some(splitter))?;
    let sharing = (fault_count == 0 && !shared.is_empty()).then(|| sharing(grid, &shared, standard));

    let board = numbered(grid, tiles, ours, hole_at)?;
    Ok(Verdict { board, faults, fault_count, standard, doubts: Vec::new(), sharing })
}

fn sharing(grid: &Grid, regions: &[Vec<usize>], standard: bool) -> String {
    let mut splitter = Splitter::new(grid, SECOND_SEARCH_STEPS + grid.len() as u64);
    let taken = if standard { "the standard tiling fits and is taken" } else { "one is taken" };
    let ways = match regions
        .iter()
        .map(|region| splitter.has_two_splits(region))
        .find(|two| !matches!(two, Ok(false)))
    {
        None => "split into Ls in just one way".into(),
        Some(Ok(_)) => format!("split into Ls in several ways; {taken}"),
        Some(Err(Exhausted)) => format!("may split into Ls in several ways; {taken}"),
    };
    format!("touching tiles share labels, and {ways}")
}

/// Builds the board, with its tiles sorted by label if every tile has a distinct number. `ours` is the board
/// that this crate builds for the same size and hole, if it has the same tiles as the grid.
fn numbered(grid: &Grid, mut tiles: Vec<Ell>, ours: Option<Board>, hole: Option<Square>) -> Result<Board> {
    let id = |ell: Ell| grid.cell(ell.elbow()).map_or(0, |cell| grid.ids[cell] as usize);
    let number = |ell: Ell| grid.names.get(id(ell)).parse::<i128>().ok();
    if let Some(ours) = &ours {
        if ours.walk(ours.region()).map(number).is_sorted() {
            return Ok(ours.clone());
        }
        tiles = ours.walk(ours.region()).collect();
    }
    let mut taken = vec![false; grid.names.iter().len()];
    let has_its_own = |&ell: &Ell| number(ell).is_some() && !std::mem::replace(&mut taken[id(ell)], true);
    if tiles.iter().all(has_its_own) {
        tiles.sort_by_cached_key(|&ell| number(ell));
    } else if let Some(ours) = ours {
        return Ok(ours);
    }
    let mut board = Stored::new(grid.rows() as i64, grid.cols as i64, hole)?;
    for ell in tiles {
        let level = grid.levels.get(id(ell)).copied().or(ours.as_ref().map(|ours| ours.level(ell) as u8));
        board.place(ell, level.unwrap_or(1));
    }
    Ok(board.into())
}
