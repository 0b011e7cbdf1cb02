//! The defaults that a motif, a photograph or a word implies for other options.
//!
//! They never replace a value that the user gave. A stored recipe holds them as ordinary values.

use super::resolved::ResolvedRecipe;
use crate::coloring::Scheme;
use crate::error::Result;
use crate::field::MotifName;
use crate::recipe::layer::{Layer, Origin, SetBy};
use crate::recipe::positions::Hole;
use crate::recipe::setting::Setting;

/// Defaults for any mosaic. They replace a preset's values, which were chosen for a pattern around a hole.
const FOR_A_PICTURE: [(&str, &str); 7] = [
    ("order", "8"),
    ("focus", "50%,50%"),
    ("merge-cap", "6.25%"),
    ("tone-ring", "0"),
    ("tone-depth", "0"),
    ("shade", "0"),
    ("clamp", "on"),
];
/// Without a preset, fine translucent lines show the Ls and keep the picture's colours.
const WITHOUT_A_PRESET: [(&str, &str); 3] =
    [("outline", "14%"), ("outline-color", "#00000059"), ("outline-power", "0.35")];
/// The most `tone-drift` for a photograph, which more would obscure, and the drift for a word, whose letters
/// would look flat with less.
const DRIFT_OF_A_PHOTO: f64 = 0.015;
const DRIFT_OF_A_WORD: f64 = 0.045;
/// A mosaic of more tiles than this needs a finer board than order 8.
const TILES_OF_ORDER_8: usize = 12_000;

impl ResolvedRecipe {
    /// Applies what a layer's options imply for others: `no-grid`, the defaults of a motif, photograph or
    /// word, and dropping a mosaic that is out of date.
    pub(super) fn apply_implied(&mut self, layer: &Layer) -> Result {
        let named = |name: &str| layer.sets(name);
        if named("grid") && !named("no-grid") {
            let is_deliberate =
                layer.set_by() >= SetBy::File || layer.rules.iter().any(|rule| rule.name() == "grid");
            self.options.no_grid = (is_deliberate && !self.options.grid).then_some(true);
        }
        if named("mosaic") {
            self.photo = None;
            return Ok(());
        }
        // If a rule varies the motif, the hole is `auto` even where this seed chose `motif = hole`. The
        // recipe that is stored in one print can then draw the other seeds.
        let may_vary = layer.rules.iter().any(|rule| rule.name() == "motif");
        if named("motif")
            && (self.options.motif != MotifName::Hole || may_vary)
            && !named("hole")
            && self.set_by("hole") < SetBy::File
        {
            self.options.hole = Hole::Auto;
        }
        let is_made_for_pictures = self.options.mosaic.is_some()
            || (self.options.tiles.is_some() && self.set_by("tiles") < SetBy::File);
        let has_new_word = named("word") && self.options.word.is_some();
        let has_new_photo = named("image") && self.photo.is_some();
        if has_new_photo {
            self.options.word = None;
        } else if has_new_word {
            self.photo = None;
        }
        let remakes_word = self.options.word.is_some()
            && ["tiles", "font", "order", "hole", "turn", "merge-cap"].into_iter().any(named);
        let names_a_board = ["board", "from", "tiling"].into_iter().any(named)
            || (named("order") && matches!(layer.origin, Origin::Embedded | Origin::Board));
        // A stored word would be made into a mosaic again, and hide the board that replaces it.
        if layer.origin == Origin::Board && self.options.mosaic.is_some() {
            self.options.word = None;
        }
        if named("image") || (named("word") && !named("image")) || remakes_word || names_a_board {
            self.options.mosaic = None;
        }
        if has_new_photo || has_new_word {
            self.imply("hole", "auto")?;
            if !is_made_for_pictures {
                self.suit_a_picture(has_new_word)?;
            }
        }
        Ok(())
    }

    /// Sets `contrast` to 0 for a mosaic in inks, where forcing adjacent tiles to differ would destroy the
    /// likeness. A contrast that the user gave, or that was stored with these inks and this mosaic, is kept.
    pub(super) fn waive_contrast_in_inks(&mut self) {
        let has_mosaic = self.photo.is_some() || self.options.word.is_some() || self.options.mosaic.is_some();
        let is_new = ["inks", "image", "word"].iter().any(|name| self.set_by(name) >= SetBy::File);
        let is_ours = self.set_by("contrast") <= if is_new { SetBy::CompleteFile } else { SetBy::Preset };
        if self.options.inks && has_mosaic && is_ours {
            self.options.contrast = 0.0;
        }
    }

    /// A preset's values as they would be with a photograph.
    #[cfg(feature = "editor")]
    pub fn suited_to_a_photo(mut self) -> Result<Self> {
        if self.options.tiles.is_none() {
            self.suit_a_picture(false)?;
        }
        self.options.blend = self.options.palette.blend(self.options.blend);
        Ok(self)
    }

    fn suit_a_picture(&mut self, is_word: bool) -> Result {
        FOR_A_PICTURE.into_iter().try_for_each(|(name, value)| self.imply(name, value))?;
        if self.options.tiles.is_some_and(|tiles| tiles > TILES_OF_ORDER_8) {
            self.imply("order", "10")?;
        }
        let has_own_lines = ["outline", "outline-color", "outline-power"]
            .iter()
            .any(|name| self.set_by(name) != SetBy::Default);
        if !has_own_lines && (self.options.face.is_open() || self.options.inks) {
            self.imply("outline", "none")?;
        } else if !has_own_lines {
            WITHOUT_A_PRESET.into_iter().try_for_each(|(name, value)| self.imply(name, value))?;
        }
        let has_palette = self.set_by("palette") != SetBy::Default;
        match self.options.scheme {
            Scheme::Tone | Scheme::Image | Scheme::None => {}
            _ if is_word || has_palette => self.imply("scheme", "tone")?,
            _ => self.imply("scheme", "image")?,
        }
        if !has_palette && self.options.scheme == Scheme::Tone {
            self.imply("palette", "ocean")?;
        }
        if self.set_by("palette") < SetBy::File {
            self.imply("palette-order", "dark-first")?;
        }
        self.imply(
            "tone-drift",
            &if is_word { DRIFT_OF_A_WORD } else { self.options.tone_drift.abs().min(DRIFT_OF_A_PHOTO) }
                .to_string(),
        )
    }

    fn imply(&mut self, name: &'static str, value: &str) -> Result {
        if self.set_by(name) < SetBy::File && (name != "order" || self.options.order.is_some()) {
            (Setting::find(name)?.0.read)(&mut self.options, Some(&value.into()), 1)?;
            self.set_by.insert(name, SetBy::Preset);
            self.rules.retain(|ruled| {
                ruled.rule.name() != name || self.layers[ruled.layer].set_by() >= SetBy::File
            });
        }
        Ok(())
    }
}
