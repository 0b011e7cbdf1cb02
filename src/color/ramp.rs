use palette::Mix;

use super::Color;
use super::srgb::Oklab;

/// A palette read as a function of a tone from 0 to 1.
#[derive(Debug, Clone)]
pub(super) struct Ramp {
    stops: Vec<Oklab>,
    blend: bool,
    /// Stepped colours hold their ends too, instead of wrapping.
    clamp: bool,
}

impl Ramp {
    pub fn new(colors: &[Color], blend: bool) -> Self {
        Self { stops: colors.iter().map(|color| color.oklab()).collect(), blend, clamp: false }
    }

    pub fn clamped(self, clamp: bool) -> Self {
        Self { clamp, ..self }
    }

    /// How many colours it steps through, unless it blends them.
    pub fn steps(&self) -> Option<usize> {
        (!self.blend).then_some(self.stops.len())
    }

    /// Blended stops hold their end colours beyond 0 and 1; stepped ones wrap.
    pub fn at(&self, tone: f64) -> Oklab {
        let last = self.stops.len() - 1;
        if !self.blend {
            // The nudge keeps a tone of exactly j/n on stop j whatever the rounding.
            let step = (tone * self.stops.len() as f64 + 1e-9).floor() as i64;
            let step = if self.clamp { step.clamp(0, last as i64) } else { step.rem_euclid(last as i64 + 1) };
            return self.stops[step as usize];
        }
        let position = tone.clamp(0.0, 1.0) * last as f64;
        let index = position as usize;
        self.stops[index].mix(self.stops[(index + 1).min(last)], position.fract())
    }

    /// Tones to try in place of `tone`, the nearest first, until the whole ramp has been tried.
    pub fn around(&self, tone: f64) -> impl Iterator<Item = f64> {
        let (step, count) = if self.blend {
            (0.01, (100.0 * (0.5 + (tone - 0.5).abs()).min(3.0)).ceil() as u32)
        } else {
            (1.0 / self.stops.len() as f64, self.stops.len() as u32 / if self.clamp { 1 } else { 2 })
        };
        outwards(step, count).map(move |offset| tone + offset)
    }
}

/// 0, +step, −step, +2 step, … out to `count` steps.
pub(super) fn outwards(step: f64, count: u32) -> impl Iterator<Item = f64> {
    std::iter::once(0.0).chain((1..=count).flat_map(move |n| [step * f64::from(n), -step * f64::from(n)]))
}
