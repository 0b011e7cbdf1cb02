//! Which options have no effect on which designs, and why.
//!
//! The warnings, the studio's dimmed controls and its shortest command all come from this one table.

use Key::*;

use super::{Design, Diagram, Subject};
use crate::coloring::Scheme as By;
use crate::notation::Extent;
use crate::problem::Warning;
use crate::recipe::presets::PRESETS;
use crate::recipe::{self, AutoOr, Key, Moment, Options, Recipe, SetBy, Setting, TextLayout, Value};

/// Options, the reason why they have no effect, worded to follow "has no effect", and when it holds.
type Row = (&'static [Key], &'static str, fn(&Design) -> bool);

/// The first row that holds for an option gives its reason.
#[rustfmt::skip]
const IDLE: &[Row] = &[
    // The subject
    (&[Order, Board, Hole, From, Window, Remove, Motif], "on this figure, which has its own board", |d| d.is(Diagram::has_own_board)),
    (&[Hole, Remove, Motif], "on this figure, which shows no tiling", |d| d.is(|figure| matches!(figure, Diagram::Holes { .. }))),
    (&[Hole], "beside ⟦from⟧, whose grid has its own", |d| has_own_hole(&d.options)),
    (&[HoleMark, Partial], "without ⟦from⟧", |d| d.options.from.is_none()),
    (&[Motif], "on this figure", |d| d.subject.diagram().is_some() && !matches!(d.options.hole, recipe::Hole::Auto)),
    (&[View], "on this figure", |d| d.subject.diagram().is_some() && !d.has_hole_on_motif()),
    (&[Window], "on this figure", |d| d.subject.diagram().is_some() && d.subject.window().is_none() && !d.has_hole_on_motif()),
    (&[Mask, Image, Word, Merge, MergeJitter, MergeCap, Steps, Join, UntilTile], "on this figure", |d| d.subject.diagram().is_some()),
    (&[UntilLevel], "on this figure", |d| d.is(|figure| !figure.is_in_parts())),
    (&[Tiles, Vivid], "without ⟦image⟧ or ⟦word⟧", |d| !d.subject.is_mosaic()),
    (&[Crop], "without ⟦image⟧", |d| !d.subject.is_mosaic() || d.options.image.is_none()),
    (&[Tiles, Order, Board, From, Hole, Turn, MergeCap], "on a stored mosaic; give its photograph again with ⟦image⟧", Design::is_stored_photo),
    (&[Motif, View, Window, Remove, Merge, MergeJitter, Steps, UntilTile, UntilLevel], "on a mosaic", |d| d.subject.is_mosaic()),
    (&[ToneBase, ToneDistance], "on a mosaic, whose lightness is its tone", |d| d.subject.is_mosaic()),
    (&[MergeCap], "in a zoom, where tiles grow without end", |d| matches!(d.subject, Subject::Zoom(_))),
    (&[Merge, MergeJitter, MergeCap], "with ⟦steps⟧, which places single tiles", |d| d.subject.has_steps()),
    (&[Merge, ToneRing, Dividers, OutlinePower], "without the standard tiling of a 2^k square", |d| d.subject.without_rings().is_some()),
    (&[MergeJitter, MergeCap], "without ⟦merge⟧", |d| d.subject.tiled().is_some_and(|tiled| tiled.merge.is_none())),
    (&[Seed], "beside ⟦seeds⟧", |d| d.options.seeds.is_some()),
    (&[Seed], "on this picture, in which nothing is left to chance", |d| !d.uses_the_seed()),
    (&[Mirror], "without ⟦merge-jitter⟧ or ⟦tone-drift⟧", |d| !d.has_noise()),
    // The view and the page
    (&[View], "with ⟦window⟧", |d| d.subject.tiled().is_some() && d.options.window.is_some()),
    (&[Focus], "without ⟦view⟧", |d| d.view.span.is_none() && d.view.picture.is_none()),
    (&[Focus], "with ⟦motif⟧, which places the view", |d| d.subject.tiled().is_some_and(|tiled| tiled.motif.is_some())),
    (&[Landscape], "on a ⟦size⟧ that says which way its paper lies", |d| matches!(d.options.extent(), Some(Extent::Paper(_, Some(_))))),
    (&[Landscape], "without a paper, such as ⟦size a4⟧", |d| !d.can_turn_paper()),
    (&[Columns], "without ⟦steps⟧ or ⟦seeds⟧", |d| d.subject.panel_count() == 1 && d.options.seeds.is_none()),
    (&[Pages], "without ⟦steps⟧ or ⟦seeds⟧", |d| !d.has_frames() && d.options.seeds.is_none()),
    (&[StepEnds, StepFade, Narrate], "without ⟦steps⟧", |d| !d.subject.has_steps()),
    (&[Duration, Fps], "without ⟦animate⟧ or ⟦steps⟧", |d| !d.has_frames()),
    (&[Gap, Overlap], "without ⟦split⟧", |d| d.page.split.is_none()),
    (&[Between], "without two ⟦panel⟧ options", |d| d.panels.len() < 2),
    (&[Seeds], "beside ⟦roster⟧", |d| d.options.roster.is_some()),
    // Colours
    (&[Labels, Hatch, Face, FaceShift, Bands, Round, Bare, WholeTiles, Pen, Shade, Contrast], "on this figure, which shows no tiling", |d| !d.subject.has_tiles()),
    (&[Palette, PaletteOrder, Blend], "on this figure, which shows no tiling", |d| d.is(|figure| matches!(figure, Diagram::Bare { .. }))),
    (&[Turn, Hatch, Face, FaceShift, Bands, Round, Bare, WholeTiles, Pen, OutlinePower], "on a board that is shown in parts", |d| d.is(Diagram::is_in_parts)),
    (&[Contrast], "on this figure, in which no two tiles touch", |d| d.is(Diagram::is_in_parts)),
    (&[Palette, PaletteOrder, Blend, Shade, Contrast, FaceShift], "with ⟦scheme none⟧", |d| d.coloring.scheme == By::None),
    (&[Shade], "with ⟦inks⟧ or a pen, which allow no tints", |d| d.coloring.inks),
    (&[Blend], "with ⟦inks⟧ or a pen, which allow no tints", |d| d.coloring.inks && d.coloring.scheme != By::Tone),
    (&[Blend], "with ⟦scheme neighbors⟧", |d| d.coloring.scheme == By::Neighbors),
    (&[Palette, PaletteOrder, Blend], "with ⟦scheme image⟧", |d| d.coloring.scheme == By::Image && !d.coloring.inks),
    (&[Clamp], "without ⟦scheme tone⟧ and ⟦blend off⟧", |d| d.coloring.blend != Some(false) || !(d.coloring.scheme == By::Tone || d.coloring.inks)),
    (&[Vivid], "without ⟦scheme image⟧, or a photograph in halftone or strokes", |d| !d.can_be_vivid()),
    (&[ToneBase, ToneRing, ToneDistance, ToneDrift], "without ⟦scheme tone⟧", |d| d.coloring.scheme != By::Tone),
    (&[ToneDepth], "without ⟦scheme tone⟧ or ring", |d| d.coloring.scheme != By::Tone && (d.coloring.scheme != By::Ring || d.coloring.inks)),
    // Faces and lines
    (&[Pen], "without ⟦face contours⟧ or hatch", |d| !d.style.faces.face.is_strokes()),
    (&[FaceShift], "without ⟦face fade⟧, stripes or bevel", |d| d.style.faces.face == recipe::Face::Flat || d.style.faces.face.is_open()),
    (&[Bands], "without ⟦face stripes⟧", |d| d.style.faces.face != recipe::Face::Stripes),
    (&[WholeTiles], "on a whole board", |d| d.view.span.is_none() && d.view.picture.is_none() && !d.has_window()),
    (&[GridWidth], "without ⟦grid⟧ or ⟦hatch⟧", |d| !d.has_thin_lines()),
    (&[OutlinePower, Join], "with ⟦outline none⟧", |d| !d.has_lines()),
    // The outline's colour is also that of a default hole, and of the cross on a clear one.
    (&[OutlineColor], "with ⟦outline none⟧", |d| !d.has_lines() && d.style.hole.color.is_some_and(|color| color.alpha > 0)),
    (&[HoleColor, Cross], "on a picture without a hole", |d| !d.has_hole()),
    // Text
    (&[Text, Arrow, Axes, Dimensions], "on a tree, in which a square shows many times", |d| d.is(|figure| matches!(figure, Diagram::Tree(..)))),
    (&[Axes], "on a view, a turned board or loose pieces", |d| !d.view.is_plain() || d.is(Diagram::is_loose)),
    (&[Dimensions], "on a view or a turned board", |d| !d.view.is_plain()),
    (&[Legend], "unless ⟦scheme level⟧, orientation or ring, or ⟦shade⟧, gives color a meaning", |d| !d.has_key()),
    (&[LegendWords], "without ⟦legend⟧", |d| !(d.has_key() && d.text.has_legend)),
    (&[Letters], "on a picture of one panel", |d| d.subject.panel_count() == 1 && !d.subject.has_steps()),
    (&[Layout], "without ⟦title⟧ or ⟦caption⟧", |d| d.text.title.is_none() && matches!(d.text.caption, AutoOr::Off) && d.subject.is_covered()),
    (&[Math], "on text without $…$", |d| !d.has_in_its_words("$")),
    (&[TextColor, TextAs], "on a picture without text", |d| !d.has_text()),
    (&[Font], "on a picture without text", |d| !d.has_text() && d.options.word.is_none()),
    // The gap between panels follows the type size.
    (&[FontSize], "on a picture without text", |d| !d.has_text() && d.subject.panel_count() == 1),
    (&[TextColor], "on text in squares, which is black or white to suit them", |d| !d.has_captions() && !d.has_text_by_boards()),
    (&[FontSize], "on a poster's signature, which follows the page", Design::has_only_a_signature),
];

impl Design {
    /// Why an option has no effect on this design, if it has none.
    pub fn why_idle(&self, key: Key) -> Option<&'static str> {
        let is_for_panels = matches!(key, Letters | Columns | Font | FontSize | TextColor | Math)
            || self.panels.iter().any(|panel| panel.why_idle(key).is_none());
        let row = IDLE.iter().find(|(keys, _, holds)| keys.contains(&key) && holds(self));
        row.filter(|_| self.panels.is_empty() || !is_for_panels).map(|row| row.1)
    }

    /// A warning for each option that the user set on purpose, and that has no effect.
    pub(super) fn idle_warnings(&self) -> Vec<Warning> {
        let warning = |key| {
            // A complete recipe records its seed and the options that made its mosaic.
            let is_a_record =
                self.options.set_by(key) == SetBy::CompleteFile && (self.subject.is_mosaic() || key == Seed);
            warning(&self.options, key, self.why_idle(key).filter(|_| !is_a_record)?)
        };
        Setting::all()
            .filter(|setting| setting.affects_pictures())
            .map(Setting::key)
            .filter_map(warning)
            .collect()
    }

    fn is(&self, test: impl Fn(&Diagram) -> bool) -> bool {
        self.subject.diagram().is_some_and(test)
    }

    /// Whether it has steps or a motion to show one after another.
    pub fn has_frames(&self) -> bool {
        self.subject.has_steps() || self.time.motion.is_some()
    }

    /// Whether it shows the stored mosaic of a photograph. Unlike a word's, that cannot be made again.
    pub fn is_stored_photo(&self) -> bool {
        self.subject.is_mosaic() && !self.options.has_artwork()
    }

    fn has_hole_on_motif(&self) -> bool {
        matches!(self.options.hole, recipe::Hole::Auto) && self.options.motif != recipe::Motif::HOLE
    }

    fn has_hole(&self) -> bool {
        match &self.subject {
            Subject::Board(tiled) => tiled.board.hole_at().is_some() || tiled.board.is_shaped(),
            Subject::Diagram(Diagram::Bare { board, has_hole, .. }) => *has_hole || board.is_shaped(),
            Subject::Diagram(diagram) => !diagram.is_loose() && !matches!(diagram, Diagram::Holes { .. }),
            Subject::Mosaic(_) | Subject::Zoom(_) => true,
        }
    }

    fn has_window(&self) -> bool {
        self.subject.window().is_some_and(|(board, window)| window != board.region())
    }

    fn has_noise(&self) -> bool {
        let merge = match &self.subject {
            Subject::Board(tiled) => tiled.merge,
            Subject::Zoom(zoom) => Some(zoom.merge),
            Subject::Mosaic(_) | Subject::Diagram(_) => None,
        };
        self.coloring.tone.drift != 0.0 || merge.is_some_and(|merge| merge.jitter != 0.0)
    }

    fn uses_the_seed(&self) -> bool {
        let places_hole = self.options.hole.is_by_chance() && self.why_idle(Hole).is_none();
        let places_motif = self.options.motif != recipe::Motif::HOLE
            && self.options.motif_lines.is_none()
            && self.why_idle(Motif).is_none();
        let picks_colors = self.coloring.scheme == By::Neighbors && self.subject.has_tiles();
        places_hole
            || places_motif
            || picks_colors
            || self.has_noise()
            || self.has_seed_rules()
            || self.has_in_its_words("{seed}")
    }

    fn has_seed_rules(&self) -> bool {
        !self.options.vary.is_empty() || self.options.set_by(Vary) > SetBy::CompleteFile
    }

    /// A view with no given height takes the proportions of a paper too.
    fn can_turn_paper(&self) -> bool {
        matches!(self.options.extent(), Some(Extent::Paper(..)))
            || (self.view.span.is_some() && !self.page.has_shape())
    }

    fn can_be_vivid(&self) -> bool {
        self.coloring.scheme == By::Image
            || (self.coloring.scheme == By::Tone && self.style.faces.face.is_open())
    }

    fn has_thin_lines(&self) -> bool {
        let (lines, is_bare_window) = (&self.style.lines, self.has_window() && !self.subject.is_covered());
        lines.grid || lines.hatch || self.has_dimensions() || is_bare_window || self.is(Diagram::is_in_parts)
    }

    fn has_lines(&self) -> bool {
        let (lines, has_marks) =
            (&self.style.lines, !(self.marks.frames.is_empty() && self.marks.arrows.is_empty()));
        let has_own = lines.outline != AutoOr::Off || lines.grid || lines.hatch || lines.dividers.is_some();
        has_own
            || has_marks
            || self.style.faces.face.is_open()
            || self.shows_legend()
            || !self.subject.is_covered()
    }

    /// Whether colour has a meaning that a legend could give.
    fn has_key(&self) -> bool {
        match self.coloring.scheme {
            _ if !self.subject.has_tiles() => self.is(|figure| matches!(figure, Diagram::Holes { .. })),
            By::Level | By::Ring | By::Orientation => true,
            By::Neighbors => self.coloring.shade != 0.0,
            By::Tone | By::Image | By::None => false,
        }
    }

    fn shows_legend(&self) -> bool {
        self.text.has_legend && self.has_key()
    }

    fn has_dimensions(&self) -> bool {
        match &self.text.dimensions {
            AutoOr::Auto => self.is(|figure| matches!(figure, Diagram::Induction(_))),
            asked => matches!(asked, AutoOr::Given(_)),
        }
    }

    fn has_in_its_words(&self, part: &str) -> bool {
        let has_it = |key| self.options.value(key).is_some_and(|value| value.to_string().contains(part));
        [Title, Caption, Letters, LegendWords, Text].into_iter().any(has_it)
    }

    fn has_captions(&self) -> bool {
        self.text.title.is_some()
            || !matches!(self.text.caption, AutoOr::Off)
            || self.text.narration.is_some()
            || self.shows_legend()
    }

    fn has_text_by_boards(&self) -> bool {
        let has_letters = match self.text.letters {
            AutoOr::Auto => self.subject.panel_count() > 1 && !self.is(Diagram::is_loose),
            AutoOr::Given(_) => self.why_idle(Letters).is_none(),
            AutoOr::Off => false,
        };
        has_letters || self.has_dimensions() || self.text.has_axes
    }

    fn has_text_on_boards(&self) -> bool {
        self.text.labels != recipe::Labels::None
            || !self.marks.texts.is_empty()
            || self.is(|figure| matches!(figure, Diagram::Faults(_)))
    }

    fn has_text(&self) -> bool {
        self.has_captions() || self.has_text_by_boards() || self.has_text_on_boards()
    }

    fn has_only_a_signature(&self) -> bool {
        let has_other_text = self.shows_legend() || self.has_text_by_boards() || self.has_text_on_boards();
        self.text.layout == TextLayout::Poster && self.subject.panel_count() == 1 && !has_other_text
    }
}

/// Whether the board comes from a grid, which overrules `hole`.
fn has_own_hole(options: &Options) -> bool {
    options.tiling.is_some() || (options.from.is_some() && !options.is_newer(Hole, From))
}

/// The warnings for a tiling that is written as a grid, or else as a list of tiles.
pub(super) fn of_a_listing(options: &Options, is_grid: bool) -> impl Iterator<Item = Warning> {
    let uses_the_seed =
        options.hole.is_by_chance() || options.motif != recipe::Motif::HOLE || !options.vary.is_empty();
    let rows: [(&[Key], _, _); 5] = [
        (&[Hole], "beside ⟦from⟧, whose grid has its own", has_own_hole(options)),
        (&[Partial], "without ⟦from⟧", options.from.is_none()),
        (&[HoleMark], "without ⟦from⟧", options.from.is_none() && !is_grid),
        (&[Seed], "without ⟦hole random⟧", !uses_the_seed && options.set_by(Seed) > SetBy::CompleteFile),
        (&[Cells, Steps], "on a list of tiles", !is_grid),
    ];
    let idle = rows.into_iter().filter(|row| row.2);
    idle.flat_map(move |(keys, reason, _)| keys.iter().filter_map(move |&key| warning(options, key, reason)))
}

/// Warns that an option has no effect, if the user set it on purpose. One that came with a preset or a picture,
/// or that is turned off, gets no warning.
fn warning(options: &Options, key: Key, reason: &str) -> Option<Warning> {
    let (name, value) = (key.name(), options.value(key));
    let is_off = value.as_ref().is_some_and(|value| value.is_off() || *value == Value::List(Vec::new()));
    // With several rules, an option that this seed leaves unused may be used under another seed.
    let may_be_used = options.vary.len() > 1 && options.vary.iter().any(|rule| rule.key() == Some(key));
    let is_changed = || value.is_none() || value != Options::default().value(key);
    let named = match options.set_by(key) {
        _ if is_off || may_be_used => return None,
        SetBy::Flag => format!("⟦{name}⟧"),
        SetBy::HandwrittenFile if is_changed() => format!("`{name}` in the recipe"),
        // A complete recipe repeats the hole of its stored tiling, and all that its preset gave.
        SetBy::CompleteFile if key != Hole && is_changed() && !any_preset_gives(key, &value) => {
            format!("`{name}` in the recipe")
        }
        _ => return None,
    };
    Some(Warning::new(name, format!("{named} has no effect {reason}")))
}

fn any_preset_gives(key: Key, value: &Option<Value>) -> bool {
    let value_of = |name| Recipe::preset(name).ok()?.options().at(&Moment::default()).ok()?.value(key);
    PRESETS.iter().any(|preset| value_of(preset.name) == *value)
}
