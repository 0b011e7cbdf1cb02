//! From rows of pixels to the bytes that PNG compresses.

use ::png::ColorType;

use crate::raster::{Pixel, straight};
use crate::scene::Scene;

/// Rows are compared in stretches of this many pixels.
const STRETCH: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Channels {
    pub gray: bool,
    pub alpha: bool,
}

impl Channels {
    pub fn of(scene: &Scene) -> Self {
        Self { gray: scene.gray, alpha: !scene.background.is_opaque() }
    }

    pub fn color_type(self) -> ColorType {
        match (self.gray, self.alpha) {
            (true, false) => ColorType::Grayscale,
            (true, true) => ColorType::GrayscaleAlpha,
            (false, false) => ColorType::Rgb,
            (false, true) => ColorType::Rgba,
        }
    }

    /// Writes a row's own bytes.
    pub fn copy(self, row: &[Pixel], out: &mut [u8]) {
        fn copy<const N: usize>(row: &[Pixel], out: &mut [u8], bytes: impl Fn(Pixel) -> [u8; N]) {
            out.as_chunks_mut().0.iter_mut().zip(row).for_each(|(out, &pixel)| *out = bytes(pixel));
        }
        match (self.gray, self.alpha) {
            (true, false) => copy(row, out, |[gray, ..]| [gray]),
            (true, true) => copy(row, out, |pixel| [straight(pixel)[0], pixel[3]]),
            (false, false) => copy(row, out, |[red, green, blue, _]| [red, green, blue]),
            (false, true) => copy(row, out, straight),
        }
    }

    /// Writes the differences between a row and the row above.
    pub fn subtract(self, row: &[Pixel], above: &[Pixel], out: &mut [u8]) {
        match (self.gray, self.alpha) {
            (true, false) => subtract(row, above, out, |[gray, ..]| [gray]),
            (true, true) => subtract(row, above, out, |pixel| [straight(pixel)[0], pixel[3]]),
            (false, false) => subtract(row, above, out, |[red, green, blue, _]| [red, green, blue]),
            (false, true) => subtract(row, above, out, straight),
        }
    }
}

/// Whether a row compresses better as it is than as its differences from the row above. That is so among slanted
/// gradients, where much of the row differs from the one above, and the differences break its runs of one colour.
pub(super) fn is_better_unfiltered(row: &[Pixel], above: &[Pixel]) -> bool {
    let word = |pixel: &Pixel| u32::from_ne_bytes(*pixel);
    if 4 * row.iter().zip(above).filter(|(a, b)| word(a) != word(b)).count() < row.len() {
        return false;
    }
    let difference = |at: usize| word(&row[at]).wrapping_sub(word(&above[at]));
    let own_runs = row.windows(2).filter(|pair| word(&pair[0]) != word(&pair[1])).count();
    own_runs < (1..row.len()).filter(|&at| difference(at) != difference(at - 1)).count()
}

/// Most of a row equals the row above, so `bytes` is called only in the stretches that differ.
fn subtract<const N: usize>(
    row: &[Pixel],
    above: &[Pixel],
    out: &mut [u8],
    bytes: impl Fn(Pixel) -> [u8; N],
) {
    let difference = |(pixel, above): (&Pixel, &Pixel)| {
        let (pixel, above) = (bytes(*pixel), bytes(*above));
        std::array::from_fn(|c| pixel[c].wrapping_sub(above[c]))
    };
    let ((stretches, rest), (upper, upper_rest)) = (row.as_chunks::<STRETCH>(), above.as_chunks::<STRETCH>());
    let (out, out_rest) = out.as_chunks_mut::<N>().0.as_chunks_mut::<STRETCH>();
    for ((row, above), out) in stretches.iter().zip(upper).zip(out) {
        // This comparison has no early exit, so that the compiler can vectorise it.
        let differs = row
            .iter()
            .zip(above)
            .fold(0, |any, (a, b)| any | (u32::from_ne_bytes(*a) ^ u32::from_ne_bytes(*b)));
        *out = if differs == 0 {
            [[0; N]; STRETCH]
        } else {
            std::array::from_fn(|at| difference((&row[at], &above[at])))
        };
    }
    out_rest.iter_mut().zip(rest.iter().zip(upper_rest)).for_each(|(out, pixels)| *out = difference(pixels));
}
