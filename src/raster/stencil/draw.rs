//! Draws a shape's coverage with `tiny-skia`.

use kurbo::{Affine, BezPath, PathEl, PathSeg, Point, Rect, Vec2};
use tiny_skia::{FillRule, IntSize, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use super::Stencil;
use crate::raster::snap::Nib;
use crate::scene::{is_polygon, is_rectilinear};

#[derive(Default)]
pub(super) struct StencilDrawer {
    buffer: Vec<u8>,
    /// Small polygons get no extra samples.
    pub is_rough: bool,
}

impl StencilDrawer {
    /// Draws the part of a path that lies in a rectangle of whole pixels.
    pub fn draw(&mut self, path: &BezPath, nib: Option<Nib>, part: Rect, reach: f64) -> Stencil {
        let square = is_rectilinear(path);
        let regular = square || is_diagonal(path) || (self.is_rough && is_polygon(path));
        let mut path = Affine::translate(-part.origin().to_vec2()) * path;
        let rows = part.height() as i32;
        let tops = if square { squeeze(&mut path, rows, reach) } else { (0..rows).collect() };
        let (zoom, smooth) = match part.size().max_side() {
            // `tiny-skia` has 16 samples a pixel, too few for small type and small curves.
            ..=48.0 if !regular => (4, true),
            ..=128.0 if !regular => (2, true),
            // Zooming by 4 without anti-aliasing takes the same 16 samples, and skips blending edge pixels.
            ..=40.0 if !square => (4, false),
            _ => (1, true),
        };
        let (width, height) = (part.width() as usize, tops.len());
        // A stroke's edges fall on sample points unless it is moved a little.
        let nudge = if nib.is_some() { Vec2::new(3.0 / 64.0, 1.0 / 64.0) } else { Vec2::ZERO };
        let outline = outline(&path, Affine::translate(nudge), nib);

        let mut buffer = std::mem::take(&mut self.buffer);
        buffer.clear();
        buffer.resize(width * height * zoom * zoom, 0);
        let size =
            IntSize::from_wh((width * zoom) as u32, (height * zoom) as u32).expect("the part is not empty");
        let mut mask = Mask::from_vec(buffer, size).expect("the buffer has the mask's size");
        if let Some(outline) = outline {
            mask.fill_path(
                &outline,
                FillRule::Winding,
                smooth,
                Transform::from_scale(zoom as f32, zoom as f32),
            );
        }
        self.buffer = mask.take();
        match zoom {
            2 => shrink::<2>(&mut self.buffer, width),
            4 => shrink::<4>(&mut self.buffer, width),
            _ => {}
        }
        Stencil::from_coverage(&self.buffer, width, &tops, rows)
    }
}

/// Whether every side lies at 45°.
pub(super) fn is_diagonal(path: &BezPath) -> bool {
    let slants = |side: Vec2| (side.x.abs() - side.y.abs()).abs() < 0.1;
    path.segments().all(|side| matches!(side, PathSeg::Line(line) if slants(line.p1 - line.p0)))
}

/// Between its corners, a rectilinear shape repeats the same row. This takes the repeats out of
/// a path, and returns which of the first `rows` rows are left.
fn squeeze(path: &mut BezPath, rows: i32, reach: f64) -> Vec<i32> {
    let corners = path.iter().filter_map(|element| element.end_point());
    let near =
        |at: Point| ((at.y - reach).floor() as i32).max(0)..=((at.y + reach).ceil() as i32).min(rows - 1);
    let mut kept: Vec<_> = corners.flat_map(near).chain([0]).collect();
    kept.sort_unstable();
    kept.dedup();
    for element in path.elements_mut() {
        if let PathEl::MoveTo(at) | PathEl::LineTo(at) = element {
            let above = (at.y as i32).clamp(0, rows);
            at.y -= f64::from(above) - kept.partition_point(|&row| row < above) as f64;
        }
    }
    kept
}

/// Averages squares of `ZOOM` pixels, in place, into rows of `width`.
fn shrink<const ZOOM: usize>(coverage: &mut Vec<u8>, width: usize) {
    let rows = coverage.len() / (width * ZOOM * ZOOM);
    let mut columns = vec![0u16; width * ZOOM];
    for y in 0..rows {
        // Whole rows are added first, because the compiler can vectorise that.
        columns.fill(0);
        for row in coverage[y * width * ZOOM * ZOOM..].chunks_exact(width * ZOOM).take(ZOOM) {
            columns.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += u16::from(sample));
        }
        let samples = (ZOOM * ZOOM) as u16;
        for (mean, sums) in coverage[y * width..].iter_mut().zip(columns.as_chunks::<ZOOM>().0) {
            *mean = ((sums.iter().sum::<u16>() + samples / 2) / samples) as u8;
        }
    }
    coverage.truncate(width * rows);
}

/// The path for `tiny-skia` to fill: the shape itself, or the outline of its stroke.
pub(in crate::raster) fn outline(
    path: &BezPath,
    transform: Affine,
    nib: Option<Nib>,
) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    let xy = |point: Point| (point.x as f32, point.y as f32);
    for element in path.iter() {
        match transform * element {
            PathEl::MoveTo(to) => builder.move_to(xy(to).0, xy(to).1),
            PathEl::LineTo(to) => builder.line_to(xy(to).0, xy(to).1),
            PathEl::QuadTo(a, to) => builder.quad_to(xy(a).0, xy(a).1, xy(to).0, xy(to).1),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(xy(a).0, xy(a).1, xy(b).0, xy(b).1, xy(to).0, xy(to).1)
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    let path = builder.finish()?;
    let Some(Nib { width, round, .. }) = nib else { return Some(path) };
    let (line_cap, line_join) =
        if round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Butt, LineJoin::Miter) };
    path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 4.0)
}
