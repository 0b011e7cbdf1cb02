//! Sorts a grid's regions of one label into tiles and faults.

use std::collections::BTreeMap;

use super::fault::Fault;
use super::grid::{CUT_OUT, OVERLAP};
use super::holes::Labels;
use super::split;
use crate::tiling::{Board, Cell, Ell};

/// More faults than this are counted, but not kept.
const MAX_FAULTS: usize = 1000;
/// This many touching tiles may share a label by chance, as when a program runs out of letters. Four would
/// admit an L of twice the size, which is what a recursion leaves when it stops a step early.
const MAX_SHARING: usize = 3;

#[derive(Default)]
pub(super) struct Survey {
    pub tiles: Vec<Ell>,
    pub faults: Vec<Fault>,
    pub fault_count: usize,
    /// How many of the faults are [`Fault::Undivided`].
    pub undivided: usize,
    /// What was assumed about touching tiles that share a label, if any do.
    pub sharing: Option<&'static str>,
    /// The small regions that split into Ls in just one way, each with those Ls.
    by_chance: Vec<(Vec<usize>, Vec<Ell>)>,
    /// For each label whose three cells are not connected, the cells found so far. They make one fault.
    scattered: BTreeMap<u32, Vec<usize>>,
}

impl Survey {
    /// `levels` is the tiling whose levels the labels are, if there is one.
    pub fn new(labels: &Labels, hole: Option<usize>, levels: Option<&Board>) -> Self {
        let (mut survey, squares) = (Self::default(), labels.area as u64);
        match (squares % 3, hole) {
            (0, None) | (1, Some(_)) => {}
            (1, None) => survey.keep(|| Fault::LostHole { squares }),
            _ => survey.keep(|| Fault::Area { squares }),
        }
        labels.grid.regions(hole, |region| {
            if labels.grid.label(region[0]) != CUT_OUT {
                survey.add(labels, region, levels);
            }
        });
        // Any label left here has only two cells, because its third was taken for the hole.
        for cells in std::mem::take(&mut survey.scattered).into_values() {
            survey.blame(labels, &cells, |label, cells| Fault::NotAnL { label, cells });
        }
        // A shared label is put down to chance only if most tiles can be seen without splitting anything.
        let is_rare =
            survey.by_chance.iter().map(|(_, tiles)| tiles.len()).sum::<usize>() < survey.tiles.len();
        for (region, tiles) in std::mem::take(&mut survey.by_chance) {
            if is_rare {
                survey.accept(tiles, "a few touching tiles share a label, and split into Ls in just one way");
            } else {
                survey.blame_undivided(labels, &region);
            }
        }
        survey
    }

    fn add(&mut self, labels: &Labels, region: &[usize], levels: Option<&Board>) {
        let (grid, first, count) = (labels.grid, region[0], region.len());
        let three = <[usize; 3]>::try_from(region).ok();
        if grid.label(first) == OVERLAP {
            self.blame(labels, region, |_, cells| Fault::Overlap { cells });
        } else if labels.is_bare(first) {
            self.blame(labels, region, |_, cells| Fault::Uncovered { cells });
        } else if let Some(ell) = three.and_then(|cells| Ell::covering(cells.map(|cell| grid.position(cell))))
        {
            self.tiles.push(ell);
        } else if count < 3 && labels.count(first) == 3 {
            let mut cells = self.scattered.remove(&grid.ids[first]).unwrap_or_default();
            cells.extend_from_slice(region);
            if cells.len() == 3 {
                cells.sort_unstable();
                self.blame(labels, &cells, |label, cells| Fault::Scattered { label, cells });
            } else {
                self.scattered.insert(grid.ids[first], cells);
            }
        } else if !count.is_multiple_of(3) {
            self.blame(labels, region, |label, cells| Fault::NotAnL { label, cells });
        } else if let Some(board) = levels {
            let squares = region.iter().map(|&cell| grid.position(cell));
            let tiles = squares.filter_map(|square| board.ell_at(square).filter(|ell| ell.elbow() == square));
            self.accept(
                tiles,
                "the labels are read as the levels of the recursion, which touching tiles share",
            );
        } else {
            self.add_shared(labels, region);
        }
    }

    fn add_shared(&mut self, labels: &Labels, region: &[usize]) {
        let squares = Vec::from_iter(region.iter().map(|&cell| labels.grid.position(cell)));
        if let Some(tiles) = split::of_one_orientation(&squares) {
            return self
                .accept(tiles, "touching tiles that share a label are read as having one orientation");
        }
        match (region.len() <= 3 * MAX_SHARING).then(|| split::all_splits(&squares)).as_deref() {
            Some([]) => self.blame(labels, region, |label, cells| Fault::NotAnL { label, cells }),
            Some([only]) => self.by_chance.push((region.into(), only.clone())),
            _ => self.blame_undivided(labels, region),
        }
    }

    fn accept(&mut self, tiles: impl IntoIterator<Item = Ell>, assumption: &'static str) {
        self.tiles.extend(tiles);
        self.sharing = Some(assumption);
    }

    fn blame_undivided(&mut self, labels: &Labels, region: &[usize]) {
        self.undivided += 1;
        self.blame(labels, region, |label, cells| Fault::Undivided { label, cells });
    }

    fn blame(
        &mut self,
        Labels { grid, .. }: &Labels,
        region: &[usize],
        fault: fn(String, Vec<Cell>) -> Fault,
    ) {
        let cells = region.iter().map(|&cell| Cell::at(grid.position(cell)));
        self.keep(|| fault(grid.label(region[0]).into(), cells.collect()));
    }

    fn keep(&mut self, fault: impl FnOnce() -> Fault) {
        self.faults.extend((self.fault_count < MAX_FAULTS).then(fault));
        self.fault_count += 1;
    }
}
