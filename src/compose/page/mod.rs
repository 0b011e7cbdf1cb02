//! The page around the boards: its size, its margins and its text.

pub(super) mod bleed;
pub(super) mod captions;
pub(super) mod contact_sheet;
pub(super) mod crop_marks;
pub(super) mod fit;
pub(super) mod layout;
pub(super) mod legend;
pub(super) mod letters;
mod signature;
pub(super) mod split;
pub(super) mod wording;
