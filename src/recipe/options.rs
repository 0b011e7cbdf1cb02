//! Every option, declared once. Its flag, its key in a recipe file and its help all come from here.
//!
//! A key that a stored recipe lacks takes the default given here, so these defaults are part of the
//! recipe format, and a new option's default must leave pictures as they were.

use std::sync::{Arc, LazyLock};

use super::choices::{Cells, Ends, Face, FigureName, Labels, Steps, TextLayout};
use super::declare::{Declaration, Scope, options};
use super::drawings::{Motif, NameOrFile, StoredDrawing};
use super::palette::{Colors, PaletteOrFile};
use super::panels::{OwnOptions, PanelOptions};
use super::positions::{BoardSize, Distance, Hole, HolePlace, Percentages, RowsByCols, Shares, Span, Window};
use super::rule::{Rule, Rules};
use super::seeds::{SeedList, Seeds};
use super::source::Sources;
use super::split::{GridOrPaper, Split};
use super::stored_mosaic::StoredMosaic;
use super::stored_roster::StoredRoster;
use super::stored_tiling::StoredTiling;
use super::switches::{CutTiles, EXERCISE, Exercise, WHOLE_TILES};
use super::syntax::{
    Absolute, AnyColor, AnyLength, AutoOr, AutoOrNone, Choice, CropArea, Definite, File, FileOrNone,
    Measured, Number, Optional, Or, PageSize, Profile, Prose, Repeats, Room, Seconds, Switch, SwitchOrFile,
    Syntax, Whole,
};
use super::targets::{ArrowHead, Mark, Marks, Target};
use super::wording::{TwoFormulas, WordList};
use crate::check::Roster;
use crate::color::Color;
use crate::color::palette::PaletteOrder;
use crate::coloring::Scheme;
use crate::field::{Crop, Drawing, Mosaic};
use crate::notation::{Extent, Length, Size};
use crate::scene::TextAs;
use crate::text::Language;
use crate::tiling::{Board, MAX_ORDER, Region};

/// An order, or a level of a board of that order.
const ORDER: Whole = Whole(0, MAX_ORDER as u128);

pub(super) const INDEX_BASE: Whole = Whole(0, 1);

options! {
    "Board" {
        /// The board's side is 2^K, for K from 0 to 62
        Order order K: Option<u32> = "4", Optional(ORDER), Both;
        /// The size in squares, in place of --order: N, or ROWSxCOLS for any rectangle
        Board board SIZE: Option<RowsByCols>, Optional(BoardSize), Both;
        /// The missing square: ROW,COL, center, random, distinct from seed to seed, none, percentages down and across, or auto for on the motif
        Hole hole PLACE: Hole = "35%,65%", HolePlace, Both;
        /// The number of the first row and column, in positions shown and in those given beside it
        IndexBase index_base BASE: i64 = "1", INDEX_BASE, Both;
        /// Only this part of the board: ROW,COL,ROWSxCOLS
        Window window PART: Option<Region> = "none", Or("none", Window), Both;
        /// The window is trimmed by half an outline, so that a poster's cut and whole Ls end on one line
        Flush flush SWITCH: Option<bool>, Optional(Switch), Stored;
        /// Cut squares out of the board, and tile the rest; may repeat
        Remove remove TARGET: Vec<Target> = "none", Repeats(Marks), Both;
        /// Use the tiling in somebody's grid; - reads standard input
        From from FILE: Option<String>, Optional(File), Both;
        /// Let that grid have bare squares, squares cut out, or rows of different lengths
        Partial partial SWITCH: bool = "false", Switch, Input;
        /// The text in the hole of a grid: one that is printed (-1 unless given) or one that is read
        HoleMark hole_mark TEXT: Option<String>, Optional(Prose), Input;
        /// The tiling that --from read
        Tiling tiling TILES: Option<Board>, Optional(StoredTiling), Stored;
        /// Drives every random choice
        Seed seed N: u64 = "0", Whole(0, u64::MAX as u128), Both;
        /// Draw seeds such as 1..12 or 3,7,19 on a contact sheet, on --pages, or in files named with {seed}
        Seeds seeds SEEDS: Option<Seeds> = "none", Or("none", SeedList), Picture;
        /// Let the seed choose an option's value: KEY=A|B|C, KEY=LO..HI, or KEY with OTHER=A|B|C to pair two lists; may repeat
        Vary vary RULE: Vec<Rule> = "none", Repeats(Rules::Varied), Both;
    }
    "Page" {
        /// The whole page: a width (8cm, 1200px), both sides (12x18in), or a paper (a2, letter)
        Size size SIZE: Option<Option<Size>> = "auto", Optional(Or("auto", PageSize)), Picture;
        /// Lay the paper on its side
        Landscape landscape SWITCH: bool = "false", Switch, Picture;
        /// The size is that of the contact sheet, and not of each picture on it
        SizeIsOfSheet size_is_of_sheet SWITCH: Option<bool>, Optional(Switch), Stored;
        /// A cell's side, in place of --size
        Cell cell LENGTH: Option<Length>, Optional(Definite), Picture;
        /// Page edge to board edge: a length, or a percentage of the page's shorter side
        Margin margin LENGTH: Option<Length> = "auto", Or("auto", Room(AnyLength)), Picture;
        /// Added outside the page on every side, for trimming
        Bleed bleed LENGTH: Length = "0", Room(Absolute), Picture;
        /// Pixels per inch; auto is 300 for a physical size, else 96
        Dpi dpi N: Option<f64> = "auto", Or("auto", Measured(&["dpi", "ppi"], Number(1.0, 100_000.0))), Picture;
    }
    "Color" {
        /// What color represents
        Scheme scheme SCHEME: Scheme = "neighbors", Choice, Picture;
        /// CSS colors with commas between them; a palette's or preset's name; a palette file, coolors link or photograph
        Palette palette COLORS: PaletteOrFile = "atlas", Colors, Picture;
        /// Take the palette backwards, or by lightness
        PaletteOrder palette_order ORDER: PaletteOrder = "given", Choice, Picture;
        /// Blend between the palette's colors; auto blends ramps, tones and palettes that are too short
        Blend blend SWITCH: Option<bool> = "auto", Or("auto", Switch), Picture;
        /// Keep the end colors for tones beyond an unblended palette, instead of wrapping round
        Clamp clamp SWITCH: bool = "false", Switch, Picture;
        /// Depth shading from -1 to 1; above 0 the first levels are darkest
        Shade shade AMOUNT: f64 = "0", Number(-1.0, 1.0), Picture;
        /// The least Oklab distance between neighbors' fills; 0 waives it
        Contrast contrast D: f64 = "0.02", Number(0.0, 1.0), Picture;
        /// The line on tile borders: a length, a percentage of a cell, or none
        Outline outline WIDTH: AutoOr<Length> = "auto", AutoOrNone(AnyLength), Picture;
        /// The color of that line
        OutlineColor outline_color COLOR: Color = "#222222", AnyColor, Picture;
        /// The page's color, or transparent
        Background background COLOR: Color = "white", AnyColor, Picture;
        /// The missing square's color; auto is dark, or white among dark tiles
        HoleColor hole_color COLOR: Option<Color> = "auto", Or("auto", AnyColor), Picture;
        /// Cross the hole out; auto does unless --hole-color is given
        Cross cross SWITCH: Option<bool> = "auto", Or("auto", Switch), Picture;
    }
    "Figure" {
        /// The tiling, a figure from its proof, its recursion or call tree, the squares that may be the hole, or a bare board or piece
        Figure figure NAME: FigureName = "tiling", Choice, Picture;
        /// One of several boards side by side, with options of its own, as "until-tile=0 grid"; may repeat
        Panel panel OPTIONS: Vec<OwnOptions> = "none", Repeats(PanelOptions), Picture;
        /// A formula between those boards, as \Rightarrow
        Between between FORMULA: Option<String> = "none", Or("none", Prose), Picture;
        /// What to write on each tile; cells writes its number in all its squares
        Labels labels WHAT: Labels = "none", Choice, Picture;
        /// Number the rows and columns
        Axes axes SWITCH: bool = "false", Switch, Picture;
        /// Draw thin lines between cells; figures of bare squares have them unless this is turned off
        Grid grid SWITCH: bool = "false", Switch, Picture;
        /// The user turned the grid off, which `grid` cannot say since it is off by default
        NoGrid no_grid SWITCH: Option<bool>, Optional(Switch), Stored;
        /// The width of grid and hatch lines: a length, or a percentage of a cell
        GridWidth grid_width WIDTH: Option<Length> = "auto", Or("auto", AnyLength), Picture;
        /// Draw the cuts between quadrants down to this level
        Dividers dividers L: Option<u32> = "none", Or("none", ORDER), Picture;
        /// Tell neighbors apart by pattern
        Hatch hatch SWITCH: bool = "false", Switch, Picture;
        /// Add a key to the levels, orientations or rings that color shows
        Legend legend SWITCH: bool = "false", Switch, Picture;
        /// Dimension lines with these two formulas, such as 2^{n+1},2^n
        Dimensions dimensions FORMULAS: AutoOr<[String; 2]> = "auto", AutoOrNone(TwoFormulas), Picture;
    }
    "Marks" {
        /// Color a target: 2,3 or 1,1,4x4, hole, tile-7, level-2, top-left, dark or light; as 2,3=gold
        Fill fill MARK: Vec<Mark<Color>> = "none", Repeats(Marks), Picture;
        /// Write in a target, as hole=B; all marks may repeat
        Text text MARK: Vec<Mark<String>> = "none", Repeats(Marks), Picture;
        /// Draw a heavy line around a target, as top-left or top-left=red
        Frame frame MARK: Vec<Mark<Option<Color>>> = "none", Repeats(Marks), Picture;
        /// Point from one target to another, as hole..6,6 or hole..6,6=red
        Arrow arrow MARK: Vec<Mark<ArrowHead>> = "none", Repeats(Marks), Picture;
    }
    "Text" {
        /// A bold title
        Title title TEXT: Option<String> = "none", Or("none", Prose), Picture;
        /// A caption; auto gives the board's size and hole
        Caption caption TEXT: AutoOr<String> = "none", AutoOrNone(Prose), Picture;
        /// The language of automatic captions, narration, keys and lessons
        Lang lang LANGUAGE: Language = "en", Choice, Picture;
        /// Read $…$ in titles, captions and marks as formulas
        Math math SWITCH: bool = "false", Switch, Picture;
        /// The text under the panels, with commas between; or one text in which {n} counts them
        Letters letters WORDS: AutoOr<Vec<String>> = "auto", AutoOrNone(WordList), Picture;
        /// The names in the legend, with commas between; or one text in which {n} is the number
        LegendWords legend_words WORDS: AutoOr<Vec<String>> = "auto", AutoOrNone(WordList), Picture;
        /// The picture's description for screen readers
        Alt alt TEXT: AutoOr<String> = "auto", AutoOrNone(Prose), Picture;
        /// A font in place of Noto Sans: an installed family, a file, or FILE#FACE for a collection
        Font font FILE: Option<String>, FileOrNone, Picture;
        /// The font that --font gave
        FontName font_name NAME: Option<String>, Optional(Prose), Stored;
        /// The installed family that --font named
        FontFamily font_family NAME: Option<String>, Optional(Prose), Stored;
        /// The type size; labels shrink from it to fit their tiles
        FontSize font_size LENGTH: Option<Length> = "auto", Or("auto", Definite), Picture;
        /// The color of text outside the tiles; auto is black or white
        TextColor text_color COLOR: Option<Color> = "auto", Or("auto", AnyColor), Picture;
        /// Center the title above and the caption below, or sign the picture like a poster
        Layout layout LAYOUT: TextLayout = "figure", Choice, Picture;
        /// The signature takes a strip from a poster's picture, which changes its shape
        Footer footer SWITCH: Option<bool>, Optional(Switch), Stored;
        /// What a cell of a printed grid shows
        Cells cells WHAT: Cells = "number", Choice, Text;
    }
    "Steps" {
        /// Stop after this many tiles
        UntilTile until_tile N: Option<u128> = "none", Or("none", Whole(0, u128::MAX)), Both;
        /// Stop after this many levels
        UntilLevel until_level L: Option<u32> = "none", Or("none", ORDER), Both;
        /// Show the board after each tile or level; pictures are panels, frames ({n}, .gif, .apng), pages or an .html lesson
        Steps steps UNIT: Steps = "none", Choice, Both;
        /// The one step or frame that the picture shows, counted from 0
        OnlyStep only_step N: Option<usize>, Optional(Whole(0, u32::MAX as u128)), Stored;
        /// Also show the empty board before the steps, the clean result after them, or both
        StepEnds step_ends WHICH: Ends = "none", Choice, Picture;
        /// Fade the tiles of earlier steps; auto does unless that would spoil a legend or grays
        StepFade step_fade SWITCH: Option<bool> = "auto", Or("auto", Switch), Picture;
        /// Say in a sentence what each step does
        Narrate narrate SWITCH: bool = "false", Switch, Picture;
        /// The narration is that of version 1, in coordinates and at the foot of the page
        NarrateCoordinates narrate_coordinates SWITCH: Option<bool>, Optional(Switch), Stored;
        /// Panels in a row
        Columns columns N: Option<usize> = "auto", Or("auto", Whole(1, 100)), Picture;
        /// Give each step, frame or seed its own page of a PDF
        Pages pages SWITCH: bool = "false", Switch, Picture;
    }
    "Class" {
        /// Write an .html page on which a student tiles the board; no-hints leaves the solution out of it
        Exercise exercise SWITCH: Exercise = "false", EXERCISE, Picture;
        /// A table of students, whose version column gives their seeds; it fills {name} and {id} in titles, captions and file names
        Roster roster FILE: Option<String>, FileOrNone, Picture;
        /// What the picture shows of the students that --roster read
        Students students TABLE: Option<Arc<Roster>>, Optional(StoredRoster), Stored;
    }
    "Motion" {
        /// Dive into the board for ever with zoom, or ease a number there and back with KEY=FROM..TO; may repeat
        Animate animate RULE: Vec<Rule> = "none", Repeats(Rules::Eased), Picture;
        /// How long one loop of motion or steps takes, such as 4s
        Duration duration TIME: Option<f64> = "auto", Or("auto", Seconds), Picture;
        /// Frames a second; auto is 25 for motion
        Fps fps N: Option<f64> = "auto", Or("auto", Measured(&["fps"], Number(0.01, 240.0))), Picture;
    }
    "Subject" {
        /// The shape that small tiles and the first tone gather on: the lines of an SVG file, or one that the seed places
        Motif motif SHAPE: Motif = "hole", NameOrFile, Picture;
        /// The lines that --motif read
        MotifLines motif_lines PIXELS: Option<Arc<Drawing>>, Optional(StoredDrawing), Stored;
        /// Draw only the tiles inside the filled shapes of an SVG file
        Mask mask FILE: Option<String>, FileOrNone, Picture;
        /// The shapes that --mask read
        MaskShapes mask_shapes PIXELS: Option<Arc<Drawing>>, Optional(StoredDrawing), Stored;
        /// Make a mosaic of a photograph: JPEG, PNG, WebP, TIFF, GIF or BMP
        Image image FILE: Option<String>, FileOrNone, Picture;
        /// Only this part of the photograph: WxH+X+Y, in its pixels or in percentages
        Crop crop PART: Option<Crop> = "none", Or("none", CropArea), Picture;
        /// Make a mosaic of these letters
        Word word TEXT: Option<String> = "none", Or("none", Prose), Picture;
        /// About how many Ls a mosaic has; auto is 3000
        Tiles tiles N: Option<usize> = "auto", Or("auto", Whole(1, 200_000)), Picture;
        /// Strengthen a photograph's colors and range, from 0 to 1
        Vivid vivid AMOUNT: f64 = "0", Number(0.0, 1.0), Picture;
        /// The Ls and colors that --image or --word gave
        Mosaic mosaic TILES: Option<Arc<Mosaic>>, Optional(StoredMosaic), Stored;
    }
    "Poster" {
        /// Fill the page with a view this wide on its shorter side: cells, or a percentage of the board
        View view SPAN: Option<Span> = "whole", Or("whole", Distance), Picture;
        /// Where in the view the hole lies, or which part of a photograph its crop keeps: percentages down and across
        Focus focus PLACE: Shares = "50%,50%", Percentages, Picture;
        /// Turn the board clockwise
        Turn turn DEGREES: f64 = "0", Measured(&["°", "º", "degrees", "degree", "deg"], Number(-360.0, 360.0)), Picture;
        /// Leave an L whole if its arm is at most GROW times its distance from the hole or motif
        Merge merge GROW: Option<f64> = "none", Or("none", Number(0.0, 100.0)), Picture;
        /// By how many doublings chance moves that limit
        MergeJitter merge_jitter AMOUNT: f64 = "0", Number(0.0, 3.0), Picture;
        /// The longest arm of a merged L: cells, or a percentage of the board
        MergeCap merge_cap SPAN: Option<Span> = "none", Or("none", Distance), Picture;
        /// Make jitter and drift symmetric about the main diagonal
        Mirror mirror SWITCH: bool = "false", Switch, Picture;
        /// The tone scheme's starting point on the palette, which runs from 0 to 1
        ToneBase tone_base T: f64 = "1", Number(-10.0, 10.0), Picture;
        /// Tone added for each ring out from the hole
        ToneRing tone_ring T: f64 = "0", Number(-10.0, 10.0), Picture;
        /// Tone added for each step into an L's inner child; in the ring scheme, lightness
        ToneDepth tone_depth T: f64 = "0", Number(-10.0, 10.0), Picture;
        /// Tone added between the hole and the view's farthest corner
        ToneDistance tone_distance T: f64 = "-1", Number(-10.0, 10.0), Picture;
        /// Tone added by chance at each split
        ToneDrift tone_drift T: f64 = "0", Number(-10.0, 10.0), Picture;
        /// How each tile is painted
        Face face FACE: Face = "flat", Choice, Picture;
        /// How far a face moves along the palette, or in lightness outside the tone scheme
        FaceShift face_shift S: Option<f64> = "auto", Or("auto", Number(-2.0, 2.0)), Picture;
        /// The most stripes on a tile
        Bands bands N: u32 = "4", Whole(1, 16), Picture;
        /// Leave the paper bare under tiles that ask for less ink than this, from 0 to 1
        Bare bare SHARE: f64 = "0", Number(0.0, 1.0), Picture;
        /// Leave out the tiles that the view's edge would cut; split first splits them into Ls that fit
        WholeTiles whole_tiles SWITCH: CutTiles = "false", WHOLE_TILES, Picture;
        /// The radius of corners, from 0 to 0.5 of the arm
        Round round SHARE: f64 = "0", Number(0.0, 0.5), Picture;
        /// Outline every L, split or not, at the width times its arm to this power
        OutlinePower outline_power P: f64 = "0", Number(0.0, 1.0), Picture;
        /// Draw each border once and join them into long paths, as pen plotters and cutters need
        Join join SWITCH: bool = "false", Switch, Picture;
    }
    "Print" {
        /// Use the palette's colors exactly, each as an ink or a pen; {ink} in a file name writes plates
        Inks inks SWITCH: bool = "false", Switch, Picture;
        /// The one ink whose plate the picture shows
        OnlyInk only_ink COLOR: Option<Color>, Optional(AnyColor), Stored;
        /// The width of the pen that draws contours and hatch faces, which also spaces their lines
        Pen pen WIDTH: Length = "0.4mm", Definite, Picture;
        /// Write PDF/X-4 or TIFF for a press, through this ICC profile or else FOGRA39; a PNG shows the print
        Cmyk cmyk PROFILE: Profile = "off", SwitchOrFile, Picture;
        /// The profile that --cmyk gave
        CmykName cmyk_name NAME: Option<String>, Optional(Prose), Stored;
        /// Mark the trimmed page's corners, outside the bleed
        CropMarks crop_marks SWITCH: bool = "false", Switch, Picture;
        /// Cut the page into ROWSxCOLS parts, or spread it over sheets of a paper such as a4; they are a PDF's pages, or files named with {n}
        Split split PARTS: Option<Split> = "none", Or("none", GridOrPaper), Picture;
        /// Leave out this much between the parts, for the wall between their frames
        Gap gap LENGTH: Length = "0", Room(Absolute), Picture;
        /// Repeat a strip this wide on both sides of a cut, for gluing
        Overlap overlap LENGTH: Length = "0", Room(Absolute), Picture;
        /// The one part that the picture shows, counted from 0
        OnlyPart only_part N: Option<usize>, Optional(Whole(0, u32::MAX as u128)), Stored;
        /// How PDF and SVG hold text; auto is real text in a PDF, and outlines in an SVG
        TextAs text_as FORM: TextAs = "auto", Choice, Picture;
        /// Put the recipe into the file, so that --recipe can draw it again
        Embed embed SWITCH: bool = "true", Switch, Picture;
    }
}

impl Key {
    /// A mosaic of a word is made again when one of these options changes.
    pub const MAKE_A_WORD: [Self; 7] =
        [Self::Word, Self::Tiles, Self::Font, Self::Order, Self::Hole, Self::Turn, Self::MergeCap];

    /// The options that this one replaces, and that cannot be given in the same layer.
    pub fn rivals(self) -> impl Iterator<Item = Self> {
        const RIVALS: [&[Key]; 2] =
            [&[Key::Order, Key::Board, Key::From, Key::Tiling], &[Key::Size, Key::Cell]];
        let group = RIVALS.into_iter().filter(move |group| group.contains(&self)).flatten();
        group.copied().filter(move |&rival| rival != self)
    }
}

impl Default for Options {
    fn default() -> Self {
        DEFAULTS.clone()
    }
}

impl Options {
    /// Sets the board and its hole. Every tile is kept, unless they are the standard ones of an order.
    pub fn set_tiling(&mut self, board: Board) {
        self.hole = board.hole_at().map_or(Hole::None, Hole::At);
        self.order = board.dyadic().map(|board| board.order);
        self.tiling = self.order.is_none().then_some(board);
        self.board = None;
    }

    /// Whether there is a photograph or a word to make a mosaic of.
    pub fn has_artwork(&self) -> bool {
        self.image.is_some() || self.word.is_some()
    }

    /// Whether there is a mosaic, stored or yet to be made.
    pub fn has_mosaic(&self) -> bool {
        self.has_artwork() || self.mosaic.is_some()
    }

    /// What `size` says of the page, if it is given.
    pub fn extent(&self) -> Option<Extent> {
        self.size.flatten().map(|size| size.0)
    }

    pub fn has_physical_size(&self) -> bool {
        self.size.flatten().is_some_and(|size| size.is_physical())
    }

    /// Whether the page is wider than tall, if both its sides are given.
    pub fn is_page_wide(&self) -> Option<bool> {
        self.size.flatten()?.is_wide(self.landscape)
    }
}
