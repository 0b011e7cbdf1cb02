//! Motifs: shapes generated from a seed, or drawn by the artist. Tiles are smallest on the shape, and grow with their
//! distance from it.
//!
//! A shape passes through its anchor, a square that depends on the seed and the view's width
//! but not on the page, so that the hole can be put there before the page is laid out.
//! Coordinates are shares of the view's shorter side, measured from the anchor along the page's
//! axes. Every number here is part of the recipe format.

use std::f64::consts::{PI, TAU};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use kurbo::{Affine, Point, Rect, Vec2};

use super::Drawing;
use crate::notation::keywords;
use crate::tiling::hash::{Channel, below, hash, signed};
use crate::tiling::{Ell, Region, SmallCache, Square, Step};

keywords! {
    pub(crate) enum MotifName {
        Hole = "hole",
        Halo = "halo",
        Spiral = "spiral",
        River = "river",
        Stars = "stars",
        Coast = "coast",
        Random = "random",
    }
}

#[derive(Debug, Clone)]
pub(crate) enum MotifSource {
    /// The seed decides its form and place.
    Named(MotifName, u64),
    /// It fills the view.
    Drawn(Arc<Drawing>),
}

/// The anchor lies at most this far from the view's middle.
const ANCHOR_REACH: f64 = 0.27;
/// The view's edges are rounded to multiples of this, so that a preview and its print get the same motif.
const FRAME_STEP: f64 = 1.0 / 16.0;
/// Distances are sampled on a grid with this many steps along the shorter side.
const SURVEY_STEPS: f64 = 32.0;

/// A stream of random numbers from a seed.
struct Rng {
    seed: u64,
    counter: i64,
}

impl Rng {
    fn bits(&mut self) -> u64 {
        self.counter += 1;
        hash(self.seed, Channel::Motif, [self.counter])
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (signed(self.bits()) + 1.0) / 2.0
    }

    fn sign(&mut self) -> f64 {
        signed(self.bits()).signum()
    }

    fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    fn point_in(&mut self, area: Rect) -> Point {
        Point::new(self.between(area.x0, area.x1), self.between(area.y0, area.y1))
    }
}

#[derive(Debug)]
pub(crate) struct Motif {
    shape: Shape,
    anchor: Square,
    /// The transform from cells along the board's axes to the shape's coordinates.
    from_cells: Affine,
    /// The view's shorter side in cells.
    width: f64,
    /// The distance that 99% of the view lies within.
    reach: f64,
    /// A unique id, which keys this motif's cached distances.
    number: u64,
}

impl Motif {
    /// The square that the shape passes through, for a view `width` cells wide centred on `window`.
    pub fn anchor(seed: u64, window: Region, width: f64) -> Square {
        let mut rng = Rng { seed, counter: 1000 };
        let offset = rng.direction() * rng.between(0.3, 1.0).sqrt() * ANCHOR_REACH * width;
        window.middle() + Step::new(offset.y as i64, offset.x as i64)
    }

    /// `view` is in cells from the anchor, along the axes of a page on which the board is turned by `turn`.
    pub fn new(source: &MotifSource, anchor: Square, view: Rect, turn: f64) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let width = view.size().min_side();
        let frame = view.scale_from_origin(1.0 / (width * FRAME_STEP)).round().scale_from_origin(FRAME_STEP);
        let shape = match source {
            &MotifSource::Named(name, seed) => Shape::new(name, &mut Rng { seed, counter: 0 }, frame),
            MotifSource::Drawn(drawing) => {
                Shape::Drawn(drawing.clone(), drawing.fitted_in(view.scale_from_origin(1.0 / width)))
            }
        };
        let mut distances: Vec<_> =
            sample_grid(frame, 1.0 / SURVEY_STEPS).map(|point| shape.distance(point)).collect();
        distances.sort_by(f64::total_cmp);
        let reach = distances[distances.len() * 99 / 100].max(1e-3);
        Self {
            shape,
            anchor,
            from_cells: Affine::rotate(turn.to_radians()).then_scale(1.0 / width),
            width,
            reach,
            number: MADE.fetch_add(1, Ordering::Relaxed),
        }
    }

    /// The distance in cells from a tile's centroid to the shape. Cached, as size and tone both need it.
    pub fn distance(&self, ell: Ell) -> f64 {
        thread_local!(static RECENT: SmallCache<(Ell, u64), f64> = const { SmallCache::new() });
        let work_out =
            || self.shape.distance(self.from_cells * ell.offset_from(self.anchor).to_point()) * self.width;
        RECENT.with(|recent| recent.get_or_make((ell, self.number), work_out))
    }

    /// The distance, in cells, that 99% of the view lies within.
    pub fn reach(&self) -> f64 {
        self.reach * self.width
    }

    /// A factor for the growth of Ls. It is higher when the whole view is near the shape, so
    /// that large Ls still appear.
    pub fn growth(&self) -> f64 {
        (0.75 / self.reach).powf(0.8)
    }
}

/// A grid of points over an area, about `step` apart. A side longer than 4 gets no extra points.
fn sample_grid(area: Rect, step: f64) -> impl Iterator<Item = Point> {
    let count = |length: f64| (length / step).round().clamp(1.0, 4.0 / step) as u32;
    let (across, down) = (count(area.width()), count(area.height()));
    let along = |index: u32, count: u32| (f64::from(index) + 0.5) / f64::from(count);
    (0..across * down).map(move |i| {
        area.origin() + (along(i % across, across) * area.width(), along(i / across, down) * area.height())
    })
}

#[derive(Debug)]
enum Shape {
    /// A circle that flares at the anchor.
    Halo { centre: Point, radius: f64, flare: f64, rays: Rays },
    /// Logarithmic arms around the anchor. `view` tilts, turns and perhaps mirrors them.
    Spiral { view: Affine, arms: f64, pitch: f64 },
    /// A stream along the x axis of `view`, and branches that leave it. All have the same bends.
    River { view: Affine, bends: [Bend; 2], streams: Vec<Stream> },
    /// The stars' positions, each with its weight.
    Stars(Vec<(Point, f64)>),
    /// Points close together along a shore, from the top down.
    Coast(Vec<Point>),
    /// A drawing's lines, and the transform to its pixels, which only scales and moves.
    Drawn(Arc<Drawing>, Affine),
}

/// The streamers of a halo's corona.
#[derive(Debug)]
struct Rays {
    count: f64,
    turn: f64,
    depth: f64,
}

#[derive(Debug)]
struct Bend {
    amplitude: f64,
    frequency: f64,
    phase: f64,
    /// The sine of the phase.
    at_the_anchor: f64,
}

impl Bend {
    /// How far this bend moves a stream sideways at `x`. It is zero at the anchor.
    fn across(&self, x: f64) -> f64 {
        self.amplitude * ((self.frequency * x + self.phase).sin() - self.at_the_anchor)
    }
}

#[derive(Debug)]
struct Stream {
    /// Where a branch leaves the main stream, and how fast it draws away.
    fork: f64,
    spread: f64,
}

impl Stream {
    /// The sideways offset from the main stream at `x`.
    fn apart(&self, x: f64) -> f64 {
        let past_fork = (x - self.fork).max(0.0);
        self.spread * past_fork * past_fork / (past_fork + 0.15)
    }
}

impl Shape {
    fn new(name: MotifName, rng: &mut Rng, frame: Rect) -> Self {
        use MotifName::*;
        match name {
            Hole | Random => {
                Self::new([Halo, Spiral, River, Stars, Coast][below(rng.bits(), 5) as usize], rng, frame)
            }
            Halo => Self::halo(rng, frame),
            Spiral => {
                let (arms, turn, tilt) =
                    (1 + below(rng.bits(), 3), rng.between(0.0, TAU), rng.between(1.0, 1.55));
                let view = Affine::rotate(rng.between(0.0, TAU))
                    * Affine::scale_non_uniform(rng.sign(), tilt)
                    * Affine::rotate(turn);
                Self::Spiral {
                    view,
                    arms: arms as f64,
                    pitch: rng.between(0.15, 0.22) * (arms as f64).powf(0.9),
                }
            }
            River => Self::river(rng, frame),
            Stars => Self::stars(rng, frame),
            Coast => Self::coast(rng, frame),
        }
    }

    fn halo(rng: &mut Rng, frame: Rect) -> Self {
        let radius = rng.between(0.18, 0.45);
        let target = rng.point_in(frame.inflate(-radius - 0.05, -radius - 0.05));
        let towards = if target == Point::ZERO { rng.direction() } else { target.to_vec2().normalize() };
        // Among circles through the anchor, choose one whose centre is near the target and that
        // stays in view.
        let centres = (-6..=6)
            .map(|step| (Vec2::from_angle(towards.angle() + f64::from(step) * PI / 6.0) * radius).to_point());
        let room = frame.inflate(-radius - 0.04, -radius - 0.04);
        let cost = |centre: &Point| {
            let inside = Point::new(centre.x.max(room.x0).min(room.x1), centre.y.max(room.y0).min(room.y1));
            8.0 * centre.distance(inside) + centre.distance(target)
        };
        let centre = centres.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(target);
        let flare = rng.between(0.25, 0.7);
        let (count, turn) = ((2 + below(rng.bits(), 7)) as f64, rng.between(0.0, TAU));
        // About one halo in four has an even glow.
        let depth = rng.between(-0.25, 0.85).max(0.0);
        Self::Halo { centre, radius, flare, rays: Rays { count, turn, depth } }
    }

    fn river(rng: &mut Rng, frame: Rect) -> Self {
        // The river runs roughly along the view's longer side, and forks downstream.
        let along = if frame.height() > frame.width() { PI / 2.0 } else { 0.0 };
        let heading = along + rng.between(-0.95, 0.95) + PI * below(rng.bits(), 2) as f64;
        let mut bend = |amplitude: (f64, f64), frequency: (f64, f64)| {
            let [amplitude, frequency, phase] =
                [amplitude, frequency, (0.0, TAU)].map(|(low, high)| rng.between(low, high));
            Bend { amplitude, frequency, phase, at_the_anchor: phase.sin() }
        };
        let bends = [bend((0.07, 0.16), (3.5, 6.5)), bend((0.01, 0.025), (11.0, 17.0))];
        let mut streams = vec![Stream { fork: 0.0, spread: 0.0 }];
        let side = rng.sign();
        for side in [side, -side].into_iter().take(below(rng.bits(), 3) as usize) {
            streams.push(Stream { fork: rng.between(-0.25, 0.2), spread: side * rng.between(0.7, 1.2) });
        }
        Self::River { view: Affine::rotate(-heading), bends, streams }
    }

    fn stars(rng: &mut Rng, frame: Rect) -> Self {
        let (count, mut stars) = (3 + below(rng.bits(), 4) as usize, vec![(Point::ZERO, 1.0)]);
        for _ in 0..200 {
            let star = rng.point_in(frame.inflate(-0.13, -0.13));
            if stars.len() < count && stars.iter().all(|(other, _)| other.distance(star) >= 0.3) {
                stars.push((star, rng.between(0.4, 0.9)));
            }
        }
        Self::Stars(stars)
    }

    /// A shoreline: the contour on which a sum of plane waves is zero. Each wave is zero at the anchor.
    fn coast(rng: &mut Rng, frame: Rect) -> Self {
        const STEP: f64 = 1.0 / 128.0;
        let mut wave = |frequency: f64| {
            (rng.direction() * frequency * rng.between(0.8, 1.2), rng.between(0.0, TAU), frequency.powf(-1.1))
        };
        let waves = [3.0, 4.0, 5.0, 6.0, 8.0, 11.0, 16.0].map(&mut wave);
        let height = |point: Point| -> f64 {
            waves
                .iter()
                .map(|(wave, phase, size)| size * ((wave.dot(point.to_vec2()) + phase).sin() - phase.sin()))
                .sum()
        };
        let crossings = sample_grid(frame.inflate(0.1, 0.1), STEP).filter_map(|point| {
            let (here, ends) = (height(point), [point + (STEP, 0.0), point + (0.0, STEP)]);
            let (end, there) =
                ends.into_iter().map(|end| (end, height(end))).find(|(_, there)| here * there < 0.0)?;
            Some(point.lerp(end, here / (here - there)))
        });
        let mut shore: Vec<_> = crossings.chain([Point::ZERO]).collect();
        shore.sort_by(|a, b| a.y.total_cmp(&b.y));
        Self::Coast(shore)
    }

    fn distance(&self, point: Point) -> f64 {
        match self {
            Self::Halo { centre, radius, flare, rays } => {
                let (from_centre, to_anchor) = (point - *centre, -centre.to_vec2() / *radius);
                let (outside, facing) = (
                    from_centre.hypot() - radius,
                    from_centre.dot(to_anchor) / from_centre.hypot().max(1e-9),
                );
                let ray = (rays.depth * (0.3 + (rays.count * from_centre.angle() + rays.turn).cos())).exp();
                // Distance grows faster inside the circle than outside it.
                if outside < 0.0 {
                    -outside * (0.9 / radius).max(2.6)
                } else {
                    outside * (1.0 - flare * facing) * ray
                }
            }
            Self::Spiral { view, arms, pitch } => {
                let point = (*view * point).to_vec2();
                let (radius, between_arms) = (point.hypot().max(1e-9), TAU / arms);
                let past_an_arm = (radius.ln() / pitch - point.angle()).rem_euclid(between_arms);
                let (inwards, outwards) =
                    (1.0 - (-pitch * past_an_arm).exp(), (pitch * (between_arms - past_an_arm)).exp() - 1.0);
                // The arms fade as they wind outwards.
                radius * inwards.min(outwards) / pitch.hypot(1.0) + 0.05 * radius * radius
            }
            Self::River { view, bends, streams } => {
                let Point { x, y } = *view * point;
                let main = [x - 0.1, x, x + 0.1].map(|x| (x, bends[0].across(x) + bends[1].across(x)));
                let to_stream = |stream: &Stream| {
                    let [before, here, after] = main.map(|(x, across)| across + stream.apart(x));
                    (y - here).abs() / ((after - before) / 0.2).hypot(1.0)
                        * if stream.spread == 0.0 { 1.0 } else { 1.5 }
                };
                streams.iter().map(to_stream).fold(f64::MAX, f64::min)
            }
            Self::Stars(stars) => {
                stars.iter().map(|(star, weight)| star.distance(point) / weight).fold(f64::MAX, f64::min)
            }
            Self::Coast(shore) => distance_to_shore(shore, point),
            Self::Drawn(drawing, to_pixels) => {
                drawing.distance(*to_pixels * point) / to_pixels.as_coeffs()[0]
            }
        }
    }
}

/// Searches the shore up and down from the point's y, until the gap in y alone exceeds the best distance.
fn distance_to_shore(shore: &[Point], point: Point) -> f64 {
    let (above, below) = shore.split_at(shore.partition_point(|at| at.y < point.y));
    let (mut above, mut below, mut least) = (above.iter().rev(), below.iter(), f64::MAX);
    loop {
        let nearer = [above.next(), below.next()].map(|at| at.filter(|at| (at.y - point.y).powi(2) < least));
        if nearer == [None, None] {
            return least.sqrt();
        }
        least = nearer.into_iter().flatten().map(|at| at.distance_squared(point)).fold(least, f64::min);
    }
}
