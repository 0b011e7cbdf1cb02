//! PNG. Threads draw and compress bands, and the calling thread joins their blocks into one stream.

mod band;
mod filter;
mod packer;

use std::io::Write;

use ::png::{BitDepth, Encoder, EncodingError, Info, PixelDimensions, SrgbRenderingIntent, Unit, chunk};
use band::{BandPacker, Packed, usual_packer};
use filter::Channels;
use packer::Blocks;

use super::Job;
use crate::error::{Error, Result};
use crate::io::embed;
use crate::raster::{Band, Raster};
use crate::scene::Scene;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
/// An empty final block.
const END_OF_BLOCKS: [u8; 2] = [0x03, 0x00];
const CHUNK_SIZE: usize = 1 << 18;

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let raster = Raster::new(scene);
    let channels = Channels { gray: scene.gray, alpha: !scene.background.is_opaque() };
    let mut png = header(scene, &raster, channels, job.recipe, out).map_err(failed)?;

    let mut stream = Blocks::default();
    stream.bytes.extend(ZLIB_HEADER);
    let new_worker = || {
        let mut packer = BandPacker::new(channels, raster.width, scene.tiles);
        move |_, band: Band| packer.pack(band)
    };
    let (mut packer, mut above) =
        (usual_packer(channels, raster.width, scene.tiles), vec![[0; 4]; raster.width]);
    raster.each_band(job.threads, new_worker, job.progress, |band: Packed| {
        packer.row(&band.first, &above);
        stream.append(&packer.finish());
        stream.append(&band.rest);
        above = band.last;
        if stream.bytes.len() >= CHUNK_SIZE {
            png.write_chunk(chunk::IDAT, &stream.bytes).map_err(failed)?;
            stream.bytes.clear();
        }
        Ok(())
    })?;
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
