//! The tests of the library and the command, as one program so that it links once.

mod agreement;
mod api;
mod book;
mod class;
mod color;
mod command;
mod defaults;
mod editions;
#[cfg(feature = "editor")]
mod edits;
mod embedding;
mod figures;
mod files;
mod grids;
mod input;
mod limits;
mod loops;
mod manual;
mod marks;
mod mosaics;
mod motifs;
mod motion;
mod outside;
mod own;
mod palettes;
mod photos;
mod pictures;
mod pins;
mod posters;
mod press;
mod publishers;
mod python;
mod random;
mod recipes;
mod rectangles;
mod redraw;
mod reference;
mod shops;
mod snapshots;
#[cfg(feature = "studio")]
mod studio;
mod support;
mod teaching;
mod text;
mod tiling;
