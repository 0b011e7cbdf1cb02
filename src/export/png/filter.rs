//! From rows of pixels to the bytes that PNG compresses.

use ::png::ColorType;

use crate::raster::{Pixel, straight};

/// The filter that stores each byte less the byte above it.
pub(super) const UP: u8 = 2;
/// Pixels are compared with those above in stretches of this many.
const STRETCH: usize = 16;

type Stretch = [Pixel; STRETCH];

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
        let gray = |[gray, ..]: Pixel| [gray];
        let gray_alpha = |pixel: Pixel| [straight(pixel)[0], pixel[3]];
        match self.color_type() {
            ColorType::Grayscale => up(row, above, out, |row, above| subtract(row, above, gray)),
            ColorType::GrayscaleAlpha => up(row, above, out, |row, above| subtract(row, above, gray_alpha)),
            ColorType::Rgb => up(row, above, out, subtract_rgb),
            _ => up(row, above, out, |row, above| subtract(row, above, straight)),
        }
    }
}

/// Only the stretches that differ from those above are subtracted.
fn up<const N: usize>(
    row: &[Pixel],
    above: &[Pixel],
    out: &mut [u8],
    subtract: impl Fn(&Stretch, &Stretch) -> [[u8; N]; STRETCH],
) {
    let ((stretches, rest), (upper, upper_rest)) = (row.as_chunks(), above.as_chunks());
    let (out, out_rest) = out.as_chunks_mut::<N>().0.as_chunks_mut::<STRETCH>();
    for ((stretch, upper), out) in stretches.iter().zip(upper).zip(out) {
        if differ(stretch, upper) {
            *out = subtract(stretch, upper);
        }
    }
    let padded = |rest: &[Pixel]| std::array::from_fn(|at| rest.get(at).copied().unwrap_or_default());
    out_rest.copy_from_slice(&subtract(&padded(rest), &padded(upper_rest))[..rest.len()]);
}

/// Without an early end, this becomes vector code.
fn differ(a: &Stretch, b: &Stretch) -> bool {
    a.iter().zip(b).fold(0, |any, (a, b)| any | (u32::from_ne_bytes(*a) ^ u32::from_ne_bytes(*b))) != 0
}

fn subtract<const N: usize>(
    row: &Stretch,
    above: &Stretch,
    bytes: impl Fn(Pixel) -> [u8; N],
) -> [[u8; N]; STRETCH] {
    std::array::from_fn(|at| {
        let (pixel, above) = (bytes(row[at]), bytes(above[at]));
        std::array::from_fn(|c| pixel[c].wrapping_sub(above[c]))
    })
}

/// Subtracts whole pixels, which becomes vector code, and then drops the alpha of two at a time.
#[inline]
fn subtract_rgb(row: &Stretch, above: &Stretch) -> [[u8; 3]; STRETCH] {
    let mut out = [[0; 3]; STRETCH];
    let (row, above) = (row.as_flattened(), above.as_flattened());
    let differences: [u8; 4 * STRETCH] = std::array::from_fn(|at| row[at].wrapping_sub(above[at]));
    for (pair, out) in
        differences.as_chunks::<8>().0.iter().zip(out.as_flattened_mut().as_chunks_mut::<6>().0)
    {
        let pair = u64::from_le_bytes(*pair);
        out.copy_from_slice(&((pair & 0xff_ffff) | (pair >> 8 & 0xffff_ff00_0000)).to_le_bytes()[..6]);
    }
    out
}
