//! A shape's coverage, drawn by `tiny-skia` and kept as runs.

mod diagonal;

use std::ops::Range;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Vec2};
use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, IntSize, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use super::PixelRect;
use super::snap::{Fit, Nib, Snapped};
use crate::scene::{is_polygon, is_rectilinear};

/// A shape of more pixels is drawn band by band, and not kept.
const LARGEST_KEPT: f64 = (1 << 20) as f64;
/// The same for a polygon on its corner, of which few rows are drawn.
const LARGEST_DIAGONAL_KEPT: f64 = (1 << 24) as f64;
/// The cache is emptied past this many runs and strips, about 8 MB.
const MAX_RUNS: usize = 700_000;

/// A stencil in its place.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stamp {
    stencil: u32,
    pub x: i32,
    pub y: i32,
    pub bottom: i32,
}

/// Pixels in a row that are covered alike.
#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    start: i32,
    end: i32,
    pub cover: u8,
    /// How far both ends move from each row of a strip to the next.
    steps: [i8; 2],
}

impl Run {
    /// As it lies so many pixels further right, in a strip whose top is so many rows further down.
    pub fn moved(self, right: i32, down: i32) -> Self {
        let (start, end) = self.ends(-down);
        Self { start: start + right, end: end + right, ..self }
    }

    /// Its start and end so many rows below the top of its strip.
    pub fn ends(&self, down: i32) -> (i32, i32) {
        (self.start + down * i32::from(self.steps[0]), self.end + down * i32::from(self.steps[1]))
    }
}

/// Rows of a stamp that have the same runs.
pub(super) struct Strip<'a> {
    /// Its first row, which may lie above the window.
    pub top: i32,
    pub rows: Range<i32>,
    pub runs: &'a [Run],
}

impl Strip<'_> {
    /// Whether each row differs from the one above.
    pub fn slants(&self) -> bool {
        self.runs.first().is_some_and(|run| run.steps != [0; 2])
    }
}

/// Coverage whose size follows a shape's outline, not its area.
pub(super) struct Stencil {
    width: i32,
    /// For each strip, its first row and its first run; then the end of both.
    strips: Vec<(i32, u32)>,
    runs: Vec<Run>,
}

impl Stencil {
    fn height(&self) -> i32 {
        self.strips.last().map_or(0, |end| end.0)
    }

    /// The part of a window that a stamp of this may cover.
    pub fn window(&self, stamp: Stamp, window: PixelRect) -> PixelRect {
        PixelRect {
            left: stamp.x.max(window.left),
            top: stamp.y.max(window.top),
            right: (stamp.x + self.width).min(window.right),
            bottom: stamp.bottom.min(window.bottom),
        }
    }

    /// The strips that a stamp of this puts in a window's rows.
    pub fn strips(&self, stamp: Stamp, window: PixelRect) -> impl Iterator<Item = Strip<'_>> {
        let is_cut = stamp.y < window.top;
        let first =
            if is_cut { self.strips.partition_point(|strip| strip.0 + stamp.y <= window.top) - 1 } else { 0 };
        self.strips[first..].windows(2).map_while(move |pair| {
            let top = pair[0].0 + stamp.y;
            let rows = top.max(window.top)..(pair[1].0 + stamp.y).min(window.bottom);
            (!rows.is_empty()).then(|| Strip {
                top,
                rows,
                runs: &self.runs[pair[0].1 as usize..pair[1].1 as usize],
            })
        })
    }

    /// Each row of `coverage` holds from its entry in `tops` to the next one.
    fn from_coverage(coverage: &[u8], width: usize, tops: &[i32], height: i32) -> Self {
        let (mut strips, mut runs) = (Vec::with_capacity(tops.len() + 1), Vec::with_capacity(4 * tops.len()));
        let mut above: &[u8] = &[];
        for (row, &top) in coverage.chunks_exact(width).zip(tops) {
            if std::mem::replace(&mut above, row) == row {
                continue;
            }
            strips.push((top, runs.len() as u32));
            let mut start = 0;
            while let Some(&cover) = row.get(start) {
                let end = start + run_length(&row[start..]);
                runs.extend((cover > 0).then_some(Run {
                    start: start as i32,
                    end: end as i32,
                    cover,
                    steps: [0; 2],
                }));
                start = end;
            }
        }
        strips.push((height, runs.len() as u32));
        Self { width: width as i32, strips, runs }
    }
}

/// How many bytes at the start equal the first.
fn run_length(bytes: &[u8]) -> usize {
    let same = u128::from_ne_bytes([bytes[0]; 16]);
    let (words, rest) = bytes.as_chunks();
    for (index, word) in words.iter().enumerate() {
        let differences = u128::from_le_bytes(*word) ^ same;
        if differences != 0 {
            return 16 * index + differences.trailing_zeros() as usize / 8;
        }
    }
    16 * words.len() + rest.iter().take_while(|&&byte| byte == bytes[0]).count()
}

#[derive(Default)]
pub(super) struct Stencils {
    /// Each kept stencil's index, and the offset of its corner from the anchor's pixel.
    known: FxHashMap<Fit, (u32, [i64; 2])>,
    all: Vec<Stencil>,
    /// The indices of stencils that served the last band only.
    passing: Vec<u32>,
    free: Vec<u32>,
    runs: usize,
    buffer: Vec<u8>,
    is_preview: bool,
}

impl std::ops::Index<Stamp> for Stencils {
    type Output = Stencil;

    fn index(&self, stamp: Stamp) -> &Stencil {
        &self.all[stamp.stencil as usize]
    }
}

impl Stencils {
    /// Makes every earlier [`Stamp`] void.
    pub fn start_band(&mut self, is_preview: bool) {
        self.free.append(&mut self.passing);
        if self.runs > MAX_RUNS {
            *self = Self::default();
        }
        self.is_preview = is_preview;
    }

    /// The stencil of an item's fill or stroke, and where it goes, unless that is outside the window.
    pub fn stamp(&mut self, item: &Snapped, nib: Option<Nib>, window: PixelRect) -> Option<Stamp> {
        let (anchor, fit) = (item.anchor, item.fit(nib));
        let (stencil, offset) = match self.known.get(&fit) {
            Some(&known) => known,
            None => {
                let path = item.path();
                // A mitre at a right angle reaches √2 half widths.
                let reach = nib.map_or(0.0, |nib| 0.75 * f64::from(nib.width) + 0.125);
                let bounds = path.control_box().inflate(reach, reach).expand();
                let seen = bounds.intersect(window.rect() - Vec2::new(anchor[0] as f64, anchor[1] as f64));
                if seen.is_zero_area() {
                    return None;
                }
                let is_diagonal = diagonal::suits(&path);
                let keep = bounds.area() <= if is_diagonal { LARGEST_DIAGONAL_KEPT } else { LARGEST_KEPT };
                let part = if keep { bounds } else { seen };
                let stencil = match keep && is_diagonal {
                    true => self.draw_diagonal(&path, nib, part, reach),
                    false => self.draw(&path, nib, part, reach),
                };
                self.runs += if keep { stencil.runs.len() + stencil.strips.len() + 16 } else { 0 };
                let made = (self.store(stencil), [part.x0 as i64, part.y0 as i64]);
                if keep {
                    self.known.insert(fit, made);
                } else {
                    self.passing.push(made.0);
                }
                made
            }
        };
        let [x, y] = [0, 1]
            .map(|axis| i32::try_from(anchor[axis] + offset[axis]).ok().filter(|at| at.abs() < 1 << 30));
        let stamp = Stamp { stencil, x: x?, y: y?, bottom: y? + self.all[stencil as usize].height() };
        (!self[stamp].window(stamp, window).is_empty()).then_some(stamp)
    }

    fn store(&mut self, stencil: Stencil) -> u32 {
        let Some(index) = self.free.pop() else {
            self.all.push(stencil);
            return self.all.len() as u32 - 1;
        };
        self.all[index as usize] = stencil;
        index
    }

    /// Draws the part of a path that lies in a rectangle of whole pixels.
    fn draw(&mut self, path: &BezPath, nib: Option<Nib>, part: Rect, reach: f64) -> Stencil {
        let square = is_rectilinear(path);
        let regular = square || diagonal::is_diagonal(path) || (self.is_preview && is_polygon(path));
        let mut path = Affine::translate(-part.origin().to_vec2()) * path;
        let rows = part.height() as i32;
        let tops = if square { squeeze(&mut path, rows, reach) } else { (0..rows).collect() };
        let (zoom, smooth) = match part.size().max_side() {
            // `tiny-skia` has 16 samples a pixel, too few for small type and small curves.
            ..=48.0 if !regular => (4, true),
            ..=128.0 if !regular => (2, true),
            // The same 16 samples, without the cost of blending each pixel that an edge cuts.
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

/// Between its corners a rectilinear shape has one row, over and over. This takes the repeats out of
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
        // Adding whole rows first becomes vector code.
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
pub(super) fn outline(path: &BezPath, transform: Affine, nib: Option<Nib>) -> Option<tiny_skia::Path> {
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
