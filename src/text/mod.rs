//! Turns words into glyphs, so that text looks the same in every format and on every machine.

mod family;
mod font;
mod language;
mod math;
mod paragraph;
mod shaping;
mod symbols;

pub(crate) use family::Family;
use font::Font;
pub(crate) use language::{Language, Variables};
pub(crate) use math::{is_command, numbered, with_formulas};
pub(crate) use paragraph::Paragraph;
pub(crate) use shaping::{Digits, Typesetter};

pub(crate) use crate::scene::Formula;

/// The height of capitals and digits, as a share of the type size.
pub(crate) const CAP_HEIGHT: f64 = 0.714;
