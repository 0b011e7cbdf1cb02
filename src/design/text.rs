//! The words in a picture, and the type that they are set in.

use super::inputs::Inputs;
use super::{Diagram, MarkOptions, Setup, Subject, ViewOptions};
use crate::color::Color;
use crate::notation::Length;
use crate::problem::{Result, Warning, bail, counted};
use crate::recipe::{AutoOr, Key, Labels, Options, Steps, TextLayout};
use crate::scene::Words;
use crate::text::{self, Formula, Language, Typesetter};

#[derive(Clone)]
pub(crate) struct TextOptions {
    pub title: Option<Words>,
    pub caption: AutoOr<Words>,
    pub layout: TextLayout,
    /// Whether a poster's signature takes a strip from the picture. Otherwise the picture keeps its shape.
    pub has_footer: bool,
    pub has_legend: bool,
    /// The words under the panels, and those in the legend.
    pub letters: AutoOr<Names>,
    pub legend_words: AutoOr<Names>,
    pub labels: Labels,
    /// Whether the rows and columns are numbered.
    pub has_axes: bool,
    /// The formulas below the board and beside it.
    pub dimensions: AutoOr<[Option<Words>; 2]>,
    pub narration: Option<Narration>,
    pub language: Language,
    /// The sign between the panels that the user gave.
    pub between: Option<Words>,
    /// The description for screen readers.
    pub alt: AutoOr<String>,
    pub size: Option<Length>,
    pub color: Option<Color>,
    /// It has a font for every character of the words above.
    pub setter: Typesetter,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Narration {
    /// Each sentence gives the idea, and stands by its own step.
    Ideas,
    /// As in recipes of version 1, the sentences name rows and columns, and stand together at the foot.
    Coordinates,
}

/// The user's names for panels or for entries of the legend.
#[derive(Clone)]
pub(crate) struct Names {
    key: Key,
    texts: Vec<String>,
    has_formulas: bool,
}

/// A panel or legend entry that the user may name, with its number and its default name.
pub(crate) struct Nameable {
    pub number: Option<u32>,
    pub default: String,
}

impl TextOptions {
    pub(super) fn new(
        options: &Options,
        inputs: &Inputs,
        subject: &Subject,
        view: &ViewOptions,
        marks: &MarkOptions,
        setup: &Setup,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let diagram = subject.diagram();
        let takes_measures = view.is_plain() && !matches!(diagram, Some(Diagram::Tree(..)));
        let formula = |source: &String| {
            (!source.is_empty()).then(|| Formula::parse(source).map(Formula::alone)).transpose()
        };
        let dimensions =
            options.dimensions.try_map(|[below, beside]| Ok([formula(below)?, formula(beside)?]))?;
        let is_narrated = options.narrate && subject.has_steps();
        let mut text = Self {
            title: options.title.as_ref().map(|title| words(options, Key::Title, title)).transpose()?,
            caption: options.caption.try_map(|caption| words(options, Key::Caption, caption))?,
            // The poster layout has no room for the steps' sentences.
            layout: if is_narrated { TextLayout::Figure } else { options.layout },
            has_footer: options.footer == Some(true) || options.legend,
            has_legend: options.legend,
            letters: options.letters.try_map(|texts| Ok(Names::new(options, Key::Letters, texts)))?,
            legend_words: options
                .legend_words
                .try_map(|texts| Ok(Names::new(options, Key::LegendWords, texts)))?,
            labels: if subject.has_tiles() { options.labels } else { Labels::None },
            has_axes: options.axes && takes_measures && !diagram.is_some_and(Diagram::is_loose),
            dimensions: if takes_measures { dimensions } else { AutoOr::Off },
            narration: is_narrated.then_some(match options.narrate_coordinates {
                Some(true) => Narration::Coordinates,
                _ => Narration::Ideas,
            }),
            language: options.lang,
            between: (options
                .between
                .as_deref()
                .map(|sign| Formula::parse(sign.trim_matches('$')).map(Formula::alone)))
            .transpose()
            .map_err(|error| error.about("between"))?,
            alt: options.alt.clone(),
            size: options.font_size,
            color: options.text_color,
            setter: inputs.setter.clone(),
        };
        let own: String = text
            .own_words()?
            .iter()
            .chain(marks.texts.iter().map(|mark| &mark.with))
            .map(Words::to_string)
            .collect();
        let has_our_words = is_narrated || options.legend || options.caption == AutoOr::Auto;
        if has_our_words
            || !own.is_ascii()
            || (options.seeds.is_some() && !options.pages)
            || options.split.is_some()
        {
            // A word of the language finds one font for it all. Its punctuation could find that of another script.
            for words in [&options.lang.say("title", &[]), options.lang.characters()] {
                text.setter.borrow_fonts(words, &setup.resources, warnings).map_err(|error| {
                    error.with_hint(
                        "install a font for this ⟦lang⟧, such as Noto Sans CJK, or give one with ⟦font FILE⟧",
                    )
                })?;
            }
        }
        text.setter.borrow_fonts(&own, &setup.resources, warnings)?;
        if let Some(check) = &setup.check
            && let Err(error) = text.setter.borrow_fonts(
                &check.labels_shown().collect::<String>(),
                &setup.resources,
                warnings,
            )
        {
            warnings.push(Warning::new("font", format!("{error}, so it is drawn as a box")));
        }
        Ok(text)
    }

    /// All that the user wrote around the boards.
    fn own_words(&self) -> Result<Vec<Words>> {
        let mut all = Vec::from_iter(self.title.clone().into_iter().chain(self.caption.clone().given()));
        all.extend(self.between.clone());
        all.extend(self.dimensions.clone().given().into_iter().flatten().flatten());
        for names in [&self.letters, &self.legend_words].into_iter().filter_map(|names| names.clone().given())
        {
            for text in &names.texts {
                all.push(parsed(names.key, text, names.has_formulas)?);
            }
        }
        Ok(all)
    }
}

impl Names {
    fn new(options: &Options, key: Key, texts: &[String]) -> Self {
        Self {
            key,
            texts: texts.iter().map(|text| seeded(options, text)).collect(),
            has_formulas: options.math,
        }
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }

    /// A name for each of the `things`. A list gives one name each. A single word is followed by the thing's
    /// number, or has `{n}` replaced by it.
    pub fn of(&self, things: &[Nameable], noun: &str) -> Result<Vec<Words>> {
        let name = |(index, thing): (usize, &Nameable)| {
            let text = match (&self.texts[..], thing.number) {
                ([word], Some(number)) if word.contains("{n}") => word.replace("{n}", &number.to_string()),
                ([word], Some(number)) if things.len() > 1 => format!("{word} {number}"),
                (texts, _) if texts.len() >= things.len() => texts[index].clone(),
                (texts, _) => bail!(
                    "⟦{}⟧ has {} for {}", self.key.name(), counted(texts.len(), "name"), counted(things.len(), noun);
                    "give one for each, with commas between them"
                ),
            };
            parsed(self.key, &text, self.has_formulas)
        };
        things
            .iter()
            .enumerate()
            .map(name)
            .collect::<Result<_>>()
            .map_err(|error| error.about(self.key.name()))
    }
}

/// An option's text with `{seed}` filled in, and with `$…$` parsed as formulas if `math` is on.
pub(super) fn words(options: &Options, key: Key, text: &str) -> Result<Words> {
    parsed(key, &seeded(options, text), options.math)
}

fn seeded(options: &Options, text: &str) -> String {
    text.replace("{seed}", &options.seed.to_string())
}

fn parsed(key: Key, text: &str, has_formulas: bool) -> Result<Words> {
    if !(has_formulas && text.contains('$')) {
        return Ok(Words::plain(text));
    }
    text::with_formulas(text)
        .map_err(|error| error.within(format_args!("⟦{}⟧", key.name())).about(key.name()))
}

/// The titles and captions of the figure and of its panels, each with whether it stands over steps.
pub(super) fn headings_mut(options: &mut Options) -> impl Iterator<Item = (&mut String, bool)> {
    let has_steps = options.steps != Steps::None;
    let caption = if let AutoOr::Given(caption) = &mut options.caption { Some(caption) } else { None };
    let of_panels = options.panel.iter_mut().flat_map(move |panel| {
        let has_steps = has_steps || panel.sets(Key::Steps);
        panel.headings_mut().map(move |text| (text, has_steps))
    });
    options.title.iter_mut().chain(caption).map(move |text| (text, has_steps)).chain(of_panels)
}

/// Fills a seed's number and its student into the headings. With steps, `{n}` is left for the step's number.
pub(super) fn number(options: &mut Options, number: usize) {
    let (roster, has_formulas) = (options.students.clone(), options.math);
    let student = roster.as_ref().and_then(|roster| roster.0.get(number - 1));
    for (text, has_steps) in headings_mut(options) {
        if !has_steps {
            *text = text::numbered(text, has_formulas, &number.to_string());
        }
        // In a name, a dollar sign starts no formula.
        let as_text = |field: &str| if has_formulas { field.replace('$', r"\$") } else { field.into() };
        *text = student.map_or(text.clone(), |student| student.fill_in(text, as_text));
    }
}
