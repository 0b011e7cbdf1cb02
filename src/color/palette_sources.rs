//! Palettes from where people keep them: links, files and photographs.

use super::palette::Palette;
use super::{Color, Oklab};
use crate::error::{Error, Result, bail};
use crate::typed;

/// How many colours are taken from a photograph.
const FROM_A_PHOTO: usize = 6;
const ROUNDS: usize = 12;

/// The colours in a link such as `coolors.co/264653-2a9d8f-e9c46a`, which is never fetched.
pub(crate) fn from_link(link: &str) -> Result<Palette> {
    let path = link.split(['?', '#']).next().unwrap_or_default();
    let colors = |part: &str| {
        part.split('-').map(|hex| hex.parse().ok().filter(|_| hex.len() == 6)).collect::<Option<Vec<Color>>>()
    };
    match path.rsplit('/').find_map(colors) {
        Some(colors) => Palette::new(colors),
        None => {
            bail!("the link holds no colors, and links are never fetched"; "give one such as coolors.co/264653-2a9d8f-e9c46a")
        }
    }
}

/// A GIMP palette, or a list of colours such as a `.hex` file.
pub(crate) fn from_text(text: &str) -> Result<Palette> {
    let mut colors = Vec::new();
    for (number, line) in
        (1..).zip(text.split(['\n', '\r']).filter(|line| !line.is_empty()).map(typed::plain))
    {
        let items = typed::items(&line);
        let is_remark = ["GIMP Palette", "Name:", "Columns:", "Channels:", ";", "//"]
            .iter()
            .any(|start| line.starts_with(start));
        let found: Result<Vec<Color>> = match items[..] {
            _ if is_remark => continue,
            [red, green, blue, ..]
                if [red, green, blue].iter().all(|value| value.len() <= 3 && value.parse::<u8>().is_ok()) =>
            {
                items[..3].join(",").parse().map(|color| vec![color])
            }
            [first, name, ..] if is_long_hex(first) && is_name(name, &line) => {
                first.parse().map(|color| vec![color])
            }
            _ => items.iter().map(|item| item.parse()).collect(),
        };
        match found {
            Ok(found) => colors.extend(found),
            // A comment starts with `#`, as a colour does.
            Err(_)
                if line.starts_with('#')
                    && !items.first().is_some_and(|first| is_long_hex(first))
                    && (line.contains(' ') || line.len() == 1 || text.starts_with("GIMP")) => {}
            Err(error) => return Err(Error::within(error, format_args!("entry {number}"))),
        }
    }
    Palette::new(colors)
}

/// Three digits could as well be a word, as in `#add more`.
fn is_long_hex(item: &str) -> bool {
    let digits = item.trim_start_matches('#');
    matches!(digits.len(), 6 | 8) && digits.chars().all(|c| c.is_ascii_hexdigit())
}

/// Whether what follows a colour on a line starts its name, as in `#ff0000 Red`, and not a list.
fn is_name(word: &str, line: &str) -> bool {
    !line.contains([',', ';']) && !is_long_hex(word) && word.chars().all(|c| c.is_alphabetic() || c == '-')
}

/// A few colours that represent all the samples, from dark to light, found by k-means in Oklab.
pub(crate) fn from_samples(samples: impl Iterator<Item = Color>) -> Result<Palette> {
    // Hue counts double, or a photograph would give six browns.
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
