//! What each figure adds to its panels: its descriptions, and layers of its own.

use std::sync::Arc;

use super::draw::dimensions::Dimensions;
use super::panel::Panel;
use super::placed::PlacedPanel;
use super::view::parts::Shown;
use crate::color::Color;
use crate::coloring::KeyEntry;
use crate::design::AutoOr;
use crate::problem::{Result, Warning};
use crate::scene::{Layer, Page, Words};
use crate::text::Typesetter;
use crate::tiling::Ell;

pub(crate) trait Presentation: Send + Sync {
    /// The id of the [message](crate::text::Language) that describes the figure, whose first panel this is.
    fn message(&self, panel: &Panel) -> &'static str;

    /// What each of the board's parts shows, if it is shown in parts.
    fn shown(&self, _placed: &PlacedPanel) -> Vec<Shown> {
        Vec::new()
    }

    /// What the user should know about the figure at this size.
    fn warning(&self, _placed: &PlacedPanel, _page: Page) -> Option<Warning> {
        None
    }

    /// Fills that go below the tiles and the grid.
    fn underlays(&self, _placed: &Arc<PlacedPanel>) -> Vec<Layer> {
        Vec::new()
    }

    /// Lines and text that go above the tiles.
    fn overlays(&self, _placed: &Arc<PlacedPanel>, _setter: &Typesetter) -> Vec<Layer> {
        Vec::new()
    }

    /// The dimension lines, given the formulas that the user asked for below the board and beside it.
    fn dimensions(&self, asked: AutoOr<[Option<Words>; 2]>) -> Result<Dimensions> {
        let [below, beside] = asked.given().unwrap_or_default();
        Ok(Dimensions { below, beside, halves: None })
    }

    /// The entries of the figure's legend.
    fn key(&self, panel: &Panel) -> Vec<KeyEntry> {
        panel.key()
    }

    /// Converts a tile's label to its number on the panel's board, or `None` if it is on another panel.
    fn tile_numbered(&self, _panel: &Panel, number: u128) -> Result<Option<u128>> {
        Ok(Some(number))
    }

    /// A tile's label under `--labels number`.
    fn number(&self, panel: &Panel, ell: Ell) -> u128 {
        panel.board().number(ell)
    }

    /// Whether several panels get the letters (a), (b), (c)…
    fn is_lettered(&self) -> bool {
        false
    }

    /// Whether a heavy line may lie on the board's rim.
    fn has_heavy_lines(&self) -> bool {
        false
    }

    /// Colours that the figure uses in addition to those in the options.
    fn colors(&self) -> &[Color] {
        &[]
    }
}
