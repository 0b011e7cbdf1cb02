//! One layer of a recipe: the typed values that a preset, a file or a set of flags gave.
//!
//! A layer is plain data. It is parsed without reading a file or looking at another layer.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use super::file::{self, Entry};
use super::options::{DEFAULTS, INDEX_BASE, Options};
use super::presets::Preset;
use super::rule::Rule;
use super::setting::Setting;
use super::slips::{Slip, slip};
use super::syntax::{Colors, Profile, Syntax};
use super::value::Value;
use crate::color::palette::Palette;
use crate::color::palette_sources;
use crate::error::{Error, Result, bail, excerpt};
use crate::warning::Warning;

/// `--seed random` takes a seed below this, which is short enough to note down.
const RANDOM_SEEDS: u64 = 1_000_000;

/// Where a layer comes from.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Origin {
    Preset,
    /// A picture, or bytes in memory. Like a preset, it may not name a file.
    Embedded,
    /// A recipe file, whose paths start at its folder.
    File {
        folder: PathBuf,
    },
    Flags,
    /// A call of `Recipe::board`. As with a stored board, a figure that ignores it gives no warning.
    Board,
}

/// Who set an option last, from the least deliberate to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SetBy {
    Default,
    Preset,
    Embedded,
    /// A recipe file that names every option, as `tromino recipe` writes it.
    CompleteFile,
    File,
    Flag,
}

/// An option that a layer sets.
#[derive(Debug, Clone, Copy)]
pub(super) struct Key {
    pub setting: &'static Setting,
    /// Its line in a file, or `None` for a flag.
    pub line: Option<usize>,
    /// Whether its items are added to the earlier layers' list, instead of replacing it.
    pub appends: bool,
}

impl Key {
    pub fn blame(self, error: Error) -> Error {
        file::blame(error.about(self.setting.name()), self.setting.name(), self.line)
    }
}

#[derive(Debug, Clone)]
pub(super) struct Layer {
    pub origin: Origin,
    pub keys: Vec<Key>,
    /// The values of `keys`. Options that a key replaces (its rivals) are unset, and the rest have defaults.
    pub values: Options,
    /// The file that `palette` names in place of colours.
    pub palette_file: Option<String>,
    /// The recipe file that this layer was read from, which no picture may overwrite.
    pub read_from: Option<PathBuf>,
    pub rules: Vec<Rule>,
    pub names_a_preset: bool,
    pub warnings: Vec<Warning>,
    pub slips: Vec<Slip>,
}

type Given = Vec<(&'static Setting, Entry)>;

impl Layer {
    /// A preset's layer, after that of any preset which it builds on.
    pub fn preset(name: &str) -> Result<Vec<Self>> {
        Self::with_its_preset(file::parse(Preset::find(name)?.toml)?, Origin::Preset)
    }

    /// The layer of these entries, after the layers of any preset that they name.
    pub fn with_its_preset(mut entries: Vec<Entry>, origin: Origin) -> Result<Vec<Self>> {
        let mut layers = Vec::new();
        if let Some(at) = entries.iter().position(|entry| entry.name == "preset") {
            let entry = entries.remove(at);
            layers = entry
                .value
                .text()
                .and_then(|name| Self::preset(&name))
                .map_err(|error| entry.blame(error))?;
        }
        let names_a_preset = !layers.is_empty();
        layers.push(Self { names_a_preset, ..Self::parse(entries, origin)? });
        Ok(layers)
    }

    /// A layer of Rust values. `set` must assign the options `names`, and unset their rivals.
    pub fn typed(origin: Origin, names: &[&str], set: impl FnOnce(&mut Options)) -> Self {
        let key = |name: &&str| Key {
            setting: Setting::find(name).expect("a declared option"),
            line: None,
            appends: false,
        };
        let mut layer = Self::empty(origin);
        layer.keys.extend(names.iter().map(key));
        set(&mut layer.values);
        layer
    }

    fn empty(origin: Origin) -> Self {
        let (keys, rules, palette_file, read_from, names_a_preset, warnings, slips) = Default::default();
        Self {
            origin,
            keys,
            values: DEFAULTS.clone(),
            rules,
            palette_file,
            read_from,
            names_a_preset,
            warnings,
            slips,
        }
    }

    fn parse(entries: Vec<Entry>, origin: Origin) -> Result<Self> {
        let mut given = with_settings(entries)?;
        refuse_rivals(&given)?;
        let mut layer = Self::empty(origin);
        layer.warnings.extend(choose_random_seed(&mut given));
        layer.warnings.extend(repeated(&given));
        // An invalid `index-base` is reported below, when all values are read.
        let base = given.iter().rfind(|(setting, _)| setting.name() == "index-base");
        let base = base.and_then(|(_, entry)| INDEX_BASE.read(&entry.value, 1).ok()).unwrap_or(1);
        if layer.origin == Origin::Flags {
            gather_lists(&mut given);
        }
        for (setting, entry) in &given {
            layer.read(setting, entry, base).map_err(|error| entry.blame(error.about(setting.name())))?;
        }
        if layer.set_by() >= SetBy::File {
            let slips =
                given.iter().map(|(setting, entry)| slip(setting, &entry.value, entry.line.is_some()));
            layer.slips.extend(slips.flatten());
        }
        Ok(layer)
    }

    fn read(&mut self, setting: &'static Setting, entry: &Entry, base: i64) -> Result {
        let items = entry.value.items();
        // A rule replaces only an earlier rule for the same option, so rules are appended even from a file.
        let holds_rules = ["vary", "animate"].contains(&setting.name());
        let may_append = setting.repeats() && (self.origin == Origin::Flags || holds_rules);
        let appends = may_append && !items.is_empty() && !items.iter().any(Value::is_off);
        self.keys.push(Key { setting, line: entry.line, appends });
        setting.rivals().try_for_each(|rival| (rival.0.read)(&mut self.values, None, base))?;
        if setting.name() == "palette" {
            return self.read_palette(&entry.value);
        }
        (setting.0.read)(&mut self.values, Some(&entry.value), base)?;
        if holds_rules {
            for rule in entry.value.items_in_force() {
                self.add_rule(Rule::parse(setting.name(), &rule.text()?, base)?, base)?;
            }
        }
        Ok(())
    }

    fn add_rule(&mut self, rule: Rule, base: i64) -> Result {
        if let Some(key) = rule.key() {
            if self.rules.iter().any(|other| other.name() == key.name()) {
                bail!("there are two rules for {}", key.name(); "keep one");
            }
            for value in rule.extremes() {
                Self::empty(self.origin.clone())
                    .choose(key, value, base)
                    .map_err(|error| error.within(key.name()))?;
            }
        }
        self.rules.push(rule);
        Ok(())
    }

    /// Sets an option to the value that a rule gave it.
    pub fn choose(&mut self, key: &'static Setting, value: String, base: i64) -> Result {
        self.read(key, &Entry { name: key.name().into(), value: Value::Text(value), line: None }, base)
    }

    /// Besides colours, `palette` takes a link, the name of a preset or the name of a file.
    fn read_palette(&mut self, value: &Value) -> Result {
        self.palette_file = None;
        self.values.palette = match (Colors.read(value, 1), value) {
            (Err(_), Value::Text(link)) if link.contains("://") || link.contains("coolors.co/") => {
                palette_sources::from_link(link.trim())?
            }
            (Err(_), Value::Text(name)) if self.origin != Origin::Preset && Preset::find(name).is_ok() => {
                let own = Self::preset(name)?.into_iter().rfind(|layer| layer.sets("palette"));
                // Only its colours are taken, and not whether they are blended.
                Palette::new(own.map_or(DEFAULTS.palette.clone(), |layer| layer.values.palette).colors)?
            }
            (Err(_), Value::Text(name)) if has_extension(name) => {
                self.palette_file = Some(name.clone());
                return Ok(());
            }
            (colors, _) => colors?,
        };
        Ok(())
    }

    pub fn key(&self, name: &str) -> Option<Key> {
        self.keys.iter().rfind(|key| key.setting.name() == name).copied()
    }

    pub fn sets(&self, name: &str) -> bool {
        self.key(name).is_some()
    }

    /// Whether it sets most options, as a stored recipe does. Do not raise the number when adding options, or
    /// old recipes would no longer count as complete.
    pub fn is_complete(&self) -> bool {
        self.keys.len() > 44
    }

    pub fn set_by(&self) -> SetBy {
        match self.origin {
            Origin::Preset => SetBy::Preset,
            Origin::Embedded | Origin::Board => SetBy::Embedded,
            Origin::File { .. } if self.is_complete() => SetBy::CompleteFile,
            Origin::File { .. } => SetBy::File,
            Origin::Flags => SetBy::Flag,
        }
    }

    /// Whether resolving this layer can fail, which it can only by reading a file or making a list too long.
    pub fn needs_checking(&self) -> bool {
        ["font", "font-family", "image", "from"].into_iter().any(|name| self.sets(name))
            || matches!(self.values.cmyk, Profile::File(_))
            || self.palette_file.is_some()
            || self.rules.iter().any(|rule| self.origin != Origin::Preset && rule.may_name_files())
            || (self.origin != Origin::Preset && self.keys.iter().any(|key| key.appends))
    }
}

fn has_extension(name: &str) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
    !extension.is_empty() && extension.chars().all(char::is_alphabetic)
}

fn with_settings(entries: Vec<Entry>) -> Result<Given> {
    let mut given = Given::new();
    for entry in entries {
        let setting = Setting::find(&entry.name).map_err(|error| match entry.line {
            Some(line) => error.within(format_args!("line {line}")),
            None => error,
        })?;
        if entry.line.is_some() && given.iter().any(|(earlier, _)| earlier.name() == setting.name()) {
            return Err(
                entry.blame(Error::new("this key is given twice, in two spellings").with_hint("keep one"))
            );
        }
        given.push((setting, entry));
    }
    Ok(given)
}

fn refuse_rivals(given: &Given) -> Result {
    for (setting, entry) in given {
        let is_rival = |other: &Setting| setting.rivals().any(|rival| rival.name() == other.name());
        if setting.rivals().next().is_some()
            && let Some((rival, later)) = given.iter().find(|(other, _)| is_rival(other))
        {
            let error = Error::new(format!("cannot be given together with `{}`", entry.name));
            return Err(later.blame(error.with_hint("they replace each other: keep one").about(rival.name())));
        }
    }
    Ok(())
}

/// Turns the repeated flags of each list option into one entry.
fn gather_lists(given: &mut Given) {
    for list in Setting::all().filter(|setting| setting.repeats()) {
        let flags = given.extract_if(.., |(setting, _)| setting.name() == list.name());
        let items: Vec<_> = flags.map(|(_, entry)| entry.value).collect();
        if !items.is_empty() {
            given.push((list, Entry { name: list.name().into(), value: Value::List(items), line: None }));
        }
    }
}

fn choose_random_seed(given: &mut Given) -> Option<Warning> {
    let (_, entry) = given.iter_mut().rfind(|(setting, _)| setting.name() == "seed")?;
    entry.value.plain().ok().filter(|word| word.eq_ignore_ascii_case("random"))?;
    // In a browser, only the time is random.
    let seed = RandomState::new().hash_one(web_time::SystemTime::now()) % RANDOM_SEEDS;
    entry.value = Value::Whole(seed as i64);
    Some(Warning::new(
        "seed",
        format!("⟦seed random⟧ took {seed}; give ⟦seed {seed}⟧ for this picture again"),
    ))
}

/// Warns of flags that are given twice with different values. The last one counts.
fn repeated(given: &Given) -> Vec<Warning> {
    let overridden = |(at, (setting, entry)): (usize, &(&'static Setting, Entry))| {
        let (name, later) = (setting.name(), &given[at + 1..]);
        let (_, last) = later
            .iter()
            .rfind(|(other, _)| other.name() == name)
            .filter(|(_, last)| last.value != entry.value)?;
        let hint = if name == "hole" { "; ⟦remove⟧ cuts out more squares" } else { "" };
        let last = excerpt(&last.value.to_string());
        Some(Warning::new(
            name,
            format!("⟦{name}⟧ is given more than once, and only the last counts: {last}{hint}"),
        ))
    };
    given.iter().enumerate().filter(|(_, (setting, _))| !setting.repeats()).filter_map(overridden).collect()
}
