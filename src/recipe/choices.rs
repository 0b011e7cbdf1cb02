//! The options that take one of a few words.

use crate::notation::keywords;

keywords! {
    pub(crate) enum FigureName {
        Tiling = "tiling",
        Pieces = "pieces",
        BaseCases = "base-cases",
        Induction = "induction",
        Reptile = "reptile",
        Nested = "nested",
        Holes = "holes",
        Board = "board",
        Piece = "piece",
        Recursion = "recursion",
        Tree = "tree",
    }
}

impl FigureName {
    /// Whether the figure has a grid by default, because its squares would not show without one.
    pub fn has_grid(self) -> bool {
        matches!(self, Self::Holes | Self::Board | Self::Recursion | Self::Tree)
    }
}

keywords! {
    /// What is written on each tile.
    #[non_exhaustive]
    pub enum Labels {
        /// Nothing.
        None = "none",
        /// The tile's position in the placing order, from 1.
        Number = "number",
        /// The depth of the recursion that placed the tile.
        Level = "level",
        /// The tile's number, in each of its three squares.
        Cells = "cells",
    }
}

keywords! {
    /// Whether a sequence of steps also shows the empty board, the finished one, or both.
    pub(crate) enum Ends {
        None = "none",
        Empty = "empty",
        Clean = "clean",
        Both = "both",
    }
}

keywords! {
    pub(crate) enum Steps {
        None = "none",
        Tiles = "tiles",
        Levels = "levels",
    }
}

keywords! {
    pub(crate) enum Cells {
        Number = "number",
        Level = "level",
        Orientation = "orientation",
    }
}

keywords! {
    pub(crate) enum TextLayout {
        Figure = "figure",
        Poster = "poster",
    }
}

keywords! {
    pub(crate) enum Face {
        Flat = "flat",
        Fade = "fade",
        Stripes = "stripes",
        Bevel = "bevel",
        Halftone = "halftone",
        Contours = "contours",
        Hatch = "hatch",
    }
}

impl Face {
    /// Whether the face is drawn with pen strokes only, and fills nothing.
    pub fn is_strokes(self) -> bool {
        match self {
            Self::Contours | Self::Hatch => true,
            Self::Flat | Self::Fade | Self::Stripes | Self::Bevel | Self::Halftone => false,
        }
    }

    /// Whether the paper shows through this face, and between neighbouring tiles.
    pub fn is_open(self) -> bool {
        match self {
            Self::Halftone | Self::Contours | Self::Hatch => true,
            Self::Flat | Self::Fade | Self::Stripes | Self::Bevel => false,
        }
    }
}
