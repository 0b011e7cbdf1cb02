//! The colour of a tone. Tiles that must keep their distance try millions of tones, but a blended
//! palette has only a few thousand colours, so those are kept in a table.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::ramp::Ramp;
use super::scheme::shaded;
use super::{Color, Coloring, convert};

/// The palette is cut into about so many pieces, of which few hold a step from one colour to the next.
const PIECES: u32 = 1 << 15;
/// What a piece's entry is until it is known, and if it has no one colour. No opaque colour has these bits.
const UNKNOWN: u32 = 0;
const MIXED: u32 = 1;

pub(super) struct Tones {
    pub ramp: Ramp,
    shade: f64,
    levels: u32,
    /// A whole number of them lie between two of the palette's colours, so none has a corner.
    pieces: u32,
    /// For each level that is shaded differently, the colour of each piece. Steps need none.
    tables: Vec<OnceLock<Box<[AtomicU32]>>>,
}

impl Tones {
    pub fn new(coloring: &Coloring, levels: u32) -> Self {
        let ramp =
            Ramp::new(&coloring.palette.colors, coloring.blend.unwrap_or(true)).clamped(coloring.clamp);
        let spans = (coloring.palette.colors.len() as u32 - 1).max(1);
        let tables = if coloring.shade == 0.0 { 1 } else { levels + 1 };
        let tables = (0..tables).filter(|_| ramp.steps().is_none()).map(|_| OnceLock::new()).collect();
        Self { ramp, shade: coloring.shade, levels, pieces: PIECES / spans * spans, tables }
    }

    pub fn color(&self, tone: f64, level: u32) -> Color {
        Color::from_oklab(shaded(self.ramp.at(tone), self.shade, level, self.levels))
    }

    /// The same colour, and quicker once many tones near this one have been asked for.
    #[inline]
    pub fn looked_up(&self, tone: f64, level: u32) -> Color {
        let Some(table) = self.tables.get(if self.shade == 0.0 { 0 } else { level as usize }) else {
            return self.color(tone, level);
        };
        let table = table.get_or_init(|| (0..=self.pieces).map(|_| AtomicU32::new(UNKNOWN)).collect());
        let piece = (tone.clamp(0.0, 1.0) * f64::from(self.pieces)) as u32;
        let mut entry = table[piece as usize].load(Ordering::Relaxed);
        if entry == UNKNOWN {
            entry = self.of_piece(piece, level).map_or(MIXED, Color::bits);
            table[piece as usize].store(entry, Ordering::Relaxed);
        }
        if entry == MIXED { self.color(tone, level) } else { Color::from_bits(entry) }
    }

    /// The colour at both ends of a piece, unless they differ. Outside the gamut colours do not change
    /// smoothly, so the ends would say nothing of the middle.
    fn of_piece(&self, piece: u32, level: u32) -> Option<Color> {
        let [start, end] = [piece, piece + 1].map(|edge| {
            shaded(self.ramp.at(f64::from(edge) / f64::from(self.pieces)), self.shade, level, self.levels)
        });
        let color = Color::from_oklab(start);
        (convert::is_in_gamut(start) && convert::is_in_gamut(end) && color == Color::from_oklab(end))
            .then_some(color)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::{Scheme, Tone};
    use crate::tiling::Noise;

    #[test]
    fn the_table_changes_no_color() {
        let mut random = fastrand::Rng::with_seed(1);
        for (palette, shade) in
            [("atlas", 0.0), ("blue,yellow,red,black", -0.4), ("grays", 0.6), ("teal", 0.0)]
        {
            let coloring = Coloring {
                scheme: Scheme::Tone,
                palette: palette.parse().unwrap(),
                blend: None,
                clamp: false,
                inks: false,
                vivid: 0.0,
                shade,
                contrast: 0.0,
                tone: Tone::default(),
                noise: Noise { seed: 0, mirror: false },
            };
            let tones = Tones::new(&coloring, 2);
            for _ in 0..100_000 {
                let (tone, level) = (1.2 * random.f64() - 0.1, random.u32(1..=2));
                assert_eq!(tones.looked_up(tone, level), tones.color(tone, level), "{palette} {tone}");
            }
        }
    }
}
