//! Stencils of upright polygons, whose coverage is a sum of rectangles and needs no sampling.
//!
//! In a zoom, tiles rarely share a stencil, so drawing these with `tiny-skia` would take a third of the time.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::{Run, Stencil};
use crate::raster::snap::Nib;
use crate::scene::{is_polygon, is_rectilinear};

/// A side that runs up or down, in quarter pixels. Coverage to its right changes by `sign`.
struct Edge {
    x: i32,
    top: i32,
    bottom: i32,
    sign: i32,
}

/// The part of an upright L or rectangle, or of its stroke, that lies in a rectangle of whole pixels.
/// Any other path gives `None`, and so does a stroke that runs into itself.
pub(super) fn stencil(path: &BezPath, nib: Option<Nib>, part: Rect) -> Option<Stencil> {
    if path.elements().len() > 7 || !is_polygon(path) || !is_rectilinear(path) {
        return None;
    }
    let corners = Vec::from_iter(
        path.iter().filter_map(|element| Some(element.end_point()? - part.origin().to_vec2())),
    );
    let side = |from: usize| corners[(from + 1) % corners.len()] - corners[from % corners.len()];
    let width = nib.map_or(0.0, |nib| f64::from(nib.width));
    let is_simple =
        |at: usize| side(at).hypot2() > (2.0 * width).powi(2) && side(at).dot(side(at + 1)).abs() < 1e-6;
    if nib.is_some_and(|nib| nib.round) || !(0..corners.len()).all(is_simple) {
        return None;
    }
    let mut edges = Vec::with_capacity(corners.len());
    for (offset, sign) in
        [(width / 2.0, 1), (-width / 2.0, -1)].into_iter().take(1 + usize::from(nib.is_some()))
    {
        let outward = |side: Vec2| side.normalize().turn_90() * offset;
        let moved = |at: usize| {
            quarters(corners[(at + 1) % corners.len()] + outward(side(at)) + outward(side(at + 1)), part)
        };
        for ([x, from], [_, to]) in (0..corners.len()).map(|at| (moved(at), moved(at + 1))) {
            edges.extend((from != to).then(|| Edge {
                x,
                top: from.min(to),
                bottom: from.max(to),
                sign: sign * (to - from).signum(),
            }));
        }
    }
    Some(of_edges(&edges, part.width() as i32, part.height() as i32))
}

/// A point in quarter pixels, rounded and clamped to `part`. Halves round as they do in `tiny-skia`.
fn quarters(point: Point, part: Rect) -> [i32; 2] {
    [(point.x, part.width()), (point.y, part.height())]
        .map(|(at, end)| (4.0 * at.clamp(0.0, end) + 0.55) as i32)
}

fn of_edges(edges: &[Edge], width: i32, height: i32) -> Stencil {
    let rows = changes(edges.iter().flat_map(|edge| [edge.top, edge.bottom]), height);
    let columns = changes(edges.iter().map(|edge| edge.x), width);
    let mut stencil =
        Stencil { width, strips: Vec::with_capacity(rows.len()), runs: Vec::with_capacity(4 * rows.len()) };
    for &row in &rows[..rows.len() - 1] {
        let first = stencil.runs.len();
        stencil.strips.push((row, first as u32));
        for (&start, &end) in columns.iter().zip(&columns[1..]) {
            let sixteenths = |edge: &Edge| {
                let down = edge.bottom.min(4 * row + 4) - edge.top.max(4 * row);
                edge.sign * down.max(0) * (4 * start + 4 - edge.x).clamp(0, 4)
            };
            let cover = (16 * edges.iter().map(sixteenths).sum::<i32>().abs()).min(255) as u8;
            match stencil.runs[first..].last_mut() {
                Some(run) if run.end == start && run.cover == cover => run.end = end,
                _ => stencil.runs.extend((cover > 0).then_some(Run { start, end, cover, steps: [0; 2] })),
            }
        }
    }
    stencil.strips.push((height, stencil.runs.len() as u32));
    stencil
}

/// From 0 to `end`, the pixels at which coverage may change, given the quarters at which edges lie.
fn changes(quarters: impl Iterator<Item = i32>, end: i32) -> Vec<i32> {
    let mut pixels = Vec::from_iter(quarters.flat_map(|at| [at / 4, (at + 3) / 4]).chain([0, end]));
    pixels.sort_unstable();
    pixels.dedup();
    pixels
}

#[cfg(test)]
mod tests {
    use kurbo::{Affine, Shape};

    use super::*;
    use crate::raster::stencil::coverage;
    use crate::raster::stencil::draw::StencilDrawer;

    #[test]
    fn the_sums_are_what_tiny_skia_samples() {
        let ell = BezPath::from_svg("M0 0 L0 1 L-1 1 L-1 -1 L1 -1 L1 0 Z").unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        for case in 0..400 {
            let mut quarters = |range| f64::from(random.u32(range)) / 4.0;
            let (arm, width) = (quarters(17..120), quarters(1..8));
            let flip = |bit: u32| if case >> bit & 1 == 1 { arm } else { -arm };
            let path = Affine::scale_non_uniform(flip(0), flip(1))
                .then_translate((quarters(0..4), quarters(0..4)).into())
                * &ell;
            let nib = (case % 3 > 0).then_some(Nib { width: width as f32, round: false, strength: 255 });
            let whole = path.bounding_box().inflate(width, width).expand();
            let part = if case % 5 == 0 { Rect { y0: -1.0, x1: 3.0, ..whole } } else { whole };
            let summed = coverage(&stencil(&path, nib, part).unwrap());
            let sampled = coverage(&StencilDrawer::default().draw(&path, nib, part, width));
            let worst = summed.iter().zip(&sampled).map(|(a, b)| a.abs_diff(*b)).max();
            assert!(summed.len() == sampled.len() && worst <= Some(2), "case {case}: {worst:?}");
        }
    }
}
