//! The seeds that a figure is drawn for.

use std::iter::Flatten;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::{Error, Result, bail, excerpt};
use crate::typed;

pub(super) const MAX_SEEDS: usize = 1000;

/// Seeds as people type them, for [`Figure::seed_list`](crate::Figure::seed_list).
///
/// ```
/// let seeds: tromino::Seeds = "1..3, 7".parse()?;
/// assert_eq!(Vec::from_iter(seeds), [1, 2, 3, 7]);
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Seeds(pub(super) Vec<RangeInclusive<u64>>);

impl Seeds {
    /// At least one seed, and at most `limit`, which is the limit for this `purpose`.
    pub(super) fn list(&self, limit: usize, purpose: &str) -> Result<Vec<u64>> {
        self.refuse_backwards()?;
        let seeds: Vec<_> = self.clone().into_iter().take(limit + 1).collect();
        if seeds.is_empty() {
            bail!("there are no seeds"; "give at least one");
        }
        if seeds.len() > limit {
            bail!("there are too many seeds for {purpose}: the limit is {limit}"; "give a shorter range");
        }
        Ok(seeds)
    }

    fn refuse_backwards(&self) -> Result {
        if let Some(range) = self.0.iter().find(|range| range.is_empty()) {
            bail!("the seeds {}..{} run backwards", range.start(), range.end(); "give the lower first, such as 1..12");
        }
        Ok(())
    }
}

impl FromStr for Seeds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = typed::plain(text).replace(['…', '-'], "..").replace("...", "..");
        let plain = plain.replace(" ..", "..").replace(".. ", "..");
        let range = |item: &str| {
            let (first, last) = item.split_once("..").unwrap_or((item, item));
            Some(first.parse().ok()?..=last.trim_start_matches('=').parse().ok()?)
        };
        let Some(seeds) = typed::items(&plain).into_iter().map(range).collect::<Option<_>>().map(Self) else {
            bail!("cannot read the seeds `{}`", excerpt(text); "give a range such as 1..12, or a list such as 3,7,19");
        };
        seeds.refuse_backwards().map(|()| seeds)
    }
}

impl IntoIterator for Seeds {
    type Item = u64;
    type IntoIter = Flatten<std::vec::IntoIter<RangeInclusive<u64>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter().flatten()
    }
}
