//! Colours, palettes, and their conversion to Oklab and to the inks of a press.

mod convert;
pub(crate) mod palette;
pub(crate) mod palette_files;
pub(crate) mod palette_sources;
mod press;
mod srgb;

pub(crate) use convert::{Oklab, into_gamut};
pub(crate) use press::{Press, Usage};
pub use srgb::Color;
