//! Every tile count at which the way of drawing changes, with its reason.
//!
//! Limits on input are not here: each lies with the code that refuses it.

use crate::tiling::Dyadic;

/// A `Brush` colours this many tiles one by one before it starts to colour whole patches at once. Looking up
/// a few tiles, such as the hole's neighbours, would otherwise cost as much as thousands.
pub(crate) const TILES_BEFORE_PATCHES: u32 = 400;

/// Colouring in patches also computes tones for tiles outside the view. Below this many visible
/// tiles, that costs more than it saves.
pub(crate) const TONED_TILES_FOR_PATCHES: u128 = 60_000;

/// From this many visible tiles on, the colours of tones come from a table. With fewer, making the
/// table takes longer than working out each colour.
pub(crate) const TILES_FOR_A_TONE_TABLE: u128 = 20_000;

/// A partial board with at most this many tiles draws them one by one, however small they are. An
/// average would hide the first steps of a huge board.
pub(crate) const FEW_TILES: u128 = 4096;

/// Past this many tiles, a face too small to be seen is drawn as its mean colour, which is several
/// times as quick.
pub(crate) const MAX_DETAILED_TILES: u128 = Dyadic::tile_count(9);

/// Up to this many tiles, those just under a pixel are still drawn. Past it they are averaged.
pub(crate) const MAX_SUBPIXEL_TILES: u128 = Dyadic::tile_count(11);

/// Past this many tiles a PNG is close to noise, where deflate's thorough search saves little.
pub(crate) const MAX_THOROUGHLY_PACKED_TILES: u128 = 50_000;

/// Past this many tiles an SVG joins them into paths, which readers open several times as fast.
pub(crate) const MAX_SVG_POLYGONS: u128 = Dyadic::tile_count(8);
