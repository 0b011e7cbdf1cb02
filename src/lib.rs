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

mod check;
mod color;
mod coloring;
mod compose;
mod design;
#[cfg(feature = "editor")]
mod editor;
mod export;
mod field;
mod figure;
mod io;
mod notation;
mod problem;
mod raster;
mod recipe;
mod scene;
mod text;
mod tiling;

pub use check::{Check, Fault};
pub use color::Color;
pub use coloring::Scheme;
#[cfg(feature = "editor")]
pub use editor::Editor;
pub use export::Format;
pub use figure::{Figure, Grade, Pixmap, Spot, TextFormat, Verdict, Viewport};
pub use io::{FileSystem, Files, FontFile, FontQuery, Resources, spreadsheet};
pub use notation::{Length, Size};
pub use problem::{Error, Warning};
pub use recipe::{Kind, Labels, Recipe, Setting, Value, catalog};
pub use tiling::{Board, Cell, Orientation, Tile};
