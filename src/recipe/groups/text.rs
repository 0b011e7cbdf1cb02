//! The words in a picture, and the type that they are set in.

use super::OptionReader;
use crate::color::Color;
use crate::error::{Result, bail, counted};
use crate::recipe::{AutoOr, Labels, TextLayout};
use crate::scene::Words;
use crate::text::{self, Family};
use crate::units::Length;
use crate::warning::Warning;

/// The text around all boards.
#[derive(Debug, Clone)]
pub(crate) struct CaptionOptions {
    pub title: Option<Words>,
    pub caption: AutoOr<Words>,
    pub layout: TextLayout,
    pub legend: bool,
}

/// The type settings that all text shares.
#[derive(Debug, Clone)]
pub(crate) struct TextOptions {
    pub font: Option<Family>,
    pub size: Option<Length>,
    pub color: Option<Color>,
}

/// A panel or legend entry that the user may name, with its number and its default name.
pub(crate) struct Nameable {
    pub number: Option<u32>,
    pub default: String,
}

impl OptionReader<'_> {
    /// An option's text with `{seed}` filled in, and with `$…$` parsed as formulas if `math` is on.
    pub(super) fn words(&self, option: &'static str, text: &str) -> Result<Words> {
        let text = &text.replace("{seed}", &self.options.seed().to_string());
        self.note_if_unread(&["math"], "on text without $…$");
        if text.contains('$') && self.options.math() {
            return text::with_formulas(text)
                .map_err(|error| error.within(format_args!("⟦{option}⟧")).about(option));
        }
        Ok(Words::plain(text))
    }

    pub fn captions(&self) -> Result<CaptionOptions> {
        let title = self.options.title().map(|title| self.words("title", &title)).transpose()?;
        let caption = match self.options.caption() {
            AutoOr::Given(caption) => AutoOr::Given(self.words("caption", &caption)?),
            AutoOr::Auto => AutoOr::Auto,
            AutoOr::Off => AutoOr::Off,
        };
        self.note_if_unread(&["math"], "on a picture without text");
        if title.is_none() && matches!(caption, AutoOr::Off) {
            self.ignore(&["layout"], "without ⟦title⟧ or ⟦caption⟧");
        }
        self.note_if_unread(&["legend-words"], "without ⟦legend⟧");
        self.note_if_unread(&["letters"], "on a picture of one panel");
        Ok(CaptionOptions { title, caption, layout: self.options.layout(), legend: self.options.legend() })
    }

    /// How many words the user gave for the panels, if any.
    pub fn own_letters(&self) -> Option<usize> {
        self.recipe.options.letters.clone().given().map(|words| words.len())
    }

    /// The text under each panel, if there is any.
    pub fn letters(&self, panels: &[Nameable], by_default: bool) -> Result<Vec<Words>> {
        match self.options.letters() {
            AutoOr::Off => Ok(Vec::new()),
            AutoOr::Auto if !by_default => Ok(Vec::new()),
            AutoOr::Auto => Ok(panels.iter().map(|panel| Words::plain(&panel.default)).collect()),
            AutoOr::Given(words) => self.named("letters", &words, panels, "panel"),
        }
    }

    /// The text of each legend entry. With `legend-words none`, an entry shows only its number.
    pub fn legend_words(&self, entries: &[Nameable]) -> Result<Vec<Words>> {
        let number = |entry: &Nameable| {
            Words::plain(entry.number.map(|number| number.to_string()).unwrap_or_default())
        };
        match self.options.legend_words() {
            AutoOr::Off => Ok(entries.iter().map(number).collect()),
            AutoOr::Auto => Ok(entries.iter().map(|entry| Words::plain(&entry.default)).collect()),
            AutoOr::Given(words) => self.named("legend-words", &words, entries, "key"),
        }
    }

    /// Names each panel or legend entry. A list gives one name each. A single word is followed by the number,
    /// or has `{n}` replaced by it.
    fn named(
        &self,
        option: &'static str,
        words: &[String],
        things: &[Nameable],
        noun: &str,
    ) -> Result<Vec<Words>> {
        let name = |(index, thing): (usize, &Nameable)| match (words, thing.number) {
            ([word], Some(number)) if word.contains("{n}") => {
                self.words(option, &word.replace("{n}", &number.to_string()))
            }
            ([word], Some(number)) if things.len() > 1 => self.words(option, &format!("{word} {number}")),
            _ if words.len() >= things.len() => self.words(option, &words[index]),
            _ => bail!(
                "⟦{option}⟧ has {} for {}", counted(words.len(), "name"), counted(things.len(), noun);
                "give one for each, with commas between them"
            ),
        };
        things.iter().enumerate().map(name).collect::<Result<_>>().map_err(|error| error.about(option))
    }

    /// The description for screen readers.
    pub fn alt_text(&self) -> AutoOr<String> {
        self.options.alt()
    }

    pub fn labels(&self) -> Labels {
        self.options.labels()
    }

    /// Whether to number the rows and columns, which needs a whole, upright board.
    pub fn axes(&self, is_upright: bool) -> bool {
        self.only_if(is_upright, &["axes"], "on a view, a turned board or loose pieces", || {
            self.options.axes()
        })
    }

    pub fn text(&self) -> TextOptions {
        self.options.mark_read("font");
        if let (None, Some(name)) = (&self.recipe.font, self.options.font_name()) {
            let message =
                format!("this recipe was made with the font {name}; give it again with ⟦font FILE⟧");
            self.warn(Warning::new("font", message));
        }
        TextOptions {
            font: self.recipe.font.clone(),
            size: self.options.font_size(),
            color: self.options.text_color(),
        }
    }
}
