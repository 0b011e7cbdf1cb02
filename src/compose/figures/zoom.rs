//! One moment of a dive towards the hole, on a board so deep that its squares never show.

use crate::compose::contents::FigureContents;
use crate::compose::diagram::Diagram;
use crate::compose::panel::{Driver, Panel};
use crate::error::Result;
use crate::field::{Arms, MotifName};
use crate::recipe::groups::{MergeOptions, OptionReader};

/// At the end of a loop the view is 2^this cells wide, so that a cell is far below a pixel even on A0.
const NEAREST_VIEW: f64 = 18.0;

pub(super) fn contents(reader: &OptionReader) -> Result<FigureContents> {
    let endless = reader.endless()?;
    let (board, region) = (endless.board(), endless.board().region());
    let cells = (NEAREST_VIEW + f64::from(endless.period) * (1.0 - reader.phase())).exp2();
    let (view, still_cells) = reader.zooming_view(cells)?;
    // Scale outlines and `tone-ring` so that they look as they do when the recipe is drawn as a still.
    let unit = (cells / still_cells).max(1.0);
    let mut coloring = reader.endless_coloring()?;
    coloring.tone.base -= coloring.tone.ring * unit.log2();
    let merge = reader.merge(region)?.map(|merge| MergeOptions { cap: f64::MAX, ..merge });
    let driver = reader.motif(region).map_or(Driver::Hole, |motif| {
        Driver::Arms(Arms::new(motif.name == MotifName::Spiral, motif.seed, endless.period))
    });
    let panel = Panel { driver, unit, ..Panel::merged(board.into(), region, coloring, merge, Some(cells))? };
    FigureContents::in_view(reader, Dive, vec![panel], view)
}

struct Dive;

impl Diagram for Dive {
    fn description(&self, _: &Panel, _: &str) -> String {
        "A zoom without end into a board of Ls, which shrink toward its missing square.".into()
    }

    fn caption(&self, _: &Panel, _: i64) -> String {
        "A board without end, one square missing".into()
    }
}
