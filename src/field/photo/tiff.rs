//! Decodes TIFF with the `tiff` crate directly, because `image` rejects or misreads too many kinds.

use std::io::Cursor;

use image::metadata::Orientation;
use tiff::decoder::{ChunkType, Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::samples::{Model, Profile, Samples, broken, check_size};
use crate::problem::{Error, Result, bail, excerpt};

/// The most memory for decoded samples: enough for the largest picture allowed, in four 16-bit channels.
const MAX_BYTES: usize = 1_600_000_000;
/// Values of the tag `ExtraSamples`.
const PREMULTIPLIED: u16 = 1;
const STRAIGHT: u16 = 2;
/// Only a DNG has this tag.
const DNG_VERSION: Tag = Tag::Unknown(50706);

type Tiff<'a> = Decoder<Cursor<&'a [u8]>>;

/// Whether a file starts with a TIFF signature. The last two are those of BigTIFF.
pub(super) fn is_tiff(bytes: &[u8]) -> bool {
    [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"].iter().any(|signature| bytes.starts_with(*signature))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Samples> {
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (MAX_BYTES, MAX_BYTES);
    let mut tiff = Decoder::new(Cursor::new(bytes)).map_err(unreadable)?.with_limits(limits);
    skip_previews(&mut tiff)?;
    let (width, height) = tiff.dimensions().map_err(unreadable)?;
    check_size(width, height)?;
    if let Some(kind) = unsupported_kind(&mut tiff) {
        return Err(unsupported(kind));
    }
    let extra = first_value(&mut tiff, Tag::ExtraSamples);
    let (model, has_alpha, bits) = match tiff.colortype().map_err(unreadable)? {
        ColorType::Gray(bits) => (Model::Gray, false, bits),
        ColorType::Multiband { bit_depth, num_samples: 2 }
            if matches!(extra, Some(PREMULTIPLIED | STRAIGHT)) =>
        {
            (Model::Gray, true, bit_depth)
        }
        ColorType::RGB(bits) => (Model::Rgb, false, bits),
        ColorType::RGBA(bits) => (Model::Rgb, true, bits),
        ColorType::CMYK(bits) => (Model::Cmyk, false, bits),
        ColorType::CMYKA(bits) => (Model::Cmyk, true, bits),
        _ => return Err(unsupported("extra channels that are not opacity")),
    };
    let channels = model as usize + usize::from(has_alpha);
    let mut bytes = match tiff.get_chunk_type() {
        ChunkType::Strip => of_strips(&mut tiff, width as usize, channels, bits)?,
        ChunkType::Tile => of_tiles(&mut tiff, (width as usize, height as usize), channels, bits)?,
    };
    if bytes.len() != width as usize * height as usize * channels {
        return Err(unsupported("this arrangement of channels"));
    }
    if has_alpha && extra == Some(PREMULTIPLIED) {
        bytes.chunks_exact_mut(channels).for_each(divide_by_alpha);
    }
    let icc = tiff.get_tag_u8_vec(Tag::IccProfile).ok();
    let orientation =
        first_value(&mut tiff, Tag::Orientation).and_then(|value| Orientation::from_exif(value as u8));
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Samples { width, height, model, has_alpha, bytes, profile: Profile::of_icc(icc), orientation })
}

/// Moves to the first image that is neither a preview nor a mask. A camera's raw file keeps its picture in a
/// subdirectory, as sensor readings that have yet to be developed.
fn skip_previews(tiff: &mut Tiff) -> Result {
    const REDUCED_OR_MASK: u16 = 0b101;
    loop {
        let is_preview = first_value(tiff, Tag::NewSubfileType)
            .is_some_and(|kind| kind & REDUCED_OR_MASK != 0)
            || first_value(tiff, Tag::SubfileType) == Some(2);
        let has = |tiff: &mut Tiff, tag| tiff.image_ifd().find_entry(tag).is_some();
        if has(tiff, DNG_VERSION) || (is_preview && has(tiff, Tag::SubIfd)) {
            bail!(
                "it is a DNG or another raw file, of which tromino could read only the preview";
                "export it as JPEG or PNG from a photo editor"
            );
        }
        if !is_preview || !tiff.more_images() {
            return Ok(());
        }
        tiff.next_image().map_err(unreadable)?;
    }
}

fn first_value(tiff: &mut Tiff, tag: Tag) -> Option<u16> {
    tiff.find_tag_unsigned_vec(tag).ok()??.first().copied()
}

/// Names the kind of TIFF, if the decoder would misread it or refuse it with an unhelpful message.
fn unsupported_kind(tiff: &mut Tiff) -> Option<&'static str> {
    let is_tiled = tiff.get_chunk_type() == ChunkType::Tile;
    let has_channels = first_value(tiff, Tag::SamplesPerPixel) > Some(1);
    let tags = [Tag::PhotometricInterpretation, Tag::Compression, Tag::PlanarConfiguration, Tag::FillOrder];
    Some(match tags.map(|tag| first_value(tiff, tag)) {
        [Some(3), ..] => "a palette of colors",
        [Some(6), ..] => "YCbCr colors",
        [Some(8..=10), ..] => "Lab colors",
        [Some(0), ..] if has_channels => "inverted gray beside other channels",
        [_, Some(2 | 3), ..] => "Group 3 fax compression",
        [_, _, Some(2), _] if is_tiled && has_channels => "tiles in separate planes",
        [.., Some(2)] => "the reversed bit order of a fax",
        _ => return None,
    })
}

/// Every sample as a byte, pixel by pixel.
fn of_strips(tiff: &mut Tiff, width: usize, channels: usize, bits: u8) -> Result<Vec<u8>> {
    let mut decoded = DecodingResult::U8(Vec::new());
    let planes = tiff.read_image_to_buffer(&mut decoded).map_err(unreadable)?.planes.max(1);
    let samples = as_bytes(decoded, width * channels / planes.min(channels), bits)?;
    if planes == 1 {
        return Ok(samples);
    }
    let pixels = samples.len() / planes;
    let pixel = |at: usize| samples.iter().skip(at).step_by(pixels).take(channels).copied();
    Ok((0..pixels).flat_map(pixel).collect())
}

/// As `of_strips`. Each tile is decoded in one piece, with its padding. Asked for the whole picture, the `tiff`
/// crate decodes a tile row by row, and its LZW decoder can then take the end of a row for the end of the data.
fn of_tiles(tiff: &mut Tiff, (width, height): (usize, usize), channels: usize, bits: u8) -> Result<Vec<u8>> {
    let (tile_width, tile_height) = tiff.chunk_dimensions();
    let (in_a_row, in_a_tile_row) = (width * channels, tile_width as usize * channels);
    let (mut samples, mut index) = (vec![0; in_a_row * height], 0);
    for band in samples.chunks_mut(in_a_row.saturating_mul(tile_height as usize)) {
        for left in (0..in_a_row).step_by(in_a_tile_row) {
            let mut decoded = DecodingResult::U8(Vec::new());
            let stride = (in_a_tile_row * usize::from(bits)).div_ceil(8);
            tiff.read_chunk_to_buffer(&mut decoded, index, stride).map_err(unreadable)?;
            let tile = as_bytes(decoded, in_a_tile_row, bits)?;
            for (row, part) in band.chunks_mut(in_a_row).zip(tile.chunks(in_a_tile_row)) {
                let shown = part.len().min(in_a_row - left);
                row[left..][..shown].copy_from_slice(&part[..shown]);
            }
            index += 1;
        }
    }
    Ok(samples)
}

fn as_bytes(decoded: DecodingResult, in_a_row: usize, bits: u8) -> Result<Vec<u8>> {
    Ok(match (decoded, bits) {
        (DecodingResult::U8(samples), 8) => samples,
        (DecodingResult::U8(packed), 1 | 2 | 4) => unpacked(&packed, in_a_row, bits.into()),
        (DecodingResult::U16(samples), 16) => {
            samples.iter().map(|&deep| ((u32::from(deep) + 128) / 257) as u8).collect()
        }
        (DecodingResult::F32(samples), 32) => {
            samples.iter().map(|&share| (share * 255.0).round() as u8).collect()
        }
        _ => return Err(unsupported(&format!("these {bits}-bit samples"))),
    })
}

/// Expands samples of fewer than 8 bits to bytes. Each packed row starts on a byte boundary.
fn unpacked(packed: &[u8], in_a_row: usize, bits: usize) -> Vec<u8> {
    let most = (1 << bits) - 1;
    let sample =
        |row: &[u8], at: usize| (row[at * bits / 8] >> (8 - bits - at * bits % 8) & most) * (255 / most);
    let rows = packed.chunks_exact((in_a_row * bits).div_ceil(8));
    rows.flat_map(|row| (0..in_a_row).map(move |at| sample(row, at))).collect()
}

fn divide_by_alpha(pixel: &mut [u8]) {
    if let [colors @ .., alpha @ 1..=255] = pixel {
        let alpha = u32::from(*alpha);
        colors
            .iter_mut()
            .for_each(|color| *color = ((u32::from(*color) * 255 + alpha / 2) / alpha).min(255) as u8);
    }
}

fn unsupported(kind: &str) -> Error {
    Error::new(format!("tromino does not read a TIFF with {kind}"))
        .with_hint("convert it to PNG in a photo editor, or with ImageMagick: `magick in.tif out.png`")
}

fn unreadable(error: TiffError) -> Error {
    match error {
        TiffError::UnsupportedError(feature) => {
            unsupported(&format!("this feature: {}", excerpt(&feature.to_string())))
        }
        error => broken(error),
    }
}
