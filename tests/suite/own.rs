//! A poster of the artist's own: drawings, signatures, parts and pieces.

use crate::support::{Desk, Picture};

const SQUARE: &str = "--size 200x200px --margin 0 --title none --caption none";
const PAPER: [u8; 4] = [255, 0, 255, 255];

fn drawing(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

fn drawn(desk: &Desk, options: &str) -> Picture {
    desk.run(&format!("tromino draw {options} -o out.png"));
    Picture::decode(&desk.read("out.png"))
}

fn pieces(desk: &Desk, options: &str) -> Vec<Vec<String>> {
    desk.run(&format!("tromino draw {options} -o pieces.csv"));
    let text = String::from_utf8(desk.read("pieces.csv")).unwrap();
    text.lines().skip(1).map(|line| line.split(',').map(String::from).collect()).collect()
}

#[test]
fn a_mask_shows_whole_tiles_inside_its_shapes_however_they_are_drawn() {
    let ring = r#"<path fill-rule="evenodd" d="M5 50a45 45 0 1 0 90 0a45 45 0 1 0-90 0M30 30h40v40h-40z"/>"#;
    let opening = r#"<rect x="30" y="30" width="40" height="40" fill="white"/>"#;
    let desk = Desk::new();
    for file in [
        drawing(ring),
        drawing(&format!(
            r#"<rect width="100" height="100" fill="gold"/><circle cx="50" cy="50" r="45"/>{opening}"#
        )),
        drawing(&format!(
            r#"<clipPath id="c"><circle cx="25" cy="25" r="22.5"/></clipPath><g clip-path="url(#c)" transform="scale(2)"><path d="M0 0H50V50H0z"/></g>{opening}"#
        )),
        format!(
            r#"<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" width="9mm" height="9mm" viewBox="-50 -50 100 100"><style>.a{{fill:none}}</style><rect class="a" width="9" height="9"/><g transform="translate(-50 -50)">{ring}</g></svg>"#
        ),
    ] {
        desk.write("ring.svg", &file);
        for turn in [0, 30] {
            let options = format!(
                "--order 8 --view 100 --turn {turn} --mask ring.svg --background magenta --outline none {SQUARE}"
            );
            for (at, pixel) in drawn(&desk, &options).pixels.into_iter().enumerate() {
                let [x, y] = [at % 200, at / 200].map(|index| (index as f64 / 2.0 - 49.75).abs());
                let inside = (45.0 - x.hypot(y)).min(x.max(y) - 20.0);
                assert!(
                    inside.abs() < 3.0 || (pixel == PAPER) == (inside < 0.0),
                    "{x},{y} at {turn} in {file}"
                );
            }
            let arms = Vec::from_iter(pieces(&desk, &options).into_iter().map(|piece| piece[2].clone()));
            assert!(arms.contains(&"1".into()) && arms.contains(&"4".into()));
        }
    }
}

#[test]
fn tiles_are_bright_along_a_drawn_line_and_the_recipe_holds_it() {
    let desk = Desk::new();
    desk.write("line.svg", drawing(r#"<g transform="translate(20)"><path d="M0 5V95" stroke="red"/></g>"#));
    desk.write("disc.svg", drawing(r#"<circle cx="50" cy="50" r="50"/>"#));
    let picture = drawn(&desk, &format!("--preset galaxy --motif line.svg --mask disc.svg {SQUARE}"));
    let light = |x: usize| (80..120).map(|y| u32::from(picture.pixels[y * 200 + x][0])).sum::<u32>() / 40;
    assert!(light(40) > light(65) + 20 && light(65) > light(160) + 20);
    for name in ["line.svg", "disc.svg"] {
        std::fs::remove_file(desk.path(name)).unwrap();
    }
    std::fs::rename(desk.path("out.png"), desk.path("first.png")).unwrap();
    assert!(drawn(&desk, "--recipe first.png").pixels == picture.pixels);
    assert!(drawn(&desk, "--recipe first.png --mask none").pixels != picture.pixels);
}

#[test]
fn a_bad_drawing_is_refused_by_its_name() {
    let desk = Desk::new();
    desk.write("other.svg", drawing(r#"<circle r="50"/>"#));
    for (file, cause) in [
        (drawing(""), "has no"),
        (drawing(r#"<image href="other.svg" width="99" height="99"/>"#), "has no"),
        (drawing("<text><tspan>Logo</tspan></text>"), "into outlines"),
        (drawing(&r#"<circle r="1"/>"#.repeat(10_001)), "limit"),
        (drawing(&("<g>".repeat(50_000) + &"</g>".repeat(50_000))), "bad.svg"),
        ("<svg><path d=".into(), "not a whole SVG"),
    ] {
        desk.write("bad.svg", file);
        desk.refuses("tromino draw --mask bad.svg -o out.png", cause);
        desk.refuses("tromino draw --motif bad.svg -o out.png", "bad.svg");
    }
}

#[test]
fn signing_or_enlarging_a_print_changes_no_piece() {
    let desk = Desk::new();
    for (seed, preset) in ["terrain", "breeze", "meander", "blocks", "thread"].into_iter().enumerate() {
        desk.run(&format!("tromino draw --preset {preset} --seed {seed} --size 210x297px -o chosen.png"));
        desk.run(
            "tromino draw --recipe chosen.png --title Signed --caption 1/9 --size 420x594px -o signed.png",
        );
        let chosen = pieces(&desk, "--recipe chosen.png");
        assert_eq!(chosen, pieces(&desk, "--recipe signed.png"), "{preset}");
        assert_eq!(chosen, pieces(&desk, "--recipe signed.png --size a4"), "{preset}");
    }
}

#[test]
fn the_pieces_cover_the_board_in_the_colors_of_the_picture() {
    let (desk, options) =
        (Desk::new(), "--order 5 --hole 9,20 --merge 0.5 --cell 8px --margin 0 --outline none");
    let (picture, mut area) = (drawn(&desk, options), 0);
    for piece in pieces(&desk, options) {
        let [row, col, arm] = [0, 1, 2].map(|column| piece[column].parse::<usize>().unwrap());
        let [r, g, b, _] = picture.pixels[(row * 8 - 4) * 256 + col * 8 - 4];
        assert_eq!(piece[4], format!("#{r:02x}{g:02x}{b:02x}"));
        area += 3 * arm * arm;
    }
    assert_eq!(area, 1023);
}

#[test]
fn parts_are_cut_from_the_whole_and_each_redraws_itself() {
    let (desk, options) = (Desk::new(), "--preset quilt --size 312x100px --margin 0");
    let whole = drawn(&desk, options);
    for (more, width, step) in [("", 104, 104), ("--gap 12px", 96, 108), ("--overlap 12px", 112, 100)] {
        desk.run(&format!("tromino draw {options} --split 1x3 {more} -o part{{n}}.png"));
        for index in 0..3 {
            let part = Picture::decode(&desk.read(&format!("part{}.png", index + 1)));
            assert!(part.pixels == whole.crop(index * step, 0, width, 100).pixels, "{more} {index}");
            assert!(part.pixels == drawn(&desk, &format!("--recipe part{}.png", index + 1)).pixels);
        }
    }
    desk.refuses("tromino draw --split 1x3 -o one.png", "{n}");
    desk.refuses("tromino draw --split 1x3 --gap 900px -o {n}.png", "too small");
    desk.refuses("tromino draw --size a0 --split 3x3cm -o many.pdf", "400 parts");
}

#[test]
fn a_poster_is_spread_over_the_fewest_sheets() {
    let desk = Desk::new();
    desk.run("tromino draw --preset quilt --size 50x36cm --dpi 25.4 --split a4 -o {n}.png");
    let sheet = Picture::decode(&desk.read("4.png"));
    assert_eq!((sheet.width, sheet.height), (297, 210));
    assert!(!desk.path("5.png").exists());
}

#[test]
fn a_window_between_gaps_of_paper_has_no_hairline() {
    let desk = Desk::new();
    for side in 200..208 {
        let options = "--order 4 --hole 1,1 --window 1,1,8x8 --round 0.5 --outline 40% --margin 10%";
        let picture =
            drawn(&desk, &format!("{options} --background magenta --outline-color magenta --size {side}px"));
        let column = |x: usize| (0..picture.height).filter(|y| picture.pixels[y * side + x] != PAPER).count();
        // Only the L across the window's corner reaches its edge.
        assert!((side * 9 / 10 - 1..side).all(|x| column(x) <= side / 10), "{side}");
    }
}

#[test]
fn ls_that_are_split_at_the_frame_fill_it_but_for_single_squares() {
    let options = "--order 7 --hole 55,54 --window 33,33,48x32 --merge 0.7 --merge-cap 8 --whole-tiles";
    let area = |how| -> usize {
        let arms = pieces(&Desk::new(), &format!("{options} {how}"))
            .into_iter()
            .map(|piece| piece[2].parse::<usize>().unwrap());
        arms.map(|arm| 3 * arm * arm).sum()
    };
    // The hole, and a corner of each of the two Ls that cross the edge.
    assert_eq!(area("split"), 48 * 32 - 3);
    assert!(area("on") < 48 * 32 - 100);
}
