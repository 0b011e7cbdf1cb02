//! How tiles, lines and the hole are drawn.

use super::diagram::Diagram;
use super::subject::{Subject, require_rings};
use crate::color::Color;
use crate::coloring::Scheme;
use crate::notation::Length;
use crate::problem::{Result, Warning};
use crate::recipe::{AutoOr, CutTiles, Face, Key, Options};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Style {
    pub background: Color,
    pub faces: FaceOptions,
    pub lines: LineOptions,
    pub hole: HoleOptions,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct FaceOptions {
    pub face: Face,
    /// How far a face moves along the palette. With `None`, each face has its own default.
    pub shift: Option<f64>,
    pub bands: u32,
    /// The radius of corners, as a share of the arm.
    pub round: f64,
    /// The width of the pen that draws faces made of strokes.
    pub pen: Length,
    /// Tiles whose ink strength, from 0 to 1, is below this are not drawn.
    pub bare: f64,
    pub cut_tiles: CutTiles,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct LineOptions {
    pub outline: AutoOr<Length>,
    pub color: Color,
    /// An L's outline width is multiplied by its arm raised to this power.
    pub power: f64,
    /// Each border is drawn once, in long paths.
    pub join: bool,
    pub grid: bool,
    pub hatch: bool,
    /// The width of grid and hatch lines.
    pub thin_width: Option<Length>,
    /// The cuts between quadrants are drawn down to this level.
    pub dividers: Option<u32>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct HoleOptions {
    pub color: Option<Color>,
    pub cross: Option<bool>,
}

impl Style {
    pub(super) fn new(options: &Options, subject: &Subject, warnings: &mut Vec<Warning>) -> Result<Self> {
        let is_open = options.face.is_open();
        if options.scheme == Scheme::None && options.outline == AutoOr::Off && !is_open {
            let message =
                "with no fills and no outline the tiles do not show; give a ⟦scheme⟧ or an ⟦outline⟧";
            warnings.push(Warning::new("outline", message));
        }
        let mut allows = |key: Key, is_used: bool| match is_used {
            true => require_rings(options, key, key.name(), subject.without_rings(), warnings),
            false => Ok(subject.without_rings().is_none()),
        };
        let is_in_parts = subject.diagram().is_some_and(Diagram::is_in_parts);
        let divides = allows(Key::Dividers, options.dividers.is_some_and(|levels| levels > 0))?;
        let nests = allows(Key::OutlinePower, options.outline_power != 0.0)? && !is_in_parts;
        let has_faces = subject.has_tiles() && !is_in_parts;
        let plain = FaceOptions {
            face: Face::Flat,
            shift: options.face_shift,
            bands: options.bands,
            pen: options.pen,
            round: 0.0,
            bare: 0.0,
            cut_tiles: CutTiles::Drawn,
        };
        let Options { face, round, bare, whole_tiles: cut_tiles, .. } = *options;
        Ok(Self {
            background: options.background,
            faces: if has_faces { FaceOptions { face, round, bare, cut_tiles, ..plain } } else { plain },
            lines: LineOptions {
                // Open faces need no outline, since the paper between them separates them.
                outline: if options.outline == AutoOr::Auto && is_open {
                    AutoOr::Off
                } else {
                    options.outline
                },
                color: options.outline_color,
                power: if nests { options.outline_power } else { 0.0 },
                join: options.join && matches!(subject, Subject::Board(_) | Subject::Mosaic(_)),
                grid: options.grid || (options.figure.has_grid() && options.no_grid != Some(true)),
                hatch: options.hatch && has_faces,
                thin_width: options.grid_width,
                dividers: options.dividers.filter(|_| divides),
            },
            hole: HoleOptions {
                color: options.hole_color,
                cross: options.cross.or(is_open.then_some(false)),
            },
        })
    }
}
