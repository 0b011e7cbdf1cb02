//! A picture's raw samples, and the steps that crop them, shrink them and convert them to sRGB.

use image::RgbaImage;
use image::metadata::Orientation;
use kurbo::{Rect, Size};
use moxcms::{ColorProfile, DataColorSpace, Layout};
use palette::encoding::{FromLinear, IntoLinear, Srgb};

use crate::io::IN_A_BROWSER;
use crate::problem::{Error, Result, bail, excerpt};

const MAX_PIXELS: u64 = if IN_A_BROWSER { 110_000_000 } else { 200_000_000 };
/// Shrinking keeps at least `KEPT_SIDE` pixels on the shorter side, unless that would leave more than
/// `MAX_KEPT_PIXELS` in all.
const KEPT_SIDE: u32 = 768;
const MAX_KEPT_PIXELS: f64 = 8e6;

/// The colour model. Each variant's value is its number of channels, not counting alpha.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Model {
    Gray = 1,
    Rgb = 3,
    /// 255 is full ink.
    Cmyk = 4,
}

pub(super) enum Profile {
    None,
    Known(Box<ColorProfile>),
    Unreadable,
}

impl Profile {
    pub fn of_icc(bytes: Option<Vec<u8>>) -> Self {
        bytes.map_or(Self::None, |bytes| {
            ColorProfile::new_from_slice(&bytes)
                .map_or(Self::Unreadable, |profile| Self::Known(profile.into()))
        })
    }
}

pub(super) struct Samples {
    pub width: u32,
    pub height: u32,
    pub model: Model,
    /// Whether the last channel is alpha. The other channels are not premultiplied.
    pub has_alpha: bool,
    /// The samples in row-major order, with each pixel's channels together.
    pub bytes: Vec<u8>,
    pub profile: Profile,
    pub orientation: Orientation,
}

/// Refuses a picture that is empty or too large. Call it before decoding any pixels.
pub(super) fn check_size(width: u32, height: u32) -> Result {
    if !(1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        let or_else = if IN_A_BROWSER { ", or run `tromino draw --image FILE -o mosaic.png`" } else { "" };
        bail!("{width} × {height} pixels are past the limit of {} megapixels", MAX_PIXELS / 1_000_000; "scale it down first{or_else}");
    }
    Ok(())
}

pub(super) fn broken(error: impl ToString) -> Error {
    Error::new(format!("the picture is broken: {}", excerpt(&error.to_string())))
        .with_hint("use another copy")
}

impl Samples {
    /// Whether its rows are the columns of the upright picture.
    fn lies_sideways(&self) -> bool {
        self.orientation.to_exif() >= 5
    }

    pub fn upright_size(&self) -> Size {
        let size = Size::new(self.width.into(), self.height.into());
        if self.lies_sideways() { Size::new(size.height, size.width) } else { size }
    }

    /// Crops to a rectangle, given in whole pixels of the upright picture.
    pub fn cropped(mut self, Rect { x0, y0, x1, y1 }: Rect) -> Self {
        let (size, exif) = (self.upright_size(), self.orientation.to_exif());
        let across = if [2, 3, 6, 7].contains(&exif) { [size.width - x1, size.width - x0] } else { [x0, x1] };
        let down = if [3, 4, 7, 8].contains(&exif) { [size.height - y1, size.height - y0] } else { [y0, y1] };
        let spans = if self.lies_sideways() { [down, across] } else { [across, down] };
        let [[left, right], [top, bottom]] = spans.map(|span| span.map(|edge| edge as usize));
        let (channels, width) = (self.channels(), self.width as usize);
        let length = (right - left) * channels;
        for (index, row) in (top..bottom).enumerate() {
            let start = (row * width + left) * channels;
            self.bytes.copy_within(start..start + length, index * length);
        }
        self.bytes.truncate((bottom - top) * length);
        Self { width: (right - left) as u32, height: (bottom - top) as u32, ..self }
    }

    fn channels(&self) -> usize {
        self.model as usize + usize::from(self.has_alpha)
    }

    /// Shrinks the picture by averaging square blocks of pixels. This dominates the time for a large
    /// photograph. Summing whole rows first lets the compiler vectorise it, which is many times as fast as a
    /// general resize.
    pub fn reduced(self) -> Self {
        let (width, height, channels) = (self.width, self.height, self.channels());
        let by_area = (f64::from(width) * f64::from(height) / MAX_KEPT_PIXELS).sqrt().ceil() as u32;
        // The factor is at most 256, so that a block's sum of sample × alpha fits in 32 bits.
        let factor = (width.min(height) / KEPT_SIDE).max(by_area).min(width.min(height)).min(256);
        if factor == 1 {
            return self;
        }
        let (row_length, side) = (width as usize * channels, factor as usize);
        let (mut sums, mut bytes) = (vec![0u32; row_length], Vec::new());
        for rows in self.bytes.chunks_exact(row_length * side) {
            sums.fill(0);
            rows.chunks_exact(row_length).for_each(|row| self.add_row(row, &mut sums));
            for block in sums.chunks_exact(side * channels) {
                let total = |channel: usize| block[channel..].iter().step_by(channels).sum::<u32>();
                let weight = if self.has_alpha { total(channels - 1).max(1) } else { factor * factor };
                bytes.extend(
                    (0..self.model as usize).map(|channel| ((total(channel) + weight / 2) / weight) as u8),
                );
                bytes.extend(self.has_alpha.then(|| (total(channels - 1) / (factor * factor)) as u8));
            }
        }
        Self { width: width / factor, height: height / factor, bytes, ..self }
    }

    /// Adds a row to `sums`, weighting colours by alpha so that transparent pixels do not tint the mean.
    fn add_row(&self, row: &[u8], sums: &mut [u32]) {
        if !self.has_alpha {
            return sums.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += u32::from(sample));
        }
        let colors = self.model as usize;
        for (sums, pixel) in sums.chunks_exact_mut(colors + 1).zip(row.chunks_exact(colors + 1)) {
            let alpha = u32::from(pixel[colors]);
            (0..colors).for_each(|channel| sums[channel] += u32::from(pixel[channel]) * alpha);
            sums[colors] += alpha;
        }
    }

    /// The pixels with grey and RGB taken as sRGB, and inks as ideal filters.
    pub fn without_profile(&self) -> RgbaImage {
        let through = |ink: u8, black: u8| (u32::from(255 - ink) * u32::from(255 - black) / 255) as u8;
        self.with_colors(self.bytes.chunks_exact(self.channels()).map(|pixel| match self.model {
            Model::Gray => [pixel[0]; 3],
            Model::Rgb => [pixel[0], pixel[1], pixel[2]],
            Model::Cmyk => [0, 1, 2].map(|ink| through(pixel[ink], pixel[3])),
        }))
    }

    /// The pixels converted to sRGB, or `None` if they have a profile that cannot be applied.
    pub fn in_srgb(&self) -> Option<RgbaImage> {
        let profile = match &self.profile {
            Profile::None => return Some(self.without_profile()),
            Profile::Known(profile) => profile,
            Profile::Unreadable => return None,
        };
        let (layout, channels): (_, &[usize]) = match (profile.color_space, self.model) {
            (DataColorSpace::Gray, Model::Gray) => (Layout::Gray, &[0]),
            (DataColorSpace::Rgb, Model::Gray) => (Layout::Rgb, &[0; 3]),
            (DataColorSpace::Rgb, Model::Rgb) => (Layout::Rgb, &[0, 1, 2]),
            (DataColorSpace::Cmyk, Model::Cmyk) => (Layout::Rgba, &[0, 1, 2, 3]),
            _ => return None,
        };
        let pixels = self.bytes.chunks_exact(self.channels());
        let mut srgb = vec![[0; 3]; pixels.len()];
        let source: Vec<u8> =
            pixels.flat_map(|pixel| channels.iter().map(|&channel| pixel[channel])).collect();
        let transform =
            profile.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, Default::default());
        let transform = transform.ok()?;
        transform.transform(&source, srgb.as_flattened_mut()).ok()?;
        if self.model == Model::Cmyk {
            let mut darkest = [0; 3];
            transform.transform(&[255; 4], &mut darkest).ok()?;
            let deepened = with_black_at(darkest[1]);
            srgb.as_flattened_mut().iter_mut().for_each(|value| *value = deepened[usize::from(*value)]);
        }
        Some(self.with_colors(srgb.into_iter()))
    }

    fn with_colors(&self, colors: impl Iterator<Item = [u8; 3]>) -> RgbaImage {
        let alphas = self
            .bytes
            .chunks_exact(self.channels())
            .map(|pixel| pixel.get(self.model as usize).unwrap_or(&255));
        let pixels = colors.zip(alphas).flat_map(|([red, green, blue], &alpha)| [red, green, blue, alpha]);
        RgbaImage::from_raw(self.width, self.height, pixels.collect())
            .expect("there is a colour for each pixel")
    }
}

/// Black point compensation, as a table of sRGB values: the `darkest` that inks can print becomes black.
fn with_black_at(darkest: u8) -> [u8; 256] {
    let black: f32 = Srgb::into_linear(darkest.min(128));
    std::array::from_fn(|value| {
        let light: f32 = Srgb::into_linear(value as u8);
        Srgb::from_linear((light - black).max(0.0) / (1.0 - black))
    })
}
