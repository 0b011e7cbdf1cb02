//! A lesson: one web page that steps through pictures.
//!
//! Each picture is an SVG with an element on each line, and is stored as its difference from the one before.

use std::io::Write;
use std::time::Duration;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Job, in_a_script, in_language, svg};
use crate::problem::Result;
use crate::raster::parallel;
use crate::scene::{Scene, SlideText};
use crate::text::Language;

const PAGE: &str = include_str!("page.html");
const SCRIPT: &str = include_str!("player.js");

#[derive(Serialize)]
struct Slide<'a> {
    #[serde(flatten)]
    text: SlideText,
    milliseconds: u128,
    lines: Vec<Lines<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Lines<'a> {
    /// The range of lines to copy from the previous picture, as `[start, end]`.
    Kept([usize; 2]),
    New(&'a str),
}

pub(crate) fn write(
    delays: &[Duration],
    slide: &(dyn Fn(usize) -> Result<(Scene, SlideText)> + Sync),
    job: &Job,
    out: &mut dyn Write,
) -> Result {
    let language: Language = slide(0)?.0.language.parse()?;
    let mut page = in_language(PAGE, language);
    for (id, words) in language.for_a_script("lesson-") {
        page = page
            .replace(&format!("[[{id}]]"), &quick_xml::escape::escape(words.as_str().unwrap_or_default()));
    }
    let (head, foot) = page.split_once("SLIDES").expect("the page has a place for its slides");
    write!(out, "{head}[")?;
    let identity = job.identity;
    let draw = |index: usize| {
        let ((scene, text), mut picture) = (slide(index)?, Vec::new());
        svg::write(&scene, &Job { recipe: None, identity, threads: 1, progress: &|_| Ok(()) }, &mut picture)?;
        Ok((index, String::from_utf8_lossy(&picture).into_owned(), text))
    };
    let mut before = String::new();
    parallel::in_order(
        delays.len(),
        job.threads,
        || draw,
        job.progress,
        |(index, picture, text)| {
            let slide =
                Slide { text, milliseconds: delays[index].as_millis(), lines: difference(&before, &picture) };
            let json = in_a_script(&serde_json::to_string(&slide).map_err(std::io::Error::from)?);
            writeln!(out, "{}{json}", if index > 0 { "," } else { "" })?;
            before = picture;
            Ok(())
        },
    )?;
    Ok(write!(out, "]{}", foot.replace("SCRIPT", SCRIPT))?)
}

fn difference<'a>(before: &str, picture: &'a str) -> Vec<Lines<'a>> {
    let before = Vec::from_iter(before.lines());
    let places = FxHashMap::from_iter(before.iter().copied().zip(0..));
    let mut lines = Vec::new();
    for line in picture.lines() {
        match lines.last_mut() {
            Some(Lines::Kept([_, end])) if before.get(*end) == Some(&line) => *end += 1,
            _ => lines
                .push(places.get(line).map_or(Lines::New(line), |&first| Lines::Kept([first, first + 1]))),
        }
    }
    lines
}
