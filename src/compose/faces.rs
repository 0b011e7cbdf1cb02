//! How a tile is painted: flat, faded, striped or bevelled, with sharp or round corners.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::contour::{Contour, PerEll, towards};
use super::stage::Stage;
use crate::color::{Coat, Color};
use crate::recipe::Face;
use crate::scene::{Fade, Layer, Paint, Placed};
use crate::tiling::Ell;

/// Enough for sRGB blending between stops to follow the palette's path through Oklab.
const FADE_STOPS: u32 = 13;

fn shift(stage: &Stage) -> f64 {
    stage.options.face_shift.unwrap_or(match stage.options.face {
        Face::Flat => 0.0,
        Face::Fade => -0.35,
        Face::Stripes => 0.14,
        Face::Bevel => 0.3,
    })
}

/// The paint that covers a whole face, under any stripes or facets.
#[derive(Default)]
pub(super) struct Ground {
    fades: Mutex<FxHashMap<FadeKey, Arc<[Color]>>>,
}

type FadeKey = ((Color, Option<u64>), u32);

impl Ground {
    pub fn paint(&self, stage: &Stage, ell: Ell, coat: Coat) -> Option<Paint> {
        if stage.options.face != Face::Fade || !stage.has_fills() {
            return stage.has_fills().then_some(Paint::Flat(coat.color));
        }
        let stop = |i| {
            stage.plate.painter.shifted(
                ell,
                coat,
                shift(stage) * (f64::from(i) / f64::from(FADE_STOPS - 1) - 0.5),
            )
        };
        let key = (coat.identity(), stage.plate.board().level(ell));
        let fades = || self.fades.lock().unwrap_or_else(PoisonError::into_inner);
        let known = fades().get(&key).cloned();
        let stops = known.unwrap_or_else(|| {
            let stops: Arc<[Color]> = (0..FADE_STOPS).map(stop).collect();
            let mut fades = fades();
            if fades.len() > 30_000 {
                fades.clear();
            }
            fades.insert(key, stops.clone());
            stops
        });
        // From the outer corner of the elbow to the line through the two tips.
        let diagonal = towards(ell.missing) * stage.shot.lattice.length(ell.arm() as f64);
        Some(Paint::Fade(Fade { from: (-diagonal).to_point(), to: (diagonal / 2.0).to_point(), stops }))
    }
}

/// Half the width of the outline of an L with this arm, in cells.
fn half_line(stage: &Stage, arm: f64) -> f64 {
    let line = stage.ink.outline.map_or(0.0, |line| line / stage.shot.cell);
    (line * arm.powf(stage.options.outline_power) / 2.0).min(0.45 * arm)
}

/// Shapes for every L, from a contour whose inset in cells depends on the arm.
fn contours<T>(stage: &Stage, make: impl Fn(&dyn Fn(f64) -> Contour, f64) -> T) -> PerEll<T> {
    let lattice = stage.shot.lattice;
    PerEll::new(stage.plate.tiling.longest_arm(), |missing, arm| {
        make(
            &|inset| Contour::new(missing, lattice.length(arm), lattice.length(inset), stage.options.round),
            arm,
        )
    })
}

/// The rounded faces that lie inside the tiles' polygons.
pub(super) fn rounded(stage: &Arc<Stage>) -> Layer {
    let shapes = contours(stage, |contour, arm| {
        contour(half_line(stage, arm) * if stage.has_fills() { 1.0 } else { 2.0 }).shape()
    });
    let ground = Ground::default();
    stage.per_coat("faces", move |stage, ell, coat, sink| {
        let at = stage.shot.lattice.point(ell.notch);
        sink(Placed { fill: ground.paint(stage, ell, coat), ..Placed::new(&shapes[ell], at, None) }.into())
    })
}

/// The stripes or facets on top of the faces. Without fills they are bare shapes for a pen.
pub(super) fn details(stage: &Arc<Stage>) -> Vec<Layer> {
    let layer = |name: &str, parts: PerEll<Vec<_>>| {
        stage.per_coat(name, move |stage, ell, coat, sink| {
            parts[ell].iter().try_for_each(|(shape, shift)| {
                let fill = stage.has_fills().then(|| stage.plate.painter.shifted(ell, coat, *shift));
                sink(Placed::new(shape, stage.shot.lattice.point(ell.notch), fill).into())
            })
        })
    };
    match stage.options.face {
        Face::Flat | Face::Fade => Vec::new(),
        Face::Stripes => {
            let bands = |arm: f64| f64::from(stage.options.bands).min(arm + 1.0);
            let stripe = |band: f64| {
                contours(stage, |contour, arm| {
                    let edge = half_line(stage, arm);
                    let inset = edge + (arm / 2.0 - edge) * band / (bands(arm) - 0.5);
                    Vec::from_iter((band < bands(arm)).then(|| (contour(inset).shape(), band * shift(stage))))
                })
            };
            let most = bands(stage.plate.tiling.longest_arm()) as u32;
            (1..most).map(|band| layer(&format!("stripe-{band}"), stripe(band.into()))).collect()
        }
        Face::Bevel => {
            let turn = kurbo::Affine::rotate(stage.options.turn.to_radians());
            let facets = contours(stage, |contour, arm| {
                // Sharp facets run on under the outline, so that no seam shows beside it.
                let edge = half_line(stage, arm);
                let outer = contour(if stage.options.round > 0.0 { edge } else { 0.0 });
                let lit = |(shape, normal): (_, kurbo::Vec2)| {
                    let facing = turn * normal.to_point();
                    (shape, -shift(stage) * (0.9 * facing.y + 0.4 * facing.x))
                };
                outer.facets(&contour((edge + arm / 4.0).min(0.48 * arm))).map(lit).into()
            });
            vec![layer("facets", facets)]
        }
    }
}
