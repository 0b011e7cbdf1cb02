//! What colour each tile gets. Knows the tiling, and nothing of pages.

mod assign;
mod average;
mod brush;
mod contrast;
mod convert;
mod descent;
mod graph;
mod key;
pub(crate) mod palette;
pub(crate) mod palette_sources;
mod patch;
mod patches;
mod press;
mod ramp;
mod scheme;
mod settle;
mod srgb;
mod swatches;
mod tones;

pub(crate) use assign::{Fading, Painter, TileColor};
pub(crate) use average::Averager;
pub(crate) use convert::Oklab;

pub(crate) use key::{KeyEntry, Meaning};
pub(crate) use press::Press;
pub use scheme::Scheme;
pub(crate) use scheme::{Coloring, Tone};
pub use srgb::Color;
