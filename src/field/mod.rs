//! What drives the size and tone of a poster's tiles: the hole, a motif, a mask, a photograph or a word.

mod arms;
mod drawing;
mod growth;
mod mask;
mod mosaic;
mod motif;
mod photo;
mod splitting;
pub(crate) mod svg_file;
mod word;

use std::sync::Arc;

pub(crate) use arms::Arms;
pub(crate) use drawing::Drawing;
pub(crate) use growth::Growth;
pub(crate) use mask::Mask;
pub(crate) use mosaic::{Footprint, Mosaic};
pub(crate) use motif::{Motif, MotifName, MotifSource};
pub(crate) use photo::{Crop, Photo};
pub(crate) use splitting::{Artwork, MosaicPlan};
pub(crate) use word::Word;

use crate::tiling::{Ell, Square};

/// What a picture is built around, which decides each tile's size and tone.
#[derive(Debug, Clone)]
pub(crate) enum Field {
    /// The hole, and how many cells lie between it and the farthest corner in view.
    Hole {
        centre: Square,
        reach: f64,
    },
    /// As `Hole`, with spiral arms or rings around it that repeat in an endless zoom.
    Arms {
        centre: Square,
        reach: f64,
        arms: Arms,
    },
    Motif(Arc<Motif>),
    Mosaic(Arc<Mosaic>),
}

impl Field {
    /// The distance from a tile to the hole or the motif, in cells. It is 0 for a mosaic.
    #[inline]
    pub fn distance(&self, ell: Ell) -> f64 {
        match self {
            Self::Hole { centre, .. } => ell.distance_to(*centre),
            Self::Arms { centre, arms, .. } => arms.distance(ell.offset_from(*centre)),
            Self::Motif(motif) => motif.distance(ell),
            Self::Mosaic(_) => 0.0,
        }
    }

    /// A tile's distance, scaled to about 1 at the farthest point in view.
    #[inline]
    pub fn share(&self, ell: Ell) -> f64 {
        match self {
            Self::Hole { reach, .. } => self.distance(ell) / reach,
            Self::Arms { centre, reach, arms } => arms.share(ell.offset_from(*centre), *reach),
            Self::Motif(motif) => self.distance(ell) / motif.reach(),
            Self::Mosaic(_) => 0.0,
        }
    }

    pub fn mosaic(&self) -> Option<&Mosaic> {
        if let Self::Mosaic(mosaic) = self { Some(mosaic) } else { None }
    }
}
