//! The poster looks, bleed, seeds and plotter paths.

use std::collections::{HashMap, HashSet};

use resvg::usvg;
use tromino::Format;

use crate::reference::{self, Piece};
use crate::support::{Desk, Picture, draw, least_contrast, parse_svg, svg_text};

const LOOKS: [&str; 10] =
    ["frost", "sun", "lotus", "deco", "groove", "quilt", "relief", "proof", "cathedral", "temple"];

#[test]
fn looks_are_the_same_in_svg_and_at_any_resolution() {
    for look in LOOKS {
        let small = Picture::png(&format!("preset={look} size=480x320px"));
        assert!(small.difference(&Picture::svg(&format!("preset={look} size=480x320px"))) < 4.5, "{look}");
        assert!(
            small.difference(&Picture::png(&format!("preset={look} size=1440x960px")).reduced(3)) < 3.0,
            "{look}"
        );
    }
}

#[test]
fn looks_vary_with_the_seed() {
    for look in LOOKS {
        let with = |seed| Picture::png(&format!("preset={look} size=160x224px seed={seed}"));
        assert!(with(1).difference(&with(2)) > 2.0, "{look}");
    }
}

#[test]
fn a_view_stays_on_the_board_and_shows_the_hole() {
    let places =
        ["order=5", "order=7 hole=3,60", "order=7 hole=100,118 size=300x120px", "order=8 hole=200,31"];
    for (look, place) in
        ["frost", "sun", "temple"].into_iter().flat_map(|look| places.map(|place| (look, place)))
    {
        let picture = Picture::png(&format!(
            "preset={look} size=300x420px background=transparent hole-color=lime {place}"
        ));
        assert!(picture.pixels.iter().all(|pixel| pixel[3] == 255), "{look} {place}");
        assert!(
            picture.pixels.iter().any(|pixel| pixel[1] > 200 && pixel[0] < 90 && pixel[2] < 90),
            "{look} {place}"
        );
    }
}

/// The tiles of an SVG as the cells that each covers, and their fills.
fn merged_tiles(svg: &str) -> (Vec<Piece>, Vec<[u8; 3]>) {
    let tile = |line: &str| {
        let attribute = |name: &str| {
            line.split(&format!("{name}=\"")).nth(1).unwrap().split('"').next().unwrap().to_owned()
        };
        let corners: Vec<u64> =
            attribute("points").split([' ', ',']).map(|number| number.parse().unwrap()).collect();
        // The first corner is the notch, and the fourth the elbow's.
        let (notch, elbow) = ((corners[1], corners[0]), (corners[7], corners[6]));
        let arm = notch.0.abs_diff(elbow.0);
        let block = (notch.0 - arm..notch.0 + arm)
            .flat_map(|row| (notch.1 - arm..notch.1 + arm).map(move |col| (row, col)));
        let cells = block.filter(|&(row, col)| {
            (row < notch.0) == (elbow.0 < notch.0) || (col < notch.1) == (elbow.1 < notch.1)
        });
        let [_, red, green, blue] = u32::from_str_radix(&attribute("fill")[1..], 16).unwrap().to_be_bytes();
        (Piece { number: 0, level: 0, cells: cells.collect() }, [red, green, blue])
    };
    svg.lines().filter(|line| line.starts_with("<polygon")).map(tile).unzip()
}

#[test]
fn merged_tiles_cover_the_board_with_whole_unit_tiles_and_keep_their_contrast() {
    let units = reference::tiles(6, (20, 41));
    for look in [
        "palette=red,lime,blue",
        "shade=0.5",
        "scheme=level",
        "scheme=tone palette=ocean",
        "scheme=tone blend=off",
    ] {
        let (pieces, fills) = merged_tiles(&svg_text(&format!(
            "order=6 hole=21,42 merge=0.3 merge-jitter=0.8 contrast=0.04 {look}"
        )));
        let owners = reference::owners(&pieces);
        assert_eq!((owners.len(), pieces.iter().map(|piece| piece.cells.len()).sum()), (4095, 4095));
        assert!(
            units.iter().all(|unit| unit.cells.iter().all(|cell| owners[cell] == owners[&unit.cells[0]]))
        );
        assert!(pieces.iter().map(|piece| piece.cells.len()).collect::<HashSet<_>>().len() >= 4);
        assert!(least_contrast(&pieces, &fills) > 0.0399, "{look}");
    }
}

#[test]
fn a_fade_has_no_bands() {
    let picture = Picture::png(
        "order=1 hole=2,2 turn=45 size=2000px face=fade scheme=tone palette=000,345 tone-base=1.1 outline=none",
    );
    let column: Vec<_> = (20..700).map(|y| f64::from(picture.at(1000, y)[2])).collect();
    // Blurred over four pixels, as the eye does in print, it moves by fractions of a level.
    let blurred: Vec<f64> = column.chunks_exact(4).map(|four| four.iter().sum::<f64>() / 4.0).collect();
    assert!((blurred[0] - blurred[blurred.len() - 1]).abs() > 8.0);
    assert!(blurred.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 0.5));
}

#[test]
fn bleed_extends_the_picture_and_moves_nothing() {
    for (look, fills) in
        [("preset=sun", true), ("preset=frost", true), ("order=3 margin=0", true), ("preset=quilt", false)]
    {
        let with =
            |bleed| Picture::png(&format!("{look} size=3x3in dpi=100 background=magenta bleed={bleed}"));
        let (trimmed, bled) = (with("0"), with("3mm"));
        assert_eq!((bled.width, bled.height), (324, 324));
        assert!(bled.crop(12, 12, 300, 300).difference(&trimmed) < 0.1, "{look}");
        for strip in [bled.crop(0, 0, 324, 12), bled.crop(312, 0, 12, 324)] {
            assert!(strip.pixels.iter().all(|&pixel| (pixel == [255, 0, 255, 255]) != fills), "{look}");
        }
    }
    let pdf = String::from_utf8_lossy(&draw("size=2x3in bleed=9pt", Format::Pdf)).into_owned();
    assert!(pdf.contains("/TrimBox [9 9 153 225]") && pdf.contains("/BleedBox [0 0 162 234]"));
}

#[test]
fn seeds_make_a_sheet_or_a_file_each() {
    let desk = Desk::new();
    desk.run("tromino draw --preset groove --size 100x140px --seeds 3..5 -o sheet.svg -o g{seed}.png");
    assert_eq!(desk.files(), ["g3.png", "g4.png", "g5.png", "sheet.svg"]);
    assert!(desk.read("g4.png") == draw("preset=groove size=100x140px seed=4", Format::Png));
    assert!(desk.run("tromino recipe --recipe sheet.svg").text().contains("\nseed = 3\n"));
    let sheet = String::from_utf8(desk.read("sheet.svg")).unwrap();
    assert!((3..=5).all(|seed| sheet.contains(&format!(r#"aria-label="seed {seed}""#))));
}

#[test]
fn the_plotter_draws_each_border_once_in_few_paths() {
    let svg = draw("preset=plotter order=4 hole=6,10 cell=1px margin=0 cross=off", Format::Svg);
    let tree = parse_svg(&svg);
    let [usvg::Node::Group(outlines), usvg::Node::Group(edge)] = tree.root().children() else {
        panic!("more than the outlines")
    };
    let mut drawn: HashMap<_, u32> = HashMap::new();
    for node in outlines.children().iter().chain(edge.children()) {
        let usvg::Node::Path(path) = node else { panic!("not a path") };
        assert!(path.fill().is_none());
        let is_closed = path.data().segments().last() == Some(usvg::tiny_skia_path::PathSegment::Close);
        let points: Vec<_> =
            (path.data().points().iter().chain(path.data().points().first().filter(|_| is_closed)))
                .map(|point| (point.y.round() as i64, point.x.round() as i64))
                .collect();
        for (a, b) in points.iter().zip(&points[1..]).map(|(a, b)| (a.min(b), a.max(b))) {
            (a.0..b.0).for_each(|row| *drawn.entry(((row, a.1 - 1), (row, a.1))).or_default() += 1);
            (a.1..b.1).for_each(|col| *drawn.entry(((a.0 - 1, col), (a.0, col))).or_default() += 1);
        }
    }
    let owners = reference::owners(&reference::tiles(4, (5, 9)));
    let owner = |(row, col): (i64, i64)| owners.get(&(row as u64, col as u64));
    let pairs = (-1..16).flat_map(|row| {
        (-1..16).flat_map(move |col| [((row, col), (row + 1, col)), ((row, col), (row, col + 1))])
    });
    assert_eq!(drawn, pairs.filter(|&(a, b)| owner(a) != owner(b)).map(|pair| (pair, 1)).collect());
    assert!(outlines.children().len() < 70);
}

#[test]
fn steps_say_that_they_drop_a_presets_merge() {
    let warnings = |look: &str| crate::support::recipe(look).figure().unwrap().warnings();
    assert_eq!(warnings("preset=groove order=3 steps=levels")[0].option(), Some("merge"));
    assert_eq!(warnings("preset=groove order=3 steps=levels merge=none"), []);
}
