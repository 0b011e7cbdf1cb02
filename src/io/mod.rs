//! Input and output: reading files and fonts, and writing files safely.

pub(crate) mod embed;
mod reading;
mod resources;
mod writing;

pub(crate) use reading::{MAX_BYTES, check_length, open, read, read_at_most, read_text};
pub use resources::{FileSystem, FontFile, FontQuery, Resources};
pub(crate) use writing::{Staged, check_target};

/// Whether this is the WebAssembly build, which has less memory and so some lower limits.
pub(crate) const IN_A_BROWSER: bool = cfg!(target_family = "wasm");
