//! Logarithmic arms around the hole, which look the same after each loop of a zoom.
//!
//! Every number here is part of the recipe format.

use std::f64::consts::TAU;

use kurbo::Vec2;

use crate::tiling::hash::{Channel, below, hash, signed};

/// On an arm, tiles are this share of the size that they have between the arms.
const FINEST: f64 = 0.2;
/// The share of a tile's tone that comes from the arms. The rest comes from its distance to the hole.
const TONE_OF_ARMS: f64 = 0.42;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Arms {
    /// The number of spiral arms, negative if they wind the other way. 0 gives concentric rings instead.
    count: f64,
    /// How many arms a ray from the hole crosses each time its length doubles.
    per_doubling: f64,
    start: f64,
}

impl Arms {
    /// `period` is the number of doublings in a loop.
    pub fn new(is_spiral: bool, seed: u64, period: u8) -> Self {
        let (dice, period) = (|throw: i64| hash(seed, Channel::Motif, [0, throw]), f64::from(period));
        let count = if is_spiral { 2.0 + below(dice(0), 2) as f64 } else { 0.0 };
        let per_loop = (period * if is_spiral { 0.3 * count } else { 0.6 }).round().max(1.0);
        Self {
            count: count.copysign(signed(dice(1))),
            per_doubling: per_loop / period,
            start: signed(dice(2)),
        }
    }

    /// 0 on an arm, and 1 halfway between two. `offset` is from the hole.
    fn apart(self, offset: Vec2) -> f64 {
        let place =
            self.start + self.count * offset.atan2() / TAU + self.per_doubling * offset.hypot().log2();
        2.0 * (place - place.round()).abs()
    }

    /// The distance from the hole, reduced near an arm so that tiles are smaller there.
    pub fn distance(self, offset: Vec2) -> f64 {
        offset.hypot() * (FINEST + (1.0 - FINEST) * self.apart(offset))
    }

    /// The value for `Field::share`, from 0 to about 1. It is squared because tone takes its square root.
    pub fn share(self, offset: Vec2, reach: f64) -> f64 {
        let outward = (offset.hypot() / reach).sqrt();
        // Near the hole the arms fade, so that the centre has one tone.
        ((1.0 - TONE_OF_ARMS) * outward + TONE_OF_ARMS * self.apart(offset) * (3.0 * outward).min(1.0) * 1.3)
            .powi(2)
    }
}
