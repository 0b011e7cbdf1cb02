//! Values that are valid, but are likely not what was meant. They keep their meaning, with a warning.

use super::file::Entry;
use super::form::Kind;
use super::setting::Setting;
use super::value::Value;
use crate::notation::lenient;
use crate::problem::Warning;
use crate::text;

/// `on_paper` says that the page has a physical size, beside which a length in pixels is suspect.
pub(super) fn slip(setting: &'static Setting, entry: &Entry, on_paper: bool) -> Option<Warning> {
    let (name, value) = (setting.name(), &entry.value);
    let doubt = match setting.kind() {
        Kind::Color | Kind::Palette => decimal_color(&value.parts().ok()?, setting.kind())?,
        Kind::Place if setting.repeats() => decimal_color_of_a_mark(value)?,
        Kind::Length => {
            let text = value.plain().ok()?;
            let unit = likely_unit(&text, name).filter(|&unit| on_paper || unit == "in")?;
            format!("{text} is read as pixels; write {text}{unit} if that is meant, or {text}px")
        }
        Kind::Text if entry.line.is_some() => swallowed_backslash(&value.to_string())?,
        _ => return None,
    };
    Some(Warning::new(name, format!("⟦{name}⟧ {doubt}")))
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
    let number = lenient::number(text).ok()?.filter(|&number| number > 0.0)?;
    Some(match option {
        "bleed" | "margin" if number < 1.0 => "in",
        "outline" | "grid-width" | "font-size" => "pt",
        _ => "mm",
    })
}
