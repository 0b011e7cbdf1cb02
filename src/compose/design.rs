//! A recipe worked out as far as it can be before the output is known.

use std::sync::{Arc, OnceLock};

use super::figures::{self, FigureContents};
use super::marks::Marks;
use super::page::captions::Captions;
use super::page::legend::{self, Legend};
use super::page::letters;
use super::picture::ComposedPage;
use super::{legibility, unused};
use crate::check::Check;
use crate::error::{Result, bail};
use crate::recipe::groups::{Ignored, MarkOptions, OptionReader, PageOptions, TextOptions};
use crate::recipe::{AutoOr, ResolvedRecipe, Setting};
use crate::scene::{Printing, Words};
use crate::text::Typesetter;
use crate::warning::Warning;

const MAX_PANELS: usize = 100;

pub(crate) struct ResolvedFigure {
    pub(super) subject: FigureContents,
    pub(super) page: PageOptions,
    pub(super) printing: Printing,
    pub(super) has_crop_marks: bool,
    pub(super) text: TextOptions,
    pub(super) marks: MarkOptions,
    /// What stands under each panel when all are on one page.
    pub(super) letters: Vec<Words>,
    pub(super) captions: Captions,
    pub(super) setter: Typesetter,
    pub(super) index_base: i64,
    pub(super) title: String,
    pub(super) description: String,
    /// Each step has a PDF page of its own.
    pub has_pages: bool,
    pub ignored: Vec<Ignored>,
    pub warnings: Vec<Warning>,
    /// It is asked for once to check it, and then for every file.
    overview: OnceLock<Result<ComposedPage>>,
}

impl ResolvedFigure {
    /// With `faults`, shows that grid in place of the recipe's board.
    pub fn new(recipe: &ResolvedRecipe, faults: Option<Arc<Check>>) -> Result<Self> {
        let reader = OptionReader::new(recipe);
        let subject = figures::subject(&reader, faults)?;
        let (first, index_base) = (&subject.panels[0], reader.index_base());
        let (wording, text, marks) = (reader.captions()?, reader.text(), reader.marks()?);
        Marks::new(&marks, &subject, first, index_base)?;

        let caption = match &wording.caption {
            AutoOr::Auto => Some(Words::plain(subject.diagram.caption(first, index_base))),
            caption => caption.clone().given(),
        };
        let letters = letters::resolve(&reader, &subject)?;
        let key = legend::resolve(&reader, &subject, wording.legend)?;
        let own_words = (wording.title.iter().chain(&caption).chain(&letters))
            .chain(key.iter().map(|(words, _)| words))
            .chain(marks.texts.iter().map(|text| &text.with))
            .chain(subject.dimensions.words());
        let own_words: String = own_words.map(Words::to_string).collect();
        let setter = typesetter(&reader, &text, &own_words, &subject.diagram.words())?;
        let captions = Captions::new(&wording, caption, Legend::new(key, &setter), &setter);

        unused::report(&reader, &subject, &captions, &marks, !letters.is_empty());
        let page = reader.page(&subject.view, subject.panels.len());
        let (printing, has_crop_marks) =
            (reader.printing(&subject.style, first.painter.coloring().inks), reader.crop_marks());
        let has_pages = reader.pages(subject.is_sequence);
        let (description, untitled) = match reader.alt_text() {
            AutoOr::Auto => (subject.description(index_base), subject.diagram.title().to_owned()),
            AutoOr::Given(alt) => (alt.clone(), alt),
            AutoOr::Off => Default::default(),
        };

        let (ignored, mut warnings) =
            reader.finish(Setting::all().filter(|setting| setting.affects_pictures()), "on this figure");
        warnings.extend(first.painter.warning());
        warnings.extend(legibility::warnings(&subject, &wording));
        Ok(Self {
            title: wording.title.map_or(untitled, |title| title.to_string()),
            overview: OnceLock::new(),
            description,
            subject,
            page,
            printing,
            has_crop_marks,
            text,
            marks,
            letters,
            captions,
            setter,
            index_base,
            has_pages,
            ignored,
            warnings,
        })
    }

    /// How many frames there are to show one after another.
    pub fn frames(&self) -> usize {
        if self.has_steps() { self.subject.panels.len() } else { 1 }
    }

    pub fn has_steps(&self) -> bool {
        self.subject.is_sequence
    }

    /// Whether the last frame still highlights its newest tiles.
    pub fn ends_on_a_step(&self) -> bool {
        self.subject.panels.last().is_some_and(|panel| panel.emphasis.is_some())
    }

    /// One step alone. One past the last is the result, with nothing highlighted.
    pub fn frame(&self, index: usize) -> Result<ComposedPage> {
        let panels = &self.subject.panels;
        match panels.get(index) {
            _ if !self.has_steps() => self.overview(),
            Some(step) => ComposedPage::new(self, std::slice::from_ref(step), &[]),
            None => ComposedPage::new(self, &[panels[panels.len() - 1].at_rest()], &[]),
        }
    }

    /// Everything on one page.
    pub fn overview(&self) -> Result<ComposedPage> {
        let panels = &self.subject.panels;
        if panels.len() > MAX_PANELS {
            bail!(
                in "steps": "{} steps are too many for panels: the limit is {MAX_PANELS}", panels.len();
                "use --steps levels or --until-tile, or write frames: -o step-{{n}}.png, a .gif, or --pages"
            );
        }
        self.overview.get_or_init(|| ComposedPage::new(self, panels, &self.letters)).clone()
    }
}

/// Has fonts for the user's `own` words, and for as many as it can of those `quoted` from a grid.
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
