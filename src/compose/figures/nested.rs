//! The board as the hole inside one L of each size.

use std::sync::Arc;

use super::Contents;
use crate::coloring::Coloring;
use crate::compose::panel::Panel;
use crate::compose::presentation::Presentation;
use crate::design::MergeOptions;
use crate::tiling::{Board, Region};

pub(super) fn contents(board: &Board, window: Region, coloring: Coloring) -> Contents {
    let never_split = MergeOptions { grow: f64::INFINITY, jitter: 0.0, cap: f64::MAX, noise: coloring.noise };
    Ok((Arc::new(Nested), vec![Panel::merged(board.clone(), window, coloring, Some(never_split), None)?]))
}

struct Nested;

impl Presentation for Nested {
    fn message(&self, _: &Panel) -> &'static str {
        "nested"
    }
}
