//! The geometry of one L, drawn about its notch.

use kurbo::{BezPath, CubicBez, ParamCurve, Point, Vec2};

use crate::compose::placed::PlacedPanel;
use crate::scene::Shape;
use crate::tiling::{Ell, Orientation, Step};

/// The border of an L, moved inwards and with its corners rounded.
pub(crate) struct Contour {
    /// The corners in order, starting at the notch. A sharp corner is a curve of zero length.
    corners: [CubicBez; 6],
    /// The direction out of the L across the side after each corner.
    normals: [Vec2; 6],
}

impl Contour {
    /// Convex corners get the radius `round × arm − inset` and the notch the radius `inset`, so
    /// that contours of one L run parallel.
    pub fn new(missing: Orientation, arm: f64, inset: f64, round: f64) -> Self {
        /// How far a Bézier handle reaches to make a quarter circle.
        const KAPPA: f64 = 0.552_284_749_830_793_6;
        let toward = towards(missing);
        let flip = |(x, y): (f64, f64)| Vec2::new(x * toward.x, y * toward.y);
        let sharp = [(0., 0.), (0., 1.), (-1., 1.), (-1., -1.), (1., -1.), (1., 0.)].map(flip);
        let normals = [(1., 0.), (0., 1.), (-1., 0.), (0., -1.), (1., 0.), (0., 1.)].map(flip);
        let corners = std::array::from_fn(|i| {
            let (before, after) = ((i + 5) % 6, (i + 1) % 6);
            let corner = (sharp[i] * arm - (normals[before] + normals[i]) * inset).to_point();
            let radius = match i {
                _ if round == 0.0 => 0.0,
                0 => inset,
                _ => (round * arm - inset).max(0.0),
            };
            let [back, on] = [before, after].map(|other| (sharp[other] - sharp[i]).normalize() * radius);
            CubicBez::new(
                corner + back,
                corner + back * (1.0 - KAPPA),
                corner + on * (1.0 - KAPPA),
                corner + on,
            )
        });
        Self { corners, normals }
    }

    /// The L's exact border, with no inset or rounding.
    pub fn sharp(missing: Orientation, arm: f64) -> Self {
        Self::new(missing, arm, 0.0, 0.0)
    }

    /// The rounded corners, each as a line of short steps.
    pub fn arcs(&self) -> impl Iterator<Item = [Point; 17]> {
        let rounded = self.corners.iter().filter(|corner| corner.p0 != corner.p3);
        rounded.map(|corner| std::array::from_fn(|step| corner.eval(step as f64 / 16.0)))
    }

    pub fn shape(&self) -> Shape {
        closed(self.corners)
    }

    /// The six mitred facets between this contour and one inside it, each with its outward direction.
    pub fn facets(&self, inner: &Self) -> [(Shape, Vec2); 6] {
        std::array::from_fn(|i| {
            let half = |contour: &Self, corner: usize, from, to| {
                let curve = contour.corners[corner % 6];
                if curve.p0 == curve.p3 { curve } else { curve.subsegment(from..to) }
            };
            let curves = [
                half(self, i, 0.5, 1.0),
                half(self, i + 1, 0.0, 0.5),
                half(inner, i + 1, 0.5, 0.0),
                half(inner, i, 1.0, 0.5),
            ];
            (closed(curves), self.normals[i])
        })
    }
}

/// The step from the notch to the missing corner of a unit tile.
pub(super) fn towards(missing: Orientation) -> Vec2 {
    let Step { down, right } = missing.direction();
    Vec2::new(right as f64, down as f64)
}

/// Joins curves by straight lines.
fn closed(curves: impl IntoIterator<Item = CubicBez>) -> Shape {
    let mut path = BezPath::new();
    let mut last: Option<Point> = None;
    for CubicBez { p0, p1, p2, p3 } in curves {
        match last.replace(p3) {
            None => path.move_to(p0),
            Some(last) if last != p0 => path.line_to(p0),
            Some(_) => {}
        }
        if p0 != p3 {
            path.curve_to(p1, p2, p3);
        }
    }
    path.close_path();
    Shape::new(path)
}

/// The polygon of every L with an arm of up to `longest_arm` cells, in lattice units.
pub(super) fn sharp_shapes(placed: &PlacedPanel, longest_arm: f64) -> PerEll<Shape> {
    PerEll::new(longest_arm, |missing, arm| {
        Contour::sharp(missing, placed.placement.lattice.length(arm)).shape()
    })
}

/// A table with one value for each size and orientation of L.
pub(super) struct PerEll<T>(Vec<[T; 4]>);

impl<T> PerEll<T> {
    /// `make` is given the orientation and the arm in cells.
    pub fn new(longest_arm: f64, make: impl Fn(Orientation, f64) -> T) -> Self {
        let arms = (0..63).map(|size| 2f64.powi(size)).take_while(|&arm| arm <= longest_arm.max(1.0));
        Self(arms.map(|arm| Orientation::ALL.map(|missing| make(missing, arm))).collect())
    }

    pub fn get(&self, ell: Ell) -> Option<&T> {
        Some(&self.0.get(usize::from(ell.size))?[ell.missing as usize])
    }
}

impl<T> std::ops::Index<Ell> for PerEll<T> {
    type Output = T;

    fn index(&self, ell: Ell) -> &T {
        &self.0[usize::from(ell.size)][ell.missing as usize]
    }
}
