//! One page: panels laid out, placed and drawn.

use std::sync::Arc;

use super::composed::ComposedPage;
use super::draw::labels::Labelling;
use super::draw::{self, axes, marks, outlines, parts, texts, window};
use super::marks::Marks;
use super::page::captions::Captions;
use super::page::crop_marks::with_crop_marks;
use super::page::fit::{self, Needs};
use super::page::layout::Layout;
use super::page::{bleed, letters};
use super::panel::Panel;
use super::pens::Pens;
use super::placed::PlacedPanel;
use super::preflight;
use super::resolved::ResolvedFigure;
use super::view::camera::Camera;
use crate::color::{Color, Usage};
use crate::coloring::Scheme;
use crate::error::{Result, bail};
use crate::recipe::Labels;
use crate::scene::{Item, Layer, Page, Pen, PlacedShape, Scene, SlideText, Words};
use crate::warning::Warned;

const MAX_PANELS: usize = 100;

impl ResolvedFigure {
    /// The page of one step. The index past the last gives the result, with nothing highlighted.
    pub fn step(&self, index: usize) -> Result<ComposedPage> {
        if !self.has_steps() {
            return self.overview();
        }
        let (own, roomiest) =
            (self.wording.of_step(index, &self.setter), self.wording.roomiest(&self.setter));
        ComposedPage::new(
            self,
            &[self.panel_of(index)],
            self.wording.letter_of(index).as_slice(),
            &own,
            roomiest,
        )
    }

    /// A step or a still without its title and caption, and that text separately, for a lesson to show as
    /// HTML.
    pub fn slide(&self, index: usize) -> Result<(ComposedPage, SlideText)> {
        let (text, legend) = (
            self.wording.slide_text(self.has_steps().then_some(index)),
            self.wording.legend_alone(&self.setter),
        );
        let page = match self.has_steps() {
            true => ComposedPage::new(self, &[self.panel_of(index)], &[], &legend, &legend),
            false => ComposedPage::new(self, &self.contents.panels, &self.wording.letters, &legend, &legend),
        };
        Ok((page?, text))
    }

    fn panel_of(&self, step: usize) -> Panel {
        let panels = &self.contents.panels;
        panels.get(step).cloned().unwrap_or_else(|| panels[panels.len() - 1].without_emphasis())
    }

    /// Everything on one page.
    pub fn overview(&self) -> Result<ComposedPage> {
        let panels = &self.contents.panels;
        if panels.len() > MAX_PANELS {
            bail!(
                in "steps": "{} steps are too many for panels: the limit is {MAX_PANELS}", panels.len();
                "use ⟦steps levels⟧ or ⟦until-tile⟧, or write frames: ⟦output step-{{n}}.png⟧, a .gif, or ⟦pages⟧"
            );
        }
        let compose = || {
            let captions = self.wording.of_all(&self.setter);
            ComposedPage::new(self, panels, &self.wording.letters, &captions, &captions)
        };
        self.overview.get_or_init(compose).clone()
    }
}

impl ComposedPage {
    /// The page has room for the `roomiest` captions, so that all steps have one layout.
    fn new(
        figure: &ResolvedFigure,
        panels: &[Panel],
        letters: &[Words],
        captions: &Captions,
        roomiest: &Captions,
    ) -> Result<Self> {
        let ResolvedFigure { contents, text, setter, index_base, .. } = figure;
        let layout = lay_out(figure, panels, roomiest, !letters.is_empty())?;

        let mut boards = Vec::new();
        let (mut layers, mut warnings, mut all_placed) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (panel, &slot)) in panels.iter().zip(&layout.slots).enumerate() {
            let placement = Camera::new(&contents.view, panel).place(slot, &layout);
            let pens = Pens::new(&contents.style, text.color, panel, &layout, placement.value.cell);
            warnings.extend(placement.warnings.into_iter().chain(pens.warnings));
            let marks = Marks::new(&figure.marks, contents, panel, *index_base)?;
            warnings.extend(marks.unseen(panel.window));
            let placed =
                Arc::new(PlacedPanel::new(panel, placement.value, pens.value, marks, &contents.style.faces)?);

            let mut own = if panel.parts.is_empty() {
                layers_of(figure, &placed, &layout)
            } else {
                layers_of_parts(figure, &placed, layout.page)
            }?;
            if let Some(words) = letters.get(index).filter(|words| !words.text.is_empty()) {
                let letter =
                    letters::layer(&placed, setter, words, contents.dimensions.room(setter).y1, layout.page);
                own.value.push(letter.value);
                own.warnings.extend(letter.warnings);
            }
            if contents.axes {
                own.value.push(axes::layer(&placed, setter, figure.index_base));
            }
            let prefix =
                if panels.len() > 1 { format!("{}-", letters::letter(index)) } else { String::new() };
            own.value.iter_mut().for_each(|layer| layer.name.insert_str(0, &prefix));
            boards
                .extend(panel.parts.is_empty().then(|| (prefix, placed.placement.counted_from(*index_base))));
            layers.extend(own.value);
            warnings.extend(own.warnings);
            all_placed.push(placed);
        }
        // To PDF and TikZ a width of zero means the thinnest line, not none.
        layers.iter_mut().for_each(|layer| layer.pen = layer.pen.filter(|pen| pen.width > 0.0));
        let pens = Pens::new(&contents.style, text.color, &panels[0], &layout, layout.cell).value;
        layers.extend(captions.layers(&layout, &pens, setter));
        warnings.extend(captions.warning(&layout, &pens));

        if contents.style.faces.face.is_strokes() {
            layers
                .iter_mut()
                .filter(|layer| layer.is_text)
                .for_each(|layer| *layer = for_a_pen(layer, pens.nib));
        }
        let last = &all_placed[all_placed.len() - 1];
        warnings.extend(preflight::warnings(last, &figure.printing, contents.style.faces.face));

        let palette = panels[0].palette();
        // A photograph's tiles have colours that no option names.
        let is_photo = panels[0].painter.coloring().scheme == Scheme::Image;
        let (gray, light) = (!is_photo && is_gray(figure, &palette), !is_photo && is_light(figure, &palette));
        let scene = Scene {
            page: layout.page,
            background: contents.style.background,
            gray,
            areas: if gray || light { Usage::BlackInkArea } else { Usage::Area },
            title: figure.title.clone(),
            description: figure.description.clone(),
            tiles: all_placed.iter().map(|placed| placed.tiles).sum(),
            is_moving: figure.motion.is_some(),
            labelled: contents.labels != Labels::None,
            printing: figure.printing.clone(),
            palette,
            boards,
            layers,
        };
        let scene = if figure.has_crop_marks { with_crop_marks(scene) } else { scene };
        Ok(Self { scene, warnings, panels: all_placed })
    }
}

fn lay_out(
    figure: &ResolvedFigure,
    panels: &[Panel],
    captions: &Captions,
    is_lettered: bool,
) -> Result<Layout> {
    let (contents, first) = (&figure.contents, &panels[0]);
    let camera = Camera::new(&contents.view, first);
    let mut padding = contents.dimensions.room(&figure.setter);
    if contents.axes {
        (padding.x0, padding.y0) = axes::room(first.window, figure.index_base, &figure.setter);
    }
    if is_lettered {
        padding.y1 += letters::ROOM;
    }
    let needs = Needs {
        extent: camera.extent(),
        panels: panels.len(),
        is_detailed: (contents.is_sequence && panels.len() > 1) || contents.view.picture.is_some(),
        fills_page: contents.view.span.is_some()
            || (contents.view.picture.is_some() && figure.page.has_shape()),
        outline: Pens::outline_rule(&contents.style.lines, first),
        heaviest_line: outlines::heaviest(
            &contents.style.lines,
            first,
            contents.diagram.has_heavy_lines() || !figure.marks.frames.is_empty(),
        ),
        font_size: figure.text.size,
        padding,
        captions,
    };
    fit::layout(&figure.page, &needs)
}

/// A panel's board and all that lies on it, from the bottom up.
fn layers_of(
    figure: &ResolvedFigure,
    placed: &Arc<PlacedPanel>,
    layout: &Layout,
) -> Result<Warned<Vec<Layer>>> {
    let ResolvedFigure { contents, setter, .. } = figure;
    let mut board = contents.diagram.underlays(placed);
    let labelling = Labelling::new(placed, contents);
    let is_written_in = |cell| placed.marks.has_text(&placed.panel, cell) || labelling.has_label_in(cell);
    board.extend(draw::board(placed, &contents.style, &is_written_in)?);
    let mut layers = bleed::mirrored_into_bleed(placed, board);
    layers.extend(contents.diagram.overlays(placed, setter));
    layers.extend(contents.dimensions.layers(placed, setter));
    layers.extend(marks::frames(placed));
    layers.extend(window::layers(placed, contents.style.background)?);
    layers.extend(marks::arrows(placed, &is_written_in));
    let labels = labelling.layers(&contents.style, figure.text.size, setter, layout)?;
    let texts = texts::layers(placed, &contents.style, figure.text.size, setter, layout.page)?;
    layers.extend(labels.value.into_iter().chain(texts.value));
    Ok(Warned::new(layers, labels.warnings.into_iter().chain(texts.warnings)))
}

/// As [`layers_of`], for a board that is shown in parts.
fn layers_of_parts(
    figure: &ResolvedFigure,
    placed: &Arc<PlacedPanel>,
    page: Page,
) -> Result<Warned<Vec<Layer>>> {
    let ResolvedFigure { contents, setter, .. } = figure;
    let (shown, mut layers) = (contents.diagram.shown(placed), contents.diagram.underlays(placed));
    layers.extend(parts::boards(placed, contents, &shown));
    layers.extend(contents.dimensions.layers(placed, setter));
    let is_written_in =
        |cell| placed.marks.has_text(&placed.panel, cell) || shown.iter().any(|one| one.missing == cell);
    layers.extend(marks::arrows(placed, &is_written_in));
    let labels = parts::labels(placed, contents.labels, &shown, setter, page);
    let texts = texts::layers(placed, &contents.style, figure.text.size, setter, page)?;
    layers.extend([labels.value].into_iter().chain(texts.value));
    Ok(Warned::new(
        layers,
        labels.warnings.into_iter().chain(texts.warnings).chain(contents.diagram.warning(placed, page)),
    ))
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

/// Whether the paper and all tiles are light. A black hole can then print in black ink alone, since there is
/// no four-ink black beside it to make it look pale.
fn is_light(figure: &ResolvedFigure, palette: &[Color]) -> bool {
    let paper = figure.contents.style.background.over(Color::WHITE);
    palette.iter().chain([&paper]).all(|color| color.oklab().l > 0.55)
}

/// Whether the options name greys only, so that a file needs one channel.
fn is_gray(figure: &ResolvedFigure, palette: &[Color]) -> bool {
    let style = &figure.contents.style;
    let named = [Some(style.lines.color), Some(style.background), style.hole.color, figure.text.color];
    let own = figure.contents.diagram.colors();
    named.iter().flatten().chain(palette).chain(own).copied().chain(figure.marks.colors()).all(Color::is_gray)
}
