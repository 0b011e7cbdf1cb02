//! Prepares strokes for a pen plotter: cuts them at the clip, joins them, and orders them for little travel.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, PathEl, Point, Rect};
use rustc_hash::FxHashMap;

use crate::color::Color;
use crate::problem::{Result, bail};
use crate::scene::{Item, Layer, Page, PlacedShape, Scene, Shape, clipped};
use crate::tiling::Dyadic;

/// The limit on tiles, since ordering the paths holds them all in memory.
const MAX_TILES: u128 = Dyadic::tile_count(9);
/// In the page's units: how far a flattened curve may stray, and how close two ends must be to join.
const TOLERANCE: f64 = 0.02;
const TOUCHING: f64 = 1e-4;
/// In points. This is 0.8 mm, the widest of the usual technical pens.
const WIDEST_PEN: f64 = 2.3;

/// A stroke's own colour, and the bits of its weight.
type Look = (Option<Color>, u64);

pub(crate) fn plotted(scene: Scene) -> Result<Scene> {
    if scene.tiles > MAX_TILES {
        bail!("{} tiles are past a plot's limit of {MAX_TILES}, order 9", scene.tiles; "use ⟦window⟧ or ⟦merge⟧, or write a PNG");
    }
    let layers = scene.layers.iter().map(|layer| plotted_layer(layer, scene.page)).collect::<Result<_>>()?;
    Ok(Scene { layers, ..scene })
}

/// Prepares one layer for a pen. A layer that fills anything stays as it is.
fn plotted_layer(layer: &Layer, page: Page) -> Result<Layer> {
    // Cutting the paths replaces the clip for a thin pen. A wider line keeps the clip too, or its ends would
    // stick out.
    let width = layer.pen.map_or(0.0, |pen| pen.width * layer.scale());
    let clip = layer.clip.filter(|_| width * page.points_per_pixel() > WIDEST_PEN);
    let (page, reach) = (page.media(), clip.map_or(TOUCHING, |_| width / 2.0));
    let frame = layer.clip.map_or(page, |clip| clip.intersect(page)).inflate(reach, reach);
    let (mut strokes, mut has_fills) = (BTreeMap::<Look, Vec<BezPath>>::new(), false);
    layer.items(page, 0.0, &mut |item| {
        match item {
            Item::Shape(placed) if placed.fill.is_none() => {
                let paths = strokes.entry((placed.stroke, placed.weight.to_bits())).or_default();
                let on_page: Vec<_> = placed.elements().map(|element| layer.transform * element).collect();
                on_page
                    .chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)))
                    .for_each(|path| cut(path, frame, paths));
            }
            _ => has_fills = true,
        }
        Ok(())
    })?;
    if has_fills || layer.pen.is_none() {
        return Ok(layer.clone());
    }
    let back: Affine = layer.transform.inverse();
    let paths = strokes
        .into_iter()
        .flat_map(|(look, paths)| toured(paths).into_iter().map(move |path| (look, Shape::new(back * path))));
    let paths: Vec<_> = paths.collect();
    let source = Layer::new("", move |_, sink| {
        paths.iter().try_for_each(|&((stroke, weight), ref shape)| {
            sink(
                PlacedShape {
                    stroke,
                    weight: f64::from_bits(weight),
                    ..PlacedShape::new(shape, Point::ZERO, None)
                }
                .into(),
            )
        })
    });
    Ok(Layer { source: source.source, clip, texture: None, ..layer.clone() })
}

/// Adds the parts of one unbroken path that lie in a frame.
fn cut(path: &[PathEl], frame: Rect, parts: &mut Vec<BezPath>) {
    let whole = BezPath::from_vec(path.to_vec());
    if frame.contains_rect(whole.control_box()) {
        return parts.extend((path.len() > 1).then_some(whole));
    }
    let mut corners = Vec::new();
    kurbo::flatten(whole, TOLERANCE, |element| {
        corners.extend(element.end_point().or(corners.first().copied()))
    });
    parts.extend(clipped(&corners, frame).into_iter().map(|piece| Shape::lines([piece]).path().clone()));
}

fn ends(path: &BezPath) -> [Point; 2] {
    let start = path.elements()[0].end_point().unwrap_or_default();
    [start, path.elements().last().and_then(PathEl::end_point).unwrap_or(start)]
}

/// Orders the paths so that the pen always moves to the nearest end, and joins those that touch.
fn toured(paths: Vec<BezPath>) -> Vec<BezPath> {
    let mut left = Ends::new(paths.iter().map(ends).collect());
    let (mut tour, mut pen) = (Vec::<BezPath>::new(), Point::ZERO);
    while let Some((index, from_its_end)) = left.take_nearest(pen) {
        let path = if from_its_end { paths[index].reverse_subpaths() } else { paths[index].clone() };
        let [start, end] = ends(&path);
        let is_open = |path: &BezPath| path.elements().last() != Some(&PathEl::ClosePath);
        match tour.last_mut().filter(|last| pen.distance(start) < TOUCHING && is_open(last) && is_open(&path))
        {
            Some(last) => last.extend(path.iter().skip(1)),
            None => tour.push(path),
        }
        pen = end;
    }
    tour
}

/// The ends of the paths that are still to be drawn, in square buckets.
struct Ends {
    points: Vec<[Point; 2]>,
    is_drawn: Vec<bool>,
    left: usize,
    side: f64,
    buckets: FxHashMap<[i64; 2], Vec<(usize, usize)>>,
    /// How many paths were left when the buckets were made.
    sorted_at: usize,
}

impl Ends {
    fn new(points: Vec<[Point; 2]>) -> Self {
        let left = points.len();
        Self {
            points,
            is_drawn: vec![false; left],
            left,
            side: 1.0,
            buckets: FxHashMap::default(),
            sorted_at: usize::MAX,
        }
    }

    fn bucket(&self, point: Point) -> [i64; 2] {
        [point.x, point.y].map(|at| (at / self.side).floor() as i64)
    }

    /// Makes buckets that hold about one path each, also as the paths thin out.
    fn sort(&mut self, pen: Point) {
        let waiting = || (0..self.points.len()).filter(|&index| !self.is_drawn[index]);
        let bounds = waiting()
            .flat_map(|index| self.points[index])
            .fold(Rect::from_points(pen, pen), |all, end| all.union_pt(end));
        let waiting: Vec<_> = waiting().collect();
        (self.side, self.sorted_at) =
            ((bounds.size().max_side() / (self.left as f64).sqrt()).max(TOUCHING), self.left);
        self.buckets.clear();
        for (index, end) in waiting.into_iter().flat_map(|index| [(index, 0), (index, 1)]) {
            self.buckets.entry(self.bucket(self.points[index][end])).or_default().push((index, end));
        }
    }

    /// The path with the end nearest to the pen, and whether that is its last point.
    fn take_nearest(&mut self, pen: Point) -> Option<(usize, bool)> {
        if self.left == 0 {
            return None;
        }
        if self.left <= self.sorted_at / 4 {
            self.sort(pen);
        }
        let ([x, y], mut best) = (self.bucket(pen), (f64::MAX, 0, 0));
        // Rings of buckets are searched outwards. Ring n is at least n − 1 buckets away, so the search ends
        // once the best end is nearer than that.
        for ring in 0i64.. {
            if best.0 <= (ring - 1) as f64 * self.side {
                break;
            }
            let along = (-ring..=ring).flat_map(|step| {
                [[x + step, y - ring], [x + step, y + ring], [x - ring, y + step], [x + ring, y + step]]
            });
            for &(index, end) in along
                .filter_map(|bucket| self.buckets.get(&bucket))
                .flatten()
                .filter(|(index, _)| !self.is_drawn[*index])
            {
                let distance = pen.distance(self.points[index][end]);
                if distance < best.0 {
                    best = (distance, index, end);
                }
            }
        }
        (self.is_drawn[best.1], self.left) = (true, self.left - 1);
        Some((best.1, best.2 == 1))
    }
}
