//! One layer of a recipe: the options that a preset, a file or a set of flags gave, as they were written.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::file::{self, Entry};
use super::presets::Preset;
use super::source::{SetBy, Source};
use super::value::Value;
use crate::problem::Result;

/// `--seed random` takes a seed below this, which is short enough to note down.
const RANDOM_SEEDS: u64 = 1_000_000;
/// A file with more keys than this is a complete recipe. The number must not grow with new options, or old
/// recipes would no longer count as complete.
const MOST_KEYS_BY_HAND: usize = 44;

/// Where a layer comes from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Origin {
    Preset,
    /// A picture, or bytes in memory. Like a preset, it may not name a file.
    Embedded,
    /// A recipe file, whose paths start at its folder.
    File {
        folder: PathBuf,
    },
    Flags,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Layer {
    pub origin: Origin,
    /// The version of the recipe format that the layer was written for.
    pub version: u8,
    pub entries: Vec<Entry>,
    /// The file that the layer was read from, which no picture may overwrite.
    pub read_from: Option<PathBuf>,
}

impl Layer {
    pub fn of_flags(entries: Vec<Entry>) -> Self {
        Self { origin: Origin::Flags, version: file::VERSION, entries, read_from: None }
    }

    pub fn of_toml(text: &str, origin: Origin) -> Result<Self> {
        let (version, entries) = file::parse(text)?;
        Ok(Self { origin, version, entries, read_from: None })
    }

    pub fn of_preset(name: &str) -> Result<Self> {
        Self::of_toml(Preset::find(name)?.toml, Origin::Preset)
    }

    /// Takes the key `preset` out, and returns the layer that it names.
    pub fn take_preset(&mut self) -> Result<Option<Self>> {
        let entry = self.entries.extract_if(.., |entry| entry.name == "preset").last();
        let preset = |entry: Entry| {
            entry.value.text().and_then(|name| Self::of_preset(&name)).map_err(|error| entry.blame(error))
        };
        entry.map(preset).transpose()
    }

    /// Replaces the seed `random` by a number, and returns that.
    pub fn choose_random_seed(&mut self) -> Option<u64> {
        let entry = self.entries.iter_mut().rfind(|entry| entry.name == "seed")?;
        entry.value.plain().ok().filter(|word| word.eq_ignore_ascii_case("random"))?;
        // In a browser, only the time is random.
        let seed = RandomState::new().hash_one(web_time::SystemTime::now()) % RANDOM_SEEDS;
        entry.value = Value::Whole(seed as i64);
        Some(seed)
    }

    /// Whether it sets most options, as a stored recipe does.
    pub fn is_complete(&self) -> bool {
        self.origin != Origin::Flags && self.entries.len() > MOST_KEYS_BY_HAND
    }

    /// The source of its options, if it is at this place in its recipe.
    pub fn source(&self, place: usize) -> Source {
        let (by, folder) = match &self.origin {
            Origin::Preset => (SetBy::Preset, None),
            Origin::Embedded => (SetBy::Embedded, None),
            Origin::File { folder } if self.is_complete() => (SetBy::CompleteFile, Some(folder)),
            Origin::File { folder } => (SetBy::HandwrittenFile, Some(folder)),
            Origin::Flags => (SetBy::Flag, None),
        };
        let folder = folder.map(|folder| folder.as_path().into());
        Source { by, layer: place, is_version_1: self.version == 1, folder, line: None }
    }
}
