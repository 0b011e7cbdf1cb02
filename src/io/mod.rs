//! Input and output: reading files and fonts, and writing files safely.

pub(crate) mod embed;
mod files;
mod reading;
mod recent;
mod resources;
mod spreadsheet;
mod writing;

pub use files::{FileSystem, Files, FontFile, FontQuery};
pub(crate) use reading::{MAX_BYTES, check_length, read, read_at_most, read_text};
pub(crate) use recent::Recent;
pub use resources::Resources;
pub use spreadsheet::spreadsheet;
pub(crate) use writing::{Staged, check_target};

/// Whether this is the WebAssembly build, which has less memory and so some lower limits.
pub(crate) const IN_A_BROWSER: bool = cfg!(target_family = "wasm");
