//! Ls that grow with their distance from the hole or the motif.

use super::Field;
use crate::tiling::hash::Channel;
use crate::tiling::{Ell, Noise, Splitting};

#[derive(Debug, Clone)]
pub(crate) struct Growth {
    /// The longest arm, as a share of the distance.
    grow: f64,
    /// By how many doublings noise may move that limit.
    jitter: f64,
    /// The most that noise can multiply the limit by.
    max_factor: f64,
    noise: Noise,
    field: Field,
}

impl Growth {
    pub fn new(grow: f64, jitter: f64, noise: Noise, field: Field) -> Self {
        let grow = if let Field::Motif(motif) = &field { grow * motif.growth() } else { grow };
        Self { grow, jitter, max_factor: jitter.abs().exp2(), noise, field }
    }
}

impl Splitting for Growth {
    fn keeps_whole(&self, ell: Ell) -> bool {
        let (arm, likely) = (ell.arm() as f64, self.likely_arm(ell));
        // The first test avoids computing the noise for most Ls, which are too long whatever it is.
        arm <= likely * self.max_factor
            && arm <= likely * (self.jitter * self.noise.of(Channel::Jitter, ell)).exp2()
    }

    fn likely_arm(&self, ell: Ell) -> f64 {
        self.grow * self.field.distance(ell)
    }
}
