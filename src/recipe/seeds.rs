//! The seeds that a figure is drawn for.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::form::{Form, Kind};
use super::syntax::{Syntax, phrase};
use super::value::Value;
use crate::notation::lenient;
use crate::problem::{Error, Result, bail, excerpt};

pub(crate) const MAX_SEEDS: usize = 1000;

phrase!(SeedList: Seeds, Kind::Place, |text| text.parse());

/// Ranges of seeds, as in `1..3,7`.
#[derive(Debug, Clone)]
pub(crate) struct Seeds(pub Vec<RangeInclusive<u64>>);

impl Seeds {
    /// At least one seed, and at most `limit`, which is the limit for this `purpose`.
    pub fn list(&self, limit: usize, purpose: &str) -> Result<Vec<u64>> {
        if let Some(range) = self.0.iter().find(|range| range.is_empty()) {
            bail!("the seeds {}..{} run backwards", range.start(), range.end(); "give the lower first, such as 1..12");
        }
        let seeds: Vec<_> = self.0.iter().cloned().flatten().take(limit + 1).collect();
        if seeds.is_empty() {
            bail!("there are no seeds"; "give at least one");
        }
        if seeds.len() > limit {
            bail!("there are too many seeds for {purpose}: the limit is {limit}"; "give a shorter range");
        }
        Ok(seeds)
    }
}

impl FromStr for Seeds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = lenient::plain(text).replace(['…', '-'], "..").replace("...", "..");
        let plain = plain.replace(" ..", "..").replace(".. ", "..");
        let range = |item: &str| {
            let (first, last) = item.split_once("..").unwrap_or((item, item));
            Some(first.parse().ok()?..=last.trim_start_matches('=').parse().ok()?)
        };
        let Some(seeds) = lenient::items(&plain).into_iter().map(range).collect::<Option<_>>().map(Self)
        else {
            bail!("cannot read the seeds `{}`", excerpt(text); "give a range such as 1..12, or a list such as 3,7,19");
        };
        seeds.list(MAX_SEEDS, "one command").map(|_| seeds)
    }
}

impl fmt::Display for Seeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |range: &RangeInclusive<u64>| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}..{last}"),
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(written)).join(","))
    }
}
