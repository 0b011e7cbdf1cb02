//! What a figure shows: its panels, and the view and style in which they are drawn.

use std::sync::Arc;

use super::diagram::Diagram;
use super::draw::dimensions::Dimensions;
use super::panel::Panel;
use crate::error::Result;
use crate::recipe::groups::{FaceOptions, LineOptions, OptionReader, Style, ViewOptions};
use crate::recipe::{Face, Labels};

/// The options that affect only tiles, and are ignored on a figure without any.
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

pub(crate) struct FigureContents {
    pub diagram: Arc<dyn Diagram>,
    /// There is always at least one panel.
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
    /// Contents in which each panel shows its whole window.
    pub fn new(reader: &OptionReader, diagram: impl Diagram + 'static, panels: Vec<Panel>) -> Result<Self> {
        Self::in_view(reader, diagram, panels, reader.whole_view())
    }

    /// One board that is shown in upright parts, with flat tiles.
    pub fn in_parts(reader: &OptionReader, diagram: impl Diagram + 'static, panel: Panel) -> Result<Self> {
        let idle = [
            "turn",
            "until-tile",
            "dividers",
            "hatch",
            "face",
            "face-shift",
            "bands",
            "round",
            "bare",
            "whole-tiles",
            "pen",
            "outline-power",
        ];
        reader.ignore(&idle, "on a board that is shown in parts");
        let contents =
            Self::in_view(reader, diagram, vec![panel], ViewOptions { turn: 0.0, ..reader.whole_view() })?;
        let style = plain(contents.style);
        Ok(Self { style: Style { lines: LineOptions { power: 0.0, ..style.lines }, ..style }, ..contents })
    }

    pub fn in_view(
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
            style = plain(style);
            Labels::None
        };
        let is_upright = is_upright && diagram.takes_words();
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

    /// Whether its last panel is the result of the steps, with nothing highlighted.
    pub fn ends_clean(&self) -> bool {
        self.is_sequence && self.panels.len() > 1 && self.panels[self.panels.len() - 1].emphasis.is_none()
    }

    /// A description of the figure, for use as alt text.
    pub fn description(&self, index_base: i64) -> String {
        let panel = &self.panels[0];
        let mut text = self.diagram.description(panel, &format!("A board of {}", panel.in_words(index_base)));
        if panel.window != panel.board().region() || self.view.span.is_some() {
            text += " Only a part is shown.";
        }
        match self.labels {
            Labels::None => {}
            Labels::Cells => text += " Each square shows its tile's number.",
            labels @ (Labels::Number | Labels::Level) => text += &format!(" Each tile shows its {labels}."),
        }
        text
    }
}

/// A style without faces or patterns.
fn plain(style: Style) -> Style {
    let faces = FaceOptions { face: Face::Flat, round: 0.0, bare: 0.0, whole_tiles: false, ..style.faces };
    Style { faces, lines: LineOptions { hatch: false, ..style.lines }, ..style }
}
