//! Values as people write them: numbers, lists, keywords and lengths.

mod keyword;
pub(crate) mod lenient;
mod units;

pub(crate) use keyword::{Keyword, american, keywords, spelled};
pub(crate) use units::{Extent, PAPERS, PageOrientation, Paper, Unit};
pub use units::{Length, Size};
