//! Colours the unit tiles of a board a square patch at a time.
//!
//! The result matches colouring [tile by tile](super::settle), but arrays make it several times as fast.
//! Each patch is computed with a margin so wide that tiles beyond it cannot affect the result.

use std::convert::Infallible;

use super::contrast::LabColor;
use super::graph::turn;
use super::painter::{Moves, PICKING_ROUNDS, Preferred};
use super::{Painter, Scheme, TileColor};
use crate::color::Color;
use crate::tiling::hash::{Channel, below, extend, hash};
use crate::tiling::{Ell, Orientation, Region, Square, Vertex};

pub(super) const SIDE: i64 = 128;
/// Colouring one class of tiles can spread the effect of an omitted tile by this many cells.
const MARGIN_OF_A_TURN: i64 = 2;
/// Marks a cell with no pick yet. Sets of picks are `u64` bit masks, and this is the last bit.
pub(super) const NO_PICK: u8 = 63;

/// The colours and tones of a patch's tiles, indexed by the [slot](Self::slot) of their notches.
pub(super) struct Painted {
    /// Whether two adjacent vertices share a slot. They do on a 2^k board, where only one can be a notch.
    is_halved: bool,
    /// Transparent where no colour had enough contrast.
    colors: Vec<Color>,
    /// Empty in a scheme without tones. NaN for a tile whose colour was moved off the palette.
    tones: Vec<f64>,
}

impl Painted {
    /// Colours the patch whose top-left vertex is `corner`.
    pub fn new(painter: &Painter, corner: Vertex, moves: &mut Moves) -> Self {
        Patch::new(painter, corner).paint(moves)
    }

    /// Returns `None` where the contrast could not be reached.
    #[inline]
    pub fn color(&self, ell: Ell) -> Option<TileColor> {
        let slot = self.slot(ell.notch);
        let tone = self.tones.get(slot).copied().filter(|tone| !tone.is_nan());
        Some(TileColor { color: self.colors[slot], tone }).filter(|tile| tile.color.is_opaque())
    }

    fn slot(&self, notch: Vertex) -> usize {
        ((notch.row & (SIDE - 1)) * SIDE + (notch.col & (SIDE - 1))) as usize >> u32::from(self.is_halved)
    }
}

/// The position of one of the set bits, chosen by a hash.
#[inline]
fn one_of(mut bits: u64, dice: u64) -> u8 {
    (0..below(dice, bits.count_ones().into())).for_each(|_| bits &= bits - 1);
    bits.trailing_zeros() as u8
}

struct Patch<'a> {
    painter: &'a Painter,
    core: Region,
    /// The patch itself (`core`), its margin, and the cells around the margin's outermost tiles.
    cells: Region,
    /// The tiles in colouring order, each with the index of the cell at its notch.
    tiles: Vec<(Ell, usize)>,
    /// For each orientation, the offsets from that index to the tile's own cells and to those around it.
    own: [[isize; 3]; 4],
    around: [[isize; 7]; 4],
}

impl<'a> Patch<'a> {
    fn new(painter: &'a Painter, corner: Vertex) -> Self {
        let rounds = if painter.picks() { PICKING_ROUNDS } else { 0 } + usize::from(painter.may_clash);
        let core = Region::new(Square::new(corner.row, corner.col), SIDE, SIDE);
        let (board, classes) = (&painter.tiling.board, painter.classes());
        let turns = classes.count().max(3);
        let notches = core.grown((rounds * turns) as i64 * MARGIN_OF_A_TURN).intersect(board.region());
        // The largest class of a 2^k board has a tile for every eight cells, and a few more at the edges.
        let room = notches.area() as usize / 7;
        let mut tiles: Vec<_> = (0..turns).map(|_| Vec::with_capacity(room)).collect();
        let cells = notches.grown(3);
        let Ok(()) = board.scan(notches, |ell| {
            let place = cells.index_of(Square::new(ell.notch.row, ell.notch.col));
            tiles[usize::from(turn(classes.of(ell)))].push((ell, place));
            Ok::<_, Infallible>(())
        });
        let offset = |cell: Square| (cell.row * cells.cols() + cell.col) as isize;
        let at_origin = Orientation::ALL.map(|missing| Ell::unit(Vertex::ORIGIN, missing));
        let (own, around) = (
            at_origin.map(|ell| ell.cells().map(offset)),
            at_origin.map(|ell| ell.surroundings().map(offset)),
        );
        Self { painter, core, cells, tiles: tiles.concat(), own, around }
    }

    fn write<T: Copy>(&self, image: &mut [T], (ell, place): (Ell, usize), value: T) {
        self.own[ell.missing as usize]
            .iter()
            .for_each(|&offset| image[place.wrapping_add_signed(offset)] = value);
    }

    #[inline]
    fn neighbors<T: Copy>(&self, image: &[T], (ell, place): (Ell, usize)) -> [T; 7] {
        let around = &self.around[ell.missing as usize];
        std::array::from_fn(|at| image[place.wrapping_add_signed(around[at])])
    }

    /// For each cell, the swatch that its tile picks in the `neighbors` scheme.
    fn picks(&self) -> Vec<u8> {
        let (painter, mut picks) = (self.painter, vec![NO_PICK; self.cells.area() as usize]);
        let classes = painter.classes();
        let firsts: Vec<_> = (0..classes.count() as u8).map(|class| painter.first_pick(class)).collect();
        self.tiles
            .iter()
            .for_each(|&tile| self.write(&mut picks, tile, firsts[usize::from(classes.of(tile.0))]));
        if !painter.picks() {
            return picks;
        }
        let (all, start) =
            ((1u64 << painter.swatches.own) - 1, hash(painter.coloring.noise.seed, Channel::Pick, []));
        let dice: Vec<_> =
            self.tiles.iter().map(|(ell, _)| extend(start, [ell.notch.row, ell.notch.col])).collect();
        for round in 1..=PICKING_ROUNDS as i64 {
            for (&tile, &dice) in self.tiles.iter().zip(&dice) {
                let free = self.neighbors(&picks, tile).iter().fold(all, |free, pick| free & !(1 << pick));
                // A tile that began with a tint may find no free colour, and then keeps its pick.
                if free != 0 {
                    self.write(&mut picks, tile, one_of(free, extend(dice, [round])));
                }
            }
        }
        picks
    }

    /// What the scheme gives each tile.
    fn preferred(&self) -> Vec<Preferred> {
        let picks = if self.painter.coloring.scheme == Scheme::Neighbors { self.picks() } else { Vec::new() };
        let preferred = |&(ell, place): &(Ell, usize)| {
            self.painter
                .preferred(ell, || picks[place.wrapping_add_signed(self.own[ell.missing as usize][0])])
        };
        self.tiles.iter().map(preferred).collect()
    }

    fn paint(&self, moves: &mut Moves) -> Painted {
        let painter = self.painter;
        let mut settled =
            vec![LabColor::NOWHERE; if painter.may_clash { self.cells.area() as usize } else { 0 }];
        let is_halved = painter.tiling.board.dyadic().is_some();
        let colors = vec![Color::TRANSPARENT; (SIDE * SIDE) as usize >> u32::from(is_halved)];
        let mut painted = Painted { is_halved, colors, tones: Vec::new() };
        for (&tile @ (ell, _), preferred) in self.tiles.iter().zip(self.preferred()) {
            let color = if painter.may_clash {
                let clear = painter.contrasting_with(&self.neighbors(&settled, tile), ell, preferred, moves);
                let (clear, tone) = clear.unwrap_or((LabColor::NOWHERE, None));
                self.write(&mut settled, tile, clear);
                TileColor { color: clear.color, tone }
            } else {
                painter.color_of(ell, preferred)
            };
            if self.core.contains(Square::new(ell.notch.row, ell.notch.col)) {
                let slot = painted.slot(ell.notch);
                painted.colors[slot] = color.color;
                if let Some(tone) = color.tone {
                    painted.tones.resize(painted.colors.len(), f64::NAN);
                    painted.tones[slot] = tone;
                }
            }
        }
        painted
    }
}
