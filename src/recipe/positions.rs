//! The option values that name places and sizes on a board.

use std::fmt;
use std::str::FromStr;

use toml::Value as Toml;

use super::syntax::Syntax;
use crate::error::{Error, Result, bail, excerpt};
use crate::tiling::Region;

/// Large enough for any board, small enough to add two.
const FARTHEST: i64 = (1 << 62) + (1 << 61);

fn index(text: &str) -> Option<i64> {
    text.trim().parse().ok().filter(|index| (-FARTHEST..=FARTHEST).contains(index))
}

fn percentage(text: &str) -> Option<f64> {
    text.trim().strip_suffix('%')?.trim().parse().ok().filter(|share| (0.0..=100.0).contains(share))
}

/// `N` or `ROWSxCOLS`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Dimensions(pub i64, pub i64);

impl FromStr for Dimensions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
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

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

/// A place as percentages of the way down and across.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shares(pub f64, pub f64);

impl FromStr for Shares {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once(',').and_then(|(down, across)| percentage(down).zip(percentage(across))) {
            Some((down, across)) => Ok(Self(down, across)),
            None => {
                bail!(
                    "cannot read the place `{}`", excerpt(text);
                    "give 0 to 100% down and across, such as 40%,50%"
                )
            }
        }
    }
}

impl fmt::Display for Shares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%,{}%", self.0, self.1)
    }
}

/// A distance on the board.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Span {
    Cells(f64),
    /// Of the board's shorter side, so that it scales with the order.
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
        let cells = text.trim().parse().ok().filter(|cells| (1.0..=FARTHEST as f64).contains(cells));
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
    /// 0-based, and not yet known to lie on the board.
    At(i64, i64),
    /// The nearest square that may be the hole; none on a board that needs none.
    Near(Shares),
    Center,
    Random,
    None,
}

pub(super) struct HoleSyntax;

impl Syntax for HoleSyntax {
    type Value = Hole;

    fn read(&self, text: &str, base: i64) -> Result<Hole> {
        Ok(match text.trim().to_lowercase().as_str() {
            "center" | "centre" => Hole::Center,
            "random" => Hole::Random,
            "none" => Hole::None,
            text if text.contains('%') => Hole::Near(text.parse()?),
            text => match text.split_once(',').and_then(|(row, col)| index(row).zip(index(col))) {
                Some((row, col)) => Hole::At(row - base, col - base),
                None => {
                    bail!(
                        "cannot read the hole `{}`", excerpt(text);
                        "give ROW,COL such as 2,3, or center, random or none"
                    )
                }
            },
        })
    }

    fn write(&self, hole: &Hole, base: i64) -> Option<Toml> {
        Some(match hole {
            Hole::At(row, col) => format!("{},{}", row + base, col + base).into(),
            Hole::Near(shares) => shares.to_string().into(),
            Hole::Center => "center".into(),
            Hole::Random => "random".into(),
            Hole::None => "none".into(),
        })
    }
}

pub(super) struct WindowSyntax;

impl Syntax for WindowSyntax {
    type Value = Region;

    fn read(&self, text: &str, base: i64) -> Result<Region> {
        if let [row, col, size] = text.split(',').collect::<Vec<_>>()[..]
            && let (Some(row), Some(col), Ok(Dimensions(rows, cols))) = (index(row), index(col), size.parse())
        {
            return Ok(Region::new((row - base, col - base), rows, cols));
        }
        bail!("cannot read the window `{}`", excerpt(text); "give ROW,COL,ROWSxCOLS, such as 1,1,16x24")
    }

    fn write(&self, window: &Region, base: i64) -> Option<Toml> {
        Some(
            format!(
                "{},{},{}",
                window.top + base,
                window.left + base,
                Dimensions(window.rows(), window.cols())
            )
            .into(),
        )
    }
}
