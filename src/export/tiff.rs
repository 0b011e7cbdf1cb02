//! A TIFF in sRGB, or in the four inks of a press. Threads draw and compress the bands, which are its strips.

use std::io::{self, BufWriter, Seek, Write};

use ::tiff::encoder::{DirectoryEncoder, Rational, TiffEncoder, TiffKindStandard};
use ::tiff::tags::{CompressionMethod, ExtraSamples, PhotometricInterpretation, ResolutionUnit, Tag, Type};
use ::tiff::{Directory, TiffError, TiffResult};
use rustc_hash::FxHashMap;
use tempfile::SpooledTempFile;

use super::deflate::Deflater;
use super::{Job, SRGB_PROFILE};
use crate::color::Color;
use crate::io::embed;
use crate::problem::{Error, Result};
use crate::raster::{Band, Pixel, Raster, on_white, straight};
use crate::scene::Scene;

/// A file larger than this waits on disk until it is complete. A browser has no disk.
const MAX_IN_MEMORY: usize = if cfg!(target_family = "wasm") { usize::MAX } else { 16 << 20 };
/// A thread forgets the inks that it has worked out when it has more than this many.
const MAX_KNOWN_INKS: usize = 100_000;
const XMP: Tag = Tag::Unknown(700);

/// The file's header points at a directory that follows the strips, and `out` cannot go back to it. So the file
/// is completed elsewhere first.
pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let mut file = BufWriter::new(SpooledTempFile::new(MAX_IN_MEMORY));
    encode(scene, job, &mut file)?;
    file.rewind()?;
    io::copy(file.get_mut(), out)?;
    Ok(())
}

fn encode(scene: &Scene, job: &Job, file: impl Write + Seek) -> Result {
    let (raster, press) = (Raster::new(scene), scene.printing.press.as_deref());
    let has_alpha = press.is_none() && !scene.background.is_opaque();
    let mut tiff = TiffEncoder::new(file).map_err(failed)?;
    let mut tags = tiff.image_directory().map_err(failed)?;
    describe(&raster, has_alpha, job.recipe, &mut tags).map_err(failed)?;
    let new_worker = || {
        let mut known = FxHashMap::default();
        move |_, band: Band| match press {
            Some(press) => strip(band, |pixel| {
                if known.len() > MAX_KNOWN_INKS {
                    known.clear();
                }
                *known.entry(pixel).or_insert_with(|| {
                    let inks = press.inks(Color { rgb: on_white(pixel), alpha: 255 }, scene.areas);
                    inks.map(|ink| (ink * 255.0) as u8)
                })
            }),
            None if has_alpha => strip(band, straight),
            None => strip(band, on_white),
        }
    };
    let (mut offsets, mut lengths) = (Vec::new(), Vec::new());
    let mut append = |strip: Vec<u8>| -> TiffResult<()> {
        offsets.push(u32::try_from(tags.write_data(&strip[..])?)?);
        lengths.push(strip.len() as u32);
        // What follows must begin at an even offset.
        tags.write_data(&[0u8][..strip.len() % 2]).map(drop)
    };
    raster.each_band(job.threads, new_worker, job.progress, |strip| append(strip).map_err(failed))?;
    tags.write_tag(Tag::StripOffsets, &offsets[..]).map_err(failed)?;
    tags.write_tag(Tag::StripByteCounts, &lengths[..]).map_err(failed)?;
    tags.finish().map_err(failed)
}

/// Writes every tag that is known before the picture is drawn.
fn describe(
    raster: &Raster,
    has_alpha: bool,
    recipe: Option<&str>,
    tags: &mut DirectoryEncoder<impl Write + Seek, TiffKindStandard>,
) -> TiffResult<()> {
    let (model, channels, profile) = match &raster.scene.printing.press {
        Some(press) => (PhotometricInterpretation::CMYK, 4, &press.profile[..]),
        None => (PhotometricInterpretation::RGB, 3 + usize::from(has_alpha), SRGB_PROFILE),
    };
    tags.write_tag(Tag::ImageWidth, raster.width as u32)?;
    tags.write_tag(Tag::ImageLength, raster.height as u32)?;
    tags.write_tag(Tag::RowsPerStrip, raster.band_rows as u32)?;
    tags.write_tag(Tag::Compression, CompressionMethod::Deflate.to_u16())?;
    tags.write_tag(Tag::PhotometricInterpretation, model.to_u16())?;
    tags.write_tag(Tag::SamplesPerPixel, channels as u16)?;
    tags.write_tag(Tag::BitsPerSample, &[8u16; 4][..channels])?;
    if has_alpha {
        tags.write_tag(Tag::ExtraSamples, ExtraSamples::UnassociatedAlpha.to_u16())?;
    }
    tags.write_tag(Tag::ResolutionUnit, ResolutionUnit::Inch.to_u16())?;
    for axis in [Tag::XResolution, Tag::YResolution] {
        tags.write_tag(axis, Rational { n: (raster.scene.page.dpi * 1000.0).round() as u32, d: 1000 })?;
    }
    let packet = recipe.map(embed::as_xmp);
    let packet = packet.iter().map(|packet| (XMP, Type::BYTE, packet.as_bytes()));
    for (tag, kind, bytes) in packet.chain([(Tag::IccProfile, Type::UNDEFINED, profile)]) {
        let entry = tags.write_entry_bytes(kind, bytes)?;
        tags.extend_from(&Directory::from_iter([(tag, entry)]));
        tags.write_data(&[0u8][..bytes.len() % 2])?;
    }
    Ok(())
}

/// Compresses a band. `samples` is called once for each run of equal pixels.
fn strip<const N: usize>(band: Band, mut samples: impl FnMut(Pixel) -> [u8; N]) -> Vec<u8> {
    let (mut deflater, mut line, mut strip) = (Deflater::zlib(), Vec::new(), Vec::new());
    band.each_row(|row| {
        line.clear();
        for run in row.pixels.chunk_by(Pixel::eq) {
            line.resize(line.len() + run.len(), samples(run[0]));
        }
        (0..row.count).for_each(|_| deflater.add(line.as_flattened(), &mut strip));
    });
    deflater.end(&mut strip);
    strip
}

fn failed(error: TiffError) -> Error {
    match error {
        TiffError::IoError(error) => error.into(),
        TiffError::IntSizeError => {
            Error::new("the picture is past a TIFF's limit of 4 GiB").with_hint("lower ⟦dpi⟧, or write a PDF")
        }
        error => Error::new(format!("cannot encode the TIFF: {error}")),
    }
}
