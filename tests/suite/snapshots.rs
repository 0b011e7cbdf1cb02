//! Small reference pictures of every figure, face, preset and stored recipe.
//!
//! A failure writes the reference, the new picture and their difference side by side. After a
//! change that is meant, run with `UPDATE_PICTURES=1` and look at what changed.

use std::path::{Path, PathBuf};

use tromino::{Format, Recipe, Setting, catalog};

use crate::support::{Picture, draw, in_project, try_draw};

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

/// If a picture is unlike its reference, writes their difference and returns the name of that file.
fn difference(reference: &Path, png: &[u8]) -> Option<PathBuf> {
    let missing = Picture { width: 0, height: 0, pixels: Vec::new() };
    let (expected, drawn) =
        (std::fs::read(reference).map_or(missing, |png| Picture::decode(&png)), Picture::decode(png));
    let path =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("differences").join(reference.file_name().unwrap());
    (!matches(&expected, &drawn)).then_some(path).inspect(|path| write_difference(&expected, &drawn, path))
}

#[test]
fn every_figure_face_and_preset_looks_as_it_did() {
    let mut changed = Vec::new();
    for (name, options) in cases() {
        let (file, png) =
            (in_project(&format!("tests/fixtures/pictures/{name}.png")), draw(&options, Format::Png));
        match difference(&file, &png) {
            Some(_) if std::env::var_os("UPDATE_PICTURES").is_some() => std::fs::write(file, png).unwrap(),
            difference => changed.extend(difference),
        }
    }
    assert!(changed.is_empty(), "these pictures changed: {changed:#?}");
}

/// The files in `fixtures/recipes` represent what users have stored, and the release that wrote each one
/// drew its picture in `fixtures/recipe-pictures`. Add to both, and redraw only what was wrong.
#[test]
fn stored_recipes_keep_their_geometry_and_colors() {
    let (folder, mut changed) = (in_project("tests/fixtures/recipes"), Vec::new());
    for path in std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()) {
        let recipe = Recipe::new().load(&path).unwrap();
        let size =
            Setting::named("size").unwrap().value(&recipe).map_or("auto".into(), |size| size.to_string());
        let small = match size.as_str() {
            "auto" => recipe.set("size", "256px"),
            paper if paper.starts_with('a') => recipe.set("dpi", "18"),
            _ => recipe.set("dpi", "72"),
        };
        let reference = format!("tests/fixtures/recipe-pictures/{}.png", path.file_name().unwrap().display());
        changed
            .extend(difference(&in_project(&reference), &try_draw(&small.unwrap(), Format::Png).unwrap().0));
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
