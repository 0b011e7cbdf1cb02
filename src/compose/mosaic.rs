//! Turns a recipe's photograph or word into the mosaic that fills its page.

use kurbo::{Affine, BezPath, Size};

use super::ResolvedFigure;
use super::resolved::typesetter;
use crate::error::{Result, bail};
use crate::field::{Artwork, Mosaic, Word};
use crate::recipe::ResolvedRecipe;
use crate::recipe::groups::{OptionReader, Original};
use crate::scene::{Align, Words};

/// A stored word is made again for a page whose shape differs from its own by more than this share.
const SAME_SHAPE: f64 = 0.03;
/// The line spacing, in type sizes.
const LEADING: f64 = 0.95;

/// The recipe with its mosaic made, if it has one to make.
pub(crate) fn with_mosaic(recipe: &ResolvedRecipe) -> Result<ResolvedRecipe> {
    let reader = OptionReader::new(recipe);
    match reader.original()? {
        None => Ok(recipe.clone()),
        Some(Original::Photo(photo, focus)) => made_of(Artwork::Photo(&photo, focus), recipe, &reader),
        Some(Original::Word(text)) => made_of(Artwork::Word(&outlines(&text, &reader)?), recipe, &reader),
    }
}

fn made_of(artwork: Artwork, recipe: &ResolvedRecipe, reader: &OptionReader) -> Result<ResolvedRecipe> {
    // Lay out the page with a blank mosaic of the picture's shape, to find how much room it gets.
    let own = reader.mosaic_plan(artwork.size())?;
    let room = ResolvedFigure::new(recipe.with_mosaic(Mosaic::blank(own.order, own.frame)), None)?
        .overview()?
        .room();
    let ratio = |size: Size| size.width / size.height;
    let fits = |stored: Size| (ratio(stored) / ratio(room) - 1.0).abs() < SAME_SHAPE;
    if matches!(artwork, Artwork::Word(_)) && reader.mosaic().is_some_and(|stored| fits(stored.frame.size)) {
        return Ok(recipe.clone());
    }
    Ok(recipe.with_mosaic(artwork.mosaic(&reader.mosaic_plan(room)?)))
}

/// The outlines of a word's letters, in bold, with each line centred under the one before.
fn outlines(text: &str, reader: &OptionReader) -> Result<Word> {
    let setter = typesetter(reader, &reader.text(), text, "")?;
    let mut path = BezPath::new();
    for (row, line) in text.replace("\\n", "\n").lines().enumerate() {
        let mut line = setter.set(Words { bold: true, ..Words::plain(line) }, 1.0);
        (line.at.y, line.align) = (row as f64 * LEADING, Align::Middle);
        line.outlines()
            .for_each(|glyph| path.extend(Affine::translate(glyph.at.to_vec2()) * glyph.shape.path()));
    }
    if path.is_empty() {
        bail!(in "word": "⟦word⟧ has no letters to draw"; "give at least one, or `none`");
    }
    Ok(Word(path))
}

/// The pixel in the photograph's file under a point, given as shares of the way across and down the mosaic.
#[cfg(feature = "editor")]
pub(crate) fn in_the_photograph(recipe: &ResolvedRecipe, shares: kurbo::Vec2) -> Option<kurbo::Point> {
    let reader = OptionReader::new(recipe);
    let Original::Photo(photo, focus) = reader.original().ok()?? else { return None };
    let frame = reader.mosaic()?.frame.size;
    Some(photo.in_the_file(
        photo.framed(frame, focus) * kurbo::Point::new(shares.x * frame.width, shares.y * frame.height),
    ))
}
