//! Reads the palette files that other programs export.

use palette::chromatic_adaptation::AdaptFromUnclamped;
use palette::convert::FromColorUnclamped;
use palette::white_point::{D50, D65};
use palette::{Lab, Xyz};
use rustc_hash::FxHashSet;

use super::palette::Palette;
use super::{Color, Oklab, Press};
use crate::io;
use crate::notation::lenient;
use crate::problem::{Error, Result, bail, excerpt};

const FORMATS: &str = "export the palette as .hex, GIMP .gpl, JASC .pal, Paint.NET .txt or Adobe .ase";

pub(crate) fn read(bytes: &[u8]) -> Result<Palette> {
    let is_text = |text: &String| {
        !text.trim_end_matches(['\0', '\x1a']).contains(|c: char| c.is_control() && !c.is_whitespace())
    };
    let colors = match (
        bytes.strip_prefix(b"ASEF"),
        io::read_text(bytes).ok().map(|read| read.text).filter(is_text),
    ) {
        (Some(swatches), _) => adobe_swatches(swatches)?,
        (None, Some(text)) => listed(text.trim_end_matches(['\0', '\x1a']))?,
        (None, None) => {
            bail!("it is a binary file, and neither an Adobe swatch exchange nor a picture"; "{FORMATS}")
        }
    };
    Palette::new(opaque(without_padding(&colors)))
}

/// Paint.NET fills a palette up to 96 entries with white, and other programs up to 16 or 256 with black.
fn without_padding(colors: &[Color]) -> &[Color] {
    match colors.chunk_by(|a, b| a == b).next_back() {
        Some(run @ [Color { rgb: [0, 0, 0] | [255, 255, 255], .. }, _, ..])
            if matches!(colors.len(), 16 | 96 | 256) && run.len() < colors.len() =>
        {
            &colors[..colors.len() - run.len()]
        }
        _ => colors,
    }
}

/// Tiles are opaque, so a translucent entry gives only its colour. It is left out if it is fully transparent,
/// or if the palette has that colour already.
fn opaque(colors: &[Color]) -> Vec<Color> {
    let mut known =
        FxHashSet::from_iter(colors.iter().filter(|color| color.is_opaque()).map(|color| color.rgb));
    let kept =
        colors.iter().filter(|color| color.is_opaque() || (color.alpha > 0 && known.insert(color.rgb)));
    kept.map(|&color| Color { alpha: 255, ..color }).collect()
}

/// Parses a GIMP, JASC or Paint.NET palette, or a plain list of colours such as a `.hex` file.
fn listed(text: &str) -> Result<Vec<Color>> {
    let lines: Vec<_> =
        text.split(['\n', '\r']).map(lenient::plain).filter(|line| !line.is_empty()).collect();
    let starts = |word: &str| lines.first().is_some_and(|line| line.starts_with(word));
    let (is_gimp, is_jasc) = (starts("GIMP Palette"), starts("JASC-PAL"));
    let has_alpha =
        is_jasc || lines.iter().any(|line| line.starts_with("Channels:") && line.ends_with("RGBA"));
    let alpha_first = has_alpha_first(&lines);
    let mut colors = Vec::new();
    // A JASC palette starts with its signature, its version and its number of colours.
    for (number, line) in (1..).zip(&lines).skip(if is_jasc { 3 } else { 0 }) {
        let is_remark = ["GIMP Palette", "Name:", "Columns:", "Channels:", ";", "//"]
            .iter()
            .any(|start| line.starts_with(start));
        if is_remark || (is_gimp && line.starts_with('#')) {
            continue;
        }
        let items = lenient::items(line);
        let channels: Vec<u8> =
            items.iter().map_while(|item| item.parse().ok().filter(|_| item.len() <= 3)).collect();
        let found: Result<Vec<Color>> = match (&channels[..], &items[..]) {
            (&[red, green, blue, alpha, ..], _) if has_alpha => {
                Ok(vec![Color::from_rgba([red, green, blue, alpha])])
            }
            (&[red, green, blue, ..], _) => Ok(vec![Color::from_rgba([red, green, blue, 255])]),
            (_, [code]) if alpha_first && is_bare_eight(code) => {
                format!("{}{}", &code[2..], &code[..2]).parse().map(|color| vec![color])
            }
            (_, [first, name, ..]) if is_long_hex(first) && is_name(name, line) => {
                first.parse().map(|color| vec![color])
            }
            _ => items.iter().map(|item| item.parse()).collect(),
        };
        // Comments and hex colours both start with `#`, so a line is a comment only if it fails to parse.
        let is_comment = line.starts_with('#')
            && !items.first().is_some_and(|first| is_long_hex(first))
            && (line.contains(' ') || line.len() == 1);
        match found {
            Ok(found) => colors.extend(found),
            Err(_) if is_comment => {}
            Err(error) => return Err(Error::within(error, format_args!("entry {number}"))),
        }
    }
    Ok(colors)
}

/// Whether eight-digit codes are Paint.NET's `AARRGGBB` rather than CSS's `RRGGBBAA`. Without Paint.NET's
/// heading, this picks the order that makes more of the colours opaque.
fn has_alpha_first(lines: &[String]) -> bool {
    let codes = || lines.iter().filter(|line| is_bare_eight(line));
    let opaque_by = |at: usize| codes().filter(|code| code[at..at + 2].eq_ignore_ascii_case("ff")).count();
    lines.iter().any(|line| line.starts_with(';') && line.to_lowercase().contains("paint.net"))
        || opaque_by(0) > opaque_by(6)
}

fn is_bare_eight(item: &str) -> bool {
    item.len() == 8 && item.chars().all(|c| c.is_ascii_hexdigit())
}

/// Whether an item is six or eight hex digits. Three do not count: they may be a word, as in `#add more`.
fn is_long_hex(item: &str) -> bool {
    let digits = item.trim_start_matches('#');
    matches!(digits.len(), 6 | 8) && digits.chars().all(|c| c.is_ascii_hexdigit())
}

/// Whether the word after a colour starts that colour's name, as in `#ff0000 Red`, rather than continuing a
/// list of colours.
fn is_name(word: &str, line: &str) -> bool {
    !line.contains([',', ';']) && !is_long_hex(word) && word.chars().all(|c| c.is_alphabetic() || c == '-')
}

/// The colours of an Adobe Swatch Exchange file, from its bytes after the signature. Groups are ignored.
fn adobe_swatches(bytes: &[u8]) -> Result<Vec<Color>> {
    const COLOR_BLOCK: [u8; 2] = [0, 1];
    let damaged = || Error::new("the swatch file is damaged").with_hint("export it again");
    // The version and the number of blocks come first.
    let (mut rest, mut colors) = (bytes.get(8..).ok_or_else(damaged)?, Vec::new());
    while let Some((&[high, low, ref length @ ..], after)) = rest.split_first_chunk::<6>() {
        let block;
        (block, rest) = after.split_at_checked(u32::from_be_bytes(*length) as usize).ok_or_else(damaged)?;
        if [high, low] == COLOR_BLOCK {
            // A name in UTF-16 comes before the colour model and its values.
            let (name_length, named) = block.split_first_chunk().ok_or_else(damaged)?;
            let after_name = named.get(2 * usize::from(u16::from_be_bytes(*name_length))..);
            let (model, values) = after_name.and_then(<[u8]>::split_first_chunk).ok_or_else(damaged)?;
            let values: Vec<_> =
                values.as_chunks().0.iter().map(|&bytes| f32::from_be_bytes(bytes)).collect();
            colors.push(swatch(model, &values)?);
        }
    }
    Ok(colors)
}

fn swatch(model: &[u8; 4], values: &[f32]) -> Result<Color> {
    let of_shares =
        |shares: [f32; 3]| Color { rgb: shares.map(|share| (share * 255.0).round() as u8), alpha: 255 };
    Ok(match (model, values) {
        _ if !values.iter().all(|value| value.is_finite()) => {
            bail!("a swatch has a value that is no number"; "{FORMATS}")
        }
        (b"RGB ", &[red, green, blue, ..]) => of_shares([red, green, blue]),
        (b"Gray" | b"GRAY", &[gray, ..]) => of_shares([gray; 3]),
        // The file names no press, so the bundled one is assumed.
        (b"CMYK", &[cyan, magenta, yellow, black, ..]) => {
            Press::bundled().on_screen([cyan, magenta, yellow, black].map(|ink| ink.clamp(0.0, 1.0)))
        }
        (b"LAB ", &[lightness, a, b, ..]) => {
            let lab = Lab::<D50, f64>::new(f64::from(lightness) * 100.0, a.into(), b.into());
            Color::from_oklab(Oklab::from_color_unclamped(Xyz::<D65, f64>::adapt_from_unclamped(
                Xyz::from_color_unclamped(lab),
            )))
        }
        _ => {
            bail!("a swatch has the unknown color model `{}`", excerpt(&String::from_utf8_lossy(model)); "{FORMATS}")
        }
    })
}
