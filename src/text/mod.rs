//! Turns words into outlines, so that text looks the same in every format and on every machine.

mod font;
mod paragraph;
mod shaping;

pub(crate) use font::Font;
pub(crate) use paragraph::Paragraph;
pub(crate) use shaping::{Digits, Typesetter};

/// The height of capitals and digits, as a share of the type size.
pub(crate) const CAP_HEIGHT: f64 = 0.714;
