//! The tiling as text: a grid, or a list of tiles as CSV or JSON.

use std::io::{BufWriter, Write};
use std::str::FromStr;

use crate::error::{Error, Result, bail};
use crate::recipe::{Cells, Options, Progress, Recipe, Steps};
use crate::tiling::{Board, Orientation, Region};

/// The squares of order 14.
const MOST_CELLS: u128 = 1 << 28;
const UNCOVERED: &str = ".";

/// A way to [print](Recipe::print) a tiling. It parses from its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextFormat {
    /// One row of the board a line.
    Grid,
    /// One tile a line, under the header `number,level,row,col,missing`.
    Csv,
    /// The same fields, with the board's size and hole.
    Json,
}

impl FromStr for TextFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_lowercase().as_str() {
            "grid" => Ok(Self::Grid),
            "csv" => Ok(Self::Csv),
            "json" => Ok(Self::Json),
            _ => Err(Error::unknown(
                "format",
                name,
                ["grid", "csv", "json"],
                "the text formats are grid, csv and json",
            )),
        }
    }
}

impl Recipe {
    /// Writes the tiling as text, in flat memory. Returns warnings for the user.
    ///
    /// ```
    /// use tromino::{Recipe, TextFormat};
    ///
    /// let mut text = Vec::new();
    /// Recipe::new().set("order", "1")?.set("hole", "1,2")?.print(TextFormat::Grid, &mut text)?;
    /// assert_eq!(text, b" 1 -1\n 1  1\n");
    /// # Ok::<(), tromino::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the board cannot be tiled, more squares are asked for than order 14 has, or writing fails.
    pub fn print(&self, format: TextFormat, out: impl Write) -> Result<Vec<String>> {
        let options = &self.options;
        let board = options.build_board()?;
        let window = options.window_on(board.region())?;
        let most_boards =
            if format == TextFormat::Grid { (MOST_CELLS / window.area()) as usize } else { usize::MAX };
        if window.area() > MOST_CELLS {
            bail!(
                "{}×{} squares are too many to print: the limit is order 14", window.rows(), window.cols();
                "print a part with --window ROW,COL,ROWSxCOLS"
            );
        }
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let mut warnings = self.notes.clone();
        if format == TextFormat::Grid {
            if options.steps == Steps::Tiles && options.steps_on(&board, window).nth(most_boards).is_some() {
                bail!(
                    "there are too many steps to print: the limit at this size is {most_boards}";
                    "use --steps levels, --until-tile or --window"
                );
            }
            for (index, step) in options.steps_on(&board, window).enumerate() {
                out.write_all(if index > 0 { b"\n" } else { b"" })?;
                grid(&board, window, step, options, &mut out)?;
            }
        } else {
            let idle = ["steps", "cells"].into_iter().filter(|name| self.was_given(name));
            warnings.extend(idle.map(|name| format!("--{name} has no effect on a list of tiles")));
            list(&board, window, format == TextFormat::Json, options, &mut out)?;
        }
        out.flush()?;
        Ok(warnings)
    }
}

fn grid(board: &Board, window: Region, step: Progress, options: &Options, out: &mut impl Write) -> Result {
    let hole_mark = options.hole_mark.as_deref().unwrap_or("-1").replace('\n', " ");
    let widest = match options.cells {
        Cells::Number if window == board.region() => board.tile_count().to_string().len(),
        Cells::Number => board.walk(window).last().map_or(1, |ell| board.number(ell).to_string().len()),
        Cells::Level => board.levels().to_string().len(),
        Cells::Orientation => Orientation::BottomRight.name().len(),
    };
    let width = widest.max(hole_mark.chars().count());
    let (padding, mut digits) = (" ".repeat(width + 1), itoa::Buffer::new());
    for cell in window.cells() {
        let word = match board.ell_at(cell) {
            None => &hole_mark,
            Some(ell) if !step.includes(board, ell) => UNCOVERED,
            Some(ell) => match options.cells {
                Cells::Number => digits.format(board.number(ell)),
                Cells::Level => digits.format(board.level(ell)),
                Cells::Orientation => ell.missing.name(),
            },
        };
        out.write_all(&padding.as_bytes()[word.chars().count() + usize::from(cell.1 == window.left)..])?;
        out.write_all(word.as_bytes())?;
        if cell.1 + 1 == window.right {
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}

fn list(board: &Board, window: Region, json: bool, options: &Options, out: &mut impl Write) -> Result {
    let (base, end) = (options.index_base, options.progress());
    if json {
        let order = board.dyadic().map_or("null".into(), |board| board.order.to_string());
        let hole = board.hole_at().map_or("null".into(), |(row, col)| {
            format!(r#"{{"row": {}, "col": {}}}"#, row + base, col + base)
        });
        let (rows, cols) = (board.rows(), board.cols());
        writeln!(
            out,
            "{{\n  \"board\": {{\"rows\": {rows}, \"cols\": {cols}, \"order\": {order}, \"hole\": {hole}}},"
        )?;
        write!(out, "  \"index_base\": {base},\n  \"tiles\": [")?;
    } else {
        writeln!(out, "number,level,row,col,missing")?;
    }
    for (index, ell) in end.walk(board, window).enumerate() {
        let (number, level, missing) = (board.number(ell), board.level(ell), ell.missing);
        let (row, col) = (ell.elbow().0 + base, ell.elbow().1 + base);
        if json {
            let comma = if index > 0 { "," } else { "" };
            write!(out, "{comma}\n    ")?;
            write!(
                out,
                r#"{{"number": {number}, "level": {level}, "row": {row}, "col": {col}, "missing": "{missing}"}}"#
            )?;
        } else {
            writeln!(out, "{number},{level},{row},{col},{missing}")?;
        }
    }
    Ok(out.write_all(if json { b"\n  ]\n}\n" } else { b"" })?)
}
