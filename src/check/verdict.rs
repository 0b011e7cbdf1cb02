//! The verdict on a grid: its likeliest hole, and the tiling or the faults that follow from it.

use super::fault::Fault;
use super::grid::{CUT_OUT, Grid, canonical};
use super::holes::{Labels, is_mark};
use super::split;
use super::survey::Survey;
use crate::problem::{Result, bail, excerpt};
use crate::tiling::{Board, Ell, Square, Stored};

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
    /// What was assumed about touching tiles that share a label, if any do.
    pub sharing: Option<&'static str>,
    /// Whether the grid shows some tiles, and its only fault is that it does not show the others.
    is_unclear: bool,
}

/// Judges a grid. A grid that may or may not be a tiling is an error.
pub(super) fn judge(grid: &Grid, hole_mark: Option<&str>) -> Result<Verdict> {
    Stored::check_size(grid.rows() as i64, grid.cols as i64)?;
    let given = hole_mark.map(|mark| canonical(mark.trim()));
    let mut doubts = Vec::new();
    let labels = Labels::new(grid, &mut doubts);
    let verdict = match labels.possible_holes(given)[..] {
        [] => without_a_hole(&labels, given, &mut doubts)?,
        ref holes => with_the_best_hole(&labels, holes, given, &mut doubts)?,
    };
    if let (true, [Fault::Undivided { label, cells }, ..]) = (verdict.is_unclear, &verdict.faults[..]) {
        bail!(
            "{} touching squares have the label `{}`, so it is not clear which of them form each L",
            cells.len(), excerpt(label);
            "give each tile a number of its own"
        );
    }
    Ok(Verdict { doubts, ..verdict })
}

/// Tries each of `holes`, which all have one label.
fn with_the_best_hole(
    labels: &Labels,
    holes: &[usize],
    given: Option<&str>,
    doubts: &mut Vec<String>,
) -> Result<Verdict> {
    let mut verdicts = holes.iter().map(|&hole| with_hole(labels, Some(hole))).collect::<Result<Vec<_>>>()?;
    let rank = |verdict: &Verdict| (verdict.fault_count, !verdict.standard);
    verdicts.sort_by_key(rank);
    let (best, mark) = (verdicts.remove(0), excerpt(labels.grid.label(holes[0])));
    if best.faults.is_empty() && verdicts.first().is_some_and(|second| rank(second) == rank(&best)) {
        bail!(
            "`{mark}` marks both the hole and a tile beside it, so it is not clear which square is the hole";
            "mark the hole with -1"
        );
    }
    if best.faults.is_empty() && labels.count(holes[0]) > 1 {
        doubts.push(format!(
            "`{mark}` is read both as the hole and as a tile; if it is only a tile, the hole is lost"
        ));
    } else if given.is_none() && !is_mark(&mark) {
        doubts.push(format!("`{mark}` is read as the hole, since it stands only once"));
    }
    Ok(best)
}

fn without_a_hole(labels: &Labels, given: Option<&str>, doubts: &mut Vec<String>) -> Result<Verdict> {
    let (grid, verdict) = (labels.grid, with_hole(labels, None)?);
    match (given, &verdict.faults[..]) {
        (Some(mark), _) if !grid.names.iter().any(|name| name == mark) => {
            doubts.push(format!("no square holds the hole mark `{}`", excerpt(mark)));
        }
        (None, [Fault::LostHole { .. }, Fault::NotAnL { label, cells }])
            if cells.len() == 1 && labels.count(grid.region().index_of(cells[0].signed())) == 1 =>
        {
            bail!(
                "`{}` stands only once, and may be the hole or a tile that overwrote it", excerpt(label);
                "if it is the hole, say so with ⟦hole-mark {}⟧", excerpt(label)
            );
        }
        _ => {}
    }
    Ok(verdict)
}

fn with_hole(labels: &Labels, hole: Option<usize>) -> Result<Verdict> {
    let (grid, hole_at) = (labels.grid, hole.map(|cell| labels.grid.position(cell)));
    let ours = (labels.area == grid.len()).then(|| Board::of_region(grid.region(), hole_at).ok()).flatten();
    let has_its_own_label =
        |ell| labels.shared_cell(ell).is_some_and(|cell| labels.count(cell) == 3 && !labels.is_bare(cell));
    // Most grids are our own tiling with a label for each tile. Those need no list of their tiles.
    let survey = match &ours {
        Some(ours) if ours.walk(ours.region()).all(has_its_own_label) => Survey::default(),
        _ => Survey::new(labels, hole, ours.as_ref().filter(|ours| split::labels_are_levels(labels, ours))),
    };
    let Survey { tiles, faults, fault_count, undivided, sharing, .. } = survey;
    let ours = ours
        .filter(|ours| fault_count == 0 && tiles.iter().all(|&ell| ours.ell_at(ell.elbow()) == Some(ell)));
    let standard = ours.as_ref().is_some_and(|ours| ours.dyadic().is_some());
    let is_unclear = undivided == fault_count && !tiles.is_empty();
    let board = numbered(grid, tiles, ours, hole_at)?;
    Ok(Verdict { board, faults, fault_count, standard, doubts: Vec::new(), sharing, is_unclear })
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
    (0..grid.len())
        .filter(|&cell| grid.label(cell) == CUT_OUT)
        .for_each(|cell| board.remove(grid.position(cell)));
    for ell in tiles {
        let level = grid.levels.get(id(ell)).copied().or(ours.as_ref().map(|ours| ours.level(ell) as u8));
        board.place(ell, level.unwrap_or(1));
    }
    Ok(board.into())
}
