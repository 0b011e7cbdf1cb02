//! One board in a picture, before it has a place on the page.

use std::sync::Arc;

use super::view::parts::Part;
use crate::color::Color;
use crate::coloring::{Coloring, KeyEntry, Painter, Scheme};
use crate::design::MergeOptions;
use crate::field::{Field, Growth, Mosaic};
use crate::problem::Result;
use crate::text::Language;
use crate::tiling::{Board, Ell, Merge, Progress, Region, Splitting, Square, Tiling};

/// An L more than this many times as long as the picture would lose its corners to rounding.
const MAX_ARM_IN_PICTURES: f64 = 256.0;

#[derive(Clone)]
pub(crate) struct Panel {
    pub tiling: Tiling,
    pub painter: Painter,
    pub mosaic: Option<Arc<Mosaic>>,
    /// The square that a view is aimed at: the hole, or the window's middle with a motif or without a hole.
    pub centre: Square,
    /// The options for merging Ls. `in_field` applies them again once the panel's place on the page is known.
    pub merge: Option<MergeOptions>,
    pub window: Region,
    /// No L with a longer arm, in cells, is drawn.
    pub longest_drawable: f64,
    /// The arm, in cells, of an L whose outline has the normal width. It is 1 except in a zoom.
    pub unit: f64,
    pub progress: Progress,
    pub body: Body,
    pub emphasis: Option<Emphasis>,
    /// Whether thin lines separate the four quadrants. Heavy dividers replace them if asked for.
    pub shows_quadrants: bool,
    /// Squares that are crossed like the hole, though a tile covers them.
    pub crossed: Vec<Square>,
    /// Single squares that were cut out of the board's inside. They are drawn as holes.
    pub cut_holes: Arc<[Square]>,
    /// The separate blocks in which the board is shown, with positions in cells. Empty for a board in one
    /// piece.
    pub parts: Arc<[Part]>,
    /// Whether the panel is one of several steps. Each divider then appears only once the tile across it is
    /// placed.
    pub is_step: bool,
}

/// What is drawn of a panel's board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Body {
    Whole,
    /// The hole is drawn as any other square.
    WithoutHole,
    /// Only the tiles of the outermost ring, lying loose.
    LooseTiles,
}

/// Which tiles stand out as the newest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Emphasis {
    pub newest: Newest,
    /// How far the others fade towards the paper, from 0 to 1.
    pub fade: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Newest {
    Tile,
    Level,
}

impl Panel {
    /// The whole of a tiled board, in unit tiles.
    pub fn new(board: Board, window: Region, coloring: Coloring) -> Result<Self> {
        Self::merged(board, window, coloring, None, None)
    }

    /// A board whose Ls may merge. If the picture is a view, `view` is its shorter side in cells.
    pub fn merged(
        board: Board,
        window: Region,
        coloring: Coloring,
        merge: Option<MergeOptions>,
        view: Option<f64>,
    ) -> Result<Self> {
        let longest_drawable = MAX_ARM_IN_PICTURES * view.unwrap_or(window.rows().max(window.cols()) as f64);
        let centre = board.hole_at().unwrap_or(window.middle());
        let rule = merge.map(|MergeOptions { grow, jitter, cap, noise }| {
            // The extra 1% lets a rounded percentage such as 1.56% mean the power of two that it is near.
            let largest = (cap * 1.01).min(longest_drawable).log2() as u8;
            Merge {
                rule: Arc::new(Growth::new(grow, jitter, noise, Field::Hole { centre, reach: 1.0 })),
                largest,
            }
        });
        let is_enclosed = |cell: &Square| {
            board.is_removed(*cell) && cell.neighbors().iter().all(|&beside| board.has(beside))
        };
        let cut_holes = if board.is_shaped() {
            board.region().cells().filter(is_enclosed).collect()
        } else {
            Arc::default()
        };
        let tiling = Tiling { board, merge: rule };
        Ok(Self {
            painter: Painter::new(tiling.clone(), coloring)?,
            tiling,
            mosaic: None,
            centre,
            merge,
            window,
            longest_drawable,
            unit: 1.0,
            progress: Progress::ALL,
            body: Body::Whole,
            emphasis: None,
            shows_quadrants: false,
            crossed: Vec::new(),
            cut_holes,
            parts: Arc::default(),
            is_step: false,
        })
    }

    pub fn of_mosaic(mosaic: Arc<Mosaic>, coloring: Coloring) -> Result<Self> {
        let merge = Merge { largest: mosaic.largest, rule: mosaic.clone() };
        let tiling = Tiling { board: mosaic.board.into(), merge: Some(merge) };
        let plain = Self::new(tiling.board.clone(), mosaic.board.region(), coloring.clone())?;
        Ok(Self { painter: Painter::new(tiling.clone(), coloring)?, tiling, mosaic: Some(mosaic), ..plain })
    }

    /// A copy whose tile sizes and tones follow `field`, drawn on the colour `paper`. `refined` may split
    /// its Ls further.
    pub fn in_field(
        &self,
        field: Field,
        refined: impl Fn(Arc<dyn Splitting>) -> Arc<dyn Splitting>,
        paper: Color,
    ) -> Self {
        let mut tiling = self.tiling.clone();
        if let (Some(merge), Some(MergeOptions { grow, jitter, noise, .. })) = (&mut tiling.merge, self.merge)
        {
            merge.rule = refined(Arc::new(Growth::new(grow, jitter, noise, field.clone())));
        }
        Self { painter: self.painter.placed(tiling.clone(), field, paper), tiling, ..self.clone() }
    }

    pub fn mosaic(&self) -> Option<&Mosaic> {
        self.mosaic.as_deref()
    }

    pub fn board(&self) -> &Board {
        &self.tiling.board
    }

    /// Whether the board's rim is drawn.
    pub fn has_board(&self) -> bool {
        self.body != Body::LooseTiles
    }

    pub fn has_fills(&self) -> bool {
        self.painter.coloring().scheme != Scheme::None
    }

    /// Empty if tiles have no fills.
    pub fn palette(&self) -> Vec<Color> {
        if self.has_fills() { self.painter.coloring().palette.colors.clone() } else { Vec::new() }
    }

    /// The hole, if it is drawn as one.
    pub fn hole(&self) -> Option<Square> {
        self.board().hole_at().filter(|_| self.body == Body::Whole)
    }

    /// Every square that is drawn as a hole.
    pub fn holes(&self) -> impl Iterator<Item = Square> {
        self.hole().into_iter().chain(self.cut_holes.iter().copied())
    }

    /// Whether a square is drawn and is not a hole.
    pub fn can_fill(&self, cell: Square) -> bool {
        match self.body {
            Body::LooseTiles => self.board().ell_at(cell).is_some_and(|ell| self.shows(ell)),
            Body::Whole | Body::WithoutHole => self.board().has(cell) && self.hole() != Some(cell),
        }
    }

    /// Whether a square lies inside the board's rim.
    pub fn encloses(&self, cell: Square) -> bool {
        self.board().has(cell) || self.cut_holes.binary_search(&cell).is_ok()
    }

    /// Whether tiles and hole cover the board.
    pub fn is_covered(&self) -> bool {
        let whole = self.board().stored().is_none_or(|board| board.is_complete());
        self.has_board() && whole && self.progress.is_complete(self.board())
    }

    pub fn shows(&self, ell: Ell) -> bool {
        let in_last_ring =
            || self.board().dyadic().is_some_and(|board| board.ring_of(ell.elbow()) + 1 == board.order);
        self.progress.includes(self.board(), ell) && (self.has_board() || in_last_ring())
    }

    /// Whether this tile is highlighted as one of the newest.
    pub fn is_new(&self, ell: Ell) -> bool {
        self.emphasis.is_some_and(|emphasis| match emphasis.newest {
            Newest::Tile => self.board().number(ell) == self.progress.tile,
            Newest::Level => self.board().level(ell) == self.progress.level,
        })
    }

    /// The legend entries for the colours in the window.
    pub fn key(&self) -> Vec<KeyEntry> {
        self.painter.key(|level| self.board().has_level(self.window, level))
    }

    pub fn without_emphasis(&self) -> Self {
        Self { emphasis: None, ..self.clone() }
    }

    /// The board's size and hole in words.
    pub fn in_words(&self, language: Language, base: i64) -> String {
        let mut size =
            language.say("board-size", &[("rows", &self.board().rows()), ("cols", &self.board().cols())]);
        if let Some(board) = self.board().stored().filter(|board| board.removed > 0) {
            size = language.say("board-cut", &[("size", &size), ("count", &board.removed)]);
        }
        match self.hole() {
            Some(Square { row, col }) => {
                language.say("board-hole", &[("size", &size), ("row", &(row + base)), ("col", &(col + base))])
            }
            None => size,
        }
    }
}
