//! Colours the unit tiles of a 2^k board a square patch at a time.
//!
//! The result is that of going from tile to tile through the [graph](super::graph), but arrays
//! make it several times as fast. A patch is worked out with a margin, inside which the tiles that
//! it lacks have stopped mattering.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::assign::{Moves, PICKING_ROUNDS};
use super::{Color, Painter, TileColor};
use crate::hash::{Channel, below, extend, hash};
use crate::tiling::{Dyadic, Ell, Orientation, Region, Square, Vertex};

const SIDE: i64 = 256;
/// Each class's turn carries a difference two cells further, and a round has three turns.
const MARGIN_OF_A_ROUND: i64 = 6;
/// The classes in the order of their turns.
const TURNS: [usize; 3] = [2, 0, 1];
/// A set of picks is the bits of one word, and this one stands for no pick.
pub(super) const NO_PICK: u8 = 63;
/// So many patches are kept, about 4 MB or 12 MB with tones, or so many rows of them if that is more.
const KEPT_PATCHES: usize = 32;
const KEPT_ROWS: usize = 4;

/// What the tiles of a patch get, by the [slot] of their notches.
struct Painted {
    /// One that could not be found is transparent.
    colors: Vec<Color>,
    /// Empty in a scheme without tones, and not a number for a tile that has left the palette.
    tones: Vec<f64>,
}

/// A patch that one thread paints for all.
#[derive(Default)]
struct Shared {
    is_begun: AtomicBool,
    painted: OnceLock<Painted>,
}

impl Shared {
    /// Whether this thread is the first to ask.
    fn begin(&self) -> bool {
        !self.is_begun.swap(true, Ordering::Relaxed)
    }
}

/// The latest patches by their top-left vertices.
#[derive(Default)]
pub(super) struct Patches(Mutex<VecDeque<(Vertex, Arc<Shared>)>>);

/// The patch that one thread used last.
#[derive(Default)]
pub(super) struct PatchInHand(Option<(Vertex, Arc<Shared>)>);

/// Only every other vertex can be a notch.
fn slot(notch: Vertex) -> usize {
    (notch.row.rem_euclid(SIDE) * SIDE + notch.col.rem_euclid(SIDE)) as usize / 2
}

impl PatchInHand {
    /// None where the contrast could not be reached.
    #[inline]
    pub fn color(
        &mut self,
        painter: &Painter,
        board: Dyadic,
        ell: Ell,
        moves: &mut Moves,
    ) -> Option<TileColor> {
        let corner = Vertex::new(ell.notch.row & !(SIDE - 1), ell.notch.col & !(SIDE - 1));
        let (_, patch) = match &mut self.0 {
            Some(patch) if patch.0 == corner => patch,
            other => other.insert((corner, painter.patches.painted(painter, board, corner, moves))),
        };
        let (Painted { colors, tones }, slot) = (patch.painted.get()?, slot(ell.notch));
        let tone = tones.get(slot).copied().filter(|tone| !tone.is_nan());
        Some(TileColor { color: colors[slot], tone }).filter(|tile| tile.color.is_opaque())
    }
}

impl Patches {
    fn painted(&self, painter: &Painter, board: Dyadic, corner: Vertex, moves: &mut Moves) -> Arc<Shared> {
        let mut paint = |patch: &Shared, corner| {
            patch.painted.get_or_init(|| Patch::new(painter, board, corner).paint(moves));
        };
        let patch = self.find(corner);
        // Threads on neighboring bands want the same row of patches. Rather than wait, take the next.
        let next = Vertex::new(corner.row, corner.col + SIDE);
        if !patch.begin() && patch.painted.get().is_none() && next.col < board.region().right {
            let ahead = self.find(next);
            if ahead.begin() {
                paint(&ahead, next);
            }
        }
        paint(&patch, corner);
        patch
    }

    fn find(&self, corner: Vertex) -> Arc<Shared> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, patch)) = known.iter().rfind(|(known, _)| *known == corner) {
            return patch.clone();
        }
        // Each band of a wide picture comes back to every patch in its row.
        let in_a_row = known.iter().map(|(known, _)| known.col).collect::<rustc_hash::FxHashSet<_>>().len();
        if known.len() >= KEPT_PATCHES.max(KEPT_ROWS * in_a_row) {
            known.pop_front();
        }
        let patch = Arc::<Shared>::default();
        known.push_back((corner, patch.clone()));
        patch
    }
}

/// The place of the set bit that has `below` others below it. Palettes are mostly small.
#[inline]
fn nth_bit(mut bits: u64, below: u64) -> u8 {
    static OF_A_BYTE: [[u8; 8]; 256] = {
        let (mut table, mut byte) = ([[0; 8]; 256], 0);
        while byte < 256 {
            let (mut rest, mut count) = (byte as u8, 0);
            while rest != 0 {
                (table[byte][count], rest, count) =
                    (rest.trailing_zeros() as u8, rest & (rest - 1), count + 1);
            }
            byte += 1;
        }
        table
    };
    if bits < 256 {
        return OF_A_BYTE[bits as usize][below as usize % 8];
    }
    (0..below).for_each(|_| bits &= bits - 1);
    bits.trailing_zeros() as u8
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
        let at_origin = Orientation::ALL.map(|missing| Ell::unit(Vertex::ORIGIN, missing));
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

    #[inline]
    fn neighbors<'b, T: Copy>(
        &'b self,
        image: &'b [T],
        (ell, place): (Ell, usize),
    ) -> impl Iterator<Item = T> + 'b {
        self.around[ell.missing as usize].iter().map(move |&offset| image[place.wrapping_add_signed(offset)])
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
                    let free = self.neighbors(&picks, tile).fold(all, |free, pick| free & !(1 << pick));
                    self.write(
                        &mut picks,
                        tile,
                        nth_bit(free, below(extend(dice, [round]), free.count_ones().into())),
                    );
                }
            }
        }
        picks
    }

    fn paint(&self, moves: &mut Moves) -> Painted {
        let (painter, picks) = (self.painter, self.picks());
        let mut settled = vec![Color::TRANSPARENT; if painter.may_clash { picks.len() } else { 0 }];
        let mut colors = vec![Color::TRANSPARENT; (SIDE * SIDE / 2) as usize];
        let mut tones = Vec::new();
        for &tile @ (ell, place) in TURNS.iter().flat_map(|&class| &self.tiles[class]) {
            let pick = picks[place.wrapping_add_signed(self.own[ell.missing as usize][0])];
            let mut color = painter.preferred(ell, || pick);
            if painter.may_clash {
                let mut around = [Color::TRANSPARENT; 7];
                around.iter_mut().zip(self.neighbors(&settled, tile)).for_each(|(slot, color)| *slot = color);
                color = painter.clear_of(around, ell, color, moves).unwrap_or(Color::TRANSPARENT.into());
                self.write(&mut settled, tile, color.color);
            }
            if self.core.contains(Square::new(ell.notch.row, ell.notch.col)) {
                colors[slot(ell.notch)] = color.color;
                if let Some(tone) = color.tone {
                    tones.resize(colors.len(), f64::NAN);
                    tones[slot(ell.notch)] = tone;
                }
            }
        }
        Painted { colors, tones }
    }
}
