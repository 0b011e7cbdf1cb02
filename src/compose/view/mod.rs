//! Which part of a board shows where on the page.

pub(super) mod camera;
mod framing;
pub(super) mod lattice;
pub(super) mod parts;
pub(super) mod placement;
