//! One picture for each of several seeds.

use std::ops::RangeInclusive;

use super::Figure;
use crate::compose::{ComposedPage, Thumbnail, contact_sheet};
use crate::error::{Result, bail};
use crate::warning::Warning;

const MAX_ON_A_SHEET: usize = 100;
/// A sheet keeps every board, and those with a random hole all differ. This is one of 4096×4096.
const MAX_SQUARES_ON_A_SHEET: u128 = 1 << 24;
pub(super) const MAX_FILES: usize = 1000;

#[derive(Debug, Clone, Hash)]
pub(super) enum Seeds {
    Range(RangeInclusive<u64>),
    List(Vec<u64>),
}

impl Figure {
    /// Draws the picture once for each seed: on one labelled contact sheet, or in a file each where
    /// a path holds `{seed}`.
    #[must_use]
    pub fn seeds(self, seeds: RangeInclusive<u64>) -> Self {
        Self { seeds: Some(Seeds::Range(seeds)), sheet: Default::default(), ..self }
    }

    /// As [`seeds`](Self::seeds), for any seeds in any order.
    #[must_use]
    pub fn seed_list(self, seeds: impl IntoIterator<Item = u64>) -> Self {
        let seeds = seeds.into_iter().take(MAX_FILES + 1).collect();
        Self { seeds: Some(Seeds::List(seeds)), sheet: Default::default(), ..self }
    }

    /// At least one, and at most `most` for `what`.
    pub(super) fn each_seed(&self, most: usize, what: &str) -> Result<Vec<u64>> {
        let seeds: Vec<_> = match &self.seeds {
            None => vec![self.recipe.seed()],
            Some(Seeds::Range(range)) if range.is_empty() => {
                bail!("the seeds {}..{} run backwards", range.start(), range.end(); "give the lower first, such as 1..12")
            }
            Some(Seeds::Range(range)) => range.clone().take(most + 1).collect(),
            Some(Seeds::List(list)) if list.is_empty() => bail!("there are no seeds"; "give at least one"),
            Some(Seeds::List(list)) => list.clone(),
        };
        if seeds.len() > most {
            bail!("there are too many seeds for {what}: the limit is {most}"; "give a shorter range");
        }
        Ok(seeds)
    }

    /// The single picture of one seed, or with none the figure as it is.
    pub(super) fn with_seed(&self, seed: Option<u64>) -> Result<Self> {
        let Some(seed) = seed else { return Ok(self.clone()) };
        Ok(Self {
            threads: self.threads,
            step: self.step,
            ink: self.ink,
            ..Self::new(self.recipe.with_seed(seed), self.check.clone())?
        })
    }

    /// A contact sheet of one step, or of the pages with all.
    pub(super) fn sheet(&self, step: Option<usize>) -> Result<ComposedPage> {
        let seeds = self.each_seed(MAX_ON_A_SHEET, "a contact sheet")?;
        if (seeds.len() as u128 - 1) * self.recipe.squares_per_seed() > MAX_SQUARES_ON_A_SHEET {
            bail!(
                "{} boards of this size with random holes are past a contact sheet's limit of {MAX_SQUARES_ON_A_SHEET} squares", seeds.len();
                "give one --hole, fewer seeds, or a file each with -o name-{{seed}}.png"
            );
        }
        let thumbnail = |seed| {
            self.report(0.0)?;
            Ok(Thumbnail {
                name: format!("seed {seed}"),
                picture: self.with_seed(Some(seed))?.picture(step)?,
            })
        };
        // Panels have the first claim on the option `columns`.
        let has_panels = self.design.ignored.iter().all(|(name, _)| *name != "columns");
        let thumbnails = seeds.into_iter().map(thumbnail).collect::<Result<Vec<_>>>()?;
        let mut sheet = contact_sheet(&thumbnails, self.recipe.columns().filter(|_| !has_panels));
        sheet.warnings.retain(|warning| warning.option() != Some("columns"));
        for name in self.recipe.flags_beyond_the_page() {
            sheet.warnings.push(Warning::new(name, format!("--{name} has no effect on a contact sheet")));
        }
        Ok(sheet)
    }
}
