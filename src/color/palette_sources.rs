//! Extracts palettes from links and from photographs.

use super::palette::Palette;
use super::{Color, Oklab};
use crate::problem::{Result, bail};

/// How many colours are taken from a photograph.
const FROM_A_PHOTO: usize = 6;
const ROUNDS: usize = 12;

/// The colours in a link such as `coolors.co/264653-2a9d8f-e9c46a`, which is never fetched.
pub(crate) fn from_link(link: &str) -> Result<Palette> {
    let path = link.split(['?', '#']).next().unwrap_or_default();
    let colors = |part: &str| {
        part.split('-').map(|hex| hex.parse().ok().filter(|_| hex.len() == 6)).collect::<Option<Vec<Color>>>()
    };
    // A lone group of six hex digits may be a page number or a word, so it counts as a colour only after
    // `color/` or `coolors.co/`.
    let parts: Vec<_> = path.split('/').collect();
    let says_color = |before: &str| before == "color" || before.ends_with("coolors.co");
    let mut candidates = parts.windows(2).rev().filter(|pair| pair[1].contains('-') || says_color(pair[0]));
    match candidates.find_map(|pair| colors(pair[1])) {
        Some(colors) => Palette::new(colors),
        None => {
            bail!("the link holds no colors, and links are never fetched"; "give one such as coolors.co/264653-2a9d8f-e9c46a")
        }
    }
}

/// A few colours that represent all the samples, from dark to light, found by k-means in Oklab.
pub(crate) fn from_samples(samples: impl Iterator<Item = Color>) -> Result<Palette> {
    // The a and b axes count double. Otherwise lightness dominates, and a photograph gives six browns.
    let place = |color: Color| [color.oklab().l, 2.0 * color.oklab().a, 2.0 * color.oklab().b];
    let points: Vec<_> = samples.filter(|color| color.alpha > 127).map(place).collect();
    let apart = |a: &[f64; 3], b: &[f64; 3]| a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>();
    let nearest = |centres: &[[f64; 3]], point: &[f64; 3]| {
        centres
            .iter()
            .map(|centre| apart(centre, point))
            .enumerate()
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or((0, f64::MAX))
    };
    let mut centres = Vec::new();
    for _ in 0..FROM_A_PHOTO {
        let farthest = points.iter().max_by(|a, b| nearest(&centres, a).1.total_cmp(&nearest(&centres, b).1));
        centres.extend(farthest);
    }
    for _ in 0..ROUNDS {
        let mut sums = vec![([0.0; 3], 0.0); centres.len()];
        for point in &points {
            let (sum, count) = &mut sums[nearest(&centres, point).0];
            (*sum, *count) = (std::array::from_fn(|i| sum[i] + point[i]), *count + 1.0);
        }
        centres = sums
            .into_iter()
            .filter(|(_, count)| *count > 0.0)
            .map(|(sum, count)| sum.map(|value| value / count))
            .collect();
    }
    centres.sort_by(|a, b| a[0].total_cmp(&b[0]));
    Palette::new(
        centres.into_iter().map(|[l, a, b]| Color::from_oklab(Oklab::new(l, a / 2.0, b / 2.0))).collect(),
    )
}
