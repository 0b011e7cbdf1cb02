//! Decides what a grid's labels mean: which cell is the hole, which are bare, and where the tiles lie.

use rustc_hash::FxHashMap;

use super::grid::{Grid, canonical};
use super::list::OVERLAP;
use super::split::{Exhausted, Splitter};
use crate::error::{Result, bail, excerpt};
use crate::tiling::{Board, Ell, Stored};

/// Labels that may stand in the hole but may also name a tile, the likeliest first.
const HOLE_MARKS: [&str; 8] = ["*", "x", "ms", "0", "h", "hole", "@", "■"];
/// Labels that never name a tile. One by itself is the hole.
const BARE_MARKS: [&str; 10] = ["-1", "", "#", ".", "-", "_", "·", "none", "null", "nan"];
/// Beyond one step for each cell, the steps to find a split, and to find a second one.
const SEARCH_STEPS: u64 = 20_000_000;
const SECOND_SEARCH_STEPS: u64 = 500_000;
/// More faults than this are counted, but not described.
const MOST_FAULTS: usize = 20;

#[derive(Debug)]
pub(super) struct Verdict {
    /// The tiling; or, with faults, as much of it as is sound.
    pub board: Board,
    pub faults: Vec<Fault>,
    pub fault_count: usize,
    /// The tiles lie as ours do on a 2^k board, whatever their numbers.
    pub standard: bool,
}

/// Cells are given by their first few, and their count.
#[derive(Debug)]
pub(super) enum Fault {
    Uncovered(Vec<usize>, usize),
    Overlap(Vec<usize>, usize),
    NotAnL(Vec<usize>, usize),
    Scattered(Vec<usize>),
    LostHole,
    Area,
}

pub(super) fn judge(grid: &Grid, hole_mark: Option<&str>, notes: &mut Vec<String>) -> Result<Verdict> {
    Stored::check_size(grid.rows() as i64, grid.cols as i64)?;
    let mut counts = vec![0usize; grid.names.len()];
    grid.ids.iter().for_each(|&id| counts[id as usize] += 1);
    let mark = hole_mark.map(|mark| canonical(mark.trim()));
    let mut bare: Vec<_> = grid
        .names
        .iter()
        .map(|name| &**name == OVERLAP || BARE_MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(name)))
        .collect();

    if let Some(zero) = unfilled(grid, &counts, &bare) {
        bare[zero] = true;
        notes.push("0 is read as uncovered, since it fills more squares than a tile and a hole".into());
    }

    let holes = possible_holes(grid, &counts, &bare, mark);
    let mut verdicts = Vec::new();
    for &hole in &holes {
        let mut said = Vec::new();
        verdicts.push((with_hole(grid, Some(hole), &counts, &bare, &mut said)?, said));
    }
    let valid = verdicts.iter().filter(|(verdict, _)| verdict.faults.is_empty()).count();
    if let Some((verdict, said)) =
        verdicts.into_iter().min_by_key(|(verdict, _)| (verdict.fault_count, !verdict.standard))
    {
        let label = grid.label(holes[0]);
        if valid > 1 {
            notes.push(format!(
                "`{}` marks both the hole and a tile beside it, so the hole could be any of {valid} squares",
                excerpt(label)
            ));
        } else if counts[grid.ids[holes[0]] as usize] > 1 && verdict.faults.is_empty() {
            notes.push(format!(
                "`{}` is read both as the hole and as a tile; if it is only a tile, the hole is lost",
                excerpt(label)
            ));
        } else if mark.is_none() && !is_hole_mark(label) && !bare[grid.ids[holes[0]] as usize] {
            notes.push(format!("`{}` is read as the hole, since it stands only once", excerpt(label)));
        }
        notes.extend(said);
        return Ok(verdict);
    }

    let verdict = with_hole(grid, None, &counts, &bare, notes)?;
    let mut lone = (0..grid.len()).filter(|&cell| counts[grid.ids[cell] as usize] == 1);
    match (mark, lone.next(), lone.next()) {
        (Some(mark), ..) if !grid.names.iter().any(|name| &**name == mark) => notes.push(format!("no square holds the hole mark `{}`", excerpt(mark))),
        (None, Some(cell), None) if grid.len() % 3 == 1 && verdict.fault_count == 2 => notes.push(format!(
            "this is ambiguous: if `{0}` marks the hole and is no tile, the tiling is valid; say so with --hole-mark {0}",
            excerpt(grid.label(cell))
        )),
        _ => {}
    }
    Ok(verdict)
}

/// The label 0, if it stands in bulk among numbered tiles: an array that was never filled in.
fn unfilled(grid: &Grid, counts: &[usize], bare: &[bool]) -> Option<usize> {
    let zero = grid.names.iter().position(|name| &**name == "0").filter(|&zero| counts[zero] > 4)?;
    let others = || (0..counts.len()).filter(|&id| id != zero && !bare[id]);
    // On 4×4, orientations from 0 look the same, but then the first tile to be placed has a 0.
    let central =
        [5, 6, 9, 10].into_iter().filter(|&cell| grid.ids.get(cell) == Some(&(zero as u32))).count();
    let orientations =
        grid.len() == 16 && central >= 3 && others().filter(|&id| counts[id] == 3).count() >= 2;
    (others().all(|id| counts[id] <= 3) && !orientations).then_some(zero)
}

fn is_hole_mark(label: &str) -> bool {
    HOLE_MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(label))
}

/// The cell that is the hole; or the few that may be, where it touches a tile of the same label.
fn possible_holes(grid: &Grid, counts: &[usize], bare: &[bool], mark: Option<&str>) -> Vec<usize> {
    let rank = |id: usize| {
        let (label, once) = (&*grid.names[id], counts[id] == 1);
        let usual = HOLE_MARKS.iter().position(|mark| mark.eq_ignore_ascii_case(label));
        match mark {
            Some(mark) => (label == mark).then_some(0),
            None if label == OVERLAP => None,
            None if once && (usual.is_some() || label == "-1") => Some(usual.map_or(0, |at| at + 1)),
            None if grid.len() % 3 != 1 => None,
            None if once && bare[id] => Some(20),
            None if once && label.parse::<u128>().is_err() => Some(30),
            None if counts[id] % 3 == 1 && (usual.is_some() || bare[id]) => Some(40),
            None => None,
        }
    };
    let ranks: Vec<_> = (0..grid.names.len()).map(rank).collect();
    let mut best: Option<((usize, usize), Vec<usize>)> = None;
    let Ok(()) = grid.regions::<std::convert::Infallible>(None, |region| {
        let id = grid.ids[region[0]] as usize;
        let fits = region.len() == 1
            || (region.len() % 3 == 1 && region.len() <= 16 && !bare[id] && grid.len() <= 1 << 20);
        if let Some(key) = ranks[id].filter(|_| fits).map(|rank| (rank, region.len()))
            && best.as_ref().is_none_or(|best| key < best.0)
        {
            best = Some((key, region.to_vec()));
        }
        Ok(())
    });
    best.map(|best| best.1).unwrap_or_default()
}

fn with_hole(
    grid: &Grid,
    hole: Option<usize>,
    counts: &[usize],
    bare: &[bool],
    notes: &mut Vec<String>,
) -> Result<Verdict> {
    let (rows, cols, hole_at) = (grid.rows() as i64, grid.cols as i64, hole.map(|cell| grid.position(cell)));
    let id_of = |cell| grid.cell(cell).map(|cell| grid.ids[cell] as usize);
    let one_label = |ell: Ell| {
        let [a, b, c] = ell.cells().map(id_of);
        a == b && b == c && a.is_some_and(|id| !bare[id])
    };
    let ours =
        Board::build(rows, cols, hole_at, 0).ok().filter(|board| board.walk(board.region()).all(one_label));

    let mut verdict = Verdict {
        board: Stored::new(1, 1, None)?.into(),
        faults: Vec::new(),
        fault_count: 0,
        standard: false,
    };
    let mut blame = |fault| {
        verdict.faults.extend((verdict.fault_count < MOST_FAULTS).then_some(fault));
        verdict.fault_count += 1;
    };
    match (grid.len() % 3, hole) {
        (0, None) | (1, Some(_)) => {}
        (1, None) => blame(Fault::LostHole),
        _ => blame(Fault::Area),
    }
    let mut splitter = Splitter::new(grid, SEARCH_STEPS + grid.len() as u64);
    let (mut tiles, mut shared) = (Vec::new(), Vec::new());
    let mut scattered: FxHashMap<u32, Vec<usize>> = FxHashMap::default();
    grid.regions(hole, |region| {
        let few = || region[..region.len().min(6)].to_vec();
        let single = <[usize; 3]>::try_from(region).ok().and_then(|cells| Ell::covering(cells.map(|cell| grid.position(cell))));
        let count = tiles.len();
        match single {
            _ if grid.label(region[0]) == OVERLAP => blame(Fault::Overlap(few(), region.len())),
            _ if bare[grid.ids[region[0]] as usize] => blame(Fault::Uncovered(few(), region.len())),
            Some(ell) => tiles.push(ell),
            // The parts of one scattered tile are one fault.
            None if region.len() < 3 && counts[grid.ids[region[0]] as usize] == 3 => {
                let cells = scattered.entry(grid.ids[region[0]]).or_default();
                cells.extend_from_slice(region);
                if cells.len() == 3 {
                    blame(Fault::Scattered(std::mem::take(cells)));
                }
            }
            None if ours.is_some() => shared.push(region.to_vec()),
            None => {
                if splitter.split(region, |split| (tiles.extend_from_slice(split), false).1).is_err() {
                    bail!(
                        "{} touching squares have the label `{}`, and the search for a way to split them into Ls passed its limit",
                        region.len(), excerpt(grid.label(region[0]));
                        "give each tile a number of its own"
                    );
                }
                if tiles.len() == count { blame(Fault::NotAnL(few(), region.len())) } else { shared.push(region.to_vec()) }
            }
        }
        Ok(())
    })?;

    // Those that are left share their label with the hole.
    scattered
        .into_values()
        .filter(|cells| !cells.is_empty())
        .for_each(|cells| blame(Fault::NotAnL(cells.clone(), cells.len())));

    verdict.standard = ours.as_ref().is_some_and(|board| board.dyadic().is_some());
    if verdict.fault_count == 0 && !shared.is_empty() {
        let taken = if verdict.standard { "the standard tiling fits and is taken" } else { "one is taken" };
        splitter.steps = SECOND_SEARCH_STEPS + grid.len() as u64;
        notes.push(match splits_two_ways(&mut splitter, &shared) {
            Ok(true) => format!("touching tiles share labels, and split into Ls in several ways; {taken}"),
            Ok(false) => "touching tiles share labels, and split into Ls in just one way".into(),
            Err(Exhausted) => {
                format!("touching tiles share labels, and may split into Ls in several ways; {taken}")
            }
        });
    }
    if let Some(ours) = &ours {
        tiles = ours.walk(ours.region()).collect();
    }
    verdict.board = numbered(grid, tiles, ours, hole_at)?;
    Ok(verdict)
}

fn splits_two_ways(splitter: &mut Splitter, regions: &[Vec<usize>]) -> Result<bool, Exhausted> {
    for region in regions {
        let mut ways = 0;
        splitter.split(region, |_| {
            ways += 1;
            ways < 2
        })?;
        if ways > 1 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The board with its tiles in the order of their numbers, if each has its own.
fn numbered(
    grid: &Grid,
    mut tiles: Vec<Ell>,
    ours: Option<Board>,
    hole: Option<(i64, i64)>,
) -> Result<Board> {
    let id = |ell: Ell| grid.cell(ell.elbow()).map_or(0, |cell| grid.ids[cell] as usize);
    let mut by_number: Vec<_> =
        tiles.iter().map_while(|&ell| Some((grid.names[id(ell)].parse::<i128>().ok()?, ell))).collect();
    let in_order = by_number.is_sorted_by_key(|tile| tile.0);
    by_number.sort_by_key(|tile| tile.0);
    by_number.dedup_by_key(|tile| tile.0);
    match &ours {
        Some(ours) if in_order || by_number.len() < tiles.len() => return Ok(ours.clone()),
        _ if by_number.len() == tiles.len() => tiles = by_number.into_iter().map(|tile| tile.1).collect(),
        _ => {}
    }
    let mut board = Stored::new(grid.rows() as i64, grid.cols as i64, hole)?;
    for ell in tiles {
        let level = grid.levels.get(id(ell)).copied().or(ours.as_ref().map(|ours| ours.level(ell) as u8));
        board.place(ell, level.unwrap_or(1));
    }
    Ok(board.into())
}
