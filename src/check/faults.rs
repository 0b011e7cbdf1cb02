//! Sorts a grid's regions of one label into tiles and faults.

use rustc_hash::FxHashMap;

use super::grid::OVERLAP;
use super::holes::Labels;
use super::split::Splitter;
use crate::error::{Result, bail, excerpt};
use crate::tiling::Ell;

/// More faults than this are counted, but not described.
const MAX_FAULTS: usize = 20;
const MAX_CELLS_NAMED: usize = 6;

/// A reason why a grid is not a tiling. A `Vec` holds the first few cells at fault, and a
/// `usize` their total.
#[derive(Debug)]
pub(super) enum Fault {
    Uncovered(Vec<usize>, usize),
    Overlap(Vec<usize>, usize),
    NotAnL(Vec<usize>, usize),
    Scattered(Vec<usize>),
    LostHole,
    Area,
}

#[derive(Default)]
pub(super) struct Survey {
    pub tiles: Vec<Ell>,
    /// The regions that hold more than one tile.
    pub shared: Vec<Vec<usize>>,
    pub faults: Vec<Fault>,
    pub fault_count: usize,
    /// For each label whose three cells are not connected, the cells found so far. They make one fault.
    scattered: FxHashMap<u32, Vec<usize>>,
}

impl Survey {
    /// `splitter` is `None` if the tiling is already known, and then `tiles` is left empty.
    pub fn new(labels: &Labels, hole: Option<usize>, mut splitter: Option<&mut Splitter>) -> Result<Self> {
        let mut survey = Self::default();
        match (labels.grid.len() % 3, hole) {
            (0, None) | (1, Some(_)) => {}
            (1, None) => survey.blame(Fault::LostHole),
            _ => survey.blame(Fault::Area),
        }
        labels.grid.regions(hole, |region| survey.add(labels, region, splitter.as_deref_mut()))?;
        // Any label left here has only two cells, because its third was taken for the hole.
        for cells in std::mem::take(&mut survey.scattered).into_values() {
            let count = cells.len();
            survey.blame(Fault::NotAnL(cells, count));
        }
        Ok(survey)
    }

    fn blame(&mut self, fault: Fault) {
        self.faults.extend((self.fault_count < MAX_FAULTS).then_some(fault));
        self.fault_count += 1;
    }

    fn add(&mut self, labels: &Labels, region: &[usize], splitter: Option<&mut Splitter>) -> Result {
        let (grid, first, count) = (labels.grid, region[0], region.len());
        let few = || region[..count.min(MAX_CELLS_NAMED)].to_vec();
        let three = <[usize; 3]>::try_from(region).ok();
        if grid.label(first) == OVERLAP {
            self.blame(Fault::Overlap(few(), count));
        } else if labels.is_bare(first) {
            self.blame(Fault::Uncovered(few(), count));
        } else if let Some(ell) = three.and_then(|cells| Ell::covering(cells.map(|cell| grid.position(cell))))
        {
            self.tiles.extend(splitter.map(|_| ell));
        } else if count < 3 && labels.count(first) == 3 {
            let mut cells = self.scattered.remove(&grid.ids[first]).unwrap_or_default();
            cells.extend_from_slice(region);
            if cells.len() == 3 {
                self.blame(Fault::Scattered(cells));
            } else {
                self.scattered.insert(grid.ids[first], cells);
            }
        } else if let Some(splitter) = splitter {
            let Ok(split) = splitter.first_split(region) else {
                bail!(
                    "{count} touching squares have the label `{}`, and the search for a way to split them \
                     into Ls passed its limit", excerpt(grid.label(first));
                    "give each tile a number of its own"
                );
            };
            match split {
                Some(tiles) => {
                    self.tiles.extend(tiles);
                    self.shared.push(region.to_vec());
                }
                None => self.blame(Fault::NotAnL(few(), count)),
            }
        } else {
            self.shared.push(region.to_vec());
        }
        Ok(())
    }
}
