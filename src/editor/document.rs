//! What the user is designing: the arguments of a `draw` command.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::uploads::{Collector, Ids, Uploads};
use crate::{Error, Recipe, Setting};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Document {
    pub preset: Option<String>,
    /// The name of the recipe file, which is one of the uploaded files.
    pub recipe: Option<String>,
    /// The values of each flag. Only an option that repeats has more than one.
    pub options: BTreeMap<String, Vec<String>>,
    pub files: Ids,
}

impl Document {
    /// The picture to open on, if the command line describes one. Its files are read now, once.
    pub fn of_command(
        preset: Option<&str>,
        recipe: Option<&Path>,
        flags: &[(&str, &str)],
        uploads: &Arc<Uploads>,
    ) -> Result<Option<Self>, Error> {
        let mut document = Self {
            preset: preset.map(String::from),
            recipe: recipe.map(|path| path.to_string_lossy().into()),
            ..Self::default()
        };
        for &(name, value) in flags {
            let values = document.options.entry(name.into()).or_default();
            if !Setting::named(name).is_some_and(Setting::repeats) {
                values.clear();
            }
            values.push(value.into());
        }
        if document == Self::default() {
            return Ok(None);
        }
        let collector = Collector::new(uploads.clone());
        let recipe = document.base(Recipe::new().resources(collector.clone()))?.set_all(document.flags())?;
        recipe.figure()?;
        // `--seed random` must not choose again at every change.
        let seed = Setting::named("seed").and_then(|setting| setting.value(&recipe));
        if let (Some(values), Some(seed)) = (document.options.get_mut("seed"), seed) {
            *values = vec![seed.to_string()];
        }
        Ok(Some(Self { files: collector.ids(), ..document }))
    }

    /// Every name and value, in the order in which the command reads them.
    pub fn flags(&self) -> Vec<(&str, &str)> {
        let mut options: Vec<_> = self.options.iter().collect();
        options.sort_by_cached_key(|(name, _)| Setting::all().position(|setting| setting.name() == *name));
        let mut flags = Vec::new();
        for (name, values) in options {
            flags.extend(values.iter().map(|value| (name.as_str(), value.as_str())));
        }
        flags
    }

    /// Lays the preset and the recipe file, but not the flags, over a blank recipe.
    pub fn base(&self, blank: Recipe) -> Result<Recipe, Error> {
        let recipe = blank.set_all(self.preset.as_deref().map(|name| ("preset", name)))?;
        match &self.recipe {
            Some(name) => recipe.load(name),
            None => Ok(recipe),
        }
    }

    /// A copy with only the options whose names `keep` accepts.
    pub fn filtered(&self, keep: impl Fn(&str) -> bool) -> Self {
        let mut document = self.clone();
        document.options.retain(|name, _| keep(name));
        document
    }
}
