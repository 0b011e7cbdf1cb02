//! The recipe file format.

use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::declare::Scope;
use super::options::Options;
use super::setting::SETTINGS;
use super::value::Value;
use crate::notation::Size;
use crate::problem::{Error, Result, bail, excerpt};

pub(super) const VERSION: u8 = 2;
/// Far more TOML tokens than a real recipe has. A long text, such as a stored tiling, is one token.
const MAX_TOKENS: usize = 200_000;

/// One option as it was given.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub name: String,
    pub value: Value,
    /// Its line in a file, or `None` for a flag.
    pub line: Option<usize>,
}

impl Entry {
    pub fn flag(name: &str, value: impl Into<Value>) -> Self {
        Self { name: name.into(), value: value.into(), line: None }
    }

    pub fn blame(&self, error: Error) -> Error {
        blame(error, &self.name, self.line)
    }
}

/// Adds to an error where the option was given: on a line of a file, or as a flag.
pub(super) fn blame(error: Error, name: &str, line: Option<usize>) -> Error {
    match line {
        Some(line) => error.within(format_args!("line {line}, {}", excerpt(name))),
        None => error.within(format_args!("⟦{}⟧", excerpt(name))),
    }
}

/// A recipe's version and its entries.
pub(super) fn parse(text: &str) -> Result<(u8, Vec<Entry>)> {
    let old_mac = (!text.contains('\n')).then(|| text.replace('\r', "\n"));
    let text = old_mac.as_deref().unwrap_or(text);
    if toml_parser::Source::new(text).lex().nth(MAX_TOKENS).is_some() {
        bail!("the recipe is past the limit of {MAX_TOKENS} words, signs and lines"; "check that it is the right file");
    }
    let line_at = |offset: usize| 1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count();
    let table = DeTable::parse(text).map_err(|error| {
        let line = line_at(error.span().map_or(0, |span| span.start));
        Error::new(error.message().trim_end())
            .within(format_args!("line {line}"))
            .with_hint(hint(text.lines().nth(line - 1).unwrap_or_default()))
    })?;
    if table.get_ref().len() > 2 * SETTINGS.len() {
        bail!("the recipe has more keys than there are options"; "check that it is the right file");
    }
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
    let Some(version) = version.parse().ok().filter(|version| (1..=VERSION).contains(version)) else {
        bail!(
            "the recipe has version {}, and this release reads versions 1 to {VERSION}", excerpt(&version);
            "install a newer tromino, or correct the version"
        );
    };
    if version == 1 {
        entries.iter_mut().for_each(migrate);
    }
    Ok((version, entries))
}

/// Rewrites a value of version 1 that version 2 refuses. The other difference between the two is in what
/// options imply for each other, for which each option's [`Source`](super::Source) has its version.
fn migrate(entry: &mut Entry) {
    let in_pixels = |size: &str| Size::with_bare_pixels(size).map_or(size.into(), |size| size.to_string());
    let of_a_rule = |rule: &Value| match rule.to_string().split_once('=') {
        Some((key, sizes)) if key.trim() == "size" => {
            format!("size={}", Vec::from_iter(sizes.split('|').map(in_pixels)).join("|")).into()
        }
        _ => rule.clone(),
    };
    match (entry.name.as_str(), entry.value.plain()) {
        ("size", Ok(size)) => entry.value = in_pixels(&size).into(),
        ("vary", _) => entry.value = Value::List(entry.value.items().iter().map(of_a_rule).collect()),
        _ => {}
    }
}

/// A hint on how to fix a line that is not valid TOML.
fn hint(line: &str) -> String {
    let odd_space = line.chars().find(|&c| !c.is_ascii() && (c.is_whitespace() || c == '\u{200b}'));
    if line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~") {
        "this line is a Markdown fence: remove it, and the one that closes it".into()
    } else if let Some(space) = odd_space {
        format!(
            "this line has a no-break or other special space (U+{:04X}): type a plain space in its place",
            u32::from(space)
        )
    } else if line.contains(['“', '”', '‘', '’', '„']) {
        "this line has curly quotes: text needs straight ones, as in `title = \"Ls\"`".into()
    } else if line.contains('\\') {
        "between double quotes a backslash is an escape: use single quotes, as in `font = 'C:\\a.ttf'`".into()
    } else {
        "a recipe is TOML, with lines such as `order = 5` and `hole = \"2,3\"`; text needs straight quotes"
            .into()
    }
}

/// Converts a TOML value. A number that would not survive as an `i64` or `f64`, such as a seed past 2^63 or
/// the title `1.50`, is kept as text.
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

/// A value as TOML. Non-ASCII text always gets double quotes, because the ASCII copy of the recipe in a PNG
/// needs `\U` escapes, which work only there.
fn toml_of(value: Value) -> String {
    match value {
        Value::Text(text) if !text.is_ascii() => TomlStringBuilder::new(&text).as_basic().to_toml_value(),
        Value::Text(text) => text.to_toml_value(),
        Value::Switch(_) | Value::Whole(_) | Value::Number(_) => value.to_string(),
        Value::List(items) => format!("[{}]", items.into_iter().map(toml_of).collect::<Vec<_>>().join(", ")),
    }
}

impl Options {
    /// Every option of a picture as a recipe file.
    pub fn to_toml(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        let mut group = "";
        for setting in
            SETTINGS.iter().filter(|setting| !matches!(setting.0.scope, Scope::Text | Scope::Input))
        {
            if let Some(value) = self.value(setting.key()).map(toml_of) {
                if std::mem::replace(&mut group, setting.group()) != setting.group() {
                    text += &format!("\n# {group}\n");
                }
                text += &format!("{} = {value}\n", setting.name());
            }
        }
        text
    }
}
