//! PNG and APNG. Threads draw and compress bands, and the calling thread joins their blocks into one stream.

mod band;
mod filter;
mod packer;

use std::io::Write;
use std::time::Duration;

use ::png::text_metadata::{ITXtChunk, ZTXtChunk};
use ::png::{
    BitDepth, Encoder, EncodingError, Info, PixelDimensions, SrgbRenderingIntent, Unit, Writer, chunk,
};
use band::{BandPacker, Packed, usual_packer};
use filter::Channels;
use packer::Blocks;

use super::{Frames, Job};
use crate::io::embed;
use crate::problem::{Error, Result};
use crate::raster::{Band, Raster};
use crate::scene::Scene;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
/// An empty final block.
const END_OF_BLOCKS: [u8; 2] = [0x03, 0x00];
/// A frame neither clears the one before nor blends with it.
const REPLACE_ALL: [u8; 2] = [0, 0];
const CHUNK_SIZE: usize = 1 << 18;

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let (raster, channels) = (Raster::new(scene), Channels::of(scene));
    let mut png = header(scene, &raster, channels, out).map_err(failed)?;
    write_texts(&mut png, scene, job.recipe).map_err(failed)?;
    compress(&raster, channels, job.threads, job.progress, |bytes| {
        png.write_chunk(chunk::IDAT, bytes).map_err(failed)
    })?;
    png.finish().map_err(failed)
}

/// An APNG that loops. Each frame is whole, and is drawn and compressed by one thread.
pub(crate) fn write_animation(frames: Frames, job: &Job, out: &mut dyn Write) -> Result {
    let first = (frames.scene)(0)?;
    let (raster, channels) = (Raster::new(&first), Channels::of(&first));
    let mut png = header(&first, &raster, channels, out).map_err(failed)?;
    let put =
        |png: &mut Writer<_>, kind, parts: &[&[u8]]| png.write_chunk(kind, &parts.concat()).map_err(failed);
    let (count, for_ever) = (frames.delays.len() as u32, 0u32);
    put(&mut png, chunk::acTL, &[&count.to_be_bytes(), &for_ever.to_be_bytes()])?;

    let encode = |index: usize, raster: &Raster| {
        let mut data = Vec::new();
        compress(raster, channels, 1, &|_| Ok(()), |bytes| Ok(data.write_all(bytes)?))?;
        Ok((index as u32, data))
    };
    frames.encode(job, (raster.width, raster.height), encode, |(index, data)| {
        // `fcTL` and `fdAT` chunks share one sequence of numbers. The first frame's data is an `IDAT`, which
        // has no number.
        let place = [(2 * index).saturating_sub(1), raster.width as u32, raster.height as u32, 0, 0];
        let delay = as_fraction(frames.delays[index as usize]).map(u16::to_be_bytes);
        put(
            &mut png,
            chunk::fcTL,
            &[place.map(u32::to_be_bytes).as_flattened(), delay.as_flattened(), &REPLACE_ALL],
        )?;
        if index == 0 {
            put(&mut png, chunk::IDAT, &[&data])?;
            // The texts come only now, as ffmpeg sees a still unless the first frame begins within 2 KiB.
            write_texts(&mut png, &first, job.recipe).map_err(failed)
        } else {
            put(&mut png, chunk::fdAT, &[&(2 * index).to_be_bytes(), &data])
        }
    })?;
    png.finish().map_err(failed)
}

/// A delay in seconds as the fraction with the smallest numerator, such as 1/30, or else in hundredths.
fn as_fraction(delay: Duration) -> [u16; 2] {
    let seconds = delay.as_secs_f64();
    let with_numerator =
        |numerator: u16| [numerator, (f64::from(numerator) / seconds).round().max(1.0) as u16];
    let is_exact =
        |&[above, below]: &[u16; 2]| (f64::from(above) / f64::from(below) / seconds - 1.0).abs() < 1e-6;
    (1..=1001).map(with_numerator).find(is_exact).unwrap_or([(seconds * 100.0).round().max(1.0) as u16, 100])
}

/// Hands the zlib stream of a raster's rows to `sink`, in pieces.
fn compress(
    raster: &Raster,
    channels: Channels,
    threads: usize,
    progress: &dyn Fn(f64) -> Result,
    mut sink: impl FnMut(&[u8]) -> Result,
) -> Result {
    let mut stream = Blocks::default();
    stream.bytes.extend(ZLIB_HEADER);
    let new_worker = || {
        let mut packer = BandPacker::new(channels, raster);
        move |_, band: Band| packer.pack(band)
    };
    let (mut packer, mut above) = (usual_packer(channels, raster), vec![[0; 4]; raster.width]);
    raster.each_band(threads, new_worker, progress, |band: Packed| {
        packer.row(&band.first, &above);
        stream.append(&packer.finish());
        stream.append(&band.rest);
        above = band.last;
        if stream.bytes.len() >= CHUNK_SIZE {
            sink(&stream.bytes)?;
            stream.bytes.clear();
        }
        Ok(())
    })?;
    stream.bytes.extend(END_OF_BLOCKS);
    stream.bytes.extend(stream.checksum.to_be_bytes());
    sink(&stream.bytes)
}

fn header<W: Write>(
    scene: &Scene,
    raster: &Raster,
    channels: Channels,
    out: W,
) -> Result<Writer<W>, EncodingError> {
    let mut info = Info::with_size(raster.width as u32, raster.height as u32);
    let per_metre = (scene.page.dpi / 0.0254).round() as u32;
    (info.color_type, info.bit_depth) = (channels.color_type(), BitDepth::Eight);
    info.pixel_dims = Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter });
    let mut encoder = Encoder::with_info(out, info)?;
    encoder.set_source_srgb(SrgbRenderingIntent::Perceptual);
    encoder.write_header()
}

fn write_texts<W: Write>(
    png: &mut Writer<W>,
    scene: &Scene,
    recipe: Option<&str>,
) -> Result<(), EncodingError> {
    let recipe = recipe.map(|recipe| (embed::PNG_KEYWORD, recipe));
    // The recipe also goes in a zTXt chunk, since ImageMagick and others drop iTXt chunks.
    if let Some((keyword, toml)) = recipe {
        png.write_text_chunk(&ZTXtChunk::new(keyword, embed::in_ascii(toml)))?;
    }
    let mut texts = [("Title", &*scene.title), ("Description", &scene.description)].into_iter().chain(recipe);
    texts.try_for_each(|(keyword, text)| png.write_text_chunk(&ITXtChunk::new(keyword, text)))
}

fn failed(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => error.into(),
        error => Error::new(format!("cannot encode the PNG: {error}")),
    }
}
