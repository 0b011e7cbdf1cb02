//! What decides the tiles' colours.

use super::Resolver;
use crate::color::{Coloring, Scheme, Tone};
use crate::error::Result;
use crate::tiling::Noise;

const TONE_OPTIONS: [&str; 4] = ["tone-base", "tone-ring", "tone-distance", "tone-drift"];

impl Resolver<'_> {
    /// A figure may have a better use for colour than the default scheme: `in_place_of_neighbors`.
    pub fn coloring(&self, in_place_of_neighbors: Scheme) -> Result<Coloring> {
        let options = &self.options;
        let scheme = match options.scheme() {
            Scheme::Neighbors => in_place_of_neighbors,
            Scheme::Ring if !self.has_rings_for("scheme", Some("--scheme ring"))? => Scheme::Level,
            scheme => scheme,
        };
        match scheme {
            Scheme::None => {
                self.ignore(&["palette", "shade", "contrast", "blend", "face-shift"], "with --scheme none");
            }
            Scheme::Neighbors => self.ignore(&["blend"], "with --scheme neighbors"),
            _ => {}
        }
        let palette = options.palette();
        let tone = self.tone(scheme)?;
        Ok(Coloring {
            scheme,
            blend: options.blend().or(palette.ramp.then_some(true)),
            palette,
            shade: options.shade(),
            contrast: options.contrast(),
            noise: self.noise(tone.drift != 0.0),
            tone,
        })
    }

    fn tone(&self, scheme: Scheme) -> Result<Tone> {
        let options = &self.options;
        let has_depth = matches!(scheme, Scheme::Tone | Scheme::Ring);
        let depth = self
            .only_if(has_depth, &["tone-depth"], "without --scheme tone or ring", || options.tone_depth());
        let ring = options.tone_ring();
        let has_rings = self.has_rings_for("tone-ring", (ring != 0.0).then_some("--tone-ring"))?;
        let tone = self.only_if(scheme == Scheme::Tone, &TONE_OPTIONS, "without --scheme tone", || Tone {
            base: options.tone_base(),
            ring: if has_rings { ring } else { 0.0 },
            distance: options.tone_distance(),
            drift: options.tone_drift(),
            depth,
        });
        Ok(Tone { depth, ..tone })
    }

    /// `in_use` says whether anything that `mirror` could change is drawn from this noise.
    pub(super) fn noise(&self, in_use: bool) -> Noise {
        self.unless_read(&["mirror"], "without --merge-jitter or --tone-drift");
        Noise { seed: self.options.seed(), mirror: in_use && self.options.mirror() }
    }
}
