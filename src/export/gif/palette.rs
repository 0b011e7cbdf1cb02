//! At most 256 colours that stand for all those of a GIF.

use rustc_hash::FxHashMap;

use crate::raster::Pixel;

pub(super) const CLEAR: Pixel = [0; 4];
/// A colour is kept exactly if one pixel in this many has it.
const FLAT: usize = 200;

/// How often each colour occurs.
#[derive(Default)]
pub(super) struct Census(FxHashMap<Pixel, usize>);

impl Census {
    pub fn add(&mut self, pixels: &[Pixel]) {
        pixels.chunk_by(|a, b| a == b).for_each(|run| *self.0.entry(run[0]).or_default() += run.len());
    }
}

pub(super) struct Palette {
    /// The opaque colours. The clear one, if any, follows them.
    colors: Vec<Pixel>,
    has_clear: bool,
}

impl Palette {
    /// Takes the flat colours, and then, one at a time, the colour that the palette so far serves worst. A
    /// colour weighs only as the square root of its count, so that a rare one far from all others gets a place.
    pub fn new(census: &Census) -> Self {
        let has_clear = census.0.contains_key(&CLEAR);
        let mut counts = Vec::from_iter(census.0.iter().map(|(&color, &count)| (count, color)));
        counts.retain(|&(_, color)| color != CLEAR);
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let total: usize = counts.iter().map(|&(count, _)| count).sum();
        let flat = counts.partition_point(|&(count, _)| count > total / FLAT);
        let weights = Vec::from_iter(counts.iter().map(|&(count, _)| count.isqrt() as u64));
        // For each colour, this is its distance from the nearest one in the palette.
        let (mut errors, mut colors) = (vec![u32::MAX; counts.len()], Vec::new());
        while colors.len() < counts.len().min(256 - usize::from(has_clear)) {
            let worst =
                || (0..counts.len()).max_by_key(|&at| weights[at] * u64::from(errors[at])).unwrap_or(0);
            let (_, next) = counts[if colors.len() < flat { colors.len() } else { worst() }];
            for (error, &(_, color)) in errors.iter_mut().zip(&counts) {
                *error = distance(color, next).min(*error);
            }
            colors.push(next);
        }
        colors.sort_unstable_by_key(|&color| (color[1], color));
        Self { colors, has_clear }
    }

    pub fn rgb(&self) -> Vec<u8> {
        self.colors
            .iter()
            .chain(self.has_clear.then_some(&CLEAR))
            .flat_map(|color| &color[..3])
            .copied()
            .collect()
    }

    pub fn clear_index(&self) -> Option<u8> {
        self.has_clear.then_some(self.colors.len() as u8)
    }

    /// The index of each pixel's nearest colour.
    pub fn indices(&self, pixels: &[Pixel]) -> Vec<u8> {
        let (mut known, mut indices) = (FxHashMap::default(), Vec::with_capacity(pixels.len()));
        for run in pixels.chunk_by(|a, b| a == b) {
            let index = *known.entry(u32::from_ne_bytes(run[0])).or_insert_with(|| self.nearest(run[0]));
            indices.extend(std::iter::repeat_n(index, run.len()));
        }
        indices
    }

    /// The colours are sorted by green, so the search goes outwards until green alone differs too much.
    fn nearest(&self, pixel: Pixel) -> u8 {
        if let (CLEAR, Some(index)) = (pixel, self.clear_index()) {
            return index;
        }
        let (start, mut best) = (self.colors.partition_point(|color| color[1] < pixel[1]), (u32::MAX, 0));
        let mut is_near = |index: usize| {
            let color = self.colors[index];
            best = best.min((distance(color, pixel), index));
            u32::from(color[1].abs_diff(pixel[1])).pow(2) < best.0
        };
        (start..self.colors.len()).all(&mut is_near);
        (0..start).rev().all(is_near);
        best.1 as u8
    }
}

fn distance(a: Pixel, b: Pixel) -> u32 {
    let squared = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    squared(0) + squared(1) + squared(2)
}
