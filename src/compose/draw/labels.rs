//! Numbers on tiles.

use std::sync::Arc;

use kurbo::{Point, Rect};

use crate::color::Color;
use crate::compose::legibility::{SMALLEST_TYPE, too_small};
use crate::compose::page::layout::Layout;
use crate::compose::picture::Picture;
use crate::compose::placed::PlacedPanel;
use crate::compose::presentation::Presentation;
use crate::design::{Face, Labels, Style};
use crate::notation::{Length, Unit};
use crate::problem::{Result, Warned, bail};
use crate::scene::{Align, Item, Layer, PlacedShape, Query, Shape, Sink, Text};
use crate::text::{CAP_HEIGHT, Digits, Typesetter};
use crate::tiling::{Area, Dyadic, Ell, Square};

const MAX_LABELS: u128 = Dyadic::tile_count(9);
/// The most of a cell's width, and of its height, that a label may take.
const MAX_WIDTH: f64 = 0.86;
const MAX_HEIGHT: f64 = 0.68;
/// Unless a size is given, labels grow to this share of a large cell.
const SHARE_OF_CELL: f64 = 0.4;

/// What is written on the tiles of a panel.
#[derive(Clone)]
pub(crate) struct Labelling {
    placed: Arc<PlacedPanel>,
    presentation: Arc<dyn Presentation>,
    labels: Labels,
}

impl Labelling {
    pub fn new(placed: &Arc<PlacedPanel>, picture: &Picture) -> Self {
        Self {
            placed: placed.clone(),
            presentation: picture.presentation.clone(),
            labels: picture.design.text.labels,
        }
    }

    /// Where a tile's labels go: in all its squares, or in its elbow. If a window cuts the elbow off,
    /// or the author has written there, another of the tile's squares is used.
    fn anchors(&self, ell: Ell) -> impl Iterator<Item = Point> {
        let (placed, placement) = (&self.placed, &self.placed.placement);
        let far_corners = [ell.vertex(-1, -1), ell.vertex(-1, 1), ell.vertex(1, -1)];
        let middles =
            far_corners.map(|corner| placement.on_page(ell.notch).midpoint(placement.on_page(corner)));
        let inner = placement.frame.inflate(-0.45 * placement.cell, -0.45 * placement.cell);
        let is_free = move |middle: &Point| {
            let cell = placement.cell_at(*middle);
            inner.contains(*middle)
                && placed.panel.window.contains(cell)
                && !placed.marks.has_text(&placed.panel, cell)
        };
        let count = match self.labels {
            Labels::None => 0,
            Labels::Number | Labels::Level => 1,
            Labels::Cells => 3,
        };
        middles.into_iter().filter(is_free).take(count)
    }

    pub fn has_label_in(&self, cell: Square) -> bool {
        let tile = self.placed.panel.tiling.ell_at(cell).filter(|&ell| self.placed.panel.shows(ell));
        tile.is_some_and(|ell| self.anchors(ell).any(|middle| self.placed.placement.cell_at(middle) == cell))
    }
    fn value(&self, ell: Ell) -> u128 {
        let panel = &self.placed.panel;
        if self.labels == Labels::Level {
            panel.board().level(ell).into()
        } else {
            self.presentation.number(panel, ell)
        }
    }

    /// The largest label of any tile in view, placed or not, so that labels are the same size in every step.
    fn largest_value(&self) -> Result<u128> {
        let (tiling, placement) = (&self.placed.panel.tiling, &self.placed.placement);
        let seen = self.placed.visible(placement.query(placement.frame));
        if tiling.merge.is_none() && seen.bounds().area() > 4 * MAX_LABELS {
            let by_level = self.labels == Labels::Level;
            return Ok(if by_level { tiling.board.levels().into() } else { tiling.board.tile_count() });
        }
        let mut largest = 0;
        tiling.tiles(seen, 0.0, |ell| {
            largest = largest.max(self.value(ell));
            Ok(())
        })?;
        Ok(largest)
    }

    /// A layer in page units. `items` draws each label, given its text and the colour under it.
    fn layer(
        &self,
        name: &str,
        digits: Arc<Digits>,
        items: impl Fn(&Text, Color, &mut Sink) -> Result + Send + Sync + 'static,
    ) -> Layer {
        let labelling = self.clone();
        Layer::new(name, move |query, sink| {
            let placed = &labelling.placed;
            let on_board =
                Query { to_page: query.to_page * placed.placement.transform, finest: 0.0, ..query };
            placed.each_colored_tile(on_board, |ell, tile| {
                let (fill, text) = (tile.color.over(placed.pens.paper), digits.set(labelling.value(ell)));
                labelling.anchors(ell).try_for_each(|middle| {
                    let ground = placed.marks.filled(&placed.panel, placed.placement.cell_at(middle), fill);
                    let at = middle + (0.0, CAP_HEIGHT * text.size / 2.0);
                    items(&text.clone().placed(at, Align::Middle, ground.legible_text()), ground, sink)
                })
            })
        })
    }
}

/// The largest type size at which a text fits a cell. `width` is the text's width at size 1.
pub(crate) fn fitting(placed: &PlacedPanel, width: f64) -> f64 {
    (placed.placement.cell - placed.pens.outline.unwrap_or(0.0)) * type_per_room(placed, width)
}

fn type_per_room(placed: &PlacedPanel, width: f64) -> f64 {
    let slant = placed.placement.turn.to_radians();
    (MAX_WIDTH / width).min(MAX_HEIGHT / CAP_HEIGHT) / (slant.cos().abs() + slant.sin().abs())
}

impl Labelling {
    pub fn layers(
        &self,
        style: &Style,
        font_size: Option<Length>,
        setter: &Typesetter,
        layout: &Layout,
    ) -> Result<Warned<Vec<Layer>>> {
        let (placed, em) = (&self.placed, self.placed.pens.em);
        if self.labels == Labels::None {
            return Ok(Warned::new(Vec::new(), None));
        }
        if placed.tiles > MAX_LABELS {
            bail!(
                in "labels": "{} tiles are too many to label: the limit is {MAX_LABELS}, order 9", placed.tiles;
                "label a part with ⟦window⟧"
            );
        }
        let width = setter.digits(1.0).widest(self.largest_value()?);
        let wanted = if font_size.is_some() { em } else { em.max(SHARE_OF_CELL * placed.placement.cell) };
        let size = fitting(placed, width).min(wanted).max(1e-3);
        let warning =
            too_small("labels", "the labels are", size, layout.page, |points| match size < wanted {
                true => wider_page(placed, style.lines.outline.given(), layout, points, width),
                false => format!("⟦font-size {SMALLEST_TYPE}pt⟧ would do"),
            });

        let (mut layers, digits) = (Vec::new(), Arc::new(setter.digits(size)));
        // On a patterned face a label needs a plain patch behind it, but a plotter cannot draw one.
        if (style.lines.hatch || style.faces.face != Face::Flat) && !style.lines.join {
            let room = placed.placement.cell - placed.pens.line;
            layers.push(self.layer("label-patches", digits.clone(), move |text, ground, sink| {
                let (patch, middle) = patch(text, room);
                sink(PlacedShape::new(&patch, middle, Some(ground)).into())
            }));
        }
        layers.push(self.layer("labels", digits, |text, _, sink| sink(Item::Text(text))));
        Ok(Warned::new(layers.into_iter().map(|layer| layer.colored_by("labels")).collect(), warning))
    }
}

/// A rounded box to draw behind a centred text, and the position of its centre.
fn patch(text: &Text, room: f64) -> (Shape, Point) {
    let patch = Rect::from_center_size(
        Point::ZERO,
        ((text.width + 0.16 * text.size).min(room), (1.04 * text.size).min(room)),
    );
    (Shape::of(patch.to_rounded_rect(0.25 * text.size)), text.at - (0.0, CAP_HEIGHT * text.size / 2.0))
}

/// A hint giving the page width that would make labels legible. `points` is their current type size, and
/// `width` is the widest label's width in type sizes.
fn wider_page(
    placed: &PlacedPanel,
    outline: Option<Length>,
    layout: &Layout,
    points: f64,
    width: f64,
) -> String {
    let (page, cell) = (layout.page, placed.placement.cell);
    let needed_cell = match outline.filter(|line| line.unit != Unit::Percent) {
        Some(line) => {
            SMALLEST_TYPE / page.points_per_pixel() / type_per_room(placed, width)
                + line.pixels(page.dpi, 0.0)
        }
        None => cell * SMALLEST_TYPE / points,
    };
    let pixels = page.size.width + (needed_cell - cell) * layout.cells_across;
    let millimetres = (pixels * 1.01 / page.dpi * 25.4).ceil();
    format!("a page {} cm wide would do, or a part with ⟦window⟧", millimetres / 10.0)
}
