//! What a line of text says: prose, and formulas among it.

use std::fmt;
use std::sync::Arc;

/// In the text, formula n stands as the character this far after this one, which is for private use.
const FIRST_FORMULA: u32 = 0xf_0000;

#[derive(Debug, Clone, Default)]
pub(crate) struct Words {
    /// With one character for each formula, so that it can be cut and joined like any text.
    pub text: String,
    pub formulas: Arc<[Formula]>,
    pub bold: bool,
}

/// A formula, laid out but not yet in a font.
#[derive(Debug, Clone, Default)]
pub(crate) struct Formula {
    pub atoms: Vec<Atom>,
    /// As TeX of our own making, unless plain LaTeX lacks one of its characters.
    pub tex: Option<String>,
    /// As it would be typed without TeX.
    pub plain: String,
}

/// A symbol or an upright word, with its power and index.
#[derive(Debug, Clone, Default)]
pub(crate) struct Atom {
    pub text: String,
    pub italic: bool,
    /// On either side, in type sizes. Powers and indices are set without it.
    pub space: f64,
    pub above: Vec<Atom>,
    pub below: Vec<Atom>,
}

pub(crate) enum Part<'a> {
    Prose(&'a str),
    Formula(&'a Formula),
}

impl Formula {
    /// As a line by itself.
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
