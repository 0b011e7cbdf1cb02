//! Text that can be broken into lines.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::Typesetter;
use crate::scene::Words;

pub(crate) struct Paragraph {
    pieces: Vec<Piece>,
    whole: Words,
    /// How far unusually tall glyphs reach above an ordinary line and below it, in ems.
    overhang: (f64, f64),
}

/// An ordinary line's room above and below its baseline, in ems. Accents may exceed it by `SLACK`.
const ASCENT: f64 = 1.0;
const DESCENT: f64 = 0.3;
const SLACK: f64 = 0.15;

/// The text between two line-break opportunities. Widths are in ems.
struct Piece {
    text: String,
    width: f64,
    /// The width without trailing spaces.
    ink: f64,
    ends_line: bool,
}

impl Paragraph {
    pub fn new(whole: Words, setter: &Typesetter) -> Self {
        let text = whole.text.trim();
        let measure = |part: &str| setter.set(whole.with_text(part), 1.0).width;
        let mut start = 0;
        let piece = |(end, opportunity)| {
            let text = text[std::mem::replace(&mut start, end)..end].trim_end_matches('\n');
            let ends_line = opportunity == BreakOpportunity::Mandatory;
            Piece { text: text.into(), width: measure(text), ink: measure(text.trim_end()), ends_line }
        };
        let pieces = linebreaks(text).map(piece).filter(|piece| !piece.text.is_empty()).collect();
        let line = setter.set(whole.with_text(text.replace('\n', " ")), 1.0);
        let boxes = line.outlines().map(|glyph| glyph.shape.bounds() + glyph.at.to_vec2());
        let (top, bottom) =
            boxes.fold((0.0, 0.0), |(top, bottom), ink| (ink.y0.min(top), ink.y1.max(bottom)));
        let beyond = |excess: f64| if excess > SLACK { excess } else { 0.0 };
        Self { pieces, overhang: (beyond(-top - ASCENT), beyond(bottom - DESCENT)), whole }
    }

    /// The distance from one baseline to the next, in ems.
    pub fn leading(&self) -> f64 {
        ASCENT + DESCENT + self.overhang.0 + self.overhang.1
    }

    /// The distance from the top of a line to its baseline, in ems.
    pub fn ascent(&self) -> f64 {
        ASCENT + self.overhang.0
    }

    /// The factor by which to scale the type so that unusually tall glyphs fit an ordinary line.
    pub fn shrink_to_fit(&self) -> f64 {
        (ASCENT / self.ascent()).min((DESCENT + SLACK) / (DESCENT + self.overhang.1)).min(1.0)
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Wraps the text to a width in ems.
    pub fn lines(&self, width: f64) -> Vec<Words> {
        self.broken(width).into_iter().map(|line| self.whole.with_text(line)).collect()
    }

    pub fn one_line(&self) -> Words {
        self.whole.with_text(self.broken(f64::MAX).join(" "))
    }

    fn broken(&self, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let (mut used, mut open) = (0.0, false);
        for piece in &self.pieces {
            match lines.last_mut().filter(|_| open && used + piece.ink <= width) {
                Some(line) => line.push_str(&piece.text),
                None => {
                    lines.push(piece.text.clone());
                    used = 0.0;
                }
            }
            (used, open) = (used + piece.width, !piece.ends_line);
        }
        lines.iter().map(|line| line.trim().into()).collect()
    }
}
