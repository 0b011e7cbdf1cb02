//! The recipe file format.

use toml::de::{DeTable, DeValue};

use super::options::{Options, SETTINGS};
use super::setting::Scope;
use crate::error::{Error, Result, bail, excerpt};

const VERSION: &str = "1";

/// One option as it was given.
pub(super) struct Entry {
    pub name: String,
    pub value: String,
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
            value: String::new(),
            line: Some(line_at(key.span().start)),
        };
        entry.value = as_text(value.get_ref(), true).map_err(|error| entry.blame(error))?;
        entries.push(entry);
    }
    entries.sort_by_key(|entry| entry.line);

    let Some(version) = entries.iter().position(|entry| entry.name == "version") else {
        bail!("the recipe has no version"; "add the line `version = {VERSION}`");
    };
    let version = entries.remove(version).value;
    if version != VERSION {
        bail!(
            "the recipe has version {}, and this release reads version {VERSION}", excerpt(&version);
            "install a newer tromino, or correct the version"
        );
    }
    Ok(entries)
}

/// A value as it would be typed after its flag. A list becomes its items with commas between.
fn as_text(value: &DeValue, may_be_list: bool) -> Result<String> {
    Ok(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string(), |n| n.to_string()),
        DeValue::Float(number) => number.as_str().to_owned(),
        DeValue::Boolean(on) => on.to_string(),
        DeValue::Array(items) if may_be_list => {
            items.iter().map(|item| as_text(item.get_ref(), false)).collect::<Result<Vec<_>>>()?.join(",")
        }
        _ => {
            bail!(
                "a {} cannot stand here", value.type_str();
                "keys stand at the top level, with text, a number, true or false"
            )
        }
    })
}

pub(super) fn write(options: &Options) -> String {
    let mut text = format!("version = {VERSION}\n");
    let mut group = "";
    for setting in SETTINGS.iter().filter(|setting| !matches!(setting.scope, Scope::Text | Scope::Input)) {
        if let Some(value) = (setting.write)(options) {
            if std::mem::replace(&mut group, setting.group) != setting.group {
                text += &format!("\n# {group}\n");
            }
            text += &format!("{} = {value}\n", setting.name());
        }
    }
    text
}
