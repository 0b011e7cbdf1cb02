//! A range of an option's values, such as `0.2..0.6`, `1mm..2cm` or `20%,20%..80%,80%`.

use std::fmt;

use super::form::Kind;
use super::setting::Setting;
use crate::notation::{Length, lenient};
use crate::problem::{Result, bail, excerpt};

#[derive(Debug, Clone)]
pub(super) struct Range {
    /// The text before each number and after the last, such as commas and units.
    between: Vec<String>,
    /// The two ends of each number.
    numbers: Vec<[f64; 2]>,
    is_whole: bool,
}

impl Range {
    /// Returns `None` if the text is no range, or the option takes no numbers.
    pub fn parse(setting: &Setting, text: &str, base: i64) -> Result<Option<Self>> {
        let takes_numbers =
            matches!(setting.kind(), Kind::Whole | Kind::Number | Kind::Length | Kind::Size | Kind::Place);
        let text = lenient::plain(text).replace('…', "..").replace("...", "..").replace("..=", "..");
        let Some((from, to)) = text.split_once("..").filter(|_| takes_numbers && !setting.repeats()) else {
            return Ok(None);
        };
        if from.is_empty() || to.is_empty() {
            bail!("the range `{}` lacks an end", excerpt(&text); "give both, as in 0.2..0.6");
        }
        let (from, to) = (with_unit_of(from.trim(), to.trim()), with_unit_of(to.trim(), from.trim()));
        let (from, to) = (setting.recounted(&from, base, base)?, setting.recounted(&to, base, base)?);
        let from = in_unit_of(&from, &to).unwrap_or(from);
        let ((between, starts), (same, ends)) = (split(&from), split(&to));
        if between != same || starts.is_empty() {
            bail!("there are no numbers between {from} and {to}"; "give two numbers of one kind and unit");
        }
        let numbers = Vec::from_iter(starts.into_iter().zip(ends).map(<[f64; 2]>::from));
        let range = Self { between, numbers, is_whole: false };
        let fraction = range.written(|_, [from, to]| from.min(to).floor() + 0.5);
        let has_whole_ends = range.numbers.as_flattened().iter().all(|end| end.fract() == 0.0);
        Ok(Some(Self {
            is_whole: has_whole_ends && setting.recounted(&fraction, base, base).is_err(),
            ..range
        }))
    }

    pub fn ends(&self) -> [String; 2] {
        [0, 1].map(|end| self.written(|_, ends| ends[end]))
    }

    pub fn runs_backwards(&self) -> bool {
        self.numbers.iter().any(|[from, to]| from > to)
    }

    /// A random value in the range. `dice(i)` gives a share from 0 to 1 for the i-th number in the value.
    pub fn random(&self, dice: impl Fn(usize) -> f64) -> String {
        self.written(|index, [low, high]| match self.is_whole {
            true => (low + dice(index) * (high - low + 1.0)).floor().min(high),
            // Rounding to a few hundred steps keeps the value short in a recipe.
            false => rounded(low + dice(index) * (high - low), (high - low) / 100.0).clamp(low, high),
        })
    }

    /// The value that lies a share of the way from the first end to the second.
    pub fn at(&self, share: f64) -> String {
        self.written(|_, [from, to]| {
            let step = if self.is_whole { 1.0 } else { (to - from).abs() / 1e6 };
            rounded(from + share * (to - from), step).clamp(from.min(to), from.max(to))
        })
    }

    fn written(&self, number: impl Fn(usize, [f64; 2]) -> f64) -> String {
        let numbers = self.numbers.iter().enumerate().map(|(index, &ends)| number(index, ends).to_string());
        self.between
            .iter()
            .zip(numbers.chain([String::new()]))
            .flat_map(|(text, number)| [text.clone(), number])
            .collect()
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.ends().join(".."))
    }
}

/// Rounds to the power of ten at or below `step`, or to a whole number if that is finer.
fn rounded(value: f64, step: f64) -> f64 {
    let decimals = (0..15).find(|&decimals| step * 10f64.powi(decimals) >= 0.999).unwrap_or(15);
    format!("{value:.*}", decimals as usize).parse().unwrap_or(value) + 0.0
}

/// Gives a bare number the unit of the range's other end, so that `5..10%` means `5%..10%`.
fn with_unit_of(end: &str, other: &str) -> String {
    let unit = other.trim_start_matches(|c: char| c.is_ascii_digit() || "-.,".contains(c));
    let is_bare = lenient::number(end).is_ok_and(|number| number.is_some());
    if is_bare && unit != other && !unit.contains(|c: char| c.is_ascii_digit()) {
        format!("{end}{unit}")
    } else {
        end.into()
    }
}

/// Converts the length `end` to the unit of `other`, or returns `None` if that is needless or impossible.
fn in_unit_of(end: &str, other: &str) -> Option<String> {
    let (end, other) = (end.parse::<Length>().ok()?, other.parse::<Length>().ok()?);
    let value = end.pixels(1.0, 0.0) / Length { value: 1.0, ..other }.pixels(1.0, 0.0);
    let differs = end.unit != other.unit && (end.value == 0.0 || (end.is_physical() && other.is_physical()));
    differs.then(|| {
        Length { value: if end.value == 0.0 { 0.0 } else { rounded(value, 1e-6) }, ..other }.to_string()
    })
}

/// A value as tromino writes it, taken apart into its numbers and the texts around them.
fn split(value: &str) -> (Vec<String>, Vec<f64>) {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b"-.".contains(byte);
    let (mut between, mut numbers) = (vec![String::new()], Vec::new());
    for run in value.as_bytes().chunk_by(|a, b| is_numeric(a) == is_numeric(b)).map(String::from_utf8_lossy) {
        match run.parse() {
            Ok(number) => {
                numbers.push(number);
                between.push(String::new());
            }
            Err(_) => between.last_mut().into_iter().for_each(|text| *text += &run),
        }
    }
    (between, numbers)
}
