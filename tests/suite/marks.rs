//! The author's own figure: marks, shaped boards, formulas and wording.

use std::collections::BTreeSet;

use tromino::{Format, Recipe, TextFormat};

use crate::reference;
use crate::support::{Desk, Picture, draw, print, recipe, svg_text, try_draw};

const PLAIN: &str = "preset=textbook order=3 hole=2,3 cell=32px dpi=96 margin=0";
const MAGENTA: [u8; 3] = [255, 0, 255];

type Squares = BTreeSet<(u64, u64)>;

fn squares(wanted: impl Fn(u64, u64) -> bool) -> Squares {
    (0..64).map(|at| (at / 8, at % 8)).filter(|&(row, col)| wanted(row, col)).collect()
}

fn middle(picture: &Picture, row: u64, col: u64) -> [u8; 3] {
    picture.at(32 * col as usize + 16, 32 * row as usize + 16)
}

/// The squares whose insides differ between two sets of options.
fn changed(before: &str, after: &str) -> Squares {
    let [before, after] = [before, after].map(|options| Picture::png(&format!("{PLAIN} {options}")));
    let inside =
        |picture: &Picture, row, col| picture.crop(32 * col as usize + 4, 32 * row as usize + 4, 24, 24);
    squares(|row, col| inside(&before, row, col) != inside(&after, row, col))
}

fn refusal(options: &str) -> String {
    let error = try_draw(&recipe(options), Format::Svg).unwrap_err();
    format!("{error}; {}", error.hint().unwrap())
}

#[test]
fn a_fill_covers_its_target_and_spares_the_hole() {
    let tiles = reference::tiles(3, (1, 2));
    let of_tiles = |wanted: &dyn Fn(&reference::Piece) -> bool| -> Squares {
        tiles.iter().filter(|tile| wanted(tile)).flat_map(|tile| tile.cells.clone()).collect()
    };
    let mut cases = vec![
        ("2,5".to_owned(), squares(|row, col| (row, col) == (1, 4))),
        ("3,2,2x4".into(), squares(|row, col| (2..4).contains(&row) && (1..5).contains(&col))),
        ("top-left".into(), squares(|row, col| row < 4 && col < 4 && (row, col) != (1, 2))),
        ("light".into(), squares(|row, col| (row + col) % 2 == 0)),
        ("level-2".into(), of_tiles(&|tile| tile.level == 2)),
    ];
    cases.extend((1..=21).map(|number| (format!("tile-{number}"), of_tiles(&|tile| tile.number == number))));
    for (target, expected) in cases {
        let picture = Picture::svg(&format!("{PLAIN} fill={target}=magenta"));
        assert_eq!(squares(|row, col| middle(&picture, row, col) == MAGENTA), expected, "{target}");
    }
    // The outline lies on the fill.
    assert!(Picture::png(&format!("{PLAIN} fill=1,1,8x8=magenta outline=4px")).at(128, 16) == [0; 3]);
}

#[test]
fn a_target_that_does_not_exist_is_refused_with_the_range() {
    for (mark, mention) in [
        ("fill=9,9=red", "from 1 to 8"),
        ("frame=7,7,3x1", "from 1 to 8"),
        ("text=tile-22=x", "from 1 to 21"),
        ("arrow=1,1..level-4", "from 1 to 3"),
        ("arrow=1,1..dark", "one way"),
        ("remove=tile-0", "from 1 to 21"),
        ("figure=board frame=tile-1", "no tiles"),
    ] {
        assert!(refusal(&format!("order=3 {mark}")).contains(mention), "{mark}");
    }
}

#[test]
fn text_stays_in_its_square_and_takes_the_place_of_a_cross_or_a_label() {
    assert_eq!(changed("", "text=7,2=Wide-text text=hole=B"), [(6, 1), (1, 2)].into());
    assert!(!svg_text(&format!("{PLAIN} text=hole=B")).contains("id=\"cross\""));
    assert_eq!(changed("", "labels=cells"), squares(|row, col| (row, col) != (1, 2)));
    assert_eq!(changed("labels=number", "labels=number text=tile-1=x").len(), 2);
    let on_dark = svg_text(&format!("{PLAIN} fill=1,1=navy text=1,1=x"));
    assert!(on_dark.lines().any(|line| line.contains("aria-label=\"x\"") && line.contains("#ffffff")));
}

#[test]
fn an_arrow_and_a_frame_touch_only_their_own_squares() {
    assert_eq!(changed("", "arrow=5,2..5,5"), squares(|row, col| row == 4 && (1..5).contains(&col)));
    let framed = Picture::png(&format!("{PLAIN} frame=2,2,3x3=magenta"));
    assert!([framed.at(32, 80), framed.at(80, 128)] == [MAGENTA; 2] && framed.at(80, 96) != MAGENTA);
}

#[test]
fn marks_add_up_and_travel_in_the_recipe() {
    let marked = recipe(
        "order=3 math 'text=hole=a=b, $2^n$' fill=1,8=teal frame=dark arrow=hole..6,6=red remove=tile-2",
    );
    let again = Recipe::new().load_from(&try_draw(&marked, Format::Pdf).unwrap().0[..]).unwrap();
    assert!(try_draw(&again, Format::Svg).unwrap().0 == try_draw(&marked, Format::Svg).unwrap().0);
    let more = again.set_all([("index-base", "0"), ("fill", "0,0=red")]).unwrap();
    assert!(more.figure().unwrap().to_toml().contains(r#"fill = ["0,7=#008080", "0,0=#ff0000"]"#));
    assert!(more.set("fill", "none").unwrap().figure().unwrap().to_toml().contains("fill = []"));
}

fn coverable(left: &Squares) -> bool {
    let Some(&(row, col)) = left.first() else { return true };
    let (right, below) = ((row, col + 1), (row + 1, col));
    [
        [right, below],
        [right, (row + 1, col + 1)],
        [below, (row + 1, col + 1)],
        [below, (row + 1, col.wrapping_sub(1))],
    ]
    .into_iter()
    .filter(|others| others.iter().all(|square| left.contains(square)))
    .any(|[a, b]| coverable(&left.difference(&[(row, col), a, b].into()).copied().collect()))
}

/// Whether the region is tiled; if it is, each printed number must form an L inside it.
fn is_tiled(rows: u64, cols: u64, is_inside: impl Fn(u64, u64) -> bool) -> bool {
    let all = || (0..rows * cols).map(|at| (at / cols, at % cols));
    let cuts: String = all()
        .filter(|&(r, c)| !is_inside(r, c))
        .map(|(r, c)| format!(" remove={},{}", r + 1, c + 1))
        .collect();
    let mut text = Vec::new();
    if let Err(error) =
        recipe(&format!("board={rows}x{cols} hole=none{cuts}")).print(TextFormat::Grid, &mut text)
    {
        assert!(error.to_string().starts_with("no tiling exists"), "{error}");
        return false;
    }
    let mut pieces = std::collections::BTreeMap::<&str, Squares>::new();
    for ((row, col), label) in all().zip(std::str::from_utf8(&text).unwrap().split_whitespace()) {
        assert_eq!(label != "-1", is_inside(row, col));
        pieces.entry(label).or_default().insert((row, col));
    }
    pieces.iter().all(|(&label, piece)| label == "-1" || (piece.len() == 3 && coverable(piece)))
}

#[test]
fn small_regions_agree_with_a_plain_search() {
    let (mut random, mut tiled) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..300 {
        let count = 3 * random.usize(1..4);
        let cut = random.choose_multiple(0..36, count);
        let is_inside = |row, col| row < 6 && col < 6 && !cut.contains(&(6 * row + col));
        let expected = coverable(&squares(is_inside));
        assert_eq!(is_tiled(6, 6, is_inside), expected, "{cut:?}");
        tiled += usize::from(expected);
    }
    assert!((30..270).contains(&tiled));
}

#[test]
fn large_regions_from_books_are_settled() {
    for side in 2..46 {
        assert_eq!(
            is_tiled(side, side, |row, col| col <= row),
            side % 3 != 1 && side != 3 && side != 5,
            "staircase {side}"
        );
    }
    let aztec = |row: u64, col: u64| (2 * row).abs_diff(41) + (2 * col).abs_diff(41) <= 42;
    assert!(is_tiled(42, 42, aztec));
    assert!(is_tiled(32, 31, |row, col| ![(3, 4), (20, 27)].contains(&(row, col))));
    // The corner square is cut off from all but one neighbor, which leads nowhere.
    assert!(!is_tiled(33, 33, |row, col| ![(1, 0), (1, 1), (30, 30)].contains(&(row, col))));
    assert!(print("order=4 hole=none remove=top-right cells=level", TextFormat::Grid).contains('4'));
}

#[test]
fn a_bare_board_needs_no_tiling_and_shows_its_cuts() {
    let picture =
        Picture::png(&format!("{PLAIN} figure=board hole=none remove=1,1 remove=8,8 fill=light=magenta"));
    let expected = squares(|row, col| (row + col) % 2 == 0 && ![(0, 0), (7, 7)].contains(&(row, col)));
    assert_eq!(squares(|row, col| middle(&picture, row, col) == MAGENTA), expected);
    assert_eq!(picture.at(0, 0), [255; 3]);
    assert!(try_draw(&recipe("figure=board board=5 hole=1,2"), Format::Svg).is_ok());
    assert_eq!(svg_text("figure=piece").matches("<polygon").count(), 1);
}

#[test]
fn a_partial_or_shaped_grid_is_drawn_when_asked_for() {
    let desk = Desk::new();
    for (grid, printed) in [
        ("1 1 . X\n1 . . X\n", " 1  1  . -1\n 1  .  . -1\n"),
        ("1 1\n1 2\n3 2 2 4\n3 3 4 4\n", " 1  1 -1 -1\n 1  2 -1 -1\n 3  2  2  4\n 3  3  4  4\n"),
        ("    1 1\n    2 1\n3 2 2 4\n3 3 4 4\n", "-1 -1  1  1\n-1 -1  2  1\n 3  2  2  4\n 3  3  4  4\n"),
    ] {
        desk.write("g.txt", grid);
        desk.run("tromino draw --from g.txt --partial -o t.svg");
        assert_eq!(desk.run("tromino print --recipe t.svg").text(), printed);
    }
    desk.write("g.txt", "1 1 . X\n1 . . X\n");
    desk.refuses("tromino draw --from g.txt -o t.svg", "--partial");
    desk.write("g.txt", "1 1 1 .\n2 2 . .\n2 . . .\n");
    desk.refuses("tromino draw --from g.txt --partial -o t.svg", "not an L");
}

#[test]
fn formulas_are_written_anew_for_tex() {
    let tex = |caption: &str| {
        let recipe = Recipe::new().set_all([("order", "1"), ("math", "on"), ("caption", caption)])?;
        try_draw(&recipe, Format::Tikz).map(|(tex, _)| String::from_utf8(tex).unwrap())
    };
    for (typed, written) in [
        (r"$2^(n+1) × α_i \leq 10^12$", r"{$2^{n+1}\times \alpha _{i}\le 10^{12}$}"),
        (r"\$5 & $50\%$", r"{\$5 \& $50\%$}"),
    ] {
        assert!(tex(typed).unwrap().contains(written), "{typed}");
    }
    for typed in [r"$\input{x}$", "$x", "$x^$", "$x^1^2$", "${x$", r"$\text{\a}$", "${{{{{{{{x}}}}}}}}$"] {
        assert!(tex(typed).unwrap_err().hint().is_some(), "{typed}");
    }
}

#[test]
fn the_author_words_every_label() {
    let options = "order=2 scheme=level legend steps=levels letters=Шаг legend-words=Слой-{n} alt=Доска dimensions=2^n,m";
    let svg = svg_text(options);
    let labels: Vec<_> =
        svg.split("aria-label=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(labels, ["2^(n)", "m", "Шаг 1", "2^(n)", "m", "Шаг 2", "Слой-1", "Слой-2"]);
    assert!(svg.contains("<title>Доска</title>") && svg.contains("<desc>Доска</desc>"));
    assert!(!svg_text("figure=base-cases letters=none").contains("aria-label"));
    assert!(!svg_text("figure=induction dimensions=none").contains("measures"));
    assert!(refusal("figure=base-cases letters=i,ii").contains("2 names for 4 panels"));
}

#[test]
fn a_font_file_brings_the_bold_beside_it_and_a_web_font_is_named() {
    let regular = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts/NotoSans-Regular.ttf");
    let words = "order=1 math title=Bold caption=$x$";
    for font in [regular, "noto sans"] {
        assert!(Picture::png(&format!("{words} 'font={font}'")) == Picture::png(words), "{font}");
    }
    let desk = Desk::new();
    desk.write("web.woff2", "wOF2");
    desk.refuses("tromino draw --font web.woff2 -o t.svg", "WOFF2");
    desk.refuses(&format!("tromino draw --font {regular}#3 -o t.svg"), "#0 Noto Sans");
    desk.refuses("tromino draw --font 'No Such Family' -o t.svg", "installed");
}

#[test]
fn steps_can_start_empty_end_clean_and_do_without_fading() {
    let frame = |options: &str, step| {
        let (mut png, figure) = (Vec::new(), recipe(&format!("{PLAIN} {options}")).figure().unwrap());
        let count = figure.step_count();
        figure.step(step).export_to(Format::Png, &mut png).unwrap();
        (count, Picture::decode(&png))
    };
    let whole = Picture::png(PLAIN);
    assert!(frame("steps=levels step-ends=both", 4) == (5, Picture::png(PLAIN)));
    assert!(frame("steps=levels step-ends=empty", 0).1 == Picture::png(&format!("{PLAIN} until-tile=0")));
    assert_eq!(middle(&frame("steps=levels step-fade=off", 1).1, 4, 4), middle(&whole, 4, 4));
    assert_ne!(middle(&frame("steps=levels", 1).1, 4, 4), middle(&whole, 4, 4));
    let by_level = middle(&Picture::png(&format!("{PLAIN} scheme=level")), 4, 4);
    assert_eq!(middle(&frame("steps=levels scheme=level legend", 1).1, 4, 4), by_level);

    let gray = frame("palette=grays contrast=0.1 steps=tiles", 11).1;
    let tiles = reference::tiles(3, (1, 2));
    let lightest =
        tiles[..12].iter().map(|tile| middle(&gray, tile.cells[0].0, tile.cells[0].1)[0]).max().unwrap();
    assert!(lightest + 20 < middle(&gray, 7, 0)[0]);
}

#[test]
fn lines_and_crosses_leave_tiles_whole() {
    let divided = Picture::png(&format!("{PLAIN} until-level=1 dividers=1"));
    assert!(divided.at(128, 144) == middle(&divided, 4, 4) && divided.at(128, 200) == [0; 3]);
    let crosses = |options| {
        let svg = svg_text(&format!("figure=induction {options}"));
        svg.split("id=\"new-holes\"")
            .nth(1)
            .map_or(0, |rest| rest.split("</g>").next().unwrap().matches("<path").count())
    };
    assert_eq!(["", "labels=number", "cross=off"].map(crosses), [3, 2, 0]);
    let cut =
        |options| Picture::png(&format!("{PLAIN} figure=induction dimensions=none {options}")).at(129, 220);
    assert!(cut("") > [200; 3] && cut("dividers=1") < [150; 3]);

    let lineart = Picture::png(&format!("{PLAIN} scheme=none grid grid-width=2px"));
    let dark = (0..28).filter(|y| lineart.at(32, 2 + y)[0] < 128).count();
    assert!((6..20).contains(&dark), "the line inside a tile is dashed");
    assert!(
        String::from_utf8(draw("figure=holes board=5 legend", Format::Svg))
            .unwrap()
            .contains("may be the hole")
    );
}
