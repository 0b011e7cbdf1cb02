//! Warnings of what a press or a few inks will do to a picture's colours.

use std::cell::LazyCell;

use super::placed::PlacedPanel;
use crate::color::{Color, Press, Usage};
use crate::coloring::Scheme;
use crate::design::Face;
use crate::problem::{Error, Warning};
use crate::scene::Printing;

/// At most this many tiles are compared with their neighbours.
const SAMPLED_TILES: usize = 20_000;
/// A colour that prints this far off in Oklab is out of gamut. There is a warning if a share of at least
/// `MUCH` of the colours are.
const VISIBLE_MISS: f64 = 0.035;
const MUCH: f64 = 1.0 / 3.0;

pub(super) fn warnings(placed: &PlacedPanel, printing: &Printing, face: Face) -> Vec<Warning> {
    if !placed.panel.has_fills() || (printing.press.is_none() && !printing.has_inks) {
        return Vec::new();
    }
    let coloring = placed.panel.painter.coloring();
    let pairs = LazyCell::new(|| neighbors(placed));
    // Open faces are separated by bare paper, so their colours may match.
    let must_differ = coloring.contrast > 0.0 && !face.is_open();
    let mut warnings = Vec::new();
    if printing.has_inks && must_differ && pairs.iter().any(|(a, b)| a == b) {
        let message = "with so few inks some neighbors match; add a color, rely on the outline, or give ⟦contrast 0⟧ to accept it";
        warnings.push(Warning::new("inks", message));
    }
    if let Some(press) = &printing.press {
        let is_lost = |(a, b): &(Color, Color)| {
            a != b
                && press.proof(*a, Usage::Area).distance(press.proof(*b, Usage::Area))
                    < coloring.contrast / 2.0
        };
        if must_differ && pairs.iter().any(is_lost) {
            let message = "in CMYK some neighbors keep less than half of their contrast; raise ⟦contrast⟧, or look at a PNG with ⟦cmyk⟧";
            warnings.push(Warning::new("contrast", message));
        }
        let colors = match coloring.scheme {
            Scheme::Image => pairs.iter().step_by(pairs.len() / 200 + 1).map(|pair| pair.0).collect(),
            _ => coloring.palette.colors.clone(),
        };
        warnings.extend(out_of_gamut(&colors, press));
    }
    warnings
}

fn out_of_gamut(colors: &[Color], press: &Press) -> Option<Warning> {
    let missed: Vec<_> = colors.iter().filter(|&&color| press.gamut_error(color) > VISIBLE_MISS).collect();
    let worst = missed.iter().max_by(|a, b| press.gamut_error(***a).total_cmp(&press.gamut_error(***b)))?;
    let share = missed.len() as f64 / colors.len() as f64;
    let cause =
        format!("{:.0}% of the colors are out of gamut for {}, {worst} the most", 100.0 * share, press.name);
    (share >= MUCH)
        .then(|| Warning::new("palette", format!("{cause}; a PNG with ⟦cmyk⟧ shows how they will print")))
}

/// The colours of pairs of tiles that touch.
fn neighbors(placed: &PlacedPanel) -> Vec<(Color, Color)> {
    let (panel, mut pairs, mut count) = (&placed.panel, Vec::new(), 0);
    let mut brush = placed.brush();
    // An error only ends the walk early; one that matters comes up again in drawing.
    let _ = placed.each_tile(placed.placement.query(placed.placement.frame), |ell| {
        let own = brush.color(ell)?.color;
        for other in ell
            .surroundings()
            .into_iter()
            .filter_map(|cell| panel.tiling.ell_at(cell))
            .filter(|&other| placed.shows(other))
        {
            pairs.push((own, brush.color(other)?.color));
        }
        count += 1;
        if count < SAMPLED_TILES { Ok(()) } else { Err(Error::new("enough tiles were compared")) }
    });
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
