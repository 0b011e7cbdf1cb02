//! Recipes: their layers, their files, and the promise that stored ones keep their pictures.

use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tromino::{Board, Cell, Color, Files, Format, Labels, Recipe, Resources};

use crate::support::{Desk, draw, recipe, try_draw};

#[test]
fn every_picture_gives_its_recipe_back() {
    let awkward = recipe("preset=groove hole=random seed=18446744073709551615 size=90x120px index-base=0");
    let awkward = awkward.set("title", "a -- b <&amp;> \"é\" '''\n</tromino:recipe>").unwrap();
    for original in
        [awkward, recipe("palette=magma scheme=level order=3 cell=1mm"), recipe("board=5x9 steps=levels")]
    {
        let png = try_draw(&original, Format::Png).unwrap().0;
        for format in [Format::Svg, Format::Png, Format::Pdf] {
            let again = Recipe::preset("deco")
                .unwrap()
                .load_from(&try_draw(&original, format).unwrap().0[..])
                .unwrap();
            assert!(try_draw(&again, Format::Png).unwrap().0 == png, "{format:?}");
        }
    }
}

#[test]
fn a_complete_recipe_names_nothing_that_could_change() {
    let toml = recipe("preset=textbook hole=random").figure().unwrap().to_toml();
    assert!(!toml.contains("textbook") && !toml.contains("random"));
    assert!(
        toml.starts_with("version = 2\n")
            && toml.contains("dpi = \"auto\"")
            && toml.contains("margin = \"auto\"")
    );
}

#[test]
fn later_layers_win() {
    let desk = Desk::new();
    desk.write("r.toml", "version = 1\ncell = '3mm'\nhole = '2,3'\ngrid = true\noutline-colour = 'navy'\npalette = ['red', 'rgb(0, 255, 0)', '#00f']");
    let toml = desk
        .run("tromino recipe --preset textbook --recipe r.toml --board 8 --grid off --index-base 0")
        .text();
    for line in [
        "outline = \"1pt\"",
        "cell = \"3mm\"",
        "board = \"8x8\"",
        "grid = false",
        "hole = \"1,2\"",
        "outline-color = \"#000080\"",
        "palette = \"#ff0000,#00ff00,#0000ff\"",
    ] {
        assert!(toml.lines().any(|found| found == line), "{line}");
    }
    assert!(!toml.contains("\nsize") && !toml.contains("\norder"));
    desk.refuses("tromino draw --size 5cm --cell 1cm -o t.png", "size");
    desk.refuses("tromino draw --order 3 --board 8 -o t.png", "order");
}

#[test]
fn files_load_as_people_save_them() {
    let text = "# mine\r\nversion = 1\r\norder = 3\r\ntitle = \"Café\"\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{text}");
    let latin1 = text.chars().map(|c| c as u8).collect();
    for bytes in
        [marked.clone().into(), utf16(u16::to_le_bytes, &marked), utf16(u16::to_be_bytes, &marked), latin1]
    {
        assert_eq!(
            Recipe::new().load_from(&bytes[..]).unwrap().figure().unwrap().to_toml(),
            recipe("order=3 title=Café").figure().unwrap().to_toml()
        );
    }
}

#[test]
fn a_broken_file_gets_its_line_and_cause() {
    let desk = Desk::new();
    let cases = [
        ("version = 1\n\npalete = 'x'", "line 3: unknown key `palete`\n  hint: did you mean `palette`?"),
        ("version = 1\nshade = 7", "line 2, shade: 7 is out of range"),
        ("version = 1\nhole = 2,3", "line 2"),
        ("version = 1\n[page]\nsize = 'a4'", "line 2"),
        ("version = 1\noutput = 'elsewhere.png'", "command line"),
        ("version = 1\ntiling = '2x3 none 1,1d1 0,0d1'", "damaged"),
        ("version = 99", "version 99"),
        ("order = 3", "version = 2"),
        ("<svg/>", "no recipe"),
        ("<svg><tromino:recipe>version = 1\nfont = 'r.toml'</tromino:recipe>", "may not name a file"),
    ];
    for (text, mention) in cases {
        desk.write("r.toml", text);
        desk.refuses("tromino draw --recipe r.toml -o t.png", mention);
    }
    assert_eq!(desk.files(), ["r.toml"]);
    assert!(Recipe::new().load_from(&draw("", Format::Png)[..200]).is_err());
}

#[test]
fn a_tiling_from_a_grid_travels_inside_the_recipe() {
    let desk = Desk::new();
    desk.write("grid.txt", "4 4 2\n4 2 2\n1 3 3\n1 1 3\n");
    desk.run("tromino draw --from grid.txt -o t.svg");
    std::fs::remove_file(desk.path("grid.txt")).unwrap();
    assert_eq!(desk.run("tromino print --recipe t.svg --hole-mark X").text(), "4 4 2\n4 2 2\n1 3 3\n1 1 3\n");
}

#[test]
fn a_key_has_one_spelling_in_a_file() {
    let error = |keys: &str| Recipe::new().load_from(format!("version = 1\n{keys}").as_bytes()).unwrap_err();
    assert!(error("hole_color = 'red'").hint().unwrap().contains("`hole-color`"));
    assert!(error("hole-color = 'red'\nhole-colour = 'tan'").to_string().starts_with("line 3"));
}

#[test]
fn a_rectangle_from_the_library_is_stored_as_the_flags_store_it() {
    let board = tromino::Board::rectangle(7, 10, Some(tromino::Cell::new(1, 1))).unwrap();
    assert_eq!(
        Recipe::new().board(board).figure().unwrap().to_toml(),
        recipe("board=7x10 hole=2,2").figure().unwrap().to_toml()
    );
}

/// Has the cat under every name, and counts how often it is opened.
struct CountingCat(Arc<AtomicUsize>);

impl Files for CountingCat {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read>> {
        self.0.fetch_add(1, Ordering::Relaxed);
        Ok(Box::new(Cursor::new(include_bytes!("../../examples/cat.jpg"))))
    }
}

#[test]
fn a_file_is_read_once_whatever_changes_later() {
    let reads = Arc::new(AtomicUsize::new(0));
    let (cat, resources) = (recipe("image=cat.jpg"), Resources::new(CountingCat(reads.clone())));
    for changed in
        [cat.clone().seed(2), cat.clone().set("tiles", "50").unwrap(), cat.set("fill", "1,1=red").unwrap()]
    {
        assert!(changed.figure_with(&resources).unwrap().to_toml().contains("mosaic = "));
    }
    assert_eq!(reads.load(Ordering::Relaxed), 1);
}

#[test]
fn a_board_replaces_a_stored_mosaic() {
    let board = Board::new(2, Cell::new(0, 0)).unwrap();
    for mosaic in [recipe("word=L tiles=50"), recipe("image=examples/cat.jpg tiles=50")] {
        let stored = Recipe::new()
            .load_from(mosaic.figure().unwrap().to_toml().as_bytes())
            .unwrap()
            .board(board.clone());
        let svg = String::from_utf8(try_draw(&stored, Format::Svg).unwrap().0).unwrap();
        assert!(svg.contains("4 × 4 squares, one missing at row 1, column 1, covered by 5 L-shaped tiles"));
    }
}

#[test]
fn typed_setters_do_what_their_flags_do() {
    let typed = Recipe::new().seed(7).labels(Labels::Level).background(Color::hex(0x102030));
    let typed = typed.outline_color("#f008".parse().unwrap()).bleed("3mm".parse().unwrap()).unwrap();
    let flags = "seed=7 labels=level background=102030 outline-color=#f008 bleed=3mm";
    assert_eq!(typed.figure().unwrap().to_toml(), recipe(flags).figure().unwrap().to_toml());
}

#[test]
fn a_recipe_is_plain_data() {
    let given =
        recipe("preset=terrain seed=random fill=1,1=red image=nowhere.jpg").set("fill", "2,2=tan").unwrap();
    let json = serde_json::to_string(&given).unwrap();
    assert!(serde_json::from_str::<Recipe>(&json).unwrap() == given && given != given.clone().seed(1));
    let drawn = |recipe: Recipe| {
        try_draw(&recipe.set_all([("image", "none"), ("size", "90px")]).unwrap(), Format::Png).unwrap().0
    };
    assert!(drawn(serde_json::from_str(&json).unwrap()) == drawn(given));
    assert!(serde_json::from_str::<Recipe>(&json.replace("2,2=tan", "2,2")).is_err());
}

#[test]
fn a_presets_name_gives_only_the_colors_of_its_palette() {
    for (preset, colors) in [("lineart", "textbook"), ("depth", "12395b,1f6f8b,3fa7a3,9ad9c5,eef6e4")] {
        assert_eq!(
            recipe(&format!("palette={preset}")).figure().unwrap().to_toml(),
            recipe(&format!("palette={colors}")).figure().unwrap().to_toml()
        );
    }
}
