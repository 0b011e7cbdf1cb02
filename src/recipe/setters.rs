//! Setting the commonest options from Rust values instead of text.

use super::Recipe;
use super::choices::Labels;
use super::layer::{Layer, Origin};
use super::options::Options;
use super::positions::RowsByCols;
use super::syntax::AutoOr;
use crate::color::Color;
use crate::color::palette::Palette;
use crate::coloring::Scheme;
use crate::error::Result;
use crate::tiling::Board;
use crate::units::{Length, Size};

impl Recipe {
    /// Sets the board and its hole. It also replaces a stored mosaic.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        let (region, is_dyadic) = (board.region(), board.dyadic().is_some());
        let is_our_rectangle =
            !is_dyadic && Board::of_region(region, board.hole_at()).is_ok_and(|ours| ours == board);
        let key = match (is_dyadic, is_our_rectangle) {
            (true, _) => "order",
            (false, true) => "board",
            (false, false) => "tiling",
        };
        self.typed(Origin::Board, &[key, "hole"], |options| {
            options.set_tiling(board);
            if is_our_rectangle {
                (options.tiling, options.board) = (None, Some(RowsByCols(region.rows(), region.cols())));
            }
        })
    }

    /// Sets the size of the page.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        self.flag("size", |options| options.size = Some(Some(size)))
    }

    /// Sets the seed, which drives every random choice.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        self.flag("seed", |options| options.seed = seed)
    }

    /// Sets what is written on each tile.
    #[must_use]
    pub fn labels(self, labels: Labels) -> Self {
        self.flag("labels", |options| options.labels = labels)
    }

    /// Sets the colour of the page, which may be [transparent](Color::TRANSPARENT).
    #[must_use]
    pub fn background(self, color: Color) -> Self {
        self.flag("background", |options| options.background = color)
    }

    /// Sets the colour of the line on tile borders.
    #[must_use]
    pub fn outline_color(self, color: Color) -> Self {
        self.flag("outline-color", |options| options.outline_color = color)
    }

    /// Sets the bleed, which is added outside the page on every side for trimming.
    ///
    /// # Errors
    /// If it is a percentage.
    pub fn bleed(self, bleed: Length) -> Result<Self> {
        self.set("bleed", &bleed.to_string())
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
        Ok(self.flag("palette", |options| options.palette = palette))
    }

    /// Sets what a tile's colour represents.
    #[must_use]
    pub fn scheme(self, scheme: Scheme) -> Self {
        self.flag("scheme", |options| options.scheme = scheme)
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
    pub fn outline(self, width: Option<Length>) -> Self {
        self.flag("outline", |options| options.outline = width.map_or(AutoOr::Off, AutoOr::Given))
    }

    fn flag(self, name: &str, set: impl FnOnce(&mut Options)) -> Self {
        self.typed(Origin::Flags, &[name], set)
    }

    fn typed(mut self, origin: Origin, names: &[&str], set: impl FnOnce(&mut Options)) -> Self {
        self.layers.push(Layer::typed(origin, names, set).into());
        self
    }
}
