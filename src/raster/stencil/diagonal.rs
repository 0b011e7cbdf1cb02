//! Stencils of polygons whose sides lie at 45°. Between corners each row is the one above with every
//! edge moved by a pixel, so `tiny-skia` draws only the rows near corners.

use kurbo::{BezPath, Rect};

use super::draw::{StencilDrawer, is_diagonal};
use super::{Run, Stencil};
use crate::raster::snap::Nib;
use crate::scene::is_polygon;

/// Fewer rows than this are quicker to draw than to skip.
const FEWEST_SKIPPED: i32 = 8;

/// Whether a path is a single polygon at 45°. Several could cross each other far from any corner.
pub(super) fn suits(path: &BezPath) -> bool {
    is_polygon(path) && is_diagonal(path)
}

impl StencilDrawer {
    /// Draws a path that [`suits`], within `bounds` of whole pixels that hold all of it.
    pub(super) fn draw_diagonal(
        &mut self,
        path: &BezPath,
        nib: Option<Nib>,
        bounds: Rect,
        reach: f64,
    ) -> Stencil {
        let mut corners: Vec<_> = path
            .iter()
            .filter_map(|element| element.end_point())
            .map(|at| (at.y - bounds.y0) as i32)
            .collect();
        corners.sort_unstable();
        let clearance = reach.ceil() as i32 + 3;

        let mut stencil =
            Stencil { width: bounds.width() as i32, strips: vec![(0, 0)], ..Stencil::default() };
        let mut draw_down_to = |stencil: &mut Stencil, bottom: i32| {
            let [y0, y1] = [stencil.height(), bottom].map(|row| bounds.y0 + f64::from(row));
            stencil.append(&self.draw(path, nib, Rect { y0, y1, ..bounds }, reach));
        };
        for pair in corners.windows(2) {
            // Two rows that are clear of the corner show how the edges move.
            let skipped = pair[0] + clearance + 2..pair[1] - clearance;
            if skipped.end - skipped.start >= FEWEST_SKIPPED {
                draw_down_to(&mut stencil, skipped.start);
                stencil.continue_to(skipped.end);
            }
        }
        draw_down_to(&mut stencil, bounds.height() as i32);
        stencil
    }
}

impl Stencil {
    /// Adds the rows of `other` below this stencil's.
    fn append(&mut self, other: &Self) {
        let (top, first) = self.strips.pop().unwrap_or_default();
        self.strips.extend(other.strips.iter().map(|&(row, run)| (top + row, first + run)));
        self.runs.extend(&other.runs);
    }

    /// Extends the last row down to `bottom`, if it is the row before with each edge moved by one pixel.
    fn continue_to(&mut self, bottom: i32) {
        let [.., (upper_row, upper), (_, lower), (ref mut end, _)] = self.strips[..] else { return };
        let (before, lower) = self.runs.split_at_mut(lower as usize);
        let upper = &before[upper as usize..];
        let steps = |upper: &Run, lower: &Run| [lower.start - upper.start, lower.end - upper.end];
        let follows = |(upper, lower): (&Run, &Run)| {
            upper.cover == lower.cover && steps(upper, lower).map(i32::abs) == [1, 1]
        };
        if upper_row + 2 == *end && upper.len() == lower.len() && upper.iter().zip(&*lower).all(follows) {
            for (upper, lower) in upper.iter().zip(lower) {
                lower.steps = steps(upper, lower).map(|step| step as i8);
            }
            *end = bottom;
        }
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Affine;

    use super::*;
    use crate::raster::stencil::coverage;

    #[test]
    fn skipped_rows_are_those_that_tiny_skia_draws() {
        let ell = BezPath::from_svg("M0 0 L1 1 L2 0 L0 -2 L-2 0 L-1 1 Z").unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        for case in 0..60 {
            let turn = Affine::rotate(f64::from(case % 4) * std::f64::consts::FRAC_PI_2);
            let shift = (f64::from(random.u8(..4)) / 4.0 + 0.06, f64::from(random.u8(..4)) / 4.0);
            let path =
                Affine::translate(shift) * Affine::scale(f64::from(random.u32(20..400)) / 4.0) * turn * &ell;
            let nib =
                (case % 3 > 0).then(|| Nib { width: 0.3 + 4.0 * random.f32(), round: false, strength: 255 });
            let reach = nib.map_or(0.0, |nib| 0.75 * f64::from(nib.width) + 0.125);
            let bounds = path.control_box().inflate(reach, reach).expand();
            assert!(suits(&path));
            let quick = coverage(&StencilDrawer::default().draw_diagonal(&path, nib, bounds, reach));
            let whole = coverage(&StencilDrawer::default().draw(&path, nib, bounds, reach));
            assert_eq!(quick.len(), whole.len());
            let worst = quick.iter().zip(&whole).map(|(a, b)| a.abs_diff(*b)).max();
            assert!(worst <= Some(64), "case {case}: {worst:?}");
        }
    }
}
