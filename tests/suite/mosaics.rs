//! Mosaics of photographs and words.

use image::{DynamicImage, Rgb, RgbImage, Rgba, RgbaImage};

use crate::support::{Desk, Picture, project_text};

const PLAIN: &str = "--order 6 --outline none --contrast 0 --margin 0 --size 256px";

/// A red disc on a blue ground that lightens downwards.
fn disc() -> RgbImage {
    RgbImage::from_fn(256, 256, |x, y| {
        let inside = f64::hypot(f64::from(x) - 90.0, f64::from(y) - 100.0) < 60.0;
        Rgb(if inside { [220, 40, 30] } else { [20, 60, 100 + (y / 2) as u8] })
    })
}

fn as_picture(image: &RgbImage) -> Picture {
    let pixels = image.pixels().map(|&Rgb([r, g, b])| [r, g, b, 255]).collect();
    Picture { width: image.width() as usize, height: image.height() as usize, pixels }
}

fn mosaic(desk: &Desk, options: &str) -> Picture {
    desk.run(&format!("tromino draw {options} -o t.png"));
    Picture::decode(&desk.read("t.png"))
}

#[test]
fn every_kind_of_file_gives_its_picture() {
    let (desk, photo) = (Desk::new(), DynamicImage::from(disc()));
    for name in ["a.png", "a.jpg", "a.webp", "a.bmp", "a.gif"] {
        photo.save(desk.path(name)).unwrap();
    }
    photo.to_rgb16().save(desk.path("deep.png")).unwrap();
    desk.write("misnamed.jpg", desk.read("a.png"));
    for name in ["a.png", "a.jpg", "a.webp", "a.bmp", "a.gif", "deep.png", "misnamed.jpg"] {
        let difference = mosaic(&desk, &format!("--image {name} {PLAIN}")).difference(&as_picture(&disc()));
        assert!(difference < 4.0, "{name}: {difference}");
    }
}

#[test]
fn more_tiles_come_nearer_to_the_photograph() {
    let desk = Desk::new();
    disc().save(desk.path("a.png")).unwrap();
    let errors = [30, 100, 400].map(|tiles| {
        let picture = mosaic(&desk, &format!("--image a.png --tiles {tiles} {PLAIN} -o t.svg"));
        let drawn = String::from_utf8(desk.read("t.svg")).unwrap().matches("<polygon").count();
        assert!(drawn.abs_diff(tiles) <= 5 + tiles / 10, "{drawn} for {tiles}");
        picture.difference(&as_picture(&disc()))
    });
    assert!(errors[0] > errors[1] && errors[1] > errors[2], "{errors:?}");
}

#[test]
fn a_mosaic_keeps_the_photographs_shape_and_redraws_without_it() {
    let desk = Desk::new();
    DynamicImage::from(disc()).crop_imm(0, 0, 240, 160).save(desk.path("private.png")).unwrap();
    let first = mosaic(&desk, "--image private.png --margin 0 --size 300px -o t.svg -o t.pdf");
    assert_eq!((first.width, first.height), (300, 200));
    std::fs::remove_file(desk.path("private.png")).unwrap();
    std::fs::rename(desk.path("t.png"), desk.path("first.png")).unwrap();
    for stored in ["first.png", "t.svg", "t.pdf"] {
        assert!(!desk.run(&format!("tromino recipe --recipe {stored}")).text().contains("private"));
        assert!(mosaic(&desk, &format!("--recipe {stored}")) == first, "{stored}");
    }
}

#[test]
fn clear_parts_of_a_logo_show_the_paper() {
    let desk = Desk::new();
    let logo = RgbaImage::from_fn(64, 64, |x, _| Rgba(if x < 32 { [0, 90, 0, 255] } else { [255, 0, 0, 0] }));
    logo.save(desk.path("logo.png")).unwrap();
    let picture = mosaic(&desk, &format!("--image logo.png --background white {PLAIN}"));
    assert_eq!((picture.at(30, 200), picture.at(230, 200)), ([0, 90, 0], [255; 3]));
}

#[test]
fn a_logo_is_fitted_to_a_tall_page_not_cropped() {
    let desk = Desk::new();
    let bar = |x, y| if (4..12).contains(&x) && (8..56).contains(&y) { 255 } else { 0 };
    RgbaImage::from_fn(64, 64, |x, y| Rgba([0, 90, 0, bar(x, y)])).save(desk.path("logo.png")).unwrap();
    let picture = mosaic(&desk, &format!("--image logo.png --background white {PLAIN} --size 128x256px"));
    assert_eq!((picture.at(16, 128), picture.at(16, 20)), ([0, 90, 0], [255; 3]));
}

#[test]
fn halftone_tiles_are_fatter_where_the_photograph_is_darker() {
    let desk = Desk::new();
    RgbImage::from_fn(256, 256, |_, y| Rgb([y as u8; 3])).save(desk.path("ramp.png")).unwrap();
    let look = "--preset halftone --image ramp.png --margin 0 --title none --caption none --size 512x512px";
    let bands = mosaic(&desk, look).reduced(128);
    let light: Vec<_> = (0..4).map(|y| bands.at(1, y)[1]).collect();
    assert!(light.is_sorted_by(|a, b| a < b) && light[3] - light[0] > 90, "{light:?}");
}

#[test]
fn a_word_stands_out_from_its_ground() {
    let look = "word=I scheme=tone palette=black,white outline=none contrast=0 margin=0 size=256x256px";
    let picture = Picture::png(look).reduced(8);
    let (stem, ground) = (picture.at(16, 16)[1], picture.at(1, 16)[1]);
    assert!(stem.abs_diff(ground) > 100, "{stem} on {ground}");
}

#[test]
fn what_is_no_photograph_is_refused_by_name() {
    let desk = Desk::new();
    disc().save(desk.path("a.png")).unwrap();
    desk.write("cut.png", &desk.read("a.png")[..200]);
    desk.write("text.png", "not a picture");
    desk.write("phone.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    for (name, mention) in [("cut.png", "cut.png"), ("text.png", "text.png"), ("phone.heic", "HEIC")] {
        desk.refuses(&format!("tromino draw --image {name} -o t.png"), mention);
    }
    desk.write("cut.toml", project_text("tests/fixtures/recipes/mosaic.toml").replacen('+', "", 1));
    desk.refuses("tromino draw --recipe cut.toml -o t.png", "damaged");
}

#[test]
fn vivid_steepens_the_tones_of_a_halftone() {
    let desk = Desk::new();
    RgbImage::from_fn(256, 64, |x, _| Rgb([x as u8; 3])).save(desk.path("ramp.png")).unwrap();
    let [plain, vivid] = [0, 1].map(|amount| {
        let look =
            "--preset halftone --image ramp.png --title none --caption none --margin 0 --size 512x128px";
        assert_eq!(desk.run(&format!("tromino draw {look} --vivid {amount} -o t.png")).err, "");
        let quarters = Picture::decode(&desk.read("t.png")).reduced(128);
        i32::from(quarters.at(3, 0)[1]) - i32::from(quarters.at(0, 0)[1])
    });
    assert!(vivid.abs() > plain.abs() + 5, "{plain} {vivid}");
}
