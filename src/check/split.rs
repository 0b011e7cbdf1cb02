//! Splits a region of one label into Ls: forced tiles first, and backtracking where there is a choice.

use super::grid::Grid;
use crate::tiling::{Ell, Orientation};

/// The search ran out of steps.
pub(super) struct Exhausted;

pub(super) struct Splitter<'a> {
    grid: &'a Grid,
    /// For each cell, whether it is an uncovered cell of the region being split.
    free: Vec<bool>,
    placed: Vec<Ell>,
    /// The remaining search budget in cells examined, shared by all regions.
    steps: u64,
}

/// A cell that could be covered in several ways.
struct Choice {
    /// The cell's index in the region.
    at: usize,
    /// How many tiles had been placed before this choice, for backtracking.
    depth: usize,
    untried: Vec<Ell>,
}

impl<'a> Splitter<'a> {
    pub fn new(grid: &'a Grid, steps: u64) -> Self {
        Self { grid, free: vec![false; grid.len()], placed: Vec::new(), steps }
    }

    pub fn first_split(&mut self, region: &[usize]) -> Result<Option<Vec<Ell>>, Exhausted> {
        let mut first = None;
        self.split(region, |tiles| {
            first = Some(tiles.to_vec());
            false
        })?;
        Ok(first)
    }

    pub fn has_two_splits(&mut self, region: &[usize]) -> Result<bool, Exhausted> {
        let mut ways = 0;
        self.split(region, |_| {
            ways += 1;
            ways < 2
        })?;
        Ok(ways == 2)
    }

    /// Calls `found` with each way to split a region, until it returns false. The region's cells must be in
    /// reading order.
    fn split(&mut self, region: &[usize], found: impl FnMut(&[Ell]) -> bool) -> Result<(), Exhausted> {
        region.iter().for_each(|&cell| self.free[cell] = true);
        self.placed.clear();
        let result = self.search(region, found);
        region.iter().for_each(|&cell| self.free[cell] = false);
        result
    }

    fn search(&mut self, region: &[usize], mut found: impl FnMut(&[Ell]) -> bool) -> Result<(), Exhausted> {
        let mut alive = region.len().is_multiple_of(3) && self.force(region.to_vec())?;
        let mut choices: Vec<Choice> = Vec::new();
        loop {
            if alive {
                let from = choices.last().map_or(0, |choice| choice.at);
                match (from..region.len()).find(|&at| self.free[region[at]]) {
                    Some(at) => choices.push(Choice {
                        at,
                        depth: self.placed.len(),
                        untried: self.options(region[at]).collect(),
                    }),
                    None if found(&self.placed) => {}
                    None => return Ok(()),
                }
            }
            while choices.pop_if(|choice| choice.untried.is_empty()).is_some() {}
            let Some((Some(ell), depth)) =
                choices.last_mut().map(|choice| (choice.untried.pop(), choice.depth))
            else {
                return Ok(());
            };
            for ell in self.placed.split_off(depth) {
                self.mark(ell, true);
            }
            let mut around = Vec::new();
            self.place(ell, &mut around);
            alive = self.force(around)?;
        }
    }

    /// The Ls that could cover a cell.
    fn options(&self, cell: usize) -> impl Iterator<Item = Ell> {
        let square = self.grid.position(cell);
        let [top_left, top_right, bottom_right, bottom_left] = square.corners();
        [top_left, top_right, bottom_left, bottom_right].into_iter().flat_map(move |notch| {
            let free = Orientation::ALL
                .map(|corner| self.grid.cell(corner.cell_at(notch)).is_some_and(|cell| self.free[cell]));
            let fits = move |missing: &Orientation| {
                missing.cell_at(notch) != square
                    && (0..4).all(|corner| free[corner] || corner == *missing as usize)
            };
            Orientation::ALL.into_iter().filter(fits).map(move |missing| Ell::unit(notch, missing))
        })
    }

    fn mark(&mut self, ell: Ell, free: bool) {
        ell.cells()
            .into_iter()
            .filter_map(|cell| self.grid.cell(cell))
            .for_each(|cell| self.free[cell] = free);
    }

    fn place(&mut self, ell: Ell, to_look_at: &mut Vec<usize>) {
        self.mark(ell, false);
        self.placed.push(ell);
        let around = crate::tiling::Region::around(ell.notch, 2).cells();
        to_look_at.extend(around.filter_map(|cell| self.grid.cell(cell)).filter(|&cell| self.free[cell]));
    }

    /// Places every tile that is the only way to cover some cell. Returns false if a cell cannot be covered.
    fn force(&mut self, mut to_look_at: Vec<usize>) -> Result<bool, Exhausted> {
        while let Some(cell) = to_look_at.pop() {
            if self.free[cell] {
                self.steps = self.steps.checked_sub(1).ok_or(Exhausted)?;
                let mut options = self.options(cell);
                let first_two = (options.next(), options.next());
                drop(options);
                match first_two {
                    (None, _) => return Ok(false),
                    (Some(only), None) => self.place(only, &mut to_look_at),
                    _ => {}
                }
            }
        }
        Ok(true)
    }
}
