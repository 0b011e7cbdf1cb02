//! Zooms and eased numbers, as frames and as animations.

use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::{gif::GifDecoder, png::PngDecoder};
use tromino::Format;

use crate::support::{Desk, Picture, draw, recipe};

fn frame(options: &str, index: usize) -> Picture {
    let mut png = Vec::new();
    recipe(options).figure().unwrap().step(index).export_to(Format::Png, &mut png).unwrap();
    Picture::decode(&png)
}

/// Each frame with its delay in milliseconds, as the `image` crate decodes them.
fn played(options: &str, format: Format) -> Vec<(Picture, f64)> {
    let file = Cursor::new(draw(options, format));
    let frames = match format {
        Format::Gif => GifDecoder::new(file).unwrap().into_frames(),
        _ => PngDecoder::new(file).unwrap().apng().unwrap().into_frames(),
    };
    let decoded = |frame: image::Frame| {
        let ((above, below), pixels) = (frame.delay().numer_denom_ms(), frame.into_buffer());
        let (width, height) = (pixels.width() as usize, pixels.height() as usize);
        (Picture { width, height, pixels: pixels.as_chunks().0.into() }, f64::from(above) / f64::from(below))
    };
    frames.map(Result::unwrap).map(decoded).collect()
}

/// The most that any channel of any pixel differs, after averaging squares of two.
fn worst(a: &Picture, b: &Picture) -> u8 {
    let (a, b) = (a.reduced(2).pixels, b.reduced(2).pixels);
    a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

#[test]
fn a_zoom_ends_where_it_began() {
    let seeds = (1..7).flat_map(|seed| ["abyss", "vortex"].map(|name| format!("preset={name} seed={seed}")));
    let others = [
        "frost",
        "groove",
        "temple",
        "quilt",
        "eclipse",
        "galaxy",
        "sun tone-ring=0.05",
        "sun scheme=orientation outline-power=0.5",
    ];
    for look in seeds.chain(others.map(|look| format!("preset={look} animate=zoom"))) {
        // The last of so many frames is a hair before the first.
        let options = format!("{look} size=160x120px duration=400s");
        let [first, last, other] = [0, 9999, 3700].map(|index| frame(&options, index));
        assert!(
            first.difference(&last) < 0.6 && worst(&first, &last) < 60,
            "{look}: {} {}",
            first.difference(&last),
            worst(&first, &last)
        );
        assert!(first.difference(&other) > 3.0, "{look}");
    }
}

#[test]
fn a_zoom_is_the_first_frame_enlarged() {
    // With no tone by distance, and lines that grow with their tiles, only the scale changes.
    let look = "animate=zoom hole=33%,33% merge=0.3 merge-jitter=0.5 scheme=tone tone-base=0.5 tone-distance=0 tone-drift=0.2 outline=none fps=1";
    let middle = frame(&format!("{look} size=256x256px"), 0).crop(64, 64, 128, 128);
    let halfway = frame(&format!("{look} size=256x256px"), 2).reduced(2);
    // The two agree inside every tile. They differ by 0.56 in all, along edges, which snap to quarter pixels at each
    // scale, and at the centre, where tiles under a pixel are averaged.
    assert!(middle.difference(&halfway) < 0.6, "{}", middle.difference(&halfway));
}

#[test]
fn a_loop_lasts_as_long_as_asked_in_frames_that_browsers_can_play() {
    for (options, milliseconds) in [
        ("order=5 steps=tiles duration=4s", 4000.0),
        ("order=2 steps=tiles fps=3 duration=4s", 4000.0),
        ("order=1 animate=turn=0..9 fps=3 duration=0.5s size=32x32px", 500.0),
    ] {
        for format in [Format::Apng, Format::Gif] {
            let delays = Vec::from_iter(
                played(&format!("size=32px {options}"), format).into_iter().map(|frame| frame.1),
            );
            assert!(delays.iter().all(|&delay| delay > 10.0), "{options}: {delays:?}");
            assert!((delays.iter().sum::<f64>() - milliseconds).abs() < 11.0, "{options} {format:?}");
        }
    }
    let desk = Desk::new();
    desk.refuses("tromino draw --order 3 --steps tiles --fps 3 --duration 4s -o t.apng", "longer than 4 s");
    desk.refuses("tromino draw --preset abyss --fps 100 --size 32x32px -o t.apng", "--fps");
}

#[test]
fn a_slow_turn_does_not_shiver() {
    let options = "order=3 view=4 margin=0 size=128x128px animate=turn=20..21 duration=4s";
    let frames = Vec::from_iter((20..30).map(|index| frame(options, index)));
    assert!(frames.windows(2).all(|pair| worst(&pair[0], &pair[1]) < 50));
}

#[test]
fn a_number_eases_there_and_back() {
    let options = "order=3 size=96px animate=round=0..0.5 animate=shade=0.8..0 duration=1s fps=8";
    assert!(frame(options, 0) == Picture::png("order=3 size=96px shade=0.8"));
    assert!(frame(options, 2) == Picture::png("order=3 size=96px round=0.25 shade=0.4"));
    assert!(frame(options, 4) == Picture::png("order=3 size=96px round=0.5"));
    assert!(frame(options, 1) == frame(options, 7) && Picture::png(options) == frame(options, 0));
}

#[test]
fn animations_hold_every_frame_at_its_pace() {
    let options = "preset=vortex size=96x64px duration=0.5s fps=30 animate=tone-base=0..0.1";
    for (format, within) in [(Format::Apng, 0.0), (Format::Gif, 1.5)] {
        let frames = played(options, format);
        assert_eq!(frames.len(), 15);
        assert!((frames.iter().map(|frame| frame.1).sum::<f64>() - 500.0).abs() < 0.01, "{format:?}");
        for (index, (picture, _)) in frames.iter().enumerate() {
            assert!(picture.difference(&frame(options, index)) <= within, "{format:?} {index}");
        }
    }
}

#[test]
fn what_stands_still_in_a_gif_keeps_its_color() {
    let options = "preset=frost size=96x96px fill=hole=red animate=outline=1..30% duration=1s fps=6";
    let (gif, exact) = (played(options, Format::Gif), played(options, Format::Apng));
    let still = Vec::from_iter((0..96 * 96).filter(|&at| exact[0].0.pixels[at] == exact[1].0.pixels[at]));
    assert!(still.len() > 500 && still.iter().all(|&at| gif[0].0.pixels[at] == gif[1].0.pixels[at]));
}

#[test]
fn the_bytes_of_an_animation_do_not_depend_on_the_threads() {
    let figure = recipe("preset=abyss size=64x64px duration=1s fps=12").figure().unwrap();
    for format in [Format::Apng, Format::Gif] {
        let [one, two] = [1, 2].map(|threads| {
            let mut file = Vec::new();
            figure.clone().threads(threads).export_to(format, &mut file).unwrap();
            file
        });
        assert!(one == two, "{format:?}");
    }
}

#[test]
fn steps_take_the_pace_that_is_given() {
    let delays = |pace: &str| {
        let frames = played(&format!("order=2 size=40px steps=tiles {pace}"), Format::Apng);
        Vec::from_iter(frames.into_iter().map(|frame| frame.1.round()))
    };
    assert_eq!(delays(""), [900.0, 900.0, 900.0, 900.0, 900.0, 2500.0]);
    assert_eq!(delays("fps=4"), [250.0, 250.0, 250.0, 250.0, 250.0, 2500.0]);
    assert_eq!(delays("duration=2s"), [300.0, 300.0, 300.0, 300.0, 300.0, 500.0]);
    assert_eq!(delays("duration=2000ms fps=10"), [100.0, 100.0, 100.0, 100.0, 100.0, 1500.0]);
}

#[test]
fn frames_go_to_numbered_files_in_any_still_format() {
    let desk = Desk::new();
    desk.run(
        "tromino draw --preset abyss --size 64x64px --duration 1s --fps 2 -o {n}.svg -o {n}.png -o loop.apng",
    );
    assert_eq!(desk.files(), ["1.png", "1.svg", "2.png", "2.svg", "loop.apng"]);
    assert!(Picture::of_svg(&desk.read("2.svg")).difference(&Picture::decode(&desk.read("2.png"))) < 3.0);
    desk.run("tromino draw --recipe loop.apng -o again.apng");
    assert!(desk.read("again.apng") == desk.read("loop.apng"));
}

#[test]
fn what_cannot_move_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (options, mention) in [
        ("--animate zoom", "merge"),
        ("--animate zoom --preset delta", "motif"),
        ("--animate zoom --merge 0.3", "scheme"),
        ("--preset abyss --grid", "--grid"),
        ("--preset abyss --word A", "word"),
        ("--preset abyss --contrast 0.1", "flicker"),
        ("--preset abyss --blend off", "jump"),
        ("--preset abyss --duration 9999999s", "frames"),
        ("--preset abyss --duration 4parsecs", "4s"),
        ("--preset abyss --fps 60", "50 frames"),
        ("--animate face=flat..bevel", "face"),
        ("--animate round=0..0.9", "0.5"),
        ("--animate round=0.2..0.2", "nowhere"),
        ("--animate size=100..200", "all frames"),
        ("--animate turn=0..45", "--size"),
        ("--animate round=0..0.5 --steps tiles", "--steps"),
    ] {
        desk.refuses(&format!("tromino draw {options} -o t.gif"), mention);
    }
    assert!(desk.files().is_empty());
}
