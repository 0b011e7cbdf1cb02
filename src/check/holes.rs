//! Decides which of a grid's labels mark the hole or uncovered squares rather than tiles.

use super::grid::{CUT_OUT, Grid, OVERLAP};
use crate::tiling::Ell;

/// Labels that may mark the hole but may also name a tile, the likeliest first.
const HOLE_MARKS: [&str; 8] = ["*", "x", "ms", "0", "h", "hole", "@", "■"];
/// Labels that never name a tile. They mark bare (uncovered) squares, or the hole if there is only one.
const BARE_MARKS: [&str; 10] = ["-1", "", "#", ".", "-", "_", "·", "none", "null", "nan"];
/// When the hole shares its label with touching tiles, each cell of that region is tried as the hole, but
/// only if the region and the grid have at most these numbers of cells.
const MAX_TRIED: usize = 16;
const LARGEST_GRID_TRIED: usize = 1 << 20;
const CENTRE_OF_4X4: [usize; 4] = [5, 6, 9, 10];

/// For each label of a grid: how many cells have it, and whether it marks bare squares.
pub(super) struct Labels<'a> {
    pub grid: &'a Grid,
    /// How many squares are not cut out.
    pub area: usize,
    counts: Vec<usize>,
    bare: Vec<bool>,
}

/// Why a label may mark the hole, the strongest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Given,
    /// The label appears once. It holds the label's index in `HOLE_MARKS`, or `None` for `-1`.
    Usual(Option<usize>),
    LoneBare,
    LoneWord,
    /// A hole mark or bare mark whose count is one more than a multiple of 3.
    OneOver,
}

impl<'a> Labels<'a> {
    pub fn new(grid: &'a Grid, notes: &mut Vec<String>) -> Self {
        let mut counts = vec![0; grid.names.iter().len()];
        grid.ids.iter().for_each(|&id| counts[id as usize] += 1);
        let is_bare =
            |name: &str| [OVERLAP, CUT_OUT].contains(&name) || place_among(&BARE_MARKS, name).is_some();
        let cut_out = grid.names.iter().position(|name| name == CUT_OUT).map_or(0, |id| counts[id]);
        let mut labels =
            Self { grid, area: grid.len() - cut_out, counts, bare: grid.names.iter().map(is_bare).collect() };
        if let Some(zero) = labels.unfilled() {
            labels.bare[zero] = true;
            notes.push("0 is read as uncovered, since it fills more squares than a tile and a hole".into());
        }
        labels
    }

    /// How many cells have this cell's label.
    pub fn count(&self, cell: usize) -> usize {
        self.counts[self.grid.ids[cell] as usize]
    }

    pub fn is_bare(&self, cell: usize) -> bool {
        self.bare[self.grid.ids[cell] as usize]
    }

    /// One of a tile's cells, if all three have the same label.
    pub fn shared_cell(&self, ell: Ell) -> Option<usize> {
        let [a, b, c] = ell.cells().map(|cell| self.grid.cell(cell));
        let id = |cell: Option<usize>| Some(self.grid.ids[cell?]);
        a.filter(|_| id(a) == id(b) && id(b) == id(c))
    }

    /// The id of the label `0`, if it fills many cells among numbered tiles, as in a partly filled array.
    fn unfilled(&self) -> Option<usize> {
        let Self { grid, counts, bare, .. } = self;
        let zero = grid.names.iter().position(|name| name == "0").filter(|&zero| counts[zero] > 4)?;
        let others = || (0..counts.len()).filter(|&id| id != zero && !bare[id]).map(|id| counts[id]);
        // A 4×4 grid labelled by orientation from 0 has the same counts, but there the centre tile is a 0.
        let orientations = grid.len() == 16
            && CENTRE_OF_4X4.iter().filter(|&&cell| grid.ids[cell] as usize == zero).count() >= 3
            && others().filter(|&count| count == 3).count() >= 2;
        (others().all(|count| count <= 3) && !orientations).then_some(zero)
    }

    fn claim(&self, id: usize, given: Option<&str>) -> Option<Claim> {
        let (label, count, bare) = (self.grid.names.get(id), self.counts[id], self.bare[id]);
        let usual = place_among(&HOLE_MARKS, label);
        match given {
            Some(mark) => (label == mark).then_some(Claim::Given),
            None if [OVERLAP, CUT_OUT].contains(&label) => None,
            None if count == 1 && (usual.is_some() || label == "-1") => Some(Claim::Usual(usual)),
            None if self.area % 3 != 1 => None,
            None if count == 1 && bare => Some(Claim::LoneBare),
            None if count == 1 && label.parse::<u128>().is_err() => Some(Claim::LoneWord),
            None if count % 3 == 1 && (usual.is_some() || bare) => Some(Claim::OneOver),
            None => None,
        }
    }

    /// The candidates for the hole: one cell, or several if the hole touches a tile with the same label.
    pub fn possible_holes(&self, given: Option<&str>) -> Vec<usize> {
        let claims: Vec<_> = (0..self.counts.len()).map(|id| self.claim(id, given)).collect();
        let mut best: Option<((Claim, usize), Vec<usize>)> = None;
        self.grid.regions(None, |region| {
            let small = region.len() <= MAX_TRIED && self.grid.len() <= LARGEST_GRID_TRIED;
            let fits = region.len() == 1 || (region.len() % 3 == 1 && small && !self.is_bare(region[0]));
            if let Some(claim) = claims[self.grid.ids[region[0]] as usize].filter(|_| fits)
                && best.as_ref().is_none_or(|best| (claim, region.len()) < best.0)
            {
                best = Some(((claim, region.len()), region.to_vec()));
            }
        });
        best.map(|best| best.1).unwrap_or_default()
    }
}

/// Whether a label is one of the usual marks for the hole or for an uncovered square.
pub(super) fn is_mark(label: &str) -> bool {
    place_among(&HOLE_MARKS, label).or(place_among(&BARE_MARKS, label)).is_some()
}

fn place_among(labels: &[&str], label: &str) -> Option<usize> {
    labels.iter().position(|mark| mark.eq_ignore_ascii_case(label))
}
