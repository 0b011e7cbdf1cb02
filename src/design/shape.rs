//! Boards with squares cut out.

use std::sync::Arc;

use super::board;
use super::hole::{self, distinct_index, require_on_board};
use crate::io::Resources;
use crate::problem::{Error, Result, bail, counted};
use crate::recipe::{FigureName, Hole, Key, Options};
use crate::tiling::search::{self, Failure};
use crate::tiling::{Board, Region, Square, Stored, feasible};

/// Before searching, this many holes are tried in case the rectangle's own tiling fits the remaining squares.
const TRIED_HOLES: usize = 4;
/// The most squares that all targets together may span: eight times the largest board.
const MAX_SPANNED: u128 = 1 << 27;
/// On a board of up to this many squares, each is tried as the hole. On a larger one, nearly all will do.
const MAX_TRIED_SQUARES: u128 = 1024;

/// The board's squares without those that `remove` names, and its hole. It has no tiles yet.
pub(super) fn cut_out(options: &Options, region: Region, resources: &Resources) -> Result<Stored> {
    let (targets, base) = (&options.remove, options.index_base);
    let hole = options.tiling.as_ref().map_or_else(|| hole::on_rectangle(options, region), Board::hole_at);
    require_on_board(options, region, hole)?;
    let mut board = Stored::new(region.rows(), region.cols(), None).map_err(|error| error.about("remove"))?;
    let uncut = match options.tiling.clone() {
        None if targets.iter().any(|target| target.needs_tiles()) => {
            Some(board::rectangle(options, region, hole, resources)?)
        }
        stored => stored,
    };
    if let Some(uncut) = uncut.as_ref().filter(|uncut| uncut.is_shaped()) {
        region.cells().filter(|&cell| uncut.is_removed(cell)).for_each(|cell| board.remove(cell));
    }
    let cuts = targets.iter().map(|target| target.select(region, hole, uncut.as_ref(), base));
    let cuts = cuts.collect::<Result<Vec<_>>>().map_err(|error| error.within("⟦remove⟧").about("remove"))?;
    if cuts.iter().map(|cut| cut.bounds(region).area()).sum::<u128>() > MAX_SPANNED {
        bail!(in "remove": "⟦remove⟧ is past the limit of {MAX_SPANNED} squares in all its targets"; "give fewer; a level, dark or light counts as the whole board");
    }
    for cut in cuts {
        let level_at = |cell| uncut.as_ref()?.level_at(cell);
        cut.bounds(region)
            .cells()
            .filter(|&cell| cut.contains(cell, level_at))
            .for_each(|cell| board.remove(cell));
    }
    // A hole that the user left to us moves to a square that works, and exists only if the count of squares
    // needs it.
    let adapts = board.removed > 0
        && uncut.is_none()
        && matches!(options.hole, Hole::Near(_) | Hole::Random | Hole::Distinct);
    board.hole = match adapts {
        false => hole.filter(|&hole| board.is_free(hole)),
        true if board.free_count() % 3 == 1 => {
            working_hole(options, &board, hole.unwrap_or(region.middle()), resources)
        }
        true => None,
    };
    Ok(board)
}

/// Whether `distinct` counts the holes of the cut board. In version 1 it counted those of the rectangle.
pub(super) fn counts_own_holes(options: &Options) -> bool {
    !options.source(Key::Hole).is_version_1 || options.seeds.is_some()
}

/// A hole that leaves a tiling, if there is one: the seed's own under `distinct`, or the nearest to `target`.
fn working_hole(options: &Options, board: &Stored, target: Square, resources: &Resources) -> Option<Square> {
    let free = Vec::from_iter(board.region.cells().filter(|&cell| board.is_free(cell)));
    let works = |&hole: &Square| {
        board.region.area() > MAX_TRIED_SQUARES
            || search::tile(board.region, |cell| cell != hole && board.is_free(cell)).is_ok()
    };
    let distance = |cell: &Square| (cell.row - target.row).pow(2) + (cell.col - target.col).pow(2);
    let nearest = free.iter().copied().min_by_key(distance);
    let is_distinct = matches!(options.hole, Hole::Distinct) && counts_own_holes(options);
    // In version 1, the hole of a board without tiles did not have to work.
    let takes_any = options.figure == FigureName::Board && options.source(Key::Figure).is_version_1;
    if !is_distinct && (takes_any || nearest.iter().all(works)) {
        return nearest;
    }
    let holes =
        resources.cached(&free, || Ok(Arc::new(Vec::from_iter(free.iter().copied().filter(works))))).ok()?;
    match holes.len() {
        0 => nearest,
        count if is_distinct => {
            Some(holes[distinct_index(options.seed, board.region, count as u128) as usize])
        }
        _ => holes.iter().copied().min_by_key(distance),
    }
}

/// The board with its cuts, tiled.
pub(super) fn tiled(options: &Options, region: Region, resources: &Resources) -> Result<Board> {
    let mut board = cut_out(options, region, resources)?;
    // If the cuts follow tile borders in a known tiling, as on an L-shaped board, that tiling is kept.
    let removed = region.cells().filter(|&cell| board.is_removed(cell)).take(TRIED_HOLES);
    let holes = board.hole.into_iter().chain(removed).map(Some).chain([None]);
    let holes =
        holes.filter(|&hole| feasible::tileable(region.rows(), region.cols(), hole)).take(TRIED_HOLES);
    let ours = holes.filter_map(|hole| Board::of_region(region, hole).ok());
    let fitting = |known: &Board| known.walk(region).filter(|&ell| board.fits(ell)).count();
    let is_partial = |known: &Board| known.stored().is_some_and(|known| !known.is_complete());
    let mut known = options.tiling.clone().into_iter().chain(ours);
    if let Some(known) = known.find(|known| is_partial(known) || 3 * fitting(known) == board.free_count()) {
        for ell in known.walk(region) {
            if board.fits(ell) {
                board.place(ell, known.level(ell) as u8);
            }
        }
    } else {
        let tiles = search::tile(region, |cell| board.is_free(cell))
            .map_err(|failure| untileable(failure, &board, options.index_base))?;
        tiles.into_iter().for_each(|ell| board.place(ell, 1));
    }
    Ok(board.into())
}

fn untileable(failure: Failure, board: &Stored, base: i64) -> Error {
    let all = board.free_count();
    let reason = match failure {
        Failure::GaveUp => {
            let error = Error::new(format!(
                "the search gave up at its limit; the {all} squares may or may not have a tiling"
            ));
            return error
                .with_hint("try a smaller region, or give a tiling with ⟦from FILE⟧ ⟦partial⟧")
                .about("remove");
        }
        Failure::Area { squares, .. } if squares == all => {
            format!("there are {} to cover, which is not a multiple of 3", counted(squares, "square"))
        }
        Failure::Area { at, squares } => {
            format!(
                "the part at {} has {}, which is not a multiple of 3",
                at.name(base),
                counted(squares, "square")
            )
        }
        Failure::Scattered { squares, tiles } => {
            format!(
                "no tile covers two of the {squares} squares in every other row and column, and there is room for only {}",
                counted(tiles, "tile")
            )
        }
        Failure::Spot(at) => format!("the squares around {} cannot all be covered", at.name(base)),
        Failure::Exhausted => "every way of laying the tiles fails".into(),
    };
    let hole = board
        .hole
        .map_or(String::new(), |hole| format!(" (the hole is at {}; ⟦hole none⟧ fills it)", hole.name(base)));
    Error::new(format!("no tiling exists: {reason}"))
        .with_hint(format!("remove other squares{hole}, or draw the board alone with ⟦figure board⟧"))
        .about("remove")
}
