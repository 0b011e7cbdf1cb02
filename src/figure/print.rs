//! The tiling as text: a grid, or a list of tiles as CSV or JSON.

use std::io::{self, BufWriter, Write};
use std::str::FromStr;

use super::tile_list::TileList;
use crate::design::Listing;
use crate::io::Resources;
use crate::problem::{Error, Result, Warning, bail, distinct};
use crate::recipe::{Cells, Recipe};
use crate::tiling::{Board, Orientation, Progress, Region};

/// The most squares that are printed: those of a board of order 14.
const MAX_CELLS: u128 = 1 << 28;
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
    /// Writes the tiling as text, streaming it so that memory does not grow with the output. Returns warnings
    /// for the user.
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
    pub fn print(&self, format: TextFormat, out: impl Write) -> Result<Vec<Warning>> {
        // A mosaic's hole is known only once the mosaic is made.
        let figure = self.options().has_artwork().then(|| self.figure()).transpose()?;
        let options = figure.as_ref().map_or(self.options(), |figure| figure.first.design.options());
        let listing = Listing::new(options, &Resources::default(), format == TextFormat::Grid)?;
        let Listing { window, progress, index_base: base, .. } = listing;
        if window.area() > MAX_CELLS {
            bail!(
                "{}×{} squares are too many to print: the limit is order 14", window.rows(), window.cols();
                "print a part with ⟦window ROW,COL,ROWSxCOLS⟧"
            );
        }
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let list = TileList { board: &listing.board, window, progress, base };
        match format {
            TextFormat::Grid => grids(&listing, &mut out)?,
            TextFormat::Csv => list.write_csv(&mut out)?,
            TextFormat::Json => list.write_json(&mut out)?,
        }
        out.flush()?;
        Ok(distinct(listing.warnings))
    }
}

/// The board after each step, with an empty line between.
fn grids(listing: &Listing, out: &mut impl Write) -> Result {
    let most = (MAX_CELLS / listing.window.area()) as usize;
    if listing.has_a_step_per_tile && listing.states().nth(most).is_some() {
        bail!(
            "there are too many steps to print: the limit at this size is {most}";
            "use ⟦steps levels⟧, ⟦until-tile⟧ or ⟦window⟧"
        );
    }
    for (index, step) in listing.states().enumerate() {
        out.write_all(if index > 0 { b"\n" } else { b"" })?;
        grid(&listing.board, listing.window, step, listing.cells, &listing.hole_mark, out)?;
    }
    Ok(())
}

fn grid(
    board: &Board,
    window: Region,
    step: Progress,
    cells: Cells,
    hole_mark: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let widest = match cells {
        Cells::Number if window == board.region() => board.tile_count().to_string().len(),
        Cells::Number => board.walk(window).last().map_or(1, |ell| board.number(ell).to_string().len()),
        Cells::Level => board.levels().to_string().len(),
        Cells::Orientation => Orientation::BottomRight.name().len(),
    };
    let width = widest.max(hole_mark.chars().count());
    let (padding, mut digits) = (" ".repeat(width + 1), itoa::Buffer::new());
    for cell in window.cells() {
        let word = match board.ell_at(cell) {
            None if board.stored().is_some_and(|board| board.is_free(cell)) => UNCOVERED,
            None => hole_mark,
            Some(ell) if !step.includes(board, ell) => UNCOVERED,
            Some(ell) => match cells {
                Cells::Number => digits.format(board.number(ell)),
                Cells::Level => digits.format(board.level(ell)),
                Cells::Orientation => ell.missing.name(),
            },
        };
        out.write_all(&padding.as_bytes()[word.chars().count() + usize::from(cell.col == window.left)..])?;
        out.write_all(word.as_bytes())?;
        if cell.col + 1 == window.right {
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}
