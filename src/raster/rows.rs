//! Which rows of a band differ from the row above. Only those are stored and painted.

use std::ops::Range;

use super::PixelRect;
use super::stencil::{Run, Stamp, Stencils, Strip};

/// Roughly how many stored pixels are painted at a time: few enough to stay in the processor's cache.
const SLICE_PIXELS: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Rows {
    width: usize,
    top: i32,
    /// For each row and the one after the last, whether it differs from the row above.
    differs: Vec<bool>,
    /// For each entry of `differs`, how many stored rows come before it.
    slots: Vec<usize>,
    /// The y of each stored row, and then the band's end.
    stored: Vec<i32>,
}

impl Rows {
    pub fn start(&mut self, band: PixelRect) {
        (self.width, self.top) = (band.right as usize, band.top);
        self.differs.clear();
        self.differs.resize((band.bottom - band.top + 1) as usize, false);
        self.change(band.top..band.top + 1);
        self.change(band.bottom..band.bottom + 1);
    }

    /// Notes that these rows differ from the rows above them.
    pub fn change(&mut self, rows: Range<i32>) {
        self.differs[(rows.start - self.top) as usize..(rows.end - self.top) as usize].fill(true);
    }

    /// Lists the stored rows, once all changes have been noted.
    pub fn finish(&mut self) {
        self.slots.clear();
        self.stored.clear();
        for (y, &differs) in (self.top..).zip(&self.differs) {
            self.slots.push(self.stored.len());
            self.stored.extend(differs.then_some(y));
        }
    }

    /// For each stored row, how many identical rows it represents.
    pub fn counts(&self) -> impl Iterator<Item = usize> {
        counts(&self.stored)
    }

    /// A few stored rows from number `first` on.
    pub fn slice<'a>(&'a self, first: usize, stencils: &'a Stencils) -> Slice<'a> {
        let end = (first + (SLICE_PIXELS / self.width).max(4)).min(self.stored.len() - 1);
        Slice { band: self, stencils, first, stored: &self.stored[first..=end] }
    }
}

fn counts(stored: &[i32]) -> impl Iterator<Item = usize> {
    stored.windows(2).map(|pair| (pair[1] - pair[0]) as usize)
}

/// The stored rows that are painted together. A buffer for them has an entry for each of their pixels.
#[derive(Clone, Copy)]
pub(super) struct Slice<'a> {
    band: &'a Rows,
    /// The stencils that the band's stamps refer to.
    pub stencils: &'a Stencils,
    /// How many of the band's stored rows come before this slice.
    first: usize,
    /// The y of each stored row, and then the slice's end.
    stored: &'a [i32],
}

impl<'a> Slice<'a> {
    pub fn width(&self) -> usize {
        self.band.width
    }

    pub fn pixel_count(&self) -> usize {
        (self.stored.len() - 1) * self.width()
    }

    pub fn counts(self) -> impl Iterator<Item = usize> + 'a {
        counts(self.stored)
    }

    /// The part of a window that lies in the slice.
    pub fn cut(&self, window: PixelRect) -> PixelRect {
        let (top, bottom) = (self.stored[0], self.stored[self.stored.len() - 1]);
        PixelRect { top: window.top.max(top), bottom: window.bottom.min(bottom), ..window }
    }

    /// For each stored row within `rows`: where it starts in a buffer, and its y.
    pub fn stored_rows(&self, rows: Range<i32>) -> StoredRows<'_> {
        let [from, to] =
            [rows.start, rows.end].map(|y| self.band.slots[(y - self.band.top) as usize] - self.first);
        StoredRows { ys: self.stored[from..to].iter(), next: from * self.width(), width: self.width() }
    }

    /// Calls `paint` with the coverage of each run of a stamp, and with its spans on the stored rows
    /// of a window that is [`cut`](Self::cut).
    #[inline]
    pub fn runs(&self, stamp: Stamp, window: PixelRect, mut paint: impl FnMut(u8, Spans)) {
        if !stamp.reaches_rows_of(window) {
            return;
        }
        for Strip { top, rows, runs } in self.stencils[stamp].strips(stamp, window) {
            let rows = self.stored_rows(rows);
            for run in runs {
                paint(
                    run.cover,
                    Spans { rows: rows.clone(), run: run.moved(stamp.bounds.left, top), window },
                );
            }
        }
    }
}

#[derive(Clone)]
pub(super) struct StoredRows<'a> {
    ys: std::slice::Iter<'a, i32>,
    next: usize,
    width: usize,
}

impl Iterator for StoredRows<'_> {
    type Item = (usize, i32);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let y = *self.ys.next()?;
        self.next += self.width;
        Some((self.next - self.width, y))
    }
}

/// Pixels side by side in one row.
pub(super) struct Span {
    /// Their place in a buffer.
    pub at: Range<usize>,
    pub x: i32,
    pub y: i32,
}

/// The spans of one run, on each stored row of its strip.
pub(super) struct Spans<'a> {
    rows: StoredRows<'a>,
    run: Run,
    window: PixelRect,
}

impl Iterator for Spans<'_> {
    type Item = Span;

    #[inline]
    fn next(&mut self) -> Option<Span> {
        self.rows.find_map(|(row, y)| {
            let (start, end) = self.run.ends(y);
            let (x, end) = (start.max(self.window.left), end.min(self.window.right));
            (x < end).then(|| Span { at: row + x as usize..row + end as usize, x, y })
        })
    }
}
