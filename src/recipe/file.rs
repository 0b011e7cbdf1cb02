//! The recipe file format.

use toml::de::{DeTable, DeValue};

use super::Value;
use super::options::{Options, SETTINGS};
use super::schema::Scope;
use crate::error::{Error, Result, bail, excerpt};

const VERSION: &str = "1";

/// One option as it was given.
pub(super) struct Entry {
    pub name: String,
    pub value: Value,
    /// Its line in a file. A flag has none.
    pub line: Option<usize>,
}

impl Entry {
    /// Adds to an error where the option stood.
    pub fn blame(&self, error: Error) -> Error {
        match self.line {
            Some(line) => error.within(format_args!("line {line}, {}", excerpt(&self.name))),
            None => error.within(format_args!("--{}", excerpt(&self.name))),
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Vec<Entry>> {
    let old_mac = (!text.contains('\n')).then(|| text.replace('\r', "\n"));
    let text = old_mac.as_deref().unwrap_or(text);
    let breaks: Vec<_> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let line_at = |offset: usize| 1 + breaks.partition_point(|&at| at < offset);
    let table = DeTable::parse(text).map_err(|error| {
        Error::new(error.message().trim_end())
            .within(format_args!("line {}", line_at(error.span().map_or(0, |span| span.start))))
            .with_hint(
                "a recipe is TOML, with lines such as `order = 5` and `hole = \"2,3\"`; \
                 text needs straight quotes",
            )
    })?;
    let mut entries = Vec::new();
    for (key, value) in table.get_ref() {
        let mut entry = Entry {
            name: key.get_ref().to_string(),
            value: Value::List(Vec::new()),
            line: Some(line_at(key.span().start)),
        };
        entry.value = value_of(value.get_ref()).map_err(|error| entry.blame(error))?;
        entries.push(entry);
    }
    entries.sort_by_key(|entry| entry.line);

    let Some(version) = entries.iter().position(|entry| entry.name == "version") else {
        bail!("the recipe has no version"; "add the line `version = {VERSION}`");
    };
    let version = entries.remove(version).value.to_string();
    if version != VERSION {
        bail!(
            "the recipe has version {}, and this release reads version {VERSION}", excerpt(&version);
            "install a newer tromino, or correct the version"
        );
    }
    Ok(entries)
}

/// A number that its type would change, such as a seed past 2^63 or the title `1.50`, stays text.
fn value_of(toml: &DeValue) -> Result<Value> {
    Ok(match toml {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(on) => Value::Switch(*on),
        DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix()) {
            Ok(whole) => whole.try_into().map_or_else(|_| whole.to_string().into(), Value::Whole),
            Err(_) => number.to_string().into(),
        },
        DeValue::Float(number) => match number.as_str().parse::<f64>() {
            Ok(value) if value.to_string() == number.as_str() => Value::Number(value),
            _ => number.as_str().into(),
        },
        DeValue::Array(items) => {
            Value::List(items.iter().map(|item| value_of(item.get_ref())).collect::<Result<_>>()?)
        }
        _ => bail!(
            "a {} cannot stand here", toml.type_str();
            "keys stand at the top level, with text, a number, a list, true or false"
        ),
    })
}

fn toml_of(value: Value) -> toml::Value {
    match value {
        Value::Switch(on) => on.into(),
        Value::Whole(number) => number.into(),
        Value::Number(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.into_iter().map(toml_of).collect::<Vec<_>>().into(),
    }
}

pub(super) fn write(options: &Options) -> String {
    let mut text = format!("version = {VERSION}\n");
    let mut group = "";
    for setting in SETTINGS.iter().filter(|setting| !matches!(setting.scope, Scope::Text | Scope::Input)) {
        if let Some(value) = (setting.current)(options).map(toml_of) {
            if std::mem::replace(&mut group, setting.group) != setting.group {
                text += &format!("\n# {group}\n");
            }
            text += &format!("{} = {value}\n", setting.name());
        }
    }
    text
}
