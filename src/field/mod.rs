//! What drives the size and tone of a poster's tiles.

use crate::tiling::{Ell, Square};

/// How far each tile lies from the subject of the picture.
#[derive(Debug, Clone)]
pub(crate) struct Field {
    /// The hole, or the middle of a board that has none.
    centre: Square,
    /// From there to the farthest corner in view, in cells.
    reach: f64,
}

impl Field {
    pub fn around(centre: Square, reach: f64) -> Self {
        Self { centre, reach }
    }

    /// A tile's distance as a share of the greatest in view.
    pub fn share(&self, ell: Ell) -> f64 {
        ell.distance_to(self.centre) / self.reach
    }
}
