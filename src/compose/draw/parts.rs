//! A board that is shown in parts: small boards, each with its missing square and perhaps a tile.
//!
//! Such boards have few squares, so all shapes are made at once, in the page's units.

use std::collections::BTreeMap;

use kurbo::{Point, Rect};

use super::{grid, hole};
use crate::color::Color;
use crate::compose::legibility::too_small;
use crate::compose::placed::PlacedPanel;
use crate::compose::view::parts::{Part, Shown};
use crate::design::{Design, Labels, Style};
use crate::problem::Warned;
use crate::scene::{Align, Layer, Page, Pen, Shape};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::{Ell, Square, Vertex, border};

impl Shown {
    /// Each square that has a tile's label, and that tile.
    fn labelled(&self, labels: Labels) -> Vec<(Square, Ell)> {
        let whole = self.tile.into_iter().flat_map(|ell| {
            let cells =
                ell.cells().into_iter().filter(move |&cell| labels == Labels::Cells || cell == ell.elbow());
            cells.map(move |cell| (cell, ell))
        });
        whole
            .chain(self.covered_by.map(|ell| (self.missing, ell)))
            .filter(|_| labels != Labels::None)
            .collect()
    }
}

/// The boards with their marks, from the bottom up.
pub(crate) fn boards(placed: &PlacedPanel, design: &Design, shown: &[Shown]) -> Vec<Layer> {
    let (style, pens, marks) = (&design.style, &placed.pens, &placed.marks);
    let around = |part: Part, is_inside: &dyn Fn(Square) -> bool| {
        let loops = border::loops(part.block, is_inside).into_iter();
        Shape::polygons(loops.map(|corners| corners.into_iter().map(move |corner| part.point(corner))))
    };
    let in_each = |is_inside: &dyn Fn(Square) -> bool, fill| {
        let shapes = shown.iter().map(|one| (around(one.part, is_inside), fill));
        Vec::from_iter(shapes.filter(|(shape, _)| !shape.path().is_empty()))
    };
    let level_at =
        |cell| placed.panel.board().level_at(cell).filter(|&level| level <= placed.panel.progress.level);
    let mut pieces = Vec::new();
    for one in shown {
        pieces.push((Shape::of(one.part.square(one.missing)), Some(missing_color(placed, style, one))));
        pieces.extend(one.tile.map(|ell| {
            (Shape::polygons([ell.corners().map(|at| one.part.point(at))]), Some(color(placed, ell)))
        }));
    }
    let outlines = Vec::from_iter(pieces.iter().map(|(shape, _)| (shape.clone(), None)));

    let mut layers = vec![Layer::of_shapes("tiles", pieces)];
    for (&(selection, color), number) in marks.fills.iter().zip(1..) {
        let is_filled = |cell| {
            selection.contains(cell, level_at)
                && (placed.panel.can_fill(cell) || selection.bounds(placed.panel.window).area() == 1)
        };
        layers.push(
            Layer::of_shapes("fills", in_each(&is_filled, Some(color))).numbered(number).colored_by("fill"),
        );
    }
    if style.lines.grid {
        let lines =
            shown.iter().map(|one| (grid_of(one), None)).filter(|(shape, _)| !shape.path().is_empty());
        layers.push(Layer::of_shapes("grid", lines.collect()).with_pen(Pen::new(pens.grid_color, pens.thin)));
    }
    let (plain, heavy) = (Pen::new(pens.line_color, pens.line), grid::heavy_width(placed));
    layers.push(
        Layer::of_shapes("rim", shown.iter().map(|one| (Shape::of(one.part.rect), None)).collect())
            .with_pen(plain),
    );
    // In line art only its heavy border tells a tile from the squares around it.
    let border = if placed.panel.has_fills() { plain } else { Pen::new(pens.line_color, heavy) };
    layers.push(Layer::of_shapes("outlines", outlines).with_pen(border));
    layers.extend(crosses(placed, design, shown));
    for (&(selection, color), number) in marks.frames.iter().zip(1..) {
        let frames = Layer::of_shapes("frames", in_each(&|cell| selection.contains(cell, level_at), None));
        layers.push(
            frames
                .numbered(number)
                .with_pen(Pen::new(color.unwrap_or(pens.line_color), heavy))
                .colored_by("frame"),
        );
    }
    layers
}

/// A tile's fill, which is clear in line art.
pub(crate) fn color(placed: &PlacedPanel, ell: Ell) -> Color {
    placed.brush().color(ell).map_or(Color::TRANSPARENT, |tile| tile.color)
}

fn missing_color(placed: &PlacedPanel, style: &Style, shown: &Shown) -> Color {
    shown.covered_by.map_or_else(|| hole::color(placed, style), |ell| color(placed, ell))
}

/// The lines between a part's squares, but for those inside its tile.
fn grid_of(Shown { part, tile, .. }: &Shown) -> Shape {
    let (block, mut lines) = (part.block, Vec::new());
    for at in 1..block.rows() {
        let across = [Vertex::new(block.top + at, block.left), Vertex::new(block.top + at, block.right)];
        let down = [Vertex::new(block.top, block.left + at), Vertex::new(block.bottom, block.left + at)];
        for ([from, to], [rows, cols]) in [(across, [0, -1]), (down, [-1, 0])] {
            match tile.filter(|_| 2 * at == block.rows()).map(|ell| [ell.notch, ell.vertex(rows, cols)]) {
                Some([a, b]) => {
                    lines.extend([[from, a.min(b)], [a.max(b), to]].into_iter().filter(|[a, b]| a != b))
                }
                None => lines.push([from, to]),
            }
        }
    }
    Shape::lines(lines.into_iter().map(|line| line.map(|end| part.point(end))))
}

/// A cross on each missing square that has no words in it.
fn crosses(placed: &PlacedPanel, design: &Design, shown: &[Shown]) -> Vec<Layer> {
    let (style, cell) = (&design.style, placed.placement.cell);
    let mut by_color = BTreeMap::<Color, Vec<_>>::new();
    for one in shown {
        let by_default =
            cell >= hole::SMALLEST_CROSSED && (one.covered_by.is_some() || style.hole.color.is_none());
        let has_words = placed.marks.has_text(&placed.panel, one.missing)
            || (one.covered_by.is_some() && design.text.labels != Labels::None);
        if style.hole.cross.unwrap_or(by_default) && !has_words {
            let ground = placed.marks.filled(
                &placed.panel,
                one.missing,
                missing_color(placed, style, one).over(placed.pens.paper),
            );
            by_color
                .entry(ground.legible_text())
                .or_default()
                .push((hole::crossed(one.part.square(one.missing)), None));
        }
    }
    let pen = |color| Pen::new(color, placed.pens.line.min(hole::MAX_CROSS_WIDTH * cell)).rounded();
    let layer = |((color, crosses), number)| {
        Layer::of_shapes("cross", crosses).numbered(number).with_pen(pen(color)).colored_by("cross")
    };
    by_color.into_iter().zip(1..).map(layer).collect()
}

/// The tiles' numbers or levels, at the figure's type size, or smaller if they would not fit in a square.
pub(crate) fn labels(
    placed: &PlacedPanel,
    labels: Labels,
    shown: &[Shown],
    setter: &Typesetter,
    page: Page,
) -> Warned<Layer> {
    let board = placed.panel.board();
    let value = |ell| if labels == Labels::Level { board.level(ell).into() } else { board.number(ell) };
    let places: Vec<(Rect, Square, Ell)> = shown
        .iter()
        .flat_map(|one| {
            one.labelled(labels).into_iter().map(|(cell, ell)| (one.part.square(cell), cell, ell))
        })
        .filter(|&(_, cell, _)| !placed.marks.has_text(&placed.panel, cell))
        .collect();
    let widest = setter.digits(1.0).widest(places.iter().map(|place| value(place.2)).max().unwrap_or(1));
    let size = super::labels::fitting(placed, widest).min(placed.pens.em).max(1e-3);
    let digits = setter.digits(size);
    let text = |&(square, cell, ell): &(Rect, Square, Ell)| {
        let ground = placed.marks.filled(&placed.panel, cell, color(placed, ell).over(placed.pens.paper));
        let at: Point = square.center() + (0.0, CAP_HEIGHT * size / 2.0);
        digits.set(value(ell)).placed(at, Align::Middle, ground.legible_text())
    };
    let warning = too_small("labels", "the labels are", size, page, |_| {
        "raise ⟦size⟧, or lower ⟦order⟧ or ⟦until-level⟧".into()
    });
    Warned::new(
        Layer::of_text("labels", places.iter().map(text).collect()).colored_by("labels"),
        warning.filter(|_| !places.is_empty()),
    )
}
