//! One page: panels laid out, placed and drawn.

use std::sync::Arc;

use kurbo::{Point, Size};

use super::design::ResolvedFigure;
use super::draw::labels::Labelling;
use super::draw::{self, axes, marks, outlines, texts, window};
use super::marks::Marks;
use super::page::crop_marks::with_crop_marks;
use super::page::fit::{self, Contents};
use super::page::layout::Layout;
use super::page::{bleed, letters};
use super::panel::Panel;
use super::pens::Pens;
use super::placed::PlacedPanel;
use super::preflight;
use super::view::camera::Camera;
use crate::color::{Color, Scheme};
use crate::error::Result;
use crate::recipe::Labels;
use crate::scene::{Item, Layer, Pen, PlacedShape, Scene, Words};
use crate::tiling::{Cell, Tile};
use crate::warning::{Warned, Warning};

/// A scene, with the boards that it shows.
#[derive(Clone)]
pub(crate) struct ComposedPage {
    pub scene: Scene,
    pub warnings: Vec<Warning>,
    panels: Vec<Arc<PlacedPanel>>,
}

impl ComposedPage {
    pub(super) fn new(design: &ResolvedFigure, panels: &[Panel], letters: &[Words]) -> Result<Self> {
        let ResolvedFigure { subject, text, captions, setter, index_base, .. } = design;
        let layout = lay_out(design, panels, !letters.is_empty())?;

        let mut boards = Vec::new();
        let (mut layers, mut warnings, mut all_placed) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (panel, &slot)) in panels.iter().zip(&layout.slots).enumerate() {
            let placement = Camera::new(&subject.view, panel).place(slot, &layout);
            let pens = Pens::new(&subject.style, text.color, panel, &layout, placement.value.cell);
            warnings.extend(placement.warnings.into_iter().chain(pens.warnings));
            let marks = Marks::new(&design.marks, subject, panel, *index_base)?;
            warnings.extend(marks.unseen(panel.window));
            let placed =
                Arc::new(PlacedPanel::new(panel, placement.value, pens.value, marks, &subject.style.faces)?);

            let mut own = layers_of(design, &placed, &layout)?;
            if let Some(words) = letters.get(index) {
                let letter =
                    letters::layer(&placed, setter, words, subject.dimensions.room(setter).y1, layout.page);
                own.value.push(letter.value);
                own.warnings.extend(letter.warnings);
            }
            if subject.axes {
                own.value.push(axes::layer(&placed, setter, design.index_base));
            }
            let prefix =
                if panels.len() > 1 { format!("{}-", letters::letter(index)) } else { String::new() };
            own.value.iter_mut().for_each(|layer| layer.name.insert_str(0, &prefix));
            boards.push((prefix, placed.placement.counted_from(*index_base)));
            layers.extend(own.value);
            warnings.extend(own.warnings);
            all_placed.push(placed);
        }
        // To PDF and TikZ a width of zero means the thinnest line, not none.
        layers.iter_mut().for_each(|layer| layer.pen = layer.pen.filter(|pen| pen.width > 0.0));
        let pens = Pens::new(&subject.style, text.color, &panels[0], &layout, layout.cell).value;
        layers.extend(captions.layers(&layout, &pens, setter));
        warnings.extend(captions.warning(&layout, &pens));

        if subject.style.faces.face.is_strokes() {
            layers
                .iter_mut()
                .filter(|layer| layer.is_text)
                .for_each(|layer| *layer = for_a_pen(layer, pens.nib));
        }
        let last = &all_placed[all_placed.len() - 1];
        warnings.extend(preflight::warnings(last, &design.printing, subject.style.faces.face));

        let palette = panels[0].palette();
        let scene = Scene {
            page: layout.page,
            background: subject.style.background,
            gray: is_gray(design, &palette),
            title: design.title.clone(),
            description: design.description.clone(),
            tiles: all_placed.iter().map(|placed| placed.tiles).sum(),
            labelled: subject.labels != Labels::None,
            printing: design.printing.clone(),
            palette,
            boards,
            layers,
        };
        let scene = if design.has_crop_marks { with_crop_marks(scene) } else { scene };
        Ok(Self { scene, warnings, panels: all_placed })
    }

    /// A scene that shows no board of its own.
    pub(super) fn of_scene(scene: Scene, warnings: Vec<Warning>) -> Self {
        Self { scene, warnings, panels: Vec::new() }
    }

    /// The size of the first board's frame.
    pub(super) fn room(&self) -> Size {
        self.panels[0].placement.frame.size()
    }

    /// The cell at a point of the page, and the tile that shows on it.
    pub fn locate(&self, point: Point) -> Option<(Cell, Option<Tile>)> {
        self.panels.iter().find_map(|placed| {
            let (panel, placement) = (&placed.panel, &placed.placement);
            let square = placement.cell_at(point);
            let is_shown = placement.frame.contains(point) && panel.window.contains(square);
            let tile = panel.board().ell_at(square).filter(|&ell| panel.shows(ell));
            is_shown.then(|| (Cell::at(square), tile.and_then(|_| panel.board().tile_at(Cell::at(square)))))
        })
    }
}

fn lay_out(design: &ResolvedFigure, panels: &[Panel], is_lettered: bool) -> Result<Layout> {
    let (subject, first) = (&design.subject, &panels[0]);
    let camera = Camera::new(&subject.view, first);
    let mut padding = subject.dimensions.room(&design.setter);
    if subject.axes {
        (padding.x0, padding.y0) = axes::room(first.window, design.index_base, &design.setter);
    }
    if is_lettered {
        padding.y1 += letters::ROOM;
    }
    let contents = Contents {
        extent: camera.extent(),
        panels: panels.len(),
        is_detailed: (subject.is_sequence && panels.len() > 1) || subject.view.picture.is_some(),
        fills_page: subject.view.span.is_some()
            || (subject.view.picture.is_some() && design.page.has_shape()),
        outline: Pens::outline_rule(&subject.style.lines, first),
        heaviest_line: outlines::heaviest(
            &subject.style.lines,
            first,
            subject.diagram.has_heavy_lines() || !design.marks.frames.is_empty(),
        ),
        font_size: design.text.size,
        padding,
        captions: &design.captions,
    };
    fit::layout(&design.page, &contents)
}

/// A panel's board and all that lies on it, from the bottom up.
fn layers_of(
    design: &ResolvedFigure,
    placed: &Arc<PlacedPanel>,
    layout: &Layout,
) -> Result<Warned<Vec<Layer>>> {
    let ResolvedFigure { subject, setter, .. } = design;
    let mut board = subject.diagram.underlays(placed);
    let labelling = Labelling::new(placed, subject);
    let is_written_in = |cell| placed.marks.has_text(&placed.panel, cell) || labelling.stands_in(cell);
    board.extend(draw::board(placed, &subject.style, &is_written_in)?);
    let mut layers = bleed::continued(placed, board);
    layers.extend(subject.diagram.overlays(placed, setter));
    layers.extend(subject.dimensions.layers(placed, setter));
    layers.extend(marks::frames(placed));
    layers.extend(window::layers(placed, subject.style.background)?);
    layers.extend(marks::arrows(placed));
    let labels = labelling.layers(&subject.style, design.text.size, setter, layout)?;
    let texts = texts::layers(placed, &subject.style, design.text.size, setter, layout.page)?;
    layers.extend(labels.value.into_iter().chain(texts.value));
    Ok(Warned::new(layers, labels.warnings.into_iter().chain(texts.warnings)))
}

/// Text as the outlines of its letters, since a pen fills nothing.
fn for_a_pen(text: &Layer, nib: f64) -> Layer {
    let outlines = text.filtered(|item, sink| match item {
        Item::Text(text) => text
            .outlines()
            .try_for_each(|glyph| sink(PlacedShape { fill: None, stroke: Some(text.color), ..glyph }.into())),
        shape => sink(shape),
    });
    outlines.with_pen(Pen::new(Color::BLACK, nib).rounded())
}

/// Whether the options name greys only, so that a file needs one channel.
fn is_gray(design: &ResolvedFigure, palette: &[Color]) -> bool {
    let style = &design.subject.style;
    let named = [Some(style.lines.color), Some(style.background), style.hole.color, design.text.color];
    let own = design.subject.diagram.colors();
    let is_photo = design.subject.panels[0].painter.coloring().scheme == Scheme::Image;
    !is_photo
        && named
            .iter()
            .flatten()
            .chain(palette)
            .chain(own)
            .copied()
            .chain(design.marks.colors())
            .all(Color::is_gray)
}
