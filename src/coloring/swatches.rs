//! The few colours that a scheme chooses from.

use std::sync::Arc;

use palette::color_difference::EuclideanDistance;

use super::ramp::Ramp;
use super::scheme::shaded;
use super::{Coloring, Scheme};
use crate::color::{Color, Oklab};
use crate::problem::{Result, bail};
use crate::tiling::{Board, Classes};

#[derive(Clone)]
pub(super) struct Swatches {
    /// Each colour, shaded for every level.
    pub shades: Arc<[Vec<Color>]>,
    /// How many colours come from the palette. The rest are tints, added when those are too few.
    pub own: usize,
    /// The tile classes. In the `neighbors` scheme there is a colour for each.
    pub classes: Classes,
}

impl Swatches {
    pub fn new(board: &Board, coloring: &Coloring) -> Result<Self> {
        let (palette, levels) = (&coloring.palette, board.levels().max(1));
        let mut colors = Vec::new();
        match coloring.scheme {
            Scheme::Neighbors => {
                for color in &palette.colors {
                    colors.extend((!colors.contains(color)).then_some(color));
                }
                if colors.len() < 3 && !coloring.inks {
                    bail!(in "palette":
                        "the neighbors scheme needs three different colors, and the palette has {}", colors.len();
                        "three tiles can all touch each other: add a color, or use ⟦scheme level⟧"
                    );
                }
            }
            Scheme::Level | Scheme::Ring => colors = spread(coloring, levels as usize),
            Scheme::Orientation => colors = spread(coloring, 4),
            Scheme::Tone | Scheme::Image | Scheme::None => {}
        }
        let own = colors.len();
        let by_neighbors = coloring.scheme == Scheme::Neighbors;
        let classes = Classes::new(board, if by_neighbors { own } else { 3 });
        while by_neighbors && colors.len() < classes.count() {
            colors.push(if coloring.inks { colors[colors.len() % own] } else { tint(&colors) });
        }
        let shades = |color: &Color| {
            (1..=levels)
                .map(|level| Color::from_oklab(shaded(color.oklab(), coloring.shade, level, levels)))
                .collect()
        };
        Ok(Self { shades: colors.iter().map(shades).collect(), own, classes })
    }

    pub fn at(&self, index: usize, level: u32) -> Color {
        self.shades[index][level as usize - 1]
    }

    /// Whether different swatches are at least `contrast` apart, whatever their levels.
    pub fn are_apart(&self, contrast: f64) -> bool {
        let mut earlier: Vec<Oklab> = Vec::new();
        self.shades.iter().all(|shades| {
            let mut shades = Vec::from_iter(shades.iter().map(|shade| shade.oklab()));
            shades.dedup();
            let is_apart = |&shade: &Oklab| earlier.iter().all(|other| other.distance(shade) >= contrast);
            let are_apart = shades.iter().all(is_apart);
            earlier.extend(shades);
            are_apart
        })
    }
}

/// `count` colours, one for each level, ring or orientation: the palette's own in turn, or blends spread
/// evenly along it.
fn spread(coloring: &Coloring, count: usize) -> Vec<Color> {
    let colors = &coloring.palette.colors;
    if coloring.blend.unwrap_or(colors.len() < count) {
        let ramp = Ramp::new(colors, true);
        (0..count).map(|i| Color::from_oklab(ramp.at(i as f64 / (count - 1).max(1) as f64))).collect()
    } else {
        colors.iter().copied().cycle().take(count).collect()
    }
}

/// The lighter or darker version of one of the colours that lies farthest from them all.
fn tint(colors: &[Color]) -> Color {
    let clearance = |tint: &Color| colors.iter().map(|color| color.distance(*tint)).fold(f64::MAX, f64::min);
    let tints = colors.iter().flat_map(|color| [0.14, -0.14].map(|amount| color.lighten(amount)));
    tints.max_by(|a, b| clearance(a).total_cmp(&clearance(b))).expect("there are colors")
}
