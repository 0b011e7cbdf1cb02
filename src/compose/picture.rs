//! A design with its boards and its words, ready to be laid out on one page or step by step.

use std::sync::{Arc, OnceLock};

use kurbo::Size;

use super::assemble::lay_out;
use super::composed::ComposedPage;
use super::draw::dimensions::Dimensions;
use super::figures::{self, narration};
use super::legibility;
use super::page::legend::Legend;
use super::page::letters;
use super::page::wording::Wording;
use super::panel::Panel;
use super::presentation::Presentation;
use super::row;
use crate::design::{AutoOr, Design, Labels, Narration};
use crate::problem::{Result, Warning, bail};
use crate::scene::{SlideText, Words};
use crate::text::Variables;

const MAX_PANELS: usize = 100;

pub(crate) struct Picture {
    pub design: Design,
    pub(super) presentation: Arc<dyn Presentation>,
    /// There is always at least one panel.
    pub(super) panels: Vec<Panel>,
    pub(super) dimensions: Dimensions,
    pub(super) wording: Wording,
    /// The page with all panels, cached because it is needed once as a check and again for every file.
    overview: OnceLock<Result<ComposedPage>>,
}

/// The size that a design's board has on its page.
pub(crate) fn room(design: &Design) -> Result<Size> {
    let picture = Picture::new(design.clone())?;
    let captions = picture.wording.of_all(&design.text.setter);
    Ok(lay_out(&picture, &picture.panels, &captions, &[])?.slots[0].size())
}

impl Picture {
    pub fn new(design: Design) -> Result<Self> {
        let (presentation, panels) = figures::of(&design)?;
        let (text, steps) = (&design.text, design.subject.steps());
        let say = |attribute| {
            text.language.try_say(&format!("{}.{attribute}", presentation.message(&panels[0])), &[])
        };
        let caption = match &text.caption {
            AutoOr::Auto => Some(Words::plain(
                say("caption").unwrap_or_else(|| panels[0].in_words(text.language, design.index_base)),
            )),
            caption => caption.clone().given(),
        };
        let wording = Wording {
            title: text.title.clone(),
            caption,
            layout: text.layout,
            has_footer: text.has_footer,
            legend: Legend::new(
                text,
                if text.has_legend { presentation.key(&panels[0]) } else { Vec::new() },
            )?,
            letters: match design.panels.len() {
                0 => letters::under(&design, steps, panels.len(), presentation.is_lettered())?,
                count => letters::under(&design, None, count, true)?,
            },
            has_own_letters: matches!(text.letters, AutoOr::Given(_)),
            numbers: steps.map_or(Vec::new(), |_| letters::numbers(steps, panels.len())),
            sentences: narration::of(&design, &panels),
            has_sentences_by_steps: text.narration == Some(Narration::Ideas),
        };
        let dimensions = presentation.dimensions(text.dimensions.clone())?;
        Ok(Self { design, presentation, panels, dimensions, wording, overview: OnceLock::new() })
    }

    /// What the user should know, whatever the page.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let own = self.panels[0]
            .painter
            .warning()
            .into_iter()
            .chain(legibility::warnings(&self.design, &self.panels[0]));
        self.design.warnings.iter().cloned().chain(own.filter(|_| self.design.panels.is_empty()))
    }

    /// How many steps or frames of a motion there are to show one after another. A still counts as one.
    pub fn step_count(&self) -> usize {
        match self.design.subject.steps() {
            Some(steps) => steps.count(),
            None => self.design.time.motion.map_or(1, |motion| motion.frames),
        }
    }

    /// Everything on one page.
    pub fn overview(&self) -> Result<ComposedPage> {
        if !self.design.panels.is_empty() {
            return self.overview.get_or_init(|| row::compose(self, None)).clone();
        }
        if self.panels.len() > MAX_PANELS {
            bail!(
                in "steps": "{} steps are too many for panels: the limit is {MAX_PANELS}", self.panels.len();
                "use ⟦steps levels⟧ or ⟦until-tile⟧, or write frames: ⟦output step-{{n}}.png⟧, a .gif, or ⟦pages⟧"
            );
        }
        let compose = || {
            let captions = self.wording.of_all(&self.design.text.setter);
            ComposedPage::new(self, &self.panels, &self.wording.under_panels(), &captions, &captions)
        };
        self.overview.get_or_init(compose).clone()
    }

    /// The page of one step. The index past the last gives the result, with nothing highlighted.
    pub fn step(&self, index: usize) -> Result<ComposedPage> {
        if self.design.subject.steps().is_none() {
            return self.overview();
        }
        if !self.design.panels.is_empty() {
            return row::compose(self, Some(index));
        }
        let (setter, letter) = (&self.design.text.setter, self.wording.letter_of(index));
        let (own, roomiest) = (self.wording.of_step(index, setter), self.wording.roomiest(setter));
        ComposedPage::new(self, &[self.panel_of(index)], letter.as_slice(), &own, &roomiest)
    }

    /// A step or a still without its title and caption, and that text separately, for a lesson to show as HTML.
    pub fn slide(&self, index: usize) -> Result<(ComposedPage, SlideText)> {
        if !self.design.panels.is_empty() {
            return Ok((self.step(index)?, SlideText::default()));
        }
        let (step, legend) =
            (self.design.subject.steps().map(|_| index), self.wording.legend_alone(&self.design.text.setter));
        let page = match step {
            Some(step) => ComposedPage::new(self, &[self.panel_of(step)], &[], &legend, &legend),
            None => ComposedPage::new(self, &self.panels, &self.wording.letters, &legend, &legend),
        };
        Ok((page?, self.wording.slide_text(step)))
    }

    fn panel_of(&self, step: usize) -> Panel {
        self.panels
            .get(step)
            .cloned()
            .unwrap_or_else(|| self.panels[self.panels.len() - 1].without_emphasis())
    }

    /// The title and the description that a file carries for screen readers.
    pub(super) fn title_and_description(&self) -> (String, String) {
        let (untitled, description) = match &self.design.text.alt {
            AutoOr::Auto => {
                let (language, id) = (self.design.text.language, self.presentation.message(&self.panels[0]));
                let title = language
                    .try_say(&format!("{id}.title"), &[])
                    .unwrap_or_else(|| language.say("title", &[]));
                (title, self.description())
            }
            AutoOr::Given(alt) => (alt.clone(), alt.clone()),
            AutoOr::Off => Default::default(),
        };
        (self.design.text.title.as_ref().map_or(untitled, Words::to_string), description)
    }

    pub(super) fn description(&self) -> String {
        let (design, panel, language) = (&self.design, &self.panels[0], self.design.text.language);
        let (board, tiles) = (panel.in_words(language, design.index_base), panel.board().tile_count());
        let variables: Variables = &[("board", &board), ("tiles", &tiles), ("parts", &panel.parts.len())];
        let is_a_part = panel.window != panel.board().region() || design.view.span.is_some();
        let ids = [
            Some(self.presentation.message(panel).into()),
            is_a_part.then(|| "only-a-part".into()),
            (design.text.labels != Labels::None).then(|| format!("labels-{}", design.text.labels)),
        ];
        Vec::from_iter(ids.iter().flatten().map(|id| language.say(id, variables))).join(" ")
    }
}
