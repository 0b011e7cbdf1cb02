//! Which of a command's flags its picture needs.

use super::Figure;
use crate::error::Result;
use crate::recipe::{Recipe, ResolvedRecipe, Setting};

type Flag<'a> = (&'a str, &'a str);

pub(crate) struct Needed<'a> {
    pub flags: Vec<Flag<'a>>,
    /// The recipe and the figure of the needed flags.
    pub recipe: Recipe,
    pub figure: Figure,
    pub with_all_flags: ResolvedRecipe,
}

impl Recipe {
    /// Lays flags over this recipe, leaving out those that only repeat it and those that have no effect.
    pub(crate) fn needed_flags<'a>(&self, flags: &[Flag<'a>]) -> Result<Needed<'a>> {
        let (base, mut recipe) = (self.resolve(), self.clone().set_all(flags.iter().copied())?);
        let (whole, mut flags) = (recipe.resolve(), flags.to_vec());
        let given: Vec<_> =
            Setting::all().filter(|setting| flags.iter().any(|flag| flag.0 == setting.name())).collect();

        for &setting in &given {
            // A flag with the recipe's own value can still matter, since it overrides what others imply.
            if whole.value(setting).is_some_and(|value| Some(value) == base.value(setting)) {
                let fewer = without(&flags, &[setting]);
                let shorter = self.with_files_of(&recipe).set_all(fewer.iter().copied());
                if let Some(shorter) =
                    shorter.ok().filter(|shorter| shorter.resolve().agrees_with(&whole, &[]))
                {
                    (flags, recipe) = (fewer, shorter);
                }
            }
        }

        let mut figure = recipe.figure()?;
        let idle: Vec<_> = given.into_iter().filter(|setting| !figure.depends_on(setting)).collect();
        let fewer = without(&flags, &idle);
        // Dropping a flag changes its option's value, so check that the new value has no effect either.
        if fewer.len() < flags.len()
            && let Ok(shorter) = self.with_files_of(&recipe).set_all(fewer.iter().copied())
            && shorter.resolve().agrees_with(&whole, &idle)
            && let Ok(same) = shorter.figure()
            && !idle.iter().any(|setting| same.depends_on(setting))
        {
            (flags, recipe, figure) = (fewer, shorter, same);
        }
        Ok(Needed { flags, recipe, figure, with_all_flags: whole })
    }
}

fn without<'a>(flags: &[Flag<'a>], settings: &[&Setting]) -> Vec<Flag<'a>> {
    flags.iter().filter(|flag| settings.iter().all(|setting| setting.name() != flag.0)).copied().collect()
}
