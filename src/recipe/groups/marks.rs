//! What the author adds to every board of a figure.

use super::OptionReader;
use crate::color::Color;
use crate::error::Result;
use crate::recipe::{ArrowHead, AutoOr, Mark};
use crate::scene::Words;
use crate::text::Formula;

#[derive(Clone)]
pub(crate) struct MarkOptions {
    pub fills: Vec<Mark<Color>>,
    pub texts: Vec<Mark<Words>>,
    pub frames: Vec<Mark<Option<Color>>>,
    pub arrows: Vec<Mark<ArrowHead>>,
}

impl MarkOptions {
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        let lines = self
            .frames
            .iter()
            .map(|frame| frame.with)
            .chain(self.arrows.iter().map(|arrow| arrow.with.color));
        self.fills.iter().map(|fill| fill.with).chain(lines.flatten())
    }
}

impl OptionReader<'_> {
    pub fn marks(&self) -> Result<MarkOptions> {
        let text =
            |Mark { target, with }: Mark<String>| Ok(Mark { target, with: self.words("text", &with)? });
        Ok(MarkOptions {
            fills: self.options.fill(),
            texts: self.options.text().into_iter().map(text).collect::<Result<_>>()?,
            frames: self.options.frame(),
            arrows: self.options.arrow(),
        })
    }

    /// The formulas below the board and beside it, if the board `is_upright` and whole.
    pub fn dimensions(&self, is_upright: bool) -> Result<AutoOr<[Option<Words>; 2]>> {
        if !is_upright {
            self.ignore(&["dimensions"], "on a view or a turned board");
            return Ok(AutoOr::Off);
        }
        let words = |formula: &String| {
            Ok::<_, crate::Error>(Some(Formula::parse(formula)?.alone()).filter(|_| !formula.is_empty()))
        };
        Ok(match self.options.dimensions() {
            AutoOr::Given([below, beside]) => AutoOr::Given([words(&below)?, words(&beside)?]),
            AutoOr::Auto => AutoOr::Auto,
            AutoOr::Off => AutoOr::Off,
        })
    }
}
