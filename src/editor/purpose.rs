//! What a file that is dropped on the page is for, judged by its contents.

use serde_json::{Value, json};

use super::uploads::base_name;
use crate::color::palette_files;
use crate::field::Photo;
use crate::field::svg_file::{self, Ink};
use crate::text::Family;
use crate::{Check, Recipe, io};

pub(super) fn describe(contents: &[u8]) -> Value {
    let purpose = of(contents);
    json!({
        "purpose": purpose,
        "names": if purpose == "recipe" { files_named_in(contents) } else { Vec::new() },
        "distanceFromRegular": if purpose == "font" { Family::distance_from_regular(contents) } else { 0.0 },
    })
}

/// The names, without their folders, of what may be files in a recipe.
fn files_named_in(recipe: &[u8]) -> Vec<String> {
    let table = io::read_text(recipe).ok().and_then(|decoded| decoded.text.parse::<toml::Table>().ok());
    let named = |key| Some(base_name(table.as_ref()?.get(key)?.as_str()?).into());
    ["image", "motif", "mask", "roster", "from", "font", "palette", "cmyk"]
        .into_iter()
        .filter_map(named)
        .collect()
}

/// The option that should take the file, or `recipe`.
fn of(contents: &[u8]) -> &'static str {
    const FONTS: [&[u8]; 6] = [b"\0\x01\0\0", b"OTTO", b"ttcf", b"true", b"wOFF", b"wOF2"];
    let has_at = |offset: usize, signature: &[u8]| {
        contents.get(offset..).is_some_and(|rest| rest.starts_with(signature))
    };
    if has_at(0, b"%PDF") || (Photo::is_picture(contents) && Recipe::new().load_from(contents).is_ok()) {
        "recipe"
    } else if has_at(36, b"acsp") {
        "cmyk"
    } else if has_at(0, b"ASEF") {
        "palette"
    } else if FONTS.iter().any(|signature| has_at(0, signature)) {
        "font"
    } else {
        io::read_text(contents).map_or("image", |decoded| of_text(&decoded.text))
    }
}

fn of_text(text: &str) -> &'static str {
    let is_version = |line: &str| line.split_once('=').is_some_and(|(key, _)| key.trim() == "version");
    let is_a_rosters_heading = |line: &str| {
        let mut words =
            line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']).to_lowercase());
        line.contains([',', ';', '\t'])
            && words.any(|word| ["version", "name", "id"].contains(&word.as_str()))
    };
    // A grid of three columns also reads as red, green and blue, so a tiling is tried first.
    let is_tiling = || Check::read(text.as_bytes(), None).is_ok_and(|check| check.board().is_some());
    let has_letters = text.contains(|c: char| c.is_ascii_alphabetic() || c == '#');
    if text.contains("<svg") && Recipe::new().load_from(text.as_bytes()).is_err() {
        if svg_file::read(text.as_bytes(), Ink::Fills).is_ok() { "mask" } else { "motif" }
    } else if text.trim_start().starts_with('<') || text.lines().any(is_version) {
        "recipe"
    } else if text.lines().take(20).any(is_a_rosters_heading) {
        "roster"
    } else if has_letters && palette_files::read(text.as_bytes()).is_ok() && !is_tiling() {
        "palette"
    } else {
        "from"
    }
}
