//! What one option means for another.
//!
//! An implied value never replaces one that the user typed. A stored recipe holds it as an ordinary value.

use super::inputs::Inputs;
use super::{Subject, board, color};
use crate::color::Color;
use crate::color::palette::{Palette, PaletteOrder};
use crate::coloring::Scheme;
use crate::notation::{Extent, Length};
use crate::recipe::{
    AutoOr, FigureName, Hole, Key, Motif, Options, PaletteOrFile, SetBy, Shares, Span, Steps, TextLayout,
};
use crate::text::Language;
use crate::tiling::Region;

/// The most `tone-drift` for a photograph, which more would obscure, and the drift for a word, whose letters
/// would look flat with less.
const DRIFT_OF_A_PHOTO: f64 = 0.015;
const DRIFT_OF_A_WORD: f64 = 0.045;
/// A mosaic of more tiles than this needs a finer board than order 8.
const TILES_OF_ORDER_8: usize = 12_000;
/// The fewest cells across a view in which a drawn motif reads, and a mask. Order 7 has enough for both.
const CELLS_FOR_A_MOTIF: f64 = 56.0;
const CELLS_FOR_A_MASK: f64 = 96.0;
/// Lines closer in Oklab than this to the paper are hard to see.
pub(crate) const FAINT: f64 = 0.3;

/// Drops what a later layer has made out of date, and applies the defaults of a motif, photograph or word. This
/// comes first, since it decides which files are read.
pub(super) fn before_reading(options: &mut Options) {
    drop_outdated(options);
    if options.is_newer(Key::Grid, Key::NoGrid) {
        let is_deliberate = options.source(Key::Grid).is_deliberate() || options.is_ruled(Key::Grid);
        options.no_grid = (is_deliberate && !options.grid).then_some(true);
    }
    // If a rule varies the motif, the hole is `auto` even where this seed chose `motif = hole`. The recipe that
    // is stored in one print can then draw the other seeds.
    let has_motif = options.motif != Motif::HOLE || options.is_ruled(Key::Motif);
    if (options.hole_lay_on_a_motif() || (has_motif && options.is_newer(Key::Motif, Key::Hole)))
        && claim(options, Key::Hole)
    {
        options.hole = Hole::Auto;
    }
    choose_artwork(options);
    replace_unsuitable_window(options);
    suit_a_drawing(options);
    // The sentences speak of squares.
    if options.narrate && options.steps != Steps::None && claim_if_caused(options, Key::Grid, &[Key::Narrate])
    {
        options.grid = true;
    }
    keep_the_meaning_of_colors(options);
    let is_paper_for_seeds =
        (options.seeds.is_some() || options.roster.is_some()) && options.has_physical_size();
    if options.source(Key::Size).is_deliberate() && !options.source(Key::Size).is_version_1 {
        options.size_is_of_sheet = is_paper_for_seeds.then_some(true);
    }
}

/// A stored key describes the value that its option had, and goes when a later layer gives another.
fn drop_outdated(options: &mut Options) {
    let is_outdated = |stored, by: &[Key]| by.iter().any(|&key| options.is_newer(key, stored));
    let [students, narration, mask, part, seeds, step, ink, font, press, crop] = [
        is_outdated(Key::Students, &[Key::Roster, Key::Seeds, Key::Seed]),
        is_outdated(Key::NarrateCoordinates, &[Key::Narrate]) || options.lang != Language::English,
        is_outdated(Key::MaskShapes, &[Key::Mask]),
        is_outdated(Key::OnlyPart, &[Key::Split]),
        is_outdated(Key::Seeds, &[Key::Seed]),
        is_outdated(Key::OnlyStep, &[Key::Steps, Key::Animate]),
        is_outdated(Key::OnlyInk, &[Key::Inks, Key::Palette]),
        is_outdated(Key::FontName, &[Key::Font]),
        is_outdated(Key::CmykName, &[Key::Cmyk]),
        is_outdated(Key::Crop, &[Key::Image]) && options.mosaic.is_some(),
    ];
    options.students.take_if(|_| students);
    options.narrate_coordinates.take_if(|_| narration);
    options.mask_shapes.take_if(|_| mask);
    options.only_part.take_if(|_| part);
    options.seeds.take_if(|_| seeds);
    options.only_step.take_if(|_| step);
    options.only_ink.take_if(|_| ink);
    options.font_name.take_if(|_| font);
    options.font_family.take_if(|_| font);
    options.cmyk_name.take_if(|_| press);
    options.crop.take_if(|_| crop);
}

/// Keeps the newest of a photograph, a word and a stored mosaic, and suits the other options to it.
fn choose_artwork(options: &mut Options) {
    let is_stored = options.set_by(Key::Mosaic) != SetBy::Default;
    let is_new = |key| options.is_newer(key, Key::Mosaic);
    let has_new_word = options.word.is_some() && is_new(Key::Word);
    let has_new_photo = options.image.is_some()
        && is_new(Key::Image)
        && !(has_new_word && options.is_newer(Key::Word, Key::Image));
    let replaces_mosaic = [Key::Image, Key::Word, Key::Board, Key::From, Key::Tiling].into_iter().any(is_new)
        || (options.word.is_some() && Key::MAKE_A_WORD.into_iter().any(is_new));
    options.mosaic.take_if(|_| replaces_mosaic);
    options.image.take_if(|_| !has_new_photo);
    options.word.take_if(|_| has_new_photo);
    let is_version_1 = options.source(if has_new_photo { Key::Image } else { Key::Word }).is_version_1;
    if (has_new_photo || has_new_word) && (options.figure == FigureName::Tiling || is_version_1) {
        if claim(options, Key::Hole) {
            options.hole = Hole::Auto;
        }
        let is_made_for_pictures =
            is_stored || (options.tiles.is_some() && !options.source(Key::Tiles).is_deliberate());
        if !is_made_for_pictures {
            suit_a_picture(options, if is_version_1 { has_new_word } else { !has_new_photo });
        }
    }
    // In inks, forcing adjacent tiles to differ would destroy the likeness. A contrast that was stored with
    // these inks and this mosaic is kept.
    let is_asked = [Key::Inks, Key::Image, Key::Word].iter().any(|&key| options.source(key).is_deliberate());
    let most = if is_asked { SetBy::CompleteFile } else { SetBy::Preset };
    if options.inks && options.has_mosaic() && options.set_by(Key::Contrast) <= most {
        options.contrast = 0.0;
    }
}

fn window_of_the_preset(options: &Options) -> Option<Region> {
    options.window.filter(|_| options.set_by(Key::Window) == SetBy::Preset)
}

/// A preset's window frames its own hole on its own board. For anything else, a view as wide takes its place.
fn replace_unsuitable_window(options: &mut Options) {
    let Some((window, board)) = window_of_the_preset(options).zip(board::size(options).ok()) else { return };
    let has_other_board = board.intersect(window) != window || options.from.is_some();
    let has_other_hole = options.source(Key::Hole).is_deliberate()
        && !matches!(options.hole, Hole::At(square) if window.contains(square));
    let has_drawing = options.mask.is_some() || matches!(options.motif, Motif::File(_));
    if (has_other_board || has_other_hole || has_drawing) && claim(options, Key::Window) {
        options.window = None;
        if claim(options, Key::View) {
            options.view = Some(Span::Cells(window.cols() as f64));
        }
    }
    if has_other_board && matches!(options.hole, Hole::At(_)) && claim(options, Key::Hole) {
        options.hole = Hole::Center;
    }
}

/// Gives a drawing that is newly read tiles that are small enough to show it.
fn suit_a_drawing(options: &mut Options) {
    let cells = match (&options.mask, &options.motif) {
        _ if options.has_mosaic() => return,
        (Some(_), _) => CELLS_FOR_A_MASK,
        (None, Motif::File(_)) => CELLS_FOR_A_MOTIF,
        (None, _) => return,
    };
    if options.order.is_some_and(|order| order < 7) && claim(options, Key::Order) {
        options.order = Some(7);
    }
    let Ok(board) = board::size(options) else { return };
    if options.view.is_some_and(|view| view.cells(board) < cells) && claim(options, Key::View) {
        options.view = Some(Span::Cells(cells));
    }
    if options.order.is_some() && options.set_by(Key::Merge) == SetBy::Default && options.steps == Steps::None
    {
        options.merge = Some(0.5);
    }
}

/// A preset's options as they would be with a photograph.
#[cfg(feature = "editor")]
pub(crate) fn suited_to_a_photo(mut options: Options) -> Options {
    if options.tiles.is_none() {
        suit_a_picture(&mut options, false);
    }
    if let PaletteOrFile::Palette(palette) = &options.palette {
        options.blend = palette.blend(options.blend);
    }
    options
}

/// Replaces a preset's values, which were chosen for a pattern around a hole.
fn suit_a_picture(options: &mut Options, is_word: bool) {
    macro_rules! imply {
        ($key:ident, $field:ident = $value:expr) => {
            if claim(options, Key::$key) {
                options.$field = $value;
            }
        };
    }
    if options.order.is_some() {
        imply!(Order, order = Some(if options.tiles > Some(TILES_OF_ORDER_8) { 10 } else { 8 }));
    }
    imply!(Focus, focus = Shares { down: 50.0, across: 50.0 });
    imply!(MergeCap, merge_cap = Some(Span::Percent(6.25)));
    imply!(ToneRing, tone_ring = 0.0);
    imply!(ToneDepth, tone_depth = 0.0);
    imply!(
        ToneDrift,
        tone_drift = if is_word { DRIFT_OF_A_WORD } else { options.tone_drift.abs().min(DRIFT_OF_A_PHOTO) }
    );
    imply!(Shade, shade = 0.0);
    imply!(Clamp, clamp = true);

    let is_default = |options: &Options, key| options.set_by(key) == SetBy::Default;
    if [Key::Outline, Key::OutlineColor, Key::OutlinePower].into_iter().all(|key| is_default(options, key)) {
        if options.face.is_open() || options.inks {
            options.outline = AutoOr::Off;
        } else {
            // Fine translucent lines show the Ls and keep the picture's colours.
            options.outline = AutoOr::Given(Length::percent(14.0));
            (options.outline_color, options.outline_power) = (Color::from_rgba([0, 0, 0, 0x59]), 0.35);
        }
    }
    let has_palette = !is_default(options, Key::Palette);
    if !matches!(options.scheme, Scheme::Tone | Scheme::Image | Scheme::None) {
        imply!(Scheme, scheme = if is_word || has_palette { Scheme::Tone } else { Scheme::Image });
    }
    if !has_palette && options.scheme == Scheme::Tone {
        options.palette = PaletteOrFile::Palette("ocean".parse::<Palette>().expect("a built-in palette"));
    }
    if !options.source(Key::Palette).is_deliberate() {
        imply!(PaletteOrder, palette_order = PaletteOrder::DarkFirst);
    }
}

/// Where colour carries a meaning, tiles must not be moved off their colours to differ from their neighbours.
fn keep_the_meaning_of_colors(options: &mut Options) {
    let scheme = color::scheme(options);
    if options.legend && matches!(scheme, Scheme::Level | Scheme::Orientation | Scheme::Ring) {
        let causes = [Key::Legend, Key::Scheme];
        if claim_if_caused(options, Key::Contrast, &causes) {
            options.contrast = 0.0;
        }
        // A key has one colour for each orientation or ring, so these must not vary with the level.
        if scheme != Scheme::Level && claim_if_caused(options, Key::Shade, &causes) {
            options.shade = 0.0;
        }
        if scheme == Scheme::Ring && claim_if_caused(options, Key::ToneDepth, &causes) {
            options.tone_depth = 0.0;
        }
    }
    // A gradient in a few inks keeps its design only if each tile gets the ink nearest to its tone.
    let causes = [(Key::Inks, options.inks), (Key::Face, options.face.is_strokes())];
    let causes = Vec::from_iter(causes.into_iter().filter_map(|(key, is_on)| is_on.then_some(key)));
    if scheme == Scheme::Tone && options.blend != Some(false) {
        if claim_if_caused(options, Key::Clamp, &causes) {
            options.clamp = true;
        }
        if claim_if_caused(options, Key::Contrast, &causes) {
            options.contrast = 0.0;
        }
    }
}

/// Turns the paper to suit the picture, and gives lines on bare paper a colour that shows there.
pub(super) fn by_the_subject(options: &mut Options, inputs: &Inputs, subject: &Subject) {
    let is_free_to_turn = matches!(options.extent(), Some(Extent::Paper(_, None)))
        && !matches!(options.set_by(Key::Size), SetBy::Embedded | SetBy::CompleteFile);
    let is_subject_wide = match (subject, subject.window()) {
        (Subject::Mosaic(mosaic), _) if !mosaic.is_lettering && options.word.is_none() => {
            Some(mosaic.footprint.size.width > mosaic.footprint.size.height)
        }
        (_, Some((_, window))) if options.view.is_none() && options.turn % 180.0 == 0.0 => {
            Some(window.cols() > window.rows())
        }
        _ => None,
    };
    let is_wide = match inputs.photo {
        Some(_) => is_subject_wide,
        None => options.page_was_wide().or(is_subject_wide),
    };
    if let Some(is_wide) = is_wide.filter(|_| is_free_to_turn)
        && claim_if_caused(
            options,
            Key::Landscape,
            &[Key::Size, Key::Image, Key::Board, Key::From, Key::Window],
        )
    {
        options.landscape = is_wide;
    }

    // A preset's upright window lies down on a wide page.
    let is_upright_window = window_of_the_preset(options).is_some() && is_subject_wide == Some(false);
    if is_upright_window && options.is_page_wide() == Some(true) && claim(options, Key::Turn) {
        options.turn += 90.0;
    }

    let paper = options.background.over(Color::WHITE);
    // A poster's outlines often have the paper's colour on purpose, as gaps between its tiles.
    let lie_on_paper =
        options.scheme == Scheme::None || (!subject.is_covered() && options.layout == TextLayout::Figure);
    let causes = [Key::Background, Key::Scheme, Key::Figure, Key::Steps, Key::UntilTile, Key::UntilLevel];
    let are_faint =
        options.outline_color.alpha > 0 && options.outline_color.over(paper).distance(paper) < FAINT;
    if lie_on_paper && are_faint && claim_if_caused(options, Key::OutlineColor, &causes) {
        options.outline_color = paper.legible_text();
    }
}

/// Makes an option ours to choose and drops any rule for it, unless the user typed it. Returns whether it did.
fn claim(options: &mut Options, key: Key) -> bool {
    let is_free = !options.source(key).is_deliberate();
    options.drop_rules(|rule| is_free && rule.key() == Some(key));
    is_free
}

/// As [`claim`], if one of its `causes` comes from a later layer. In a recipe of version 1,
/// these options implied nothing, so they still do not.
fn claim_if_caused(options: &mut Options, key: Key, causes: &[Key]) -> bool {
    let is_caused =
        causes.iter().any(|&cause| options.is_newer(cause, key) && !options.source(cause).is_version_1);
    is_caused && claim(options, key)
}
