//! A recipe worked out as far as it can be before the output is known.

use std::sync::{Arc, OnceLock};

use super::composed::ComposedPage;
use super::contents::FigureContents;
use super::figures::narration;
use super::marks::Marks;
use super::page::legend::{self, Legend};
use super::page::letters;
use super::page::wording::Wording;
use super::{figures, legibility, unused};
use crate::check::Check;
use crate::error::Result;
use crate::recipe::groups::{Ignored, MarkOptions, Motion, OptionReader, Pace, PageOptions, TextOptions};
use crate::recipe::{AutoOr, ResolvedRecipe, Setting, TextLayout};
use crate::scene::{Printing, Words};
use crate::text::Typesetter;
use crate::warning::Warning;

pub(crate) struct ResolvedFigure {
    pub recipe: ResolvedRecipe,
    pub(super) contents: FigureContents,
    pub(super) page: PageOptions,
    pub(super) printing: Printing,
    pub(super) has_crop_marks: bool,
    pub(super) text: TextOptions,
    pub(super) marks: MarkOptions,
    pub(super) wording: Wording,
    pub(super) setter: Typesetter,
    pub(super) index_base: i64,
    pub(super) title: String,
    pub(super) description: String,
    /// Each step has a PDF page of its own.
    pub has_pages: bool,
    pub motion: Option<Motion>,
    pub pace: Pace,
    ignored: Vec<Ignored>,
    pub warnings: Vec<Warning>,
    /// The page with all panels, cached because it is needed once as a check and again for every file.
    pub(super) overview: OnceLock<Result<ComposedPage>>,
}

impl ResolvedFigure {
    /// With `faults`, shows that grid in place of the recipe's board.
    pub fn new(recipe: ResolvedRecipe, faults: Option<Arc<Check>>) -> Result<Self> {
        let reader = OptionReader::new(&recipe);
        let contents = figures::contents(&reader, faults)?;
        let (first, index_base) = (&contents.panels[0], reader.index_base());
        let (captions, text, mut marks) = (reader.captions()?, reader.text(), reader.marks()?);
        if !contents.diagram.takes_words() {
            (marks.texts, marks.arrows) = Default::default();
        }
        Marks::new(&marks, &contents, first, index_base)?;

        let caption = match &captions.caption {
            AutoOr::Auto => Some(Words::plain(contents.diagram.caption(first, index_base))),
            caption => caption.clone().given(),
        };
        let letters = letters::resolve(&reader, &contents)?;
        let key = legend::resolve(&reader, &contents, captions.legend)?;
        let own_words = (captions.title.iter().chain(&caption).chain(&letters))
            .chain(key.iter().map(|(words, _)| words))
            .chain(marks.texts.iter().map(|text| &text.with))
            .chain(contents.dimensions.words());
        let own_words: String = own_words.map(Words::to_string).collect();
        let setter = typesetter(&reader, &text, &own_words, &contents.diagram.words())?;
        let is_narrated = reader.narrate(contents.is_sequence);
        let wording = Wording {
            title: captions.title.clone(),
            // The poster layout has no room for the steps' sentences.
            layout: if is_narrated { TextLayout::Figure } else { captions.layout },
            legend: Legend::new(key, &setter),
            has_own_letters: reader.own_letters().is_some(),
            numbers: if contents.is_sequence { letters::numbers(&contents) } else { Vec::new() },
            sentences: if is_narrated { narration::of(&contents.panels, index_base) } else { Vec::new() },
            roomiest: OnceLock::new(),
            caption,
            letters,
        };

        unused::report(&reader, &contents, wording.roomiest(&setter), &marks, !wording.letters.is_empty());
        let page = reader.page(&contents.view, contents.panels.len());
        let (printing, has_crop_marks) =
            (reader.printing(&contents.style, first.painter.coloring().inks), reader.crop_marks());
        let (motion, pace) = (reader.motion(contents.is_sequence)?, reader.pace(contents.is_sequence));
        let pace = if is_narrated { pace.or_reading_speed() } else { pace };
        let has_pages = reader.pages(contents.is_sequence || motion.is_some());
        let (description, untitled) = match reader.alt_text() {
            AutoOr::Auto => (contents.description(index_base), contents.diagram.title().to_owned()),
            AutoOr::Given(alt) => (alt.clone(), alt),
            AutoOr::Off => Default::default(),
        };

        let (ignored, mut warnings) =
            reader.finish(Setting::all().filter(|setting| setting.affects_pictures()), "on this figure");
        warnings.extend(first.painter.warning());
        warnings.extend(legibility::warnings(&contents, &captions));
        Ok(Self {
            title: captions.title.map_or(untitled, |title| title.to_string()),
            overview: OnceLock::new(),
            recipe,
            description,
            contents,
            page,
            printing,
            has_crop_marks,
            text,
            marks,
            wording,
            setter,
            index_base,
            has_pages,
            motion,
            pace,
            ignored,
            warnings,
        })
    }

    /// Whether an option has no effect on this figure.
    pub fn ignores(&self, option: &str) -> bool {
        self.ignored.iter().any(|(name, _)| *name == option)
    }

    /// How many steps or frames of a motion there are to show one after another. A still counts as one.
    pub fn step_count(&self) -> usize {
        if self.has_steps() {
            self.contents.panels.len()
        } else {
            self.motion.map_or(1, |motion| motion.frames)
        }
    }

    pub fn has_steps(&self) -> bool {
        self.contents.is_sequence
    }

    /// Whether it has steps or a motion to show one after another.
    pub fn has_frames(&self) -> bool {
        self.has_steps() || self.motion.is_some()
    }

    /// Whether the last frame still highlights its newest tiles.
    pub fn ends_on_a_step(&self) -> bool {
        self.contents.panels.last().is_some_and(|panel| panel.emphasis.is_some())
    }
}

/// A typesetter with fonts for the user's `own` words and, where possible, for those `quoted` from a grid.
pub(super) fn typesetter(
    reader: &OptionReader,
    options: &TextOptions,
    own: &str,
    quoted: &str,
) -> Result<Typesetter> {
    let mut setter = Typesetter::new(options.font.clone());
    let [own, quoted] = [own, quoted].map(|text| setter.borrow_fonts(text, reader.resources()));
    own.value?;
    let lacking =
        quoted.value.err().map(|error| Warning::new("font", format!("{error}, so it is drawn as a box")));
    own.warnings.into_iter().chain(quoted.warnings).chain(lacking).for_each(|warning| reader.warn(warning));
    Ok(setter)
}
