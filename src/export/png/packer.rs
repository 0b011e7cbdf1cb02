//! Compresses rows into deflate blocks that can be joined to those of other threads.

use zlib_rs::adler32::{adler32, adler32_combine};

use super::filter::{Channels, is_better_unfiltered};
use crate::export::deflate::Deflater;
use crate::raster::Pixel;

/// The size of deflate's window in bytes. After this many zeros, no earlier data can be referred to.
const WINDOW: usize = 1 << 15;
/// The PNG filter that stores each byte less the one above it.
const FILTER_UP: u8 = 2;
const NO_FILTER: u8 = 0;
/// Without a filter, deflate must find the row above in its window.
const LONGEST_UNFILTERED: usize = WINDOW - 512;
/// The filter is chosen again after this many rows.
const ROWS_A_CHOICE: usize = 16;

/// Whole deflate blocks that refer to nothing before them.
#[derive(Clone)]
pub(super) struct Blocks {
    pub bytes: Vec<u8>,
    /// The Adler-32 sum and the length of the uncompressed data.
    pub checksum: u32,
    length: u64,
}

impl Default for Blocks {
    fn default() -> Self {
        Self { bytes: Vec::new(), checksum: 1, length: 0 }
    }
}

impl Blocks {
    pub fn append(&mut self, other: &Self) {
        self.bytes.extend_from_slice(&other.bytes);
        self.checksum = adler32_combine(self.checksum, other.checksum, other.length);
        self.length += other.length;
    }
}

/// Deflate levels. The thorough one halves the size of a flat pattern, whose few distinct rows are
/// repetitive. On wide curves or fades, or with very many tiles, it takes twice as long and saves little.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    Quick = 2,
    Thorough = 6,
}

pub(super) struct Packer {
    /// Whether a row may go without a filter.
    has_choice: bool,
    channels: Channels,
    deflater: Deflater,
    /// One filtered row.
    line: Vec<u8>,
    /// How many rows were added since the last `finish`, and whether the last went without a filter.
    rows: usize,
    is_unfiltered: bool,
    done: Blocks,
    /// Whether the deflater holds rows that are not in whole blocks yet.
    open: bool,
    /// The blocks of 1, 2, 4… repeated rows, compressed once.
    repeats: Vec<Blocks>,
}

impl Packer {
    pub fn new(channels: Channels, width: usize, effort: Effort) -> Self {
        let line = vec![0; 1 + width * channels.color_type().samples()];
        Self {
            // The thorough search finds the repeats among a gradient's differences, and does best with those.
            has_choice: effort == Effort::Quick && line.len() <= LONGEST_UNFILTERED,
            channels,
            deflater: Deflater::blocks(effort as i32),
            line,
            rows: 0,
            is_unfiltered: false,
            done: Blocks::default(),
            open: false,
            repeats: Vec::new(),
        }
    }

    pub fn row(&mut self, row: &[Pixel], above: &[Pixel]) {
        if self.has_choice && self.rows.is_multiple_of(ROWS_A_CHOICE) {
            self.is_unfiltered = is_better_unfiltered(row, above);
        }
        self.rows += 1;
        if self.is_unfiltered {
            self.line[0] = NO_FILTER;
            self.channels.copy(row, &mut self.line[1..]);
        } else {
            self.line[0] = FILTER_UP;
            self.channels.subtract(row, above, &mut self.line[1..]);
        }
        self.feed();
    }

    /// Adds the last row `count` more times.
    pub fn repeat(&mut self, count: usize) {
        if count * self.line.len() < WINDOW {
            return self.feed_blanks(count);
        }
        let mut done = self.finish();
        for doublings in self.repeats.len() as u32..=count.ilog2() {
            self.feed_blanks(1 << doublings);
            let blocks = self.finish();
            self.repeats.push(blocks);
        }
        (0..=count.ilog2())
            .filter(|bit| count >> bit & 1 == 1)
            .for_each(|bit| done.append(&self.repeats[bit as usize]));
        self.done = done;
    }

    /// Returns the blocks of all rows added since the last call.
    pub fn finish(&mut self) -> Blocks {
        self.rows = 0;
        if std::mem::take(&mut self.open) {
            self.deflater.cut(&mut self.done.bytes);
        }
        std::mem::take(&mut self.done)
    }

    fn feed_blanks(&mut self, count: usize) {
        for _ in 0..count {
            self.line.fill(0);
            self.line[0] = FILTER_UP;
            self.feed();
        }
    }

    fn feed(&mut self) {
        self.deflater.add(&self.line, &mut self.done.bytes);
        self.done.checksum = adler32(self.done.checksum, &self.line);
        self.done.length += self.line.len() as u64;
        self.open = true;
    }
}
