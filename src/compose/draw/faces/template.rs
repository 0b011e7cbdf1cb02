//! The shapes that faces are made from.

use std::sync::OnceLock;

use crate::compose::draw::contour::{Contour, PerEll};
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::scene::Shape;
use crate::tiling::{Ell, Orientation};

/// One size and orientation of L, for a face to take its shapes from. Lengths are in cells.
pub(super) struct FaceTemplate<'a> {
    pub placed: &'a PlacedPanel,
    pub missing: Orientation,
    pub arm: f64,
    pub round: f64,
}

impl<'a> FaceTemplate<'a> {
    pub fn of(placed: &'a PlacedPanel, ell: Ell, round: f64) -> Self {
        Self { placed, missing: ell.missing, arm: ell.arm() as f64, round }
    }

    /// The inset of the face's own border. Sharp faces run on under the outline, so that no seam
    /// shows beside it.
    pub fn border(&self) -> f64 {
        if self.round > 0.0 { self.edge() } else { 0.0 }
    }

    /// The area between the contours at two insets.
    pub fn ring(&self, outer: f64, inner: f64) -> Shape {
        between(&self.contour(outer).shape(), &self.contour(inner).shape())
    }

    pub fn contour(&self, inset: f64) -> Contour {
        let lattice = self.placed.placement.lattice;
        Contour::new(self.missing, lattice.length(self.arm), lattice.length(inset), self.round)
    }

    /// How far the outline reaches into the L.
    pub fn edge(&self) -> f64 {
        let line = self.placed.pens.outline.map_or(0.0, |line| line / self.placed.placement.cell);
        (line * self.placed.weight(self.arm) / 2.0).min(0.45 * self.arm)
    }
}

/// Calls `make` once for each size and orientation of L that the panel can have.
pub(super) fn per_template<T>(
    placed: &PlacedPanel,
    options: &FaceOptions,
    make: impl Fn(FaceTemplate) -> T,
) -> PerEll<T> {
    PerEll::new(placed.panel.tiling.longest_arm(), |missing, arm| {
        make(FaceTemplate { placed, missing, arm, round: options.round })
    })
}

pub(super) fn between(outer: &Shape, inner: &Shape) -> Shape {
    Shape::new(outer.path().iter().chain(inner.path().reverse_subpaths()).collect())
}

/// For every L, a number of shapes that are made when they are first needed.
pub(super) struct Variants(PerEll<Vec<OnceLock<Shape>>>);

impl Variants {
    pub fn new(placed: &PlacedPanel, count: usize) -> Self {
        Self(PerEll::new(placed.panel.tiling.longest_arm(), |_, _| vec![OnceLock::new(); count]))
    }

    pub fn get(&self, ell: Ell, variant: usize, make: impl FnOnce() -> Shape) -> &Shape {
        self.0[ell][variant].get_or_init(make)
    }
}

/// A shape on a face, and how far its colour is shifted from the tile's.
pub(super) type Part = (Shape, f64);
