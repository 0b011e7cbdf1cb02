//! The values of a recipe's options, as flags would give them.

use std::collections::BTreeMap;

use crate::recipe::Options;
use crate::{Setting, Value};

/// Values by the name of their option. Only an option that repeats can have no value or several.
pub(super) type Values = BTreeMap<String, Vec<String>>;

pub(super) fn of(options: &Options) -> Values {
    let texts = |setting: &Setting, value| match value {
        Value::List(items) if setting.repeats() => items.iter().map(Value::to_string).collect(),
        Value::Switch(on) => vec![if on { "on" } else { "off" }.into()],
        value => vec![value.to_string()],
    };
    let settings = Setting::all().filter(|setting| setting.affects_pictures());
    settings
        .filter_map(|setting| Some((setting.name().into(), texts(setting, options.value(setting.key())?))))
        .collect()
}

/// The flags that turn one recipe into another, apart from their files.
pub(super) fn changes(from: &Options, to: &Options) -> Values {
    let (before, mut flags) = (of(from), of(to));
    flags.retain(|name, values| before.get(name) != Some(values));
    for (name, values) in &mut flags {
        let has_items = before.get(name).is_some_and(|items| !items.is_empty());
        if has_items && Setting::named(name).is_some_and(Setting::repeats) {
            values.insert(0, "none".into());
        }
    }
    flags
}
