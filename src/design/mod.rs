//! Settles what is to be drawn: options and their files become a [`Design`].
//!
//! This is the only place where options meet. [`inputs`] reads the files that they name, [`implied`] says what
//! one option means for another, and each other file settles one part of the design. [`relevance`] then says
//! which options had no effect, and [`stored`] writes the design as the recipe that a file embeds.

mod assignment;
mod board;
mod color;
mod diagram;
mod hole;
mod implied;
mod inputs;
mod listing;
mod marks;
mod mosaic;
mod page;
mod panels;
mod relevance;
mod shape;
mod stored;
mod style;
mod subject;
mod text;
mod time;
mod view;
mod zoom;

use std::sync::Arc;

pub(crate) use assignment::{assigned, assigned_to_class, difference_from};
pub(crate) use board::{MergeOptions, MotifOptions, Steps, Tiled};
pub(crate) use diagram::Diagram;
pub(crate) use implied::FAINT;
#[cfg(feature = "editor")]
pub(crate) use implied::suited_to_a_photo;
use inputs::Inputs;
pub(crate) use listing::Listing;
pub(crate) use marks::MarkOptions;
pub(crate) use page::{PageOptions, PageSize, Parts, SplitOptions};
pub(crate) use stored::Shown;
pub(crate) use style::{FaceOptions, HoleOptions, LineOptions, Style};
pub(crate) use subject::Subject;
pub(crate) use text::{Nameable, Narration, TextOptions};
pub(crate) use time::{Motion, Time};
pub(crate) use view::{ViewOptions, view_width};
pub(crate) use zoom::Zoom;

// The plain values that a design shares with the options.
pub(crate) use crate::recipe::{AutoOr, CutTiles, Exercise, Face, Labels, Mark, Target, TextLayout};

use crate::check::{Check, Student};
use crate::coloring::Coloring;
use crate::field::Drawing;
use crate::io::Resources;
use crate::problem::{Result, Warning};
use crate::recipe::{Moment, Options};
use crate::scene::Printing;

/// All that decides one picture, with every default, implication and special case settled.
#[derive(Clone)]
pub(crate) struct Design {
    pub subject: Subject,
    /// The designs that stand side by side in place of the subject, if the user gave any.
    pub panels: Vec<Design>,
    pub view: ViewOptions,
    /// Only the tiles inside its shapes are drawn.
    pub mask: Option<Arc<Drawing>>,
    pub coloring: Coloring,
    pub style: Style,
    pub marks: MarkOptions,
    pub text: TextOptions,
    pub page: PageOptions,
    pub printing: Printing,
    pub time: Time,
    pub exercise: Exercise,
    /// The number of the first row and column.
    pub index_base: i64,
    pub warnings: Vec<Warning>,
    /// The options with all that they imply, from which the design's recipe is written.
    options: Options,
    inputs: Inputs,
}

/// What a design is made from, besides its options.
#[derive(Clone)]
pub(crate) struct Setup {
    pub resources: Resources,
    /// A grid to show as it was read, in place of the options' board.
    pub check: Option<Arc<Check>>,
    /// Lays out a design's page, and gives the size of its board there. A mosaic is made to fill that.
    pub room: fn(&Design) -> Result<kurbo::Size>,
}

impl Design {
    /// The design that the options give for one seed and one time.
    pub fn new(given: &Options, moment: &Moment, setup: &Setup) -> Result<Self> {
        let (mut options, mut warnings) = (given.at(moment)?, given.warnings().to_vec());
        implied::before_reading(&mut options);
        let inputs = Inputs::read(&mut options, &setup.resources, &mut warnings)?;
        moment.number.into_iter().for_each(|number| text::number(&mut options, number));
        let subject = Subject::new(&mut options, &inputs, moment.phase, setup, &mut warnings)?;
        implied::by_the_subject(&mut options, &inputs, &subject);

        let view = ViewOptions::new(&options, &subject);
        let coloring = color::coloring(&options, &inputs, &subject, &mut warnings)?;
        let style = Style::new(&options, &subject, &mut warnings)?;
        let marks = MarkOptions::new(&options, &subject)?;
        let mut design = Self {
            text: TextOptions::new(&options, &inputs, &subject, &view, &marks, setup, &mut warnings)?,
            page: PageOptions::new(&options, &subject, &view)?,
            mask: options.mask_shapes.clone().filter(|_| subject.diagram().is_none()),
            printing: page::printing(&options, &inputs, &style, &coloring, &mut warnings),
            time: Time::new(&options, &subject)?,
            exercise: options.exercise,
            index_base: options.index_base,
            subject,
            panels: Vec::new(),
            view,
            coloring,
            style,
            marks,
            warnings,
            options,
            inputs,
        };
        mosaic::fit_to_page(&mut design, setup)?;
        design.panels = panels::of(&design, moment, setup)?;
        design.panels.iter().for_each(|panel| design.text.setter.borrow_from(&panel.text.setter));
        design.warnings.extend(design.idle_warnings());
        Ok(design)
    }

    /// The student at a place in the roster, counted from 1.
    pub fn student(&self, number: usize) -> Option<&Student> {
        self.options.students.as_ref()?.0.get(number - 1)
    }

    /// The options with all that they imply.
    pub fn options(&self) -> &Options {
        &self.options
    }
}
