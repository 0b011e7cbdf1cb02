//! Small reference pictures of every figure, face and preset.
//!
//! A failure writes the reference, the new picture and their difference side by side. After a
//! change that is meant, run with `UPDATE_PICTURES=1` and look at what changed.

use std::path::Path;

use hayro::hayro_syntax::Pdf;
use tromino::{Format, Setting, catalog};

use crate::support::{Picture, draw, in_project};

/// Another machine's floating point may move an edge or round a colour differently.
const TOLERANCE: u8 = 8;
const MAX_SHARE_BEYOND: f64 = 0.002;

/// Each picture's name and options.
fn cases() -> Vec<(String, String)> {
    let choices = |name: &str| Setting::named(name).unwrap().choices().iter();
    let figures = choices("figure").map(|name| {
        (
            format!("figure-{name}"),
            format!("preset=textbook order=3 hole=2,3 figure={name} size=200px dpi=96"),
        )
    });
    let faces = choices("face").map(|name| {
        let look = "order=4 merge=0.5 scheme=tone palette=ocean size=120px";
        (format!("face-{name}"), format!("{look} face={name}"))
    });
    let presets = catalog::presets().into_iter().map(|preset| {
        (format!("preset-{}", preset.name()), format!("preset={} size=105x148px dpi=96", preset.name()))
    });
    let others = [
        ("steps", "preset=textbook order=2 steps=tiles size=260px dpi=96"),
        ("legend", "order=3 scheme=level legend axes labels=number title=Levels size=220px"),
        ("hatch", "preset=lineart order=3 hatch size=140px dpi=96"),
    ];
    figures
        .chain(faces)
        .chain(presets)
        .chain(others.map(|(name, options)| (name.into(), options.into())))
        .collect()
}

fn differs(a: &[u8; 4], b: &[u8; 4]) -> bool {
    a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > TOLERANCE)
}

fn matches(reference: &Picture, drawn: &Picture) -> bool {
    let beyond = reference.pixels.iter().zip(&drawn.pixels).filter(|(a, b)| differs(a, b)).count();
    (reference.width, reference.height) == (drawn.width, drawn.height)
        && beyond as f64 <= MAX_SHARE_BEYOND * drawn.pixels.len() as f64
}

/// The two pictures, and a third that is red where they differ.
fn write_difference(reference: &Picture, drawn: &Picture, path: &Path) {
    let (width, height) = (reference.width.max(drawn.width), reference.height.max(drawn.height));
    let mut bytes = Vec::new();
    for y in 0..height {
        let [old, new] = [reference, drawn].map(|picture| {
            let pixel = |x| {
                if x < picture.width && y < picture.height {
                    picture.pixels[y * picture.width + x]
                } else {
                    [0; 4]
                }
            };
            (0..width).map(pixel).collect::<Vec<_>>()
        });
        let marks =
            old.iter().zip(&new).map(|(a, b)| if differs(a, b) { [255, 0, 0, 255] } else { [255; 4] });
        bytes.extend(old.iter().chain(&new).copied().chain(marks).flatten());
    }
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut encoder =
        png::Encoder::new(std::fs::File::create(path).unwrap(), 3 * width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
}

#[test]
fn every_figure_face_and_preset_looks_as_it_did() {
    let mut changed = Vec::new();
    for (name, options) in cases() {
        let (file, png) =
            (in_project(&format!("tests/fixtures/pictures/{name}.png")), draw(&options, Format::Png));
        let (drawn, reference) =
            (Picture::decode(&png), std::fs::read(&file).map(|png| Picture::decode(&png)));
        if reference.as_ref().is_ok_and(|reference| matches(reference, &drawn)) {
            continue;
        }
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            std::fs::write(file, png).unwrap();
            continue;
        }
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("differences/{name}.png"));
        write_difference(
            &reference.unwrap_or(Picture { width: 0, height: 0, pixels: Vec::new() }),
            &drawn,
            &path,
        );
        changed.push(path);
    }
    assert!(changed.is_empty(), "these pictures changed: {changed:#?}");
}

#[test]
fn a_change_of_one_tile_is_seen_and_shown() {
    let [before, after] =
        ["hole=1,1", "hole=1,2"].map(|hole| Picture::png(&format!("order=3 cell=10px margin=0 {hole}")));
    assert!(matches(&before, &before) && !matches(&before, &after));
    let folder = tempfile::tempdir().unwrap();
    write_difference(&before, &after, &folder.path().join("d.png"));
    let shown = Picture::decode(&std::fs::read(folder.path().join("d.png")).unwrap());
    assert_eq!((shown.at(162, 2), shown.at(235, 75)), ([255, 0, 0], [255; 3]));
}

/// The first page, as the `hayro` reader draws it at 96 dpi.
pub fn pdf_picture(pdf: Vec<u8>) -> Picture {
    const ZOOM: usize = 3;
    // A hair more, so that the size is not rounded down.
    let scale = ZOOM as f32 * 96.01 / 72.0;
    let pages =
        hayro::render_pdf(&Pdf::new(pdf).unwrap(), scale, Default::default(), &Default::default(), None)
            .unwrap();
    let (width, height) = (pages[0].width().into(), pages[0].height().into());
    Picture { width, height, pixels: pages[0].data_as_u8_slice().as_chunks().0.to_vec() }.reduced(ZOOM)
}

#[test]
fn another_reader_draws_our_pdfs_as_we_draw_our_pngs() {
    for look in [
        "preset=textbook order=3 labels=number axes grid title=Größe",
        "preset=grayscale figure=induction",
        "preset=groove",
        "preset=frost",
        "outline=12% outline-color=#0008 window=2,2,9x9 margin=5%",
    ] {
        let look = format!("{look} size=3x4in dpi=96");
        let difference = pdf_picture(draw(&look, Format::Pdf)).difference(&Picture::png(&look));
        assert!(difference < 4.0, "{look}: {difference}");
    }
}
