//! How tiles, lines and the hole are drawn.

use super::OptionReader;
use crate::color::Color;
use crate::coloring::Scheme;
use crate::error::Result;
use crate::recipe::{AutoOr, Face};
use crate::units::Length;
use crate::warning::Warning;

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
    /// Whether tiles that the frame would cut are left out.
    pub whole_tiles: bool,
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

impl OptionReader<'_> {
    pub fn style(&self) -> Result<Style> {
        let options = &self.options;
        Ok(Style {
            background: options.background(),
            faces: self.faces(),
            lines: self.lines()?,
            hole: HoleOptions {
                color: options.hole_color(),
                cross: options.cross().or(options.face().is_open().then_some(false)),
            },
        })
    }

    /// Only the tiling figure reads this, so other figures warn that it has no effect.
    pub fn join(&self) -> bool {
        self.options.join()
    }

    fn faces(&self) -> FaceOptions {
        let (options, face) = (&self.options, self.options.face());
        if !face.is_strokes() {
            self.ignore(&["pen"], "without ⟦face contours⟧ or hatch");
        }
        FaceOptions {
            face,
            pen: options.pen(),
            bare: options.bare(),
            whole_tiles: options.whole_tiles(),
            shift: self.only_if(
                face != Face::Flat && !face.is_open(),
                &["face-shift"],
                "without ⟦face fade⟧, stripes or bevel",
                || options.face_shift(),
            ),
            bands: self
                .only_if(face == Face::Stripes, &["bands"], "without ⟦face stripes⟧", || options.bands()),
            round: options.round(),
        }
    }

    fn lines(&self) -> Result<LineOptions> {
        let options = &self.options;
        let (power, dividers) = (options.outline_power(), options.dividers());
        let divides =
            self.has_rings_for("dividers", dividers.filter(|&levels| levels > 0).map(|_| "⟦dividers⟧"))?;
        let nests = self.has_rings_for("outline-power", (power != 0.0).then_some("⟦outline-power⟧"))?;
        if options.scheme() == Scheme::None && options.outline() == AutoOr::Off && !options.face().is_open() {
            let message =
                "with no fills and no outline the tiles do not show; give a ⟦scheme⟧ or an ⟦outline⟧";
            self.warn(Warning::new("outline", message));
        }
        Ok(LineOptions {
            // Open faces need no outline, since the paper between them separates them.
            outline: if options.outline() == AutoOr::Auto && options.face().is_open() {
                AutoOr::Off
            } else {
                options.outline()
            },
            color: options.outline_color(),
            power: if nests { power } else { 0.0 },
            join: false,
            grid: options.grid() || self.recipe.shows_grid(),
            hatch: options.hatch(),
            thin_width: options.grid_width(),
            dividers: dividers.filter(|_| divides),
        })
    }
}
