//! A recipe worked out as far as it can be before the output is known.

use std::sync::{Arc, OnceLock};

use super::figures::{self, Subject};
use super::page::captions::Captions;
use super::picture::Picture;
use crate::check::Check;
use crate::color::{Color, Scheme};
use crate::error::{Result, bail};
use crate::recipe::resolve::{CaptionOptions, Ignored, PageOptions, Resolver, TextOptions};
use crate::recipe::{AutoOr, Labels, Recipe, Setting, TextLayout};
use crate::text::Typesetter;
use crate::warning::Warning;

const MAX_PANELS: usize = 100;
/// Lines closer in Oklab than this to the paper are hard to see.
const FAINT: f64 = 0.3;
/// A tile that moves farther than this for the sake of contrast no longer looks like its key.
const UNLIKE_THE_KEY: f64 = 0.03;

pub(crate) struct Design {
    pub(super) subject: Subject,
    pub(super) page: PageOptions,
    pub(super) text: TextOptions,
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
    overview: OnceLock<Result<Picture>>,
}

impl Design {
    /// With `faults`, shows that grid in place of the recipe's board.
    pub fn new(recipe: &Recipe, faults: Option<Arc<Check>>) -> Result<Self> {
        let resolver = Resolver::new(recipe);
        let subject = figures::subject(&resolver, faults)?;
        let (first, index_base) = (&subject.panels[0], resolver.index_base());
        let (wording, text) = (resolver.captions(), resolver.text());

        let caption = match &wording.caption {
            AutoOr::Auto => Some(subject.diagram.caption(first, index_base)),
            caption => caption.clone().given(),
        };
        let own_words = [wording.title.clone(), caption.clone(), Some(subject.diagram.words())];
        let setter = Typesetter::new(
            text.font.clone(),
            &String::from_iter(own_words.into_iter().flatten()),
            resolver.resources(),
        )?;
        let key = first.key();
        if key.is_empty() {
            resolver.ignore(
                &["legend"],
                "unless --scheme level, orientation or ring, or --shade, gives color a meaning",
            );
        }
        let captions = Captions::new(&wording, caption, &key, &setter.value);
        note_what_is_not_drawn(&resolver, &subject, &captions);
        let page = resolver.page(&subject.view, subject.panels.len());
        let has_pages = resolver.pages(subject.is_sequence);

        let (ignored, mut warnings) =
            resolver.finish(Setting::all().filter(|setting| setting.affects_pictures()), "on this figure");
        warnings.extend(first.painter.warning());
        warnings.extend(hard_to_read(&subject, &wording));
        warnings.extend(setter.warnings);
        Ok(Self {
            title: wording.title.unwrap_or_else(|| subject.diagram.title().into()),
            description: subject.description(index_base),
            setter: setter.value,
            overview: OnceLock::new(),
            subject,
            page,
            text,
            captions,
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

    /// One step alone. One past the last is the result, with nothing highlighted.
    pub fn frame(&self, index: usize) -> Result<Picture> {
        let panels = &self.subject.panels;
        match panels.get(index) {
            _ if !self.has_steps() => self.overview(),
            Some(step) => Picture::new(self, std::slice::from_ref(step)),
            None => Picture::new(self, &[panels[panels.len() - 1].at_rest()]),
        }
    }

    /// Everything on one page.
    pub fn overview(&self) -> Result<Picture> {
        let panels = &self.subject.panels;
        if panels.len() > MAX_PANELS {
            bail!(
                in "steps": "{} steps are too many for panels: the limit is {MAX_PANELS}", panels.len();
                "use --steps levels or --until-tile, or write frames: -o step-{{n}}.png, a .gif, or --pages"
            );
        }
        self.overview.get_or_init(|| Picture::new(self, panels)).clone()
    }
}

/// Options that style text or lines of which this picture has none.
fn note_what_is_not_drawn(resolver: &Resolver, subject: &Subject, captions: &Captions) {
    let lines = &subject.style.lines;
    let has_text =
        !captions.is_empty() || subject.diagram.has_text() || subject.labels != Labels::None || subject.axes;
    if !has_text {
        resolver.ignore(&["font", "font-size", "text-color"], "on a picture without text");
    }
    if !lines.grid && !lines.hatch && !subject.diagram.has_thin_lines() {
        resolver.ignore(&["grid-width"], "without --grid or --hatch");
    }
    if lines.outline == AutoOr::Off && subject.panels[0].is_covered() && !lines.grid && !lines.hatch {
        resolver.ignore(&["outline-color", "outline-power", "join"], "with --outline none");
    }
}

fn hard_to_read(subject: &Subject, wording: &CaptionOptions) -> Vec<Warning> {
    let (style, panel) = (&subject.style, &subject.panels[0]);
    let coloring = panel.painter.coloring();
    let mut warnings = Vec::new();
    if wording.legend && coloring.contrast > UNLIKE_THE_KEY && coloring.scheme != Scheme::Neighbors {
        let message = "tiles that move to keep their contrast no longer match the legend; --contrast 0 keeps them exact";
        warnings.push(Warning::new("contrast", message));
    }
    let paper = style.background.over(Color::WHITE);
    let lines_lie_on_paper = !panel.has_fills() || !panel.is_covered();
    if lines_lie_on_paper
        && style.background.is_opaque()
        && wording.layout == TextLayout::Figure
        && style.lines.color.over(paper).distance(paper) < FAINT
    {
        let message = "lines will hardly show on this background; give another --outline-color";
        warnings.push(Warning::new("outline-color", message));
    }
    warnings
}
