//! Where two features meet, the default settings still give the picture that was asked for.

use std::collections::BTreeSet;

use image::{Rgba, RgbaImage};
use resvg::usvg;
use tromino::Format;

use crate::reference;
use crate::support::{Desk, Picture, draw, parse_svg, recipe, try_draw};

#[test]
fn a_key_has_one_color_for_each_level_or_orientation() {
    let pieces = reference::tiles(3, (1, 2));
    for look in ["preset=grayscale", "preset=textbook", "preset=depth", "palette=pastel"] {
        for (scheme, meanings) in [("level", 3), ("orientation", 4)] {
            let options = format!(
                "{look} order=3 hole=2,3 scheme={scheme} legend face=flat merge=none cell=60px dpi=96 margin=0"
            );
            let (png, warnings) = try_draw(&recipe(&options), Format::Png).unwrap();
            let fills = Picture::decode(&png).fills(60, &pieces);
            assert_eq!((BTreeSet::from_iter(fills).len(), warnings), (meanings, vec![]), "{options}");
        }
    }
}

#[test]
fn a_size_that_is_more_likely_a_print_is_refused() {
    let desk = Desk::new();
    for (size, mention) in [
        ("50x70", "50x70cm"),
        ("'18 by 24'", "18x24in"),
        ("210x297", "a4"),
        ("'12cm x 18'", "12x18cm"),
        ("8", "8px"),
    ] {
        desk.refuses(&format!("tromino draw --size {size} -o t.png"), mention);
    }
    desk.refuses("tromino draw --vary 'size=50x70|a4' -o t.png", "50x70cm");
    assert_eq!((Picture::png("size=640x480").width, Picture::png("size=50x70px").width), (640, 50));
}

#[test]
fn a_paper_lies_as_its_picture_does() {
    let desk = Desk::new();
    desk.write("cat.jpg", include_bytes!("../../examples/cat.jpg"));
    desk.run("tromino draw --preset sun --size 300x200px -o wide.png");
    desk.run("tromino draw --image cat.jpg --tiles 99 --size 200px -o mosaic.png");
    desk.run("tromino draw --board 4x12 --size 'a6 portrait' -o upright.png");
    for (options, is_wide) in [
        ("--recipe wide.png --size a6", true),
        ("--recipe wide.png --size 'a6 portrait'", false),
        ("--recipe wide.png --size a6 --landscape off", false),
        ("--image cat.jpg --tiles 99 --size a6", true),
        ("--preset glass --image cat.jpg --tiles 99", true),
        ("--recipe mosaic.png --size a6", true),
        ("--recipe upright.png --size a5", false),
        ("--recipe upright.png --order 8 --image cat.jpg --tiles 99", false),
        ("--board 4x12 --size a6", true),
        ("--preset sun --size a6", false),
    ] {
        desk.run(&format!("tromino draw {options} --dpi 20 -o t.png"));
        desk.run("tromino draw --recipe t.png -o again.png");
        let picture = Picture::decode(&desk.read("t.png"));
        assert_eq!(picture.width > picture.height, is_wide, "{options}");
        assert!(picture == Picture::decode(&desk.read("again.png")), "{options}");
    }
}

#[test]
fn seeds_on_a_paper_are_one_sheet_of_it() {
    for look in ["preset=textbook order=3 hole=distinct caption=auto", "preset=groove"] {
        let sheet = Picture::png(&format!("{look} seeds=1..6 size=a4 dpi=50"));
        assert_eq!((sheet.width, sheet.height), (413, 585), "{look}");
    }
    assert_eq!(Picture::png("seeds=1..4 size=4in dpi=50").width, 200);
}

#[test]
fn inks_keep_the_design_of_a_gradient() {
    for look in ["preset=terrain seed=3 face=flat inks", "preset=sun face=flat inks", "preset=sun face=hatch"]
    {
        let [usual, nearest] =
            ["", "clamp contrast=0"].map(|more| Picture::png(&format!("{look} {more} size=160x224px")));
        assert!(usual == nearest, "{look}");
    }
    // A palette that is not blended wraps round on purpose.
    assert!(recipe("preset=groove inks").figure().unwrap().to_toml().contains("clamp = false"));
}

/// The width and the height of the dark or light shape in a picture.
fn extent(picture: &Picture, is_in_it: impl Fn(u8) -> bool) -> [usize; 2] {
    let pixels = Vec::from_iter((0..picture.pixels.len()).filter(|&at| is_in_it(picture.pixels[at][1])));
    let span = |of: &dyn Fn(&usize) -> usize| {
        pixels.iter().map(of).max().unwrap() - pixels.iter().map(of).min().unwrap()
    };
    [span(&|at| at % picture.width), span(&|at| at / picture.width)]
}

#[test]
fn a_logo_stays_whole_and_shows_on_any_look() {
    let desk = Desk::new();
    let disc =
        |x: u32, y: u32| if x.abs_diff(200).pow(2) + y.abs_diff(150).pow(2) < 120 * 120 { 255 } else { 0 };
    RgbaImage::from_fn(400, 300, |x, y| Rgba([0, 0, 0, disc(x, y)])).save(desk.path("logo.png")).unwrap();
    let drawn = |options: &str, name: &str| {
        desk.run(&format!("tromino draw {options} -o {name}"));
        Picture::decode(&desk.read(name))
    };
    let bare = "--image logo.png --margin 0 --title none --caption none --size 300x200px";
    drawn(&format!("--preset sun {bare}"), "wide.png");
    for (options, name) in [
        ("--recipe wide.png --size 140x280px", "tall.png"),
        ("--recipe tall.png --size 280x140px --bleed 9px", "t.png"),
    ] {
        let [width, height] = extent(&drawn(options, name), |green| green < 100);
        assert!(width.abs_diff(height) < 8 && width > 105, "{options}: {width} × {height}");
    }
    for look in ["eclipse", "glass", "galaxy"] {
        let picture = drawn(&format!("--preset {look} {bare}"), "t.png").reduced(20);
        assert!(picture.at(7, 5)[1] > picture.at(0, 0)[1] + 100, "{look}");
    }
}

#[test]
fn lines_that_nobody_chose_show_on_any_paper() {
    for figure in ["figure=tree", "figure=recursion", "until-tile=0 grid", "figure=board", "scheme=none"] {
        let marked = |paper: &str, level: u8| {
            let picture = Picture::png(&format!(
                "preset=textbook order=3 {figure} background={paper} size=600px dpi=200"
            ));
            picture
                .pixels
                .iter()
                .filter(|pixel| pixel[..3].iter().any(|value| value.abs_diff(level) > 50))
                .count()
        };
        assert!(marked("black", 0) * 100 > marked("white", 255) * 85, "{figure}");
    }
    let chosen = recipe("figure=tree background=black outline-color=111").figure().unwrap();
    assert!(chosen.to_toml().contains("#111111") && !chosen.warnings().is_empty());
}

#[test]
fn a_cutter_frees_the_board_last_and_in_one_cut() {
    fn last_path(group: &usvg::Group) -> Option<&usvg::Path> {
        group.children().iter().rev().find_map(|node| match node {
            usvg::Node::Group(group) => last_path(group),
            usvg::Node::Path(path) => Some(&**path),
            _ => None,
        })
    }
    for (board, length) in [
        ("order=3 hole=1,4", 32.0),
        ("board=4x6 labels=number", 20.0),
        ("order=2 hole=1,4 remove=top-right", 16.0),
        ("order=5 window=2,2,3x5", 16.0),
    ] {
        let tree = parse_svg(&draw(&format!("preset=plotter {board} cell=10px dpi=96"), Format::Svg));
        let path = last_path(tree.root()).unwrap();
        let mut corners = path.data().points().to_vec();
        path.abs_transform().map_points(&mut corners);
        let around: f32 =
            corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| a.distance(*b)).sum();
        let is_closed = path.data().segments().last() == Some(usvg::tiny_skia_path::PathSegment::Close);
        assert!(is_closed && (around - 10.0 * length).abs() < 0.1, "{board}: {around}");
    }
}

#[test]
fn distinct_holes_on_a_cut_board_all_differ_and_all_work() {
    for (board, count) in [("board=8 remove=1,1,3x3", 55), ("board=7 remove=6,6 remove=1,6,1x2", 40)] {
        let hole = |seed: u64| {
            let toml = recipe(&format!("{board} hole=distinct seed={seed}")).figure().unwrap().to_toml();
            toml.lines().find(|line| line.starts_with("hole = ")).unwrap().to_owned()
        };
        let holes = Vec::from_iter((0..count).map(hole));
        let different = BTreeSet::from_iter(&holes).len();
        assert!(different > 20 && BTreeSet::from_iter(&holes[..different]).len() == different, "{board}");
        assert!(
            (0..40).all(|seed| recipe(&format!("{board} hole=random seed={seed}")).figure().is_ok()),
            "{board}"
        );
    }
}

#[test]
fn a_hole_by_chance_is_not_marked_without_its_seed() {
    let desk = Desk::new();
    desk.write("grid.txt", desk.run("tromino print --order 2 --hole distinct").out);
    desk.refuses("tromino check grid.txt --order 2 --hole distinct", "--seed");
    desk.refuses("tromino check grid.txt grid.txt --hole random --csv", "--seed");
    desk.run("tromino check grid.txt --order 2 --hole distinct --seed 0");
}

#[test]
fn no_file_that_a_run_reads_is_overwritten() {
    let desk = Desk::new();
    ["a.png", "b.png"]
        .into_iter()
        .for_each(|name| drop(desk.run(&format!("tromino draw --size 40px -o {name}"))));
    desk.write("r.toml", "version = 2\nvary = ['palette=a.png|b.png']\n");
    let before = desk.read("b.png");
    for options in [
        "--vary 'image=a.png|b.png' --seed 0",
        "--vary 'image=a.png|b.png' --seed 1",
        "--recipe r.toml",
        "--recipe b.png --seed 2",
        "--palette b.png",
    ] {
        desk.refuses(&format!("tromino draw {options} -o b.png"), "would be lost");
    }
    assert!(desk.read("b.png") == before);
}
