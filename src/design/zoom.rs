//! One moment of an endless dive towards the hole, on a board so deep that its squares never show.

use super::board::{self, MergeOptions};
use super::hole;
use super::view::view_width;
use crate::coloring::{Coloring, Scheme};
use crate::field::{Arms, MotifName};
use crate::problem::{Error, Result};
use crate::recipe::{CutTiles, FigureName, Key, Motif, Options, SetBy, Span, Steps};
use crate::tiling::{Endless, Noise};

/// At the end of a loop the view is 2^this cells wide, so that a cell is far below a pixel even on A0.
const NEAREST_VIEW: f64 = 18.0;
/// The options that belong to squares of one size.
const FIXED_TO_SQUARES: [Key; 14] = {
    use Key::*;
    [
        Window, Remove, Fill, Text, Frame, Arrow, UntilTile, UntilLevel, Dividers, Grid, Hatch, Join, Legend,
        Labels,
    ]
};

#[derive(Clone)]
pub(crate) struct Zoom {
    pub endless: Endless,
    /// How many cells the view's shorter side has at this moment.
    pub cells: f64,
    /// The arm, in cells, that looks as one cell does when the options are drawn as a still.
    pub unit: f64,
    pub merge: MergeOptions,
    pub arms: Option<Arms>,
}

impl Zoom {
    /// The zoom after a share of its loop, with its hole near that of the options.
    pub(super) fn new(options: &Options, phase: f64) -> Result<Self> {
        refuse_obstacles(options)?;
        let board = board::size(options)?;
        let hole = hole::on_rectangle(options, board).unwrap_or(board.middle());
        hole::require_on_board(options, board, Some(hole))?;
        let endless =
            Endless::near([hole.row, hole.col].map(|index| (index as f64 + 0.5) / board.rows() as f64));
        let cells = (NEAREST_VIEW + f64::from(endless.period) * (1.0 - phase)).exp2();
        let unit = (cells / view_width(options.view.unwrap_or(Span::Percent(100.0)), board)).max(1.0);
        let merge = MergeOptions::new(options, board).expect("a zoom without `merge` was refused");
        let merge =
            MergeOptions { cap: f64::MAX, noise: Noise { endless: Some(endless), ..merge.noise }, ..merge };
        let arms = (options.motif != Motif::HOLE).then(|| {
            Arms::new(options.motif == Motif::Named(MotifName::Spiral), options.seed, endless.period)
        });
        Ok(Self { endless, cells, unit, merge, arms })
    }

    /// Adapts a colouring to the zoom. Fails unless its colours repeat with each loop, and change smoothly.
    pub(super) fn coloring(&self, options: &Options, mut coloring: Coloring) -> Result<Coloring> {
        coloring.noise.endless = Some(self.endless);
        coloring.tone.base -= coloring.tone.ring * self.unit.log2();
        let follows_the_view = coloring.tone.distance != 0.0 || coloring.tone.ring != 0.0;
        match coloring.scheme {
            Scheme::Tone if coloring.blend == Some(false) && follows_the_view => Err(no_loop(
                "tiles would jump from one color of the palette to the next",
                "give ⟦blend on⟧ without ⟦inks⟧, or ⟦tone-distance 0⟧ and ⟦tone-ring 0⟧",
            )),
            Scheme::Neighbors | Scheme::Level | Scheme::Ring | Scheme::Image => Err(no_loop(
                "the colors of its ⟦scheme⟧ do not repeat",
                "give ⟦scheme tone⟧ or ⟦scheme orientation⟧",
            )),
            _ if coloring.shade != 0.0 => {
                Err(no_loop("⟦shade⟧ counts levels, which have no end", "give ⟦shade 0⟧"))
            }
            _ if coloring.contrast > 0.0 && options.set_by(Key::Contrast) == SetBy::Flag => {
                Err(no_loop("tiles that move to keep their ⟦contrast⟧ would flicker", "leave it out"))
            }
            Scheme::Tone | Scheme::Orientation | Scheme::None => Ok(Coloring { contrast: 0.0, ..coloring }),
        }
    }
}

/// Fails if an option rules out a loop.
fn refuse_obstacles(options: &Options) -> Result {
    let defaults = Options::default();
    if let Some(key) = FIXED_TO_SQUARES.into_iter().find(|&key| options.value(key) != defaults.value(key)) {
        return Err(no_loop(&format!("⟦{}⟧ belongs to squares of one size", key.name()), "leave it out"));
    }
    let obstacles = [
        (
            options.figure != FigureName::Tiling || options.steps != Steps::None,
            "⟦figure⟧ and ⟦steps⟧ show a board of one size",
            "leave them out",
        ),
        (options.has_mosaic(), "a photograph or word does not repeat itself", "leave it out"),
        (options.order.is_none(), "only the standard tiling of a 2^k square repeats itself", "use ⟦order⟧"),
        (
            options.merge.is_none_or(|grow| grow == 0.0),
            "its tiles all have one size",
            "let them grow away from the hole with ⟦merge 0.3⟧, or start from ⟦preset abyss⟧",
        ),
        (
            options.merge.is_some_and(|grow| grow > 0.0 && grow < 0.02),
            "so small a ⟦merge⟧ makes too many tiles",
            "give 0.02 or more",
        ),
        (
            ![MotifName::Hole, MotifName::Spiral, MotifName::Halo].map(Motif::Named).contains(&options.motif),
            "its ⟦motif⟧ does not repeat itself",
            "give ⟦motif hole⟧, ⟦motif spiral⟧ or ⟦motif halo⟧",
        ),
        (options.mask_shapes.is_some(), "tiles would pop in and out of its ⟦mask⟧", "give ⟦mask none⟧"),
        (options.face.is_strokes(), "the lines of its ⟦face⟧ would come one by one", "give another face"),
        (
            options.bare > 0.0 || options.whole_tiles != CutTiles::Drawn,
            "tiles would pop in and out",
            "give ⟦bare 0⟧ and ⟦whole-tiles off⟧",
        ),
    ];
    if let Some((_, cause, hint)) = obstacles.into_iter().find(|obstacle| obstacle.0) {
        return Err(no_loop(cause, hint));
    }
    Ok(())
}

fn no_loop(cause: &str, hint: &str) -> Error {
    Error::new(format!("this picture cannot zoom in a loop: {cause}")).with_hint(hint).about("animate")
}
