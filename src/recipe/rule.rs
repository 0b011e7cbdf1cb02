//! The rules of `vary` and `animate`, which give an option its value from the seed or from the time.

use std::f64::consts::TAU;

use super::form::{Form, Kind};
use super::options::{Key, Options};
use super::range::Range;
use super::setting::Setting;
use super::source::Source;
use super::syntax::{Prose, Syntax};
use super::value::Value;
use crate::notation::lenient;
use crate::problem::{Result, bail, counted, excerpt};
use crate::tiling::hash::{self, Channel, hash, signed};

/// No rule may set these options, since they decide which pictures the rules produce.
const NEVER_RULED: [Key; 5] = [Key::Seed, Key::Seeds, Key::Vary, Key::Animate, Key::Embed];
/// `animate` may not ease these options, since all frames must share the page's size, timing and numbering.
const NEVER_EASED: [Key; 6] = [Key::Size, Key::Dpi, Key::Bleed, Key::Duration, Key::Fps, Key::IndexBase];

#[derive(Debug, Clone)]
pub(crate) struct Rule {
    action: Action,
    /// The option whose rule this one goes with: both take the same place in their lists.
    pub(super) leader: Option<Key>,
    /// The number of the first row and column in the rule's values.
    pub(super) base: i64,
    pub source: Source,
}

#[derive(Debug, Clone)]
enum Action {
    Vary(Key, Vec<Alternative>),
    Ease(Key, Range),
    Zoom,
}

#[derive(Debug, Clone)]
enum Alternative {
    Value(String),
    Range(Range),
}

/// The seed and the time in an animation's loop at which rules are evaluated.
#[derive(Debug, Clone, Default)]
pub(crate) struct Moment {
    /// Replaces the recipe's own seed.
    pub seed: Option<u64>,
    /// That seed's place among those that are drawn, from 1.
    pub number: Option<usize>,
    /// The share of the loop that has passed, from 0 to 1.
    pub phase: f64,
    /// An option and a value that its rule must give, so that the value can be checked.
    pub trial: Option<(Key, String)>,
}

impl Moment {
    /// The start of any motion, for the first of the options' seeds.
    pub fn first_of(options: &Options) -> Self {
        let seeds = options.seeds.as_ref().filter(|_| !options.is_newer(Key::Seed, Key::Seeds));
        Self { seed: seeds.and_then(|seeds| seeds.0.first()).map(|range| *range.start()), ..Self::default() }
    }
}

/// The syntax of a rule of `vary` or of `animate`.
#[derive(PartialEq)]
pub(super) enum Rules {
    Varied,
    Eased,
}

impl Syntax<Rule> for Rules {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Rule> {
        let (action, leader) = Action::parse(*self == Self::Eased, &Prose.read(value, base)?, base)?;
        let rule = Rule { action, leader, base, source: Source::default() };
        for (key, value) in rule.extremes() {
            key.setting().recounted(&value, base, base).map_err(|error| error.within(key.name()))?;
        }
        Ok(rule)
    }

    fn write(&self, rule: &Rule, base: i64) -> Option<Value> {
        let Some(key) = rule.key() else { return Some("zoom".into()) };
        let recounted = |value: &str| match rule.base == base {
            true => value.into(),
            false => key.setting().with_base(value, rule.base, base),
        };
        let of_range = |range: &Range| range.ends().map(|end| recounted(&end)).join("..");
        let of = |option: &Alternative| match option {
            Alternative::Value(value) => recounted(value),
            Alternative::Range(range) => of_range(range),
        };
        let values = match &rule.action {
            Action::Vary(_, options) => Vec::from_iter(options.iter().map(of)).join("|"),
            Action::Ease(_, range) => of_range(range),
            Action::Zoom => String::new(),
        };
        let with = rule.leader.map(|leader| format!(" with {}", leader.name())).unwrap_or_default();
        Some(format!("{}{with}={values}", key.name()).into())
    }
}

impl Action {
    /// The action, and the option that it goes with.
    fn parse(is_eased: bool, text: &str, base: i64) -> Result<(Self, Option<Key>)> {
        let plain = lenient::plain(text);
        if is_eased && plain.eq_ignore_ascii_case("zoom") {
            return Ok((Self::Zoom, None));
        }
        let Some((name, values)) = text.split_once(['=', '＝']) else {
            let forms = if is_eased {
                "zoom, or KEY=FROM..TO such as round=0..0.5"
            } else {
                "KEY=A|B|C or KEY=LO..HI, such as face=flat|bevel"
            };
            bail!("cannot read the rule `{}`", excerpt(text); "give {forms}");
        };
        let names = lenient::plain(name).to_lowercase();
        let (name, leader) = match names.split_once(" with ").filter(|_| !is_eased) {
            Some((name, leader)) => (name, Some(Setting::find(leader.trim().trim_start_matches('-'))?.key())),
            None => (&names[..], None),
        };
        let name = name.trim().trim_start_matches('-');
        if name == "preset" {
            bail!("a preset cannot be ruled"; "give the options in which the presets differ");
        }
        let key = Setting::find(name)?;
        if NEVER_RULED.contains(&key.key()) || key.is_stored() || !key.affects_pictures() {
            bail!("`{name}` cannot be ruled"; "give an option that decides the picture, such as face or merge");
        }
        let rule = if is_eased { Self::eased(key, values, base) } else { Self::varied(key, values, base) };
        Ok((rule.map_err(|error| error.within(key.name()))?, leader))
    }

    fn eased(key: &'static Setting, values: &str, base: i64) -> Result<Self> {
        if NEVER_EASED.contains(&key.key()) {
            bail!("it cannot be eased, since all frames share it"; "ease another option, such as view");
        }
        match Range::parse(key, values, base)? {
            Some(range) if range.ends()[0] == range.ends()[1] => {
                bail!("the range {range} goes nowhere"; "give two different ends")
            }
            Some(range) => Ok(Self::Ease(key.key(), range)),
            None => {
                bail!("`{}` cannot be eased", excerpt(values); "give FROM..TO for an option that takes a number, such as round=0..0.5")
            }
        }
    }

    fn varied(key: &'static Setting, values: &str, base: i64) -> Result<Self> {
        let alternative = |text: &str| match Range::parse(key, text, base)? {
            Some(range) if range.runs_backwards() => {
                bail!("the range {range} runs backwards"; "give the lower end first")
            }
            Some(range) => Ok(Alternative::Range(range)),
            None if text.trim().is_empty() => {
                bail!("a value is missing"; "put one | between each two values")
            }
            None => Ok(Alternative::Value(text.trim().into())),
        };
        Ok(Self::Vary(key.key(), values.split(['|', '｜']).map(alternative).collect::<Result<_>>()?))
    }
}

impl Rule {
    /// The option that the rule sets. A zoom sets none.
    pub fn key(&self) -> Option<Key> {
        match self.action {
            Action::Vary(key, _) | Action::Ease(key, _) => Some(key),
            Action::Zoom => None,
        }
    }

    pub fn name(&self) -> &'static str {
        self.key().map_or("zoom", Key::name)
    }

    /// Refuses a rule that cannot take the same place in its list as its leader does.
    pub(super) fn require_to_fit(&self, leader: &Self) -> Result {
        let (own, other) = (self.name(), leader.name());
        match (&self.action, &leader.action, leader.leader) {
            (.., Some(first)) => {
                bail!("{own} cannot go with {other}, which itself goes with {}", first.name(); "let both go with one plain rule")
            }
            (Action::Vary(_, values), Action::Vary(_, others), _) if values.len() != others.len() => bail!(
                "{own} has {}, and {other} has {}", counted(values.len(), "value"), others.len();
                "rules that go together need lists of one length"
            ),
            _ => Ok(()),
        }
    }

    /// Every listed value and both ends of every range, each with the rule's option.
    pub fn extremes(&self) -> Vec<(Key, String)> {
        let of = |option: &Alternative| match option {
            Alternative::Value(value) => vec![value.clone()],
            Alternative::Range(range) => range.ends().into(),
        };
        match &self.action {
            Action::Vary(key, options) => options.iter().flat_map(of).map(|value| (*key, value)).collect(),
            Action::Ease(key, range) => range.ends().map(|end| (*key, end)).into(),
            Action::Zoom => Vec::new(),
        }
    }

    /// The values that a rule of `vary` lists, for changing them.
    pub fn listed_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let options =
            if let Action::Vary(_, options) = &mut self.action { &mut options[..] } else { &mut [] };
        options
            .iter_mut()
            .filter_map(|option| if let Alternative::Value(value) = option { Some(value) } else { None })
    }

    /// The value that the rule gives its option. A random choice depends only on the seed and the option's
    /// name, or its leader's. Stored recipes rely on that choice, so it must not change.
    pub(super) fn value(&self, seed: u64, moment: &Moment) -> Option<String> {
        let name = hash::of_bytes(self.name().bytes()) as i64;
        let share = |index: usize| (signed(hash(seed, Channel::Vary, [name, index as i64])) + 1.0) / 2.0;
        match (&self.action, &moment.trial) {
            (_, Some((key, value))) if Some(*key) == self.key() => Some(value.clone()),
            (Action::Vary(_, options), _) => {
                let deck = self.leader.map_or(name, |leader| hash::of_bytes(leader.name().bytes()) as i64);
                let dealt = hash::dealt(seed, options.len() as u64, hash(0, Channel::Vary, [deck]));
                Some(match &options[dealt as usize] {
                    Alternative::Value(value) => value.clone(),
                    Alternative::Range(range) => range.random(share),
                })
            }
            (Action::Ease(_, range), _) => Some(range.at((1.0 - (TAU * moment.phase).cos()) / 2.0)),
            (Action::Zoom, _) => None,
        }
    }
}
