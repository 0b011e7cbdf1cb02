//! What colour each tile gets. Knows the tiling, and nothing of pages.

mod assign;
mod classes;
mod contrast;
mod graph;
mod key;
pub(crate) mod palette;
mod ramp;
mod scheme;
mod srgb;
mod swatches;

pub(crate) use assign::{Painter, TileColor};
pub(crate) use classes::Classes;
pub(crate) use key::{KeyEntry, Meaning};
pub use scheme::Scheme;
pub(crate) use scheme::{Coloring, Tone};
pub(crate) use srgb::Color;
