//! Finds a picture's format by its contents, and hands it to that format's decoder.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::samples::{Model, Profile, Samples, broken, check_size};
use super::{png_color, tiff};
use crate::problem::{Error, Result, bail, excerpt};

const CONVERT: &str = "export it as JPEG or PNG; tromino also reads WebP, TIFF, GIF and BMP";

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    // Count only formats that can be decoded: some others have signatures so short that a
    // palette file could match.
    let is_known = image::guess_format(bytes).is_ok_and(|format| format.reading_enabled());
    is_known || tiff::is_tiff(bytes) || unsupported_format(bytes).is_some()
}

pub(super) fn decode(bytes: &[u8]) -> Result<Samples> {
    if let Some(name) = unsupported_format(bytes) {
        bail!("tromino does not read {name} pictures"; "{CONVERT}");
    }
    if tiff::is_tiff(bytes) {
        return tiff::decode(bytes);
    }
    let Ok(format) = image::guess_format(bytes) else {
        bail!("it is not a picture that tromino reads"; "{CONVERT}")
    };
    if format == ImageFormat::Jpeg && is_cut_short(bytes) {
        bail!("the JPEG is broken: it ends before its last row"; "use another copy");
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    // WebP files often keep the prefix that the Exif data had in a JPEG.
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let orientation = Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif));
    let profile = match decoder.icc_profile().ok().flatten() {
        None if format == ImageFormat::Png => png_color::profile(bytes),
        icc => Profile::of_icc(icc),
    };
    let color = decoder.color_type();
    let inks = if format == ImageFormat::Jpeg { inks_of_jpeg(bytes)? } else { None };
    let (model, bytes) = match inks {
        Some(inks) => (Model::Cmyk, inks),
        None => {
            let image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
            match (color.has_color(), color.has_alpha()) {
                (false, false) => (Model::Gray, image.into_luma8().into_raw()),
                (false, true) => (Model::Gray, image.into_luma_alpha8().into_raw()),
                (true, false) => (Model::Rgb, image.into_rgb8().into_raw()),
                (true, true) => (Model::Rgb, image.into_rgba8().into_raw()),
            }
        }
    };
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Samples { width, height, model, has_alpha: color.has_alpha(), bytes, profile, orientation })
}

/// The inks of a CMYK JPEG. The `image` crate would turn them into RGB without their profile.
fn inks_of_jpeg(bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options = options.set_strict_mode(false).jpeg_set_out_colorspace(ColorSpace::CMYK);
    // Use the same cursor type as `image`, so that the generic decoder is compiled only once.
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(broken)?;
    if !matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK)) {
        return Ok(None);
    }
    // By Adobe's convention, which all writers follow, 255 is no ink.
    Ok(Some(decoder.decode().map_err(broken)?.into_iter().map(|sample| 255 - sample).collect()))
}

fn unsupported_format(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes.get(4..12) {
        Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") => "HEIC",
        Some(b"ftypavif" | b"ftypavis") => "AVIF",
        Some(b"JXL \r\n\x87\n") => "JPEG XL",
        Some(b"jP  \r\n\x87\n") => "JPEG 2000",
        _ if bytes.starts_with(b"8BPS") => "Photoshop",
        _ if bytes.starts_with(b"%PDF") => "PDF",
        _ if memchr::memmem::find(&bytes[..bytes.len().min(512)], b"<svg").is_some() => "SVG",
        _ => return None,
    })
}

fn unreadable(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(error) => {
            Error::new(format!("it is not a picture that tromino reads: {}", excerpt(&error.to_string())))
                .with_hint(CONVERT)
        }
        error => broken(error),
    }
}

/// Whether a JPEG is truncated. The decoder would silently fill the missing rows with grey.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &jpeg[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && !matches!(marker, START_OF_SCAN | 0xff)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::rfind(rest, b"\xff\xd9").is_none()
}
