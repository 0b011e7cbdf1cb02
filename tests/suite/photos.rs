//! A photograph's file gives its true picture, or a refusal that says how to convert it.
//!
//! Each file in `fixtures/photos` shows four squares. Pillow, tifffile and ImageMagick wrote them.

use std::io::Cursor;

use image::{Rgba, RgbaImage};
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::Tag;

use crate::support::{Desk, Picture, Rgb, in_project};

const COLORS: [Rgb; 4] = [[180, 70, 60], [90, 150, 100], [70, 90, 150], [90, 90, 90]];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(in_project(&format!("tests/fixtures/photos/{name}"))).unwrap()
}

fn assert_shows(name: &str, file: &[u8], expected: [Rgb; 4]) {
    let desk = Desk::new();
    desk.write("photo", file);
    let ran =
        desk.run("tromino draw --image photo --outline none --contrast 0 --margin 0 --size 64px -o t.png");
    let picture = Picture::decode(&desk.read("t.png"));
    let found = [(12, 12), (52, 12), (12, 52), (52, 52)].map(|(x, y)| picture.at(x, y));
    let worst = found.as_flattened().iter().zip(expected.as_flattened()).map(|(a, b)| a.abs_diff(*b)).max();
    assert!(worst <= Some(3) && ran.err.is_empty(), "{name}: {found:?} {}", ran.err);
}

#[test]
fn every_encoding_gives_the_true_upright_colors() {
    let over_white = COLORS.map(|color| color.map(|value| (f64::from(value) * 0.6 + 102.0) as u8));
    let kinds = [
        ("color", COLORS),
        ("gray", [30, 90, 150, 220].map(|gray| [gray; 3])),
        ("bilevel", [0, 255, 255, 0].map(|gray| [gray; 3])),
        ("translucent", over_white),
    ];
    let mut count = 0;
    for file in std::fs::read_dir(in_project("tests/fixtures/photos")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        for (_, expected) in kinds.iter().filter(|(kind, _)| name.starts_with(kind)) {
            assert_shows(&name, &fixture(&name), *expected);
            count += 1;
        }
    }
    assert_eq!(count, 15);
}

/// The JPEG with a profile in its `APP2` segments.
fn with_profile(jpeg: &[u8], profile: &[u8]) -> Vec<u8> {
    let (mut file, parts) = (jpeg[..2].to_vec(), profile.chunks(60_000));
    for (number, part) in (1..).zip(parts.clone()) {
        let length = (part.len() as u16 + 16).to_be_bytes();
        file.extend(
            [&[0xff, 0xe2], &length, &b"ICC_PROFILE\0"[..], &[number, parts.len() as u8], part].concat(),
        );
    }
    [&file, &jpeg[2..]].concat()
}

#[test]
fn inks_go_through_their_profile() {
    // Little CMS converts these inks to the colours below.
    let (jpeg, press) =
        (fixture("inks-without-profile.jpg"), include_bytes!("../../assets/profiles/FOGRA39L_coated.icc"));
    assert_shows(
        "CMYK JPEG",
        &with_profile(&jpeg, press),
        [[178, 64, 54], [84, 147, 96], [62, 86, 147], [85, 86, 87]],
    );
}

#[test]
fn a_small_tiff_keeps_its_profile() {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut image = encoder.new_image::<colortype::Gray8>(2, 2).unwrap();
    let linear = moxcms::ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    image.encoder().write_tag(Tag::IccProfile, &linear[..]).unwrap();
    image.write_data(&[0, 55, 128, 255]).unwrap();
    assert_shows("linear TIFF", file.get_ref(), [0, 128, 188, 255].map(|gray| [gray; 3]));
}

#[test]
fn a_profile_that_cannot_be_used_is_reported() {
    let desk = Desk::new();
    desk.write("p.jpg", with_profile(include_bytes!("../../examples/cat.jpg"), b"not a profile"));
    assert!(desk.run("tromino draw --image p.jpg --size 40px -o t.png").err.contains("taken as sRGB"));
}

#[test]
fn an_unsupported_tiff_is_named_with_a_way_to_convert_it() {
    let desk = Desk::new();
    for (name, kind) in
        [("tiled-planar", "separate planes"), ("palette", "palette"), ("ycbcr", "YCbCr"), ("fax", "fax")]
    {
        desk.write("p.tif", fixture(&format!("refused-{name}.tif")));
        desk.refuses("tromino draw --image p.tif -o t.png", kind);
        desk.refuses("tromino draw --image p.tif -o t.png", "convert it to PNG");
    }
}

#[test]
fn the_preview_of_a_raw_file_is_not_taken_for_its_picture() {
    let desk = Desk::new();
    for name in ["refused-raw.tif", "refused-dng.tif"] {
        desk.write("p.dng", fixture(name));
        desk.refuses("tromino draw --image p.dng -o t.png", "a DNG or another raw file");
    }
}

#[test]
fn a_cut_out_keeps_its_own_color_to_its_edge() {
    let desk = Desk::new();
    // The second is large enough to be reduced. Both have a soft edge, and white hidden under clear pixels.
    for side in [300, 1600] {
        let pixel = |x: u32, y: u32| {
            let inside = f64::from(side) * 0.35
                - f64::hypot(f64::from(x) - f64::from(side / 2), f64::from(y) - f64::from(side / 2));
            Rgba(if inside > 0.0 { [20, 40, 120, (inside * 170.0) as u8] } else { [255, 255, 255, 0] })
        };
        RgbaImage::from_fn(side, side, pixel).save(desk.path("logo.png")).unwrap();
        desk.run("tromino draw --image logo.png --background none --outline none --contrast 0 --size 256px -o t.png");
        let seen: Vec<_> =
            Picture::decode(&desk.read("t.png")).pixels.into_iter().filter(|pixel| pixel[3] == 255).collect();
        assert!((23_000..27_000).contains(&seen.len()), "{}", seen.len());
        let is_off = |pixel: &&[u8; 4]| pixel[0].abs_diff(20).max(pixel[2].abs_diff(120)) > 2;
        assert_eq!(seen.iter().filter(is_off).count(), 0, "{side}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_file_is_refused_before_it_is_read() {
    let desk = Desk::new();
    std::fs::File::create(desk.path("huge.jpg")).unwrap().set_len((1 << 30) + 1).unwrap();
    desk.refuses("sh -c 'ulimit -v 400000; exec $TROMINO draw --image huge.jpg -o t.png'", "1 GiB");
}
