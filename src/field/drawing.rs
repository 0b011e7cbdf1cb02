//! The artist's own drawing, as a bitmap that can be asked how far a point is from its edges.

use std::fmt;
use std::sync::OnceLock;

use kurbo::{Affine, Point, Rect, Size};

pub(crate) struct Drawing {
    width: usize,
    /// Whether each pixel is inked, row by row. At least one is.
    inked: Vec<bool>,
    /// The distance from each pixel to the nearest pixel on an edge of the ink.
    distances: OnceLock<Vec<f32>>,
}

impl Drawing {
    /// The pixels along a drawing's longer side.
    pub const SIDE: usize = 1024;

    /// `None` if nothing is inked, or if the pixels make no rectangle within [`SIDE`](Self::SIDE).
    pub fn new(width: usize, inked: Vec<bool>) -> Option<Self> {
        let fits = (1..=Self::SIDE).contains(&width)
            && inked.len().is_multiple_of(width)
            && inked.len() / width <= Self::SIDE;
        (fits && inked.contains(&true)).then(|| Self { width, inked, distances: OnceLock::new() })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn inked(&self) -> &[bool] {
        &self.inked
    }

    fn size(&self) -> Size {
        Size::new(self.width as f64, (self.inked.len() / self.width) as f64)
    }

    /// The transform to pixels from a frame in whose middle the drawing is as large as it can be.
    pub fn fitted_in(&self, frame: Rect) -> Affine {
        let scale = (self.size().width / frame.width()).max(self.size().height / frame.height());
        Affine::translate(-frame.center().to_vec2())
            .then_scale(scale)
            .then_translate(self.size().to_vec2() / 2.0)
    }

    pub fn is_inked(&self, point: Point) -> bool {
        self.size().to_rect().contains(point) && self.inked[point.y as usize * self.width + point.x as usize]
    }

    /// The middle of the inked pixel that is nearest to the drawing's middle.
    pub fn innermost_point(&self) -> Point {
        let middle = self.size().to_rect().center();
        let points = (0..self.inked.len()).filter(|&at| self.inked[at]).map(|at| self.middle_of(at));
        points
            .min_by(|a, b| a.distance_squared(middle).total_cmp(&b.distance_squared(middle)))
            .unwrap_or(middle)
    }

    /// The distance in pixels to the nearest edge of the ink. Outside the bitmap it is a little too low.
    pub fn distance(&self, point: Point) -> f64 {
        let Size { width, height } = self.size();
        let inside = Point::new(point.x.clamp(0.0, width - 0.5), point.y.clamp(0.0, height - 0.5));
        let distances = self.distances.get_or_init(|| self.measure());
        f64::from(distances[inside.y as usize * self.width + inside.x as usize]).hypot(inside.distance(point))
    }

    fn middle_of(&self, pixel: usize) -> Point {
        Point::new((pixel % self.width) as f64 + 0.5, (pixel / self.width) as f64 + 0.5)
    }

    /// Finds the distances within each column, and then the best column for each pixel of a row.
    fn measure(&self) -> Vec<f32> {
        const FAR: f32 = 2.0 * Drawing::SIDE as f32;
        let is_on_edge = |at: usize| {
            let beside = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
            self.inked[at] && !beside.into_iter().all(|step| self.is_inked(self.middle_of(at) + step))
        };
        let mut upright =
            Vec::from_iter((0..self.inked.len()).map(|at| if is_on_edge(at) { 0.0 } else { FAR }));
        for at in self.width..upright.len() {
            upright[at] = upright[at].min(upright[at - self.width] + 1.0);
        }
        for at in (self.width..upright.len()).rev() {
            upright[at - self.width] = upright[at - self.width].min(upright[at] + 1.0);
        }
        let mut distances = vec![0.0; upright.len()];
        for (upright, row) in upright.chunks(self.width).zip(distances.chunks_mut(self.width)) {
            measure_row(upright, row, 0, (0, self.width - 1));
        }
        distances
    }
}

/// Fills in a part of a row that starts at `first`, whose best columns lie from `low` to `high`. The best column
/// never moves left as the pixel moves right, so the middle pixel's halves the search.
fn measure_row(upright: &[f32], part: &mut [f32], first: usize, (low, high): (usize, usize)) {
    let (left, rest) = part.split_at_mut(part.len() / 2);
    let Some((middle, right)) = rest.split_first_mut() else { return };
    let x = first + left.len();
    let squared = |column: usize| column.abs_diff(x).pow(2) + (upright[column] as usize).pow(2);
    let best = (low..=high).min_by_key(|&column| squared(column)).unwrap_or(low);
    *middle = (squared(best) as f32).sqrt();
    measure_row(upright, left, first, (low, best));
    measure_row(upright, right, x + 1, (best, high));
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Drawing({})", self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_are_those_of_a_search_through_all_dots() {
        let mut random = fastrand::Rng::with_seed(1);
        let drawing = Drawing::new(37, Vec::from_iter((0..37 * 23).map(|_| random.u8(..60) == 0))).unwrap();
        let pixels = || (0..37 * 23).map(|at| drawing.middle_of(at));
        for point in pixels() {
            let dots = pixels().filter(|&dot| drawing.is_inked(dot));
            let least = dots.map(|dot| dot.distance(point)).fold(f64::MAX, f64::min);
            assert!((drawing.distance(point) - least).abs() < 1e-4, "{point}");
        }
    }
}
