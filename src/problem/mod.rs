//! What goes wrong, and how the user hears of it: errors with their hints, and warnings.

mod error;
mod message;
mod warning;

pub use error::Error;
pub(crate) use error::{Result, bail, counted, excerpt};
pub(crate) use message::Message;
pub use warning::Warning;
pub(crate) use warning::{Warned, distinct};
