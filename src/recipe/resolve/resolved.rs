//! A recipe whose layers are folded and whose files are decoded.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ruled::InForce;
use crate::color::Press;
use crate::color::palette::Palette;
use crate::coloring::Scheme;
use crate::field::{Mosaic, Photo};
use crate::recipe::choices::Steps;
use crate::recipe::files::Files;
use crate::recipe::layer::{Layer, SetBy};
use crate::recipe::options::{DEFAULTS, Options};
use crate::recipe::rule::Rule;
use crate::recipe::setting::Setting;
use crate::recipe::syntax::AutoOr;
use crate::recipe::value::Value;
use crate::text::{self, Family};
use crate::tiling::Board;
use crate::warning::Warning;

#[derive(Clone)]
pub(crate) struct ResolvedRecipe {
    pub(in crate::recipe) options: Options,
    /// Who set each option that is not at its default.
    pub(super) set_by: FxHashMap<&'static str, SetBy>,
    pub font: Option<Family>,
    pub photo: Option<Arc<Photo>>,
    /// The user's own CMYK profile.
    pub press: Option<Arc<Press>>,
    pub warnings: Vec<Warning>,
    /// The files that were read, which no output may replace.
    pub inputs: Vec<PathBuf>,
    pub files: Files,
    /// The share of an animation's loop that has passed.
    pub phase: f64,
    /// The layers that this was resolved from.
    pub(super) layers: Vec<Arc<Layer>>,
    pub(in crate::recipe) rules: Vec<InForce>,
}

impl ResolvedRecipe {
    pub(super) fn of_defaults(files: Files) -> Self {
        let (set_by, font, photo, press, warnings, inputs, phase, layers, rules) = Default::default();
        Self {
            options: DEFAULTS.clone(),
            set_by,
            font,
            photo,
            press,
            warnings,
            inputs,
            files,
            phase,
            layers,
            rules,
        }
    }

    pub(in crate::recipe) fn set_by(&self, name: &str) -> SetBy {
        self.set_by.get(name).copied().unwrap_or(SetBy::Default)
    }

    pub fn value(&self, setting: &Setting) -> Option<Value> {
        setting.value_in(&self.options)
    }

    /// Whether both have the same value for every option, apart from the `exceptions`.
    #[cfg(feature = "editor")]
    pub fn agrees_with(&self, other: &Self, exceptions: &[&Setting]) -> bool {
        let (ours, theirs) = (&self.options, &other.options);
        let mut compared =
            Setting::all().filter(|setting| exceptions.iter().all(|one| one.name() != setting.name()));
        compared.all(|setting| setting.value_in(ours) == setting.value_in(theirs))
            && ours.mosaic.is_some() == theirs.mosaic.is_some()
            && ours.tiling.is_some() == theirs.tiling.is_some()
            && self.shows_grid() == other.shows_grid()
            && ours.cmyk_name == theirs.cmyk_name
            && self.press.is_some() == other.press.is_some()
            && self.font.is_some() == other.font.is_some()
    }

    /// A copy that holds this mosaic, made from its photograph or word.
    pub fn with_mosaic(&self, mosaic: Mosaic) -> Self {
        let mut recipe = self.clone();
        recipe.options.mosaic = Some(Arc::new(mosaic));
        recipe
    }

    /// Whether it holds the mosaic of a photograph. Unlike a word's, that cannot be remade from the options.
    #[cfg(feature = "editor")]
    pub fn has_stored_photo(&self) -> bool {
        self.options.mosaic.is_some() && self.options.word.is_none()
    }

    pub fn shows_grid(&self) -> bool {
        self.options.grid || (self.options.figure.has_grid() && self.options.no_grid != Some(true))
    }

    /// Whether a PDF has a page for each step, frame or seed.
    pub fn has_pages(&self) -> bool {
        self.options.pages
    }

    pub fn seed(&self) -> u64 {
        self.options.seed
    }

    /// Replaces `{n}` in the title and caption by `number`. With steps, `{n}` is left for the step's number.
    pub fn numbered(mut self, number: usize) -> Self {
        let (math, options) = (self.options.math, &mut self.options);
        let caption = if let AutoOr::Given(caption) = &mut options.caption { Some(caption) } else { None };
        for text in options.title.iter_mut().chain(caption).filter(|_| options.steps == Steps::None) {
            *text = text::numbered(text, math, &number.to_string());
        }
        self
    }

    /// `vary` or `animate`, if a rule of that option gives the option `name` its value.
    pub(in crate::recipe) fn ruled_by(&self, name: &str) -> Option<&'static str> {
        self.rules.iter().find(|rule| rule.rule.name() == name).map(|rule| rule.rule.option())
    }

    pub fn rules_shape_its_mosaic(&self) -> bool {
        self.rules.iter().any(|rule| rule.rule.shapes_a_mosaic())
    }

    /// The rules of `vary` or `animate` as text for a recipe file. `reword` may replace any value in them.
    pub(in crate::recipe) fn written_rules(
        &self,
        option: &str,
        reword: impl Fn(&Rule, &str) -> Option<String>,
    ) -> Vec<String> {
        let written = |InForce { layer, rule }: &InForce| {
            let (from, to) = (self.layers[*layer].values.index_base, self.options.index_base);
            let recounted =
                |value: &str| rule.key().filter(|_| from != to).map(|key| key.with_base(value, from, to));
            rule.written(|value| reword(rule, value).or_else(|| recounted(value)).unwrap_or(value.into()))
        };
        self.rules.iter().filter(|rule| rule.rule.option() == option).map(written).collect()
    }

    /// The flags that ask for something outside the trimmed page.
    pub fn flags_beyond_the_page(&self) -> impl Iterator<Item = &'static str> {
        let asked = [("bleed", self.options.bleed.value > 0.0), ("crop-marks", self.options.crop_marks)];
        asked
            .into_iter()
            .filter(|&(name, is_on)| is_on && self.set_by(name) == SetBy::Flag)
            .map(|(name, _)| name)
    }

    /// How many pictures a row of a contact sheet has.
    pub fn columns(&self) -> Option<usize> {
        self.options.columns
    }

    /// How many squares must be tiled and stored again for each further seed.
    pub fn squares_per_seed(&self) -> u128 {
        match self.options.board {
            Some(size) if self.options.hole.is_by_chance() && Board::order_of(size.0, size.1).is_none() => {
                size.0 as u128 * size.1 as u128
            }
            _ => 0,
        }
    }

    /// The palette, unless tiles take no colours from it.
    pub fn palette_in_use(&self) -> Option<Palette> {
        (!matches!(self.options.scheme, Scheme::None | Scheme::Image)).then(|| self.options.palette.clone())
    }
}
