//! From rows of pixels to the bytes that PNG compresses.

use ::png::ColorType;

use crate::raster::{Pixel, straight};

/// The filter that stores each byte less the byte above it.
pub(super) const UP: u8 = 2;
/// Pixels are compared with those above in stretches of this many.
const STRETCH: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Channels {
    pub gray: bool,
    pub alpha: bool,
}

impl Channels {
    pub fn color_type(self) -> ColorType {
        match (self.gray, self.alpha) {
            (true, false) => ColorType::Grayscale,
            (true, true) => ColorType::GrayscaleAlpha,
            (false, false) => ColorType::Rgb,
            (false, true) => ColorType::Rgba,
        }
    }

    /// Writes the differences between a row and the row above into bytes that are zero.
    pub fn filter(self, row: &[Pixel], above: &[Pixel], out: &mut [u8]) {
        match self.color_type() {
            ColorType::Grayscale => up(row, above, out, |[gray, ..]| [gray]),
            ColorType::GrayscaleAlpha => up(row, above, out, |pixel| [straight(pixel)[0], pixel[3]]),
            ColorType::Rgb => up(row, above, out, |[red, green, blue, _]| [red, green, blue]),
            _ => up(row, above, out, straight),
        }
    }
}

fn up<const N: usize>(row: &[Pixel], above: &[Pixel], out: &mut [u8], bytes: impl Fn(Pixel) -> [u8; N]) {
    let subtract = |row: &[Pixel], above: &[Pixel], out: &mut [[u8; N]]| {
        for ((out, &pixel), &above) in out.iter_mut().zip(row).zip(above) {
            let (pixel, above) = (bytes(pixel), bytes(above));
            *out = std::array::from_fn(|c| pixel[c].wrapping_sub(above[c]));
        }
    };
    let ((stretches, rest), (upper, upper_rest)) = (row.as_chunks::<STRETCH>(), above.as_chunks::<STRETCH>());
    let (out, out_rest) = out.as_chunks_mut::<N>().0.as_chunks_mut::<STRETCH>();
    for ((stretch, upper), out) in stretches.iter().zip(upper).zip(out) {
        let differences = stretch
            .iter()
            .zip(upper)
            .fold(0, |any, (a, b)| any | (u32::from_ne_bytes(*a) ^ u32::from_ne_bytes(*b)));
        match (differences, N) {
            (0, _) => {}
            (_, 3) => subtract_rgb(stretch, upper, out.as_flattened_mut()),
            _ => subtract(stretch, upper, out),
        }
    }
    subtract(rest, upper_rest, out_rest);
}

/// Subtracts whole pixels, which becomes vector code, and then drops the alpha of two at a time.
fn subtract_rgb(row: &[Pixel; STRETCH], above: &[Pixel; STRETCH], out: &mut [u8]) {
    let (row, above) = (row.as_flattened(), above.as_flattened());
    let differences: [u8; 4 * STRETCH] = std::array::from_fn(|at| row[at].wrapping_sub(above[at]));
    for (pair, out) in differences.as_chunks::<8>().0.iter().zip(out.as_chunks_mut::<6>().0) {
        let pair = u64::from_le_bytes(*pair);
        out.copy_from_slice(&((pair & 0xff_ffff) | (pair >> 8 & 0xffff_ff00_0000)).to_le_bytes()[..6]);
    }
}
