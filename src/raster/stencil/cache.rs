//! A cache of stencils, keyed by how their shapes align with the pixel grid.

use kurbo::Vec2;
use rustc_hash::FxHashMap;

use super::draw::Cutter;
use super::{Stamp, Stencil, diagonal};
use crate::raster::PixelRect;
use crate::raster::snap::{Fit, Nib, Snapped};

/// A shape with more pixels than this is drawn again for each band, and not cached.
const LARGEST_KEPT: f64 = (1 << 20) as f64;
/// The limit is higher for a polygon at 45°, since few of its rows are drawn.
const LARGEST_DIAGONAL_KEPT: f64 = (1 << 24) as f64;
/// A cache is emptied when its stencils take more than this.
const MAX_BYTES: usize = 12 << 20;

/// How far a stencil's corner lies from the pixel that holds its shape's anchor.
type Offset = [i64; 2];

/// One thread's stencils.
#[derive(Default)]
pub(in crate::raster) struct Stencils {
    /// Each cached stencil's stamp at the origin, and the bytes that the cached stencils take.
    kept: FxHashMap<Fit, (Stamp, Offset)>,
    kept_bytes: usize,
    all: Vec<Stencil>,
    /// The indices of stencils that served the last band only.
    passing: Vec<u32>,
    free: Vec<u32>,
    cutter: Cutter,
}

impl std::ops::Index<Stamp> for Stencils {
    type Output = Stencil;

    fn index(&self, stamp: Stamp) -> &Stencil {
        &self.all[stamp.stencil as usize]
    }
}

impl Stencils {
    /// Invalidates every earlier [`Stamp`]. A `rough` band spends no extra samples on small polygons.
    pub fn start_band(&mut self, rough: bool) {
        self.free.append(&mut self.passing);
        if self.kept_bytes > MAX_BYTES {
            *self = Self::default();
        }
        self.cutter.is_rough = rough;
    }

    /// The stencil of an item's fill or stroke, and where it goes, unless that is outside the window.
    #[inline(always)]
    pub fn stamp(&mut self, item: &Snapped, nib: Option<Nib>, window: PixelRect) -> Option<Stamp> {
        let (stamp, offset) = match self.kept.get(&item.fit(nib)) {
            Some(&known) => known,
            None => self.draw(item, nib, window)?,
        };
        stamp.moved(item.anchor[0] + offset[0], item.anchor[1] + offset[1], window)
    }

    /// Draws a stencil, unless it lies outside the window.
    #[cold]
    fn draw(&mut self, item: &Snapped, nib: Option<Nib>, window: PixelRect) -> Option<(Stamp, Offset)> {
        let [x, y] = item.anchor;
        let path = item.path();
        // A mitre at a right angle reaches √2 half widths.
        let reach = nib.map_or(0.0, |nib| 0.75 * f64::from(nib.width) + 0.125);
        let bounds = path.control_box().inflate(reach, reach).expand();
        let seen = bounds.intersect(window.rect() - Vec2::new(x as f64, y as f64));
        if seen.is_zero_area() {
            return None;
        }
        let is_diagonal = diagonal::suits(&path);
        let is_kept = bounds.area() <= if is_diagonal { LARGEST_DIAGONAL_KEPT } else { LARGEST_KEPT };
        let part = if is_kept { bounds } else { seen };
        let stencil = match is_kept && is_diagonal {
            true => self.cutter.draw_diagonal(&path, nib, part, reach),
            false => self.cutter.draw(&path, nib, part, reach),
        };
        let offset = [part.x0 as i64, part.y0 as i64];
        let (bytes, stamp) = (stencil.bytes(), self.store(stencil));
        if is_kept {
            self.kept_bytes += bytes;
            self.kept.insert(item.fit(nib), (stamp, offset));
        } else {
            self.passing.push(stamp.stencil);
        }
        Some((stamp, offset))
    }

    fn store(&mut self, stencil: Stencil) -> Stamp {
        let index = self.free.pop().unwrap_or(self.all.len() as u32);
        let stamp = stencil.stamp(index);
        match self.all.get_mut(index as usize) {
            Some(unused) => *unused = stencil,
            None => self.all.push(stencil),
        }
        stamp
    }
}
