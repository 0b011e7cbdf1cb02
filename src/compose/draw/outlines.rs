//! The lines on tile borders.

use std::sync::Arc;

use kurbo::Point;

use super::contour::{PerEll, sharp_shapes};
use super::grid;
use super::texture::{Texels, texture};
use crate::color::Color;
use crate::compose::panel::{Newest, Panel};
use crate::compose::pens::HEAVY;
use crate::compose::placed::PlacedPanel;
use crate::design::{AutoOr, LineOptions, Style};
use crate::problem::Result;
use crate::scene::{Layer, Pen, PlacedShape, Shape};
use crate::tiling::Ell;

/// A line thinner than this share of the smallest visible length has no visible effect.
const FAINTEST: f64 = 1.0 / 100.0;

/// Which layer draws the outlines.
#[derive(Clone, Copy)]
pub(super) enum Outlines {
    None,
    /// Each tile is one polygon with a fill and a stroke, which is the easiest to edit.
    WithFills(Pen),
    /// A layer of their own, over whatever is drawn on the tiles.
    OnTop(Pen),
    /// Like `OnTop`, but each border is drawn once, joined into long paths.
    Joined(Pen),
}

impl Outlines {
    /// `has_details` says that a layer of faces lies on the tiles.
    pub fn choose(placed: &PlacedPanel, style: &Style, pen: Option<Pen>, has_details: bool) -> Self {
        let (lines, is_round) = (&style.lines, style.faces.round > 0.0);
        // In line art the round faces are themselves the outlines.
        let Some(pen) = pen.filter(|_| !is_round || placed.panel.has_fills() || lines.join) else {
            return Self::None;
        };
        // Round faces keep clear of the outline; anything else on the tiles must go under it.
        let would_be_covered = (has_details && !is_round)
            || super::faces::replaces_polygons(placed, &style.faces)
            || lines.hatch
            || lines.grid
            || !placed.marks.fills.is_empty();
        if lines.join {
            Self::Joined(pen)
        } else if would_be_covered
            || lines.power != 0.0
            || placed.panel.unit != 1.0
            || !lines.color.is_opaque()
        {
            Self::OnTop(pen)
        } else {
            Self::WithFills(pen)
        }
    }
}

/// The width of the widest line on a panel's rim, in outline widths.
pub(crate) fn heaviest(lines: &LineOptions, panel: &Panel, has_heavy_lines: bool) -> f64 {
    let by_arm = (panel.window.rows() as f64 / 2.0).max(1.0).powf(lines.power);
    if panel.unit != 1.0 {
        // Only a zoom has another unit, and the rim of its board never shows.
        0.0
    } else if has_heavy_lines || lines.dividers.is_some() {
        by_arm.max(HEAVY)
    } else if panel.is_covered() && lines.outline == AutoOr::Off {
        0.0
    } else {
        by_arm
    }
}

/// On small cells the default outline fades towards `mean`, the colour of the fills.
pub(super) fn pen(placed: &PlacedPanel, color: Color, mean: Color) -> Option<Pen> {
    let (width, strength) = (placed.pens.outline?, placed.pens.strength);
    let faded = Color { alpha: (strength * color.opacity() * 255.0) as u8, ..color };
    Some(Pen::new(if strength < 1.0 { faded.over(mean) } else { color }, placed.placement.in_layer(width)))
}

/// The outlines as their own layer. With a positive outline power, supertiles are outlined too.
pub(super) fn layer(placed: &Arc<PlacedPanel>, pen: Pen) -> Layer {
    let (panel, lattice, power) = (&placed.panel, placed.placement.lattice, placed.pens.power);
    let nested = power > 0.0 && placed.is_gapless();
    let longest = if nested {
        panel.longest_drawable.min(panel.board().rows() as f64)
    } else {
        panel.tiling.longest_arm()
    };
    let (shapes, weights) =
        (sharp_shapes(placed, longest), PerEll::new(longest, |_, arm| placed.weight(arm)));
    let holes: Vec<_> = placed.holes().map(|hole| Shape::of(lattice.square(hole))).collect();
    let shown = placed.clone();
    let layer = Layer::new("outlines", move |query, sink| {
        let mut stroke = |ell: Ell| -> Result {
            let arm = ell.arm() as f64;
            let Some(shape) = shapes.get(ell).filter(|_| lattice.length(arm) >= query.finest) else {
                return Ok(());
            };
            sink(
                PlacedShape {
                    weight: weights[ell],
                    ..PlacedShape::new(shape, lattice.point(ell.notch), None)
                }
                .into(),
            )
        };
        if nested {
            // The shortest arm whose outline is wide enough to be seen.
            let thinnest = (FAINTEST * query.finest / pen.width).powf(1.0 / power);
            let finest = lattice.cells(query.finest).max(if thinnest > 1.0 { thinnest / 8.0 } else { 0.0 });
            shown.panel.tiling.supertiles(shown.visible(query), finest, |ell, _| stroke(ell))?;
        } else {
            shown.each_tile(query, stroke)?;
        }
        holes.iter().try_for_each(|hole| sink(PlacedShape::new(hole, Point::ZERO, None).into()))
    });
    let is_plain = power == 0.0 && pen.color.is_opaque();
    let texture = texture(placed, Texels::Even(Color::TRANSPARENT), Color::TRANSPARENT).filter(|_| is_plain);
    Layer { texture, ..placed.placement.on_board(layer).with_pen(pen) }
}

/// A heavy line around the newest tiles. The deepest level gets none, since it has most of the board's tiles.
pub(super) fn highlight(placed: &Arc<PlacedPanel>) -> Option<Layer> {
    let panel = &placed.panel;
    if panel.emphasis?.newest == Newest::Level && panel.progress.level >= panel.board().levels() {
        return None;
    }
    let shapes = sharp_shapes(placed, 1.0);
    let layer = placed.per_tile("new-tiles", move |placed, ell, sink| {
        if !placed.panel.is_new(ell) {
            return Ok(());
        }
        sink(PlacedShape::new(&shapes[ell], placed.placement.lattice.point(ell.notch), None).into())
    });
    Some(layer.with_pen(grid::heavy_pen(placed)))
}
