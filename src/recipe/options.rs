//! Every option, declared once. Its flag, its key in a recipe file and its help all come from here.
//!
//! A key that a stored recipe lacks takes the default given here, so these defaults are part of the
//! recipe format, and a new option's default must leave pictures as they were.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use super::choices::{Cells, Ends, Face, FigureName, Labels, Steps, TextLayout};
use super::declare::{Declaration, Scope, options};
use super::positions::{BoardSize, Distance, Hole, HolePlace, Percentages, RowsByCols, Shares, Span, Window};
use super::stored_mosaic::StoredMosaic;
use super::stored_tiling::StoredTiling;
use super::syntax::{
    Absolute, AnyColor, AnyLength, AutoOr, AutoOrNone, Choice, Colors, CropArea, Definite, File, Measured,
    Number, Optional, Or, PageSize, Profile, Prose, Repeats, Room, Seconds, Switch, SwitchOrFile, Syntax,
    Whole,
};
use super::targets::{ArrowHead, Mark, Marks, Target};
use super::wording::{TwoFormulas, WordList};
use crate::color::Color;
use crate::color::palette::{Palette, PaletteOrder};
use crate::coloring::Scheme;
use crate::field::{Crop, Mosaic, MotifName};
use crate::scene::TextAs;
use crate::tiling::{Board, MAX_ORDER, Region};
use crate::units::{Length, Size};

/// An order, or a level of a board of that order.
const ORDER: Whole = Whole(0, MAX_ORDER as u128);

pub(super) const INDEX_BASE: Whole = Whole(0, 1);

/// Options that replace each other. A layer may set only one of each group.
pub(super) const RIVALS: [&[&str]; 2] = [&["order", "board", "from", "tiling"], &["size", "cell"]];

options! {
    "Board" {
        /// The board's side is 2^K, for K from 0 to 62
        order K: Option<u32> = "4", Optional(ORDER), Both;
        /// The size in squares, in place of --order: N, or ROWSxCOLS for any rectangle
        board SIZE: Option<RowsByCols>, Optional(BoardSize), Both;
        /// The missing square: ROW,COL, center, random, distinct from seed to seed, none, percentages down and across, or auto for on the motif
        hole PLACE: Hole = "35%,65%", HolePlace, Both;
        /// The number of the first row and column, in positions shown and in those given beside it
        index_base BASE: i64 = "1", INDEX_BASE, Both;
        /// Only this part of the board: ROW,COL,ROWSxCOLS
        window PART: Option<Region> = "none", Or("none", Window), Both;
        /// Cut squares out of the board, and tile the rest; may repeat
        remove TARGET: Vec<Target> = "none", Repeats(Marks), Both;
        /// Use the tiling in somebody's grid; - reads standard input
        from FILE: Option<String>, Optional(File), Both;
        /// Let that grid have bare squares, squares cut out, or rows of different lengths
        partial SWITCH: bool = "false", Switch, Input;
        /// The text in the hole of a grid: one that is printed (-1 unless given) or one that is read
        hole_mark TEXT: Option<String>, Optional(Prose), Input;
        /// The tiling that --from read
        tiling TILES: Option<Board>, Optional(StoredTiling), Stored;
        /// Drives every random choice
        seed N: u64 = "0", Whole(0, u64::MAX as u128), Both;
        /// Let the seed choose an option's value: KEY=A|B|C, or KEY=LO..HI; may repeat
        vary RULE: Vec<String> = "none", Repeats(Prose), Both;
    }
    "Page" {
        /// The whole page: a width (8cm, 1200px), both sides (12x18in), or a paper (a2, letter)
        size SIZE: Option<Option<Size>> = "auto", Optional(Or("auto", PageSize)), Picture;
        /// Lay the paper on its side
        landscape SWITCH: bool = "false", Switch, Picture;
        /// A cell's side, in place of --size
        cell LENGTH: Option<Length>, Optional(Definite), Picture;
        /// Page edge to board edge: a length, or a percentage of the page's shorter side
        margin LENGTH: Option<Length> = "auto", Or("auto", Room(AnyLength)), Picture;
        /// Added outside the page on every side, for trimming
        bleed LENGTH: Length = "0", Room(Absolute), Picture;
        /// Pixels per inch; auto is 300 for a physical size, else 96
        dpi N: Option<f64> = "auto", Or("auto", Measured(&["dpi", "ppi"], Number(1.0, 100_000.0))), Picture;
    }
    "Color" {
        /// What color represents
        scheme SCHEME: Scheme = "neighbors", Choice, Picture;
        /// CSS colors with commas between them; a palette's or preset's name; a palette file, coolors link or photograph
        palette COLORS: Palette = "atlas", Colors, Picture;
        /// Take the palette backwards, or by lightness
        palette_order ORDER: PaletteOrder = "given", Choice, Picture;
        /// Blend between the palette's colors; auto blends ramps, tones and palettes that are too short
        blend SWITCH: Option<bool> = "auto", Or("auto", Switch), Picture;
        /// Keep the end colors for tones beyond an unblended palette, instead of wrapping round
        clamp SWITCH: bool = "false", Switch, Picture;
        /// Depth shading from -1 to 1; above 0 the first levels are darkest
        shade AMOUNT: f64 = "0", Number(-1.0, 1.0), Picture;
        /// The least Oklab distance between neighbors' fills; 0 waives it
        contrast D: f64 = "0.02", Number(0.0, 1.0), Picture;
        /// The line on tile borders: a length, a percentage of a cell, or none
        outline WIDTH: AutoOr<Length> = "auto", AutoOrNone(AnyLength), Picture;
        /// The color of that line
        outline_color COLOR: Color = "#222222", AnyColor, Picture;
        /// The page's color, or transparent
        background COLOR: Color = "white", AnyColor, Picture;
        /// The missing square's color; auto is dark, or white among dark tiles
        hole_color COLOR: Option<Color> = "auto", Or("auto", AnyColor), Picture;
        /// Cross the hole out; auto does unless --hole-color is given
        cross SWITCH: Option<bool> = "auto", Or("auto", Switch), Picture;
    }
    "Figure" {
        /// The tiling, a figure from its proof, its recursion or call tree, the squares that may be the hole, or a bare board or piece
        figure NAME: FigureName = "tiling", Choice, Picture;
        /// What to write on each tile; cells writes its number in all its squares
        labels WHAT: Labels = "none", Choice, Picture;
        /// Number the rows and columns
        axes SWITCH: bool = "false", Switch, Picture;
        /// Draw thin lines between cells; figures of bare squares have them unless this is turned off
        grid SWITCH: bool = "false", Switch, Picture;
        /// The user turned the grid off, which `grid` cannot say since it is off by default
        no_grid SWITCH: Option<bool>, Optional(Switch), Stored;
        /// The width of grid and hatch lines: a length, or a percentage of a cell
        grid_width WIDTH: Option<Length> = "auto", Or("auto", AnyLength), Picture;
        /// Draw the cuts between quadrants down to this level
        dividers L: Option<u32> = "none", Or("none", ORDER), Picture;
        /// Tell neighbors apart by pattern
        hatch SWITCH: bool = "false", Switch, Picture;
        /// Add a key to the levels, orientations or rings that color shows
        legend SWITCH: bool = "false", Switch, Picture;
        /// Dimension lines with these two formulas, such as 2^{n+1},2^n
        dimensions FORMULAS: AutoOr<[String; 2]> = "auto", AutoOrNone(TwoFormulas), Picture;
    }
    "Marks" {
        /// Color a target: 2,3 or 1,1,4x4, hole, tile-7, level-2, top-left, dark or light; as 2,3=gold
        fill MARK: Vec<Mark<Color>> = "none", Repeats(Marks), Picture;
        /// Write in a target, as hole=B; all marks may repeat
        text MARK: Vec<Mark<String>> = "none", Repeats(Marks), Picture;
        /// Draw a heavy line around a target, as top-left or top-left=red
        frame MARK: Vec<Mark<Option<Color>>> = "none", Repeats(Marks), Picture;
        /// Point from one target to another, as hole..6,6 or hole..6,6=red
        arrow MARK: Vec<Mark<ArrowHead>> = "none", Repeats(Marks), Picture;
    }
    "Text" {
        /// A bold title
        title TEXT: Option<String> = "none", Or("none", Prose), Picture;
        /// A caption; auto gives the board's size and hole
        caption TEXT: AutoOr<String> = "none", AutoOrNone(Prose), Picture;
        /// Read $…$ in titles, captions and marks as formulas
        math SWITCH: bool = "false", Switch, Picture;
        /// The text under the panels, with commas between; or one text in which {n} counts them
        letters WORDS: AutoOr<Vec<String>> = "auto", AutoOrNone(WordList), Picture;
        /// The names in the legend, with commas between; or one text in which {n} is the number
        legend_words WORDS: AutoOr<Vec<String>> = "auto", AutoOrNone(WordList), Picture;
        /// The picture's description for screen readers
        alt TEXT: AutoOr<String> = "auto", AutoOrNone(Prose), Picture;
        /// A font in place of Noto Sans: an installed family, a file, or FILE#FACE for a collection
        font FILE: Option<String>, Optional(File), Picture;
        /// The font that --font gave
        font_name NAME: Option<String>, Optional(Prose), Stored;
        /// The installed family that --font named
        font_family NAME: Option<String>, Optional(Prose), Stored;
        /// The type size; labels shrink from it to fit their tiles
        font_size LENGTH: Option<Length> = "auto", Or("auto", Definite), Picture;
        /// The color of text outside the tiles; auto is black or white
        text_color COLOR: Option<Color> = "auto", Or("auto", AnyColor), Picture;
        /// Center the title above and the caption below, or sign the picture like a poster
        layout LAYOUT: TextLayout = "figure", Choice, Picture;
        /// What a cell of a printed grid shows
        cells WHAT: Cells = "number", Choice, Text;
    }
    "Steps" {
        /// Stop after this many tiles
        until_tile N: Option<u128> = "none", Or("none", Whole(0, u128::MAX)), Both;
        /// Stop after this many levels
        until_level L: Option<u32> = "none", Or("none", ORDER), Both;
        /// Show the board after each tile or level; pictures are panels, frames ({n}, .gif, .apng), pages or an .html lesson
        steps UNIT: Steps = "none", Choice, Both;
        /// Also show the empty board before the steps, the clean result after them, or both
        step_ends WHICH: Ends = "none", Choice, Picture;
        /// Fade the tiles of earlier steps; auto does unless that would spoil a legend or grays
        step_fade SWITCH: Option<bool> = "auto", Or("auto", Switch), Picture;
        /// Say in a sentence what each step does
        narrate SWITCH: bool = "false", Switch, Picture;
        /// Panels in a row
        columns N: Option<usize> = "auto", Or("auto", Whole(1, 100)), Picture;
        /// Give each step, frame or seed its own page of a PDF
        pages SWITCH: bool = "false", Switch, Picture;
    }
    "Motion" {
        /// Dive into the board for ever with zoom, or ease a number there and back with KEY=FROM..TO; may repeat
        animate RULE: Vec<String> = "none", Repeats(Prose), Picture;
        /// How long one loop of motion or steps takes, such as 4s
        duration TIME: Option<f64> = "auto", Or("auto", Seconds), Picture;
        /// Frames a second; auto is 25 for motion
        fps N: Option<f64> = "auto", Or("auto", Measured(&["fps"], Number(0.01, 240.0))), Picture;
    }
    "Subject" {
        /// The shape that small tiles and the first tone gather on; the seed places it
        motif SHAPE: MotifName = "hole", Choice, Picture;
        /// Make a mosaic of a photograph: JPEG, PNG, WebP, TIFF, GIF or BMP
        image FILE: Option<String>, Optional(File), Picture;
        /// Only this part of the photograph: WxH+X+Y, in its pixels or in percentages
        crop PART: Option<Crop> = "none", Or("none", CropArea), Picture;
        /// Make a mosaic of these letters
        word TEXT: Option<String> = "none", Or("none", Prose), Picture;
        /// About how many Ls a mosaic has; auto is 3000
        tiles N: Option<usize> = "auto", Or("auto", Whole(1, 200_000)), Picture;
        /// Strengthen a photograph's colors and range, from 0 to 1
        vivid AMOUNT: f64 = "0", Number(0.0, 1.0), Picture;
        /// The Ls and colors that --image or --word gave
        mosaic TILES: Option<Arc<Mosaic>>, Optional(StoredMosaic), Stored;
    }
    "Poster" {
        /// Fill the page with a view this wide on its shorter side: cells, or a percentage of the board
        view SPAN: Option<Span> = "whole", Or("whole", Distance), Picture;
        /// Where in the view the hole lies, or which part of a photograph its crop keeps: percentages down and across
        focus PLACE: Shares = "50%,50%", Percentages, Picture;
        /// Turn the board clockwise
        turn DEGREES: f64 = "0", Measured(&["°", "º", "degrees", "degree", "deg"], Number(-360.0, 360.0)), Picture;
        /// Leave an L whole if its arm is at most GROW times its distance from the hole or motif
        merge GROW: Option<f64> = "none", Or("none", Number(0.0, 100.0)), Picture;
        /// By how many doublings chance moves that limit
        merge_jitter AMOUNT: f64 = "0", Number(0.0, 3.0), Picture;
        /// The longest arm of a merged L: cells, or a percentage of the board
        merge_cap SPAN: Option<Span> = "none", Or("none", Distance), Picture;
        /// Make jitter and drift symmetric about the main diagonal
        mirror SWITCH: bool = "false", Switch, Picture;
        /// The tone scheme's starting point on the palette, which runs from 0 to 1
        tone_base T: f64 = "1", Number(-10.0, 10.0), Picture;
        /// Tone added for each ring out from the hole
        tone_ring T: f64 = "0", Number(-10.0, 10.0), Picture;
        /// Tone added for each step into an L's inner child; in the ring scheme, lightness
        tone_depth T: f64 = "0", Number(-10.0, 10.0), Picture;
        /// Tone added between the hole and the view's farthest corner
        tone_distance T: f64 = "-1", Number(-10.0, 10.0), Picture;
        /// Tone added by chance at each split
        tone_drift T: f64 = "0", Number(-10.0, 10.0), Picture;
        /// How each tile is painted
        face FACE: Face = "flat", Choice, Picture;
        /// How far a face moves along the palette, or in lightness outside the tone scheme
        face_shift S: Option<f64> = "auto", Or("auto", Number(-2.0, 2.0)), Picture;
        /// The most stripes on a tile
        bands N: u32 = "4", Whole(1, 16), Picture;
        /// Leave the paper bare under tiles that ask for less ink than this, from 0 to 1
        bare SHARE: f64 = "0", Number(0.0, 1.0), Picture;
        /// Leave out the tiles that the view's edge would cut
        whole_tiles SWITCH: bool = "false", Switch, Picture;
        /// The radius of corners, from 0 to 0.5 of the arm
        round SHARE: f64 = "0", Number(0.0, 0.5), Picture;
        /// Outline every L, split or not, at the width times its arm to this power
        outline_power P: f64 = "0", Number(0.0, 1.0), Picture;
        /// Draw each border once and join them into long paths, as pen plotters and cutters need
        join SWITCH: bool = "false", Switch, Picture;
    }
    "Print" {
        /// Use the palette's colors exactly, each as an ink or a pen; {ink} in a file name writes plates
        inks SWITCH: bool = "false", Switch, Picture;
        /// The width of the pen that draws contours and hatch faces, which also spaces their lines
        pen WIDTH: Length = "0.4mm", Definite, Picture;
        /// Write PDF/X-4 for a press, through this ICC profile or else FOGRA39; a PNG shows the print
        cmyk PROFILE: Profile = "off", SwitchOrFile, Picture;
        /// The profile that --cmyk gave
        cmyk_name NAME: Option<String>, Optional(Prose), Stored;
        /// Mark the trimmed page's corners, outside the bleed
        crop_marks SWITCH: bool = "false", Switch, Picture;
        /// How PDF and SVG hold text; auto is real text in a PDF, and outlines in an SVG
        text_as FORM: TextAs = "auto", Choice, Picture;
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
}
