//! What a picture shows. Each figure is one file, which gives its panels, what it adds to them,
//! and its description.

mod board;
mod faults;
mod holes;
mod induction;
mod nested;
mod pieces;
mod reptile;
mod steps;
mod tiling;

use std::sync::Arc;

use super::draw::dimensions::Dimensions;
use super::panel::Panel;
use super::placed::PlacedPanel;
use crate::check::Check;
use crate::color::{Color, KeyEntry};
use crate::error::Result;
use crate::recipe::groups::{FaceOptions, OptionReader, Style, ViewOptions};
use crate::recipe::{AutoOr, Face, FigureName, Labels};
use crate::scene::{Layer, Words};
use crate::text::Typesetter;
use crate::tiling::Ell;

/// The options that need tiles to show on.
const OF_TILES: [&str; 11] = [
    "bare",
    "whole-tiles",
    "pen",
    "labels",
    "hatch",
    "face",
    "face-shift",
    "bands",
    "round",
    "shade",
    "contrast",
];

/// With `faults`, that grid in place of the recipe's figure.
pub(crate) fn subject(reader: &OptionReader, faults: Option<Arc<Check>>) -> Result<FigureContents> {
    if let Some(check) = faults {
        return faults::subject(reader, check);
    }
    match reader.figure() {
        FigureName::Tiling => tiling::subject(reader),
        FigureName::Pieces => pieces::four_pieces(reader),
        FigureName::BaseCases => pieces::base_cases(reader),
        FigureName::Induction => induction::subject(reader),
        FigureName::Reptile => reptile::subject(reader),
        FigureName::Nested => nested::subject(reader),
        FigureName::Holes => holes::subject(reader),
        FigureName::Board => board::subject(reader),
        FigureName::Piece => pieces::one_piece(reader),
    }
}

/// A figure, with the options that it can follow.
pub(crate) struct FigureContents {
    pub diagram: Arc<dyn Diagram>,
    /// At least one.
    pub panels: Vec<Panel>,
    /// The panels are steps, which can also be shown one after another.
    pub is_sequence: bool,
    pub view: ViewOptions,
    pub style: Style,
    pub labels: Labels,
    pub axes: bool,
    pub dimensions: Dimensions,
}

impl FigureContents {
    /// Panels that show their whole windows.
    fn new(reader: &OptionReader, diagram: impl Diagram + 'static, panels: Vec<Panel>) -> Result<Self> {
        Self::in_view(reader, diagram, panels, reader.whole_view())
    }

    fn in_view(
        reader: &OptionReader,
        diagram: impl Diagram + 'static,
        panels: Vec<Panel>,
        view: ViewOptions,
    ) -> Result<Self> {
        let is_upright = view.is_plain();
        let mut style = reader.style()?;
        let labels = if diagram.has_tiles() {
            reader.labels()
        } else {
            reader.ignore(&OF_TILES, "on this figure, which shows no tiling");
            reader.ignore(&["grid"], "on this figure, which always has one");
            (style.lines.grid, style.lines.hatch) = (true, false);
            style.faces =
                FaceOptions { face: Face::Flat, round: 0.0, bare: 0.0, whole_tiles: false, ..style.faces };
            Labels::None
        };
        Ok(Self {
            is_sequence: false,
            axes: reader.axes(is_upright && panels[0].has_board()),
            dimensions: diagram.dimensions(reader.dimensions(is_upright)?)?,
            diagram: Arc::new(diagram),
            style,
            labels,
            panels,
            view,
        })
    }

    /// Fit for alt text.
    pub fn description(&self, index_base: i64) -> String {
        let panel = &self.panels[0];
        let mut text = self.diagram.description(panel, &format!("A board of {}", panel.in_words(index_base)));
        if panel.window != panel.board().region() || self.view.span.is_some() {
            text += " Only a part is shown.";
        }
        match self.labels {
            Labels::None => {}
            Labels::Cells => text += " Each square shows its tile's number.",
            labels => text += &format!(" Each tile shows its {labels}."),
        }
        text
    }
}

/// What sets one figure apart from the others.
pub(crate) trait Diagram: Send + Sync {
    /// The picture's title in a file, unless the user gives one.
    fn title(&self) -> &'static str;

    /// A sentence or two for screen readers. `board` describes the first panel's board.
    fn description(&self, panel: &Panel, board: &str) -> String;

    /// What `--caption auto` says.
    fn caption(&self, panel: &Panel, index_base: i64) -> String {
        panel.in_words(index_base)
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
        Ok(Dimensions { below, beside, in_halves: false })
    }

    /// What its colours stand for.
    fn key(&self, panel: &Panel) -> Vec<KeyEntry> {
        panel.key()
    }

    /// Whether its boards have tiles, be they placed or not.
    fn has_tiles(&self) -> bool {
        true
    }

    /// The number on a panel's board of the tile that is labelled `number`, if it is on that panel.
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

    /// Users' text that it will set, so that fonts can be found for it.
    fn words(&self) -> String {
        String::new()
    }

    /// Colours that it uses beside those of the options.
    fn colors(&self) -> &[Color] {
        &[]
    }
}
