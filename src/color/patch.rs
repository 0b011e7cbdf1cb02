//! Colours the unit tiles of a 2^k board a square patch at a time.
//!
//! The result is that of going from tile to tile through the [graph](super::graph), but arrays
//! make it several times as fast. A patch is worked out with a margin, inside which the tiles that
//! it lacks have stopped mattering.

use rustc_hash::FxHashMap;

use super::assign::{Moves, PICKING_ROUNDS};
use super::{Color, Painter};
use crate::hash::{Channel, below, extend, hash};
use crate::tiling::{Dyadic, Ell, Region, Square, Vertex};

const SIDE: i64 = 256;
/// Each class's turn carries a difference two cells further, and a round has three turns.
const MARGIN_OF_A_ROUND: i64 = 6;
/// The classes in the order of their turns.
const TURNS: [usize; 3] = [2, 0, 1];
/// A set of picks is the bits of one word, and this one stands for no pick.
pub(super) const NO_PICK: u8 = 63;
/// The cache is emptied past this many patches, about 5 MB, unless one row of them is longer.
const MAX_PATCHES: usize = 40;

#[derive(Default)]
pub(super) struct Patches {
    /// By the patch's top-left vertex, its place in `colors`.
    known: FxHashMap<Vertex, usize>,
    last: Option<(Vertex, usize)>,
    /// For each patch, the colour at each notch. One that was not found is transparent.
    colors: Vec<Vec<Color>>,
}

/// Only every other vertex can be a notch.
fn slot(notch: Vertex) -> usize {
    (notch.row.rem_euclid(SIDE) * SIDE + notch.col.rem_euclid(SIDE)) as usize / 2
}

impl Patches {
    /// None where the contrast could not be reached.
    pub fn color(&mut self, painter: &Painter, board: Dyadic, ell: Ell, moves: &mut Moves) -> Option<Color> {
        let corner = Vertex::new(ell.notch.row & !(SIDE - 1), ell.notch.col & !(SIDE - 1));
        let index = match self.last {
            Some((last, index)) if last == corner => index,
            _ => self.find(painter, board, corner, moves),
        };
        self.last = Some((corner, index));
        Some(self.colors[index][slot(ell.notch)]).filter(|color| color.is_opaque())
    }

    fn find(&mut self, painter: &Painter, board: Dyadic, corner: Vertex, moves: &mut Moves) -> usize {
        if let Some(&index) = self.known.get(&corner) {
            return index;
        }
        // A band of a wide picture comes back to every patch in its row.
        if self.known.len() >= MAX_PATCHES && !self.known.keys().any(|known| known.row == corner.row) {
            *self = Self::default();
        }
        if self.known.len() >= 8 * MAX_PATCHES {
            *self = Self::default();
        }
        self.colors.push(Patch::new(painter, board, corner).colors(moves));
        self.known.insert(corner, self.colors.len() - 1);
        self.colors.len() - 1
    }
}

struct Patch<'a> {
    painter: &'a Painter,
    core: Region,
    /// The core, its margin, and the cells that the outermost tiles look at.
    cells: Region,
    /// By class, each tile with the place of the cell at its notch.
    tiles: [Vec<(Ell, usize)>; 3],
    /// By orientation, how far from that place the tile's own cells lie, and those around it.
    own: [[isize; 3]; 4],
    around: [[isize; 7]; 4],
}

impl<'a> Patch<'a> {
    fn new(painter: &'a Painter, board: Dyadic, corner: Vertex) -> Self {
        let rounds = if painter.picks() { PICKING_ROUNDS } else { 0 } + usize::from(painter.may_clash);
        let core = Region::new(Square::new(corner.row, corner.col), SIDE, SIDE);
        let notches = core.grown(rounds as i64 * MARGIN_OF_A_ROUND).intersect(board.region());
        let cells = notches.grown(3);
        let mut tiles: [Vec<_>; 3] = Default::default();
        board.scan(notches, |ell| {
            let place = cells.index_of(Square::new(ell.notch.row, ell.notch.col));
            tiles[usize::from(painter.classes().of(ell))].push((ell, place));
        });
        let offset = |cell: Square| (cell.row * cells.cols() + cell.col) as isize;
        let at_origin = crate::tiling::Orientation::ALL.map(|missing| Ell::unit(Vertex::ORIGIN, missing));
        let (own, around) = (
            at_origin.map(|ell| ell.cells().map(offset)),
            at_origin.map(|ell| ell.surroundings().map(offset)),
        );
        Self { painter, core, cells, tiles, own, around }
    }

    fn write<T: Copy>(&self, image: &mut [T], (ell, place): (Ell, usize), value: T) {
        self.own[ell.missing as usize]
            .iter()
            .for_each(|&offset| image[place.wrapping_add_signed(offset)] = value);
    }

    fn neighbors<T: Copy>(&self, image: &[T], (ell, place): (Ell, usize)) -> [T; 7] {
        self.around[ell.missing as usize].map(|offset| image[place.wrapping_add_signed(offset)])
    }

    /// For each cell, the swatch that its tile picks.
    fn picks(&self) -> Vec<u8> {
        let (painter, mut picks) = (self.painter, vec![NO_PICK; self.cells.area() as usize]);
        for (class, tiles) in (0..).zip(&self.tiles) {
            let first = painter.first_pick(class);
            tiles.iter().for_each(|&tile| self.write(&mut picks, tile, first));
        }
        if !painter.picks() {
            return picks;
        }
        let (all, start) =
            ((1u64 << painter.swatches.own) - 1, hash(painter.coloring.noise.seed, Channel::Pick, []));
        let dice = self.tiles.each_ref().map(|tiles| {
            Vec::from_iter(tiles.iter().map(|(ell, _)| extend(start, [ell.notch.row, ell.notch.col])))
        });
        for round in 1..=PICKING_ROUNDS as i64 {
            for class in TURNS {
                for (&tile, &dice) in self.tiles[class].iter().zip(&dice[class]) {
                    let mut free =
                        self.neighbors(&picks, tile).into_iter().fold(all, |free, pick| free & !(1 << pick));
                    for _ in 0..below(extend(dice, [round]), free.count_ones().into()) {
                        free &= free - 1;
                    }
                    self.write(&mut picks, tile, free.trailing_zeros() as u8);
                }
            }
        }
        picks
    }

    fn colors(&self, moves: &mut Moves) -> Vec<Color> {
        let (painter, picks) = (self.painter, self.picks());
        let mut settled = vec![Color::TRANSPARENT; if painter.may_clash { picks.len() } else { 0 }];
        let mut colors = vec![Color::TRANSPARENT; (SIDE * SIDE / 2) as usize];
        for &tile @ (ell, place) in TURNS.iter().flat_map(|&class| &self.tiles[class]) {
            let pick = picks[place.wrapping_add_signed(self.own[ell.missing as usize][0])];
            let mut color = painter.preferred(ell, || pick).color;
            if painter.may_clash {
                color = painter
                    .moved_clear(self.neighbors(&settled, tile), color, moves)
                    .unwrap_or(Color::TRANSPARENT);
                self.write(&mut settled, tile, color);
            }
            if self.core.contains(Square::new(ell.notch.row, ell.notch.col)) {
                colors[slot(ell.notch)] = color;
            }
        }
        colors
    }
}
