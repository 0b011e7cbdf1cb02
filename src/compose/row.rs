//! Sets the user's panels side by side, at one scale and with one type size and line width.
//!
//! Each is composed as a page of its own, and moved to its place.

use kurbo::{Affine, Insets, Point, Rect, Size, Vec2};

use super::composed::ComposedPage;
use super::page::crop_marks::with_crop_marks;
use super::page::fit::{self, Needs, PANEL_GAP};
use super::page::layout::Layout;
use super::page::letters;
use super::pens::Pens;
use super::picture::Picture;
use crate::design::{AutoOr, Design, PageOptions, TextLayout};
use crate::notation::Length;
use crate::problem::Result;
use crate::scene::{Align, Layer, Scene, Words};
use crate::text::{CAP_HEIGHT, Paragraph, Typesetter};

/// The scale, the type and the page depend on each other, and settle within this many rounds.
const ROUNDS: usize = 5;
/// In type sizes: the sign between panels, and the least width at which a panel's caption wraps.
const SIGN_SIZE: f64 = 1.6;
const NARROWEST_CAPTION: f64 = 8.0;

/// What all panels share, in pixels.
#[derive(Clone, Copy)]
struct Scale {
    cell: f64,
    em: f64,
    line: f64,
    /// The page's resolution, if it has a physical size.
    dpi: Option<f64>,
}

/// One panel, composed.
struct Member {
    page: ComposedPage,
    /// Its letter and its own caption.
    note: Paragraph,
    description: String,
}

/// The panels in their places, from the top left of all.
struct Arrangement {
    size: Size,
    /// Each panel, the corner of its page, and the top of its note's room.
    places: Vec<(Member, Vec2, Rect)>,
    signs: Vec<Point>,
}

pub(super) fn compose(whole: &Picture, step: Option<usize>) -> Result<ComposedPage> {
    let (design, setter) = (&whole.design, &whole.design.text.setter);
    let captions = step.map_or_else(|| whole.wording.of_all(setter), |_| whole.wording.roomiest(setter));
    let lay_out = |scale: Scale| -> Result<Layout> {
        // The size grows evenly with the cell. What does not grow is lines and text, which follow the type.
        let [size, doubled] =
            [1.0, 2.0].map(|times| arrange(whole, step, Scale { cell: times * scale.cell, ..scale }));
        let (size, doubled) = (size?.size, doubled?.size);
        let extent = ((doubled - size) / scale.cell).max(Size::new(1.0, 1.0));
        let rest = (size - extent * scale.cell) / scale.em;
        let needs = Needs {
            extent,
            panels: 1,
            is_detailed: true,
            outline: Pens::outline_rule(&design.style.lines, &whole.panels[0]),
            font_size: design.text.size,
            fills_page: false,
            heaviest_line: 0.0,
            padding: Insets::new(0.0, 0.0, rest.width, rest.height),
            notes: &[],
            captions: &captions,
        };
        fit::layout(&design.page, &needs)
    };
    let scale_of = |Layout { cell, em, line, page, .. }: &Layout| Scale {
        cell: *cell,
        em: *em,
        line: *line,
        dpi: page.physical.then_some(page.dpi),
    };
    let mut layout = lay_out(Scale { cell: 40.0, em: 12.0, line: 1.0, dpi: None })?;
    for _ in 1..ROUNDS {
        layout = lay_out(scale_of(&layout))?;
    }
    let Arrangement { size, places, signs } = arrange(whole, step, scale_of(&layout))?;

    let pens = Pens::new(&design.style, design.text.color, &whole.panels[0], &layout, layout.cell).value;
    let origin = (layout.body.center().to_vec2() - size.to_vec2() / 2.0).round();
    let mut scene =
        Scene { layers: Vec::new(), boards: Vec::new(), tiles: 0, ..places[0].0.page.scene.clone() };
    let (mut warnings, mut descriptions) = (Vec::new(), Vec::new());
    for (index, (Member { page, note, description }, corner, room)) in places.into_iter().enumerate() {
        let (shift, letter, room) =
            (Affine::translate(origin + corner), letters::letter(index), room + origin);
        let top = Point::new(room.center().x, room.y0);
        let note = letters::wrapped(&note, top, room.width(), pens.em, pens.text, setter);
        let layers = page.scene.layers.iter().map(|layer| layer.moved(shift)).chain([note]);
        scene.layers.extend(layers.map(|layer| Layer { name: format!("{letter}-{}", layer.name), ..layer }));
        let board = |(name, to_page): (String, Affine)| (format!("{letter}-{name}"), shift * to_page);
        scene.boards.extend(page.scene.boards.into_iter().map(board));
        scene.tiles = scene.tiles.saturating_add(page.scene.tiles);
        (scene.gray, scene.labelled) = (scene.gray && page.scene.gray, scene.labelled || page.scene.labelled);
        descriptions.push(format!("({letter}) {description}"));
        warnings.extend(page.warnings);
    }
    let sign = |at: Point| {
        let size = SIGN_SIZE * pens.em;
        // Relations and operators lie about a third of the capitals' height above the baseline.
        let at = at + origin + Vec2::new(0.0, 0.37 * CAP_HEIGHT * size);
        Some(setter.set(design.text.between.clone()?, size).placed((at.x, at.y), Align::Middle, pens.text))
    };
    scene.layers.push(Layer::of_text("between", signs.into_iter().filter_map(sign).collect()));
    let own = step.map(|step| whole.wording.of_step(step, setter));
    scene.layers.extend(own.as_ref().unwrap_or(&captions).layers(&layout, &pens, setter));

    (scene.title, scene.description) = whole.title_and_description();
    if matches!(design.text.alt, AutoOr::Auto) {
        scene.description = descriptions.join(" ");
    }
    scene.page = layout.page;
    Ok(ComposedPage::of_scene(
        if design.page.has_crop_marks { with_crop_marks(scene) } else { scene },
        warnings,
    ))
}

/// Puts the panels in rows. In a row the boards' middles lie on one line, and so do the notes.
fn arrange(whole: &Picture, step: Option<usize>, scale: Scale) -> Result<Arrangement> {
    let (design, em) = (&whole.design, scale.em);
    let sign =
        design.text.between.clone().map(|sign| design.text.setter.set(sign, SIGN_SIZE * em).width + em);
    let (gap, columns) = (sign.unwrap_or(0.0).max(PANEL_GAP * em), design.page.columns.unwrap_or(usize::MAX));
    let member =
        |(index, panel)| member(panel, whole.wording.letters.get(index), &design.text.setter, step, scale);
    let mut members = design.panels.iter().enumerate().map(member).collect::<Result<Vec<_>>>()?;

    let (mut places, mut signs, mut size) = (Vec::new(), Vec::new(), Size::new(0.0, -PANEL_GAP * em));
    while !members.is_empty() {
        let row = Vec::from_iter(members.drain(..columns.min(members.len())));
        let most = |of: &dyn Fn(&Member) -> f64| row.iter().map(of).fold(0.0, f64::max);
        let axis = size.height + PANEL_GAP * em + most(&|member| member.middle());
        let bottom = axis + most(&|member| member.page.scene.page.size.height - member.middle());
        size.height = bottom
            + most(&|member| {
                letters::room_for(std::slice::from_ref(&member.note), member.width(em) / em) * em
            });
        let mut left = 0.0;
        for member in row {
            signs.extend((left > 0.0).then_some(Point::new(left - gap / 2.0, axis)));
            let width = member.width(em);
            let corner =
                Vec2::new(left + (width - member.page.scene.page.size.width) / 2.0, axis - member.middle());
            places.push((member, corner.round(), Rect::new(left, bottom, left + width, bottom)));
            size.width = size.width.max(left + width);
            left += width + gap;
        }
    }
    Ok(Arrangement { size, places, signs })
}

fn member(
    design: &Design,
    letter: Option<&Words>,
    setter: &Typesetter,
    step: Option<usize>,
    scale: Scale,
) -> Result<Member> {
    let (mut design, Scale { cell, em, line, dpi }) = (design.clone(), scale);
    let length = |pixels: f64| dpi.map_or(Length::px(pixels), |dpi| Length::inches(pixels / dpi));
    design.page = PageOptions {
        size: None,
        cell: Some(length(cell)),
        margin: None,
        bleed: Length::px(0.0),
        dpi,
        ..design.page
    };
    (design.text.size, design.text.layout) = (Some(length(em)), TextLayout::Figure);
    if design.style.lines.outline == AutoOr::Auto {
        design.style.lines.outline = AutoOr::Given(length(line));
    }
    let mut picture = Picture::new(design)?;
    let (letter, caption) = (letter.cloned().unwrap_or_default(), picture.wording.caption.take());
    let note = caption
        .map_or(letter.clone(), |caption| caption.with_text(format!("{letter} {}", caption.text).trim()));
    let mut page = step.map_or_else(|| picture.overview(), |step| picture.step(step))?;
    page.warnings.extend(picture.warnings());
    Ok(Member { page, note: Paragraph::new(note, setter), description: picture.description() })
}

impl Member {
    /// How far down its page the middle of its boards lies.
    fn middle(&self) -> f64 {
        let frames = self.page.panels.iter().map(|placed| placed.placement.frame);
        frames.reduce(|all, frame| all.union(frame)).unwrap_or(self.page.body).center().y
    }

    fn width(&self, em: f64) -> f64 {
        let is_captioned = self.note.lines(NARROWEST_CAPTION / 2.0).len() > 1;
        self.page.scene.page.size.width.max(if is_captioned { NARROWEST_CAPTION * em } else { 0.0 })
    }
}
