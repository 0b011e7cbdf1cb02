//! PNG. Threads draw and compress bands; this one joins their blocks into a single stream.

mod filter;
mod packer;
mod rota;

use std::io::Write;
use std::thread;

use ::png::{BitDepth, Encoder, EncodingError, Info, PixelDimensions, SrgbRenderingIntent, Unit, chunk};
use filter::Channels;
use packer::{Blocks, Packer};
use rota::Rota;

use super::Job;
use crate::error::{Error, Result};
use crate::io::embed;
use crate::raster::{Band, Pixel, Raster, Renderer};
use crate::scene::Scene;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
/// An empty final block.
const END_OF_BLOCKS: [u8; 2] = [0x03, 0x00];
/// Deflate levels. Searching hard halves a flat pattern, whose few distinct rows echo themselves. On
/// a wide band of curves or fades, or among very many tiles, it takes twice as long to save about 5%.
const THOROUGH: i32 = 6;
const AMONG_MANY_TILES: i32 = 4;
const WHEN_WIDE: i32 = 2;
const MANY_TILES: u128 = 50_000;
const WIDE: usize = 2048;
const CHUNK_SIZE: usize = 1 << 18;

/// A band, compressed but for its first row, whose filter needs the last row of the band above.
struct Packed {
    first: Vec<Pixel>,
    rest: Blocks,
    last: Vec<Pixel>,
}

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let raster = Raster::new(scene);
    let channels = Channels { gray: scene.gray, alpha: !scene.background.is_opaque() };
    let mut png = header(scene, &raster, channels, job.recipe, out).map_err(failed)?;
    let threads = job.threads.clamp(1, raster.bands());

    let unless_flat = match (raster.width > WIDE, scene.tiles > MANY_TILES) {
        (true, _) => WHEN_WIDE,
        (false, true) => AMONG_MANY_TILES,
        (false, false) => THOROUGH,
    };

    let mut stream = Blocks::default();
    stream.bytes.extend(ZLIB_HEADER);
    let (rota, results) = Rota::new(raster.bands(), threads);
    thread::scope(|scope| {
        for rota in std::iter::repeat_n(rota, threads) {
            let raster = &raster;
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut renderer = Renderer::default();
                let [mut flat, mut other] =
                    [THOROUGH, unless_flat].map(|level| Packer::new(channels, raster.width, level));
                rota.work(|index| renderer.band(raster, index).map(|band| pack(band, &mut flat, &mut other)));
            })?;
        }
        let (mut packer, mut above) =
            (Packer::new(channels, raster.width, THOROUGH), vec![[0; 4]; raster.width]);
        // Leaving early drops this, which ends the threads.
        let mut results = results;
        for index in 0..raster.bands() {
            let done = index as f64 / raster.bands() as f64;
            let band = results.wait(|| (job.progress)(done)).flatten().inspect_err(|_| raster.stop())?;
            packer.row(&band.first, &above);
            stream.append(&packer.finish());
            stream.append(&band.rest);
            above = band.last;
            if stream.bytes.len() >= CHUNK_SIZE {
                png.write_chunk(chunk::IDAT, &stream.bytes).map_err(failed)?;
                stream.bytes.clear();
            }
        }
        Ok::<_, Error>(())
    })?;
    (job.progress)(1.0)?;
    stream.bytes.extend(END_OF_BLOCKS);
    stream.bytes.extend(stream.checksum.to_be_bytes());
    png.write_chunk(chunk::IDAT, &stream.bytes).and_then(|()| png.finish()).map_err(failed)
}

fn pack(band: Band, if_flat: &mut Packer, otherwise: &mut Packer) -> Packed {
    let is_flat = 8 * band.counts().filter(|&count| count > 1).count() >= band.counts().count();
    let packer = if is_flat { if_flat } else { otherwise };
    let (mut first, mut last, mut repeats) = (Vec::new(), Vec::new(), 0);
    band.paint(|rows| {
        let mut above = &last[..];
        for (row, count) in rows {
            if above.is_empty() {
                first = row.to_vec();
            } else if row == above {
                // The change was hidden under a line.
                repeats += 1;
            } else {
                packer.repeat(std::mem::take(&mut repeats));
                packer.row(row, above);
            }
            repeats += count - 1;
            above = row;
        }
        last = above.to_vec();
    });
    packer.repeat(repeats);
    Packed { first, rest: packer.finish(), last }
}

fn header<W: Write>(
    scene: &Scene,
    raster: &Raster,
    channels: Channels,
    recipe: Option<&str>,
    out: W,
) -> Result<::png::Writer<W>, EncodingError> {
    let mut info = Info::with_size(raster.width as u32, raster.height as u32);
    let per_metre = (scene.page.dpi / 0.0254).round() as u32;
    (info.color_type, info.bit_depth) = (channels.color_type(), BitDepth::Eight);
    info.pixel_dims = Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter });
    let mut encoder = Encoder::with_info(out, info)?;
    encoder.set_source_srgb(SrgbRenderingIntent::Perceptual);
    let recipe = recipe.map(|recipe| (embed::PNG_KEYWORD, recipe));
    for (keyword, text) in
        [("Title", &*scene.title), ("Description", &scene.description)].into_iter().chain(recipe)
    {
        encoder.add_itxt_chunk(keyword.into(), text.into())?;
    }
    // ImageMagick and others drop iTXt chunks but keep this kind.
    if let Some((keyword, toml)) = recipe {
        encoder.add_ztxt_chunk(keyword.into(), embed::in_ascii(toml))?;
    }
    encoder.write_header()
}

fn failed(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => error.into(),
        error => Error::new(format!("cannot encode the PNG: {error}")),
    }
}
