//! The recursion's figures, narrated steps, lessons and exams.

use std::collections::BTreeSet;

use tromino::{Format, Recipe, TextFormat};

use crate::support::{Desk, Picture, draw, print, recipe, svg_text, try_draw};

type Square = (usize, usize);

/// One call of the plain recursion, counted from 1.
struct Call {
    first: Square,
    side: usize,
    missing: Square,
    tile: Vec<Square>,
}

/// The calls in their order, down to boards of side `least`.
fn calls(first: Square, side: usize, missing: Square, least: usize) -> Vec<Call> {
    if side < least {
        return Vec::new();
    }
    let half = side / 2;
    let quadrants = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| {
        let corner = (first.0 + down * half, first.1 + right * half);
        let has_hole = (corner.0..corner.0 + half).contains(&missing.0)
            && (corner.1..corner.1 + half).contains(&missing.1);
        (corner, if has_hole { missing } else { (first.0 + half - 1 + down, first.1 + half - 1 + right) })
    });
    let tile = quadrants.iter().map(|quadrant| quadrant.1).filter(|&square| square != missing).collect();
    let below = quadrants.into_iter().flat_map(|(corner, missing)| calls(corner, half, missing, least));
    [Call { first, side, missing, tile }].into_iter().chain(below).collect()
}

/// The left, top and side of each board in an SVG of a figure in parts.
fn boards(svg: &str) -> Vec<[f64; 3]> {
    let rims = svg.split(r#"<g id="rim""#).nth(1).unwrap().split("</g>").next().unwrap();
    let number = |line: &str, name: &str| {
        line.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
    };
    rims.lines().skip(1).map(|line| ["x", "y", "width"].map(|name| number(line, name))).collect()
}

/// The squares of a board on the page that have a colour, counted from `first`.
fn squares_in(
    picture: &Picture,
    [x, y, width]: [f64; 3],
    first: Square,
    side: usize,
    color: [u8; 3],
) -> Vec<Square> {
    let at = |start: f64, index: usize| (start + (index as f64 + 0.5) * width / side as f64) as usize;
    let all = (0..side * side).map(|index| (index / side, index % side));
    all.filter(|&(row, col)| picture.at(at(x, col), at(y, row)) == color)
        .map(|(row, col)| (first.0 + row, first.1 + col))
        .collect()
}

const PLAIN: &str = "order=3 palette=red hole-color=lime cross=off size=900px";

#[test]
fn each_part_of_the_recursion_lacks_the_square_that_its_call_does() {
    for (level, hole) in [(1, (2, 3)), (2, (2, 3)), (2, (5, 4)), (2, (8, 8))] {
        let options = format!("{PLAIN} figure=recursion until-level={level} hole={},{}", hole.0, hole.1);
        let (picture, side) = (Picture::png(&options), 8 >> level);
        let mut expected =
            Vec::from_iter(calls((1, 1), 8, hole, 2).into_iter().filter(|call| call.side == side));
        expected.sort_by_key(|call| call.first);
        let boards = boards(&svg_text(&options));
        assert_eq!(boards.len(), expected.len());
        for (board, call) in boards.into_iter().zip(expected) {
            let color = if call.missing == hole { [0, 255, 0] } else { [255, 0, 0] };
            assert_eq!(squares_in(&picture, board, call.first, side, color), [call.missing], "{options}");
        }
    }
}

#[test]
fn the_tree_has_each_call_in_placing_order() {
    let options = format!("{PLAIN} figure=tree hole=6,3");
    let (picture, boards) = (Picture::png(&options), boards(&svg_text(&options)));
    assert_eq!(boards.len(), 21);
    for (&board, call) in boards.iter().zip(calls((1, 1), 8, (6, 3), 2)) {
        assert_eq!(squares_in(&picture, board, call.first, call.side, [0, 255, 0]), [call.missing]);
        assert_eq!(squares_in(&picture, board, call.first, call.side, [255, 0, 0]), call.tile);
    }
    let leaves = Vec::from_iter(boards.iter().filter(|board| board[1] == boards[20][1]));
    assert!(leaves.len() == 16 && leaves.windows(2).all(|pair| pair[0][0] + pair[0][2] < pair[1][0]));
}

#[test]
fn marks_find_their_squares_on_a_board_in_parts() {
    let options = format!("{PLAIN} figure=recursion hole=1,1 fill=7,3,1x4=blue");
    let (picture, boards) = (Picture::png(&options), boards(&svg_text(&options)));
    assert_eq!(squares_in(&picture, boards[2], (5, 1), 4, [0, 0, 255]), [(7, 3), (7, 4)]);
    assert_eq!(squares_in(&picture, boards[3], (5, 5), 4, [0, 0, 255]), [(7, 5), (7, 6)]);
    let [x, y, side] = boards[3];
    let spot = recipe(&options).figure().unwrap().locate(x + side / 8.0, y + side / 8.0).unwrap();
    assert_eq!((spot.cell.row(), spot.cell.col()), (4, 4));
}

#[test]
fn a_tree_past_its_page_says_so() {
    let warnings = try_draw(&recipe("preset=textbook figure=tree until-level=4"), Format::Pdf).unwrap().1;
    assert!(warnings.iter().any(|warning| warning.contains("too small to be legible")), "{warnings:?}");
    Desk::new()
        .refuses("tromino draw --figure tree --order 6 --until-level 6 -o t.pdf", "more boards than a page");
}

fn slides(options: &str) -> Vec<serde_json::Value> {
    let page = String::from_utf8(draw(options, Format::Html)).unwrap();
    let json = page.split(r#"type="application/json">"#).nth(1).unwrap().split("</script>").next().unwrap();
    serde_json::from_str(json).unwrap()
}

#[test]
fn each_sentence_tells_its_call_truly() {
    let options = "order=3 hole=6,3 steps=tiles narrate title='Slide {n}' letters='Step {n}'";
    for (slide, call) in slides(options).iter().zip(calls((1, 1), 8, (6, 3), 2)) {
        let Call { first: (top, left), side, missing: (row, col), .. } = call;
        let corner = [["top-left", "top-right"], ["bottom-left", "bottom-right"]];
        let corner = corner[usize::from(row >= top + side / 2)][usize::from(col >= left + side / 2)];
        let named = if side > 2 { format!("{corner} quarter lacks") } else { format!("its {corner} square") };
        assert!(slide["sentence"].as_str().unwrap().contains(&named), "{}", slide["sentence"]);
    }
    // Recipes of version 1 have these sentences.
    let slides = slides(&format!("{options} narrate-coordinates"));
    assert_eq!(slides.len(), 21);
    for ((slide, call), number) in slides.iter().zip(calls((1, 1), 8, (6, 3), 2)).zip(1..) {
        let sentence = slide["sentence"].as_str().unwrap().replace('\u{a0}', " ");
        let Call { first: (top, left), side, missing, tile } = call;
        let block = format!("rows {top}–{} and columns {left}–{}", top + side - 1, left + side - 1);
        assert!(sentence.contains(if side == 8 { "whole 8 × 8" } else { &block }), "{sentence}");
        assert!(sentence.contains(&format!("lacks {missing:?}")), "{sentence}");
        assert!(
            sentence
                .ends_with(&format!("tile {number} covers {:?}, {:?} and {:?}.", tile[0], tile[1], tile[2])),
            "{sentence}"
        );
        assert_eq!(
            [&slide["title"], &slide["letter"]],
            [&format!("Slide {number}"), &format!("Step {number}")]
        );
    }
}

#[test]
fn a_lesson_stores_only_what_each_step_adds() {
    let options = "order=4 steps=tiles size=200px labels=number";
    let (slides, mut lines) = (slides(options), Vec::<String>::new());
    for slide in &slides {
        let parts = slide["lines"].as_array().unwrap();
        assert!(lines.is_empty() || parts.len() < 24, "{}", parts.len());
        let kept = |span: &serde_json::Value| {
            lines[span[0].as_u64().unwrap() as usize..span[1].as_u64().unwrap() as usize].to_vec()
        };
        lines = parts
            .iter()
            .flat_map(|part| part.as_str().map_or_else(|| kept(part), |line| vec![line.into()]))
            .collect();
    }
    let mut last = Vec::new();
    recipe(options).figure().unwrap().step(84).export_to(Format::Svg, &mut last).unwrap();
    assert!(Picture::of_svg(lines.join("\n").as_bytes()) == Picture::of_svg(&last));
}

#[test]
fn all_narrated_steps_have_one_size() {
    let figure =
        recipe("order=4 steps=tiles step-ends=both narrate size=300px title='Step {n}'").figure().unwrap();
    let sizes = BTreeSet::from_iter(
        (0..figure.step_count()).map(|step| figure.clone().step(step).pixel_size().unwrap()),
    );
    assert_eq!(sizes.len(), 1);
}

#[test]
fn dividers_come_as_the_recursion_reaches_them() {
    let is_cut = |steps: &str, step: usize, (x, y)| {
        let figure = recipe(&format!("order=3 hole=1,1 cell=20px margin=0 dividers=3 steps={steps}"))
            .figure()
            .unwrap();
        let mut png = Vec::new();
        figure.step(step).export_to(Format::Png, &mut png).unwrap();
        Picture::decode(&png).at(x, y) == [0x22; 3]
    };
    let (first_cut, of_the_last_quadrant) = ((80, 150), (120, 150));
    assert!(
        is_cut("levels", 0, first_cut)
            && !is_cut("levels", 0, of_the_last_quadrant)
            && is_cut("levels", 1, of_the_last_quadrant)
    );
    assert!(!is_cut("tiles", 15, of_the_last_quadrant) && is_cut("tiles", 16, of_the_last_quadrant));
}

#[test]
fn distinct_holes_repeat_only_when_the_board_has_no_other() {
    for (board, holes) in [("order=3", 64), ("order=1", 4), ("board=5", 9), ("board=7", 49)] {
        let grid = |seed: u64| print(&format!("{board} hole=distinct seed={seed}"), TextFormat::Grid);
        assert_eq!(BTreeSet::from_iter((1000..1000 + holes).map(grid)).len() as u64, holes, "{board}");
    }
    let desk = Desk::new();
    let warning = |hole: &str| {
        desk.run(&format!("tromino draw -k 3 --hole {hole} --seeds 1..30 --size 40px -o {{seed}}.svg")).err
    };
    assert!(warning("random").contains("only 24 different holes") && warning("distinct").is_empty());
}

#[test]
#[ignore = "needs Poppler"]
fn an_exam_has_a_page_for_each_seed() {
    let desk = Desk::new();
    let ran = desk.run("tromino draw -k 3 --figure board --hole distinct --seeds 5..9 --pages --size a5 --title 'Sheet {n}' -o exam.pdf");
    assert_eq!(ran.err, "");
    assert!(desk.run("pdfinfo exam.pdf").text().contains("419.528 x 595.276"));
    let text = desk.run("pdftotext exam.pdf -").text();
    assert_eq!(
        Vec::from_iter(text.split_terminator('\x0c').map(str::trim)),
        ["Sheet 1", "Sheet 2", "Sheet 3", "Sheet 4", "Sheet 5"]
    );
}

#[test]
fn answers_are_judged_against_the_task() {
    let desk = Desk::new();
    for (name, options) in [
        ("right", "order=2 hole=distinct seed=7"),
        ("moved", "order=2 hole=distinct seed=8"),
        ("=small", "order=1"),
    ] {
        desk.write(name, print(options, TextFormat::Grid));
    }
    desk.write("straight", "1 1 1\n2 2 2\n");
    let check =
        |files: &str| desk.feed(&format!("tromino check --order 2 --hole distinct --seed 7 {files}"), b"");
    let statuses =
        ["right", "moved", "right =small", "absent right"].map(|files| check(files).status.unwrap());
    assert_eq!(statuses, [0, 1, 1, 2]);
    assert!(
        check("moved").text().starts_with("wrong hole") && check("absent right").text().lines().count() == 2
    );

    let table = check("--csv absent right moved =small straight").out;
    let rows = Vec::from_iter(
        csv::Reader::from_reader(&table[..])
            .into_records()
            .map(|row| row.map(|row| format!("{}: {}", &row[0], &row[1])).unwrap()),
    );
    assert_eq!(
        rows,
        [
            "absent: unreadable",
            "right: valid tiling",
            "moved: wrong hole",
            "'=small: wrong board",
            "straight: not a tiling"
        ]
    );
    assert_eq!(desk.feed("tromino check --order 2 moved", b"").status, Some(0));
    desk.refuses("tromino check --order 2 --hole 9,9 right moved", "outside");
}

#[test]
fn a_board_loses_its_grid_only_when_it_is_told_to() {
    let has_grid = |recipe: &Recipe| {
        let svg = try_draw(recipe, Format::Svg).unwrap().0;
        let again = try_draw(&Recipe::new().load_from(&svg[..]).unwrap(), Format::Svg).unwrap().0;
        [svg, again].map(|svg| String::from_utf8(svg).unwrap().contains(r#"id="grid""#))
    };
    assert_eq!(has_grid(&recipe("figure=board")), [true; 2]);
    assert_eq!(has_grid(&recipe("figure=board grid=off")), [false; 2]);
}

#[test]
fn a_formula_measures_the_whole_and_the_clean_end_has_no_letter() {
    let count =
        |options: &str, text: &str| svg_text(options).matches(&format!(r#"aria-label="{text}""#)).count();
    assert_eq!(count("figure=induction dimensions=2^n", "2^(n)"), 2);
    assert_eq!(["(e)", "(f)"].map(|letter| count("order=2 steps=tiles step-ends=clean", letter)), [1, 0]);
}

#[test]
fn marks_cover_neither_the_hole_nor_a_number() {
    let board = "order=3 hole=2,3 hole-color=lime cross=off cell=40px margin=0";
    let hole = |marks: &str| Picture::png(&format!("{board} {marks}")).crop(82, 42, 36, 36);
    assert!(hole("text=top-left=WWW") == hole("") && hole("face=bevel text=2,2=WWW") == hole("face=bevel"));
    let number = |marks: &str| Picture::png(&format!("{board} labels=number {marks}")).crop(170, 170, 20, 20);
    assert!(number("arrow=8,8..tile-1") == number(""));
}

#[test]
fn a_faded_cream_tile_stands_out_from_the_paper() {
    let mut png = Vec::new();
    let steps =
        recipe("order=2 hole=4,4 palette=fff8e0,fff8e1,fff8e2 contrast=0 cell=20px margin=0 steps=tiles")
            .figure()
            .unwrap();
    steps.step(3).export_to(Format::Png, &mut png).unwrap();
    assert!(Picture::decode(&png).at(10, 10)[1] < 240);
}
