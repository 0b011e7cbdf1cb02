//! Sets a line of text: chooses a font for each character, and places the glyphs.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use kurbo::{Affine, Point, Vec2};
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

use super::family::Style;
use super::{Family, Font};
use crate::color::Color;
use crate::io::{FontQuery, Resources};
use crate::problem::{Error, Result, Warning};
use crate::scene::{Align, Atom, Glyph, Part, Shape, Text, Words};

const MAX_LACKING: usize = 8;
/// The size of a superscript or subscript, relative to its base symbol. The offsets below are relative too.
const SCRIPT_SIZE: f64 = 0.72;
const SCRIPT_GAP: f64 = 0.03;
const POWER_RISE: f64 = 0.42;
const INDEX_DROP: f64 = 0.2;

/// The arrows of formulas that Noto Sans lacks.
static ARROWS: LazyLock<Font> = LazyLock::new(|| {
    let data: &[u8] = include_bytes!("../../assets/fonts/NotoSansMath-Arrows.ttf");
    Font::new(Arc::new(data), 0).expect("the bundled fonts are sound")
});

/// Sets each character in the first font that has it: the user's, the bundled one, the system's.
#[derive(Clone, Default)]
pub(crate) struct Typesetter {
    own: Option<Family>,
    borrowed: Vec<Font>,
}

impl Typesetter {
    pub fn new(own: Option<Family>) -> Self {
        Self { own, borrowed: Vec::new() }
    }

    /// Finds a font for every character of `text`, with a warning for each font taken from the system. It is
    /// an error if no font has some character.
    pub fn borrow_fonts(&mut self, text: &str, resources: &Resources, warnings: &mut Vec<Warning>) -> Result {
        let mut lacking = Vec::new();
        let characters: BTreeSet<_> = text.chars().filter(|&c| !c.is_whitespace() && !invisible(c)).collect();
        let named = |character: char| format!("`{character}` (U+{:04X})", u32::from(character));
        for character in characters {
            // Each search reads every installed font, so stop searching after a few failures.
            if lacking.len() > MAX_LACKING || self.fonts(Style::Regular).any(|font| font.has(character)) {
                continue;
            }
            let search = || {
                let file = resources.font(FontQuery::Character(character));
                Ok(file
                    .and_then(|file| Font::new(Arc::new(file.data), file.index).ok())
                    .map(|font| font.at_weight(400.0)))
            };
            let installed = resources.once(character, search)?;
            let Some(font) = installed.filter(|font| font.has(character)) else {
                lacking.push(character);
                continue;
            };
            let source = format!("{} is set in {}, from this machine", named(character), font.name());
            warnings.push(Warning::new(
                "font",
                format!("{source}; give ⟦font FILE⟧ for the same picture everywhere"),
            ));
            self.borrowed.push(font);
        }
        lacking.first().map_or(Ok(()), |&character| {
            let error = Error::new(format!("no font here has the character {}", named(character)));
            Err(error.with_hint("give a font that has it with ⟦font FILE⟧").about("font"))
        })
    }

    /// Whether its fonts have every character of `text`.
    pub fn can_set(&self, text: &str) -> bool {
        text.chars().all(|character| self.fonts(Style::Regular).any(|font| font.has(character)))
    }

    /// Adds the fonts that another has borrowed, so that this one can set its words too.
    pub fn borrow_from(&mut self, other: &Self) {
        self.borrowed.extend(other.borrowed.iter().cloned());
    }

    fn fonts(&self, style: Style) -> impl Iterator<Item = &Font> {
        let families = self.own.iter().chain([Family::bundled()]);
        families
            .flat_map(move |family| [family.face(style), family.face(Style::Regular)])
            .chain([&*ARROWS])
            .chain(&self.borrowed)
    }

    /// Sets one line in black, starting at the origin.
    pub fn set(&self, words: Words, size: f64) -> Text {
        let mut text = blank(words.clone(), size);
        for part in words.parts() {
            match part {
                Part::Prose(line) => self.append(
                    &mut text,
                    line,
                    if words.bold { Style::Bold } else { Style::Regular },
                    size,
                    0.0,
                ),
                Part::Formula(formula) => self.append_atoms(&mut text, &formula.atoms, size, 0.0),
            }
        }
        text
    }

    fn append_atoms(&self, text: &mut Text, atoms: &[Atom], size: f64, rise: f64) {
        for (index, atom) in atoms.iter().enumerate() {
            let space = if size == text.size { atom.space * size } else { 0.0 };
            text.width += if index > 0 { space } else { 0.0 };
            self.append(
                text,
                &atom.text,
                if atom.italic { Style::Italic } else { Style::Regular },
                size,
                rise,
            );
            let (start, mut end) = (text.width + SCRIPT_GAP * size, text.width);
            for (script, rise) in
                [(&atom.above, rise + POWER_RISE * size), (&atom.below, rise - INDEX_DROP * size)]
            {
                if !script.is_empty() {
                    text.width = start;
                    self.append_atoms(text, script, size * SCRIPT_SIZE, rise);
                    end = end.max(text.width);
                }
            }
            text.width = end + if index + 1 < atoms.len() { space } else { 0.0 };
        }
    }

    /// As [`set`](Self::set), but smaller if it would be wider than `room`.
    pub fn fitted(&self, words: Words, size: f64, room: f64) -> Text {
        let text = self.set(words, size);
        if text.width <= room { text } else { self.set(text.words, size * (room / text.width).max(1e-3)) }
    }

    pub fn regular(&self, line: impl Into<String>, size: f64) -> Text {
        self.set(Words::plain(line.into()), size)
    }

    /// Sets the ten digits once, so that many numbers can be set without shaping each.
    pub fn digits(&self, size: f64) -> Digits {
        Digits(std::array::from_fn(|digit| self.regular(digit.to_string(), size)))
    }

    fn append(&self, text: &mut Text, line: &str, style: Style, size: f64, rise: f64) {
        if line.is_empty() {
            return;
        }
        let (levels, runs) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
        for run in runs {
            let right_to_left = levels[run.start].is_rtl();
            let mut pieces = self.by_font(line, run, style);
            if right_to_left {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                let characters = &line[piece];
                let shaped = font.shape(characters, right_to_left);
                let mut starts: Vec<_> = shaped.iter().map(|glyph| glyph.cluster).collect();
                starts.sort_unstable();
                let mut previous = None;
                for glyph in shaped {
                    let next = starts.get(starts.partition_point(|&start| start <= glyph.cluster));
                    let own = &characters[glyph.cluster..next.copied().unwrap_or(characters.len())];
                    let repeats = previous.replace(glyph.cluster) == Some(glyph.cluster);
                    // Skip invisible characters. They get the space's glyph, so a PDF would map that glyph to
                    // them.
                    if own.chars().all(invisible) && glyph.advance == 0.0 {
                        continue;
                    }
                    text.glyphs.push(Glyph {
                        outline: Shape::new(Affine::scale(size) * font.outline(glyph.id)),
                        offset: Vec2::new(text.width, -rise) + glyph.offset * size,
                        advance: glyph.advance * size,
                        size,
                        face: font.face.clone(),
                        id: glyph.id,
                        text: if repeats { "" } else { own }.into(),
                    });
                    text.width += glyph.advance * size;
                }
            }
        }
    }

    fn by_font(&self, line: &str, run: Range<usize>, style: Style) -> Vec<(&Font, Range<usize>)> {
        let mut pieces: Vec<(&Font, Range<usize>)> = Vec::new();
        for (offset, character) in line[run.clone()].char_indices() {
            let (start, end) = (run.start + offset, run.start + offset + character.len_utf8());
            let font = self.fonts(style).find(|font| font.has(character) && !invisible(character));
            match pieces.last_mut() {
                Some((last, piece)) if font.is_none_or(|font| std::ptr::eq(font, *last)) => piece.end = end,
                _ => pieces.push((font.unwrap_or(Family::bundled().face(style)), start..end)),
            }
        }
        pieces
    }
}

/// Whether a character only controls shaping and needs no glyph: joiners, direction marks and the like.
fn invisible(character: char) -> bool {
    use BidiClass::*;
    matches!(bidi_class(character), BN | LRE | RLE | LRO | RLO | PDF | LRI | RLI | FSI | PDI)
        || matches!(character, '\u{200e}' | '\u{200f}' | '\u{fe00}'..='\u{fe0f}')
}

fn blank(words: Words, size: f64) -> Text {
    Text {
        words,
        size,
        width: 0.0,
        glyphs: Vec::new(),
        at: Point::ZERO,
        align: Align::Start,
        color: Color::BLACK,
    }
}

pub(crate) struct Digits([Text; 10]);

impl Digits {
    pub fn set(&self, number: u128) -> Text {
        let decimal = number.to_string();
        let mut text = blank(Words::plain(decimal.clone()), self.0[0].size);
        for digit in decimal.bytes().map(|digit| &self.0[usize::from(digit - b'0')]) {
            let shift = Vec2::new(text.width, 0.0);
            text.glyphs.extend(
                digit.glyphs.iter().map(|glyph| Glyph { offset: glyph.offset + shift, ..glyph.clone() }),
            );
            text.width += digit.width;
        }
        text
    }

    /// An upper bound on the width of any number up to `largest`.
    pub fn widest(&self, largest: u128) -> f64 {
        f64::from(largest.max(1).ilog10() + 1) * self.0.iter().map(|digit| digit.width).fold(0.0, f64::max)
    }
}
