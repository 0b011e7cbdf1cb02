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
use crate::design::{AutoOr, Design, Labels};
use crate::problem::{Result, Warning, bail};
use crate::scene::{SlideText, Words};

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
    Ok(lay_out(&picture, &picture.panels, &captions, false)?.slots[0].size())
}

impl Picture {
    pub fn new(design: Design) -> Result<Self> {
        let (presentation, panels) = figures::of(&design)?;
        let (text, base, steps) = (&design.text, design.index_base, design.subject.steps());
        let caption = match &text.caption {
            AutoOr::Auto => Some(Words::plain(presentation.caption(&panels[0], base))),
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
            letters: letters::under(&design, panels.len(), presentation.is_lettered())?,
            has_own_letters: matches!(text.letters, AutoOr::Given(_)),
            numbers: steps.map_or(Vec::new(), |_| letters::numbers(steps, panels.len())),
            sentences: if text.is_narrated { narration::of(&panels, base) } else { Vec::new() },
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
        self.design.warnings.iter().cloned().chain(own)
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
        if self.panels.len() > MAX_PANELS {
            bail!(
                in "steps": "{} steps are too many for panels: the limit is {MAX_PANELS}", self.panels.len();
                "use ⟦steps levels⟧ or ⟦until-tile⟧, or write frames: ⟦output step-{{n}}.png⟧, a .gif, or ⟦pages⟧"
            );
        }
        let compose = || {
            let captions = self.wording.of_all(&self.design.text.setter);
            ComposedPage::new(self, &self.panels, &self.wording.letters, &captions, &captions)
        };
        self.overview.get_or_init(compose).clone()
    }

    /// The page of one step. The index past the last gives the result, with nothing highlighted.
    pub fn step(&self, index: usize) -> Result<ComposedPage> {
        if self.design.subject.steps().is_none() {
            return self.overview();
        }
        let (setter, letter) = (&self.design.text.setter, self.wording.letter_of(index));
        let (own, roomiest) = (self.wording.of_step(index, setter), self.wording.roomiest(setter));
        ComposedPage::new(self, &[self.panel_of(index)], letter.as_slice(), &own, &roomiest)
    }

    /// A step or a still without its title and caption, and that text separately, for a lesson to show as HTML.
    pub fn slide(&self, index: usize) -> Result<(ComposedPage, SlideText)> {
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
            AutoOr::Auto => (self.presentation.title().into(), self.description()),
            AutoOr::Given(alt) => (alt.clone(), alt.clone()),
            AutoOr::Off => Default::default(),
        };
        (self.design.text.title.as_ref().map_or(untitled, Words::to_string), description)
    }

    fn description(&self) -> String {
        let (design, panel) = (&self.design, &self.panels[0]);
        let mut text = self
            .presentation
            .description(panel, &format!("A board of {}", panel.in_words(design.index_base)));
        if panel.window != panel.board().region() || design.view.span.is_some() {
            text += " Only a part is shown.";
        }
        match design.text.labels {
            Labels::None => {}
            Labels::Cells => text += " Each square shows its tile's number.",
            labels @ (Labels::Number | Labels::Level) => text += &format!(" Each tile shows its {labels}."),
        }
        text
    }
}
