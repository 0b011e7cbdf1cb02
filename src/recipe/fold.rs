//! Lays a layer over the options so far. This reads no file, and only notes what the design needs to know
//! about earlier layers.

use super::drawings::Motif;
use super::file::Entry;
use super::layer::{Layer, Origin};
use super::options::{INDEX_BASE, Key, Options};
use super::rule::{Moment, Rule};
use super::seeds::Seeds;
use super::setting::Setting;
use super::slips::slip;
use super::source::{SetBy, Source};
use super::syntax::AutoOr;
use super::syntax::Syntax;
use super::value::Value;
use crate::problem::{Error, Result, Warning, bail, excerpt};

/// A layer's entries, each with the option that it names.
type Given = Vec<(Key, Entry)>;

impl Options {
    pub(super) fn fold(&mut self, layer: &Layer) -> Result {
        self.sources.layers += 1;
        let (source, mut given) = (layer.source(self.sources.layers), with_keys(&layer.entries)?);
        refuse_rivals(&given)?;
        let repeats = repeated(&given);
        if layer.origin == Origin::Flags {
            gather_lists(&mut given);
        }
        // An invalid `index-base` is reported below, when all values are read.
        let base = given.iter().rfind(|(key, _)| *key == Key::IndexBase);
        let base = base.and_then(|(_, entry)| INDEX_BASE.read(&entry.value, 1).ok()).unwrap_or(1);
        if given.iter().any(|(key, _)| *key == Key::Size) {
            self.note_the_page();
        }
        for (key, entry) in &given {
            self.take(*key, &entry.value, base, Source { line: entry.line, ..source.clone() })
                .map_err(|error| entry.blame(error.about(key.name())))?;
        }
        let has_new_motif = (self.motif != Motif::HOLE && self.is_newer(Key::Motif, Key::Hole))
            || self.rules().any(|rule| {
                rule.key() == Some(Key::Motif) && rule.source.layer > self.source(Key::Hole).layer
            });
        if has_new_motif {
            self.sources.motif_layer = source.layer;
        }
        if source.is_version_1 {
            if self.source(Key::Narrate).layer == source.layer {
                self.narrate_coordinates = self.narrate.then_some(true);
                self.sources.by_key.insert(Key::NarrateCoordinates, source.clone());
            }
            let is_signed = self.title.is_some() || self.caption != AutoOr::Off;
            self.footer =
                (is_signed || self.is_ruled(Key::Title) || self.is_ruled(Key::Caption)).then_some(true);
        }
        let on_paper = self.has_physical_size() || self.cell.is_some_and(|cell| cell.is_physical());
        let typed = given.iter().filter(|_| source.is_deliberate());
        let slips = typed.filter_map(|(key, entry)| slip(key.setting(), entry, on_paper));
        self.sources.warnings.extend(repeats.into_iter().chain(slips));
        Ok(())
    }

    /// Notes the shape of the page before another size replaces it. An upright preset says nothing, since
    /// presets are made for any page.
    fn note_the_page(&mut self) {
        let is_preset = self.set_by(Key::Size) == SetBy::Preset;
        self.sources.page_was_wide = self.is_page_wide().filter(|&is_wide| is_wide || !is_preset);
    }

    fn take(&mut self, key: Key, value: &Value, base: i64, source: Source) -> Result {
        let (items, holds_rules) = (value.items(), matches!(key, Key::Vary | Key::Animate));
        // A rule replaces only an earlier rule for the same option, so rules are appended even from a file.
        let may_append = key.setting().repeats() && (source.by == SetBy::Flag || holds_rules);
        if may_append && !items.is_empty() && !items.iter().any(Value::is_off) {
            (key.setting().0.append)(self, value, base)?;
            self.sources.by_key.insert(key, source.clone());
        } else {
            self.sources.warnings.retain(|warning| warning.option() != Some(key.name()));
            self.replace(key, value, base, source.clone())?;
        }
        let replaced = Vec::from_iter(key.rivals().chain([key]));
        self.drop_rules(|rule| {
            rule.source.layer < source.layer && rule.key().is_some_and(|key| replaced.contains(&key))
        });
        if holds_rules { self.adopt_new_rules(&source) } else { Ok(()) }
    }

    /// Sets an option, and unsets its rivals.
    fn replace(&mut self, key: Key, value: &Value, base: i64, source: Source) -> Result {
        for rival in key.rivals() {
            (rival.setting().0.read)(self, None, base)?;
            self.sources.by_key.remove(&rival);
        }
        self.sources.by_key.insert(key, source);
        (key.setting().0.read)(self, Some(value), base)
    }

    /// Gives the rules that were just read their source, and drops the earlier rules for the same options.
    fn adopt_new_rules(&mut self, source: &Source) -> Result {
        let mut keys = Vec::new();
        for rule in self.vary.iter_mut().chain(&mut self.animate) {
            // A rule that was just parsed has the default source.
            if rule.source.layer == 0 {
                rule.source = source.clone();
            }
            if rule.source.layer == source.layer {
                if keys.contains(&rule.key()) {
                    bail!("there are two rules for {}", rule.name(); "keep one");
                }
                keys.push(rule.key());
            }
        }
        self.drop_rules(|rule| rule.source.layer < source.layer && keys.contains(&rule.key()));
        self.vary
            .iter()
            .try_for_each(|rule| self.leader_of(rule).map_or(Ok(()), |leader| rule.require_to_fit(leader)))
    }

    /// Sets the seeds, as one more layer of flags would.
    pub fn set_seeds(&mut self, seeds: Seeds) {
        self.sources.layers += 1;
        self.sources.by_key.insert(Key::Seeds, Layer::of_flags(Vec::new()).source(self.sources.layers));
        self.seeds = Some(seeds);
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.vary.iter().chain(&self.animate)
    }

    pub fn is_ruled(&self, key: Key) -> bool {
        self.rules().any(|rule| rule.key() == Some(key))
    }

    fn leader_of(&self, rule: &Rule) -> Option<&Rule> {
        self.vary.iter().find(|other| other.key() == rule.leader && other.source.layer <= rule.source.layer)
    }

    /// Drops rules, and those that went with them.
    pub fn drop_rules(&mut self, is_dropped: impl Fn(&Rule) -> bool) {
        let dropped =
            Vec::from_iter(self.vary.extract_if(.., |rule| is_dropped(rule)).map(|rule| rule.key()));
        let is_left_alone = |rule: &Rule| dropped.contains(&rule.leader) && self.leader_of(rule).is_none();
        let lapsed = Vec::from_iter(self.vary.iter().filter(|rule| is_left_alone(rule)).map(Rule::key));
        self.vary.retain(|rule| !lapsed.contains(&rule.key()));
        self.animate.retain(|rule| !is_dropped(rule));
    }

    /// The options for one seed and one time, with the values that their rules give then.
    pub fn at(&self, moment: &Moment) -> Result<Self> {
        let mut options = Self { seed: moment.seed.unwrap_or(self.seed), ..self.clone() };
        for rule in self.rules() {
            let Some((key, value)) = rule.key().zip(rule.value(options.seed, moment)) else { continue };
            options.replace(key, &value.into(), rule.base, rule.source.clone())?;
            // A stored word was made into its mosaic with the value that the recipe has.
            if Key::MAKE_A_WORD.contains(&key) && self.word.is_some() && options.value(key) != self.value(key)
            {
                options.mosaic = None;
            }
        }
        Ok(options)
    }
}

fn with_keys(entries: &[Entry]) -> Result<Given> {
    let mut given = Given::new();
    for entry in entries {
        let setting = Setting::find(&entry.name).map_err(|error| match entry.line {
            Some(line) => error.within(format_args!("line {line}")),
            None => error,
        })?;
        if entry.line.is_some() && given.iter().any(|(earlier, _)| *earlier == setting.key()) {
            let error = Error::new("this key is given twice, in two spellings").with_hint("keep one");
            return Err(entry.blame(error));
        }
        given.push((setting.key(), entry.clone()));
    }
    Ok(given)
}

fn refuse_rivals(given: &Given) -> Result {
    for (key, entry) in given.iter().filter(|(key, _)| key.rivals().next().is_some()) {
        if let Some((rival, later)) =
            given.iter().find(|(other, _)| key.rivals().any(|rival| rival == *other))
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
        let flags = given.extract_if(.., |(key, _)| *key == list.key());
        let items: Vec<_> = flags.map(|(_, entry)| entry.value).collect();
        if !items.is_empty() {
            given.push((list.key(), Entry::flag(list.name(), Value::List(items))));
        }
    }
}

/// Warns of flags that are given twice with different values. The last one counts.
fn repeated(given: &Given) -> Vec<Warning> {
    let overridden = |(at, (key, entry)): (usize, &(Key, Entry))| {
        let (_, last) = given[at + 1..].iter().rfind(|(other, _)| other == key)?;
        let hint = if *key == Key::Hole { "; ⟦remove⟧ cuts out more squares" } else { "" };
        let (name, shown) = (key.name(), excerpt(&last.value.to_string()));
        let message = format!("⟦{name}⟧ is given more than once, and only the last counts: {shown}{hint}");
        (last.value != entry.value).then(|| Warning::new(name, message))
    };
    given.iter().enumerate().filter(|(_, (key, _))| !key.setting().repeats()).filter_map(overridden).collect()
}
