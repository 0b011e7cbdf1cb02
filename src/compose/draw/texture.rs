//! A board of unit tiles as a grid of squares.

use std::sync::Arc;

use crate::color::{Color, TileColor};
use crate::compose::placed::PlacedPanel;
use crate::error::Result;
use crate::scene::{Block, Texture};
use crate::tiling::{Ell, Region, Square, Step};

/// What the squares of a tile are filled with.
pub(super) enum Texels {
    /// One colour for all tiles.
    Even(Color),
    /// The tile's colour.
    Own,
    /// The mean of what is drawn on a tile of a colour.
    Mean(Box<MeanOf>),
}

type MeanOf = dyn Fn(&PlacedPanel, Ell, TileColor) -> Result<Color> + Send + Sync;

/// None unless a square of the lattice is a cell, and the tiles are many enough to gain by it.
pub(super) fn texture(placed: &Arc<PlacedPanel>, fill: Texels, hole_color: Color) -> Option<Arc<Texture>> {
    let (panel, lattice) = (&placed.panel, placed.placement.lattice);
    let board =
        panel.board().dyadic().filter(|_| panel.tiling.merge.is_none() && lattice.length(1.0) == 1.0)?;
    let is_averaged = matches!(fill, Texels::Mean(_));
    if !placed.is_dense() || (is_averaged && !placed.averages_details()) {
        return None;
    }
    let placed = placed.clone();
    let fill = Box::new(move |block: &mut Block| {
        let first = Square::new(lattice.origin.row + block.top, lattice.origin.col + block.left);
        let region = Region::new(first, (block.texels.len() / block.width) as i64, block.width as i64);
        let mut canvas = Canvas { block, region, has_lines: placed.pens.outline.is_some() };
        for hole in placed.holes() {
            canvas.cell(hole, hole_color, |_| true);
        }
        placed.panel.painter.painting(|paint| {
            let mut color_of = |ell| match &fill {
                Texels::Even(color) => Ok(*color),
                Texels::Own => Ok(paint(ell)?.color),
                Texels::Mean(mean) => mean(&placed, ell, paint(ell)?),
            };
            let mut result = Ok(());
            board.scan(region.intersect(placed.placement.region), |ell| {
                if result.is_ok() && placed.shows(ell) {
                    result = color_of(ell).map(|color| canvas.tile(ell, color));
                }
            });
            result
        })
    });
    Some(Arc::new(Texture { is_averaged, fill }))
}

struct Canvas<'a> {
    block: &'a mut Block,
    region: Region,
    has_lines: bool,
}

impl Canvas<'_> {
    fn tile(&mut self, ell: Ell, color: Color) {
        let cells = ell.cells();
        cells.iter().for_each(|&cell| self.cell(cell, color, |beside| !cells.contains(&beside)));
    }

    /// Fills a cell, with a line towards each cell beside it for which `is_border` holds.
    #[inline]
    fn cell(&mut self, cell: Square, color: Color, is_border: impl Fn(Square) -> bool) {
        let Self { block, region, has_lines } = self;
        if !region.contains(cell) {
            return;
        }
        let (at, width) = (region.index_of(cell), block.width);
        let texel = &mut block.texels[at];
        texel.color = color;
        if !*has_lines {
            return;
        }
        texel.left_line = is_border(cell + Step::new(0, -1));
        texel.top_line = is_border(cell + Step::new(-1, 0));
        if cell.col + 1 < region.right {
            block.texels[at + 1].left_line = is_border(cell + Step::new(0, 1));
        }
        if cell.row + 1 < region.bottom {
            block.texels[at + width].top_line = is_border(cell + Step::new(1, 0));
        }
    }
}
