//! Converts tones to colours. The search for contrast tries millions of tones, but a blended palette
//! has only a few thousand colours, so those are kept in a table.

use std::sync::OnceLock;

use super::Coloring;
use super::contrast::LabColor;
use super::ramp::Ramp;
use super::scheme::shaded;
use crate::color::{Color, Oklab, into_gamut};

/// The range of tones is cut into about this many pieces, so that most pieces have a single colour.
const PIECES: u32 = 1 << 15;
/// The table entry for a piece that spans more than one colour.
const MIXED: u16 = u16::MAX;

pub(super) struct Tones {
    pub ramp: Ramp,
    shade: f64,
    levels: u32,
    /// The exact number of pieces. It is a multiple of the number of gaps between palette colours, so no
    /// piece straddles a palette colour.
    pieces: u32,
    /// One table for each level that is shaded differently. An unblended palette has no tables.
    tables: Vec<OnceLock<Pieces>>,
}

struct Pieces {
    /// For each piece, the index of its colour.
    entries: Vec<u16>,
    colors: Vec<LabColor>,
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
        Color::from_oklab(self.oklab(tone, level))
    }

    fn oklab(&self, tone: f64, level: u32) -> Oklab {
        shaded(self.ramp.at(tone), self.shade, level, self.levels)
    }

    /// The table for a level, or `None` for an unblended palette.
    #[inline]
    pub fn table(&self, level: u32) -> Option<Table<'_>> {
        let pieces = self.tables.get(if self.shade == 0.0 { 0 } else { level as usize })?;
        Some(Table { tones: self, pieces: pieces.get_or_init(|| self.cut(level)), level })
    }

    /// Builds a level's table. A piece gets one colour if its ends agree in RGB and in the chroma left by
    /// gamut mapping. That chroma changes in jumps, and across a jump the middle may differ from both ends.
    fn cut(&self, level: u32) -> Pieces {
        let edge = |edge: u32| into_gamut(self.oklab(f64::from(edge) / f64::from(self.pieces), level));
        let (mut end, mut colors) = (edge(0), Vec::<LabColor>::new());
        let entry = |piece: u32| {
            if std::mem::replace(&mut end, edge(piece + 1)) != end {
                return MIXED;
            }
            if colors.last().is_none_or(|last| last.color.rgb != end.0) {
                colors.push(Color { rgb: end.0, alpha: 255 }.into());
            }
            colors.len() as u16 - 1
        };
        Pieces { entries: (0..=self.pieces).map(entry).collect(), colors }
    }
}

/// A faster lookup for [`Tones::color`] at one level.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    tones: &'a Tones,
    pieces: &'a Pieces,
    level: u32,
}

impl Table<'_> {
    #[inline(always)]
    pub fn at(self, tone: f64) -> LabColor {
        let Self { tones, pieces: Pieces { entries, colors }, level } = self;
        match entries[(tone.clamp(0.0, 1.0) * f64::from(tones.pieces)) as u32 as usize] {
            MIXED => tones.color(tone, level).into(),
            index => colors[usize::from(index)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coloring::{Scheme, Tone};
    use crate::tiling::Noise;

    #[test]
    fn the_table_changes_no_color() {
        let mut random = fastrand::Rng::with_seed(1);
        for (palette, shade) in [
            ("atlas", 0.0),
            ("blue,yellow,red,black", -0.4),
            ("grays", 0.6),
            ("teal", 0.0),
            ("#ffd23f,#d62839,#1a6ad0", -0.16),
        ] {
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
                noise: Noise::default(),
            };
            let tones = Tones::new(&coloring, 2);
            for _ in 0..100_000 {
                let (tone, level) = (1.2 * random.f64() - 0.1, random.u32(1..=2));
                assert_eq!(
                    tones.table(level).unwrap().at(tone).color,
                    tones.color(tone, level),
                    "{palette} {tone}"
                );
            }
        }
    }
}
