//! What a program that builds on the library needs: pixels, points, settings and its own resources.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use tromino::{
    Cell, Color, Files, FontFile, FontQuery, Kind, Recipe, Resources, Scheme, Setting, Value, Viewport,
};

use crate::reference;
use crate::support::{Picture, recipe};

fn rendered(options: &str, viewport: Viewport) -> Picture {
    let pixels = recipe(options).figure().unwrap().render(viewport).unwrap().into_rgba();
    Picture {
        width: viewport.width as usize,
        height: viewport.height as usize,
        pixels: pixels.as_chunks().0.to_vec(),
    }
}

#[test]
fn a_viewport_shows_that_part_of_a_larger_picture() {
    for look in ["preset=groove", "preset=frost", "order=4 grid outline=8% background=#ff08"] {
        let viewport = Viewport { x: 50.0, y: 100.0, scale: 4.0, width: 320, height: 200 };
        let part = rendered(&format!("{look} size=300x420px margin=0"), viewport);
        let large = Picture::png(&format!("{look} size=1200x1680px margin=0")).crop(200, 400, 320, 200);
        assert!(part.difference(&large) < 1.5, "{look}");
    }
    let whole = Viewport { x: 0.0, y: 0.0, scale: 1.0, width: 200, height: 200 };
    assert!(rendered("size=200px background=#f008", whole) == Picture::png("size=200px background=#f008"));
}

#[test]
fn a_reduced_view_of_turned_tiles_is_like_a_small_picture() {
    let viewport = Viewport { x: 0.0, y: 0.0, scale: 0.25, width: 480, height: 640 };
    let preview = rendered("preset=cathedral size=1920x2560px", viewport).reduced(4);
    let difference = preview.difference(&Picture::png("preset=cathedral size=480x640px").reduced(4));
    assert!(difference < 3.0, "{difference}");
}

/// The whole page at this scale would have 10^15 pixels.
#[test]
fn a_viewport_costs_its_own_pixels_and_shows_tiles_that_the_page_cannot() {
    let viewport = Viewport { x: 500.0, y: 250.0, scale: 32768.0, width: 160, height: 160 };
    let part = rendered("order=22 size=1024px margin=0 outline=none", viewport);
    let window = Picture::png("order=22 window=1024001,2048001,20x20 cell=8px margin=0 outline=none");
    assert!(part.difference(&window) < 0.5);
}

#[test]
fn a_bad_viewport_is_an_error_and_drawing_can_be_stopped() {
    let figure = recipe("").figure().unwrap();
    let good = Viewport { x: 0.0, y: 0.0, scale: 1.0, width: 300, height: 300 };
    for bad in [
        Viewport { width: 0, ..good },
        Viewport { width: u32::MAX, height: u32::MAX, ..good },
        Viewport { scale: f64::NAN, ..good },
        Viewport { scale: 1e12, ..good },
        Viewport { x: f64::INFINITY, ..good },
    ] {
        assert!(figure.render(bad).unwrap_err().hint().is_some());
    }
    let stopped = figure.threads(1).on_progress(|_| ControlFlow::Break(())).render(good);
    assert_eq!(stopped.unwrap_err().io_kind(), Some(io::ErrorKind::Interrupted));
}

#[test]
fn a_point_gives_its_cell_and_tile() {
    let figure = recipe("order=3 hole=2,3 cell=10px margin=7px bleed=3px until-tile=20").figure().unwrap();
    assert_eq!(figure.pixel_size().unwrap(), (100, 100));
    for piece in reference::tiles(3, (1, 2)) {
        for (row, col) in piece.cells {
            let spot = figure.locate(11.0 + 10.0 * col as f64, 19.0 + 10.0 * row as f64).unwrap();
            assert_eq!(spot.cell, Cell::new(row, col));
            assert_eq!(
                spot.tile.map(|tile| tile.number()),
                Some(piece.number).filter(|&number| number <= 20)
            );
        }
    }
    assert_eq!((figure.locate(35.0, 25.0).unwrap().tile, figure.locate(5.0, 50.0)), (None, None));
    let turned = recipe("order=3 cell=10px margin=0 turn=90").figure().unwrap();
    assert_eq!(turned.locate(75.0, 5.0).unwrap().cell, Cell::new(0, 0));
}

#[test]
fn settings_describe_themselves_and_their_values_read_back() {
    let described =
        |name| Setting::named(name).map(|s| (s.kind(), s.range(), s.keywords().to_vec())).unwrap();
    assert_eq!(described("order"), (Kind::Whole, Some(0.0..=62.0), vec![]));
    assert_eq!(described("outline"), (Kind::Length, None, vec!["auto", "none"]));
    assert_eq!(described("cross"), (Kind::Switch, None, vec!["auto"]));
    let groove = recipe("preset=groove");
    assert_eq!(Setting::named("bands").unwrap().value(&groove), Some(Value::Whole(5)));
    for setting in Setting::all().filter(|setting| !setting.repeats()) {
        if let Some(value) = setting.value(&groove) {
            let again = groove.clone().set(setting.name(), &value.to_string()).unwrap();
            assert_eq!(again.figure().unwrap().to_toml(), groove.figure().unwrap().to_toml());
        }
    }
}

#[test]
fn errors_and_warnings_name_their_option() {
    assert_eq!(Recipe::new().set("outline-colour", "x").unwrap_err().option(), Some("outline-color"));
    for (options, name) in [("hole=99,1", "hole"), ("palette=red", "palette"), ("margin=60%", "margin")] {
        assert_eq!(recipe(options).figure().unwrap_err().option(), Some(name));
    }
    let figure = recipe("bands=3 outline=90%").figure().unwrap();
    assert_eq!(Vec::from_iter(figure.warnings().iter().map(|w| w.option().unwrap())), ["bands", "outline"]);
    let depends = |name| figure.depends_on(Setting::named(name).unwrap());
    assert!(depends("face") && !depends("bands") && !depends("tone-drift"));
}

#[test]
fn typed_setters_do_what_the_flags_do() {
    let typed = Recipe::new().palette([0xff0000, 0x0000ff].map(Color::hex)).unwrap().scheme(Scheme::Level);
    let typed = typed.shade(0.25).unwrap().outline(Some("2pt".parse().unwrap()));
    assert_eq!(
        typed.figure().unwrap().to_toml(),
        recipe("palette=red,blue scheme=level shade=0.25 outline=2pt").figure().unwrap().to_toml()
    );
    assert_eq!(
        Recipe::new().outline(None).figure().unwrap().to_toml(),
        recipe("outline=none").figure().unwrap().to_toml()
    );
    assert!(Recipe::new().shade(f64::NAN).is_err() && Recipe::new().palette([]).is_err());
}

#[test]
fn a_value_of_the_wrong_type_is_an_error() {
    let load = |line: &str| Recipe::new().load_from(format!("version = 1\n{line}").as_bytes());
    for line in [
        "title = ['a', 'b']",
        "title = true",
        "order = [3]",
        "shade = false",
        "grid = [true]",
        "hole = [[1], 2]",
    ] {
        assert_eq!(load(line).unwrap_err().option(), line.split(' ').next(), "{line}");
    }
    for (line, flag) in
        [("hole = [2, 3]", "hole=2,3"), ("title = 1.50", "title=1.50"), ("order = '3'", "order=3")]
    {
        assert_eq!(load(line).unwrap().figure().unwrap().to_toml(), recipe(flag).figure().unwrap().to_toml());
    }
}

struct InMemory;

impl Files for InMemory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        match path.to_str() {
            Some("looks/mine.toml") => Ok(Box::new("version = 1\nfrom = 'grid'".as_bytes())),
            Some("looks/grid") => Ok(Box::new("1 1 2\n1 2 2\n".as_bytes())),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn font(&self, _: FontQuery) -> Option<FontFile> {
        None
    }
}

#[test]
fn replaced_resources_are_the_only_ones() {
    let sealed = Resources::new(InMemory);
    let figure = |name, value| Recipe::new().set(name, value).unwrap().figure_with(&sealed);
    let own = Recipe::new().load_with("looks/mine.toml", &sealed).unwrap();
    assert!(own.figure_with(&sealed).unwrap().to_toml().contains("2x3"));
    let real = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts/NotoSans-Bold.ttf");
    assert!(Recipe::new().set("font", real).unwrap().figure().is_ok() && figure("font", real).is_err());
    assert!(figure("from", "-").is_err() && figure("title", "棋").is_err());
}
