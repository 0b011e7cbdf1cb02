//! Setting the commonest options from Rust values instead of text.

use super::layers::Source;
use super::positions::{Dimensions, Hole};
use super::{AutoOr, Recipe};
use crate::color::palette::Palette;
use crate::color::{Color, Scheme};
use crate::error::Result;
use crate::tiling::Board;
use crate::units::{Length, Size};

impl Recipe {
    /// Sets the board and its hole.
    #[must_use]
    pub fn board(mut self, board: Board) -> Self {
        let region = board.region();
        let is_our_rectangle = board.dyadic().is_none()
            && Board::of_region(region, board.hole_at()).is_ok_and(|ours| ours == board);
        self.keep_tiling(board);
        if is_our_rectangle {
            self.options.tiling = None;
            self.options.board = Some(Dimensions(region.rows(), region.cols()));
        }
        self.sources.insert("hole", Source::Embedded);
        self
    }

    /// Keeps every tile, unless they are the standard ones.
    pub(super) fn keep_tiling(&mut self, board: Board) {
        let options = &mut self.options;
        options.hole = board.hole_at().map_or(Hole::None, Hole::At);
        options.order = board.dyadic().map(|board| board.order);
        options.tiling = options.order.is_none().then_some(board);
        options.board = None;
    }

    /// Sets the size of the page.
    #[must_use]
    pub fn size(mut self, size: Size) -> Self {
        (self.options.size, self.options.cell) = (Some(Some(size)), None);
        self
    }

    /// Sets the palette to these sRGB colours.
    ///
    /// ```
    /// use tromino::{Recipe, Scheme};
    ///
    /// let recipe = Recipe::new()
    ///     .palette([[38, 70, 83], [42, 157, 143], [233, 196, 106]])?
    ///     .scheme(Scheme::Level)
    ///     .shade(0.4)?
    ///     .outline(Some("0.5pt".parse()?));
    /// assert!(recipe.to_toml().contains("#264653,#2a9d8f,#e9c46a"));
    /// # Ok::<(), tromino::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are none, or more than 256.
    pub fn palette(self, colors: impl IntoIterator<Item = [u8; 3]>) -> Result<Self> {
        let colors = colors.into_iter().map(|rgb| Color { rgb, alpha: 255 }).collect();
        let palette = Palette::new(colors).map_err(|error| error.about("palette"))?;
        let mut recipe = self.given("palette");
        recipe.options.palette = palette;
        Ok(recipe)
    }

    /// Sets what a tile's colour stands for.
    #[must_use]
    pub fn scheme(mut self, scheme: Scheme) -> Self {
        self.options.scheme = scheme;
        self.given("scheme")
    }

    /// Sets depth shading. Above 0 the first levels are darkest, and below 0 the last.
    ///
    /// # Errors
    /// If the amount is not from −1 to 1.
    pub fn shade(self, amount: f64) -> Result<Self> {
        self.set("shade", &amount.to_string())
    }

    /// Sets the width of the line on tile borders, or does without one. A percentage is of a cell.
    #[must_use]
    pub fn outline(mut self, width: Option<Length>) -> Self {
        self.options.outline = width.map_or(AutoOr::Off, AutoOr::Given);
        self.given("outline")
    }

    fn given(mut self, name: &'static str) -> Self {
        self.sources.insert(name, Source::Flag);
        self
    }
}
