//! At most 256 colours that stand for all those of a GIF.

use color_quant::NeuQuant;
use rustc_hash::FxHashMap;

use crate::raster::Pixel;

pub(super) const CLEAR: Pixel = [0; 4];
/// The commonest colours serve as the palette if this share of the pixels has them.
const FLAT: f64 = 0.9;

/// How often each colour occurs.
#[derive(Default)]
pub(super) struct Census(FxHashMap<Pixel, usize>);

impl Census {
    pub fn add(&mut self, pixels: &[Pixel]) {
        pixels.chunk_by(|a, b| a == b).for_each(|run| *self.0.entry(run[0]).or_default() += run.len());
    }
}

pub(super) struct Palette {
    colors: Vec<Pixel>,
    /// The quantiser, if there were too many colours to keep exactly. It also maps pixels to its palette.
    network: Option<NeuQuant>,
}

impl Palette {
    /// Flat colours stay exact. Only a picture of gradients is approximated.
    pub fn new(census: &Census) -> Self {
        let mut counts = Vec::from_iter(census.0.iter().map(|(&color, &count)| (count, color)));
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let has_clear = census.0.contains_key(&CLEAR);
        counts.retain(|&(_, color)| color != CLEAR);
        let room = 256 - usize::from(has_clear);
        let total = |counts: &[(usize, Pixel)]| counts.iter().map(|&(count, _)| count as f64).sum::<f64>();
        let commonest = &counts[..room.min(counts.len())];
        let network = (total(commonest) < FLAT * total(&counts)).then(|| {
            // Each colour is sampled by the square root of its count, so that a rare one, such as that of a
            // small bright centre, still shapes the palette.
            let samples = counts.iter().flat_map(|&(count, color)| std::iter::repeat_n(color, count.isqrt()));
            let samples = Vec::from_iter(samples);
            NeuQuant::new((samples.len() / 200_000).clamp(1, 30) as i32, room, samples.as_flattened())
        });
        let mut colors = match &network {
            Some(network) => network.color_map_rgba().as_chunks().0.into(),
            None => Vec::from_iter(commonest.iter().map(|&(_, color)| color)),
        };
        colors.extend(has_clear.then_some(CLEAR));
        Self { colors, network }
    }

    pub fn rgb(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| &color[..3]).copied().collect()
    }

    pub fn clear_index(&self) -> Option<u8> {
        (self.colors.last() == Some(&CLEAR)).then(|| (self.colors.len() - 1) as u8)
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

    fn nearest(&self, pixel: Pixel) -> u8 {
        let distance = |index: &usize| -> u32 {
            pixel.iter().zip(self.colors[*index]).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        match self.network.as_ref().filter(|_| pixel != CLEAR) {
            Some(network) => network.index_of(&pixel) as u8,
            None => (0..self.colors.len()).min_by_key(distance).unwrap_or(0) as u8,
        }
    }
}
