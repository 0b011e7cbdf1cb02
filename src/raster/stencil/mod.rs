//! A shape's coverage, kept as runs.

mod cache;
mod diagonal;
mod draw;
mod upright;

use std::ops::Range;

pub(super) use cache::{SharedStencils, Stencils};
#[cfg(test)]
pub(super) use draw::outline;

use super::PixelRect;

/// In a stencil with at most this many rows, hardly any row repeats the one above.
const FEW_ROWS: i32 = 6;

/// A stencil at a position in the picture.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stamp {
    stencil: u32,
    pub bounds: PixelRect,
    /// Whether repeated rows are too rare in the stencil to be worth finding.
    pub is_ragged: bool,
}

impl Stamp {
    /// The stamp moved right and down, or `None` if it then lies outside `window`.
    #[inline]
    fn moved(self, right: i64, down: i64, window: PixelRect) -> Option<Self> {
        let overlaps = |from: i32, to: i32, by: i64, start: i32, end: i32| {
            i64::from(from) + by < i64::from(end) && i64::from(to) + by > i64::from(start)
        };
        let PixelRect { left, top, right: end, bottom } = self.bounds;
        (overlaps(left, end, right, window.left, window.right)
            && overlaps(top, bottom, down, window.top, window.bottom))
        .then(|| Self { bounds: self.bounds.moved(right as i32, down as i32), ..self })
    }

    pub fn reaches_rows_of(self, window: PixelRect) -> bool {
        self.bounds.top < window.bottom && self.bounds.bottom > window.top
    }
}

/// Adjacent pixels of one row that have the same coverage.
#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    start: i32,
    end: i32,
    pub cover: u8,
    /// How far both ends move from each row of a strip to the next.
    steps: [i8; 2],
}

impl Run {
    /// The run moved `right` pixels, for a strip whose top is `down` rows lower.
    pub fn moved(self, right: i32, down: i32) -> Self {
        let (start, end) = self.ends(-down);
        Self { start: start + right, end: end + right, ..self }
    }

    /// The run's start and end, `down` rows below the top of its strip.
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

/// A shape's coverage as runs, so that its memory grows with the outline and not with the area.
#[derive(Default)]
pub(super) struct Stencil {
    width: i32,
    /// For each strip, its first row and its first run. A last entry marks the end of both.
    strips: Vec<(i32, u32)>,
    runs: Vec<Run>,
}

impl Stencil {
    fn height(&self) -> i32 {
        self.strips.last().map_or(0, |end| end.0)
    }

    /// A stamp of this stencil at the origin. `index` is the stencil's place in the cache.
    fn stamp(&self, index: u32) -> Stamp {
        Stamp {
            stencil: index,
            bounds: PixelRect { left: 0, top: 0, right: self.width, bottom: self.height() },
            is_ragged: self.height() <= FEW_ROWS || 8 * self.strips.len() > 7 * self.height() as usize,
        }
    }

    /// Roughly how much memory the stencil takes.
    fn bytes(&self) -> usize {
        size_of_val(&*self.strips) + size_of_val(&*self.runs) + 200
    }

    /// The strips of this stencil that lie in the rows of `window`, when it is placed at `stamp`.
    pub fn strips(&self, stamp: Stamp, window: PixelRect) -> impl Iterator<Item = Strip<'_>> {
        let y = stamp.bounds.top;
        let is_cut = y < window.top;
        let first =
            if is_cut { self.strips.partition_point(|strip| strip.0 + y <= window.top) - 1 } else { 0 };
        self.strips[first..].windows(2).map_while(move |pair| {
            let top = pair[0].0 + y;
            let rows = top.max(window.top)..(pair[1].0 + y).min(window.bottom);
            (!rows.is_empty()).then(|| Strip {
                top,
                rows,
                runs: &self.runs[pair[0].1 as usize..pair[1].1 as usize],
            })
        })
    }

    /// Each row of `coverage` repeats from its entry in `tops` down to the next entry.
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

/// Every pixel of a stencil, row by row.
#[cfg(test)]
fn coverage(stencil: &Stencil) -> Vec<u8> {
    let mut pixels = vec![0; (stencil.width * stencil.height()) as usize];
    for pair in stencil.strips.windows(2) {
        for row in pair[0].0..pair[1].0 {
            for run in &stencil.runs[pair[0].1 as usize..pair[1].1 as usize] {
                let first = row * stencil.width;
                let (start, end) = run.ends(row - pair[0].0);
                pixels[(first + start) as usize..(first + end) as usize].fill(run.cover);
            }
        }
    }
    pixels
}
