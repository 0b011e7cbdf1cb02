//! A photograph, reduced to the few pixels that a mosaic needs, upright and in sRGB.

mod decode;
mod png_color;
mod samples;
mod tiff;

use image::{DynamicImage, Rgba, RgbaImage};
use kurbo::{Point, Size};

use crate::color::Color;
use crate::error::Result;

pub(crate) struct Photo {
    pixels: RgbaImage,
    /// Its colour profile could not be applied, so its colours were taken as sRGB.
    pub has_unusable_profile: bool,
}

impl Photo {
    pub const MAX_FILE_BYTES: u64 = 1 << 30;

    /// Whether a file is in a format of pictures, be that one which can be decoded or not.
    pub fn is_picture(bytes: &[u8]) -> bool {
        decode::is_picture(bytes)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let samples = decode::decode(bytes)?.reduced();
        let managed = samples.in_srgb();
        let has_unusable_profile = managed.is_none();
        let mut pixels = DynamicImage::from(managed.unwrap_or_else(|| samples.without_profile()));
        pixels.apply_orientation(samples.orientation);
        Ok(Self { pixels: pixels.into_rgba8(), has_unusable_profile })
    }

    pub fn size(&self) -> Size {
        Size::new(self.pixels.width().into(), self.pixels.height().into())
    }

    /// The pixel at a point, or the nearest one.
    pub fn at(&self, point: Point) -> Color {
        let Rgba([red, green, blue, alpha]) = self.pixels
            [((point.x as u32).min(self.pixels.width() - 1), (point.y as u32).min(self.pixels.height() - 1))];
        Color { rgb: [red, green, blue], alpha }
    }

    /// Whether all four corners are clear, as a logo's are. Such a picture is fitted, never cropped.
    pub fn is_cut_out(&self) -> bool {
        let (right, bottom) = (self.pixels.width() - 1, self.pixels.height() - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)]
            .into_iter()
            .all(|corner| self.pixels[corner][3] == 0)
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
