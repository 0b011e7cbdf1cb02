//! Whether the picture moves, and how long each of its frames shows.

use std::time::Duration;

use super::Subject;
use crate::problem::{Result, bail};
use crate::recipe::Options;

const MAX_FRAMES: f64 = 10_000.0;
const USUAL_FPS: f64 = 25.0;
/// The default durations in seconds: of a zoom by a factor of two, and of an eased option's loop there and back.
const SECONDS_PER_DOUBLING: f64 = 2.0;
const SECONDS_PER_EASED_LOOP: f64 = 4.0;
/// A narrated step stays this many seconds by default, which is enough to read its sentence.
const SECONDS_TO_READ: f64 = 5.0;
/// An animation of steps rests this many seconds on its last frame.
const REST: f64 = 2.5;
/// The default timing of steps, in hundredths of a second: each gets an equal part of `ALL_STEPS`, within the
/// bounds of `ONE_STEP`.
const ALL_STEPS: usize = 1200;
const ONE_STEP: (usize, usize) = (4, 90);
/// Steps that must fit a duration are grouped so that each frame shows for at least this many seconds. Browsers
/// slow shorter frames down.
const SHORTEST_GROUP: f64 = 0.02;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Time {
    pub motion: Option<Motion>,
    pub pace: Pace,
    /// Each step, frame or seed has a PDF page of its own.
    pub has_pages: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Motion {
    pub frames: usize,
    pub fps: f64,
}

/// The timing that the user gave for an animation of steps.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pace {
    /// The length of the whole loop, in seconds.
    duration: Option<f64>,
    fps: Option<f64>,
}

impl Time {
    pub(super) fn new(options: &Options, subject: &Subject) -> Result<Self> {
        let is_read = options.narrate && options.duration.is_none();
        let pace = Pace {
            duration: options.duration,
            fps: options.fps.or(is_read.then_some(1.0 / SECONDS_TO_READ)),
        };
        Ok(Self { motion: Motion::new(options, subject)?, pace, has_pages: options.pages })
    }
}

impl Motion {
    fn new(options: &Options, subject: &Subject) -> Result<Option<Self>> {
        if options.animate.is_empty() {
            return Ok(None);
        }
        if subject.has_steps() {
            bail!(in "animate": "⟦animate⟧ and ⟦steps⟧ would both make the frames"; "keep one of them");
        }
        let usual = match subject {
            Subject::Zoom(zoom) => SECONDS_PER_DOUBLING * f64::from(zoom.endless.period),
            _ => SECONDS_PER_EASED_LOOP,
        };
        let (duration, fps) = (options.duration.unwrap_or(usual), options.fps.unwrap_or(USUAL_FPS));
        let frames = (duration * fps).round();
        if !(2.0..=MAX_FRAMES).contains(&frames) {
            bail!(
                in "duration": "{duration} s at {fps} a second are {frames} frames, and a loop has 2 to {MAX_FRAMES}";
                "give another ⟦duration⟧ or ⟦fps⟧"
            );
        }
        // The rate gives way by up to half a frame in all, so that the loop lasts as long as asked.
        Ok(Some(Self {
            frames: frames as usize,
            fps: options.duration.map_or(fps, |duration| frames / duration),
        }))
    }
}

impl Pace {
    /// The frames of an animation of `count` steps: each one's step, and how long it shows. If `may_group`, steps
    /// that would be too short to play are shown several at a time.
    pub fn frames(self, count: usize, may_group: bool) -> Result<Vec<(usize, Duration)>> {
        let mut shown = count;
        let (each, last) = match (self.duration, self.fps) {
            (None, None) => ((ALL_STEPS / count).clamp(ONE_STEP.0, ONE_STEP.1) as f64 / 100.0, REST),
            (None, Some(fps)) => (1.0 / fps, REST.max(1.0 / fps)),
            (Some(duration), Some(fps)) if count as f64 / fps > duration * (1.0 + 1e-9) => bail!(
                in "duration": "{count} frames at {fps} a second take longer than {duration} s";
                "give only one of ⟦fps⟧ and ⟦duration⟧"
            ),
            (Some(duration), Some(fps)) => (1.0 / fps, duration - (count - 1) as f64 / fps),
            (Some(duration), None) => {
                let rest = REST.min(duration / 4.0);
                if may_group {
                    shown = count.min(1 + ((duration - rest) / SHORTEST_GROUP) as usize);
                }
                let last = rest.max(duration / shown as f64);
                ((duration - last) / (shown - 1).max(1) as f64, last)
            }
        };
        let frame = |index: usize| {
            (
                (index + 1) * count / shown - 1,
                Duration::from_secs_f64(if index + 1 < shown { each } else { last }),
            )
        };
        Ok((0..shown).map(frame).collect())
    }
}
