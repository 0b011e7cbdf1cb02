//! What the user is designing: the arguments of a `draw` command.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use clap::ArgMatches;
use serde::{Deserialize, Serialize};
use tromino::{Error, Recipe, Resources, Setting};

use super::uploads::{Collector, Ids, Uploads};
use crate::args;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Document {
    pub preset: Option<String>,
    /// The name of one of the files.
    pub recipe: Option<String>,
    /// The values of each flag. Only an option that repeats has more than one.
    pub options: BTreeMap<String, Vec<String>>,
    pub files: Ids,
}

impl Document {
    /// The picture to open on, if the command line describes one. Its files are read now, once.
    pub fn of_command_line(matches: &ArgMatches, uploads: &Arc<Uploads>) -> Result<Option<Self>, Error> {
        let mut document = Self {
            preset: args::last::<String>(matches, "preset").cloned(),
            recipe: args::last::<PathBuf>(matches, "recipe").map(|path| path.to_string_lossy().into()),
            ..Self::default()
        };
        for (name, value) in args::flags(matches) {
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
        let recipe = document.recipe(collector.clone())?;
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

    /// The value of an option, if that is the name of one of the files.
    pub fn file_of(&self, option: &str) -> Option<&str> {
        self.options.get(option)?.last().map(String::as_str).filter(|name| self.files.contains_key(*name))
    }

    /// The preset and the recipe file, without the flags.
    pub fn base(&self, resources: impl Resources + 'static) -> Result<Recipe, Error> {
        let recipe = self.preset.as_deref().map_or_else(|| Ok(Recipe::new()), Recipe::preset)?;
        let recipe = recipe.resources(resources);
        match &self.recipe {
            Some(name) => recipe.load(name),
            None => Ok(recipe),
        }
    }

    /// Just as the command builds it.
    pub fn recipe(&self, resources: impl Resources + 'static) -> Result<Recipe, Error> {
        self.base(resources)?.set_all(self.flags())
    }

    /// The same, with only the options whose names `keep` accepts.
    pub fn filtered(&self, keep: impl Fn(&str) -> bool) -> Self {
        let mut document = self.clone();
        document.options.retain(|name, _| keep(name));
        document
    }
}
