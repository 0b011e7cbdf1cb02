//! Lays one layer of options over a recipe.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::file::{self, Entry};
use super::options::{INDEX_BASE, Options, RIVALS};
use super::presets::Preset;
use super::syntax::Syntax;
use super::{Recipe, Setting, Value, slips};
use crate::error::{Error, Result, excerpt};
use crate::warning::Warning;

/// `--seed random` takes one below this, which is short enough to note down.
const RANDOM_SEEDS: u64 = 1_000_000;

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
    /// A recipe file that names every option, as `tromino recipe` writes it.
    CompleteFile,
    File,
    Flag,
}

impl Origin<'_> {
    fn source(self, is_complete: bool) -> Source {
        match self {
            Self::Preset => Source::Preset,
            Self::Embedded => Source::Embedded,
            Self::File { .. } if is_complete => Source::CompleteFile,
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
        let has_preset =
            self.photo.is_none() && self.sources.values().any(|&source| source == Source::Preset);
        if let Some(at) = entries.iter().position(|entry| entry.name == "preset") {
            let entry = entries.remove(at);
            let preset = entry.value.text().and_then(|name| self.with_preset(&name));
            self = preset.map_err(|error| entry.blame(error))?;
        }
        let mut given = with_settings(entries)?;
        self.notes.retain(|note| given.iter().all(|(setting, _)| note.option() != Some(setting.name())));
        self.notes.extend(choose_random_seed(&mut given));
        self.notes.extend(repeated(&given));
        let is_complete = 2 * given.len() > Setting::all().count();
        if is_complete && has_preset && !matches!(origin, Origin::Flags | Origin::Preset) {
            self.notes.push(Warning::general("--preset has no effect under a recipe that sets every option"));
        }
        let source = origin.source(is_complete);
        let entry = |name: &str| given.iter().rfind(|given| given.0.name() == name).map(|given| &given.1);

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
        // A value that cannot be read gets its error with the others.
        let base = entry("index-base").and_then(|entry| INDEX_BASE.read(&entry.value, 1).ok()).unwrap_or(1);
        if let Origin::Flags = origin {
            self.add_to_lists(&mut given, base);
        }
        for (_, entry) in given.iter_mut().filter(|(setting, _)| setting.name() == "palette") {
            entry.value = self
                .fetch_palette(&entry.value, origin)
                .map_err(|error| entry.blame(error.about("palette")))?;
        }
        if given.iter().any(|(setting, _)| setting.name() == "cmyk") {
            (self.press, self.options.cmyk_name) = (None, None);
        }
        for (setting, entry) in &given {
            (setting.assign)(&mut self.options, Some(&entry.value), base)
                .map_err(|error| entry.blame(error.about(setting.name())))?;
            self.sources.insert(setting.name(), source);
        }
        if source >= Source::File {
            self.notes.extend(given.iter().filter_map(|(setting, entry)| {
                slips::slip(setting, &entry.value, &self.options, entry.line.is_some())
            }));
        }
        self = self.read_files(origin)?;
        self.follow(|name| given.iter().any(|(setting, _)| setting.name() == name), origin)?;
        Ok(self)
    }

    /// Flags add to a list, so those of one name become one entry with all that the list held.
    fn add_to_lists(&self, given: &mut Vec<(&'static Setting, Entry)>, base: i64) {
        let in_this_base = Options { index_base: base, ..self.options.clone() };
        for list in Setting::all().filter(|setting| setting.repeats()) {
            let added: Vec<_> = given.extract_if(.., |(setting, _)| setting.name() == list.name()).collect();
            if let (false, Some(Value::List(mut items))) = (added.is_empty(), (list.current)(&in_this_base)) {
                items.extend(added.into_iter().map(|(_, entry)| entry.value));
                given.push((list, Entry { name: list.name().into(), value: Value::List(items), line: None }));
            }
        }
    }

    fn unset(&mut self, name: &str) -> Result {
        self.sources.remove(name);
        (Setting::find(name)?.assign)(&mut self.options, None, 0)
    }

    pub(super) fn source(&self, name: &str) -> Source {
        self.sources.get(name).copied().unwrap_or(Source::Default)
    }
}

fn choose_random_seed(given: &mut [(&Setting, Entry)]) -> Option<Warning> {
    let (_, entry) = given.iter_mut().rfind(|(setting, _)| setting.name() == "seed")?;
    entry.value.plain().ok().filter(|word| word.eq_ignore_ascii_case("random"))?;
    let seed = RandomState::new().hash_one(()) % RANDOM_SEEDS;
    entry.value = Value::Whole(seed as i64);
    Some(Warning::new(
        "seed",
        format!("--seed random took {seed}; give --seed {seed} for this picture again"),
    ))
}

/// A flag that stands twice keeps its last value.
fn repeated(given: &[(&'static Setting, Entry)]) -> Vec<Warning> {
    let overridden = |(at, (setting, entry)): (usize, &(&'static Setting, Entry))| {
        let (name, later) = (setting.name(), &given[at + 1..]);
        let (_, last) = later
            .iter()
            .rfind(|(other, _)| other.name() == name)
            .filter(|(_, last)| last.value != entry.value)?;
        let mend = if name == "hole" { "; --remove cuts out more squares" } else { "" };
        let last = excerpt(&last.value.to_string());
        Some(Warning::new(
            name,
            format!("--{name} is given more than once, and only the last counts: {last}{mend}"),
        ))
    };
    given.iter().enumerate().filter(|(_, (setting, _))| !setting.repeats()).filter_map(overridden).collect()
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
