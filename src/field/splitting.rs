//! Makes a mosaic. It starts from the rings around the hole, and repeatedly splits the L with
//! the most detail.

use std::collections::BinaryHeap;
use std::ops::Add;

use kurbo::{Point, Rect, Vec2};

use super::{Footprint, Mosaic, Photo, Word};
use crate::color::{Color, Oklab};
use crate::tiling::hash::{Channel, hash, signed};
use crate::tiling::{Dyadic, Ell, Orientation, Region, Square};

/// An L's priority for splitting is its standard deviation times its area to this power.
const AREA_POWER: f64 = 0.38;
/// Added to every deviation, so that flat parts are split too once the detailed parts have been.
const LEAST_DETAIL: f64 = 0.002;
/// The added detail varies by this share from L to L, or flat parts would split in rows and show a seam.
const DITHER: f64 = 0.15;
/// Letters have detail only at their edges, so more is added inside them and in the background.
const DETAIL_OF_LETTERS: f64 = 0.13;
const DETAIL_OF_GROUND: f64 = 0.03;
/// The lightness, and so the tone, of letters and of the ground.
const LETTERS: f64 = 0.86;
const GROUND: f64 = 0.14;
/// The weight of a cell outside the frame: enough to give it a colour, but not to get it split.
const OUTSIDE: f64 = 1e-6;

#[derive(Clone, Copy)]
pub(crate) enum Artwork<'a> {
    /// A photograph, and the position of its crop from 0 (left or top) to 1 (right or bottom).
    Photo(&'a Photo, Vec2),
    Word(&'a Word),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct MosaicPlan {
    pub order: u32,
    pub footprint: Footprint,
    /// If `None`, the hole goes on the picture's brightest detail.
    pub hole: Option<Square>,
    pub tiles: usize,
    /// No arm in the frame is longer than 2^largest.
    pub largest: u8,
}

impl Artwork<'_> {
    /// The colour of each cell of the board.
    fn cells(self, plan: &MosaicPlan) -> Vec<Sums> {
        let size = plan.footprint.size;
        match self {
            Self::Photo(photo, focus) => {
                let (to_pixels, is_whole) = (photo.framed(size, focus), photo.is_cut_out());
                let [pixels, ..] = to_pixels.as_coeffs();
                sampled(plan, pixels.ceil().min(4.0) as u32, |point| match to_pixels * point {
                    point if is_whole && !photo.size().to_rect().contains(point) => Color::TRANSPARENT,
                    point => photo.at(point),
                })
            }
            Self::Word(word) => {
                let is_inside = word.fitted(size);
                sampled(plan, 3, |point| if is_inside(point) { Color::WHITE } else { Color::BLACK })
            }
        }
    }

    pub fn mosaic(self, plan: &MosaicPlan) -> Mosaic {
        let (pyramid, is_lettering) =
            (Pyramid::new(self.cells(plan), plan.order), matches!(self, Self::Word(_)));
        let board = Dyadic {
            order: plan.order,
            hole: plan.hole.unwrap_or_else(|| pyramid.brightest_detail(plan.footprint)),
        };
        let color = |sums: Sums, around: Sums| match is_lettering {
            true => {
                Color::from_oklab(Oklab::new(if sums.lightness() > 0.6 { LETTERS } else { GROUND }, 0.0, 0.0))
            }
            false => sums.color_within(around),
        };
        let priority = |ell: Ell, sums: Sums| {
            let least = match is_lettering {
                true => DETAIL_OF_GROUND + (DETAIL_OF_LETTERS - DETAIL_OF_GROUND) * sums.lightness(),
                false => LEAST_DETAIL * sums.values[3] / sums.weight,
            };
            let dither = signed(hash(1, Channel::Dither, [ell.notch.row, ell.notch.col]));
            let least = least * (1.0 + DITHER * dither);
            if ell.size > plan.largest {
                f64::MAX
            } else {
                (sums.deviation() + least) * sums.weight.powf(AREA_POWER)
            }
        };
        let tiles = split(board, plan, &pyramid, priority)
            .into_iter()
            .map(|ell| (ell, color(pyramid.of(ell), pyramid.around(ell))));
        Mosaic::new(
            board,
            plan.footprint,
            color(pyramid.block(0, board.hole), pyramid.around(board.ring(0))),
            is_lettering,
            &Vec::from_iter(tiles),
        )
    }
}

fn split(
    board: Dyadic,
    plan: &MosaicPlan,
    pyramid: &Pyramid,
    priority: impl Fn(Ell, Sums) -> f64,
) -> Vec<Ell> {
    let (mut tiles, mut waiting, mut shown) = (Vec::new(), BinaryHeap::new(), 0);
    let mut arrivals: Vec<_> = (0..board.order).map(|ring| board.ring(ring)).collect();
    loop {
        for ell in arrivals.drain(..) {
            let sums = pyramid.of(ell);
            let shows = sums.weight >= 0.999;
            shown += usize::from(shows);
            match priority(ell, sums) {
                // Positive floats sort in the same order as their bits.
                priority if shows && ell.size > 0 && priority > 0.0 => {
                    waiting.push((priority.to_bits(), ell.notch, ell.size, ell.missing))
                }
                _ => tiles.push(ell),
            }
        }
        let Some((_, notch, size, missing)) = waiting.pop() else { return tiles };
        let ell = Ell { notch, missing, size };
        if shown < plan.tiles || size > plan.largest {
            shown -= 1;
            arrivals.extend(ell.children());
        } else {
            tiles.push(ell);
        }
    }
}

/// For each cell, the mean colour at `samples` × `samples` points. `color_at` takes picture
/// coordinates, in cells.
fn sampled(plan: &MosaicPlan, samples: u32, color_at: impl Fn(Point) -> Color) -> Vec<Sums> {
    let (to_picture, footprint) =
        (plan.footprint.to_picture(), Rect::from_origin_size(Point::ZERO, plan.footprint.size));
    let within = |index: u32| (f64::from(index) + 0.5) / f64::from(samples);
    let cell = |cell: Square| {
        let corner = Point::new(cell.col as f64, cell.row as f64);
        let points = (0..samples * samples)
            .map(|i| to_picture * (corner + (within(i % samples), within(i / samples))));
        let weight = if footprint.contains(to_picture * (corner + (0.5, 0.5))) { 1.0 } else { OUTSIDE };
        Sums::of(Color::mean(points.map(&color_at)), weight)
    };
    Region::of_size(1 << plan.order, 1 << plan.order).cells().map(cell).collect()
}

/// Weighted sums over cells. `values` holds premultiplied Oklab and opacity; `squares` sums their squares.
#[derive(Clone, Copy, Default)]
struct Sums {
    weight: f64,
    values: [f64; 4],
    squares: f64,
    /// The greatest opacity of any cell, and whether any cell is fully transparent.
    most_opaque: f64,
    has_clear: bool,
}

impl Sums {
    fn of(color: Color, weight: f64) -> Self {
        let (Oklab { l, a, b }, opacity) = (color.oklab(), color.opacity());
        let values = [l * opacity, a * opacity, b * opacity, opacity];
        Self {
            weight,
            values: values.map(|value| value * weight),
            squares: weight * values.iter().map(|value| value * value).sum::<f64>(),
            most_opaque: opacity,
            has_clear: color.alpha == 0,
        }
    }

    fn lightness(self) -> f64 {
        self.values[0] / self.weight
    }

    /// The mean colour. On the edge of a cut-out, a tile is either as opaque as the cells `around` it or
    /// clear: in between, the paper would give it a colour that the picture does not have.
    fn color_within(self, around: Self) -> Color {
        let [l, a, b, opacity] = self.values;
        let alpha = match opacity / self.weight {
            mean if !around.has_clear && mean < 0.85 * around.most_opaque => mean,
            mean if mean >= around.most_opaque / 2.0 => around.most_opaque,
            _ => 0.0,
        };
        match (255.0 * alpha).round() as u8 {
            0 => Color::TRANSPARENT,
            alpha => Color { alpha, ..Color::from_oklab(Oklab::new(l / opacity, a / opacity, b / opacity)) },
        }
    }

    fn deviation(self) -> f64 {
        let of_the_mean: f64 = self.values.iter().map(|sum| (sum / self.weight).powi(2)).sum();
        (self.squares / self.weight - of_the_mean).max(0.0).sqrt()
    }
}

impl Add for Sums {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let values = std::array::from_fn(|i| self.values[i] + other.values[i]);
        Self {
            weight: self.weight + other.weight,
            values,
            squares: self.squares + other.squares,
            most_opaque: self.most_opaque.max(other.most_opaque),
            has_clear: self.has_clear || other.has_clear,
        }
    }
}

/// For each size, the sums over every aligned block of side 2^size. An L is three such blocks.
struct Pyramid(Vec<Vec<Sums>>);

impl Pyramid {
    fn new(cells: Vec<Sums>, order: u32) -> Self {
        let mut levels = vec![cells];
        for side in (0..order).rev().map(|order| 1usize << order) {
            let finer = &levels[levels.len() - 1];
            let block = |at: usize| {
                let first = at / side * 4 * side + at % side * 2;
                finer[first] + finer[first + 1] + finer[first + 2 * side] + finer[first + 2 * side + 1]
            };
            levels.push((0..side * side).map(block).collect());
        }
        Self(levels)
    }

    /// The sums over the square of side 2^size that contains a cell.
    fn block(&self, size: u8, cell: Square) -> Sums {
        let side = 1 << (self.0.len() - 1 - usize::from(size));
        self.0[usize::from(size)][((cell.row >> size) * side + (cell.col >> size)) as usize]
    }

    /// The sums over 4×4 blocks around an L's notch. A block's side is the L's arm, but at least 2 cells, so
    /// as to reach across a soft edge.
    fn around(&self, ell: Ell) -> Sums {
        let order = self.0.len() as u8 - 1;
        let size = ell.size.max(1).min(order);
        let (side, arm) = (1 << order, 1 << size);
        let steps = (-2..2).flat_map(|down| (-2..2).map(move |right| (down * arm, right * arm)));
        let cells = steps.map(|(down, right)| Square::new(ell.notch.row + down, ell.notch.col + right));
        let on_board = cells.filter(|&cell| Region::of_size(side, side).contains(cell));
        on_board.map(|cell| self.block(size, cell)).fold(Sums::default(), Add::add)
    }

    fn of(&self, ell: Ell) -> Sums {
        let corners = Orientation::ALL.into_iter().filter(|&corner| corner != ell.missing);
        corners.map(|corner| self.block(ell.size, corner.cell_at(ell.notch))).fold(Sums::default(), Add::add)
    }

    /// The cell that most outshines those around it, such as the glint in an eye, away from the edges.
    fn brightest_detail(&self, footprint: Footprint) -> Square {
        let (order, to_picture) = (self.0.len() - 1, footprint.to_picture());
        let inner = Rect::from_origin_size(Point::ZERO, footprint.size)
            .inflate(-0.15 * footprint.size.width, -0.15 * footprint.size.height);
        let board = Region::of_size(1 << order, 1 << order);
        let glint = |cell: &Square| {
            self.block(0, *cell).lightness() - self.block(order.min(3) as u8, *cell).lightness()
        };
        let cells = board.cells().filter(|cell| {
            inner.contains(to_picture * Point::new(cell.col as f64 + 0.5, cell.row as f64 + 0.5))
        });
        cells.max_by(|a, b| glint(a).total_cmp(&glint(b))).unwrap_or(board.middle())
    }
}
