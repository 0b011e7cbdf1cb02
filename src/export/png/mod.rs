//! PNG. Threads draw and compress bands; this one joins their blocks into a single stream.

mod band;
mod filter;
mod packer;
mod rota;

use std::io::Write;
use std::thread;

use ::png::{BitDepth, Encoder, EncodingError, Info, PixelDimensions, SrgbRenderingIntent, Unit, chunk};
use band::{BandPacker, MANY_TILES, usual_packer};
use filter::Channels;
use packer::Blocks;
use rota::Rota;

use super::Job;
use crate::error::{Error, Result};
use crate::io::embed;
use crate::raster::{Raster, Renderer};
use crate::scene::Scene;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
/// An empty final block.
const END_OF_BLOCKS: [u8; 2] = [0x03, 0x00];
const CHUNK_SIZE: usize = 1 << 18;

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let raster = Raster::new(scene);
    let channels = Channels { gray: scene.gray, alpha: !scene.background.is_opaque() };
    let mut png = header(scene, &raster, channels, job.recipe, out).map_err(failed)?;
    let threads = job.threads.clamp(1, raster.bands());

    let mut stream = Blocks::default();
    stream.bytes.extend(ZLIB_HEADER);
    // Neighboring bands share tiles. A thread that takes several in a row finds those in its own caches,
    // but very many tiles are coloured in patches, which threads share if they stay close together.
    let longest_turn = if scene.tiles > MANY_TILES { 1 } else { 6 };
    let (rota, results) = Rota::new(raster.bands(), threads, longest_turn);
    thread::scope(|scope| {
        for rota in std::iter::repeat_n(rota, threads) {
            let raster = &raster;
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut renderer = Renderer::default();
                let mut packer = BandPacker::new(channels, raster.width, scene.tiles);
                rota.work(|index| renderer.band(raster, index).map(|band| packer.pack(band)));
            })?;
        }
        let (mut packer, mut above) =
            (usual_packer(channels, raster.width, scene.tiles), vec![[0; 4]; raster.width]);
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
