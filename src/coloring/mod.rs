//! Which colour each tile gets. This knows the tiling and its field, and nothing of pages.
//!
//! A [scheme] gives each tile a preferred colour, and the [painter] moves that as far as [contrast]
//! with the neighbours requires. A [brush] does so for one thread, [tile by tile](settle) or a whole
//! [patch] at a time.

mod average;
mod brush;
mod contrast;
mod descent;
mod graph;
mod key;
mod painter;
mod patch;
mod patches;
mod ramp;
mod scheme;
mod settle;
mod swatches;
mod tones;

pub(crate) use average::{Averager, Means};
pub(crate) use brush::{Brush, BrushCaches};
pub(crate) use key::{KeyEntry, Meaning};
pub(crate) use painter::{Fading, Painter, TileColor};
pub use scheme::Scheme;
pub(crate) use scheme::{Coloring, Tone};
