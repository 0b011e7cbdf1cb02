//! A cache of stencils, keyed by how their shapes align with the pixel grid.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kurbo::{Point, Rect, Vec2};
use rustc_hash::FxHashMap;

use super::draw::StencilDrawer;
use super::{Stamp, Stencil, diagonal, upright};
use crate::raster::PixelRect;
use crate::raster::snap::{Fit, Nib, Snapped};
use crate::scene::clipped;

/// A shape with more pixels than this is drawn again for each band, and not cached.
const LARGEST_KEPT: f64 = (1 << 20) as f64;
/// The limit is higher for a polygon at 45°, since few of its rows are drawn.
const LARGEST_DIAGONAL_KEPT: f64 = (1 << 24) as f64;
/// A cache is emptied when its stencils take more than this.
const MAX_BYTES: usize = 12 << 20;

/// How far a stencil's corner lies from the pixel that holds its shape's anchor.
type Offset = [i64; 2];

/// The stencils that any thread has drawn for one raster, so that the others need not draw them again.
#[derive(Default)]
pub(in crate::raster) struct SharedStencils(Mutex<Cache<Arc<Stencil>>>);

struct Cache<T> {
    known: FxHashMap<Fit, (T, Offset)>,
    bytes: usize,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self { known: FxHashMap::default(), bytes: 0 }
    }
}

impl SharedStencils {
    fn lock(&self) -> MutexGuard<'_, Cache<Arc<Stencil>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn insert(&self, fit: Fit, stencil: Arc<Stencil>, offset: Offset) {
        let mut cache = self.lock();
        if cache.bytes > MAX_BYTES {
            *cache = Cache::default();
        }
        cache.bytes += stencil.bytes();
        cache.known.insert(fit, (stencil, offset));
    }
}

/// One thread's stencils, which it finds without a lock.
#[derive(Default)]
pub(in crate::raster) struct Stencils {
    /// Each cached stencil's stamp at the origin.
    kept: Cache<Stamp>,
    all: Vec<Arc<Stencil>>,
    /// The indices of uncached stencils, whose slots are freed when the next band starts.
    uncached: Vec<u32>,
    free: Vec<u32>,
    drawer: StencilDrawer,
    shared: Arc<SharedStencils>,
}

impl std::ops::Index<Stamp> for Stencils {
    type Output = Stencil;

    fn index(&self, stamp: Stamp) -> &Stencil {
        &self.all[stamp.stencil as usize]
    }
}

impl Stencils {
    /// Invalidates every earlier [`Stamp`]. A `rough` band spends no extra samples on small polygons.
    pub fn start_band(&mut self, shared: &Arc<SharedStencils>, rough: bool) {
        self.free.append(&mut self.uncached);
        if self.kept.bytes > MAX_BYTES {
            *self = Self::default();
        }
        (self.shared, self.drawer.is_rough) = (shared.clone(), rough);
    }

    /// The stencil of an item's fill or stroke, and where it goes, unless that is outside the window.
    #[inline(always)]
    pub fn stamp(&mut self, item: &Snapped, nib: Option<Nib>, window: PixelRect) -> Option<Stamp> {
        let (stamp, offset) = match self.kept.known.get(&item.fit(nib)) {
            Some(&known) => known,
            None => self.fetch(item, nib, window)?,
        };
        stamp.moved(item.anchor[0] + offset[0], item.anchor[1] + offset[1], window)
    }

    /// Takes a stencil from another thread, or else draws it unless it lies outside the window.
    #[cold]
    fn fetch(&mut self, item: &Snapped, nib: Option<Nib>, window: PixelRect) -> Option<(Stamp, Offset)> {
        let (fit, [x, y]) = (item.fit(nib), item.anchor);
        let shared = self.shared.lock().known.get(&fit).cloned();
        if let Some((stencil, offset)) = shared {
            return Some(self.keep(fit, stencil, offset));
        }
        let path = item.path();
        // A mitre at a right angle reaches √2 half widths.
        let reach = nib.map_or(0.0, |nib| 0.75 * f64::from(nib.width) + 0.125);
        let bounds = path.control_box().inflate(reach, reach).expand();
        let seen = bounds.intersect(window.rect() - Vec2::new(x as f64, y as f64));
        if seen.is_zero_area() {
            return None;
        }
        let is_diagonal = diagonal::suits(&path);
        let corners = item.lone_polygon(&path).filter(|_| seen.height() < bounds.height());
        let is_kept = corners.is_none()
            && bounds.area() <= if is_diagonal { LARGEST_DIAGONAL_KEPT } else { LARGEST_KEPT };
        let part = match corners {
            _ if is_kept => bounds,
            Some(corners) => narrowed(seen, &corners, reach)?,
            None => seen,
        };
        let stencil = match is_kept && is_diagonal {
            true => self.drawer.draw_diagonal(&path, nib, part, reach),
            false => upright::stencil(&path, nib, part)
                .unwrap_or_else(|| self.drawer.draw(&path, nib, part, reach)),
        };
        let (stencil, offset) = (Arc::new(stencil), [part.x0 as i64, part.y0 as i64]);
        if is_kept {
            self.shared.insert(fit, stencil.clone(), offset);
            return Some(self.keep(fit, stencil, offset));
        }
        let stamp = self.store(stencil);
        self.uncached.push(stamp.stencil);
        Some((stamp, offset))
    }

    fn keep(&mut self, fit: Fit, stencil: Arc<Stencil>, offset: Offset) -> (Stamp, Offset) {
        self.kept.bytes += stencil.bytes();
        let stamp = self.store(stencil);
        self.kept.known.insert(fit, (stamp, offset));
        (stamp, offset)
    }

    fn store(&mut self, stencil: Arc<Stencil>) -> Stamp {
        let index = self.free.pop().unwrap_or(self.all.len() as u32);
        let stamp = stencil.stamp(index);
        match self.all.get_mut(index as usize) {
            Some(unused) => *unused = stencil,
            None => self.all.push(stencil),
        }
        stamp
    }
}

/// Narrows `rows` to the columns that a closed polygon reaches within it. For a long slanting arrow that is
/// far less than its bounding box.
fn narrowed(rows: Rect, corners: &[Point], reach: f64) -> Option<Rect> {
    let strip = Rect { x0: f64::MIN, x1: f64::MAX, ..rows.inflate(0.0, reach + 1.0) };
    let across = clipped(corners, strip).into_iter().flatten().map(|point| point.x);
    let (x0, x1) = across.fold((f64::MAX, f64::MIN), |(left, right), x| (x.min(left), x.max(right)));
    Some(Rect {
        x0: (x0 - reach - 1.0).floor().max(rows.x0),
        x1: (x1 + reach + 1.0).ceil().min(rows.x1),
        ..rows
    })
    .filter(|part| part.x0 < part.x1)
}
