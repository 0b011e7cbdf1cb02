//! From rows of pixels to the bytes that PNG compresses.

use ::png::ColorType;

use crate::raster::{Pixel, straight};

/// Pixels are taken in stretches of this many.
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

    /// Writes the differences between a row and the row above.
    pub fn subtract(self, row: &[Pixel], above: &[Pixel], out: &mut [u8]) {
        match self.color_type() {
            ColorType::Grayscale => subtract_where_changed(row, above, out, |[gray, ..]| [gray]),
            ColorType::GrayscaleAlpha => {
                subtract_where_changed(row, above, out, |pixel| [straight(pixel)[0], pixel[3]])
            }
            ColorType::Rgb => by_stretches(row, above, out, subtract_rgb),
            _ => subtract_where_changed(row, above, out, straight),
        }
    }
}

#[inline(always)]
fn by_stretches<const N: usize>(
    row: &[Pixel],
    above: &[Pixel],
    out: &mut [u8],
    subtract: impl Fn(&Stretch, &Stretch, &mut [[u8; N]; STRETCH]),
) {
    let ((stretches, rest), (upper, upper_rest)) = (row.as_chunks(), above.as_chunks());
    let (out, out_rest) = out.as_chunks_mut::<N>().0.as_chunks_mut::<STRETCH>();
    for ((stretch, upper), out) in stretches.iter().zip(upper).zip(out) {
        subtract(stretch, upper, out);
    }
    let padded = |rest: &[Pixel]| std::array::from_fn(|at| rest.get(at).copied().unwrap_or_default());
    let mut last = [[0; N]; STRETCH];
    subtract(&padded(rest), &padded(upper_rest), &mut last);
    out_rest.copy_from_slice(&last[..rest.len()]);
}

#[inline(always)]
fn subtract_rgb(row: &Stretch, above: &Stretch, out: &mut [[u8; 3]; STRETCH]) {
    let (row, above) = (row.as_flattened(), above.as_flattened());
    let differences: [u8; 4 * STRETCH] = std::array::from_fn(|at| row[at].wrapping_sub(above[at]));
    // Alpha is dropped from two pixels at a time, with shifts. Byte by byte takes several times as long.
    let pairs = differences.as_chunks::<8>().0.as_chunks::<2>().0;
    for (pairs, out) in pairs.iter().zip(out.as_flattened_mut().as_chunks_mut::<12>().0) {
        let [first, second] =
            pairs.map(u64::from_le_bytes).map(|two| two & 0xff_ffff | two >> 8 & 0xffff_ff00_0000);
        out[..8].copy_from_slice(&(first | second << 48).to_le_bytes());
        out[8..].copy_from_slice(&((second >> 16) as u32).to_le_bytes());
    }
}

/// Asks for the `bytes` of pixels only in stretches that differ from those above.
fn subtract_where_changed<const N: usize>(
    row: &[Pixel],
    above: &[Pixel],
    out: &mut [u8],
    bytes: impl Fn(Pixel) -> [u8; N],
) {
    by_stretches(row, above, out, |row, above, out| {
        *out = match differ(row, above) {
            false => [[0; N]; STRETCH],
            true => std::array::from_fn(|at| {
                let (pixel, above) = (bytes(row[at]), bytes(above[at]));
                std::array::from_fn(|c| pixel[c].wrapping_sub(above[c]))
            }),
        };
    });
}

/// Without an early end, this becomes vector code.
fn differ(a: &Stretch, b: &Stretch) -> bool {
    a.iter().zip(b).fold(0, |any, (a, b)| any | (u32::from_ne_bytes(*a) ^ u32::from_ne_bytes(*b))) != 0
}
