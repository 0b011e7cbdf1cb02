//! What the user is designing: the arguments of a `draw` command.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::uploads::{Collector, Ids, Uploads};
use super::values::Values;
use crate::notation::lenient;
use crate::{Error, Recipe, Resources, Setting};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Document {
    pub preset: Option<String>,
    /// The name of the recipe file, which is one of the uploaded files.
    pub recipe: Option<String>,
    /// The values of each flag. Only an option that repeats has more than one.
    pub options: Values,
    pub files: Ids,
}

impl Document {
    pub fn new(preset: Option<String>, recipe: Option<String>, flags: &[(&str, &str)]) -> Self {
        let mut document = Self { preset, recipe, ..Self::default() };
        flags.iter().for_each(|&(name, value)| document.add(name, value.into()));
        document
    }

    /// The picture to open on, if the command line describes one. Its files are read now, once.
    pub fn of_command(
        preset: Option<&str>,
        recipe: Option<&Path>,
        flags: &[(&str, &str)],
        uploads: &Arc<Uploads>,
    ) -> Result<Option<Self>, Error> {
        let document =
            Self::new(preset.map(String::from), recipe.map(|path| path.to_string_lossy().into()), flags);
        if document == Self::default() {
            return Ok(None);
        }
        let collector = Collector::new(uploads.clone());
        let resources = Resources::new(collector.clone());
        document.base(&resources)?.set_all(document.flags())?.figure_with(&resources)?;
        Ok(Some(Self { files: collector.ids(), ..document }))
    }

    /// Adds a flag. A random seed is chosen now, so that it does not change with every request.
    pub fn add(&mut self, name: &str, value: String) {
        let values = self.options.entry(name.into()).or_default();
        if !Setting::named(name).is_some_and(Setting::repeats) {
            values.clear();
        }
        let seed = (name == "seed").then(|| Recipe::new().set(name, &value).ok()).flatten();
        values.push(seed.map_or(value, |recipe| recipe.options().seed.to_string()));
    }

    /// The last value of a flag.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.options.get(name)?.last().map(|value| value.trim())
    }

    /// Writes the positions in the flags as counted from `base`, so that they stay where they are.
    pub fn count_from(&mut self, base: i64) {
        let old_base = i64::from(self.value("index-base") != Some("0"));
        for (name, values) in &mut self.options {
            let Some(setting) = Setting::named(name) else { continue };
            values.iter_mut().for_each(|value| *value = setting.with_base(value, old_base, base));
        }
    }

    /// Every flag's name and value, in the order in which the command reads them. `image` is left out while
    /// `word` is set, but stays in the document, so the photograph returns when the word is erased.
    pub fn flags(&self) -> Vec<(&str, &str)> {
        let has_word = self.options.get("word").is_some_and(|values| !lenient::is_off(&values.concat()));
        let mut options =
            Vec::from_iter(self.options.iter().filter(|(name, _)| !has_word || *name != "image"));
        options.sort_by_cached_key(|(name, _)| Setting::all().position(|setting| setting.name() == *name));
        let mut flags = Vec::new();
        for (name, values) in options {
            flags.extend(values.iter().map(|value| (name.as_str(), value.as_str())));
        }
        flags
    }

    /// The recipe of the preset and the recipe file, without the flags.
    pub fn base(&self, resources: &Resources) -> Result<Recipe, Error> {
        let recipe = Recipe::new().set_all(self.preset.as_deref().map(|name| ("preset", name)))?;
        match &self.recipe {
            Some(name) => recipe.load_with(name, resources),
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
