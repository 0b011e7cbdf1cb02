//! What colour each tile gets. Knows the tiling, and nothing of pages.

mod classes;
mod contrast;
mod graph;
mod painter;
pub(crate) mod palettes;
mod ramp;
mod rgb;
mod scheme;
mod swatches;

pub(crate) use classes::Classes;
pub(crate) use painter::{Coat, Painter};
pub(crate) use rgb::Color;
pub(crate) use scheme::{Coloring, Scheme, Tone};
