//! Converts the CSV and JSON tile lists of `tromino print` to grids, so that they are checked like any grid.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::tokenize::{Tokenizer, is_number};
use crate::check::grid::OVERLAP;
use crate::check::grid::{Grid, Names, canonical};
use crate::problem::{Error, Result, bail};
use crate::tiling::{Ell, MAX_ORDER, Orientation, Region, Square, Step, Stored, Vertex};

const FIELDS: [&str; 5] = ["number", "level", "row", "col", "missing"];

struct Listed {
    number: u128,
    level: u8,
    ell: Ell,
}

fn listed([number, level, row, col, missing]: [&str; 5]) -> Option<Listed> {
    let missing = Orientation::ALL.into_iter().find(|corner| corner.name().eq_ignore_ascii_case(missing))?;
    let index = |text| canonical(text).parse::<i32>().ok().map(i64::from);
    // The notch is the corner of the elbow that faces the missing cell.
    let notch = missing.cell_at(Vertex::new(index(row)?, index(col)?)).top_left() + Step::new(1, 1);
    let level = canonical(level).parse().ok().filter(|&level| (1..=MAX_ORDER as u8).contains(&level))?;
    Some(Listed { number: canonical(number).parse().ok()?, level, ell: Ell::unit(notch, missing) })
}

fn unreadable(place: String) -> Error {
    Error::new(format!("{place} is not a tile")).with_hint(
        "a tile has a number, a level, its elbow's row and col, and a missing corner such as top-left",
    )
}

/// The grid of a CSV tile list, or `None` if the text lacks such a list's header.
pub(super) fn csv(text: &str) -> Result<Option<Grid>> {
    let columns = |line: &str| {
        let names = Tokenizer::Words.split(&line[..line.floor_char_boundary(200)]);
        let found = FIELDS.map(|field| names.iter().position(|name| name.eq_ignore_ascii_case(field)));
        let mostly = found.iter().flatten().count() >= 4 && names.len() < 10;
        mostly.then_some(found)
    };
    let Some((header, columns)) =
        text.lines().take(50).enumerate().find_map(|(at, line)| Some((at, columns(line)?)))
    else {
        return Ok(None);
    };
    if let Some(lacking) = columns.iter().position(Option::is_none) {
        bail!("the list of tiles has no column `{}`", FIELDS[lacking]; "its header is {}", FIELDS.join(","));
    }
    let rows: String = text.split_inclusive('\n').skip(header).collect();
    let first_row = rows.lines().next().unwrap_or_default();
    let delimiter = [b';', b'|', b'\t', b','].into_iter().find(|byte| first_row.as_bytes().contains(byte));
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter.unwrap_or(b' ')).flexible(true).trim(csv::Trim::All);
    let mut tiles = Vec::new();
    for record in reader.from_reader(rows.as_bytes()).records() {
        let record = record.map_err(|error| unreadable(error.to_string()))?;
        let line = header as u64 + record.position().map_or(0, csv::Position::line);
        // Columns that are padded with spaces have no empty cells.
        let cells: Vec<_> = record.iter().filter(|cell| delimiter.is_some() || !cell.is_empty()).collect();
        let fields = std::array::from_fn(|field| {
            columns[field].and_then(|at| cells.get(at)).copied().unwrap_or_default()
        });
        // Skip notes and totals added in a spreadsheet: they have neither a tile number nor a corner.
        if is_number(fields[0])
            || Orientation::ALL.iter().any(|corner| record.as_slice().contains(corner.name()))
        {
            tiles.push(listed(fields).ok_or_else(|| unreadable(format!("line {line}")))?);
        }
    }
    // A CSV list does not give the board's size, but the tiles reach every row and column, so infer it.
    let notches = || tiles.iter().map(|tile| tile.ell.notch);
    let base = notches().map(|notch| notch.row.min(notch.col) - 1).min().unwrap_or(1).clamp(0, 1);
    let (bottom, right) =
        notches().fold((base, base), |far, notch| (far.0.max(notch.row), far.1.max(notch.col)));
    lay_out(&tiles, Region { top: base, left: base, bottom: bottom + 1, right: right + 1 }, None).map(Some)
}

/// The grid of a JSON list, if the text is an object with tiles.
pub(super) fn json(text: &str) -> Result<Option<Grid>> {
    // The object may be wrapped in a comment or a Markdown fence.
    let Some(start) = text.find('{').filter(|_| text.contains("\"tiles\"")) else { return Ok(None) };
    let text = &text[start..text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1)];
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let whole = |value: &Value| canonical(&word(value)).parse::<i64>().ok();
    let broken = |error: serde_json::Error| {
        Error::new(format!("the JSON is broken: {error}"))
            .with_hint("write it again with `tromino print --format json`")
    };
    // Each tile is parsed by itself, which takes far less memory than one tree.
    let parts: BTreeMap<String, &RawValue> = serde_json::from_str(text).map_err(broken)?;
    let part = |name: &str| parts.get(name).map_or("null", |part| part.get());
    let board: Value = serde_json::from_str(part("board")).map_err(broken)?;
    let base = i64::from(canonical(part("index_base").trim_matches('"')) != "0");
    let (Some(rows @ 1..), Some(cols @ 1..)) = (whole(&board["rows"]), whole(&board["cols"])) else {
        bail!("the JSON does not give the board's size"; "it needs \"board\": {{\"rows\": 8, \"cols\": 8}}");
    };
    let tile = |(index, raw): (usize, &RawValue)| {
        let tile: Value = serde_json::from_str(raw.get()).map_err(broken)?;
        let fields = FIELDS.map(|field| word(&tile[field]));
        listed(fields.each_ref().map(String::as_str))
            .ok_or_else(|| unreadable(format!("entry {} of \"tiles\"", index + 1)))
    };
    let raw: Vec<&RawValue> = serde_json::from_str(part("tiles")).map_err(broken)?;
    let tiles = raw.into_iter().enumerate().map(tile).collect::<Result<Vec<_>>>()?;
    let hole = whole(&board["hole"]["row"])
        .zip(whole(&board["hole"]["col"]))
        .map(|(row, col)| Square::new(row, col));
    lay_out(&tiles, Region::new(Square::new(base, base), rows, cols), hole).map(Some)
}

fn lay_out(tiles: &[Listed], board: Region, hole: Option<Square>) -> Result<Grid> {
    Stored::check_size(board.rows(), board.cols())?;
    let index = |cell| board.index_of(cell);
    let mut names = Names::default();
    let [bare, the_hole, twice] = [".", "-1", OVERLAP].map(|name| names.push(name));
    let levels = [1; 3].into_iter().chain(tiles.iter().map(|tile| tile.level));
    let mut ids = vec![bare; board.area() as usize];
    hole.filter(|&hole| board.contains(hole)).into_iter().for_each(|hole| ids[index(hole)] = the_hole);
    for tile in tiles {
        let id = names.push(&tile.number.to_string());
        for cell in tile.ell.cells() {
            if !board.contains(cell) {
                bail!(
                    "tile {} reaches outside the board", tile.number;
                    "row and col give the elbow, and the arms point to the missing corner"
                );
            }
            ids[index(cell)] = if ids[index(cell)] == bare { id } else { twice };
        }
    }
    Ok(Grid { cols: board.cols() as usize, ids, names, levels: levels.collect() })
}
