//! What decides the tiles' colours.

use super::diagram::Diagram;
use super::inputs::Inputs;
use super::subject::{Subject, require_rings};
use crate::coloring::{Coloring, Scheme, Tone};
use crate::problem::{Result, Warning, bail};
use crate::recipe::{FigureName, Key, Options};
use crate::tiling::Noise;

/// The scheme that was asked for. Some figures have a better use for colour than the default.
pub(super) fn scheme(options: &Options) -> Scheme {
    match (options.scheme, options.figure) {
        (Scheme::Neighbors, FigureName::Pieces | FigureName::Piece | FigureName::BaseCases) => {
            Scheme::Orientation
        }
        (Scheme::Neighbors, FigureName::Recursion | FigureName::Tree) => Scheme::Level,
        (Scheme::Neighbors, FigureName::Nested) => Scheme::Ring,
        (scheme, _) => scheme,
    }
}

pub(super) fn coloring(
    options: &Options,
    inputs: &Inputs,
    subject: &Subject,
    warnings: &mut Vec<Warning>,
) -> Result<Coloring> {
    let without_rings = subject.without_rings();
    let scheme = match scheme(options) {
        Scheme::Ring if !require_rings(options, Key::Scheme, "scheme ring", without_rings, warnings)? => {
            Scheme::Level
        }
        Scheme::Image if !subject.is_mosaic() => {
            if options.source(Key::Scheme).is_deliberate() {
                bail!(in "scheme": "⟦scheme image⟧ has no photograph to take its colors from"; "give one with ⟦image FILE⟧");
            }
            warnings.push(Warning::new(
                "image",
                "this look is made for a photograph; give one with ⟦image FILE⟧",
            ));
            Scheme::Tone
        }
        scheme => scheme,
    };
    // A pen has one colour, so faces of strokes keep to the palette too.
    let inks = options.inks || (options.face.is_strokes() && scheme != Scheme::Image);
    let palette = inputs.palette.clone().in_order(options.palette_order);
    let blend = if inks { Some(false) } else { palette.blend(options.blend) };

    let has_ring_tones = options.tone_ring != 0.0
        && require_rings(options, Key::ToneRing, "tone-ring", without_rings, warnings)?;
    let tone = match scheme {
        Scheme::Tone => Tone {
            base: if subject.is_mosaic() { 0.0 } else { options.tone_base },
            ring: if has_ring_tones { options.tone_ring } else { 0.0 },
            depth: options.tone_depth,
            distance: options.tone_distance,
            drift: options.tone_drift,
        },
        Scheme::Ring if !inks => Tone { depth: options.tone_depth, ..Tone::default() },
        _ => Tone::default(),
    };
    let is_vivid =
        scheme == Scheme::Image || (scheme == Scheme::Tone && subject.is_mosaic() && options.face.is_open());
    let coloring = Coloring {
        scheme,
        blend,
        palette,
        inks,
        clamp: options.clamp && blend == Some(false),
        vivid: if is_vivid { options.vivid } else { 0.0 },
        shade: if inks { 0.0 } else { options.shade },
        contrast: options.contrast,
        noise: Noise { seed: options.seed, mirror: options.mirror, endless: None },
        tone,
    };
    match subject {
        Subject::Zoom(zoom) => zoom.coloring(options, coloring),
        // No two tiles touch.
        Subject::Diagram(diagram) if diagram.is_in_parts() => Ok(Coloring { contrast: 0.0, ..coloring }),
        // With no tiles to colour, all that matters is whether the figure is line art.
        Subject::Diagram(Diagram::Bare { .. }) if scheme != Scheme::None => {
            Ok(Coloring { scheme: Scheme::Tone, ..coloring })
        }
        _ => Ok(coloring),
    }
}
