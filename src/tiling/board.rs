//! A board with its tiling, which is either computed on demand or stored tile by tile.

use std::fmt;
use std::sync::Arc;

use super::{Area, Cell, Dyadic, Ell, MAX_ORDER, Region, Square, Stored, Tile, feasible, rectangle};
use crate::problem::{Result, bail};

/// A board together with its tiling. Cheap to clone.
///
/// A board of side 2^k stores no tiles, so a query is as fast on 2^124 squares as on a chessboard.
///
/// ```
/// use tromino::{Board, Cell};
///
/// let board = Board::new(3, Cell::new(1, 2))?;
/// assert_eq!(board.tiles().count(), 21);
/// assert_eq!(board.tile_at(Cell::new(7, 7)).unwrap().number(), 21);
/// assert_eq!(board.tile_at(Cell::new(1, 2)), None);
///
/// let huge = Board::new(62, Cell::new(0, 0))?;
/// assert_eq!(huge.tiles_in(Cell::new(1 << 61, 1 << 61), 1, 1).next().unwrap().level(), 1);
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Board(Kind);

#[derive(Clone, PartialEq, Eq)]
enum Kind {
    Dyadic(Dyadic),
    Stored(Arc<Stored>),
}

impl Board {
    /// The divide-and-conquer tiling of the board of side 2^`order`.
    ///
    /// # Errors
    /// If the order is above 62, or the hole is off the board.
    pub fn new(order: u32, hole: Cell) -> Result<Self> {
        if order > MAX_ORDER {
            bail!("order {order} is too large"; "orders run from 0 to {MAX_ORDER}");
        }
        Self::rectangle(1 << order, 1 << order, Some(hole))
    }

    /// A tiling of any rectangle, with one hole or none. A square of side 2^k is tiled as by
    /// [`new`](Self::new).
    ///
    /// ```
    /// use tromino::{Board, Cell};
    ///
    /// assert_eq!(Board::rectangle(5, 9, None)?.tile_count(), 15);
    /// assert!(Board::rectangle(5, 5, Some(Cell::new(1, 1))).is_err());
    /// # Ok::<(), tromino::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no tiling exists (the error gives the reason), or if a board other than a 2^k square has more than
    /// 4096×4096 squares.
    pub fn rectangle(rows: u64, cols: u64, hole: Option<Cell>) -> Result<Self> {
        let Square { row: rows, col: cols } = Cell::new(rows, cols).signed();
        let hole = hole.map(Cell::signed);
        Self::check_size(rows, cols)?;
        feasible::require(rows, cols, hole, 0, feasible::Remedy::to_string)?;
        Ok(match Self::order_of(rows, cols).zip(hole) {
            Some((order, hole)) => Dyadic { order, hole }.into(),
            None => rectangle::tile(rows, cols, hole)?.into(),
        })
    }

    /// The tiling that [`rectangle`](Self::rectangle) builds for a region that starts at the origin.
    pub(crate) fn of_region(region: Region, hole: Option<Square>) -> Result<Self> {
        Self::rectangle(region.rows() as u64, region.cols() as u64, hole.map(Cell::at))
    }

    pub(crate) fn check_size(rows: i64, cols: i64) -> Result {
        if rows < 1 || cols < 1 {
            bail!("a {rows}×{cols} board has no squares"; "give at least one row and one column");
        }
        Self::order_of(rows, cols).map_or_else(|| Stored::check_size(rows, cols), |_| Ok(()))
    }

    pub(crate) fn order_of(rows: i64, cols: i64) -> Option<u32> {
        (rows == cols && rows.count_ones() == 1).then(|| rows.trailing_zeros())
    }

    /// The number of rows.
    pub fn rows(&self) -> u64 {
        self.region().rows() as u64
    }

    /// The number of columns.
    pub fn cols(&self) -> u64 {
        self.region().cols() as u64
    }

    /// The missing square.
    pub fn hole(&self) -> Option<Cell> {
        self.hole_at().map(Cell::at)
    }

    /// The number of tiles.
    pub fn tile_count(&self) -> u128 {
        match &self.0 {
            Kind::Dyadic(board) => Dyadic::tile_count(board.order),
            Kind::Stored(board) => board.len() as u128,
        }
    }

    /// The level of the deepest tiles: k on a board of side 2^k.
    pub fn levels(&self) -> u32 {
        match &self.0 {
            Kind::Dyadic(board) => board.order,
            Kind::Stored(board) => board.levels,
        }
    }

    /// The tile that covers a cell, or `None` for the hole and for cells off the board.
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        self.ell_at(cell.signed()).map(|ell| self.tile(ell))
    }

    /// Every tile, in placing order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.walk(self.region()).map(|ell| self.tile(ell))
    }

    /// The tiles that overlap a rectangle of cells, in placing order. The cost depends on the size of the
    /// rectangle, not of the board.
    pub fn tiles_in(&self, top_left: Cell, rows: u64, cols: u64) -> impl Iterator<Item = Tile> {
        let Square { row: rows, col: cols } = Cell::new(rows, cols).signed();
        self.walk(Region::new(top_left.signed(), rows, cols)).map(|ell| self.tile(ell))
    }

    fn tile(&self, ell: Ell) -> Tile {
        Tile { ell, number: self.number(ell), level: self.level(ell) }
    }

    pub(crate) fn dyadic(&self) -> Option<Dyadic> {
        if let Kind::Dyadic(board) = self.0 { Some(board) } else { None }
    }

    pub(crate) fn stored(&self) -> Option<&Stored> {
        if let Kind::Stored(board) = &self.0 { Some(board) } else { None }
    }

    pub(crate) fn region(&self) -> Region {
        match &self.0 {
            Kind::Dyadic(board) => board.region(),
            Kind::Stored(board) => board.region,
        }
    }

    pub(crate) fn hole_at(&self) -> Option<Square> {
        match &self.0 {
            Kind::Dyadic(board) => Some(board.hole),
            Kind::Stored(board) => board.hole,
        }
    }

    pub(crate) fn ell_at(&self, cell: Square) -> Option<Ell> {
        match &self.0 {
            Kind::Dyadic(board) => board.region().contains(cell).then(|| board.ell_at(cell, 0))?,
            Kind::Stored(board) => board.index_at(cell).map(|index| board.ell(index)),
        }
    }

    /// Whether a square was cut out of the board.
    pub(crate) fn is_removed(&self, cell: Square) -> bool {
        self.stored().is_some_and(|board| board.is_removed(cell))
    }

    pub(crate) fn is_shaped(&self) -> bool {
        self.stored().is_some_and(|board| board.removed > 0)
    }

    /// Whether a square is part of the board. The hole counts as part of it, and removed squares do not.
    pub(crate) fn has(&self, cell: Square) -> bool {
        self.region().contains(cell) && !self.is_removed(cell)
    }

    pub(crate) fn numbered(&self, number: u128) -> Option<Ell> {
        (1..=self.tile_count()).contains(&number).then(|| match &self.0 {
            Kind::Dyadic(board) => board.numbered(number),
            Kind::Stored(board) => board.ell(number as usize - 1),
        })
    }

    /// A supertile has the number of the unit tile at its notch.
    pub(crate) fn number(&self, ell: Ell) -> u128 {
        match &self.0 {
            Kind::Dyadic(board) => board.number(ell),
            Kind::Stored(board) => board.index_of(ell) as u128 + 1,
        }
    }

    /// A supertile has the level of the unit tile at its notch.
    pub(crate) fn level(&self, ell: Ell) -> u32 {
        match &self.0 {
            Kind::Dyadic(board) => board.order - Dyadic::height(ell),
            Kind::Stored(board) => board.level(board.index_of(ell)),
        }
    }

    /// Whether any tile of this level overlaps a region.
    pub(crate) fn has_level(&self, region: Region, level: u32) -> bool {
        match &self.0 {
            _ if region == self.region() => true,
            Kind::Dyadic(board) => board.has_level(region, level),
            Kind::Stored(board) => board.walk(region).any(|ell| self.level(ell) == level),
        }
    }

    /// Calls `visit` with each unit tile whose notch lies in a region or on its edge, row by row. This is
    /// several times as fast as [`walk`](Self::walk), which keeps the placing order.
    #[inline]
    pub(crate) fn scan<E>(&self, region: Region, visit: impl FnMut(Ell) -> Result<(), E>) -> Result<(), E> {
        match &self.0 {
            Kind::Dyadic(board) => board.scan(region, visit),
            Kind::Stored(board) => board.scan(region, visit),
        }
    }

    pub(crate) fn walk<'a>(&'a self, area: impl Area + Send + 'a) -> Walk<'a> {
        self.walk_to_level(area, u32::MAX)
    }

    pub(crate) fn walk_to_level<'a>(&'a self, area: impl Area + Send + 'a, deepest: u32) -> Walk<'a> {
        match &self.0 {
            Kind::Dyadic(board) => Box::new(board.walk(area, deepest)),
            Kind::Stored(board) => Box::new(board.walk(area).filter(move |&ell| self.level(ell) <= deepest)),
        }
    }
}

/// Unit tiles in placing order.
type Walk<'a> = Box<dyn Iterator<Item = Ell> + Send + 'a>;

impl From<Dyadic> for Board {
    fn from(board: Dyadic) -> Self {
        Self(Kind::Dyadic(board))
    }
}

impl From<Stored> for Board {
    fn from(board: Stored) -> Self {
        Self(Kind::Stored(Arc::new(board)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut board = f.debug_struct("Board");
        board.field("rows", &self.rows()).field("cols", &self.cols()).field("hole", &self.hole());
        board.finish_non_exhaustive()
    }
}
