//! Lays one layer of options over a recipe.

use std::path::Path;

use super::file::{self, Entry};
use super::options::RIVALS;
use super::presets::Preset;
use super::{Recipe, Setting};
use crate::error::{Error, Result};

/// Where a layer comes from.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Preset,
    /// A picture, or bytes in memory. Like a preset, it may not name a file.
    Embedded,
    /// A recipe file, whose paths start at its folder.
    File {
        folder: &'a Path,
    },
    Flags,
}

/// Who set an option last, from the least deliberate to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Default,
    Preset,
    Embedded,
    File,
    Flag,
}

impl Origin<'_> {
    fn source(self) -> Source {
        match self {
            Self::Preset => Source::Preset,
            Self::Embedded => Source::Embedded,
            Self::File { .. } => Source::File,
            Self::Flags => Source::Flag,
        }
    }
}

impl Recipe {
    pub(super) fn with_preset(self, name: &str) -> Result<Self> {
        self.layer(file::parse(Preset::find(name)?.toml)?, Origin::Preset)
    }

    pub(super) fn layer(mut self, mut entries: Vec<Entry>, origin: Origin) -> Result<Self> {
        if let Some(at) = entries.iter().position(|entry| entry.name == "preset") {
            let entry = entries.remove(at);
            let preset = entry.value.text().and_then(|name| self.with_preset(&name));
            self = preset.map_err(|error| entry.blame(error))?;
        }
        let given = with_settings(entries)?;
        let entry = |name: &str| given.iter().find(|given| given.0.name() == name).map(|given| &given.1);

        for rivals in RIVALS {
            let present: Vec<_> = rivals.iter().filter_map(|name| Some((*name, entry(name)?))).collect();
            if let [(_, first), (name, second), ..] = present[..] {
                let error = Error::new(format!("cannot be given together with `{}`", first.name));
                return Err(second.blame(error.with_hint("they replace each other: keep one").about(name)));
            }
            if !present.is_empty() {
                rivals.iter().try_for_each(|name| self.unset(name))?;
            }
        }
        let base = entry("index-base").map_or(1, |entry| i64::from(entry.value.to_string().trim() != "0"));
        for (setting, entry) in &given {
            (setting.assign)(&mut self.options, Some(&entry.value), base)
                .map_err(|error| entry.blame(error.about(setting.name())))?;
            self.sources.insert(setting.name(), origin.source());
        }
        self.read_files(origin)
    }

    fn unset(&mut self, name: &str) -> Result {
        self.sources.remove(name);
        (Setting::find(name)?.assign)(&mut self.options, None, 0)
    }

    pub(super) fn source(&self, name: &str) -> Source {
        self.sources.get(name).copied().unwrap_or(Source::Default)
    }
}

fn with_settings(entries: Vec<Entry>) -> Result<Vec<(&'static Setting, Entry)>> {
    let mut given: Vec<(&Setting, Entry)> = Vec::new();
    for entry in entries {
        let setting = Setting::find(&entry.name).map_err(|error| match entry.line {
            Some(line) => error.within(format_args!("line {line}")),
            None => error,
        })?;
        if entry.line.is_some() && given.iter().any(|(earlier, _)| earlier.name() == setting.name()) {
            return Err(
                entry.blame(Error::new("this key stands twice, in two spellings").with_hint("keep one"))
            );
        }
        given.push((setting, entry));
    }
    Ok(given)
}
