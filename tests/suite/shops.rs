//! The files that shops take: JPEG, TIFF and MP4.

use std::io::{self, Cursor};
use std::ops::ControlFlow;

use image::ImageDecoder;
use tiff::decoder::{Decoder, DecodingResult};
use tiff::tags::Tag;
use tromino::{Format, Recipe};

use crate::support::{Desk, Picture, draw, in_project, recipe, try_draw};

/// Several bands, with sides that are no multiple of a JPEG's blocks.
const POSTER: &str = "preset=eclipse size=301x403px dpi=200";

fn decoded(file: &[u8]) -> Picture {
    let image = image::load_from_memory(file).unwrap().into_rgba8();
    let (width, height) = (image.width() as usize, image.height() as usize);
    Picture { width, height, pixels: image.as_chunks().0.to_vec() }
}

fn samples(tiff: &mut Decoder<Cursor<Vec<u8>>>) -> Vec<u8> {
    let DecodingResult::U8(samples) = tiff.read_image().unwrap() else { panic!("not 8 bits") };
    samples
}

fn profile(name: &str) -> Vec<u8> {
    std::fs::read(in_project("assets/profiles").join(name)).unwrap()
}

#[test]
fn a_jpeg_is_close_to_the_png_and_has_its_dpi_and_profile() {
    let jpeg = draw(POSTER, Format::Jpeg);
    assert!(decoded(&jpeg).difference(&Picture::png(POSTER)) < 1.0);
    let mut decoder = image::codecs::jpeg::JpegDecoder::new(Cursor::new(&jpeg)).unwrap();
    assert_eq!(decoder.icc_profile().unwrap(), Some(profile("sRGB.icc")));
    // The JFIF header has the unit, which is the inch, and then the two densities.
    assert_eq!(jpeg[13..18], [1, 0, 200, 0, 200]);
    let on = |background| format!("order=2 size=99px margin=20% background={background}");
    assert!(decoded(&draw(&on("transparent"), Format::Jpeg)).difference(&Picture::png(&on("white"))) < 1.0);
    let warnings = try_draw(&recipe("size=50px cmyk"), Format::Jpeg).unwrap().1;
    assert!(warnings.iter().any(|warning| warning.contains("soft proof")), "{warnings:?}");
}

#[test]
fn a_tiff_has_the_pixels_of_the_png_and_its_dpi_and_profile() {
    for (more, channels) in [("", 3), ("background=#f008", 4)] {
        let options = format!("{POSTER} {more}");
        let mut tiff = Decoder::new(Cursor::new(draw(&options, Format::Tiff))).unwrap();
        let pixels = Picture::png(&options).pixels;
        assert!(pixels.iter().flat_map(|pixel| &pixel[..channels]).eq(&samples(&mut tiff)), "{options}");
        assert_eq!(tiff.get_tag_u8_vec(Tag::IccProfile).unwrap(), profile("sRGB.icc"));
        assert_eq!(tiff.get_tag_u32_vec(Tag::YResolution).unwrap(), [200_000, 1000]);
    }
}

#[test]
fn a_cmyk_tiff_has_bare_paper_and_black_lines_in_one_ink() {
    let options = "preset=textbook order=2 size=200px margin=10% outline=8px outline-color=black cmyk";
    let mut tiff = Decoder::new(Cursor::new(draw(options, Format::Tiff))).unwrap();
    assert_eq!(tiff.colortype().unwrap(), tiff::ColorType::CMYK(8));
    assert_eq!(tiff.get_tag_u8_vec(Tag::IccProfile).unwrap(), profile("FOGRA39L_coated.icc"));
    let inks = samples(&mut tiff);
    let screen = Picture::png(&options.replace(" cmyk", "")).pixels;
    for (color, expected) in [([255; 4], [0; 4]), ([0, 0, 0, 255], [0, 0, 0, 255])] {
        let mut there = inks.chunks(4).zip(&screen).filter(|(_, pixel)| **pixel == color).peekable();
        assert!(there.peek().is_some() && there.all(|(inks, _)| inks == expected), "{color:?}");
    }
    assert!(inks.chunks(4).any(|inks| inks[0] > 20));
}

#[test]
fn a_recipe_of_any_length_comes_back_unless_it_is_left_out() {
    let toml = |recipe: &Recipe| recipe.figure().unwrap().to_toml();
    let short = recipe("size=64px alt='<é & ß>'");
    let long = recipe("image=examples/cat.jpg tiles=30000 size=64px");
    assert!(toml(&long).len() > 2 << 16);
    for format in [Format::Jpeg, Format::Tiff] {
        for original in [&short, &long] {
            let file = try_draw(original, format).unwrap().0;
            assert!(toml(&Recipe::new().load_from(&file[..]).unwrap()) == toml(original), "{format:?}");
            assert!(Recipe::new().load_from(&file[..40]).is_err());
        }
        let error = Recipe::new().load_from(&draw("size=64px embed=off", format)[..]).unwrap_err();
        assert!(error.to_string().contains("no recipe"), "{error}");
    }
}

#[test]
fn the_bytes_do_not_depend_on_threads_and_writing_can_be_stopped() {
    let figure = recipe(POSTER).figure().unwrap();
    for format in [Format::Jpeg, Format::Tiff] {
        let [one, three] = [1, 3].map(|threads| {
            let mut file = Vec::new();
            figure.clone().threads(threads).export_to(format, &mut file).unwrap();
            file
        });
        assert!(one == three);
        let stop = |done| if done > 0.3 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let stopped = figure.clone().on_progress(stop).export_to(format, io::sink()).unwrap_err();
        assert_eq!(stopped.io_kind(), Some(io::ErrorKind::Interrupted));
        let full = figure.export_to(format, &mut [0; 100][..]).unwrap_err();
        assert_eq!(full.io_kind(), Some(io::ErrorKind::WriteZero));
    }
}

#[test]
fn pictures_past_a_format_are_refused() {
    let desk = Desk::new();
    desk.refuses("tromino draw --size 66000x10px -o t.jpg", "65500");
    desk.refuses("tromino draw --preset vortex --size 5000x100px -o t.mp4", "4096");
}

#[test]
#[cfg(unix)]
fn without_a_working_ffmpeg_there_is_an_error_and_no_file() {
    let desk = Desk::new();
    let line = r#"sh -c 'PATH=$PWD/bin "$TROMINO" draw --preset vortex --size 200px --duration 1s -o v.mp4'"#;
    desk.refuses(line, "needs ffmpeg");
    desk.run("mkdir bin");
    for (script, mention) in
        [("echo Unknown encoder >&2; exit 1", "Unknown encoder"), ("exit 0", "ffmpeg made no")]
    {
        // Another process writes the script, since one that this process holds open cannot be run.
        desk.feed(
            "sh -c 'cat > bin/ffmpeg; chmod +x bin/ffmpeg'",
            format!("#!/bin/sh\n{script}\n").as_bytes(),
        );
        desk.refuses(line, mention);
    }
    assert_eq!(desk.files(), ["bin"]);
}

fn probe(desk: &Desk, entries: &str) -> String {
    let line = format!("ffprobe -v error -count_frames -show_entries stream={entries} -of csv=p=0 v.mp4");
    desk.run(&line).text().trim().into()
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_has_even_sides_and_true_colors() {
    let desk = Desk::new();
    let options = "--order 1 --size 101x75px --margin 20% --background 2a9d4f --animate turn=0..9";
    desk.run(&format!("tromino draw {options} --duration 1s --fps 30 -o v.mp4"));
    assert_eq!(probe(&desk, "codec_name,width,height,pix_fmt,color_space"), "h264,102,76,yuv420p,bt709");
    assert_eq!(probe(&desk, "r_frame_rate,duration,nb_read_frames"), "30/1,1.000000,30");
    desk.run("ffmpeg -i v.mp4 -frames:v 1 -sws_flags accurate_rnd+full_chroma_int frame.png");
    let corner = Picture::decode(&desk.read("frame.png")).at(101, 75);
    assert!(corner.iter().zip([0x2a, 0x9d, 0x4f]).all(|(&a, b)| a.abs_diff(b) <= 2), "{corner:?}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn each_step_of_a_video_lasts_as_long_as_asked() {
    let desk = Desk::new();
    desk.run("tromino draw --order 2 --steps tiles --size 64px --fps 2 --duration 7s -o v.mp4 -o v.apng");
    assert_eq!(probe(&desk, "duration"), "7.000000");
    for (name, file) in [("video", "v.mp4"), ("loop", "v.apng")] {
        desk.run(&format!("ffmpeg -i {file} -vf fps=4 -frames:v 10 {name}%d.png"));
    }
    for number in 1..=10 {
        let [video, steps] =
            ["video", "loop"].map(|name| Picture::decode(&desk.read(&format!("{name}{number}.png"))));
        assert!(video.difference(&steps) < 3.0, "{number}");
    }
}
