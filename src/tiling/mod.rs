//! Boards and their tiles. Knows nothing of colour, pages or options.

mod board;
pub(crate) mod border;
mod cell;
mod classes;
mod coords;
mod dyadic;
mod ell;
mod endless;
pub(crate) mod feasible;
pub(crate) mod hash;
mod merge;
mod orientation;
mod progress;
mod rectangle;
mod region;
pub(crate) mod search;
mod selection;
mod small_cache;
mod stored;
mod tile;

pub use board::Board;
pub use cell::Cell;
pub(crate) use classes::Classes;
pub(crate) use coords::{Square, Step, Vertex};
pub(crate) use dyadic::Dyadic;
pub(crate) use ell::Ell;
pub(crate) use endless::Endless;
pub(crate) use merge::{KnownTiles, Leaf, Merge, Noise, Splitting, Tiling};
pub use orientation::Orientation;
pub(crate) use progress::Progress;
pub(crate) use region::{Area, Region};
pub(crate) use selection::Selection;
pub(crate) use small_cache::SmallCache;
pub(crate) use stored::Stored;
pub use tile::Tile;

/// The largest order: sides up to 2^62 leave room for signed arithmetic on positions.
pub(crate) const MAX_ORDER: u32 = 62;
