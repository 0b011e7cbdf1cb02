//! The figures of a textbook, other than the tiling itself.

use std::sync::Arc;

use super::subject::needs_rings;
use super::{board, hole, shape};
use crate::check::Check;
use crate::io::Resources;
use crate::problem::{Result, Warning, bail};
use crate::recipe::{FigureName, Options};
use crate::tiling::{Board, Dyadic, Region, Square, Stored, feasible};

/// On a larger board, the induction step's tile would be too small to see. Its sides are labelled 2^k anyway.
const MAX_INDUCTION_ORDER: u32 = 5;
/// Past this order, no page would show the squares of a board that is pulled apart.
const MAX_ORDER_IN_PARTS: u32 = 6;
const USUAL_TREE_LEVELS: u32 = 3;
/// One more level would put 1024 boards in a row.
const MAX_TREE_LEVELS: u32 = 5;

#[derive(Clone)]
pub(crate) enum Diagram {
    /// The four ways to turn a tromino.
    Pieces,
    /// The piece that reads as the letter L.
    Piece,
    BaseCases,
    Reptile,
    Induction(Dyadic),
    /// The hole inside one L of each size.
    Nested {
        board: Board,
        window: Region,
    },
    /// The squares that may be the hole. The board has no tiles.
    Holes {
        board: Board,
        window: Region,
    },
    /// A board without tiles, whether or not it could be tiled.
    Bare {
        board: Board,
        window: Region,
        has_hole: bool,
    },
    /// The board pulled apart down to a level.
    Recursion(Dyadic, u32),
    /// The calls down to a level.
    Tree(Dyadic, u32),
    /// A grid that was handed in, with its faults.
    Faults(Arc<Check>),
}

impl Diagram {
    pub(super) fn new(options: &Options, resources: &Resources, warnings: &mut Vec<Warning>) -> Result<Self> {
        Ok(match options.figure {
            FigureName::Pieces => Self::Pieces,
            FigureName::Piece => Self::Piece,
            FigureName::BaseCases => Self::BaseCases,
            FigureName::Reptile => Self::Reptile,
            FigureName::Induction => induction(standard(options, resources)?, warnings)?,
            FigureName::Nested => {
                let board = standard(options, resources)?;
                Self::Nested { board: board.into(), window: board::window(options, board.region())? }
            }
            FigureName::Holes => holes(options, warnings)?,
            FigureName::Board | FigureName::Tiling => bare(options, resources)?,
            FigureName::Recursion => {
                let (board, levels) = in_parts(options, resources, 1)?;
                Self::Recursion(board, levels)
            }
            FigureName::Tree => match in_parts(options, resources, USUAL_TREE_LEVELS)? {
                (board, levels @ ..=MAX_TREE_LEVELS) => Self::Tree(board, levels),
                (_, levels) => bail!(
                    in "until-level": "a tree of {levels} levels has more boards than a page can hold";
                    "give ⟦until-level 3⟧; the limit is {MAX_TREE_LEVELS}"
                ),
            },
        })
    }

    /// Whether it is the same whatever board the options describe.
    pub(super) fn has_own_board(&self) -> bool {
        matches!(self, Self::Pieces | Self::Piece | Self::BaseCases | Self::Reptile | Self::Faults(_))
    }

    /// Whether it shows one board as several blocks.
    pub(super) fn is_in_parts(&self) -> bool {
        matches!(self, Self::Recursion(..) | Self::Tree(..))
    }

    /// Whether it shows tiles without a board under them.
    pub(super) fn is_loose(&self) -> bool {
        matches!(self, Self::Pieces | Self::Piece | Self::Reptile)
    }
}

/// The options' board, which must have the standard tiling.
fn standard(options: &Options, resources: &Resources) -> Result<Dyadic> {
    let board = board::tiled(options, resources)?;
    board.dyadic().ok_or_else(|| needs_rings(&format!("figure {}", options.figure), &board).about("figure"))
}

fn induction(Dyadic { order, hole }: Dyadic, warnings: &mut Vec<Warning>) -> Result<Diagram> {
    if order < 2 {
        bail!(in "order": "the induction step needs a board of at least 4×4"; "use ⟦order 2⟧ or more");
    }
    let excess = order.saturating_sub(MAX_INDUCTION_ORDER);
    if excess > 0 {
        let message =
            format!("the induction step is drawn at order {MAX_INDUCTION_ORDER}, so that its tile shows");
        warnings.push(Warning::new("order", message));
    }
    Ok(Diagram::Induction(Dyadic {
        order: order - excess,
        hole: Square::new(hole.row >> excess, hole.col >> excess),
    }))
}

fn holes(options: &Options, warnings: &mut Vec<Warning>) -> Result<Diagram> {
    let region = board::size(options)?;
    let (rows, cols) = (region.rows(), region.cols());
    let board = match Board::order_of(rows, cols) {
        Some(order) => Dyadic { order, hole: Square::ORIGIN }.into(),
        None => Stored::new(rows, cols, None)?.into(),
    };
    if feasible::nearest_hole(rows, cols, Square::ORIGIN).is_none() {
        let reason =
            if feasible::tileable(rows, cols, None) { ", since it is tiled without one" } else { "" };
        warnings.push(Warning::new(
            "board",
            format!("no square of the {rows}×{cols} board can be the hole{reason}"),
        ));
    }
    Ok(Diagram::Holes { board, window: board::window(options, region)? })
}

fn bare(options: &Options, resources: &Resources) -> Result<Diagram> {
    let region = board::size(options)?;
    let window = board::window(options, region)?;
    match Board::order_of(region.rows(), region.cols()) {
        Some(order) if options.remove.is_empty() && options.tiling.is_none() => {
            let hole = hole::on_rectangle(options, region);
            hole::require_on_board(options, region, hole)?;
            let board = Dyadic { order, hole: hole.unwrap_or(Square::ORIGIN) }.into();
            Ok(Diagram::Bare { board, window, has_hole: hole.is_some() })
        }
        _ => {
            let board = shape::cut_out(options, region, resources)?;
            Ok(Diagram::Bare { has_hole: board.hole.is_some(), board: board.into(), window })
        }
    }
}

/// The board, and the level down to which it is shown: `until-level`, or else `usual`.
fn in_parts(options: &Options, resources: &Resources, usual: u32) -> Result<(Dyadic, u32)> {
    let (board, figure) = (standard(options, resources)?, options.figure);
    if !(1..=MAX_ORDER_IN_PARTS).contains(&board.order) {
        bail!(
            in "order": "⟦figure {figure}⟧ shows every square, so it needs an order from 1 to {MAX_ORDER_IN_PARTS}";
            "give ⟦order 3⟧, or use ⟦figure induction⟧"
        );
    }
    match options.until_level.unwrap_or(usual).min(board.order) {
        0 => {
            bail!(in "until-level": "⟦figure {figure}⟧ has nothing to show before level 1"; "give ⟦until-level 1⟧ or more")
        }
        level => Ok((board, level)),
    }
}
