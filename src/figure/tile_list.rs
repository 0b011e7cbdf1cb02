//! The tiles in placing order, as CSV or JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::tiling::{Board, Progress, Region, Square};

pub(super) struct TileList<'a> {
    pub board: &'a Board,
    pub window: Region,
    pub progress: Progress,
    /// The number of the first row and column.
    pub base: i64,
}

#[derive(Serialize)]
struct Record {
    number: u128,
    level: u32,
    row: i64,
    col: i64,
    missing: &'static str,
}

#[derive(Serialize)]
struct Document<'a> {
    board: BoardRecord,
    index_base: i64,
    tiles: &'a TileList<'a>,
}

#[derive(Serialize)]
struct BoardRecord {
    rows: u64,
    cols: u64,
    order: Option<u32>,
    hole: Option<Position>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removed: Vec<Position>,
}

#[derive(Serialize)]
struct Position {
    row: i64,
    col: i64,
}

impl TileList<'_> {
    fn position(&self, square: Square) -> Position {
        Position { row: square.row + self.base, col: square.col + self.base }
    }

    fn records(&self) -> impl Iterator<Item = Record> {
        self.progress.walk(self.board, self.window).map(|ell| {
            let Position { row, col } = self.position(ell.elbow());
            Record {
                number: self.board.number(ell),
                level: self.board.level(ell),
                row,
                col,
                missing: ell.missing.name(),
            }
        })
    }

    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let failed = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            kind => io::Error::other(format!("{kind:?}")),
        };
        // An empty list has its header too.
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        csv.write_record(["number", "level", "row", "col", "missing"]).map_err(failed)?;
        self.records().try_for_each(|record| csv.serialize(record)).map_err(failed)?;
        csv.flush()
    }

    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let board = BoardRecord {
            rows: self.board.rows(),
            cols: self.board.cols(),
            order: self.board.dyadic().map(|board| board.order),
            hole: self.board.hole_at().map(|hole| self.position(hole)),
            removed: match self.board.is_shaped() {
                true => self
                    .window
                    .cells()
                    .filter(|&cell| self.board.is_removed(cell))
                    .map(|cell| self.position(cell))
                    .collect(),
                false => Vec::new(),
            },
        };
        let document = Document { board, index_base: self.base, tiles: self };
        document.serialize(&mut serde_json::Serializer::with_formatter(&mut out, TileALine::default()))?;
        writeln!(out)
    }
}

impl Serialize for TileList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.records())
    }
}

/// Gives a line to each key of the document and to each item of a list.
#[derive(Default)]
struct TileALine {
    /// How many objects are open.
    depth: usize,
}

impl Formatter for TileALine {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}" } else { b"}" })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(match (self.depth, first) {
            (1, true) => b"\n  ",
            (1, false) => b",\n  ",
            (_, true) => b"",
            (_, false) => b", ",
        })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"\n    " } else { b",\n    " })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b"\n  ]")
    }
}
