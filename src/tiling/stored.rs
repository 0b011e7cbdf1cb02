//! A tiling that has no closed form and is kept tile by tile.

use std::sync::{Arc, OnceLock};

use super::{Area, Ell, Orientation, Region, Square, Vertex};
use crate::problem::{Result, bail};

/// The maximum area of a stored board: 4096×4096 squares.
const MAX_CELLS: u128 = 1 << 24;
const UNCOVERED: u32 = u32::MAX;
const REMOVED: u32 = u32::MAX - 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Stored {
    pub region: Region,
    pub hole: Option<Square>,
    pub levels: u32,
    /// How many squares were cut out.
    pub removed: usize,
    /// The tiles in placing order.
    tiles: Vec<Laid>,
    /// For each cell, the index of its tile.
    owners: Vec<u32>,
    pub(super) classes: KnownClasses,
}

/// A unit tile in twelve bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Laid {
    notch: (u32, u32),
    missing: Orientation,
    level: u8,
}

impl Stored {
    pub fn check_size(rows: i64, cols: i64) -> Result {
        if Region::of_size(rows, cols).area() > MAX_CELLS {
            bail!(
                "a {rows}×{cols} board is past the limit of {MAX_CELLS} squares (4096×4096)";
                "only boards of side 2^k can be larger"
            );
        }
        Ok(())
    }

    /// An empty board.
    pub fn new(rows: i64, cols: i64, hole: Option<Square>) -> Result<Self> {
        Self::check_size(rows, cols)?;
        let owners = vec![UNCOVERED; (rows * cols) as usize];
        Ok(Self {
            region: Region::of_size(rows, cols),
            hole,
            levels: 0,
            removed: 0,
            tiles: Vec::new(),
            owners,
            classes: KnownClasses::default(),
        })
    }

    /// Whether a square lies on the board, and is neither the hole nor covered.
    pub fn is_free(&self, cell: Square) -> bool {
        self.region.contains(cell)
            && Some(cell) != self.hole
            && self.owners[self.region.index_of(cell)] == UNCOVERED
    }

    /// Cuts a square out, if it is free.
    pub fn remove(&mut self, cell: Square) {
        if self.is_free(cell) {
            self.owners[self.region.index_of(cell)] = REMOVED;
            self.removed += 1;
        }
    }

    pub fn is_removed(&self, cell: Square) -> bool {
        self.removed > 0 && self.region.contains(cell) && self.owners[self.region.index_of(cell)] == REMOVED
    }

    /// How many squares are free.
    pub fn free_count(&self) -> usize {
        self.owners.len() - 3 * self.len() - self.removed - usize::from(self.hole.is_some())
    }

    /// Whether a tile would lie on free squares of the board.
    pub fn fits(&self, ell: Ell) -> bool {
        ell.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Adds a tile that [fits](Self::fits).
    pub fn place(&mut self, ell: Ell, level: u8) {
        for cell in ell.cells() {
            self.owners[self.region.index_of(cell)] = self.tiles.len() as u32;
        }
        self.tiles.push(Laid {
            notch: (ell.notch.row as u32, ell.notch.col as u32),
            missing: ell.missing,
            level,
        });
        self.levels = self.levels.max(level.into());
    }

    /// The board with only this many of its tiles.
    pub fn first_tiles(&self, count: usize) -> Self {
        let tiles = self.tiles[..count].to_vec();
        let owner = |&owner: &u32| if (count as u32..REMOVED).contains(&owner) { UNCOVERED } else { owner };
        Self {
            levels: tiles.iter().map(|tile| tile.level.into()).max().unwrap_or(0),
            owners: self.owners.iter().map(owner).collect(),
            classes: KnownClasses::default(),
            tiles,
            ..*self
        }
    }

    /// Whether every square but the hole is covered.
    pub fn is_complete(&self) -> bool {
        self.free_count() == 0
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    /// The index of the tile on a cell, which may lie off the board.
    pub fn index_at(&self, cell: Square) -> Option<usize> {
        let owner = self.region.contains(cell).then(|| self.owners[self.region.index_of(cell)]);
        owner.filter(|&owner| owner < REMOVED).map(|owner| owner as usize)
    }

    pub fn index_of(&self, ell: Ell) -> usize {
        self.index_at(ell.elbow()).expect("the tile comes from this board")
    }

    pub fn ell(&self, index: usize) -> Ell {
        let Laid { notch, missing, .. } = self.tiles[index];
        Ell::unit(Vertex::new(notch.0.into(), notch.1.into()), missing)
    }

    pub fn level(&self, index: usize) -> u32 {
        self.tiles[index].level.into()
    }

    /// See [`Board::scan`](super::Board::scan).
    pub fn scan<E>(&self, region: Region, mut visit: impl FnMut(Ell) -> Result<(), E>) -> Result<(), E> {
        let notches = Region { bottom: region.bottom + 1, right: region.right + 1, ..region };
        region.grown(1).intersect(self.region).cells().try_for_each(|cell| {
            let tile = self.index_at(cell).map(|index| self.ell(index));
            let is_wanted = |ell: &Ell| {
                ell.elbow() == cell && notches.contains(Square::new(ell.notch.row, ell.notch.col))
            };
            tile.filter(is_wanted).map_or(Ok(()), &mut visit)
        })
    }

    /// The tiles that overlap an area, in placing order.
    pub fn walk(&self, area: impl Area) -> impl Iterator<Item = Ell> {
        const STRETCH: i64 = 16;
        let bounds = area.bounds().intersect(self.region);
        let mut indices = Vec::new();
        for row in bounds.top..bounds.bottom {
            for col in (bounds.left..bounds.right).step_by(STRETCH as usize) {
                let stretch = Region::new(Square::new(row, col), 1, STRETCH).intersect(bounds);
                if area.touches(stretch) {
                    indices.extend(stretch.cells().filter_map(|cell| Some(self.index_at(cell)? as u32)));
                }
            }
        }
        indices.sort_unstable();
        indices.dedup();
        indices.into_iter().map(|index| self.ell(index as usize))
    }
}

/// Caches a stored board's graph colourings (see `Classes`), indexed by the number of classes asked for.
#[derive(Debug, Clone, Default)]
pub(super) struct KnownClasses(pub [OnceLock<Arc<[u8]>>; 9]);

/// The cache is derived from the tiles, so it is ignored when boards are compared.
impl PartialEq for KnownClasses {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for KnownClasses {}
