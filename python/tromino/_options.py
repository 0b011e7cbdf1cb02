"""The keywords and their types, generated from the declaration of the options.

To write this file again, run `UPDATE_PICTURES=1 cargo test --test suite python`.
"""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypedDict

REPEATED = ["remove", "vary", "panel", "fill", "text", "frame", "arrow", "animate"]
SIZES = ["board", "size"]


class DrawOptions(TypedDict, total=False):
    preset: Literal["textbook", "grayscale", "lineart", "frost", "sun", "lotus", "deco", "groove", "quilt", "relief", "proof", "cathedral", "temple", "plotter", "eclipse", "galaxy", "delta", "scatter", "wire", "glass", "halftone", "engraving", "depth", "terrain", "nocturne", "breeze", "meander", "blocks", "thread", "abyss", "vortex"] | None
    "A built-in look"
    recipe: str | PathLike[str] | None
    "Start from a recipe file, or one of our pictures"
    order: int | None
    "The board's side is 2^K, for K from 0 to 62"
    board: float | str | Sequence[float | str] | None
    "The size in squares, in place of --order: N, or ROWSxCOLS for any rectangle"
    hole: float | str | Sequence[float | str] | None
    "The missing square: ROW,COL, center, random, distinct from seed to seed, none, percentages down and across, or auto for on the motif"
    index_base: int | None
    "The number of the first row and column, in positions shown and in those given beside it"
    window: float | str | Sequence[float | str] | None
    "Only this part of the board: ROW,COL,ROWSxCOLS"
    remove: Sequence[str | Sequence[float | str]] | None
    "Cut squares out of the board, and tile the rest; may repeat"
    from_: str | PathLike[str] | None
    "Use the tiling in somebody's grid; - reads standard input"
    partial: bool | None
    "Let that grid have bare squares, squares cut out, or rows of different lengths"
    hole_mark: str | None
    "The text in the hole of a grid: one that is printed (-1 unless given) or one that is read"
    seed: int | Literal["random"] | None
    "Drives every random choice"
    seeds: float | str | Sequence[float | str] | None
    "Draw seeds such as 1..12 or 3,7,19 on a contact sheet, on --pages, or in files named with {seed}"
    vary: Sequence[str] | None
    "Let the seed choose an option's value: KEY=A|B|C, KEY=LO..HI, or KEY with OTHER=A|B|C to pair two lists; may repeat"
    size: float | str | Sequence[float | str] | None
    "The whole page: a width (8cm, 1200px), both sides (12x18in), or a paper (a2, letter)"
    landscape: bool | None
    "Lay the paper on its side"
    cell: float | str | None
    "A cell's side, in place of --size"
    margin: float | str | None
    "Page edge to board edge: a length, or a percentage of the page's shorter side"
    bleed: float | str | None
    "Added outside the page on every side, for trimming"
    dpi: float | Literal["auto"] | None
    "Pixels per inch; auto is 300 for a physical size, else 96"
    scheme: Literal["neighbors", "level", "orientation", "ring", "tone", "none", "image"] | None
    "What color represents"
    palette: str | PathLike[str] | Sequence[str] | None
    "CSS colors with commas between them; a palette's or preset's name; a palette file, coolors link or photograph"
    palette_order: Literal["given", "reversed", "dark-first", "light-first"] | None
    "Take the palette backwards, or by lightness"
    blend: bool | Literal["auto"] | None
    "Blend between the palette's colors; auto blends ramps, tones and palettes that are too short"
    clamp: bool | None
    "Keep the end colors for tones beyond an unblended palette, instead of wrapping round"
    shade: float | None
    "Depth shading from -1 to 1; above 0 the first levels are darkest"
    contrast: float | None
    "The least Oklab distance between neighbors' fills; 0 waives it"
    outline: float | str | None
    "The line on tile borders: a length, a percentage of a cell, or none"
    outline_color: str | None
    "The color of that line"
    background: str | None
    "The page's color, or transparent"
    hole_color: str | None
    "The missing square's color; auto is dark, or white among dark tiles"
    cross: bool | Literal["auto"] | None
    "Cross the hole out; auto does unless --hole-color is given"
    figure: Literal["tiling", "pieces", "base-cases", "induction", "reptile", "nested", "holes", "board", "piece", "recursion", "tree"] | None
    "The tiling, a figure from its proof, its recursion or call tree, the squares that may be the hole, or a bare board or piece"
    panel: Sequence[str] | None
    "One of several boards side by side, with options of its own, as \"until-tile=0 grid\"; may repeat"
    between: str | None
    "A formula between those boards, as \\Rightarrow"
    labels: Literal["none", "number", "level", "cells"] | None
    "What to write on each tile; cells writes its number in all its squares"
    axes: bool | None
    "Number the rows and columns"
    grid: bool | None
    "Draw thin lines between cells; figures of bare squares have them unless this is turned off"
    grid_width: float | str | None
    "The width of grid and hatch lines: a length, or a percentage of a cell"
    dividers: int | Literal["none"] | None
    "Draw the cuts between quadrants down to this level"
    hatch: bool | None
    "Tell neighbors apart by pattern"
    legend: bool | None
    "Add a key to the levels, orientations or rings that color shows"
    dimensions: str | Sequence[str] | None
    "Dimension lines with these two formulas, such as 2^{n+1},2^n"
    fill: Sequence[str | Sequence[float | str]] | None
    "Color a target: 2,3 or 1,1,4x4, hole, tile-7, level-2, top-left, dark or light; as 2,3=gold"
    text: Sequence[str] | None
    "Write in a target, as hole=B; all marks may repeat"
    frame: Sequence[str | Sequence[float | str]] | None
    "Draw a heavy line around a target, as top-left or top-left=red"
    arrow: Sequence[str | Sequence[float | str]] | None
    "Point from one target to another, as hole..6,6 or hole..6,6=red"
    title: str | None
    "A bold title"
    caption: str | None
    "A caption; auto gives the board's size and hole"
    lang: Literal["en", "zh", "de", "es", "fr"] | None
    "The language of automatic captions, narration, keys and lessons"
    math: bool | None
    "Read $…$ in titles, captions and marks as formulas"
    letters: str | Sequence[str] | None
    "The text under the panels, with commas between; or one text in which {n} counts them"
    legend_words: str | Sequence[str] | None
    "The names in the legend, with commas between; or one text in which {n} is the number"
    alt: str | None
    "The picture's description for screen readers"
    font: str | PathLike[str] | None
    "A font in place of Noto Sans: an installed family, a file, or FILE#FACE for a collection"
    font_size: float | str | None
    "The type size; labels shrink from it to fit their tiles"
    text_color: str | None
    "The color of text outside the tiles; auto is black or white"
    layout: Literal["figure", "poster"] | None
    "Center the title above and the caption below, or sign the picture like a poster"
    until_tile: int | Literal["none"] | None
    "Stop after this many tiles"
    until_level: int | Literal["none"] | None
    "Stop after this many levels"
    steps: Literal["none", "tiles", "levels"] | None
    "Show the board after each tile or level; pictures are panels, frames ({n}, .gif, .apng), pages or an .html lesson"
    step_ends: Literal["none", "empty", "clean", "both"] | None
    "Also show the empty board before the steps, the clean result after them, or both"
    step_fade: bool | Literal["auto"] | None
    "Fade the tiles of earlier steps; auto does unless that would spoil a legend or grays"
    narrate: bool | None
    "Say in a sentence what each step does"
    columns: int | Literal["auto"] | None
    "Panels in a row"
    pages: bool | None
    "Give each step, frame or seed its own page of a PDF"
    exercise: bool | Literal["no-hints"] | None
    "Write an .html page on which a student tiles the board; no-hints leaves the solution out of it"
    roster: str | PathLike[str] | None
    "A table of students, whose version column gives their seeds; it fills {name} and {id} in titles, captions and file names"
    animate: Sequence[str] | None
    "Dive into the board for ever with zoom, or ease a number there and back with KEY=FROM..TO; may repeat"
    duration: float | str | None
    "How long one loop of motion or steps takes, such as 4s"
    fps: float | Literal["auto"] | None
    "Frames a second; auto is 25 for motion"
    motif: Literal["hole", "halo", "spiral", "river", "stars", "coast", "random"] | None
    "The shape that small tiles and the first tone gather on: the lines of an SVG file, or one that the seed places"
    mask: str | PathLike[str] | None
    "Draw only the tiles inside the filled shapes of an SVG file"
    image: str | PathLike[str] | None
    "Make a mosaic of a photograph: JPEG, PNG, WebP, TIFF, GIF or BMP"
    crop: float | str | Sequence[float | str] | None
    "Only this part of the photograph: WxH+X+Y, in its pixels or in percentages"
    word: str | None
    "Make a mosaic of these letters"
    tiles: int | Literal["auto"] | None
    "About how many Ls a mosaic has; auto is 3000"
    vivid: float | None
    "Strengthen a photograph's colors and range, from 0 to 1"
    view: float | str | Sequence[float | str] | None
    "Fill the page with a view this wide on its shorter side: cells, or a percentage of the board"
    focus: float | str | Sequence[float | str] | None
    "Where in the view the hole lies, or which part of a photograph its crop keeps: percentages down and across"
    turn: float | None
    "Turn the board clockwise"
    merge: float | Literal["none"] | None
    "Leave an L whole if its arm is at most GROW times its distance from the hole or motif"
    merge_jitter: float | None
    "By how many doublings chance moves that limit"
    merge_cap: float | str | Sequence[float | str] | None
    "The longest arm of a merged L: cells, or a percentage of the board"
    mirror: bool | None
    "Make jitter and drift symmetric about the main diagonal"
    tone_base: float | None
    "The tone scheme's starting point on the palette, which runs from 0 to 1"
    tone_ring: float | None
    "Tone added for each ring out from the hole"
    tone_depth: float | None
    "Tone added for each step into an L's inner child; in the ring scheme, lightness"
    tone_distance: float | None
    "Tone added between the hole and the view's farthest corner"
    tone_drift: float | None
    "Tone added by chance at each split"
    face: Literal["flat", "fade", "stripes", "bevel", "halftone", "contours", "hatch"] | None
    "How each tile is painted"
    face_shift: float | Literal["auto"] | None
    "How far a face moves along the palette, or in lightness outside the tone scheme"
    bands: int | None
    "The most stripes on a tile"
    bare: float | None
    "Leave the paper bare under tiles that ask for less ink than this, from 0 to 1"
    whole_tiles: bool | Literal["split"] | None
    "Leave out the tiles that the view's edge would cut; split first splits them into Ls that fit"
    round: float | None
    "The radius of corners, from 0 to 0.5 of the arm"
    outline_power: float | None
    "Outline every L, split or not, at the width times its arm to this power"
    join: bool | None
    "Draw each border once and join them into long paths, as pen plotters and cutters need"
    inks: bool | None
    "Use the palette's colors exactly, each as an ink or a pen; {ink} in a file name writes plates"
    pen: float | str | None
    "The width of the pen that draws contours and hatch faces, which also spaces their lines"
    cmyk: bool | str | PathLike[str] | None
    "Write PDF/X-4 or TIFF for a press, through this ICC profile or else FOGRA39; a PNG shows the print"
    crop_marks: bool | None
    "Mark the trimmed page's corners, outside the bleed"
    split: float | str | Sequence[float | str] | None
    "Cut the page into ROWSxCOLS parts, or spread it over sheets of a paper such as a4; they are a PDF's pages, or files named with {n}"
    gap: float | str | None
    "Leave out this much between the parts, for the wall between their frames"
    overlap: float | str | None
    "Repeat a strip this wide on both sides of a cut, for gluing"
    text_as: Literal["auto", "outlines", "text"] | None
    "How PDF and SVG hold text; auto is real text in a PDF, and outlines in an SVG"
    embed: bool | None
    "Put the recipe into the file, so that --recipe can draw it again"


class GridOptions(TypedDict, total=False):
    preset: Literal["textbook", "grayscale", "lineart", "frost", "sun", "lotus", "deco", "groove", "quilt", "relief", "proof", "cathedral", "temple", "plotter", "eclipse", "galaxy", "delta", "scatter", "wire", "glass", "halftone", "engraving", "depth", "terrain", "nocturne", "breeze", "meander", "blocks", "thread", "abyss", "vortex"] | None
    "A built-in look"
    recipe: str | PathLike[str] | None
    "Start from a recipe file, or one of our pictures"
    order: int | None
    "The board's side is 2^K, for K from 0 to 62"
    board: float | str | Sequence[float | str] | None
    "The size in squares, in place of --order: N, or ROWSxCOLS for any rectangle"
    hole: float | str | Sequence[float | str] | None
    "The missing square: ROW,COL, center, random, distinct from seed to seed, none, percentages down and across, or auto for on the motif"
    index_base: int | None
    "The number of the first row and column, in positions shown and in those given beside it"
    window: float | str | Sequence[float | str] | None
    "Only this part of the board: ROW,COL,ROWSxCOLS"
    remove: Sequence[str | Sequence[float | str]] | None
    "Cut squares out of the board, and tile the rest; may repeat"
    from_: str | PathLike[str] | None
    "Use the tiling in somebody's grid; - reads standard input"
    partial: bool | None
    "Let that grid have bare squares, squares cut out, or rows of different lengths"
    seed: int | Literal["random"] | None
    "Drives every random choice"
    vary: Sequence[str] | None
    "Let the seed choose an option's value: KEY=A|B|C, KEY=LO..HI, or KEY with OTHER=A|B|C to pair two lists; may repeat"
    until_tile: int | Literal["none"] | None
    "Stop after this many tiles"
    until_level: int | Literal["none"] | None
    "Stop after this many levels"


class CheckOptions(TypedDict, total=False):
    order: int | None
    "The board's side is 2^K, for K from 0 to 62"
    board: float | str | Sequence[float | str] | None
    "The size in squares, in place of --order: N, or ROWSxCOLS for any rectangle"
    hole: float | str | Sequence[float | str] | None
    "The missing square: ROW,COL, center, random, distinct from seed to seed, none, percentages down and across, or auto for on the motif"
    index_base: int | None
    "The number of the first row and column, in positions shown and in those given beside it"
    hole_mark: str | None
    "The text in the hole of a grid: one that is printed (-1 unless given) or one that is read"
    seed: int | Literal["random"] | None
    "Drives every random choice"
