//! The mean colour of a supertile whose tiles are too small to see.
//!
//! It comes from a fixed sample of paths down through the supertile's children, so it costs the
//! same at any depth, and similar supertiles share one result.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{Painter, Scheme};
use crate::color::Color;
use crate::tiling::Ell;
use crate::tiling::hash::{Channel, hash, signed};

/// How many paths are sampled. Their last three steps take every combination of children once.
const PATHS: u64 = 64;
/// Tones and lightnesses this close together share a result.
const RESOLUTION: f64 = 1.0 / 256.0;

/// The cache key for a mean. Fields that the scheme does not use are zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Supertile {
    steps: u8,
    tile_size: u8,
    /// The swatch for the supertile's orientation or ring.
    swatch: usize,
    /// Its tone, or in the ring scheme its added lightness, in units of the resolution.
    amount: i64,
}

/// The means that any thread has worked out for one painter.
#[derive(Default)]
pub(crate) struct Means(Mutex<FxHashMap<Supertile, Color>>);

pub(crate) struct Averager<'a> {
    painter: &'a Painter,
    shared: &'a Means,
    /// The deepest level whose tiles are placed.
    deepest: u32,
    known: FxHashMap<Supertile, Color>,
}

impl<'a> Averager<'a> {
    pub fn new(painter: &'a Painter, shared: &'a Means, deepest: u32) -> Self {
        Self {
            painter,
            shared,
            deepest: deepest.min(painter.tiling.board.levels()),
            known: FxHashMap::default(),
        }
    }

    /// Whether the mean is the same all over the board.
    pub fn is_uniform(&self) -> bool {
        matches!(self.painter.coloring.scheme, Scheme::Neighbors | Scheme::Level | Scheme::None)
    }

    /// The mean colour of the placed tiles in an L of a 2^k board. `tile_size` is the size of those tiles.
    pub fn mean(&mut self, ell: Ell, tile_size: u8) -> Color {
        let painter = self.painter;
        let (swatch, amount) = match painter.coloring.scheme {
            Scheme::None => return Color::TRANSPARENT,
            _ if painter.field.mosaic().is_some() => {
                return painter.guess(Ell { size: tile_size, ..ell }).color;
            }
            Scheme::Image => return Color::TRANSPARENT,
            Scheme::Neighbors | Scheme::Level => (0, 0.0),
            Scheme::Orientation => (ell.missing as usize, 0.0),
            Scheme::Ring => (painter.ring_swatch(ell), painter.ring_lightness(ell)),
            Scheme::Tone => (0, painter.tone(ell)),
        };
        let supertile = Supertile {
            steps: ell.size - tile_size,
            tile_size,
            swatch,
            amount: (amount / RESOLUTION).round() as i64,
        };
        if let Some(&known) = self.known.get(&supertile) {
            return known;
        }
        let mut shared = self.shared.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mean = *shared
            .entry(supertile)
            .or_insert_with(|| Color::mean((0..PATHS).map(|path| self.sample_color(supertile, path))));
        self.known.insert(supertile, mean);
        mean
    }

    /// The colour of the tile that one path leads to.
    fn sample_color(&self, supertile: Supertile, path: u64) -> Color {
        let (painter, tone) = (self.painter, self.painter.coloring.tone);
        let (mut turn, mut height, mut amount) = (0, 0, supertile.amount as f64 * RESOLUTION);
        for steps_left in (0..supertile.steps).rev() {
            let dice = hash(0, Channel::Sample, [path as i64, steps_left.into()]);
            // Child 0 is the inner one, 1 is at the elbow, and 2 and 3 are turned to either side.
            let child = if steps_left < 3 { path >> (2 * steps_left) & 3 } else { dice & 3 };
            turn ^= child.saturating_sub(1) as usize;
            height = if child == 0 { height + 1 } else { 0 };
            amount += if child == 0 { tone.depth } else { 0.0 } + tone.drift * signed(dice);
        }
        let level = self.deepest.saturating_sub(height + u32::from(supertile.tile_size)).max(1);
        let swatch = |index| painter.swatches.at(index, level);
        let color = match painter.coloring.scheme {
            Scheme::Neighbors if painter.picks() => Color::mean((0..painter.swatches.own).map(swatch)),
            Scheme::Neighbors => {
                swatch(painter.first_pick(if height > 0 { 2 } else { (path >> 2 & 1) as u8 }).into())
            }
            Scheme::Level => swatch(level as usize - 1),
            Scheme::Orientation => swatch(supertile.swatch ^ turn),
            Scheme::Ring => swatch(supertile.swatch).lighten(amount),
            Scheme::Tone | Scheme::Image | Scheme::None => painter.at_tone(amount, level),
        };
        painter.fading.as_ref().map_or(color, |fading| fading.apply(color, fading.level == Some(level)))
    }
}
