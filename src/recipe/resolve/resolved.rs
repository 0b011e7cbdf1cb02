//! A recipe whose layers are folded and whose files are decoded.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::color::Press;
use crate::color::palette::Palette;
use crate::coloring::Scheme;
use crate::field::{Mosaic, Photo};
use crate::recipe::files::Files;
use crate::recipe::layer::SetBy;
use crate::recipe::options::{DEFAULTS, Options};
use crate::recipe::positions::Hole;
use crate::recipe::setting::Setting;
use crate::recipe::value::Value;
use crate::text::Family;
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
}

impl ResolvedRecipe {
    pub(super) fn of_defaults(files: Files) -> Self {
        let (set_by, font, photo, press, warnings, inputs) = Default::default();
        Self { options: DEFAULTS.clone(), set_by, font, photo, press, warnings, inputs, files }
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
            && ours.cmyk_name == theirs.cmyk_name
            && self.press.is_some() == other.press.is_some()
            && self.font.is_some() == other.font.is_some()
    }

    /// With this mosaic in place of the photograph or word that it was made of.
    pub fn with_mosaic(&self, mosaic: Mosaic) -> Self {
        let mut recipe = self.clone();
        recipe.options.mosaic = Some(Arc::new(mosaic));
        recipe
    }

    /// Whether it holds a photograph's mosaic, which nothing but the recipe can give again.
    #[cfg(feature = "editor")]
    pub fn has_stored_photo(&self) -> bool {
        self.options.mosaic.is_some() && self.options.word.is_none()
    }

    pub fn seed(&self) -> u64 {
        self.options.seed
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        let mut recipe = self.clone();
        recipe.options.seed = seed;
        recipe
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
        match (self.options.hole, self.options.board) {
            (Hole::Random, Some(size)) if Board::order_of(size.0, size.1).is_none() => {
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
