//! Text that can be broken into lines.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::Typesetter;
use crate::scene::Words;

pub(crate) struct Paragraph {
    pieces: Vec<Piece>,
    whole: Words,
}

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
        Self { pieces: linebreaks(text).map(piece).filter(|piece| !piece.text.is_empty()).collect(), whole }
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
