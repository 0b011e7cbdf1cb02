//! The colour schemes, which give each tile a preferred colour regardless of its neighbours.

use std::sync::LazyLock;

use super::descent::Descent;
use crate::color::palette::Palette;
use crate::color::{Color, Oklab};
use crate::notation::keywords;
use crate::tiling::hash::Channel;
use crate::tiling::{Board, Ell, Noise};

keywords! {
    /// What a tile's colour represents.
    #[non_exhaustive]
    pub enum Scheme {
        /// Nothing: the palette is used evenly, and neighbours differ.
        Neighbors = "neighbors",
        /// The depth of the recursion that placed the tile.
        Level = "level",
        /// The way that the tile faces.
        Orientation = "orientation",
        /// Which of the nested Ls around the hole holds the tile.
        Ring = "ring",
        /// A position on the palette, computed from the tile's distance, its depth and random drift.
        Tone = "tone",
        /// Tiles have no fill.
        None = "none",
        /// The mean colour of a photograph under the tile.
        Image = "image",
    }
}

/// All that decides the tiles' colours.
#[derive(Debug, Clone)]
pub(crate) struct Coloring {
    pub scheme: Scheme,
    pub palette: Palette,
    /// Whether to blend between the palette's colours. `None` leaves that to the scheme.
    pub blend: Option<bool>,
    /// Tones beyond an unblended palette keep its end colours.
    pub clamp: bool,
    /// Only the palette's own colours are used.
    pub inks: bool,
    /// How far a photograph's colours are strengthened, from 0 to 1.
    pub vivid: f64,
    pub shade: f64,
    pub contrast: f64,
    pub tone: Tone,
    pub noise: Noise,
}

impl Coloring {
    /// The palette's colours, the nearest to `color` first.
    pub(super) fn inks_nearest_to(&self, color: Color) -> Vec<Color> {
        let mut inks = self.palette.colors.clone();
        inks.sort_by(|a, b| a.distance(color).total_cmp(&b.distance(color)));
        inks
    }

    /// A photograph's colour with the hue of the ink that it is printed in, and its own lightness if that leads
    /// to the same ink. `tone` gives a colour's stretched lightness.
    pub fn in_the_hue_of_its_ink(&self, color: Color, tone: impl Fn(Color) -> f64) -> Color {
        let ink_of = |color| self.inks_nearest_to(strengthened(color, tone(color), self.vivid))[0];
        let (ink, Oklab { a, b, .. }) = (ink_of(color), ink_of(color).oklab());
        let weaker = 1.0 + self.vivid;
        let alike = Color::from_oklab(Oklab::new(color.oklab().l, a / weaker, b / weaker));
        Color { alpha: color.alpha, ..if ink_of(alike) == ink { alike } else { ink } }
    }
}

/// The weights of the `tone` scheme.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Tone {
    pub base: f64,
    pub ring: f64,
    pub depth: f64,
    pub distance: f64,
    pub drift: f64,
}

impl Tone {
    /// A tile's tone. `distance` is its distance in the field, as a share of the greatest in view.
    #[inline]
    pub(super) fn of(&self, board: &Board, noise: Noise, ell: Ell, distance: f64) -> f64 {
        let ring = board.dyadic().map_or(0, |board| board.ring_of(ell.elbow()));
        let descent = self.descent(board, noise, ell);
        self.base
            + self.ring * f64::from(ring)
            + self.depth * f64::from(descent.inward_steps)
            + self.distance * distance.sqrt()
            + self.drift * descent.drift
    }

    /// The depth term of a tile's tone, which counts steps into an inner child on the way from its ring.
    pub(super) fn by_depth(&self, board: &Board, noise: Noise, ell: Ell) -> f64 {
        self.depth * f64::from(self.descent(board, noise, ell).inward_steps)
    }

    /// The tile's [`Descent`], or zeros if neither depth nor drift is used. On a board without rings, the
    /// steps are the number of levels below the tile, and the drift is one random number.
    #[inline]
    fn descent(&self, board: &Board, noise: Noise, ell: Ell) -> Descent {
        match board.dyadic() {
            _ if self.depth == 0.0 && self.drift == 0.0 => Descent::default(),
            Some(board) => Descent::to(ell, board, noise),
            None => Descent {
                inward_steps: board.levels() - board.level(ell),
                drift: noise.of(Channel::Drift, ell),
            },
        }
    }
}

/// A photograph's colour with more chroma, and with lightness moved towards `stretched`.
pub(super) fn strengthened(color: Color, stretched: f64, amount: f64) -> Color {
    /// The lightness that a picture's darkest and lightest parts move towards.
    const RANGE: (f64, f64) = (0.2, 0.97);
    if amount == 0.0 {
        return color;
    }
    let (Oklab { l, a, b }, target) = (color.oklab(), RANGE.0 + (RANGE.1 - RANGE.0) * stretched);
    Color::from_oklab(Oklab::new(l + (target - l) * amount, a * (1.0 + amount), b * (1.0 + amount)))
}

/// Depth shading: lightness falls or rises with level, and hue stays.
pub(super) fn shaded(color: Oklab, amount: f64, level: u32, levels: u32) -> Oklab {
    if amount == 0.0 || levels < 2 {
        return color;
    }
    // Nearly all tiles lie in the last few levels, so those get the widest steps.
    static RISES: LazyLock<[f64; 256]> =
        LazyLock::new(|| std::array::from_fn(|levels_below| 1.0 - 0.85f64.powi(levels_below as i32)));
    let rise = |levels_below: u32| RISES[levels_below as usize];
    let height = rise(levels - level) / rise(levels - 1);
    let darkness = if amount > 0.0 { height } else { 1.0 - height };
    let lightest = color.l + (1.0 - color.l) * 0.4 * amount.abs();
    let darkest = color.l * (1.0 - 0.72 * amount.abs());
    Oklab { l: lightest + (darkest - lightest) * darkness, ..color }
}
