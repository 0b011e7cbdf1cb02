//! Each stated limit, from both sides. Work that is admitted is stopped as soon as it has begun.

use std::io::{self, ErrorKind, Write};

use tromino::{Board, Check, Format, TextFormat};

use crate::support::{recipe, try_draw};

/// Refuses every byte.
struct Closed;

impl Write for Closed {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn admitted(options: &str, format: Format) -> bool {
    let figure =
        recipe(options).figure().map(|figure| figure.on_progress(|_| std::ops::ControlFlow::Break(())));
    match figure.and_then(|figure| figure.export_to(format, io::sink())) {
        Err(error) if error.io_kind().is_none() => {
            assert!(error.to_string().contains("limit") && error.hint().is_some(), "{options}: {error}");
            false
        }
        _ => true,
    }
}

#[test]
fn pictures_are_admitted_up_to_each_limit_and_no_further() {
    let limits = [
        (Format::Svg, "order=12", "order=13"),
        (Format::Pdf, "order=12", "order=13"),
        (Format::Svg, "order=62 window=1,1,4096x4096", "order=62 window=1,1,4097x4097"),
        (Format::Tikz, "order=9", "order=10"),
        (Format::Png, "size=70710px", "size=70711px"),
        (Format::Png, "size=250000x8px", "size=250001x8px"),
        (Format::Gif, "size=4096x8px", "size=4097x8px"),
        (Format::Svg, "size=10000000px", "size=10000001px"),
        (Format::Svg, "order=9 labels=number", "order=10 labels=number"),
        (Format::Svg, "preset=plotter order=9", "preset=plotter order=10"),
        (Format::Svg, "order=5 steps=tiles until-tile=100", "order=5 steps=tiles until-tile=101"),
        (Format::Gif, "order=6 steps=tiles size=64px", "order=7 steps=tiles until-tile=1366 size=64px"),
    ];
    for (format, within, beyond) in limits {
        assert!(admitted(within, format) && !admitted(beyond, format), "{within}");
    }
}

#[test]
fn marks_have_limits_on_all_that_they_span_together() {
    let repeated = |option: &str, times| format!("{option} ").repeat(times);
    let text = |letters| format!("order=7 text=dark={}", "a".repeat(letters));
    assert!(admitted(&text(20), Format::Png) && !admitted(&text(30), Format::Png));
    let fills = |times| format!("order=11 {}", repeated("fill=dark=red", times));
    assert!(admitted(&fills(4), Format::Png) && !admitted(&fills(5), Format::Png));
    assert!(!admitted(&format!("order=9 {}", repeated("remove=1,1,512x510", 600)), Format::Png));
}

/// Counting all the tiles along a motif would take minutes.
#[test]
fn merged_tiles_are_counted_closely_from_a_sample() {
    let options = "preset=eclipse order=14 face=flat labels=number";
    let error = recipe(options).figure().unwrap_err().to_string();
    let said: f64 = error.split(' ').find_map(|word| word.parse().ok()).unwrap();
    let svg = crate::support::svg_text("preset=eclipse order=14 face=flat outline=none layout=figure");
    let drawn = svg.matches('z').count() as f64;
    assert!(drawn > 100_000.0 && (said / drawn - 1.0).abs() < 0.05, "{said} against {drawn}");
}

#[test]
fn heavy_files_earn_a_warning() {
    let warns = |options, format| !try_draw(&recipe(options), format).unwrap().1.is_empty();
    assert!(
        !warns("order=7", Format::Tikz)
            && warns("order=7 labels=number", Format::Tikz)
            && warns("order=8", Format::Tikz)
    );
    assert!(!warns("size=200in", Format::Pdf) && warns("size=201in", Format::Pdf));
    assert!(warns("order=11 palette=red,lime,blue", Format::Svg));
}

#[test]
fn text_boards_and_input_have_their_limits() {
    let printing = |options| recipe(options).print(TextFormat::Grid, Closed).unwrap_err();
    assert_eq!(printing("order=14").io_kind(), Some(ErrorKind::BrokenPipe));
    assert!(printing("order=15").hint().unwrap().contains("--window"));
    assert!(Board::rectangle(2049, 2048, None).is_ok());
    assert!(Board::rectangle(4098, 4096, None).unwrap_err().to_string().contains("limit"));
    assert!(Check::read(io::repeat(b' '), None).unwrap_err().to_string().contains("128 MiB"));
}

/// None of these could end if it visited every tile of its board.
#[test]
fn the_work_follows_the_picture_and_not_the_board() {
    assert!(try_draw(&recipe("order=30 merge=0.00001 size=64px"), Format::Png).is_ok());
    assert!(try_draw(&recipe("preset=delta motif=coast order=62 size=64px"), Format::Png).is_ok());
    assert!(try_draw(&recipe("order=30 until-tile=3 labels=number"), Format::Svg).is_ok());
    assert!(!admitted("order=50 window=1,1,1x1000000000000000 shade=0.5 legend", Format::Png));
    assert!(!admitted("order=30 window=9999,1,1x10000 size=10000px margin=0 bleed=5000px", Format::Svg));
}

/// The poster has 1.7 GB of pixels.
#[test]
#[cfg(target_os = "linux")]
fn large_pictures_are_drawn_in_little_memory() {
    let desk = crate::support::Desk::new();
    for options in ["--preset quilt --size a0 --dpi 600 --threads 2 -o t.png", "--order 10 -o t.svg"] {
        desk.run(&format!("sh -c 'ulimit -v 400000; exec $TROMINO draw {options}'"));
    }
    let png = png::Decoder::new(std::io::Cursor::new(desk.read("t.png"))).read_info().unwrap();
    assert_eq!(png.info().size(), (19_866, 28_087));
    assert!(desk.read("t.png").ends_with(b"IEND\xae\x42\x60\x82"));
    assert!(desk.read("t.svg").trim_ascii_end().ends_with(b"</svg>"));
}

#[test]
fn a_round_hole_far_from_the_origin_is_a_few_curves() {
    let svg =
        crate::support::svg_text("preset=lineart order=62 window=1,1,2x2 hole=1,1 round=0.3 size=140px");
    let far = crate::support::Picture::png("preset=lineart order=62 round=0.3 size=140px");
    let hole = svg.split("id=\"hole\"").nth(1).unwrap().split("</g>").next().unwrap();
    assert!((4..=16).contains(&hole.matches('C').count()), "{hole}");
    // Lines far below a pixel average to one even tone, which a hole that had gone wrong would break.
    assert_eq!(far.at(49, 91), far.at(100, 30));
}

#[test]
#[cfg(target_os = "linux")]
fn thousands_of_long_arrows_take_little_memory() {
    let desk = crate::support::Desk::new();
    let arrow = |i: u32| format!("'{},{}..{},{}'", i % 250 + 1, i / 250 + 1, 256 - i % 250, 256 - i / 250);
    desk.write(
        "r.toml",
        format!("version = 1\norder = 8\narrow = [{}]", Vec::from_iter((0..5000).map(arrow)).join(",")),
    );
    desk.run("sh -c 'ulimit -v 250000; exec $TROMINO draw --recipe r.toml --threads 1 -o t.png'");
    let picture = crate::support::Picture::decode(&desk.read("t.png"));
    assert!(picture.at(picture.width / 2, picture.height / 2).iter().all(|value| value.abs_diff(0x22) <= 1));
}
