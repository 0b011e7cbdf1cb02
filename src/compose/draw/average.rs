//! Mean colours, for tiles that are too small to draw and for what lies under the tiles.

use kurbo::{Point, Rect};

use super::contour::Contour;
use crate::color::Color;
use crate::coloring::Averager;
use crate::compose::placed::PlacedPanel;
use crate::problem::Result;
use crate::scene::{Pen, PlacedShape, Query, Shape, Sink};
use crate::tiling::hash::{Channel, below, hash};
use crate::tiling::{Area, Dyadic, Ell, Leaf, Region, Square, Step};

/// The mean length of outline per cell, in cell sides, counting each shared border once.
const OUTLINE_PER_CELL: f64 = 4.0 / 3.0;
/// A board without supertiles is averaged in blocks this many times the smallest visible length.
const BLOCK_SIDE: f64 = 3.0;

/// Flat shapes in place of the tiles that are too small for a query, each in their mean colour.
pub(super) fn stand_ins(placed: &PlacedPanel, outline: Option<Pen>, query: Query, sink: &mut Sink) -> Result {
    let has_small_merged_tiles =
        placed.panel.tiling.merge.is_some() && placed.placement.lattice.length(1.0) < query.finest;
    if !has_small_merged_tiles && !placed.is_blurred(query) {
        return Ok(());
    }
    let mut fill = |shape: &Shape, at, color| {
        sink(PlacedShape { weight: 0.0, ..PlacedShape::new(shape, at, Some(color)) }.into())
    };
    match placed.panel.board().dyadic() {
        Some(board) => supertiles(placed, board, outline, query, &mut fill),
        None => blocks(placed, outline, query, &mut fill),
    }
}

type Fill<'a> = dyn FnMut(&Shape, Point, Color) -> Result + 'a;

fn supertiles(
    placed: &PlacedPanel,
    board: Dyadic,
    outline: Option<Pen>,
    query: Query,
    fill: &mut Fill,
) -> Result {
    let (panel, lattice, progress) = (&placed.panel, placed.placement.lattice, placed.panel.progress);
    let mut averager = Averager::new(&panel.painter, &placed.means, progress.level);
    let is_uniform =
        averager.is_uniform() && panel.tiling.merge.is_none() && progress.tile >= panel.board().tile_count();
    // Each level has a quarter of the tiles of the next.
    let placed_share = 0.25f64.powi(board.order.saturating_sub(progress.level) as i32);
    let mut mean = |ell, tile_size| {
        outlined(placed, averager.mean(ell, tile_size), outline, tile_size).thinned(placed_share)
    };
    if board.order == 0 || placed_share < 1.0 / 512.0 {
        return Ok(());
    }
    if is_uniform {
        let shape = Shape::of(placed.placement.near(placed.placement.region));
        return fill(&shape, Point::ZERO, mean(board.ring(board.order - 1), 0));
    }
    let mut shapes: Vec<[Option<Shape>; 4]> = vec![Default::default(); board.order as usize];
    panel.tiling.supertiles(placed.visible(query), lattice.cells(query.finest), |ell, leaf| {
        let Some(Leaf::StandIn { tile_size }) = leaf else { return Ok(()) };
        if progress.tile < panel.board().tile_count() && board.number(in_the_elbow(ell)) > progress.tile {
            return Ok(());
        }
        let shape = shapes[usize::from(ell.size)][ell.missing as usize]
            .get_or_insert_with(|| Contour::sharp(ell.missing, lattice.length(ell.arm() as f64)).shape());
        fill(shape, lattice.point(ell.notch), mean(ell, tile_size))
    })
}

/// The tile in the middle of a supertile's elbow. The whole supertile counts as placed once this tile is.
fn in_the_elbow(ell: Ell) -> Ell {
    Ell::unit(ell.notch + ell.missing.direction() * (-ell.arm() / 2), ell.missing)
}

fn blocks(placed: &PlacedPanel, outline: Option<Pen>, query: Query, fill: &mut Fill) -> Result {
    let (lattice, near) = (placed.placement.lattice, placed.visible(query).bounds());
    let side = lattice.cells(BLOCK_SIDE * query.finest).ceil() as i64;
    let starts = |from: i64, to: i64| (from - from.rem_euclid(side)..to).step_by(side as usize);
    let whole = Shape::of(Rect::new(0.0, 0.0, 1.0, 1.0).scale_from_origin(lattice.length(side as f64)));
    for first in starts(near.top, near.bottom)
        .flat_map(|row| starts(near.left, near.right).map(move |col| Square::new(row, col)))
    {
        let block = Region::new(first, side, side);
        let rect = lattice.rect(block.intersect(placed.placement.region));
        let quarters = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(|(x, y)| {
            sample(
                placed,
                rect.origin() + (x * rect.width(), y * rect.height()),
                rect.size().min_side() / 2.0,
            )
        });
        let shape =
            if rect == lattice.rect(block) { &whole } else { &Shape::of(rect.with_origin(Point::ZERO)) };
        fill(shape, rect.origin(), outlined(placed, Color::mean(quarters), outline, 0))?;
    }
    Ok(())
}

/// Blends the outline's colour into a mean fill, by the share that outlines cover on tiles of `tile_size`.
fn outlined(placed: &PlacedPanel, fill: Color, outline: Option<Pen>, tile_size: u8) -> Color {
    let Some(pen) = outline else { return fill };
    let arm = f64::from(tile_size).exp2();
    let width = placed.placement.lattice.cells(pen.width) * placed.weight(arm);
    let line = pen.color.thinned(width / arm * OUTLINE_PER_CELL);
    if placed.panel.has_fills() { Color { alpha: fill.alpha, ..line.over(fill) } } else { line }
}

/// The mean fill of a square of the board, from a cell in each of its quarters.
fn sample(placed: &PlacedPanel, middle: Point, side: f64) -> Color {
    let (panel, lattice) = (&placed.panel, placed.placement.lattice);
    let spread = (lattice.cells(side / 2.0) as u64).max(1);
    let nudge = if spread == 1 { 0.25 } else { 0.0 };
    Color::mean([(-0.5, -0.5), (0.0, -0.5), (-0.5, 0.0), (0.0, 0.0)].map(|(x, y)| {
        let corner = lattice.cell_at(middle + ((x + nudge) * side, (y + nudge) * side));
        // The cell is chosen at random, since evenly spaced samples would fall in step with the tiling.
        let dice = hash(0, Channel::Sample, [corner.row, corner.col]);
        let cell = corner + Step::new(below(dice, spread) as i64, below(dice.rotate_left(32), spread) as i64);
        let tile = panel
            .tiling
            .ell_at(cell)
            .filter(|&ell| placed.placement.region.contains(cell) && panel.shows(ell));
        tile.map_or(Color::TRANSPARENT, |ell| panel.painter.guess(ell).color)
    }))
}

/// An estimate of the mean colour of the visible fills.
pub(super) fn mean_fill(placed: &PlacedPanel) -> Color {
    const SIDE: u32 = 12;
    let (frame, back) = (placed.placement.frame, placed.placement.transform.inverse());
    let share = |i: u32| (f64::from(i) + 0.5) / f64::from(SIDE);
    let points = (0..SIDE * SIDE)
        .map(|i| frame.origin() + (share(i % SIDE) * frame.width(), share(i / SIDE) * frame.height()));
    let side = placed.placement.in_layer(frame.size().min_side() / f64::from(SIDE));
    let mean = Color::mean(points.map(|point| sample(placed, back * point, side)));
    if mean.alpha == 0 { placed.pens.paper } else { mean.opaque() }
}
