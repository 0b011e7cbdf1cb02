//! Boards with squares cut out, and boards without tiles.

use super::OptionReader;
use crate::error::{Error, Result, bail, counted};
use crate::recipe::positions::Hole;
use crate::tiling::search::{self, Failure};
use crate::tiling::{Board, Dyadic, Region, Square, Stored, feasible};

/// Before searching, this many holes are tried in case the rectangle's own tiling fits the remaining squares.
const TRIED_HOLES: usize = 4;
/// The most squares that all targets together may span: eight times the largest board.
const MAX_SPANNED: u128 = 1 << 27;

impl OptionReader<'_> {
    pub(super) fn has_cuts(&self) -> bool {
        !self.options.remove().is_empty()
    }

    /// The hole after `remove` is applied, which may move or drop it.
    pub fn final_hole(&self, region: Region) -> Result<Option<Square>> {
        if self.has_cuts() { Ok(self.cut_out(region)?.hole) } else { Ok(self.hole(region)) }
    }

    /// A board without tiles, whether or not it could be tiled, and whether it has a hole.
    pub fn bare_board(&self) -> Result<(Board, bool)> {
        let region = self.board_size()?;
        let board = match Board::order_of(region.rows(), region.cols()) {
            Some(order) if !self.has_cuts() && self.options.tiling().is_none() => {
                let hole = self.hole(region);
                self.require_on_board(region, hole)?;
                return Ok((Dyadic { order, hole: hole.unwrap_or(Square::ORIGIN) }.into(), hole.is_some()));
            }
            _ => self.cut_out(region)?,
        };
        let has_hole = board.hole.is_some();
        Ok((board.into(), has_hole))
    }

    /// The board's squares with those cut out that `remove` names.
    fn cut_out(&self, region: Region) -> Result<Stored> {
        let (stored, targets, base) = (self.options.tiling(), self.options.remove(), self.index_base());
        let hole = stored.as_ref().map_or_else(|| self.hole(region), Board::hole_at);
        self.require_on_board(region, hole)?;
        let mut board =
            Stored::new(region.rows(), region.cols(), None).map_err(|error| error.about("remove"))?;
        let uncut = match stored {
            None if targets.iter().any(|target| target.needs_tiles()) => Some(self.tiled(region, hole)?),
            stored => stored,
        };
        if let Some(uncut) = uncut.as_ref().filter(|uncut| uncut.is_shaped()) {
            region.cells().filter(|&cell| uncut.is_removed(cell)).for_each(|cell| board.remove(cell));
        }
        let cuts = targets.iter().map(|target| target.select(region, hole, uncut.as_ref(), base));
        let cuts =
            cuts.collect::<Result<Vec<_>>>().map_err(|error| error.within("⟦remove⟧").about("remove"))?;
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
        // An automatic hole moves to a square that works, and exists only if the square count needs it.
        let adapts = board.removed > 0
            && uncut.is_none()
            && matches!(self.options.hole(), Hole::Near(_) | Hole::Random | Hole::Distinct);
        board.hole = if !adapts {
            hole.filter(|&hole| board.is_free(hole))
        } else if board.free_count() % 3 == 1 {
            let target = hole.unwrap_or(region.middle());
            let distance = |cell: &Square| (cell.row - target.row).pow(2) + (cell.col - target.col).pow(2);
            region.cells().filter(|&cell| board.is_free(cell)).min_by_key(distance)
        } else {
            None
        };
        Ok(board)
    }

    /// The board with its cuts, tiled.
    pub(super) fn shaped_board(&self, region: Region) -> Result<Board> {
        let mut board = self.cut_out(region)?;
        // If the cuts follow tile borders in a known tiling, as on an L-shaped board, that tiling is kept.
        let stored = self.options.tiling();
        let removed = region.cells().filter(|&cell| board.is_removed(cell)).take(TRIED_HOLES);
        let holes = board.hole.into_iter().chain(removed).map(Some).chain([None]);
        let holes =
            holes.filter(|&hole| feasible::tileable(region.rows(), region.cols(), hole)).take(TRIED_HOLES);
        let ours = holes.filter_map(|hole| Board::of_region(region, hole).ok());
        let fitting = |known: &Board| known.walk(region).filter(|&ell| board.fits(ell)).count();
        let is_partial = |known: &Board| known.stored().is_some_and(|known| !known.is_complete());
        let known = stored
            .into_iter()
            .chain(ours)
            .find(|known| is_partial(known) || 3 * fitting(known) == board.free_count());
        if let Some(known) = known {
            for ell in known.walk(region) {
                if board.fits(ell) {
                    board.place(ell, known.level(ell) as u8);
                }
            }
        } else {
            let tiles = search::tile(region, |cell| board.is_free(cell))
                .map_err(|failure| self.untileable(failure, &board))?;
            tiles.into_iter().for_each(|ell| board.place(ell, 1));
        }
        Ok(board.into())
    }

    fn untileable(&self, failure: Failure, board: &Stored) -> Error {
        let (base, all) = (self.index_base(), board.free_count());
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
        let hole = board.hole.map_or(String::new(), |hole| {
            format!(" (the hole is at {}; ⟦hole none⟧ fills it)", hole.name(base))
        });
        Error::new(format!("no tiling exists: {reason}"))
            .with_hint(format!("remove other squares{hole}, or draw the board alone with ⟦figure board⟧"))
            .about("remove")
    }
}
