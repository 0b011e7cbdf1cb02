//! Lists of tiles: a tiling's in placing order, as CSV or JSON, and a picture's pieces.

use std::io::{self, Write};

use crate::compose::ComposedPage;
use crate::problem::Result;
use crate::tiling::{Board, Progress, Region, Square};

pub(super) struct TileList<'a> {
    pub board: &'a Board,
    pub window: Region,
    pub progress: Progress,
    /// The number of the first row and column.
    pub base: i64,
}

impl TileList<'_> {
    /// Each tile's number, level, row, column and missing corner. None of them needs quoting.
    fn records(&self) -> impl Iterator<Item = (u128, u32, i64, i64, &'static str)> {
        self.progress.walk(self.board, self.window).map(|ell| {
            let (board, Square { row, col }) = (self.board, ell.elbow());
            (board.number(ell), board.level(ell), row + self.base, col + self.base, ell.missing.name())
        })
    }

    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "number,level,row,col,missing")?;
        self.records().try_for_each(|(number, level, row, col, missing)| {
            writeln!(out, "{number},{level},{row},{col},{missing}")
        })
    }

    /// Gives a line to each key of the document and to each item of a list.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let (board, base) = (self.board, self.base);
        let position = |Square { row, col }| format!(r#"{{"row": {}, "col": {}}}"#, row + base, col + base);
        let order = board.dyadic().map_or("null".into(), |board| board.order.to_string());
        let (rows, cols, hole) =
            (board.rows(), board.cols(), board.hole_at().map_or("null".into(), position));
        write!(out, "{{\n  ")?;
        write!(out, r#""board": {{"rows": {rows}, "cols": {cols}, "order": {order}, "hole": {hole}"#)?;
        let removed = || self.window.cells().filter(|&cell| board.is_removed(cell));
        if board.is_shaped() && removed().next().is_some() {
            write!(out, r#", "removed": "#)?;
            write_list(&mut out, removed().map(position))?;
        }
        write!(out, "}},\n  \"index_base\": {base},\n  \"tiles\": ")?;
        let tile = |(number, level, row, col, missing)| {
            format!(
                r#"{{"number": {number}, "level": {level}, "row": {row}, "col": {col}, "missing": "{missing}"}}"#
            )
        };
        write_list(&mut out, self.records().map(tile))?;
        writeln!(out, "\n}}")
    }
}

/// Writes each L that a page shows as a line of CSV. Rows and columns count from `base`.
pub(super) fn write_pieces(page: &ComposedPage, base: i64, out: &mut dyn Write) -> Result {
    writeln!(out, "row,col,arm,missing,color")?;
    page.each_piece(|ell, color| {
        let (Square { row, col }, color) =
            (ell.elbow(), color.map(|color| color.to_string()).unwrap_or_default());
        Ok(writeln!(out, "{},{},{},{},{color}", row + base, col + base, ell.arm(), ell.missing.name())?)
    })
}

fn write_list(out: &mut impl Write, items: impl Iterator<Item = String>) -> io::Result<()> {
    write!(out, "[")?;
    items
        .enumerate()
        .try_for_each(|(index, item)| write!(out, "{}\n    {item}", if index > 0 { "," } else { "" }))?;
    write!(out, "\n  ]")
}
