//! Finds the final colours of tiles, from patches where those pay and otherwise from tile to tile.

use super::assign::Moves;
use super::graph::Graph;
use super::patch;
use super::patches::PatchInHand;
use super::{Painter, Scheme, TileColor};
use crate::error::Result;
use crate::tiling::Ell;

/// A brush colours so many tiles one by one before a whole patch is thought worth it.
const TILES_BEFORE_PATCHES: u32 = 400;
/// Tones are dear, so only with this many tiles in view is little lost on the patches' other tiles.
const TONED_TILES_FOR_PATCHES: u128 = 60_000;

/// A painter with one thread's caches, which it gives back when it is dropped.
pub(crate) struct Brush<'a> {
    painter: &'a Painter,
    memo: Memo,
    /// Whether a tile's colour depends on its neighbors'.
    looks_around: bool,
    /// How many more tiles are coloured one by one. None if patches never pay.
    until_patches: Option<u32>,
}

#[derive(Default)]
pub(super) struct Memo {
    graph: Graph,
    patch: PatchInHand,
    moves: Moves,
}

impl Brush<'_> {
    #[inline(always)]
    pub fn color(&mut self, ell: Ell) -> Result<TileColor> {
        if self.until_patches == Some(0)
            && let Some(color) = self.memo.patch.color(self.painter, ell, &mut self.memo.moves)
        {
            return Ok(color);
        }
        self.without_patches(ell)
    }

    fn without_patches(&mut self, ell: Ell) -> Result<TileColor> {
        if !self.looks_around {
            return Ok(self.painter.guess(ell));
        }
        self.until_patches = self.until_patches.map(|count| count.saturating_sub(1));
        self.memo.graph.trim();
        let id = self.memo.graph.id(ell, self.painter.classes());
        self.painter.settle(&mut self.memo.graph, id, &mut self.memo.moves)
    }
}

impl Drop for Brush<'_> {
    fn drop(&mut self) {
        if let Ok(mut idle) = self.painter.idle.lock() {
            idle.push(std::mem::take(&mut self.memo));
        }
    }
}

impl Painter {
    pub fn brush(&self) -> Brush<'_> {
        let memo = self.idle.lock().ok().and_then(|mut idle| idle.pop()).unwrap_or_default();
        let looks_around = self.may_clash || self.picks();
        let wait = if memo.patch.is_held() { 0 } else { TILES_BEFORE_PATCHES };
        Brush {
            painter: self,
            memo,
            looks_around,
            until_patches: (looks_around && self.patches_pay()).then_some(wait),
        }
    }

    /// Whether the board can be coloured in patches, and is the quicker for it.
    fn patches_pay(&self) -> bool {
        let pays = match self.coloring.scheme {
            Scheme::None => false,
            Scheme::Tone => self.dense_tiles >= TONED_TILES_FOR_PATCHES,
            _ => self.dense_tiles > 0,
        };
        let is_plain = !self.coloring.inks && self.tiling.merge.is_none();
        let fits = self.swatches.own < patch::NO_PICK.into()
            && self.fading.is_none_or(|fading| fading.tile.is_none());
        pays && is_plain && fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::{Coloring, Tone};
    use crate::tiling::{Board, Cell, Noise, Region, Tiling, Vertex};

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
            let (palette, noise) = (palette.parse().unwrap(), Noise { seed: 3, mirror: false });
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
            let sparse = Painter::new(Tiling { board: board.clone(), merge: None }, coloring).unwrap();
            let dense = sparse.clone().dense(board.tile_count());
            let (mut by_graph, mut by_patch) = (sparse.brush(), Memo::default());
            // Around a point where four patches meet, and in the board's corner.
            for region in [Region::around(Vertex::new(256, 512), 30), Region::of_size(9, 300)] {
                for ell in board.walk(region) {
                    let expected = by_graph.color(ell).unwrap();
                    assert_eq!(by_patch.patch.color(&dense, ell, &mut by_patch.moves), Some(expected));
                }
            }
        }
    }
}
