//! Normalises the ways in which people type numbers and punctuation.

use crate::problem::{Result, bail, excerpt};

const FRACTIONS: [(char, &str); 10] = [
    ('½', " 1/2"),
    ('⅓', " 1/3"),
    ('⅔', " 2/3"),
    ('¼', " 1/4"),
    ('¾', " 3/4"),
    ('⅛', " 1/8"),
    ('⅜', " 3/8"),
    ('⅝', " 5/8"),
    ('⅞', " 7/8"),
    ('⁄', "/"),
];

/// Maps a variant that an input method or a word processor may have substituted back to its ASCII character.
pub(crate) fn plain_character(character: char) -> char {
    match character {
        // The full-width forms are in ASCII order, at a fixed offset.
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '−' | '–' | '‑' => '-',
        '“' | '”' | '″' => '"',
        '‘' | '’' | '′' => '\'',
        '、' => ',',
        '。' => '.',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

pub(crate) fn plain(text: &str) -> String {
    let visible = text.chars().filter(|c| !matches!(c, '\u{200b}' | '\u{feff}'));
    visible.map(plain_character).collect::<String>().trim().to_owned()
}

/// Parses a finite number with a decimal point or comma, or a fraction such as `1/8`, `8 1/2` or `8½`.
///
/// # Errors
/// If a comma could be either a decimal mark or a thousands separator.
pub(crate) fn number(text: &str) -> Result<Option<f64>> {
    let text = text.trim();
    if let Some((whole, decimals)) = text.split_once(',').filter(|_| has_thousands(text)) {
        bail!(
            "`{}` is ambiguous: the comma may mark decimals or thousands", excerpt(text);
            "write {whole}.{decimals} or {whole}{decimals}"
        );
    }
    let text =
        FRACTIONS.iter().fold(text.replace(',', "."), |text, (sign, parts)| text.replace(*sign, parts));
    let value = match text.strip_prefix('-') {
        _ if !text.contains('/') => text.parse().ok(),
        Some(magnitude) => fraction(magnitude).map(|value| -value),
        None => fraction(&text),
    };
    Ok(value.filter(|value| value.is_finite()))
}

/// Parses a fraction such as `1/8`, `8 1/2` or `8-1/2`.
fn fraction(text: &str) -> Option<f64> {
    let (before, denominator) = text.trim().split_once('/')?;
    let (whole, numerator) = before.trim().rsplit_once([' ', '-']).unwrap_or(("0", before));
    let [whole, numerator, denominator] =
        [whole, numerator, denominator].map(|part| part.trim().parse::<u32>().ok());
    Some(f64::from(whole?) + f64::from(numerator?) / f64::from(denominator?))
}

/// Parses a whole number, which may be written as `3.0` or `3,000`.
pub(crate) fn whole_number(text: &str) -> Option<u128> {
    let text = text.trim();
    let digits = text.strip_suffix(".0").unwrap_or(text);
    if has_thousands(&digits.replace(' ', ",")) {
        digits.replace([',', ' '], "").parse().ok()
    } else {
        digits.parse().ok()
    }
}

/// Whether the text is digits in groups of three, with commas between them.
fn has_thousands(text: &str) -> bool {
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(',').is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && digits(first)
            && rest.split(',').all(|group| group.len() == 3 && digits(group))
    })
}

/// Whether a word turns something off.
pub(crate) fn is_off(word: &str) -> bool {
    ["none", "off", "no", "false"].iter().any(|off| off.eq_ignore_ascii_case(word.trim()))
}

/// Splits a list at commas, semicolons or spaces. The list may be enclosed in brackets. Separators inside an
/// item's own parentheses, as in `rgb(1, 2, 3)`, do not split it.
pub(crate) fn items(text: &str) -> Vec<&str> {
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let text = inside('(', ')').or(inside('[', ']')).unwrap_or(text);
    let mut depth = 0;
    let separates = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        matches!(c, ',' | ';' | ' ') && depth == 0
    };
    text.split(separates).map(|item| item.trim_matches(['"', '\''])).filter(|item| !item.is_empty()).collect()
}
