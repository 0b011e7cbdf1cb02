//! The option values that name places and sizes on a board.

use std::fmt;
use std::str::FromStr;

use kurbo::Vec2;

use super::form::{Form, Kind};
use super::syntax::{Syntax, phrase};
use super::value::Value;
use crate::notation::lenient;
use crate::problem::{Error, Result, bail, excerpt};
use crate::tiling::{Region, Square};

/// The bound on a row or column: large enough for any board, and well inside an `i64`.
const FARTHEST: i64 = (1 << 62) + (1 << 61);

fn index(text: &str) -> Option<i64> {
    text.trim().parse().ok().filter(|index| (-FARTHEST..=FARTHEST).contains(index))
}

fn percentage(text: &str) -> Option<f64> {
    lenient::number(text.trim().strip_suffix('%')?).ok()?.filter(|share| (0.0..=100.0).contains(share))
}

/// The square in a row and a column that count from `base`.
pub(super) fn square(row: &str, col: &str, base: i64) -> Option<Square> {
    Some(Square::new(index(row)? - base, index(col)? - base))
}

phrase!(BoardSize: RowsByCols, Kind::Place, |text| text.parse());
phrase!(Distance: Span, Kind::Place, |text| text.parse());

/// `N` or `ROWSxCOLS`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RowsByCols(pub i64, pub i64);

impl FromStr for RowsByCols {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, cols) =
            text.split_once(['x', 'X', '×', '*']).or(text.split_once(" by ")).unwrap_or((text, text));
        match index(rows).zip(index(cols)) {
            Some((rows, cols)) if rows > 0 && cols > 0 => Ok(Self(rows, cols)),
            _ => {
                bail!(
                    "cannot read the size `{}`", excerpt(text);
                    "give 1 to 2^62 rows and columns, such as 8 or 5x9"
                )
            }
        }
    }
}

impl fmt::Display for RowsByCols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

/// A place as percentages of the way down and across.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shares {
    pub down: f64,
    pub across: f64,
}

impl Shares {
    /// The way across and down, each from 0 to 1.
    pub fn to_vec2(self) -> Vec2 {
        Vec2::new(self.across, self.down) / 100.0
    }
}

pub(super) struct Percentages;

impl Syntax<Shares> for Percentages {
    fn form(&self) -> Form {
        Kind::Place.into()
    }

    fn read(&self, value: &Value, _: i64) -> Result<Shares> {
        if let [down, across] = &value.parts()?[..]
            && let (Some(down), Some(across)) = (percentage(down), percentage(across))
        {
            return Ok(Shares { down, across });
        }
        bail!(
            "cannot read the place `{}`", excerpt(&value.to_string());
            "give 0 to 100% down and across, such as 40%,50%"
        )
    }

    fn write(&self, Shares { down, across }: &Shares, _: i64) -> Option<Value> {
        Some(format!("{down}%,{across}%").into())
    }
}

/// A distance on the board.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Span {
    Cells(f64),
    /// A percentage of the board's shorter side, so that the distance scales with the order.
    Percent(f64),
}

impl Span {
    pub fn cells(self, board: Region) -> f64 {
        match self {
            Self::Cells(cells) => cells,
            Self::Percent(share) => board.rows().min(board.cols()) as f64 * share / 100.0,
        }
    }
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let cells = lenient::number(text)?.filter(|cells| (1.0..=FARTHEST as f64).contains(cells));
        match cells.map(Self::Cells).or(percentage(text).filter(|&share| share > 0.0).map(Self::Percent)) {
            Some(span) => Ok(span),
            None => {
                bail!(
                    "cannot read `{}`", excerpt(text);
                    "give 1 or more cells, or up to 100% of the board's side"
                )
            }
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cells(cells) => write!(f, "{cells}"),
            Self::Percent(share) => write!(f, "{share}%"),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Hole {
    /// A square counted from 0, which is not yet known to lie on the board.
    At(Square),
    /// The nearest square that may be the hole. A board that needs no hole gets none.
    Near(Shares),
    /// On the motif or the picture's brightest detail; without either, the centre.
    Auto,
    Center,
    Random,
    /// A different square for each consecutive seed, until every possible hole has been used.
    Distinct,
    None,
}

impl Hole {
    /// Whether the seed chooses the square.
    pub fn is_by_chance(self) -> bool {
        matches!(self, Self::Random | Self::Distinct)
    }
}

pub(super) struct HolePlace;

impl Syntax<Hole> for HolePlace {
    fn form(&self) -> Form {
        Form::from(Kind::Place).with_keywords(&["center", "random", "distinct", "auto", "none"])
    }

    fn read(&self, value: &Value, base: i64) -> Result<Hole> {
        let parts: Vec<_> = value.parts()?.iter().map(|part| part.to_lowercase()).collect();
        let hole = match parts.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["center" | "centre" | "middle"] => Some(Hole::Center),
            ["random"] => Some(Hole::Random),
            ["distinct"] => Some(Hole::Distinct),
            ["auto"] => Some(Hole::Auto),
            [word] if lenient::is_off(word) => Some(Hole::None),
            _ if parts.iter().any(|part| part.contains('%')) => {
                Some(Hole::Near(Percentages.read(value, base)?))
            }
            [row, col] => square(row, col, base).map(Hole::At),
            _ => None,
        };
        hole.ok_or_else(|| {
            Error::new(format!("cannot read the hole `{}`", excerpt(&value.to_string())))
                .with_hint("give ROW,COL such as 2,3, or center, random, distinct or none")
        })
    }

    fn write(&self, hole: &Hole, base: i64) -> Option<Value> {
        match hole {
            Hole::At(square) => Some(square.name(base).into()),
            Hole::Near(shares) => Percentages.write(shares, base),
            Hole::Auto => Some("auto".into()),
            Hole::Center => Some("center".into()),
            Hole::Random => Some("random".into()),
            Hole::Distinct => Some("distinct".into()),
            Hole::None => Some("none".into()),
        }
    }
}

/// A block of squares: `ROW,COL,ROWSxCOLS`.
pub(super) struct Window;

impl Syntax<Region> for Window {
    fn form(&self) -> Form {
        Kind::Place.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<Region> {
        if let [row, col, size] = &value.parts()?[..]
            && let (Some(first), Ok(RowsByCols(rows, cols))) = (square(row, col, base), size.parse())
        {
            return Ok(Region::new(first, rows, cols));
        }
        bail!(
            "cannot read the window `{}`", excerpt(&value.to_string());
            "give ROW,COL,ROWSxCOLS, such as 1,1,16x24"
        )
    }

    fn write(&self, window: &Region, base: i64) -> Option<Value> {
        Some(format!("{},{}", window.first().name(base), RowsByCols(window.rows(), window.cols())).into())
    }
}

/// The end of a hint about a square off the board, if it may have been counted from 0 by mistake.
pub(crate) fn counting_from_zero(square: Square, base: i64) -> &'static str {
    match (square.row.min(square.col), base) {
        (-1, 1) => "; to count from 0, add ⟦index-base 0⟧",
        // A recipe's `index-base` applies to its own positions and to those shown, but not to flags.
        (-1, _) => "; a flag counts from 1, unless ⟦index-base 0⟧ is given with it",
        _ => "",
    }
}
