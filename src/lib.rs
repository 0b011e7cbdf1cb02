//! Tiles boards with L-shaped trominoes, and draws them as textbook figures and posters.
//!
//! A 2^k × 2^k board with one square missing can be covered by placing one tromino at the
//! centre and recursing into the four quadrants. A [`Board`] answers questions about that
//! tiling, a [`Recipe`] says how to draw it, and a [`Figure`] writes SVG, PNG, PDF, TikZ, GIF,
//! APNG or HTML. [`Check`] judges somebody else's grid.
//!
//! ```
//! use tromino::{Board, Cell, Recipe};
//! # let folder = tempfile::tempdir()?;
//! # std::env::set_current_dir(&folder)?;
//!
//! let board = Board::new(3, Cell::new(1, 2))?;
//! let tile = board.tile_at(Cell::new(4, 4));
//! assert_eq!(tile.map(|tile| tile.number()), Some(1));
//!
//! Recipe::preset("textbook")?.board(board).size("8cm".parse()?).figure()?.export("figure.svg")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default features build the `tromino` command and its studio. Turn them off to do without their
//! dependencies.

pub mod catalog;
mod check;
mod color;
mod coloring;
mod compose;
#[cfg(feature = "editor")]
mod editor;
mod error;
mod export;
mod field;
mod figure;
mod hash;
mod io;
mod keyword;
mod message;
mod parallel;
mod raster;
mod recent;
mod recipe;
mod scene;
mod small_cache;
mod text;
mod thresholds;
mod tiling;
mod typed;
mod units;
mod warning;

pub use check::{Check, Fault};
pub use color::Color;
pub use coloring::Scheme;
#[cfg(feature = "editor")]
pub use editor::Editor;
pub use error::Error;
pub use export::Format;
pub use figure::{Figure, Seeds, Spot, TextFormat, Viewport};
pub use io::{FileSystem, FontFile, FontQuery, Resources};
pub use recipe::{Kind, Labels, Recipe, Setting, Value};
pub use tiling::{Board, Cell, Orientation, Tile};
pub use units::{Length, Size};
pub use warning::Warning;
