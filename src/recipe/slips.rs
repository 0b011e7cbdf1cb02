//! Values that are valid, but are likely not what was meant. They keep their meaning, with a warning.

use super::form::Kind;
use super::setting::Setting;
use super::value::Value;
use crate::units::{Extent, Length, PAPERS, Size};
use crate::warning::Warning;
use crate::{text, typed};

/// A bare size below this is more likely inches or centimetres than pixels.
const FEW_PIXELS: f64 = 100.0;

#[derive(Debug, Clone)]
pub(super) struct Slip {
    pub warning: Warning,
    /// The value is suspect only if the page has a size on paper, which another layer may give.
    pub only_on_paper: bool,
}

pub(super) fn slip(setting: &'static Setting, value: &Value, is_in_a_file: bool) -> Option<Slip> {
    let (name, mut only_on_paper) = (setting.name(), false);
    let doubt = match setting.kind() {
        Kind::Color | Kind::Palette => decimal_color(&value.parts().ok()?, setting.kind())?,
        Kind::Place if setting.repeats() => decimal_color_of_a_mark(value)?,
        Kind::Size => bare_size(&value.plain().ok()?)?,
        Kind::Length => {
            let text = value.plain().ok()?;
            let unit = likely_unit(&text, name)?;
            only_on_paper = unit != "in";
            format!("{text} is read as pixels; write {text}{unit} if that is meant, or {text}px")
        }
        Kind::Text if is_in_a_file => swallowed_backslash(&value.to_string())?,
        Kind::Switch | Kind::Whole | Kind::Number | Kind::Choice | Kind::Place | Kind::Text | Kind::File => {
            return None;
        }
    };
    Some(Slip { warning: Warning::new(name, format!("⟦{name}⟧ {doubt}")), only_on_paper })
}

/// Warns of three decimal digits, which are read as a short hex colour. `255` is rarely meant that way, but a
/// grey such as `222` usually is, and gets no warning.
fn decimal_color(parts: &[String], kind: Kind) -> Option<String> {
    let is_channel = |part: &String| part.len() == 3 && part.parse::<u8>().is_ok();
    let is_gray = |part: &String| part.bytes().all(|digit| digit == part.as_bytes()[0]);
    if !parts.iter().all(is_channel) || parts.iter().all(is_gray) {
        return None;
    }
    match parts {
        [gray] if !gray.starts_with('0') => Some(format!(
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

fn decimal_color_of_a_mark(marks: &Value) -> Option<String> {
    let marks = if let Value::List(marks) = marks { marks } else { std::slice::from_ref(marks) };
    let color = |mark: &Value| Value::from(mark.plain().ok()?.split_once('=')?.1).parts().ok();
    marks.iter().filter_map(color).find_map(|parts| decimal_color(&parts, Kind::Color))
}

fn bare_size(text: &str) -> Option<String> {
    // The last number decides the unit, and only a word such as `landscape` may follow a bare one.
    let after =
        text.rsplit(|c: char| c.is_ascii_digit()).next()?.trim_matches([' ', ',', '(', ')']).to_lowercase();
    let size =
        text.parse::<Size>().ok().filter(|_| ["", "landscape", "portrait"].contains(&after.as_str()))?;
    let (sides, tidy) = match size.0 {
        Extent::Width(width) => ([width.value; 2], width.value.to_string()),
        Extent::Sides([width, height]) if width.is_physical() => {
            let likely = Size(Extent::Sides([width, Length { unit: width.unit, ..height }]));
            return Some(format!("{text} is read as {size}; for one unit on both sides, write {likely}"));
        }
        Extent::Sides([width, height]) => {
            let (width, height) = (width.value, height.value);
            ([width.min(height), width.max(height)], format!("{width}x{height}"))
        }
        Extent::Paper(..) => return None,
    };
    if sides[0] < FEW_PIXELS && sides[1] <= FEW_PIXELS {
        return Some(format!("{text} is read as pixels; for a print, write {tidy}in or {tidy}cm"));
    }
    let paper = PAPERS.iter().find(|paper| paper.sides.map(|side| side.value) == sides)?;
    Some(format!("{text} is read as pixels; for the paper, write {}", paper.name))
}

/// Between double quotes, TOML reads the `\t` of `\times` as a tab.
fn swallowed_backslash(text: &str) -> Option<String> {
    const ESCAPES: [(char, char); 6] =
        [('\t', 't'), ('\n', 'n'), ('\r', 'r'), ('\x08', 'b'), ('\x0c', 'f'), ('\x1b', 'e')];
    let command = |(at, character): (usize, char)| {
        let (_, letter) = ESCAPES.into_iter().find(|escape| escape.0 == character)?;
        let name = String::from_iter(
            [letter].into_iter().chain(text[at + 1..].chars().take_while(char::is_ascii_alphabetic)),
        );
        // A real line break before "e" or "u" would look like `\ne` or `\nu`, so a line break is suspect only
        // inside a formula.
        let is_suspect = character != '\n' || text[..at].matches('$').count() % 2 == 1;
        (is_suspect && text::is_command(&name)).then_some(name)
    };
    let name = text.char_indices().find_map(command)?;
    Some(format!(
        "has lost its \\{name}, since a backslash between double quotes is an escape; use single quotes"
    ))
}

/// The unit that a length without one was probably meant to have. On paper, pixels are seldom meant.
fn likely_unit(text: &str, option: &str) -> Option<&'static str> {
    let number = typed::number(text).ok()?.filter(|&number| number > 0.0)?;
    Some(match option {
        "bleed" | "margin" if number < 1.0 => "in",
        "outline" | "grid-width" | "font-size" => "pt",
        _ => "mm",
    })
}
