//! Compresses a band in the way that suits its rows. The choice depends on the band alone, so the
//! file does not depend on which thread takes it.

use std::ops::Range;

use super::filter::{Channels, Filter};
use super::packer::{Blocks, Packer};
use crate::export::deflate::Deflater;
use crate::raster::{Band, Pixel, Row};

/// Deflate levels. Searching hard halves a flat pattern, whose few distinct rows echo themselves. On
/// a wide band of curves or fades, or among very many tiles, it takes twice as long to save little.
const THOROUGH: i32 = 6;
const QUICK: i32 = 2;
const WIDE: usize = 2048;
pub(super) const MANY_TILES: u128 = 50_000;
/// The size of the sample from the middle of a band's first rows.
const SAMPLED_COLUMNS: usize = 512;
const SAMPLED_ROWS: usize = 4;
/// A sample that keeps more than this share of its size is noise, where searching finds next to nothing.
const NOISE: f64 = 0.5;

/// A band, compressed but for its first row, whose filter needs the last row of the band above.
pub(super) struct Packed {
    pub first: Vec<Pixel>,
    pub rest: Blocks,
    pub last: Vec<Pixel>,
}

/// For rows of which few repeat the one above, on a page of so many tiles.
pub(super) fn usual_packer(channels: Channels, width: usize, tiles: u128) -> Packer {
    let level = if width > WIDE || tiles > MANY_TILES { QUICK } else { THOROUGH };
    Packer::new(channels, width, Deflater::blocks(level))
}

/// What one thread needs to compress bands.
pub(super) struct BandPacker {
    usual: Packer,
    for_flat: Packer,
    /// On a page of very many tiles, with a packer for noise.
    trial: Option<(Trial, Packer)>,
}

impl BandPacker {
    pub fn new(channels: Channels, width: usize, tiles: u128) -> Self {
        let for_noise = || Packer::new(channels, width, Deflater::blocks_of_noise());
        Self {
            usual: usual_packer(channels, width, tiles),
            for_flat: Packer::new(channels, width, Deflater::blocks(THOROUGH)),
            trial: (tiles > MANY_TILES).then(|| (Trial::new(channels, width), for_noise())),
        }
    }

    pub fn pack(&mut self, mut band: Band) -> Packed {
        let is_flat = 8 * band.counts().filter(|&count| count > 1).count() >= band.counts().count();
        let mut rows = band.next_rows();
        let packer = match &mut self.trial {
            _ if is_flat => &mut self.for_flat,
            None => &mut self.usual,
            Some((trial, for_noise)) => {
                let Verdict { filter, is_noise } = trial.judge(&rows);
                let packer = if is_noise { for_noise } else { &mut self.usual };
                packer.filter = filter;
                packer
            }
        };
        let (first, mut last, mut repeats) = (rows[0].pixels.to_vec(), Vec::new(), 0);
        while !rows.is_empty() {
            let mut above = &last[..];
            for Row { pixels, count } in rows {
                if pixels == above {
                    // The change was hidden under a line.
                    repeats += 1;
                } else if !above.is_empty() {
                    packer.repeat(std::mem::take(&mut repeats));
                    packer.row(pixels, above);
                }
                repeats += count - 1;
                above = pixels;
            }
            last = above.to_vec();
            rows = band.next_rows();
        }
        packer.repeat(repeats);
        Packed { first, rest: packer.finish(), last }
    }
}

/// Compresses samples.
struct Trial {
    packer: Packer,
    columns: Range<usize>,
}

#[derive(Debug, PartialEq)]
struct Verdict {
    filter: Filter,
    is_noise: bool,
}

impl Trial {
    fn new(channels: Channels, width: usize) -> Self {
        let first = width.saturating_sub(SAMPLED_COLUMNS) / 2;
        let columns = first..width.min(first + SAMPLED_COLUMNS);
        Self { packer: Packer::new(channels, columns.len(), Deflater::blocks(QUICK)), columns }
    }

    /// Small tiles in a few colours pack better and sooner without a filter.
    fn judge(&mut self, rows: &[Row]) -> Verdict {
        let [up, none] = [Filter::Up, Filter::None].map(|filter| self.ratio(rows, filter));
        Verdict { filter: if none < up { Filter::None } else { Filter::Up }, is_noise: up.min(none) > NOISE }
    }

    /// The share of its size that a sample keeps.
    fn ratio(&mut self, rows: &[Row], filter: Filter) -> f64 {
        self.packer.filter = filter;
        for pair in rows.windows(2).take(SAMPLED_ROWS) {
            self.packer.row(&pair[1].pixels[self.columns.clone()], &pair[0].pixels[self.columns.clone()]);
        }
        self.packer.finish().ratio()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compose::scene;
    use crate::export::{Job, png};
    use crate::raster::{Raster, Renderer, straight};

    /// Each with whether a band in the middle is noise, and its filter.
    const CASES: [(&str, bool, Filter); 4] = [
        ("order=9 cell=1px", false, Filter::None),
        ("order=10 size=800px turn=20 view=50%", true, Filter::None),
        ("preset=cathedral order=11 size=800x800px background=transparent", true, Filter::Up),
        ("preset=frost size=700x700px", false, Filter::Up),
    ];

    #[test]
    fn bands_are_told_apart() {
        for (options, is_noise, filter) in CASES {
            let scene = scene(options);
            let (raster, mut renderer) = (Raster::new(&scene), Renderer::default());
            let mut trial = Trial::new(Channels { gray: false, alpha: false }, raster.width);
            let verdict = trial.judge(&renderer.band(&raster, 2).unwrap().next_rows());
            assert_eq!(verdict, Verdict { filter, is_noise }, "{options}");
        }
    }

    #[test]
    fn each_kind_decodes_to_its_pixels_whatever_the_threads() {
        for (options, ..) in CASES {
            let scene = scene(options);
            let [one, three] = [1, 3].map(|threads| {
                let mut file = Vec::new();
                png::write(
                    &scene,
                    &Job { recipe: None, identity: 0, threads, progress: &|_| Ok(()) },
                    &mut file,
                )
                .unwrap();
                file
            });
            assert!(one == three, "{options}");
            let pixels = Raster::new(&scene).pixels(2, &|_| Ok(())).unwrap();
            let decoded = image::load_from_memory(&one).unwrap().into_rgba8();
            assert!(pixels.into_iter().flat_map(straight).eq(decoded.into_raw()), "{options}");
        }
    }
}
