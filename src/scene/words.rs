//! The content of a line of text: prose with embedded formulas.

use std::fmt;
use std::sync::Arc;

/// In `Words::text`, formula n is represented by the private-use character `FIRST_FORMULA + n`.
const FIRST_FORMULA: u32 = 0xf_0000;

#[derive(Debug, Clone, Default)]
pub(crate) struct Words {
    /// The prose, with a placeholder character for each formula so that it can be split and joined freely.
    pub text: String,
    pub formulas: Arc<[Formula]>,
    pub bold: bool,
}

/// A parsed formula, before a font is chosen.
#[derive(Debug, Clone, Default)]
pub(crate) struct Formula {
    pub atoms: Vec<Atom>,
    /// TeX generated from the parsed formula, or `None` if LaTeX lacks one of its characters.
    pub tex: Option<String>,
    /// The formula as plain text, such as `2^(n+1)`.
    pub plain: String,
}

/// A symbol or an upright word, with its superscript and subscript.
#[derive(Debug, Clone, Default)]
pub(crate) struct Atom {
    pub text: String,
    pub italic: bool,
    /// The space on each side, in ems. It is omitted inside superscripts and subscripts.
    pub space: f64,
    pub above: Vec<Atom>,
    pub below: Vec<Atom>,
}

pub(crate) enum Part<'a> {
    Prose(&'a str),
    Formula(&'a Formula),
}

impl Formula {
    /// A line of text that contains only this formula.
    pub fn alone(self) -> Words {
        Words { text: Words::placeholder(0).into(), formulas: [self].into(), bold: false }
    }
}

impl Words {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn placeholder(formula: usize) -> char {
        char::from_u32(FIRST_FORMULA + formula as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// Other text with the same formulas and weight.
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self { text: text.into(), formulas: self.formulas.clone(), bold: self.bold }
    }

    fn formula(&self, character: char) -> Option<&Formula> {
        self.formulas.get(u32::from(character).checked_sub(FIRST_FORMULA)? as usize)
    }

    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        self.text.split_inclusive(|c| self.formula(c).is_some()).flat_map(|piece| {
            let formula = piece.chars().next_back().and_then(|last| self.formula(last));
            let prose = piece.trim_end_matches(|c| self.formula(c).is_some());
            Some(Part::Prose(prose))
                .filter(|_| !prose.is_empty())
                .into_iter()
                .chain(formula.map(Part::Formula))
        })
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().try_for_each(|part| match part {
            Part::Prose(text) => f.write_str(text),
            Part::Formula(formula) => f.write_str(&formula.plain),
        })
    }
}

/// The text of one slide of a lesson. The lesson's HTML page shows it as text, outside the picture.
#[derive(Debug, Clone, Default, serde::Serialize)]
pub(crate) struct SlideText {
    pub title: String,
    pub letter: String,
    pub caption: String,
    pub sentence: String,
}
