//! Snaps shapes to the quarter pixels that `tiny-skia` samples.
//!
//! Tiles that share an edge then share it exactly, every straight line covers the same number of
//! samples, and only a few hundred ways remain in which a shape can meet the pixels.

use std::hash::BuildHasher;

use kurbo::{Affine, BezPath, Point, Vec2};
use rustc_hash::FxBuildHasher;

use crate::scene::{Pen, PlacedShape};

/// A layer's axes, divided into steps that land on samples when the layer is upright or at 45°.
pub(super) struct Snapper {
    /// The transform from the layer's units to pixels, without its translation.
    linear: Affine,
    /// The translation, in the layer's units.
    shift: Vec2,
    /// How many steps make one unit of each axis.
    steps: Vec2,
    /// Points snap to multiples of this many steps.
    stride: i64,
    upright: bool,
    from_steps: Affine,
    /// The length of a step, in pixels.
    step_length: f64,
    fingerprint: u64,
}

/// A pen as it is drawn.
#[derive(Debug, Clone, Copy)]
pub(super) struct Nib {
    /// The width in pixels, rounded to a whole number of steps.
    pub width: f32,
    pub round: bool,
    /// An opacity out of 255, which compensates for a thin line being drawn too wide.
    pub strength: u8,
}

/// How a shape aligns with the pixel grid. Shapes with the same fit have the same coverage.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fit {
    /// A hash of the shape, the layer's axes and the nib.
    fingerprint: u64,
    /// The low four bits of each coordinate of the phase and the corners. Snapping moves a corner by at most
    /// four steps either way, so four bits are enough to tell its positions apart.
    place: u64,
}

/// For a small polygon, each corner's steps from the anchor.
type Corners = [[i32; 2]; 6];

/// Rounds to the nearest whole number without a call into `libm`. Exact halves are common, and a bias of
/// 0.001 makes them round up whatever their floating-point error.
#[inline]
pub(super) fn nearest(value: f64) -> i64 {
    /// Adding this to a float rounds its fraction away, and leaves the integer in the lowest bits.
    const WHOLE: f64 = (3u64 << 51) as f64;
    const FARTHEST: f64 = (1u64 << 50) as f64;
    (value.clamp(-FARTHEST, FARTHEST) + 0.001 + WHOLE).to_bits().wrapping_sub(WHOLE.to_bits()) as i64
}

impl Snapper {
    pub fn new(to_pixels: Affine, is_preview: bool) -> Self {
        let linear = to_pixels.with_translation(Vec2::ZERO);
        let [a, b, c, d, ..] = linear.as_coeffs();
        let steps = Vec2::new(a.abs() + b.abs(), c.abs() + d.abs()) * 4.0;
        let upright = a * b == 0.0;
        let from_steps = linear * Affine::scale_non_uniform(1.0 / steps.x, 1.0 / steps.y);
        let [across, down, ..] = from_steps.as_coeffs();
        Self {
            shift: (linear.inverse() * to_pixels.translation().to_point()).to_vec2(),
            from_steps,
            step_length: (across * across + down * down).sqrt(),
            fingerprint: FxBuildHasher.hash_one([a, b, c, d].map(f64::to_bits)),
            // Slanted edges meet the pixels in many more ways. Where cells are large, a stride of at
            // most a pixel lets tiles share stencils all the same.
            stride: match a.hypot(b) {
                _ if upright => 1,
                24.0.. => 4,
                12.0.. if is_preview => 4,
                4.0.. if is_preview => 2,
                _ => 1,
            },
            upright,
            linear,
            steps,
        }
    }

    /// Snaps to single steps. That is more exact, but slanted tiles then share fewer stencils.
    pub fn finest(self) -> Self {
        Self { stride: 1, ..self }
    }

    pub fn nib(&self, pen: Pen, weight: f64) -> Nib {
        let steps = pen.width * weight * self.steps.x;
        let drawn = nearest(if steps < 4.0 { steps + 0.49 } else { steps }).max(1) as f64;
        let strength = if steps < 4.0 { (255.0 * steps / drawn + 0.5) as u8 } else { 255 };
        Nib { width: (drawn * self.step_length) as f32, round: pen.round, strength }
    }

    #[inline]
    fn snap(&self, point: Point) -> [i64; 2] {
        let per_step = 1.0 / self.stride as f64;
        [(point.x + self.shift.x) * self.steps.x, (point.y + self.shift.y) * self.steps.y]
            .map(|steps| nearest(steps * per_step) * self.stride)
    }

    /// The corners of a small polygon, which are snapped one by one. Other shapes give `None`, and move as a
    /// whole.
    fn corners<'a>(&self, placed: &'a PlacedShape) -> Option<&'a [Point]> {
        let reach = placed.shape.extent() * self.steps.x;
        placed.shape.polygon().filter(|corners| corners.len() <= 6 && reach < f64::from(i32::MAX / 2))
    }

    #[inline]
    pub fn place<'a>(&'a self, placed: &'a PlacedShape) -> Snapped<'a> {
        let anchor = self.snap(placed.at);
        let mut corners = [[0; 2]; 6];
        for (steps, corner) in corners.iter_mut().zip(self.corners(placed).unwrap_or_default()) {
            let [x, y] = self.snap(placed.at + corner.to_vec2());
            *steps = [(x - anchor[0]) as i32, (y - anchor[1]) as i32];
        }
        self.place_at(placed, anchor, corners)
    }

    #[inline]
    fn place_at<'a>(&'a self, placed: &'a PlacedShape, steps: [i64; 2], corners: Corners) -> Snapped<'a> {
        let at = self.from_steps * Point::new(steps[0] as f64, steps[1] as f64);
        let eighths = [nearest(at.x * 8.0), nearest(at.y * 8.0)];
        let phase = eighths.map(|at| (at & 7) as i32);
        let place = corners.as_flattened().iter().chain(&phase).fold(0, |all, &n| all << 4 | (n & 15) as u64);
        let fit = Fit { fingerprint: placed.shape.fingerprint() ^ self.fingerprint, place };
        Snapped { snapper: self, placed, steps, anchor: eighths.map(|at| at >> 3), phase, corners, fit }
    }
}

/// An item, snapped to the grid of steps.
pub(super) struct Snapped<'a> {
    snapper: &'a Snapper,
    placed: &'a PlacedShape<'a>,
    /// The item's anchor, in steps.
    steps: [i64; 2],
    /// The pixel that holds the anchor.
    pub anchor: [i64; 2],
    /// The anchor's position in that pixel, in eighths.
    phase: [i32; 2],
    corners: Corners,
    fit: Fit,
}

impl Snapped<'_> {
    /// The item with its edges on whole pixels, if an opaque stroke with this nib will cover every
    /// pixel that they cut. Such a fill needs no blending, and few stencils.
    pub fn under(&self, nib: Nib) -> Option<Self> {
        let Self { snapper, placed, steps, .. } = *self;
        let hidden = snapper.upright && nib.width >= 2.0 && !nib.round && placed.shape.is_rectilinear();
        (hidden && snapper.corners(placed).is_some()).then(|| {
            // Upright, four steps make a pixel.
            let past_pixel = steps.map(|steps| (steps + 2) & 3);
            let rounded = |corner: [i32; 2]| [0, 1].map(|axis| (corner[axis] + past_pixel[axis] as i32) & !3);
            snapper.place_at(placed, steps.map(|steps| (steps + 2) & !3), self.corners.map(rounded))
        })
    }

    /// The fit of the item's fill, or of its stroke if a nib is given.
    pub fn fit(&self, nib: Option<Nib>) -> Fit {
        let nib = FxBuildHasher.hash_one(nib.map(|nib| (nib.width.to_bits(), nib.round)));
        Fit { fingerprint: self.fit.fingerprint ^ nib, ..self.fit }
    }

    /// The closed list of corners, if this is a slanting polygon of more than six corners at the origin, such
    /// as an arrow. No other item has its shape, so its stencil is not worth keeping.
    pub fn lone_polygon(&self, path: &BezPath) -> Option<Vec<Point>> {
        let PlacedShape { shape, at, .. } = self.placed;
        let is_lone = *at == Point::ZERO
            && !shape.is_rectilinear()
            && shape.polygon().is_some_and(|corners| corners.len() > 6);
        let corners = path.iter().filter_map(|element| element.end_point());
        is_lone.then(|| corners.clone().chain(corners.take(1)).collect())
    }

    /// The item's path in pixels, measured from the corner of the anchor's pixel.
    pub fn path(&self) -> BezPath {
        let Self { snapper, placed, phase: [x, y], .. } = *self;
        let phase = Affine::translate((f64::from(x) / 8.0, f64::from(y) / 8.0));
        let Some(corners) = snapper.corners(placed) else {
            return phase * snapper.linear * placed.shape.path();
        };
        let mut path = BezPath::new();
        for (index, [x, y]) in self.corners[..corners.len()].iter().enumerate() {
            let corner = phase * snapper.from_steps * Point::new((*x).into(), (*y).into());
            if index == 0 { path.move_to(corner) } else { path.line_to(corner) }
        }
        path.close_path();
        path
    }
}
