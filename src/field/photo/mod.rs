//! A photograph, reduced to the few pixels that a mosaic needs, upright and in sRGB.

mod crop;
mod decode;
mod png_color;
mod samples;
mod tiff;

use std::sync::Arc;

pub(crate) use crop::Crop;
use image::{DynamicImage, Rgba, RgbaImage};
use kurbo::{Affine, Point, Rect, Size, Vec2};

use crate::color::Color;
use crate::io::Recent;
use crate::problem::Result;

pub(crate) struct Photo {
    pixels: RgbaImage,
    /// Whether its colour profile could not be applied, so that its colours were taken as sRGB.
    pub has_unusable_profile: bool,
    /// The rectangle of the file's upright picture that `pixels` shows.
    #[cfg_attr(not(feature = "editor"), expect(dead_code))]
    part: Rect,
    file: Arc<[u8]>,
    last_crop: Recent<Crop, Result<Arc<Photo>>>,
}

impl Photo {
    pub const MAX_FILE_BYTES: u64 = 1 << 30;

    /// Whether a file is in a known picture format, even one that cannot be decoded.
    pub fn is_picture(bytes: &[u8]) -> bool {
        decode::is_picture(bytes)
    }

    pub fn decode(file: &[u8]) -> Result<Self> {
        Self::part_of(file.into(), None)
    }

    /// A crop of the photograph. The file is decoded again, since a small crop needs detail
    /// that `pixels` lacks.
    pub fn cropped(&self, crop: Crop) -> Result<Arc<Self>> {
        self.last_crop.get_or_make(&crop, || Self::part_of(self.file.clone(), Some(crop)).map(Arc::new))
    }

    fn part_of(file: Arc<[u8]>, crop: Option<Crop>) -> Result<Self> {
        let whole = decode::decode(&file)?;
        let part =
            crop.map_or(Ok(whole.upright_size().to_rect()), |crop| crop.within(whole.upright_size()))?;
        let samples = whole.cropped(part).reduced();
        let managed = samples.in_srgb();
        let has_unusable_profile = managed.is_none();
        let mut pixels = DynamicImage::from(managed.unwrap_or_else(|| samples.without_profile()));
        pixels.apply_orientation(samples.orientation);
        Ok(Self { pixels: pixels.into_rgba8(), has_unusable_profile, part, file, last_crop: Recent::new(1) })
    }

    /// Maps a frame of this size onto the pixels. The photograph fills the frame, except that a
    /// [cut-out](Self::is_cut_out) fits inside it. `focus` aligns the two, from 0 to 1 on each axis.
    pub fn framed(&self, frame: Size, focus: Vec2) -> Affine {
        let (across, down) = (self.size().width / frame.width, self.size().height / frame.height);
        let scale = if self.is_cut_out() { across.max(down) } else { across.min(down) };
        let spare = self.size() - frame * scale;
        Affine::scale(scale).then_translate(Vec2::new(spare.width * focus.x, spare.height * focus.y))
    }

    /// Where a point of the reduced pixels lies in the file's upright picture.
    #[cfg(feature = "editor")]
    pub fn in_the_file(&self, point: Point) -> Point {
        self.part.origin() + point.to_vec2() * (self.part.width() / self.size().width)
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
