//! The text around the boards, both for the page with all panels and for each step's own page.

use super::captions::Captions;
use super::legend::Legend;
use crate::design::TextLayout;
use crate::scene::{SlideText, Words};
use crate::text::Typesetter;

pub(crate) struct Wording {
    pub title: Option<Words>,
    pub caption: Option<Words>,
    pub layout: TextLayout,
    pub has_footer: bool,
    pub legend: Legend,
    /// The text under each panel when all are on one page.
    pub letters: Vec<Words>,
    /// Whether the user chose the letters. Only then do they show on a step's own page too.
    pub has_own_letters: bool,
    /// Each step's number. It is empty without steps.
    pub numbers: Vec<u32>,
    /// A sentence for each step and one for the result, or none.
    pub sentences: Vec<String>,
    /// Whether each sentence stands under its own panel, and not in the caption.
    pub has_sentences_by_steps: bool,
}

impl Wording {
    /// The captions for the page with all panels. `{n}` becomes the range of step numbers, and the steps'
    /// sentences follow the caption.
    pub fn of_all(&self, setter: &Typesetter) -> Captions {
        let range = match self.numbers[..] {
            [] => "{n}".into(),
            [first, .., last] if first != last => format!("{first}–{last}"),
            [only, ..] => only.to_string(),
        };
        let line = |(step, sentence): (usize, &String)| match self
            .letters
            .get(step)
            .filter(|letter| !letter.text.is_empty())
        {
            Some(letter) => format!("{letter} {sentence}"),
            None => sentence.clone(),
        };
        let lines = self
            .sentences
            .iter()
            .take(if self.are_sentences_under_panels() { 0 } else { self.numbers.len() })
            .enumerate()
            .map(line);
        self.captions(&range, &Vec::from_iter(lines).join("\n"), setter)
    }

    pub fn are_sentences_under_panels(&self) -> bool {
        self.has_sentences_by_steps && self.numbers.len() > 1
    }

    /// The text under each panel when all are on one page: its letter, and perhaps its sentence.
    pub fn under_panels(&self) -> Vec<Words> {
        let with_sentence = |step: usize| {
            let letter = self.letters.get(step).cloned().unwrap_or_default();
            letter.with_text(format!("{} {}", letter.text, self.sentence(step)).trim())
        };
        match self.are_sentences_under_panels() {
            true => (0..self.numbers.len()).map(with_sentence).collect(),
            false => self.letters.clone(),
        }
    }

    /// The captions for one step's own page. The index after the last step gives those of the finished
    /// result.
    pub fn of_step(&self, step: usize, setter: &Typesetter) -> Captions {
        let (number, sentence) = (self.number(step), self.sentence(step));
        // Steps that repeat an idea repeat its sentence, so a page also says which step it is.
        let is_numbered = self.has_sentences_by_steps && step < self.numbers.len();
        self.captions(
            &number,
            &if is_numbered { format!("{number}. {sentence}") } else { sentence.into() },
            setter,
        )
    }

    /// Captions that take at least the room of any step's.
    pub fn roomiest(&self, setter: &Typesetter) -> Captions {
        /// Added to the longest sentence, since a shorter one can wrap worse and so need more lines.
        const SLACK: &str = " and a few words more";
        let longest = self.sentences.iter().max_by_key(|sentence| sentence.len());
        self.captions(
            &self.number(usize::MAX),
            &longest.map(|sentence| format!("{sentence}{SLACK}")).unwrap_or_default(),
            setter,
        )
    }

    pub fn legend_alone(&self, setter: &Typesetter) -> Captions {
        Captions::new(None, None, self, setter)
    }

    /// The text under a step on its own page. It is blank where the step has none and others do.
    pub fn letter_of(&self, step: usize) -> Option<Words> {
        self.has_own_letters.then(|| self.letters.get(step).cloned().unwrap_or_default())
    }

    pub fn slide_text(&self, step: Option<usize>) -> SlideText {
        let number = self.number(step.unwrap_or(0));
        let plain = |words: Option<Words>| words.map(|words| words.to_string()).unwrap_or_default();
        SlideText {
            title: plain(numbered(&self.title, &number)),
            letter: plain(step.and_then(|step| self.letter_of(step))),
            caption: plain(numbered(&self.caption, &number)),
            sentence: step.map_or("", |step| self.sentence(step)).into(),
        }
    }

    fn number(&self, step: usize) -> String {
        self.numbers.get(step).or(self.numbers.last()).map_or("{n}".into(), u32::to_string)
    }

    fn sentence(&self, step: usize) -> &str {
        self.sentences.get(step).or(self.sentences.last()).map_or("", String::as_str)
    }

    fn captions(&self, number: &str, sentences: &str, setter: &Typesetter) -> Captions {
        let caption = numbered(&self.caption, number).unwrap_or_default();
        let caption = caption.with_text(format!("{}\n{sentences}", caption.text).trim());
        Captions::new(numbered(&self.title, number), Some(caption), self, setter)
    }
}

/// Replaces `{n}` by `number`. Formulas are stored apart from the text, so a `{n}` in one is left alone.
fn numbered(words: &Option<Words>, number: &str) -> Option<Words> {
    words.as_ref().map(|words| words.with_text(words.text.replace("{n}", number)))
}
