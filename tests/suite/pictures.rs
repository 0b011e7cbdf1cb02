//! Outlines, pages and files, in our PNG and in resvg's drawing of our SVG.

use std::io::Cursor;

use tromino::Format;

use crate::reference;
use crate::support::{Picture, draw, recipe, svg_text};

fn both(options: &str) -> [Picture; 2] {
    [Picture::png(options), Picture::svg(options)]
}

fn png_info(options: &str) -> png::Info<'static> {
    png::Decoder::new(Cursor::new(draw(options, Format::Png))).read_info().unwrap().info().clone()
}

#[test]
fn lines_lie_on_borders_and_nowhere_else() {
    let owners = reference::owners(&reference::tiles(4, (5, 9)));
    for picture in both("order=4 hole=6,10 cell=16px margin=0 outline=4px outline-color=magenta") {
        for (a, b) in (0..16).flat_map(|a| (0..15).map(move |b| (a, b))) {
            let (along, across) = (a as usize * 16 + 8, b as usize * 16 + 16);
            assert_eq!(
                picture.at(across, along) == [255, 0, 255],
                owners.get(&(a, b)) != owners.get(&(a, b + 1))
            );
            assert_eq!(
                picture.at(along, across) == [255, 0, 255],
                owners.get(&(b, a)) != owners.get(&(b + 1, a))
            );
        }
    }
}

#[test]
fn every_line_has_the_same_weight() {
    for width in [0.3, 1.1, 2.6] {
        let picture = Picture::png(&format!(
            "order=5 size=701px margin=0 scheme=none outline-color=black hole=1,1 outline={width}px"
        ));
        let row: Vec<_> = (10..690).map(|x| f64::from(255 - picture.at(x, 690)[0]) / 255.0).collect();
        let weights: Vec<f64> = row
            .split(|&ink| ink == 0.0)
            .filter(|line| !line.is_empty())
            .map(|line| line.iter().sum())
            .collect();
        assert!(weights.len() >= 15);
        assert!(
            weights.iter().all(|weight| (weight - weights[0]).abs() < 0.02 && (weight - width).abs() < 0.13),
            "{weights:?}"
        );
    }
}

#[test]
fn nothing_shows_through_without_outlines() {
    for view in ["", "view=20 turn=45", "view=20 turn=17", "face=bevel face-shift=-0.02"] {
        let options = format!(
            "order=5 hole-color=black size=701x701px margin=0 outline=none palette=500000,005000,505000 {view}"
        );
        for picture in both(&options) {
            assert!(picture.crop(2, 2, 697, 697).pixels.iter().all(|pixel| pixel[2] <= 12), "{view}");
        }
    }
}

#[test]
fn svg_and_png_agree() {
    let looks = [
        "shade=0.5 outline=2px",
        "preset=textbook labels=number axes grid legend scheme=level title=Title dpi=96",
        "preset=lineart hatch outline=3px grid-width=1.5px dpi=96",
        "window=3,2,9x12 turn=30 margin=5% outline-color=#0008",
        "board=10x13 face=stripes round=0.3",
        "order=9 size=1024px margin=0",
    ];
    for look in looks {
        let [png, svg] = both(&format!("size=517x400px {look}"));
        assert!(png.difference(&svg) < 4.0, "{look}: {}", png.difference(&svg));
    }
}

#[test]
fn sampled_cells_agree_with_drawn_ones_on_average() {
    let picture = |side: usize| {
        Picture::png(&format!("order=9 size={side}px margin=0 outline=none scheme=tone")).reduced(side / 64)
    };
    let difference = picture(256).difference(&picture(2048));
    assert!(difference < 4.0, "{difference}");
}

#[test]
fn faces_too_small_to_show_are_right_on_average() {
    let bold_fade = "face=fade scheme=tone face-shift=1 palette=red,yellow,blue";
    let steps = "face=stripes scheme=tone blend=off palette=red,blue,yellow,black,white";
    for face in ["face=bevel", bold_fade, steps, "face=stripes", "face=halftone", "round=0.3"] {
        let picture = |cell: usize| {
            let options = format!("order=10 window=1,1,520x520 cell={cell}px margin=0 outline=none {face}");
            Picture::png(&options).reduced(13 * cell)
        };
        let difference = picture(2).difference(&picture(8));
        assert!(difference < 3.5, "{face}: {difference}");
    }
}

#[test]
fn no_order_turns_black() {
    for order in [6, 8, 9, 11, 30, 62] {
        let mean = Picture::png(&format!("order={order} size=256px")).reduced(256).at(0, 0);
        assert!(reference::luminance(mean) > 0.35, "order {order}: {mean:?}");
    }
}

#[test]
fn a_board_of_sampled_cells_stays_inside_its_margin() {
    let picture = Picture::png("order=40 size=100px margin=10px");
    let inside = |at: usize| (10..90).contains(&at);
    assert!(
        (0..100 * 100).all(|at| (picture.pixels[at] != [255; 4]) == (inside(at % 100) && inside(at / 100)))
    );
}

#[test]
fn a_png_carries_its_size_dpi_and_color_space() {
    let info = png_info("size=8cm dpi=600");
    assert_eq!((info.width, info.height, info.pixel_dims.unwrap().xppu), (1890, 1890, 23622));
    assert!(info.srgb.is_some());
    assert_eq!(png_info("size=a6 landscape").size(), (1748, 1240));
    let kinds = ["", "background=transparent", "palette=grays", "scheme=none background=#fff8"]
        .map(|look| png_info(look).color_type);
    assert_eq!(
        kinds,
        [
            png::ColorType::Rgb,
            png::ColorType::Rgba,
            png::ColorType::Grayscale,
            png::ColorType::GrayscaleAlpha
        ]
    );
}

#[test]
fn a_transparent_hole_and_margin_show_through() {
    for picture in both(
        "order=2 hole=2,2 cell=20px margin=10px outline=none background=transparent hole-color=transparent",
    ) {
        assert_eq!([(2, 2), (40, 40), (60, 60)].map(|(x, y)| picture.pixels[y * 100 + x][3]), [0, 0, 255]);
    }
}

#[test]
fn a_small_svg_has_a_named_hexagon_for_each_tile() {
    let svg = svg_text("order=3 hole=2,3 size=8cm");
    assert!(svg.contains(r#"width="80mm""#) && svg.contains("<desc>A board of 8 × 8 squares"));
    let polygons: Vec<_> = svg.lines().filter(|line| line.starts_with("<polygon")).collect();
    assert_eq!(polygons.len(), 21);
    assert!(polygons.iter().all(|polygon| polygon.matches(',').count() == 6));
    assert!(polygons[0].contains(r#"id="tiles-1" points="4,4 4,3 5,3 5,5 3,5 3,4""#), "{}", polygons[0]);
    assert!(svg_text("order=9").matches('<').count() < 500);
}

#[test]
fn threads_do_not_change_the_bytes() {
    for options in
        ["preset=groove size=2101x1903px", "preset=frost size=700x1500px", "order=7 size=2500px shade=0.4"]
    {
        let with = |threads| {
            let mut png = Vec::new();
            recipe(options).figure().unwrap().threads(threads).export_to(Format::Png, &mut png).unwrap();
            png
        };
        let one = with(1);
        assert!(one == with(2) && one == with(7), "{options}");
    }
}

#[test]
fn long_runs_of_repeated_rows_decode() {
    let pieces = reference::tiles(3, (1, 2));
    let large = Picture::png("order=3 hole=2,3 cell=301px margin=0").fills(301, &pieces);
    assert_eq!(large, Picture::png("order=3 hole=2,3 cell=8px margin=0").fills(8, &pieces));
}
