//! Setting the commonest options from Rust values instead of text.

use super::Recipe;
use super::choices::Labels;
use super::file::Entry;
use super::layer::Layer;
use super::options::{Key, Options};
use super::positions::RowsByCols;
use crate::color::Color;
use crate::coloring::Scheme;
use crate::notation::{Length, Size};
use crate::problem::Result;
use crate::tiling::Board;

impl Recipe {
    /// Sets the board and its hole. It also replaces a stored mosaic.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        let (region, mut values) = (board.region(), Options::default());
        let is_our_rectangle = board.dyadic().is_none()
            && Board::of_region(region, board.hole_at()).is_ok_and(|ours| ours == board);
        values.set_tiling(board);
        if is_our_rectangle {
            (values.tiling, values.board) = (None, Some(RowsByCols(region.rows(), region.cols())));
        }
        // Giving the default `word`, which is none, drops a stored mosaic.
        let word = self.options.mosaic.is_some().then_some(Key::Word);
        let hole = values.tiling.is_none().then_some(Key::Hole);
        let keys = [Key::Order, Key::Board, Key::Tiling].into_iter().chain(hole).chain(word);
        let entries = keys.filter_map(|key| Some(Entry::flag(key.name(), values.value(key)?)));
        self.with(Layer::of_flags(entries.collect())).expect("a board reads back as it is written")
    }

    /// Sets the size of the page.
    #[must_use]
    pub fn size(self, size: Size) -> Self {
        self.flag(Key::Size, size)
    }

    /// Sets the seed, which drives every random choice.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        self.flag(Key::Seed, seed)
    }

    /// Sets what is written on each tile.
    #[must_use]
    pub fn labels(self, labels: Labels) -> Self {
        self.flag(Key::Labels, labels)
    }

    /// Sets the colour of the page, which may be [transparent](Color::TRANSPARENT).
    #[must_use]
    pub fn background(self, color: Color) -> Self {
        self.flag(Key::Background, color)
    }

    /// Sets the colour of the line on tile borders.
    #[must_use]
    pub fn outline_color(self, color: Color) -> Self {
        self.flag(Key::OutlineColor, color)
    }

    /// Sets the bleed, which is added outside the page on every side for trimming.
    ///
    /// # Errors
    /// If it is a percentage.
    pub fn bleed(self, bleed: Length) -> Result<Self> {
        self.set("bleed", &bleed.to_string())
    }

    /// Sets the palette to these opaque colours.
    ///
    /// ```
    /// use tromino::{Color, Length, Recipe, Scheme};
    ///
    /// let recipe = Recipe::new()
    ///     .palette([0x264653, 0x2a9d8f, 0xe9c46a].map(Color::hex))?
    ///     .scheme(Scheme::Level)
    ///     .shade(0.4)?
    ///     .outline(Some(Length::pt(0.5)));
    /// assert!(recipe.figure()?.to_toml().contains("#264653,#2a9d8f,#e9c46a"));
    /// # Ok::<(), tromino::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are none or more than 256, or one is not opaque.
    pub fn palette(self, colors: impl IntoIterator<Item = Color>) -> Result<Self> {
        self.set("palette", &Vec::from_iter(colors.into_iter().map(|color| color.to_string())).join(","))
    }

    /// Sets what a tile's colour represents.
    #[must_use]
    pub fn scheme(self, scheme: Scheme) -> Self {
        self.flag(Key::Scheme, scheme)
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
        self.flag(Key::Outline, width.map_or("none".into(), |width| width.to_string()))
    }

    fn flag(self, key: Key, value: impl ToString) -> Self {
        self.set(key.name(), &value.to_string()).expect("a typed value reads back as it is written")
    }
}
