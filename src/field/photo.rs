//! A photograph, reduced to the few pixels that a mosaic needs, upright and in sRGB.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage};
use kurbo::{Point, Size};
use moxcms::{ColorProfile, DataColorSpace, Layout};

use crate::color::Color;
use crate::error::{Error, Result, bail, excerpt};

const MAX_PIXELS: u64 = 200_000_000;
/// Reducing keeps at least `KEPT_SIDE` pixels on the shorter side, unless that exceeds `MAX_KEPT_PIXELS`.
const KEPT_SIDE: u32 = 768;
const MAX_KEPT_PIXELS: f64 = 8e6;
const FORMATS: &str = "give a JPEG, PNG, WebP, TIFF or GIF";

pub(crate) struct Photo(RgbaImage);

impl Photo {
    pub const MAX_FILE_BYTES: u64 = 1 << 30;

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        refuse_by_name(bytes)?;
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        if reader.format() == Some(ImageFormat::Jpeg) && is_cut_short(bytes) {
            bail!("the JPEG is broken: it ends before its last row"; "use another copy");
        }
        reader.no_limits();
        let mut decoder = reader.into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        if !(1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
            bail!("{width} × {height} pixels are past the limit of {} megapixels", MAX_PIXELS / 1_000_000; "scale it down first");
        }
        let (orientation, profile) = (decoder.orientation().ok(), decoder.icc_profile().ok().flatten());
        let mut small = DynamicImage::from(reduced(DynamicImage::from_decoder(decoder).map_err(unreadable)?));
        orientation.into_iter().for_each(|orientation| small.apply_orientation(orientation));
        let mut pixels = small.into_rgba8();
        if let Some(profile) = profile.and_then(|profile| ColorProfile::new_from_slice(&profile).ok()) {
            to_srgb(&mut pixels, &profile);
        }
        Ok(Self(pixels))
    }

    pub fn size(&self) -> Size {
        Size::new(self.0.width().into(), self.0.height().into())
    }

    /// The pixel at a point, or the nearest one.
    pub fn at(&self, point: Point) -> Color {
        let Rgba([red, green, blue, alpha]) =
            self.0[((point.x as u32).min(self.0.width() - 1), (point.y as u32).min(self.0.height() - 1))];
        Color { rgb: [red, green, blue], alpha }
    }

    /// Whether all four corners are clear, as a logo's are. Such a picture is fitted, never cropped.
    pub fn is_cut_out(&self) -> bool {
        let (right, bottom) = (self.0.width() - 1, self.0.height() - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].into_iter().all(|corner| self.0[corner][3] == 0)
    }

    /// A few thousand of its colours, from all over it.
    pub fn samples(&self) -> impl Iterator<Item = Color> {
        const SIDE: u32 = 64;
        let share = |index: u32| (f64::from(index) + 0.5) / f64::from(SIDE);
        (0..SIDE * SIDE).map(move |i| {
            self.at(Point::new(share(i % SIDE) * self.size().width, share(i / SIDE) * self.size().height))
        })
    }
}

fn refuse_by_name(bytes: &[u8]) -> Result {
    let name = match bytes.get(4..12) {
        Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") => "HEIC",
        Some(b"ftypavif" | b"ftypavis") => "AVIF",
        _ if bytes.starts_with(b"%PDF") => "PDF",
        _ if memchr::memmem::find(&bytes[..bytes.len().min(512)], b"<svg").is_some() => "SVG",
        _ => return Ok(()),
    };
    bail!("tromino does not read {name} pictures"; "export it as JPEG or PNG");
}

fn unreadable(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(error) => {
            Error::new(format!("it is not a picture that tromino reads: {}", excerpt(&error.to_string())))
                .with_hint(FORMATS)
        }
        error => Error::new(format!("the picture is broken: {}", excerpt(&error.to_string())))
            .with_hint("use another copy"),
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

fn reduced(image: DynamicImage) -> RgbaImage {
    let (width, height) = (image.width(), image.height());
    let by_area = (f64::from(width) * f64::from(height) / MAX_KEPT_PIXELS).sqrt().ceil() as u32;
    let factor = (width.min(height) / KEPT_SIDE).max(by_area).min(width.min(height));
    if factor == 1 {
        return image.into_rgba8();
    }
    if !image.color().has_alpha() {
        return block_means::<3>(&image.into_rgb8(), width, factor);
    }
    // Premultiply by alpha, so that a transparent pixel's colour does not tint its neighbors.
    let mut pixels = image.into_rgba8();
    pixels.pixels_mut().for_each(|Rgba(pixel)| {
        (0..3).for_each(|c| pixel[c] = (u32::from(pixel[c]) * u32::from(pixel[3]) / 255) as u8)
    });
    let mut small = block_means::<4>(&pixels, width, factor);
    small.pixels_mut().for_each(|Rgba(pixel)| {
        (0..3)
            .for_each(|c| pixel[c] = (u32::from(pixel[c]) * 255 / u32::from(pixel[3]).max(1)).min(255) as u8)
    });
    small
}

/// Shrinks an image by averaging blocks. Adding whole rows first lets the compiler vectorize, which is
/// many times as fast as a general resize. This step dominates the time for a large photograph.
fn block_means<const CHANNELS: usize>(samples: &[u8], width: u32, factor: u32) -> RgbaImage {
    let (row_length, side) = (width as usize * CHANNELS, factor as usize);
    let mut small = RgbaImage::new(width / factor, (samples.len() / row_length / side) as u32);
    let mut sums = vec![0u32; row_length];
    for (rows, means) in samples.chunks_exact(row_length * side).zip(small.rows_mut()) {
        sums.fill(0);
        rows.chunks_exact(row_length)
            .for_each(|row| sums.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += u32::from(sample)));
        for (block, Rgba(mean)) in sums.as_chunks::<CHANNELS>().0.chunks_exact(side).zip(means) {
            let channel = |c: usize| {
                (block.iter().map(|sums| sums[c]).sum::<u32>() + factor * factor / 2) / (factor * factor)
            };
            *mean = std::array::from_fn(|c| if c < CHANNELS { channel(c) as u8 } else { 255 });
        }
    }
    small
}

/// A profile that cannot be applied leaves the pixels as they are.
fn to_srgb(pixels: &mut RgbaImage, profile: &ColorProfile) {
    let (layout, source): (_, Vec<u8>) = match profile.color_space {
        DataColorSpace::Gray => (Layout::Gray, pixels.pixels().map(|pixel| pixel[0]).collect()),
        // The decoder has turned the inks into RGB by rule of thumb, which this undoes.
        DataColorSpace::Cmyk => (
            Layout::Rgba,
            pixels
                .pixels()
                .flat_map(|&Rgba([r, g, b, _])| {
                    let lightest = r.max(g).max(b);
                    let ink = |value: u8| 255 - (255 * u32::from(value) / u32::from(lightest).max(1)) as u8;
                    [ink(r), ink(g), ink(b), 255 - lightest]
                })
                .collect(),
        ),
        _ => (Layout::Rgb, pixels.pixels().flat_map(|&Rgba([r, g, b, _])| [r, g, b]).collect()),
    };
    let mut srgb = vec![0; pixels.len() / 4 * 3];
    let transform =
        profile.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, Default::default());
    if transform.and_then(|transform| transform.transform(&source, &mut srgb)).is_ok() {
        pixels
            .pixels_mut()
            .zip(srgb.chunks_exact(3))
            .for_each(|(Rgba(pixel), rgb)| pixel[..3].copy_from_slice(rgb));
    }
}
