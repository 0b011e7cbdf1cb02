//! What decides the tiles' colours.

use super::OptionReader;
use crate::coloring::{Coloring, Scheme, Tone};
use crate::error::{Result, bail};
use crate::recipe::layer::SetBy;
use crate::tiling::Noise;
use crate::warning::Warning;

const TONE_OPTIONS: [&str; 4] = ["tone-base", "tone-ring", "tone-distance", "tone-drift"];

impl OptionReader<'_> {
    /// `in_place_of_neighbors` replaces the default scheme, for figures that have a better use for colour.
    pub fn coloring(&self, in_place_of_neighbors: Scheme) -> Result<Coloring> {
        let options = &self.options;
        let scheme = match options.scheme() {
            Scheme::Neighbors => in_place_of_neighbors,
            Scheme::Ring if !self.has_rings_for("scheme", Some("⟦scheme ring⟧"))? => Scheme::Level,
            Scheme::Image if !self.has_mosaic.get() => {
                if self.recipe.set_by("scheme") >= SetBy::File {
                    bail!(in "scheme": "⟦scheme image⟧ has no photograph to take its colors from"; "give one with ⟦image FILE⟧");
                }
                self.warn(Warning::new(
                    "image",
                    "this look is made for a photograph; give one with ⟦image FILE⟧",
                ));
                Scheme::Tone
            }
            scheme => scheme,
        };
        // A pen has one colour, so faces of strokes keep to the palette too.
        let inks = options.inks() || (options.face().is_strokes() && scheme != Scheme::Image);
        if inks {
            self.ignore(&["blend", "shade"], "with ⟦inks⟧ or a pen, which allow no tints");
        }
        match scheme {
            Scheme::None => {
                self.ignore(
                    &["palette", "shade", "contrast", "blend", "face-shift", "palette-order"],
                    "with ⟦scheme none⟧",
                );
            }
            Scheme::Neighbors => self.ignore(&["blend"], "with ⟦scheme neighbors⟧"),
            Scheme::Image if !inks => {
                self.ignore(&["palette", "palette-order", "blend"], "with ⟦scheme image⟧")
            }
            _ => {}
        }
        self.note_if_unread(&["mirror"], "without ⟦merge-jitter⟧ or ⟦tone-drift⟧");
        self.note_if_unread(&["seed"], "on this picture, in which nothing is left to chance");
        let palette = options.palette().in_order(options.palette_order());
        let blend = if inks { Some(false) } else { palette.blend(options.blend()) };
        let is_stepped = blend == Some(false) && (scheme == Scheme::Tone || inks);
        let tone = self.tone(scheme, inks)?;
        let can_be_vivid = scheme == Scheme::Image
            || (scheme == Scheme::Tone && self.has_mosaic.get() && options.face().is_open());
        let has_drift = tone.drift != 0.0;
        let uses_the_seed = scheme == Scheme::Neighbors || has_drift;
        let noise = if uses_the_seed { self.noise(has_drift) } else { Noise::default() };
        Ok(Coloring {
            scheme,
            blend,
            palette,
            inks,
            clamp: self.only_if(
                is_stepped,
                &["clamp"],
                "without ⟦scheme tone⟧ and ⟦blend off⟧",
                || options.clamp(),
            ),
            vivid: self.only_if(
                can_be_vivid,
                &["vivid"],
                "without ⟦scheme image⟧, or a photograph in halftone or strokes",
                || options.vivid(),
            ),
            shade: if inks { 0.0 } else { options.shade() },
            contrast: options.contrast(),
            noise,
            tone,
        })
    }

    fn tone(&self, scheme: Scheme, inks: bool) -> Result<Tone> {
        let options = &self.options;
        let has_depth = scheme == Scheme::Tone || (scheme == Scheme::Ring && !inks);
        let depth = self.only_if(has_depth, &["tone-depth"], "without ⟦scheme tone⟧ or ring", || {
            options.tone_depth()
        });
        let ring = options.tone_ring();
        let has_rings = self.has_rings_for("tone-ring", (ring != 0.0).then_some("⟦tone-ring⟧"))?;
        let tone =
            self.only_if(scheme == Scheme::Tone, &TONE_OPTIONS, "without ⟦scheme tone⟧", || Tone {
                base: if self.has_mosaic.get() { 0.0 } else { options.tone_base() },
                ring: if has_rings { ring } else { 0.0 },
                distance: options.tone_distance(),
                drift: options.tone_drift(),
                depth,
            });
        Ok(Tone { depth, ..tone })
    }

    /// The source of random variation. `mirror` is read only if `in_use`, which says that drift or jitter
    /// uses the noise; otherwise the option counts as having no effect.
    pub(super) fn noise(&self, in_use: bool) -> Noise {
        Noise {
            seed: self.options.seed(),
            mirror: in_use && self.options.mirror(),
            endless: self.endless.get(),
        }
    }
}
