//! What a picture shows. Each figure is one file, which gives its panels, what it adds to them,
//! and its description.

mod faults;
mod holes;
mod induction;
mod nested;
mod pieces;
mod reptile;
mod steps;
mod tiling;

use std::sync::Arc;

use kurbo::Insets;

use super::panel::Panel;
use super::placed::PlacedPanel;
use crate::check::Check;
use crate::color::Color;
use crate::error::Result;
use crate::recipe::resolve::{Resolver, Style, ViewOptions};
use crate::recipe::{FigureName, Labels};
use crate::scene::Layer;
use crate::text::Typesetter;
use crate::tiling::Ell;

/// With `faults`, that grid in place of the recipe's figure.
pub(crate) fn subject(resolver: &Resolver, faults: Option<Arc<Check>>) -> Result<Subject> {
    if let Some(check) = faults {
        return faults::subject(resolver, check);
    }
    match resolver.figure() {
        FigureName::Tiling => tiling::subject(resolver),
        FigureName::Pieces => pieces::four_pieces(resolver),
        FigureName::BaseCases => pieces::base_cases(resolver),
        FigureName::Induction => induction::subject(resolver),
        FigureName::Reptile => reptile::subject(resolver),
        FigureName::Nested => nested::subject(resolver),
        FigureName::Holes => holes::subject(resolver),
    }
}

/// A figure, with the options that it can follow.
pub(crate) struct Subject {
    pub diagram: Arc<dyn Diagram>,
    /// At least one.
    pub panels: Vec<Panel>,
    /// The panels are steps, which can also be shown one after another.
    pub is_sequence: bool,
    pub view: ViewOptions,
    pub style: Style,
    pub labels: Labels,
    pub axes: bool,
}

impl Subject {
    /// Panels that show their whole windows.
    fn new(resolver: &Resolver, diagram: impl Diagram + 'static, panels: Vec<Panel>) -> Result<Self> {
        Self::in_view(resolver, diagram, panels, resolver.whole_view())
    }

    fn in_view(
        resolver: &Resolver,
        diagram: impl Diagram + 'static,
        panels: Vec<Panel>,
        view: ViewOptions,
    ) -> Result<Self> {
        Ok(Self {
            diagram: Arc::new(diagram),
            is_sequence: false,
            style: resolver.style()?,
            labels: resolver.labels(),
            axes: resolver.axes(view.turn == 0.0 && view.span.is_none() && panels[0].has_board()),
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
        if self.labels != Labels::None {
            text += &format!(" Each tile shows its {}.", self.labels);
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

    /// The room that its overlays need around each board, in type sizes.
    fn padding(&self) -> Insets {
        Insets::ZERO
    }

    /// A tile's label under `--labels number`.
    fn number(&self, panel: &Panel, ell: Ell) -> u128 {
        panel.board().number(ell)
    }

    /// Whether several panels get the letters (a), (b), (c)…
    fn is_lettered(&self) -> bool {
        false
    }

    fn has_text(&self) -> bool {
        self.is_lettered()
    }

    /// Whether a heavy line may lie on the board's rim.
    fn has_heavy_lines(&self) -> bool {
        false
    }

    fn has_thin_lines(&self) -> bool {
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
