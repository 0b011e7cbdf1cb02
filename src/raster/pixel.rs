//! A pixel and its arithmetic.

use crate::color::Color;

/// Red, green, blue and alpha, premultiplied.
pub(crate) type Pixel = [u8; 4];

/// A 1 in each channel of a [`spread`] pixel.
pub(super) const ONES: u64 = 0x0001_0001_0001_0001;
const LOW_BYTES: u64 = 255 * ONES;

/// Undoes premultiplication.
pub(crate) fn straight(pixel: Pixel) -> Pixel {
    match u32::from(pixel[3]) {
        0 | 255 => pixel,
        alpha => std::array::from_fn(|c| {
            if c == 3 { pixel[3] } else { ((u32::from(pixel[c]) * 255 + alpha / 2) / alpha).min(255) as u8 }
        }),
    }
}

/// The red, green and blue that a pixel shows on white paper.
pub(crate) fn on_white([red, green, blue, alpha]: Pixel) -> [u8; 3] {
    [red, green, blue].map(|channel| channel.saturating_add(255 - alpha))
}

pub(super) fn premultiplied(color: Color) -> Pixel {
    mix([0; 4], opaque(color), color.alpha.into())
}

pub(super) fn opaque(color: Color) -> Pixel {
    [color.rgb[0], color.rgb[1], color.rgb[2], 255]
}

/// Multiplies a value by `share` / 255, with rounding.
pub(super) fn scale(value: u8, share: u8) -> u8 {
    ((u16::from(value) * u16::from(share) + 127) / 255) as u8
}

/// Gives each channel 16 bits of one word, so that all four are multiplied and added at once.
pub(super) fn spread(pixel: Pixel) -> u64 {
    let word = u64::from(u32::from_le_bytes(pixel));
    (word | word << 24) & LOW_BYTES
}

/// Undoes [`spread`], from the low byte of each channel.
pub(super) fn gather(channels: u64) -> Pixel {
    let channels = channels & LOW_BYTES;
    ((channels | channels >> 24) as u32).to_le_bytes()
}

/// Interpolates between two pixels. A `share` of 0 gives `from`, and 255 gives `to`.
pub(super) fn mix(from: Pixel, to: Pixel, share: u32) -> Pixel {
    let sums = spread(from) * u64::from(255 - share) + spread(to) * u64::from(share) + 128 * ONES;
    // (x + x / 256) / 256 divides by 255.
    gather((sums + (sums >> 8 & LOW_BYTES)) >> 8)
}

pub(super) fn over(top: Pixel, under: Pixel) -> Pixel {
    gather(spread(top) + spread(mix(under, [0; 4], top[3].into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_blend_as_fractions_do() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let [top, under] =
                [(); 2].map(|()| premultiplied(Color { alpha: random.u8(..), ..Color::hex(random.u32(..)) }));
            let (share, [a, b]) = (random.u8(..), [top, under].map(|pixel| pixel.map(f32::from)));
            let exactly = |channel: &dyn Fn(usize) -> f32| [0, 1, 2, 3].map(|c| channel(c).round() as u8);
            let blend = |c: usize| a[c] + (b[c] - a[c]) * f32::from(share) / 255.0;
            assert_eq!(mix(top, under, share.into()), exactly(&blend));

            assert_eq!(over(top, under), exactly(&|c| a[c] + b[c] * (1.0 - a[3] / 255.0)));
        }
    }
}
