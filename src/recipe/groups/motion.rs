//! Whether the picture moves, how fast, and whether its options allow an endless zoom.

use super::OptionReader;
use crate::coloring::{Coloring, Scheme};
use crate::error::{Error, Result, bail};
use crate::field::MotifName;
use crate::recipe::layer::SetBy;
use crate::recipe::options::DEFAULTS;
use crate::recipe::{FigureName, Labels, Setting, Steps};
use crate::tiling::Endless;

const MAX_FRAMES: f64 = 10_000.0;
const USUAL_FPS: f64 = 25.0;
/// The default durations: of a zoom by a factor of two, and of an eased option's loop there and back.
const SECONDS_PER_DOUBLING: f64 = 2.0;
const SECONDS_PER_EASED_LOOP: f64 = 4.0;

/// The timing that the user gave for an animation of steps.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pace {
    /// The length of the whole loop, in seconds.
    pub duration: Option<f64>,
    pub fps: Option<f64>,
}

impl Pace {
    /// Five seconds a step, which is enough to read a sentence, unless the user gave `fps` or `duration`.
    pub fn or_reading_speed(self) -> Self {
        Self { fps: self.fps.or(self.duration.is_none().then_some(0.2)), ..self }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Motion {
    pub frames: usize,
    pub fps: f64,
}

impl OptionReader<'_> {
    pub fn is_zooming(&self) -> bool {
        self.recipe.ruled_by("zoom").is_some()
    }

    /// Whether the view moves over the board, so that it must not snap to tiles.
    pub(super) fn has_moving_view(&self) -> bool {
        let is_eased = |name| self.recipe.ruled_by(name) == Some("animate");
        ["zoom", "view", "focus", "turn", "margin"].into_iter().any(is_eased)
    }

    /// The share of the loop that has passed.
    pub fn phase(&self) -> f64 {
        self.recipe.phase
    }

    pub fn pace(&self, has_steps: bool) -> Pace {
        let applies = has_steps || !self.options.animate().is_empty();
        self.only_if(applies, &["duration", "fps"], "without ⟦animate⟧ or ⟦steps⟧", || Pace {
            duration: self.options.duration(),
            fps: self.options.fps(),
        })
    }

    /// The number of frames and their rate, if `animate` is set. Call [`endless`](Self::endless) first, since
    /// a zoom's default duration depends on it.
    pub fn motion(&self, has_steps: bool) -> Result<Option<Motion>> {
        if self.options.animate().is_empty() {
            return Ok(None);
        }
        if has_steps {
            bail!(in "animate": "⟦animate⟧ and ⟦steps⟧ would both make the frames"; "keep one of them");
        }
        let usual = self
            .endless
            .get()
            .map_or(SECONDS_PER_EASED_LOOP, |endless| SECONDS_PER_DOUBLING * f64::from(endless.period));
        let (duration, fps) =
            (self.options.duration().unwrap_or(usual), self.options.fps().unwrap_or(USUAL_FPS));
        let frames = (duration * fps).round();
        if !(2.0..=MAX_FRAMES).contains(&frames) {
            bail!(
                in "duration": "{duration} s at {fps} a second are {frames} frames, and a loop has 2 to {MAX_FRAMES}";
                "give another ⟦duration⟧ or ⟦fps⟧"
            );
        }
        Ok(Some(Motion { frames: frames as usize, fps }))
    }

    /// The board for an endless zoom, with its hole near the recipe's. Fails if an option rules out a loop.
    /// Noise that is read after this call repeats with each loop.
    pub fn endless(&self) -> Result<Endless> {
        let options = &self.recipe.options;
        let is_set = |name: &&str| {
            Setting::named(name).is_some_and(|key| key.value_in(options) != key.value_in(&DEFAULTS))
        };
        let fixed_to_squares =
            ["window", "remove", "fill", "text", "frame", "arrow", "until-tile", "until-level", "dividers"];
        let switches = [
            ("grid", options.grid),
            ("hatch", options.hatch),
            ("join", options.join),
            ("legend", options.legend),
            ("labels", options.labels != Labels::None),
        ];
        let switched_on = switches.into_iter().find(|switch| switch.1).map(|switch| switch.0);
        if let Some(name) = fixed_to_squares.into_iter().find(is_set).or(switched_on) {
            return Err(no_loop(&format!("⟦{name}⟧ belongs to squares of one size"), "leave it out"));
        }
        let obstacles = [
            (
                options.figure != FigureName::Tiling || options.steps != Steps::None,
                "⟦figure⟧ and ⟦steps⟧ show a board of one size",
                "leave them out",
            ),
            (
                options.mosaic.is_some() || options.word.is_some() || self.recipe.photo.is_some(),
                "a photograph or word does not repeat itself",
                "leave it out",
            ),
            (
                options.order.is_none(),
                "only the standard tiling of a 2^k square repeats itself",
                "use ⟦order⟧",
            ),
            (
                options.merge.is_none_or(|grow| grow == 0.0),
                "its tiles all have one size",
                "let them grow away from the hole with ⟦merge 0.3⟧, or start from ⟦preset abyss⟧",
            ),
            (
                options.merge.is_some_and(|grow| grow > 0.0 && grow < 0.02),
                "so small a ⟦merge⟧ makes too many tiles",
                "give 0.02 or more",
            ),
            (
                ![MotifName::Hole, MotifName::Spiral, MotifName::Halo].contains(&options.motif),
                "its ⟦motif⟧ does not repeat itself",
                "give ⟦motif hole⟧, ⟦motif spiral⟧ or ⟦motif halo⟧",
            ),
            (options.face.is_strokes(), "the lines of its ⟦face⟧ would come one by one", "give another face"),
            (
                options.bare > 0.0 || options.whole_tiles,
                "tiles would pop in and out",
                "give ⟦bare 0⟧ and ⟦whole-tiles off⟧",
            ),
        ];
        if let Some((_, cause, hint)) = obstacles.into_iter().find(|obstacle| obstacle.0) {
            return Err(no_loop(cause, hint));
        }
        let board = self.board_size()?;
        let hole = self.hole(board).unwrap_or(board.middle());
        self.require_on_board(board, Some(hole))?;
        let endless =
            Endless::near([hole.row, hole.col].map(|index| (index as f64 + 0.5) / board.rows() as f64));
        self.endless.set(Some(endless));
        self.ignore(&["merge-cap"], "in a zoom, where tiles grow without end");
        Ok(endless)
    }

    /// The colouring for an endless zoom. Fails unless the colours repeat with each loop and change smoothly.
    pub fn endless_coloring(&self) -> Result<Coloring> {
        let coloring = self.coloring(Scheme::Neighbors)?;
        let follows_the_view = coloring.tone.distance != 0.0 || coloring.tone.ring != 0.0;
        match coloring.scheme {
            Scheme::Tone if coloring.blend == Some(false) && follows_the_view => Err(no_loop(
                "tiles would jump from one color of the palette to the next",
                "give ⟦blend on⟧ without ⟦inks⟧, or ⟦tone-distance 0⟧ and ⟦tone-ring 0⟧",
            )),
            Scheme::Neighbors | Scheme::Level | Scheme::Ring | Scheme::Image => Err(no_loop(
                "the colors of its ⟦scheme⟧ do not repeat",
                "give ⟦scheme tone⟧ or ⟦scheme orientation⟧",
            )),
            _ if coloring.shade != 0.0 => {
                Err(no_loop("⟦shade⟧ counts levels, which have no end", "give ⟦shade 0⟧"))
            }
            _ if coloring.contrast > 0.0 && self.recipe.set_by("contrast") == SetBy::Flag => {
                Err(no_loop("tiles that move to keep their ⟦contrast⟧ would flicker", "leave it out"))
            }
            Scheme::Tone | Scheme::Orientation | Scheme::None => Ok(Coloring { contrast: 0.0, ..coloring }),
        }
    }
}

fn no_loop(cause: &str, hint: &str) -> Error {
    Error::new(format!("this picture cannot zoom in a loop: {cause}")).with_hint(hint).about("animate")
}
