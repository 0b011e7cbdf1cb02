//! The author's words in squares, blocks and tiles.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::{hole, labels, marks};
use crate::color::Color;
use crate::compose::legibility::too_small;
use crate::compose::placed::PlacedPanel;
use crate::design::{Face, Style};
use crate::notation::Length;
use crate::problem::{Result, Warned, bail};
use crate::scene::{Align, Layer, Page, Shape, Text, Words};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::{Region, Selection, Square};

const MAX_TEXTS: usize = 20_000;
const MAX_GLYPHS: usize = 200_000;
/// By default text grows to this share of a cell, times the square root of its block's shorter side.
const SHARE_OF_CELL: f64 = 0.5;
/// The line spacing, in type sizes.
const LEADING: f64 = 1.2;

pub(crate) fn layers(
    placed: &Arc<PlacedPanel>,
    style: &Style,
    font_size: Option<Length>,
    setter: &Typesetter,
    page: Page,
) -> Result<Warned<Vec<Layer>>> {
    let (mut texts, mut patches, mut smallest) = (Vec::new(), Vec::new(), f64::MAX);
    let mut glyphs = 0;
    let is_busy = style.lines.hatch || style.faces.face != Face::Flat;
    for (selection, words) in &placed.marks.texts {
        let blocks = places(placed, *selection);
        if texts.len() + blocks.len() > MAX_TEXTS {
            bail!(in "text": "⟦text⟧ is past the limit of {MAX_TEXTS} texts on a board"; "mark a part with ⟦window⟧");
        }
        let Some(&first) = blocks.first() else { continue };
        let lines = fitted(placed, words, first, font_size.is_some(), setter);
        glyphs += blocks.len() * lines.iter().map(|line| line.glyphs.len().max(1)).sum::<usize>();
        if glyphs > MAX_GLYPHS {
            bail!(in "text": "⟦text⟧ is past the limit of {MAX_GLYPHS} characters on a board"; "shorten it, or mark a part with ⟦window⟧");
        }
        smallest = lines.iter().map(|line| line.size).fold(smallest, f64::min);
        for block in blocks {
            let block = clear_of_the_hole(placed, block, &lines);
            let middle = marks::middle(placed, Selection::Block(block));
            let ground = ground(placed, style, block);
            let stack: Vec<_> = stacked(&lines, middle, ground.legible_text()).collect();
            // Lines may run through the middle of a block, so its text needs a patch too.
            if (is_busy || block.area() > 1) && !style.lines.join && !stack.is_empty() {
                let room = Size::new(block.cols() as f64, block.rows() as f64) * placed.placement.cell
                    - Size::new(1.0, 1.0) * placed.pens.line;
                let size = patch(&stack);
                let size = if placed.placement.turn == 0.0 { room.clamp(Size::ZERO, size) } else { size };
                patches.push((
                    Shape::of(Rect::from_center_size(middle, size).to_rounded_rect(0.25 * stack[0].size)),
                    Some(ground),
                ));
            }
            texts.extend(stack);
        }
    }
    let hint = "raise ⟦size⟧ or ⟦font-size⟧, shorten it, or write it in a block";
    let warning = too_small("text", "a text in a square is", smallest, page, |_| hint.into());
    let layers = if texts.is_empty() {
        vec![]
    } else {
        [Layer::of_shapes("text-patches", patches), Layer::of_text("texts", texts)]
            .map(|layer| layer.colored_by("text"))
            .into()
    };
    Ok(Warned::new(layers, warning))
}

/// The visible blocks in which a selection's text is written.
fn places(placed: &PlacedPanel, selection: Selection) -> Vec<Region> {
    let (panel, window) = (&placed.panel, placed.panel.window);
    let square = |cell| Region::new(cell, 1, 1);
    let blocks: Box<dyn Iterator<Item = Region>> = match selection {
        Selection::Block(block) => Box::new(std::iter::once(block.intersect(window))),
        Selection::Tile(ell) => Box::new(std::iter::once(square(ell.elbow()))),
        Selection::Level(level) => {
            let tiles = panel
                .board()
                .walk_to_level(window, level)
                .filter(move |&ell| panel.board().level(ell) == level);
            Box::new(tiles.filter(|&ell| panel.can_fill(ell.elbow())).map(move |ell| square(ell.elbow())))
        }
        Selection::Checkered { .. } => Box::new(
            window
                .cells()
                .filter(move |&cell| selection.contains(cell, |_| None) && panel.can_fill(cell))
                .map(square),
        ),
    };
    let shows = |block: &Region| {
        block.overlaps(window)
            && placed.placement.frame.contains(marks::middle(placed, Selection::Block(*block)))
    };
    blocks.filter(shows).take(MAX_TEXTS + 1).collect()
}

/// Sets the lines of a text at the wanted size, or smaller if the block has no room for that.
fn fitted(
    placed: &PlacedPanel,
    words: &Words,
    block: Region,
    has_size: bool,
    setter: &Typesetter,
) -> Vec<Text> {
    let lines = || words.text.lines().map(|line| words.with_text(line));
    let (rows, cols, em) = (block.rows() as f64, block.cols() as f64, placed.pens.em);
    let width = lines().map(|line| setter.set(line, 1.0).width).fold(1e-3, f64::max);
    let height = 1.0 + LEADING / CAP_HEIGHT * (lines().count().max(1) - 1) as f64;
    let room = (labels::fitting(placed, width * rows / cols) * rows)
        .min(labels::fitting(placed, 0.0) * rows / height);
    let wanted =
        if has_size { em } else { em.max(SHARE_OF_CELL * placed.placement.cell * rows.min(cols).sqrt()) };
    lines().map(|line| setter.set(line, room.min(wanted).max(1e-3))).collect()
}

fn stacked(lines: &[Text], middle: Point, color: Color) -> impl Iterator<Item = Text> {
    lines.iter().enumerate().map(move |(row, line)| {
        let down = (row as f64 - (lines.len() - 1) as f64 / 2.0) * LEADING + CAP_HEIGHT / 2.0;
        line.clone().placed(middle + (0.0, down * line.size), Align::Middle, color)
    })
}

/// The colour under the middle of a block, or the paper's if several colours meet there.
fn ground(placed: &PlacedPanel, style: &Style, block: Region) -> Color {
    let color = |cell| match placed.holes().any(|hole| hole == cell) {
        true => placed.marks.filled(&placed.panel, cell, hole::color(placed, style).over(placed.pens.paper)),
        false => placed.ground(cell),
    };
    let around = Region::new(block.middle(), 1, 1).grown(1).intersect(block);
    let mut colors = around.cells().filter(|&cell| placed.panel.can_fill(cell)).map(color);
    match colors.next() {
        Some(first) if colors.all(|color| color == first) => first,
        Some(_) => placed.pens.paper,
        None => color(block.middle()),
    }
}

/// The size of the plain patch behind a text.
fn patch(lines: &[Text]) -> Size {
    let (size, width) = (lines[0].size, lines.iter().map(|line| line.width).fold(0.0, f64::max));
    Size::new((width + 0.5 * size).max(1.3 * size), (LEADING * (lines.len() - 1) as f64 + 1.3) * size)
}

/// If a block's text would cover a hole, the largest part of the block to one side of that hole.
fn clear_of_the_hole(placed: &PlacedPanel, block: Region, lines: &[Text]) -> Region {
    let middle = marks::middle(placed, Selection::Block(block));
    let is_covered = |&hole: &Square| {
        let square = Rect::from_center_size(
            placed.placement.middle_of(hole),
            Size::new(1.0, 1.0) * placed.placement.cell,
        );
        block.contains(hole)
            && !lines.is_empty()
            && Rect::from_center_size(middle, patch(lines)).overlaps(square)
    };
    let Some(hole) = placed.holes().find(is_covered).filter(|_| block.area() > 1) else { return block };
    let beside = [
        Region { bottom: hole.row, ..block },
        Region { right: hole.col, ..block },
        Region { left: hole.col + 1, ..block },
        Region { top: hole.row + 1, ..block },
    ];
    beside.into_iter().max_by_key(|part| part.area()).unwrap_or(block)
}
