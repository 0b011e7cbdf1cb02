//! Turns a photograph or a word into the mosaic that fills the page, and keeps only what shows of it.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Size};

use super::inputs::Inputs;
use super::{Design, Setup, Subject, ViewOptions, board, hole};
use crate::color::Color;
use crate::coloring::Scheme;
use crate::field::{Artwork, Footprint, Mask, Mosaic, MosaicPlan, Word};
use crate::problem::{Result, bail};
use crate::recipe::{Hole, Key, MAX_MOSAIC_ORDER, Options};
use crate::scene::{Align, Words};
use crate::text::Typesetter;
use crate::tiling::{Board, Ell, Selection, Square};

const DEFAULT_TILES: usize = 3000;
/// A stored word is made again for a page whose shape differs from its own by more than this share.
const SAME_SHAPE: f64 = 0.03;
/// A word's line spacing, in type sizes.
const LEADING: f64 = 0.95;
/// A cut-out that is closer in Oklab than this to the paper can hardly be seen.
const HARD_TO_SEE: f64 = 0.25;

/// The mosaic to lay the page out with: the stored one, or a blank one of the right shape.
pub(super) fn before_layout(options: &Options, inputs: &Inputs) -> Result<Option<Arc<Mosaic>>> {
    let size = match (&inputs.photo, word(options, inputs)) {
        (Some(photo), _) => photo.size(),
        (None, Some(text)) => outlines(text, &inputs.setter)?.size(),
        (None, None) => return Ok(options.mosaic.clone()),
    };
    let plan = plan(options, size)?;
    Ok(Some(Arc::new(Mosaic::blank(plan.order, plan.footprint))))
}

/// The word to make a mosaic of. A stored word whose font is missing keeps its stored mosaic.
fn word<'a>(options: &'a Options, inputs: &Inputs) -> Option<&'a str> {
    options.word.as_deref().filter(|_| !(inputs.lacks_font && options.mosaic.is_some()))
}

/// Gives a design that shows a mosaic the one that fills its room on the page.
pub(super) fn fit_to_page(design: &mut Design, setup: &Setup) -> Result {
    if !design.subject.is_mosaic() {
        return Ok(());
    }
    let (options, room) = (&design.options, (setup.room)(design)?);
    let (focus, ratio) = (options.focus.to_vec2(), |size: Size| size.width / size.height);
    let fits = |stored: &Mosaic| (ratio(stored.footprint.size) / ratio(room) - 1.0).abs() < SAME_SHAPE;
    let mosaic = match (&design.inputs.photo, word(options, &design.inputs), &options.mosaic) {
        (Some(photo), ..) => {
            let plan = plan(options, room)?;
            // The cache holds the photograph too, so that no other can get its address meanwhile.
            let split = || Ok((photo.clone(), Arc::new(Artwork::Photo(photo, focus).mosaic(&plan))));
            let (_, mosaic) =
                setup.resources.cached((Arc::as_ptr(photo), format!("{plan:?} {focus}")), split)?;
            // In version 1 the tiles at the page's edge owe their colours to hidden neighbours.
            match options.source(Key::Image).is_version_1 {
                true => mosaic,
                false => Arc::new(only_what_shows(design, &standing_out(design, &mosaic))),
            }
        }
        (None, Some(text), stored) if !stored.as_deref().is_some_and(fits) => {
            let (plan, word) = (plan(options, room)?, outlines(text, &design.text.setter)?);
            let split = || Ok(Arc::new(Artwork::Word(&word).mosaic(&plan)));
            setup.resources.cached((word.0.to_svg(), format!("{plan:?}")), split)?
        }
        (.., Some(stored)) if !stored.is_lettering => {
            // A stored mosaic stays exactly as it is, until a later layer changes its page or hides more of it.
            let has_changed = |keys: &[Key]| keys.iter().any(|&key| options.is_newer(key, Key::Mosaic));
            let page =
                [Key::Size, Key::Landscape, Key::Margin, Key::Title, Key::Caption, Key::Layout, Key::Legend];
            match stored.in_room(room, focus).filter(|_| has_changed(&page)) {
                Some(moved) => Arc::new(only_what_shows(design, &moved)),
                None if has_changed(&[Key::Fill, Key::Mask, Key::Scheme, Key::Inks]) => {
                    Arc::new(only_what_shows(design, stored))
                }
                None => stored.clone(),
            }
        }
        (.., stored) => stored.clone().expect("a mosaic is stored unless it is to be made"),
    };
    design.options.mosaic = Some(mosaic.clone());
    design.subject = Subject::Mosaic(mosaic);
    design.view = ViewOptions::new(&design.options, &design.subject);
    Ok(())
}

/// The plan for a mosaic with the proportions of `shape`.
fn plan(options: &Options, shape: Size) -> Result<MosaicPlan> {
    let board = board::size(options)?;
    let order = Board::order_of(board.rows(), board.cols()).filter(|_| options.tiling.is_none());
    let Some(order) = order.filter(|order| (1..=MAX_MOSAIC_ORDER).contains(order)) else {
        bail!(
            in "order": "a mosaic needs a board of order 1 to {MAX_MOSAIC_ORDER}, and this one is {}×{}", board.rows(), board.cols();
            "leave the board out, or give ⟦order 8⟧"
        );
    };
    let hole = hole::on_rectangle(options, board).filter(|_| !matches!(options.hole, Hole::Auto));
    hole::require_on_board(options, board, hole)?;
    let cap = options.merge_cap.map_or(f64::MAX, |cap| cap.cells(board));
    let tiles = options.tiles.unwrap_or(DEFAULT_TILES);
    // The cap on an L's size is raised if it alone would force more tiles than were asked for.
    let needed = (board.area() as f64 / 3.0 / tiles as f64).sqrt();
    let largest = (cap * 1.01).log2().floor().max(needed.log2().ceil()).min(order.into()) as u8;
    Ok(MosaicPlan { order, footprint: Footprint::new(order, shape, options.turn), hole, tiles, largest })
}

/// The outlines of a word's letters, in bold, with each line centred under the one before.
fn outlines(text: &str, setter: &Typesetter) -> Result<Word> {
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

/// A cut-out with light and dark exchanged, if it would otherwise be lost on the paper, as a black logo is on
/// a dark look.
fn standing_out(design: &Design, mosaic: &Mosaic) -> Mosaic {
    let (coloring, paper) = (&design.coloring, design.style.background.over(Color::WHITE));
    let (colors, is_toned) = (&coloring.palette.colors, coloring.scheme == Scheme::Tone);
    let apart = |tone: f64| match is_toned && !design.style.faces.face.is_open() {
        true => colors[(tone * (colors.len() - 1) as f64).round() as usize].distance(paper),
        false => (tone - paper.oklab().l).abs(),
    };
    let is_lost = mosaic.is_cut_out()
        && (is_toned || coloring.scheme == Scheme::Image)
        && design.style.background.is_opaque()
        && mosaic.mean_over_tones(apart)
            < HARD_TO_SEE.min(mosaic.mean_over_tones(|tone| apart(1.0 - tone)) / 2.0);
    if is_lost { mosaic.negative() } else { mosaic.clone() }
}

/// The mosaic without what its picture hides: the colours under opaque fills or outside a mask, and the hues, or all of the
/// colours, that its scheme does not use. The picture is drawn from this, so its recipe gives it back exactly.
fn only_what_shows(design: &Design, mosaic: &Mosaic) -> Mosaic {
    let (board, coloring) = (Board::from(mosaic.board), &design.coloring);
    let select = |fill: &super::Mark<Color>| {
        Some((fill.target.select(board.region(), board.hole_at(), None, design.index_base).ok()?, fill.with))
    };
    let fills: Vec<(Selection, Color)> =
        design.marks.fills.iter().filter(|fill| fill.with.is_opaque()).filter_map(select).collect();
    let cover = |cell| fills.iter().rfind(|fill| fill.0.contains(cell, |_| None)).map(|fill| fill.1);
    let covering = |ell: Ell| ell.squares().map(cover).try_fold(Color::TRANSPARENT, |_, fill| fill);
    let paper = design.style.background.over(Color::WHITE);
    let shown = |color: Color| match coloring.scheme {
        Scheme::Image if coloring.inks => {
            coloring.in_the_hue_of_its_ink(color, |color| mosaic.stretched(color.over(paper).oklab().l))
        }
        Scheme::Image => color,
        Scheme::Tone => color.without_hue(),
        _ => Color { alpha: color.alpha, ..Color::WHITE },
    };
    let hole = match fills.iter().rfind(|fill| fill.0 == Selection::square(mosaic.board.hole)) {
        Some(fill) => fill.1,
        None if coloring.scheme == Scheme::Image && !coloring.inks => mosaic.hole_color,
        None => mosaic.hole_color.without_hue(),
    };
    let mask = design.mask.clone().map(|drawing| {
        let from_first_square = mosaic.footprint.to_picture() * Affine::translate((0.5, 0.5));
        let to_pixels = drawing.fitted_in(mosaic.footprint.size.to_rect()) * from_first_square;
        Mask::new(drawing, Square::ORIGIN, to_pixels)
    });
    let hidden = |ell| covering(ell).or(mask.as_ref().filter(|mask| !mask.touches(ell)).map(|_| paper));
    mosaic.recolored(hole, |ell, color| shown(hidden(ell).filter(|_| color.alpha > 0).unwrap_or(color)))
}

#[cfg(feature = "editor")]
impl Design {
    /// The pixel in the photograph's file under a point, given as shares of the way across and down the mosaic.
    pub fn in_the_photograph(&self, shares: kurbo::Vec2) -> Option<kurbo::Point> {
        let (photo, size) = (self.inputs.photo.as_ref()?, self.view.picture?.size);
        let point = kurbo::Point::new(shares.x * size.width, shares.y * size.height);
        Some(photo.in_the_file(photo.framed(size, self.view.focus) * point))
    }
}
