//! Tiles any rectangle that can be tiled, in time linear in its area.
//!
//! Each part is reduced by the first of these that applies:
//!
//! 1. With a hole: a tile near the middle gives each of four quadrants a hole, as on a 2^k board.
//! 2. Without one, and with even sides: tile the half-size board, and split each of its Ls in four.
//! 3. Cut it in two parts that can both be tiled.
//! 4. What is left is small: search.
//!
//! The first two add a level and avoid rows of 2×3 bricks. Stored recipes name a rectangle by its
//! size and hole alone, so every choice made here is part of the recipe format.

use rustc_hash::{FxHashMap, FxHashSet};

use super::feasible::tileable;
use super::{Ell, Orientation, Region, Square, Step, Stored, Vertex};
use crate::problem::Result;
use crate::tiling::hash::{Channel, below, hash};

/// Parts up to this area are solved by search, because cutting them would leave 2×3 bricks.
const SEARCHED_AREA: u128 = 60;
/// How many different solutions are kept for each searched shape.
const VARIANTS: u64 = 8;

/// A rectangle that can be tiled.
#[derive(Clone, Copy)]
struct Part {
    region: Region,
    hole: Option<Square>,
}

impl Part {
    fn local_hole(self) -> Option<Square> {
        self.hole.map(|Square { row, col }| Square::new(row - self.region.top, col - self.region.left))
    }

    fn tileable(self) -> bool {
        tileable(self.region.rows(), self.region.cols(), self.local_hole())
    }

    fn within(self, region: Region) -> Self {
        Self { region, hole: self.hole.filter(|&hole| region.contains(hole)) }
    }

    fn variant(self) -> u64 {
        below(hash(0, Channel::Construction, [self.region.top, self.region.left]), VARIANTS)
    }

    fn quartered(self) -> Option<(Ell, [Self; 4])> {
        let (region, hole) = (self.region, self.hole?);
        if region.rows().max(region.cols()) > 2 * region.rows().min(region.cols()) {
            return None;
        }
        // Each quadrant has one hole, so its area must be 1 modulo 3. That fixes the centre modulo 3.
        let centres = |side: i64| from_the_middle(side).filter(move |at| at % 3 == 2 * side % 3).take(3);
        let mut notches = centres(region.rows())
            .flat_map(|row| centres(region.cols()).map(move |col| (region.top + row, region.left + col)));
        notches.find_map(|(row, col)| {
            let centre =
                Ell::unit(Vertex::new(row, col), Orientation::corner(hole.row >= row, hole.col >= col));
            let quadrants = Orientation::ALL.map(|corner| {
                let Step { down, right } = corner.direction();
                let (top, bottom) = if down > 0 { (row, region.bottom) } else { (region.top, row) };
                let (left, right) = if right > 0 { (col, region.right) } else { (region.left, col) };
                let hole = if corner == centre.missing { hole } else { corner.cell_at(centre.notch) };
                Self { region: Region { top, left, bottom, right }, hole: Some(hole) }
            });
            quadrants.iter().all(|quadrant| quadrant.tileable()).then_some((centre, quadrants))
        })
    }

    fn halved(self) -> Option<Self> {
        let (rows, cols) = (self.region.rows(), self.region.cols());
        let half = Self { region: Region::new(self.region.first(), rows / 2, cols / 2), hole: None };
        (self.hole.is_none() && rows % 2 == 0 && cols % 2 == 0 && half.tileable()).then_some(half)
    }

    fn cut(self) -> Option<[Self; 2]> {
        let region = self.region;
        if region.area() <= SEARCHED_AREA {
            return None;
        }
        let across = |at: i64| {
            [Region { bottom: region.top + at, ..region }, Region { top: region.top + at, ..region }]
        };
        let down = |at: i64| {
            [Region { right: region.left + at, ..region }, Region { left: region.left + at, ..region }]
        };
        let cuts = |side: i64, cut: &dyn Fn(i64) -> [Region; 2]| {
            let parts = from_the_middle(side).take(18).map(|at| cut(at).map(|part| self.within(part)));
            let narrow = |part: &Self| part.region.rows().min(part.region.cols()) < 4;
            parts.filter(|parts| parts.iter().all(|part| part.tileable())).min_by_key(|parts| {
                (parts.iter().any(narrow), parts.iter().all(|part| part.halved().is_none()))
            })
        };
        let (across, down) = (|| cuts(region.rows(), &across), || cuts(region.cols(), &down));
        if region.rows() >= region.cols() { across().or_else(down) } else { down().or_else(across) }
    }
}

/// The numbers strictly between 0 and `side`, the most central first.
fn from_the_middle(side: i64) -> impl Iterator<Item = i64> {
    (0..side - 1).map(move |step| side / 2 + if step % 2 == 1 { step / 2 + 1 } else { -step / 2 })
}

/// Rows, columns, hole and variant of a searched part.
type Puzzle = (i64, i64, Option<Square>, u64);

#[derive(Default)]
struct Builder {
    /// The tiles in placing order, each with the number of levels below it.
    tiles: Vec<(Ell, u8)>,
    solved: FxHashMap<Puzzle, Vec<Ell>>,
}

impl Builder {
    /// Adds the tiles of a part, and returns how many levels they have.
    fn cover(&mut self, part: Part) -> u8 {
        let (corner, first) = (part.region.first().top_left(), self.tiles.len());
        if let Some((centre, quadrants)) = part.quartered() {
            self.tiles.push((centre, 0));
            self.tiles[first].1 = self.cover_all(quadrants);
            self.tiles[first].1 + 1
        } else if let Some(half) = part.halved() {
            let levels = self.cover(half);
            for (ell, height) in self.tiles.split_off(first) {
                let doubled = Ell { notch: corner + (ell.notch - corner) * 2, size: 1, ..ell };
                self.tiles.extend(doubled.children().into_iter().zip([height + 1, 0, 0, 0]));
            }
            levels + 1
        } else if let Some(parts) = part.cut() {
            self.cover_all(parts)
        } else {
            let puzzle = (part.region.rows(), part.region.cols(), part.local_hole(), part.variant());
            let moved = |ell: &Ell| (Ell { notch: corner + (ell.notch - Vertex::ORIGIN), ..*ell }, 0);
            self.tiles.extend(self.solved.entry(puzzle).or_insert_with(|| search(puzzle)).iter().map(moved));
            u8::from(self.tiles.len() > first)
        }
    }

    fn cover_all(&mut self, parts: impl IntoIterator<Item = Part>) -> u8 {
        parts.into_iter().fold(0, |levels, part| self.cover(part).max(levels))
    }
}

/// Solves a small part by backtracking along its longer side.
fn search((rows, cols, hole, variant): Puzzle) -> Vec<Ell> {
    let flip = |cell: Square| if cols > rows { cell.transposed() } else { cell };
    let region = Region::of_size(rows.max(cols), rows.min(cols));
    let mut search = Search { region, hole: hole.map(flip), variant, placed: Vec::new() };
    let solved = search.extend(0, 0, &mut FxHashSet::default());
    assert!(solved, "a {rows}×{cols} part with hole {hole:?} was taken to be tileable");
    search.placed.iter().rev().filter_map(|cells| Ell::covering(cells.map(flip))).collect()
}

struct Search {
    region: Region,
    hole: Option<Square>,
    variant: u64,
    /// The solution, last tile first.
    placed: Vec<[Square; 3]>,
}

impl Search {
    /// Covers the cells from index `at` on. Bit i of `ahead` is set if cell `at + i` is already covered.
    fn extend(&mut self, at: i64, ahead: u64, dead_ends: &mut FxHashSet<(i64, u64)>) -> bool {
        let width = self.region.cols();
        let here = Square::new(at / width, at % width);
        if here.row == self.region.bottom {
            return true;
        }
        if ahead & 1 == 1 || self.hole == Some(here) {
            return self.extend(at + 1, ahead >> 1, dead_ends);
        }
        if !dead_ends.insert((at, ahead)) {
            return false;
        }
        let mut shapes = [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, -1), (1, 0)]];
        shapes.rotate_left(below(hash(self.variant, Channel::Construction, [at]), 4) as usize);
        shapes.into_iter().any(|[a, b]| {
            let cells = [here, here + Step::new(a.0, a.1), here + Step::new(b.0, b.1)];
            let fits = cells.iter().all(|&cell| self.region.contains(cell) && Some(cell) != self.hole);
            let bits = 1 << (a.0 * width + a.1) | 1 << (b.0 * width + b.1);
            let solved = fits && ahead & bits == 0 && self.extend(at + 1, (ahead | bits) >> 1, dead_ends);
            self.placed.extend(solved.then_some(cells));
            solved
        })
    }
}

/// Tiles a board that is [`tileable`].
pub(super) fn tile(rows: i64, cols: i64, hole: Option<Square>) -> Result<Stored> {
    let mut board = Stored::new(rows, cols, hole)?;
    let mut builder = Builder::default();
    // Levels are counted up from the deepest tiles, so that those all share one level, as on a 2^k board.
    let levels = builder.cover(Part { region: board.region, hole });
    builder.tiles.into_iter().for_each(|(ell, height)| board.place(ell, levels - height));
    Ok(board)
}
