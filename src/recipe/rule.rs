//! The rules of `vary` and `animate`, which give an option its value from the seed or from the time.

use std::f64::consts::TAU;

use super::form::Kind;
use super::range::Range;
use super::setting::Setting;
use crate::error::{Result, bail, excerpt};
use crate::hash::{self, Channel, hash, signed};
use crate::typed;

/// No rule may set these options, since they decide which pictures the rules produce.
const NEVER_RULED: [&str; 3] = ["seed", "vary", "animate"];
/// `animate` may not ease these options, since all frames must share the page's size, timing and numbering.
const NEVER_EASED: [&str; 6] = ["size", "dpi", "bleed", "duration", "fps", "index-base"];

#[derive(Debug, Clone)]
pub(super) enum Rule {
    Vary { key: &'static Setting, options: Vec<Alternative> },
    Ease { key: &'static Setting, range: Range },
    Zoom,
}

#[derive(Debug, Clone)]
pub(super) enum Alternative {
    Value(String),
    Range(Range),
}

/// The seed and the time in an animation's loop at which rules are evaluated.
#[derive(Debug, Clone, Default)]
pub(crate) struct Moment {
    /// Replaces the recipe's own seed.
    pub seed: Option<u64>,
    /// The share of the loop that has passed, from 0 to 1.
    pub phase: f64,
    /// An option and a value that its rule must give, so that the value can be checked.
    pub trial: Option<(&'static str, String)>,
}

impl Rule {
    /// `option` is `vary` or `animate`. Positions in the text count from `base`.
    pub fn parse(option: &str, text: &str, base: i64) -> Result<Self> {
        let (is_eased, plain) = (option == "animate", typed::plain(text));
        if is_eased && plain.eq_ignore_ascii_case("zoom") {
            return Ok(Self::Zoom);
        }
        let Some((name, values)) = text.split_once(['=', '＝']) else {
            let forms = if is_eased {
                "zoom, or KEY=FROM..TO such as round=0..0.5"
            } else {
                "KEY=A|B|C or KEY=LO..HI, such as face=flat|bevel"
            };
            bail!("cannot read the rule `{}`", excerpt(text); "give {forms}");
        };
        let name = typed::plain(name).trim_start_matches('-').to_lowercase();
        if name == "preset" {
            bail!("a preset cannot be ruled"; "give the options in which the presets differ");
        }
        let key = Setting::find(&name)?;
        if NEVER_RULED.contains(&key.name()) || key.is_stored() || !key.affects_pictures() {
            bail!("`{name}` cannot be ruled"; "give an option that decides the picture, such as face or merge");
        }
        let rule = if is_eased { Self::eased(key, values, base) } else { Self::varied(key, values, base) };
        rule.map_err(|error| error.within(key.name()))
    }

    fn eased(key: &'static Setting, values: &str, base: i64) -> Result<Self> {
        if NEVER_EASED.contains(&key.name()) {
            bail!("it cannot be eased, since all frames share it"; "ease another option, such as view");
        }
        match Range::parse(key, values, base)? {
            Some(range) if range.ends()[0] == range.ends()[1] => {
                bail!("the range {range} goes nowhere"; "give two different ends")
            }
            Some(range) => Ok(Self::Ease { key, range }),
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
        Ok(Self::Vary { key, options: values.split(['|', '｜']).map(alternative).collect::<Result<_>>()? })
    }

    /// The option that holds this rule.
    pub fn option(&self) -> &'static str {
        if matches!(self, Self::Vary { .. }) { "vary" } else { "animate" }
    }

    pub fn key(&self) -> Option<&'static Setting> {
        match *self {
            Self::Vary { key, .. } | Self::Ease { key, .. } => Some(key),
            Self::Zoom => None,
        }
    }

    pub fn name(&self) -> &'static str {
        self.key().map_or("zoom", Setting::name)
    }

    pub fn may_name_files(&self) -> bool {
        self.key().is_some_and(|key| matches!(key.kind(), Kind::File | Kind::Palette))
    }

    /// Whether the option that this rule sets can change how a photograph or word is split into Ls.
    pub fn shapes_a_mosaic(&self) -> bool {
        self.key().is_some_and(|key| {
            ["Board", "Page", "Subject"].contains(&key.group())
                || ["turn", "focus", "merge-cap", "font"].contains(&key.name())
        })
    }

    /// Every listed value, and both ends of every range.
    pub fn extremes(&self) -> Vec<String> {
        let of = |option: &Alternative| match option {
            Alternative::Value(value) => vec![value.clone()],
            Alternative::Range(range) => range.ends().into(),
        };
        match self {
            Self::Vary { options, .. } => options.iter().flat_map(of).collect(),
            Self::Ease { range, .. } => range.ends().into(),
            Self::Zoom => Vec::new(),
        }
    }

    /// The value that the rule gives its option. A random choice depends only on the seed and the option's
    /// name. Stored recipes rely on that choice, so it must not change.
    pub fn value(&self, seed: u64, moment: &Moment) -> Option<String> {
        let name = hash::of_bytes(self.name().bytes()) as i64;
        let share = |index: usize| (signed(hash(seed, Channel::Vary, [name, index as i64])) + 1.0) / 2.0;
        match (self, &moment.trial) {
            (_, Some((key, value))) if *key == self.name() => Some(value.clone()),
            (Self::Vary { options, .. }, _) => Some(
                match &options
                    [hash::dealt(seed, options.len() as u64, hash(0, Channel::Vary, [name])) as usize]
                {
                    Alternative::Value(value) => value.clone(),
                    Alternative::Range(range) => range.random(share),
                },
            ),
            (Self::Ease { range, .. }, _) => Some(range.at((1.0 - (TAU * moment.phase).cos()) / 2.0)),
            (Self::Zoom, _) => None,
        }
    }

    /// The rule as it is typed, with each value and each end of a range passed through `reword`.
    pub fn written(&self, reword: impl Fn(&str) -> String) -> String {
        let of_range = |range: &Range| range.ends().map(|end| reword(&end)).join("..");
        let of = |option: &Alternative| match option {
            Alternative::Value(value) => reword(value),
            Alternative::Range(range) => of_range(range),
        };
        match self {
            Self::Vary { key, options } => {
                format!("{}={}", key.name(), Vec::from_iter(options.iter().map(of)).join("|"))
            }
            Self::Ease { key, range } => format!("{}={}", key.name(), of_range(range)),
            Self::Zoom => "zoom".into(),
        }
    }
}
