//! Compresses a band in the way that suits its rows. The choice depends on the band alone, so the
//! file does not depend on which thread takes it.

use super::filter::Channels;
use super::packer::{Blocks, Effort, Packer};
use crate::raster::{Band, Pixel, Raster, Row};

/// Past this many tiles a PNG is close to noise, where deflate's thorough search saves little.
const MAX_THOROUGHLY_PACKED_TILES: u128 = 50_000;
/// Past this many pixels in a row, the thorough search saves little on curves and fades.
const WIDE: usize = 2048;

/// A band, compressed but for its first row, whose filter needs the last row of the band above.
pub(super) struct Packed {
    pub first: Vec<Pixel>,
    pub rest: Blocks,
    pub last: Vec<Pixel>,
}

/// The packer for bands with few repeated rows.
pub(super) fn usual_packer(channels: Channels, raster: &Raster) -> Packer {
    let is_costly =
        raster.width > WIDE || raster.scene.tiles > MAX_THOROUGHLY_PACKED_TILES || raster.scene.is_moving;
    Packer::new(channels, raster.width, if is_costly { Effort::Quick } else { Effort::Thorough })
}

/// What one thread needs to compress bands.
pub(super) struct BandPacker {
    usual: Packer,
    for_flat: Packer,
}

impl BandPacker {
    pub fn new(channels: Channels, raster: &Raster) -> Self {
        Self {
            usual: usual_packer(channels, raster),
            for_flat: Packer::new(
                channels,
                raster.width,
                if raster.scene.is_moving { Effort::Quick } else { Effort::Thorough },
            ),
        }
    }

    pub fn pack(&mut self, mut band: Band) -> Packed {
        let is_flat = 8 * band.counts().filter(|&count| count > 1).count() >= band.counts().count();
        let mut rows = band.next_rows();
        let packer = if is_flat { &mut self.for_flat } else { &mut self.usual };
        let (first, mut last, mut repeats) = (rows[0].pixels.to_vec(), Vec::new(), 0);
        while !rows.is_empty() {
            let mut above = &last[..];
            for Row { pixels, count } in rows {
                if pixels == above {
                    // The row equals the one above after all, as when a line hides the change.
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

#[cfg(test)]
mod tests {
    use crate::export::{Job, png};
    use crate::figure::scene;
    use crate::raster::{Raster, straight};

    const CASES: [&str; 6] = [
        "order=9 cell=1px",
        "order=10 size=800px turn=20 view=50%",
        "preset=cathedral order=11 size=800x800px background=transparent",
        "preset=frost size=700x700px",
        "preset=sun size=2100x400px",
        "preset=sun size=2100x200px background=transparent",
    ];

    #[test]
    fn a_png_decodes_to_its_pixels_whatever_the_threads() {
        for options in CASES {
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
