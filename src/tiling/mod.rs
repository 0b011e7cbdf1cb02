//! Boards and their tiles. Knows nothing of colour or pages.

mod board;
mod cell;
mod construct;
mod dyadic;
mod ell;
pub(crate) mod feasible;
mod merge;
pub(crate) mod read;
mod region;
mod stored;
mod tile;

pub use board::Board;
pub use cell::Cell;
pub(crate) use dyadic::Dyadic;
pub(crate) use ell::Ell;
pub(crate) use merge::{Merge, Noise, Tiling};
pub(crate) use region::{Area, Region};
pub(crate) use stored::Stored;
pub use tile::{Orientation, Tile};

/// The largest order: sides up to 2^62 leave room for signed arithmetic on positions.
pub(crate) const MAX_ORDER: u32 = 62;
