//! Finds the final colours of tiles: in patches where that is quicker, and otherwise tile by tile.

use std::sync::Mutex;

use super::graph::Graph;
use super::painter::Moves;
use super::patch::{self, Painted, SIDE};
use super::patches::{Patches, SharedPatch};
use super::{Painter, Scheme, TileColor};
use crate::problem::Result;
use crate::tiling::{Ell, Vertex};

/// A `Brush` colours this many tiles one by one before it starts to colour whole patches at once. Looking up
/// a few tiles, such as the hole's neighbours, would otherwise cost as much as thousands.
const TILES_BEFORE_PATCHES: u32 = 400;
/// Colouring in patches also computes tones for tiles outside the view. Below this many visible
/// tiles, that costs more than it saves.
const TONED_TILES_FOR_PATCHES: u128 = 60_000;

/// The caches that all threads share while they colour with one painter.
#[derive(Default)]
pub(crate) struct BrushCaches {
    uses_patches: bool,
    patches: Patches,
    /// The caches of brushes that no thread is using.
    idle: Mutex<Vec<Caches>>,
}

#[derive(Default)]
struct Caches {
    graph: Graph,
    moves: Moves,
    /// The patch that was used last, with its top-left vertex.
    patch: Option<(Vertex, SharedPatch)>,
}

impl BrushCaches {
    /// `dense_tiles` is how many tiles are in view if they lie close together, and otherwise 0.
    pub fn new(painter: &Painter, dense_tiles: u128) -> Self {
        let is_quicker = match painter.coloring.scheme {
            Scheme::None => false,
            Scheme::Tone => dense_tiles >= TONED_TILES_FOR_PATCHES,
            Scheme::Neighbors | Scheme::Level | Scheme::Orientation | Scheme::Ring | Scheme::Image => {
                dense_tiles > 0
            }
        };
        let is_possible = !painter.coloring.inks
            && painter.tiling.merge.is_none()
            && painter.swatches.own < patch::NO_PICK.into()
            && painter.fading.is_none_or(|fading| fading.tile.is_none());
        Self { uses_patches: is_quicker && is_possible, ..Self::default() }
    }

    /// `painter` must be the one that these were made for.
    pub fn brush<'a>(&'a self, painter: &'a Painter) -> Brush<'a> {
        let caches = self.idle.lock().ok().and_then(|mut idle| idle.pop()).unwrap_or_default();
        let wait = if caches.patch.is_some() { 0 } else { TILES_BEFORE_PATCHES };
        let looks_around = painter.may_clash || painter.picks();
        Brush {
            painter,
            shared: self,
            caches,
            looks_around,
            until_patches: self.uses_patches.then_some(wait),
        }
    }
}

/// A painter with one thread's caches, which it gives back when it is dropped.
pub(crate) struct Brush<'a> {
    painter: &'a Painter,
    shared: &'a BrushCaches,
    caches: Caches,
    /// Whether a tile's colour depends on its neighbours' colours.
    looks_around: bool,
    /// How many more tiles to colour one by one before using patches, or `None` never to use them.
    until_patches: Option<u32>,
}

impl Brush<'_> {
    #[inline]
    pub fn color(&mut self, ell: Ell) -> Result<TileColor> {
        if !self.looks_around {
            return Ok(self.painter.guess(ell));
        }
        if self.until_patches == Some(0)
            && let Some(color) = self.in_patch(ell)
        {
            return Ok(color);
        }
        self.until_patches = self.until_patches.map(|count| count.saturating_sub(1));
        let Caches { graph, moves, .. } = &mut self.caches;
        graph.trim();
        let id = graph.id(ell, self.painter.classes());
        self.painter.settle(graph, id, moves)
    }

    /// Returns `None` where the contrast could not be reached.
    #[inline]
    fn in_patch(&mut self, ell: Ell) -> Option<TileColor> {
        let corner = Vertex::new(ell.notch.row & !(SIDE - 1), ell.notch.col & !(SIDE - 1));
        let (_, patch) = match &mut self.caches.patch {
            Some(patch) if patch.0 == corner => patch,
            other => other.insert((corner, self.shared.patches.at(corner))),
        };
        patch.get_or_init(|| Painted::new(self.painter, corner, &mut self.caches.moves)).color(ell)
    }
}

impl Drop for Brush<'_> {
    fn drop(&mut self) {
        if let Ok(mut idle) = self.shared.idle.lock() {
            idle.push(std::mem::take(&mut self.caches));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coloring::{Coloring, Tone};
    use crate::tiling::{Board, Cell, Noise, Region, Tiling};

    #[test]
    fn patches_give_the_colors_that_the_graph_gives() {
        let cases = [
            (Scheme::Neighbors, "atlas", 0.0),
            (Scheme::Neighbors, "red,green,blue,black", 0.0),
            (Scheme::Neighbors, "grays", 0.7),
            (Scheme::Level, "viridis", 0.0),
            (Scheme::Tone, "viridis", 0.3),
        ];
        let boards =
            [Board::new(10, Cell::new(255, 514)), Board::rectangle(301, 552, None)].map(Result::unwrap);
        for (board, (scheme, palette, shade)) in
            boards.iter().flat_map(|board| cases.map(|case| (board, case)))
        {
            let (palette, noise) = (palette.parse().unwrap(), Noise { seed: 3, ..Noise::default() });
            let coloring = Coloring {
                scheme,
                palette,
                shade,
                noise,
                contrast: 0.04,
                blend: None,
                clamp: false,
                inks: false,
                vivid: 0.0,
                tone: Tone { base: 0.4, depth: 0.1, drift: 0.05, ..Tone::default() },
            };
            let painter = Painter::new(Tiling { board: board.clone(), merge: None }, coloring).unwrap();
            let caches = BrushCaches::new(&painter, 0);
            let dense = painter.clone().for_tiles(board.tile_count());
            let (mut by_graph, mut by_patch) = (caches.brush(&painter), caches.brush(&dense));
            // Around a point where four patches meet, and in the board's corner.
            for region in [Region::around(Vertex::new(256, 512), 30), Region::of_size(9, 300)] {
                for ell in board.walk(region) {
                    let expected = by_graph.color(ell).unwrap();
                    assert_eq!(by_patch.in_patch(ell), Some(expected));
                }
            }
        }
    }
}
