//! A board of unit tiles as a grid of coloured squares, which the rasteriser samples when cells are tiny.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::color::Color;
use crate::coloring::TileColor;
use crate::compose::placed::PlacedPanel;
use crate::problem::Result;
use crate::scene::{Block, Texel, Texture};
use crate::tiling::{Dyadic, Ell, Region, Square};

/// What the squares of a tile are filled with.
pub(super) enum Texels {
    /// One colour for all tiles.
    Even(Color),
    /// The tile's colour.
    Own,
    /// The mean colour of what is drawn on the tile, computed for each tile.
    Mean(Box<MeanOf>),
    /// Like `Mean`, but cached: tiles of one colour, level and orientation must look alike.
    MeanByColor(Box<MeanOf>),
}

/// Tones this close together share a mean.
const TONE_STEP: f64 = 1.0 / 256.0;

type MeanOf = dyn Fn(&PlacedPanel, Ell, TileColor) -> Result<Color> + Send + Sync;

/// Returns `None` unless this is an unmerged, densely tiled 2^k board with one lattice unit per cell.
/// Textures draw thin lines a little differently, so using them on other boards would change the pictures of
/// stored recipes.
pub(super) fn texture(placed: &Arc<PlacedPanel>, fill: Texels, hole_color: Color) -> Option<Arc<Texture>> {
    let (panel, lattice) = (&placed.panel, placed.placement.lattice);
    let board =
        panel.board().dyadic().filter(|_| panel.tiling.merge.is_none() && lattice.length(1.0) == 1.0)?;
    let fill = match fill {
        // With an unblended palette, very close tones can look different, so means are not cached.
        Texels::MeanByColor(mean) if panel.painter.steps().is_some() => Texels::Mean(mean),
        fill => fill,
    };
    let is_averaged = matches!(fill, Texels::Mean(_) | Texels::MeanByColor(_));
    if !placed.is_dense() || (is_averaged && !placed.averages_details()) {
        return None;
    }
    let placed = placed.clone();
    let fill = Box::new(move |block: &mut Block| {
        let first = Square::new(lattice.origin.row + block.top, lattice.origin.col + block.left);
        let region = Region::new(first, (block.texels.len() / block.width) as i64, block.width as i64);
        let mut shape = 0;
        let mut add = |cells: &[Square], color| {
            shape += 1;
            for &cell in cells.iter().filter(|&&cell| region.contains(cell)) {
                block.texels[region.index_of(cell)] = Texel { color, shape };
            }
        };
        placed.holes().for_each(|hole| add(&[hole], hole_color));
        let is_gapless = placed.is_gapless();
        let (mut brush, mut means) = (placed.brush(), FxHashMap::default());
        board.scan(region.intersect(placed.placement.region), |ell| {
            if !is_gapless && !placed.shows(ell) {
                return Ok(());
            }
            let color = match &fill {
                Texels::Even(color) => *color,
                Texels::Own => brush.color(ell)?.color,
                Texels::Mean(mean) => mean(&placed, ell, brush.color(ell)?)?,
                Texels::MeanByColor(mean) => {
                    let tile = brush.color(ell)?;
                    let tone = tile.tone.map(|tone| (tone / TONE_STEP) as i32);
                    match means.entry((tile.color, tone, Dyadic::height(ell), ell.missing)) {
                        Entry::Occupied(known) => *known.get(),
                        Entry::Vacant(entry) => *entry.insert(mean(&placed, ell, tile)?),
                    }
                }
            };
            add(&ell.cells(), color);
            Ok(())
        })
    });
    Some(Arc::new(Texture { is_averaged, fill }))
}
