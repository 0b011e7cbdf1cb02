//! What the author adds to every board of a figure.

use super::text::words;
use super::{Diagram, Subject};
use crate::color::Color;
use crate::problem::Result;
use crate::recipe::{ArrowHead, Key, Mark, Options};
use crate::scene::Words;

#[derive(Clone)]
pub(crate) struct MarkOptions {
    pub fills: Vec<Mark<Color>>,
    pub texts: Vec<Mark<Words>>,
    pub frames: Vec<Mark<Option<Color>>>,
    pub arrows: Vec<Mark<ArrowHead>>,
}

impl MarkOptions {
    pub(super) fn new(options: &Options, subject: &Subject) -> Result<Self> {
        let text = |mark: &Mark<String>| {
            Ok(Mark { target: mark.target, with: words(options, Key::Text, &mark.with)? })
        };
        let mut marks = Self {
            fills: options.fill.clone(),
            texts: options.text.iter().map(text).collect::<Result<_>>()?,
            frames: options.frame.clone(),
            arrows: options.arrow.clone(),
        };
        // In a tree, a square shows many times.
        if let Some(Diagram::Tree(..)) = subject.diagram() {
            (marks.texts, marks.arrows) = Default::default();
        }
        Ok(marks)
    }

    pub fn colors(&self) -> impl Iterator<Item = Color> {
        let lines = self
            .frames
            .iter()
            .map(|frame| frame.with)
            .chain(self.arrows.iter().map(|arrow| arrow.with.color));
        self.fills.iter().map(|fill| fill.with).chain(lines.flatten())
    }
}
