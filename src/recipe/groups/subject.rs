//! What a poster is of: a motif, a photograph or a word.

use std::sync::Arc;

use kurbo::{Size, Vec2};

use super::OptionReader;
use crate::error::{Result, bail};
use crate::field::{Frame, Mosaic, MosaicPlan, Motif, MotifName, Photo};
use crate::recipe::positions::Hole;
use crate::recipe::stored_mosaic::MAX_MOSAIC_ORDER;
use crate::recipe::{FigureName, Span};
use crate::tiling::{Board, Region, Square};

const DEFAULT_TILES: usize = 3000;
/// A view given as a percentage is at least this many cells wide, so that a small board still shows tiles.
const FEWEST_CELLS: f64 = 24.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct MotifOptions {
    pub name: MotifName,
    pub seed: u64,
    pub anchor: Square,
}

/// The photograph or word from which a mosaic is yet to be made.
pub(crate) enum Original {
    /// A photograph, and the position of its crop.
    Photo(Arc<Photo>, Vec2),
    Word(String),
}

/// The shorter side of a view on a board, in cells.
pub(crate) fn view_width(span: Span, board: Region) -> f64 {
    let least = if matches!(span, Span::Percent(_)) { FEWEST_CELLS } else { 1.0 };
    span.cells(board).max(least).min(board.rows().min(board.cols()) as f64)
}

impl OptionReader<'_> {
    /// The motif's options, or `None` if the motif is just the hole.
    pub fn motif(&self, board: Region) -> Option<MotifOptions> {
        let name = Some(self.options.motif()).filter(|&name| name != MotifName::Hole)?;
        let (window, seed) =
            (self.options.window().filter(|window| window.overlaps(board)), self.options.seed());
        let span = self.options.view().filter(|_| window.is_none());
        let window = window.unwrap_or(board).intersect(board);
        let width = span.map_or(window.rows().min(window.cols()) as f64, |span| view_width(span, board));
        Some(MotifOptions { name, seed, anchor: Motif::anchor(seed, window, width) })
    }

    /// The photograph or word to make a mosaic from. `None` for any figure but the tiling, and for a stored
    /// word whose font is missing, so that its stored mosaic is kept.
    pub fn original(&self) -> Result<Option<Original>> {
        let focus = self.options.focus().to_vec2();
        let lacks_font = self.recipe.font.is_none()
            && self.options.font_name().is_some()
            && self.options.mosaic().is_some();
        let word = self.options.word().filter(|_| !lacks_font).map(Original::Word);
        let cropped =
            |photo: Arc<Photo>| self.options.crop().map_or(Ok(photo.clone()), |crop| photo.cropped(crop));
        let photo = self.recipe.photo.clone().map(cropped).transpose()?;
        let photo = photo.map(|photo| Original::Photo(photo, focus));
        Ok(photo.or(word).filter(|_| self.figure() == FigureName::Tiling))
    }

    /// The plan for a mosaic with the proportions of `shape`.
    pub fn mosaic_plan(&self, shape: Size) -> Result<MosaicPlan> {
        let board = self.board_size()?;
        let order = Board::order_of(board.rows(), board.cols()).filter(|_| self.options.tiling().is_none());
        let Some(order) = order.filter(|order| (1..=MAX_MOSAIC_ORDER).contains(order)) else {
            bail!(
                in "order": "a mosaic needs a board of order 1 to {MAX_MOSAIC_ORDER}, and this one is {}×{}", board.rows(), board.cols();
                "leave the board out, or give ⟦order 8⟧"
            );
        };
        let hole = self.hole(board).filter(|_| !matches!(self.options.hole(), Hole::Auto));
        self.require_on_board(board, hole)?;
        let cap = self.options.merge_cap().map_or(f64::MAX, |cap| cap.cells(board));
        let tiles = self.options.tiles().unwrap_or(DEFAULT_TILES);
        // The cap on an L's size is raised if it alone would force more tiles than were asked for.
        let needed = (board.area() as f64 / 3.0 / tiles as f64).sqrt();
        let largest = (cap * 1.01).log2().floor().max(needed.log2().ceil()).min(order.into()) as u8;
        Ok(MosaicPlan { order, frame: Frame::new(order, shape, self.options.turn()), hole, tiles, largest })
    }

    /// The mosaic to show, which brings its own board and view.
    pub fn mosaic(&self) -> Option<Arc<Mosaic>> {
        self.note_if_unread(&["tiles", "vivid"], "without ⟦image⟧ or ⟦word⟧");
        self.note_if_unread(&["crop"], "without ⟦image⟧");
        self.options.mark_read("image");
        if self.recipe.photo.is_some() {
            self.options.mark_read("crop");
        }
        let (mosaic, word) = (self.options.mosaic(), self.options.word());
        let mosaic = mosaic?;
        self.has_mosaic.set(true);
        let making = ["tiles", "order", "board", "from", "hole", "turn", "merge-cap"];
        if self.recipe.photo.is_some() || word.is_some() {
            making.into_iter().for_each(|name| self.options.mark_read(name));
        } else {
            self.ignore(&making, "on a stored mosaic; give its photograph again with ⟦image⟧");
        }
        let by_distance = [
            "motif",
            "view",
            "window",
            "remove",
            "merge",
            "merge-jitter",
            "steps",
            "until-tile",
            "until-level",
        ];
        self.ignore(&by_distance, "on a mosaic");
        self.ignore(&["tone-base", "tone-distance"], "on a mosaic, whose lightness is its tone");
        Some(mosaic)
    }

    /// Whether the picture is the mosaic of a word, and so depends on the font.
    pub fn has_word(&self) -> bool {
        self.has_mosaic.get() && self.options.word().is_some()
    }
}
