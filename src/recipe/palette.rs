//! The value of the option `palette`.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::form::{Form, Kind};
use super::layer::Layer;
use super::presets::Preset;
use super::syntax::Syntax;
use super::value::Value;
use crate::color::palette::{NAMED, Palette};
use crate::color::palette_sources;
use crate::problem::{Error, Result};

#[derive(Debug, Clone)]
pub(crate) enum PaletteOrFile {
    Palette(Palette),
    /// The name of a palette file or a photograph.
    File(String),
}

impl fmt::Display for PaletteOrFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Palette(palette) => palette.fmt(f),
            Self::File(name) => name.fmt(f),
        }
    }
}

impl FromStr for PaletteOrFile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Colors.read(&text.into(), 1)
    }
}

/// Colours, a palette's or a preset's name, a link, or a file's name.
pub(super) struct Colors;

impl Syntax<PaletteOrFile> for Colors {
    fn form(&self) -> Form {
        Kind::Palette.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<PaletteOrFile> {
        let palette = match (colors(value), value) {
            (Err(_), Value::Text(link)) if link.contains("://") || link.contains("coolors.co/") => {
                palette_sources::from_link(link.trim())
            }
            (Err(_), Value::Text(name)) if Preset::find(name).is_ok() => of_preset(name),
            (Err(_), Value::Text(name)) if has_extension(name) => {
                return Ok(PaletteOrFile::File(name.clone()));
            }
            (colors, _) => colors,
        };
        palette.map(PaletteOrFile::Palette)
    }

    fn write(&self, palette: &PaletteOrFile, _: i64) -> Option<Value> {
        Some(palette.to_string().into())
    }
}

/// A palette's name, or colours in a list or in one text.
fn colors(value: &Value) -> Result<Palette> {
    match value {
        Value::List(items) if items.len() == 1 => items[0].plain()?.parse(),
        Value::List(_) => {
            Palette::new(value.parts()?.iter().map(|color| color.parse()).collect::<Result<_>>()?)
        }
        _ => value.plain()?.parse(),
    }
}

/// A preset's colours, without whether it blends them.
fn of_preset(name: &str) -> Result<Palette> {
    let entries = Layer::of_preset(name)?.entries;
    let named = |key| entries.iter().find(|entry| entry.name == key).map(|entry| &entry.value);
    match (named("palette"), named("preset")) {
        (Some(palette), _) => Palette::new(colors(palette)?.colors),
        (None, Some(base)) => of_preset(&base.text()?),
        (None, None) => Ok(NAMED[0].palette()),
    }
}

fn has_extension(name: &str) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
    !extension.is_empty() && extension.chars().all(char::is_alphabetic)
}
