//! Hands a resolved recipe's options to the parts of a picture, as small typed groups.
//!
//! An [`OptionReader`] remembers which options were read. Any other option has no effect and gets a
//! warning, so none is dropped in silence. `ignore` gives the reason where that is worth telling.

mod board;
mod color;
mod marks;
mod motion;
mod page;
mod printing;
mod shape;
mod steps;
mod style;
mod subject;
mod text;
mod view;

use std::cell::{Cell, RefCell};

pub(crate) use marks::MarkOptions;
pub(crate) use motion::{Motion, Pace};
pub(crate) use page::{PageOptions, PageSize};
pub(crate) use steps::StepOptions;
pub(crate) use style::{FaceOptions, HoleOptions, LineOptions, Style};
pub(crate) use subject::{MotifOptions, Original, view_width};
pub(crate) use text::{CaptionOptions, Nameable, TextOptions};
pub(crate) use view::{MergeOptions, ViewOptions};

use super::choices::{Cells, FigureName};
use super::layer::{Layer, SetBy};
use super::options::{DEFAULTS, Tracked};
use super::presets::PRESETS;
use super::resolve::{ResolvedRecipe, resolve};
use super::setting::Setting;
use super::value::Value;
use crate::error::{Result, bail};
use crate::io::Resources;
use crate::tiling::{Endless, Region};
use crate::warning::Warning;

/// An option that has no effect, and the reason, worded to follow "has no effect" in a warning.
pub(crate) type Ignored = (&'static str, &'static str);

pub(crate) struct OptionReader<'a> {
    recipe: &'a ResolvedRecipe,
    options: Tracked<'a>,
    /// The board, once it is known to lack the nested Ls of the standard tiling.
    without_rings: Cell<Option<Region>>,
    /// The picture is known to be a mosaic.
    has_mosaic: Cell<bool>,
    /// The board of a zoom, once it is known.
    endless: Cell<Option<Endless>>,
    /// Options that have no effect, whether or not they were read.
    ignored: RefCell<Vec<Ignored>>,
    /// Reasons to report for options, used only if the option is never read.
    note_if_unread: RefCell<Vec<Ignored>>,
    warnings: RefCell<Vec<Warning>>,
}

impl<'a> OptionReader<'a> {
    pub fn new(recipe: &'a ResolvedRecipe) -> Self {
        Self {
            recipe,
            options: Tracked::new(&recipe.options),
            without_rings: Cell::new(None),
            has_mosaic: Cell::new(false),
            endless: Cell::new(None),
            ignored: RefCell::default(),
            note_if_unread: RefCell::default(),
            warnings: RefCell::new(recipe.warnings.clone()),
        }
    }

    pub fn figure(&self) -> FigureName {
        self.options.figure()
    }

    /// The number of the first row and column.
    pub fn index_base(&self) -> i64 {
        self.options.index_base()
    }

    /// What a cell of a printed grid shows, and the text in its hole.
    pub fn printed_cells(&self) -> (Cells, Option<String>) {
        (self.options.cells(), self.options.hole_mark())
    }

    pub fn resources(&self) -> &dyn Resources {
        &*self.recipe.files.resources
    }

    pub fn warn(&self, warning: Warning) {
        self.warnings.borrow_mut().push(warning);
    }

    /// Says that these options have no effect, whether or not they were read. The first reason counts.
    pub fn ignore(&self, names: &[&'static str], reason: &'static str) {
        assert!(names.iter().all(|name| Setting::named(name).is_some()), "{names:?}");
        self.ignored.borrow_mut().extend(names.iter().map(|&name| (name, reason)));
    }

    /// Records the reason to report for each of these options if it is never read.
    pub fn note_if_unread(&self, names: &[&'static str], reason: &'static str) {
        self.note_if_unread.borrow_mut().extend(names.iter().map(|&name| (name, reason)));
    }

    /// Returns `read()` if the options `names` apply. Otherwise notes the reason, and returns the default.
    fn only_if<T: Default>(
        &self,
        applies: bool,
        names: &[&'static str],
        reason: &'static str,
        read: impl FnOnce() -> T,
    ) -> T {
        if applies {
            return read();
        }
        self.ignore(names, reason);
        T::default()
    }

    /// Whether the board has the rings that the option `name` needs. If the option's value needs them,
    /// `in_use` is how a message names it. Missing rings are then an error for a flag, and a warning for a
    /// value from a preset or a recipe.
    fn has_rings_for(&self, name: &'static str, in_use: Option<&str>) -> Result<bool> {
        let Some(board) = self.without_rings.get() else { return Ok(true) };
        let Some(option) = in_use else {
            self.ignore(&[name], "without the standard tiling of a 2^k square");
            return Ok(false);
        };
        let need = needs_rings(option, board);
        if self.recipe.set_by(name) == SetBy::Flag {
            return Err(crate::Error::new(need).with_hint("leave it out, or use ⟦order⟧").about(name));
        }
        self.warn(Warning::new(name, format!("{need}, so it is left out")));
        Ok(false)
    }

    /// Refuses a board that lacks the nested Ls which the figure shows.
    pub fn require_rings(&self) -> Result {
        if let Some(board) = self.without_rings.get() {
            let option = format!("⟦figure {}⟧", self.figure());
            bail!(in "figure": "{}", needs_rings(&option, board); "leave it out, or use ⟦order⟧");
        }
        Ok(())
    }

    /// Returns the options among `settings` that have no effect, and all warnings. `otherwise` is the
    /// reason for an option that was never read, if no better one was noted.
    pub fn finish(
        self,
        settings: impl Iterator<Item = &'static Setting>,
        otherwise: &'static str,
    ) -> (Vec<Ignored>, Vec<Warning>) {
        let (mut ignored, mut warnings) = (Vec::new(), self.warnings.take());
        if !self.options.vary().is_empty() {
            self.options.mark_read("seed");
        }
        for setting in settings {
            let among = |list: &RefCell<Vec<Ignored>>| {
                list.borrow().iter().find(|(name, _)| *name == setting.name()).map(|&(_, reason)| reason)
            };
            let reason = match among(&self.ignored) {
                Some(reason) => reason,
                None if self.options.was_read(setting.name()) => continue,
                None => among(&self.note_if_unread).unwrap_or(otherwise),
            };
            ignored.push((setting.name(), reason));
            if let Some(option) = self.as_asked_for(setting) {
                warnings.push(Warning::new(setting.name(), format!("{option} has no effect {reason}")));
            }
        }
        (ignored, warnings)
    }

    /// How a warning names an option that the user set on purpose. An option that came with a preset or
    /// a picture, or that is turned off, gets no warning.
    fn as_asked_for(&self, setting: &Setting) -> Option<String> {
        let (name, value) = (setting.name(), self.recipe.value(setting));
        if value.as_ref().is_some_and(|value| value.is_off() || *value == Value::List(Vec::new())) {
            return None;
        }
        // With several `vary` rules, an option that this seed leaves unused may be used under another seed.
        if self.recipe.ruled_by(name) == Some("vary") && self.recipe.options.vary.len() > 1 {
            return None;
        }
        // A complete recipe records its seed and the options that made its mosaic, so these get no warning
        // when they are unused.
        if (self.has_mosaic.get() || name == "seed") && self.recipe.set_by(name) == SetBy::CompleteFile {
            return None;
        }
        let is_changed = || value != setting.value_in(&DEFAULTS);
        let is_a_presets = || value.as_ref().is_some_and(|value| any_preset_gives(setting, value));
        let in_the_file = || format!("`{name}` in the recipe");
        match self.recipe.set_by(name) {
            SetBy::Flag => Some(format!("⟦{name}⟧")),
            SetBy::File => (value.is_none() || is_changed()).then(in_the_file),
            SetBy::CompleteFile => (is_changed() && !is_a_presets()).then(in_the_file),
            SetBy::Default | SetBy::Preset | SetBy::Embedded => None,
        }
    }
}

fn any_preset_gives(setting: &Setting, value: &Value) -> bool {
    let value_of = |name| {
        let layers = Vec::from_iter(Layer::preset(name).ok()?.into_iter().map(Into::into));
        resolve(&layers, Default::default(), &Default::default()).ok()?.value(setting)
    };
    PRESETS.iter().any(|preset| value_of(preset.name).as_ref() == Some(value))
}

fn needs_rings(option: &str, board: Region) -> String {
    let (rows, cols) = (board.rows(), board.cols());
    format!(
        "{option} needs the standard tiling of a 2^k square, which this {rows}×{cols} board does not have"
    )
}
