//! Assembles one page: lays its panels out, places each, and stacks their layers.

use std::sync::Arc;

use kurbo::Point;

use super::composed::ComposedPage;
use super::draw::labels::Labelling;
use super::draw::{self, axes, join, marks, outlines, parts, texts, window};
use super::marks::Marks;
use super::page::captions::Captions;
use super::page::crop_marks::with_crop_marks;
use super::page::fit::{self, Needs};
use super::page::layout::Layout;
use super::page::{bleed, letters};
use super::panel::Panel;
use super::pens::Pens;
use super::picture::Picture;
use super::placed::PlacedPanel;
use super::preflight;
use super::view::camera::Camera;
use crate::color::{Color, Usage};
use crate::coloring::Scheme;
use crate::design::{Design, Labels};
use crate::problem::{Result, Warned};
use crate::scene::{Item, Layer, Page, Pen, PlacedShape, Scene, Words};
use crate::text::Paragraph;

/// How far a clip may move when it is rounded to pixels.
const PIXEL_SLACK: f64 = 0.75;

impl ComposedPage {
    /// The page has room for the `roomiest` captions, so that all steps have one layout.
    pub(super) fn new(
        picture: &Picture,
        panels: &[Panel],
        letters: &[Words],
        captions: &Captions,
        roomiest: &Captions,
    ) -> Result<Self> {
        let Design { text, index_base, .. } = &picture.design;
        let (design, setter) = (&picture.design, &text.setter);
        let layout = lay_out(picture, panels, roomiest, letters)?;

        let mut boards = Vec::new();
        let (mut layers, mut warnings, mut all_placed) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (panel, &slot)) in panels.iter().zip(&layout.slots).enumerate() {
            let mut placement = Camera::new(&design.view, panel).place(slot, &layout);
            let pens = Pens::new(&design.style, text.color, panel, &layout, placement.value.cell);
            let (has_margin, half_a_line) =
                (layout.margin > layout.line, pens.value.outline.unwrap_or(0.0) / 2.0);
            if has_margin && design.view.is_flush {
                placement.value.reach_past_frame(-half_a_line.max(PIXEL_SLACK));
            } else if has_margin && pens.value.line_color == pens.value.paper {
                // The clip ends where the tiles beyond the outline begin, which would show on bare paper.
                placement.value.reach_past_frame((layout.line / 2.0 - PIXEL_SLACK).max(0.0));
            }
            warnings.extend(placement.warnings.into_iter().chain(pens.warnings));
            let marks = Marks::new(picture, panel)?;
            warnings.extend(marks.unseen(panel.window));
            let placed = Arc::new(PlacedPanel::new(design, panel, placement.value, pens.value, marks)?);

            let mut own = if panel.parts.is_empty() {
                layers_of(picture, &placed, &layout)
            } else {
                layers_of_parts(picture, &placed, layout.page)
            }?;
            if let Some((words, width)) = letters.get(index).zip(layout.note_width) {
                let (frame, Pens { em, text, .. }) = (placed.placement.frame, placed.pens);
                let top = Point::new(frame.center().x, frame.y1 + picture.dimensions.room(setter).y1 * em);
                own.value.push(letters::wrapped(
                    &Paragraph::new(words.clone(), setter),
                    top,
                    width,
                    em,
                    text,
                    setter,
                ));
            } else if let Some(words) = letters.get(index).filter(|words| !words.text.is_empty()) {
                let letter =
                    letters::layer(&placed, setter, words, picture.dimensions.room(setter).y1, layout.page);
                own.value.push(letter.value);
                own.warnings.extend(letter.warnings);
            }
            if design.text.has_axes {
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
        let pens = Pens::new(&design.style, text.color, &panels[0], &layout, layout.cell).value;
        layers.extend(captions.layers(&layout, &pens, setter));
        warnings.extend(captions.warning(&layout, &pens));
        if design.style.lines.join && !panels[0].has_fills() {
            layers.sort_by_key(|layer| layer.role == join::EDGE);
        }

        if design.style.faces.face.is_strokes() {
            layers
                .iter_mut()
                .filter(|layer| layer.is_text)
                .for_each(|layer| *layer = for_a_pen(layer, pens.nib));
        }
        let last = &all_placed[all_placed.len() - 1];
        warnings.extend(preflight::warnings(last, &design.printing, design.style.faces.face));

        let palette = panels[0].palette();
        // A photograph's tiles have colours that no option names.
        let is_photo = panels[0].painter.coloring().scheme == Scheme::Image;
        let (gray, light) =
            (!is_photo && is_gray(picture, &palette), !is_photo && is_light(picture, &palette));
        let (title, description) = picture.title_and_description();
        let scene = Scene {
            page: layout.page,
            background: design.style.background,
            gray,
            areas: if gray || light { Usage::BlackInkArea } else { Usage::Area },
            title,
            description,
            language: text.language.tag(),
            tiles: all_placed.iter().map(|placed| placed.tiles).sum(),
            is_moving: design.time.motion.is_some(),
            labelled: design.text.labels != Labels::None,
            printing: design.printing.clone(),
            palette,
            boards,
            layers,
        };
        let scene = if design.page.has_crop_marks { with_crop_marks(scene) } else { scene };
        Ok(Self { scene, warnings, body: layout.body, panels: all_placed })
    }
}

pub(super) fn lay_out(
    picture: &Picture,
    panels: &[Panel],
    captions: &Captions,
    letters: &[Words],
) -> Result<Layout> {
    let (design, first) = (&picture.design, &panels[0]);
    let camera = Camera::new(&design.view, first);
    let mut padding = picture.dimensions.room(&design.text.setter);
    if design.text.has_axes {
        (padding.x0, padding.y0) = axes::room(first.window, design.index_base, &design.text.setter);
    }
    let wraps = panels.len() > 1 && picture.wording.are_sentences_under_panels();
    let notes =
        letters.iter().filter(|_| wraps).map(|words| Paragraph::new(words.clone(), &design.text.setter));
    let notes = Vec::from_iter(notes);
    if !letters.is_empty() && !wraps {
        padding.y1 += letters::ROOM;
    }
    let needs = Needs {
        extent: camera.extent(),
        panels: panels.len(),
        is_detailed: (design.subject.has_steps() && panels.len() > 1) || design.view.picture.is_some(),
        fills_page: design.view.span.is_some() || (design.view.picture.is_some() && design.page.has_shape()),
        outline: Pens::outline_rule(&design.style.lines, first),
        heaviest_line: outlines::heaviest(
            &design.style.lines,
            first,
            picture.presentation.has_heavy_lines() || !design.marks.frames.is_empty(),
        ),
        font_size: design.text.size,
        padding,
        notes: &notes,
        captions,
    };
    fit::layout(&design.page, &needs)
}

/// A panel's board and all that lies on it, from the bottom up.
fn layers_of(picture: &Picture, placed: &Arc<PlacedPanel>, layout: &Layout) -> Result<Warned<Vec<Layer>>> {
    let (design, setter) = (&picture.design, &picture.design.text.setter);
    let mut board = picture.presentation.underlays(placed);
    let labelling = Labelling::new(placed, picture);
    let is_written_in = |cell| placed.marks.has_text(&placed.panel, cell) || labelling.has_label_in(cell);
    board.extend(draw::board(placed, &design.style, &is_written_in)?);
    let mut layers = bleed::mirrored_into_bleed(placed, board);
    layers.extend(picture.presentation.overlays(placed, setter));
    layers.extend(picture.dimensions.layers(placed, setter));
    layers.extend(marks::frames(placed));
    layers.extend(window::layers(placed, design.style.background)?);
    layers.extend(marks::arrows(placed, &is_written_in));
    let labels = labelling.layers(&design.style, design.text.size, setter, layout)?;
    let texts = texts::layers(placed, &design.style, design.text.size, setter, layout.page)?;
    layers.extend(labels.value.into_iter().chain(texts.value));
    Ok(Warned::new(layers, labels.warnings.into_iter().chain(texts.warnings)))
}

/// As [`layers_of`], for a board that is shown in parts.
fn layers_of_parts(picture: &Picture, placed: &Arc<PlacedPanel>, page: Page) -> Result<Warned<Vec<Layer>>> {
    let (design, setter) = (&picture.design, &picture.design.text.setter);
    let (shown, mut layers) = (picture.presentation.shown(placed), picture.presentation.underlays(placed));
    layers.extend(parts::boards(placed, design, &shown));
    layers.extend(picture.dimensions.layers(placed, setter));
    let is_written_in =
        |cell| placed.marks.has_text(&placed.panel, cell) || shown.iter().any(|one| one.missing == cell);
    layers.extend(marks::arrows(placed, &is_written_in));
    let labels = parts::labels(placed, design.text.labels, &shown, setter, page);
    let texts = texts::layers(placed, &design.style, design.text.size, setter, page)?;
    layers.extend([labels.value].into_iter().chain(texts.value));
    Ok(Warned::new(
        layers,
        labels.warnings.into_iter().chain(texts.warnings).chain(picture.presentation.warning(placed, page)),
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
fn is_light(picture: &Picture, palette: &[Color]) -> bool {
    let paper = picture.design.style.background.over(Color::WHITE);
    palette.iter().chain([&paper]).all(|color| color.oklab().l > 0.55)
}

/// Whether the options name greys only, so that a file needs one channel.
fn is_gray(picture: &Picture, palette: &[Color]) -> bool {
    let style = &picture.design.style;
    let named =
        [Some(style.lines.color), Some(style.background), style.hole.color, picture.design.text.color];
    let own = picture.presentation.colors();
    named
        .iter()
        .flatten()
        .chain(palette)
        .chain(own)
        .copied()
        .chain(picture.design.marks.colors())
        .all(Color::is_gray)
}
