//! Values that are valid, but are likely not what was meant. They keep their meaning, with a warning.

use super::options::Options;
use super::{Kind, Setting, Value};
use crate::typed;
use crate::units::{Extent, PAPERS, Size};
use crate::warning::Warning;

/// A bare size below this is more likely inches or centimetres than pixels.
const FEW_PIXELS: f64 = 100.0;

/// `options` have the whole layer in which the value stood.
pub(super) fn slip(setting: &'static Setting, value: &Value, options: &Options) -> Option<Warning> {
    let doubt = match setting.kind() {
        Kind::Color | Kind::Palette => decimal_color(&value.parts().ok()?, setting.kind()),
        Kind::Size => bare_size(&value.plain().ok()?),
        Kind::Length => bare_length(&value.plain().ok()?, setting.name(), options),
        _ => None,
    };
    Some(Warning::new(setting.name(), format!("--{} {}", setting.name(), doubt?)))
}

/// Three digits are short hex, which few who type `255` mean. Those who type `222` do.
fn decimal_color(parts: &[String], kind: Kind) -> Option<String> {
    let is_channel = |part: &String| part.len() == 3 && !part.starts_with('0') && part.parse::<u8>().is_ok();
    let is_gray = |part: &String| part.bytes().all(|digit| digit == part.as_bytes()[0]);
    if !parts.iter().all(is_channel) || parts.iter().all(is_gray) {
        return None;
    }
    match parts {
        [gray] => Some(format!(
            "{gray} is read as the hex color #{gray}; for a gray, write \"rgb({gray},{gray},{gray})\""
        )),
        [red, green, blue, ..] if kind == Kind::Palette => Some(format!(
            "{} is read as {} hex colors, the first #{red}; for one color, write \"rgb({red},{green},{blue})\"",
            parts.join(","),
            parts.len()
        )),
        _ => None,
    }
}

fn bare_size(text: &str) -> Option<String> {
    if text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X') || c == '"') {
        return None;
    }
    let sides = match text.parse::<Size>().ok()?.0 {
        Extent::Width(width) => [width.value; 2],
        Extent::Sides([width, height]) => [width.value.min(height.value), width.value.max(height.value)],
        Extent::Paper(_) | Extent::Landscape(_) => return None,
    };
    if sides[1] < FEW_PIXELS {
        return Some(format!("{text} is read as pixels; for a print, write {text}in or {text}cm"));
    }
    let paper = PAPERS.iter().find(|paper| paper.sides.map(|side| side.value) == sides)?;
    Some(format!("{text} is read as pixels; for the paper, write {}", paper.name))
}

/// On paper a pixel is so small that a bare number is seldom meant as one.
fn bare_length(text: &str, name: &str, options: &Options) -> Option<String> {
    let number = typed::number(text).ok()?.filter(|&number| number > 0.0)?;
    let on_paper = options.size.flatten().is_some_and(Size::is_physical)
        || options.cell.is_some_and(|cell| cell.is_physical());
    let likely = match name {
        "bleed" | "margin" if number < 1.0 => "in",
        _ if !on_paper => return None,
        "outline" | "grid-width" | "font-size" => "pt",
        _ => "mm",
    };
    Some(format!("{text} is read as pixels; write {text}{likely} if that is meant, or {text}px"))
}
