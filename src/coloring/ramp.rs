use std::mem;

use palette::Mix;

use crate::color::{Color, Oklab};

/// A palette read as a function of a tone from 0 to 1.
#[derive(Debug, Clone)]
pub(super) struct Ramp {
    stops: Vec<Oklab>,
    blend: bool,
    /// Whether an unblended ramp keeps its end colours beyond 0 and 1, instead of wrapping.
    clamp: bool,
}

impl Ramp {
    pub fn new(colors: &[Color], blend: bool) -> Self {
        Self { stops: colors.iter().map(|color| color.oklab()).collect(), blend, clamp: false }
    }

    pub fn clamped(self, clamp: bool) -> Self {
        Self { clamp, ..self }
    }

    /// The number of colours in an unblended ramp, or `None` for a blended one.
    pub fn steps(&self) -> Option<usize> {
        (!self.blend).then_some(self.stops.len())
    }

    /// The colour at a tone. Beyond 0 and 1 a blended or clamped ramp keeps its end colours; any other wraps.
    #[inline]
    pub fn at(&self, tone: f64) -> Oklab {
        let last = self.stops.len() - 1;
        if !self.blend {
            // The nudge keeps a tone of exactly j/n on stop j whatever the rounding.
            let step = (tone * self.stops.len() as f64 + 1e-9).floor() as i64;
            let step = if self.clamp { step.clamp(0, last as i64) } else { step.rem_euclid(last as i64 + 1) };
            return self.stops[step as usize];
        }
        let position = tone.clamp(0.0, 1.0) * f64::from(last as u32);
        let index = position as u32;
        let (from, to) = (self.stops[index as usize], self.stops[(index as usize + 1).min(last)]);
        from.mix(to, position - f64::from(index))
    }

    /// Tones to try in place of `tone`, the nearest first, until the whole ramp has been tried.
    #[inline]
    pub fn around(&self, tone: f64) -> impl Iterator<Item = f64> {
        let (step, count) = if self.blend {
            // Take enough steps to get just beyond the farther end.
            (0.01, (1 + (100.0 * (0.5 + (tone - 0.5).abs()).min(3.0)) as u32).min(300))
        } else {
            (1.0 / self.stops.len() as f64, self.stops.len() as u32 / if self.clamp { 1 } else { 2 })
        };
        // Beyond each end of a blend there is only one colour to try.
        let (blend, mut tried) = (self.blend, [false; 2]);
        outwards(step, count).map(move |offset| tone + offset).filter(move |&tone| {
            !blend || (0.0..=1.0).contains(&tone) || !mem::replace(&mut tried[usize::from(tone > 0.5)], true)
        })
    }
}

/// 0, +step, −step, +2 step, … out to `count` steps.
pub(super) fn outwards(step: f64, count: u32) -> impl Iterator<Item = f64> {
    (0..2 * count + 1).map(move |turn| f64::from(turn.div_ceil(2)) * if turn % 2 == 1 { step } else { -step })
}
