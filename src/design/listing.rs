//! A tiling that is written as text.

use super::inputs::Inputs;
use super::{board, implied, relevance};
use crate::io::Resources;
use crate::problem::{Result, Warning};
use crate::recipe::{Cells, Moment, Options, Steps};
use crate::tiling::{Board, Progress, Region};

pub(crate) struct Listing {
    pub board: Board,
    pub window: Region,
    pub progress: Progress,
    pub has_a_step_per_tile: bool,
    /// What a cell of a grid shows, and the text in its hole.
    pub cells: Cells,
    pub hole_mark: String,
    /// The number of the first row and column.
    pub index_base: i64,
    pub warnings: Vec<Warning>,
    options: Options,
}

impl Listing {
    /// `is_grid` says that the text is a grid, and not a list of tiles.
    pub fn new(given: &Options, resources: &Resources, is_grid: bool) -> Result<Self> {
        let (mut options, mut warnings) = (given.at(&Moment::default())?, given.warnings().to_vec());
        let mosaic = options.mosaic.clone().filter(|_| options.has_artwork());
        implied::before_reading(&mut options);
        Inputs::read(&mut options, resources, &mut warnings)?;
        let board = match mosaic.as_ref().or(options.mosaic.as_ref()) {
            Some(mosaic) => mosaic.board.into(),
            None => board::tiled(&options, resources)?,
        };
        warnings.extend(relevance::of_a_listing(&options, is_grid));
        Ok(Self {
            window: board::window(&options, board.region())?,
            progress: board::progress(&options),
            has_a_step_per_tile: options.steps == Steps::Tiles,
            cells: options.cells,
            hole_mark: options.hole_mark.as_deref().unwrap_or("-1").replace('\n', " "),
            index_base: options.index_base,
            board,
            warnings,
            options,
        })
    }

    /// The state after each step, or the last alone if there are no steps.
    pub fn states(&self) -> impl Iterator<Item = Progress> {
        board::states(&self.options, &self.board, self.window)
    }
}
