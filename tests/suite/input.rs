//! Values and files as people really type and save them.

use tromino::{Board, Check, Format, Recipe, Setting, TextFormat};

use crate::random::random_recipe;
use crate::support::{Desk, Picture, draw, print, recipe, svg_text, try_draw};

#[test]
fn plain_meanings_are_taken() {
    for (name, typed, clean) in [
        ("size", "8,5cm", "8.5cm"),
        ("size", "18\"x24\"", "18x24in"),
        ("bleed", "1/8in", "0.125in"),
        ("hole", "(2, 3)", "2,3"),
        ("hole", "２，３", "2,3"),
        ("hole", "2 3", "2,3"),
        ("window", "[1, 1, 2 × 3]", "1,1,2x3"),
        ("focus", "40 %; 50 %", "40%,50%"),
        ("palette", "#264653 #2a9d8f rgb(233, 196, 106)", "264653,2a9d8f,e9c46a"),
        ("palette", "light blue, dark red, tan", "lightblue,darkred,tan"),
        ("background", "none", "transparent"),
        ("background", "255, 128, 0", "#ff8000"),
        ("outline", "OFF", "none"),
        ("labels", "off", "none"),
        ("figure", "Base cases", "base-cases"),
        ("turn", "−45°", "-45"),
        ("shade", "0,5", "0.5"),
        ("until-tile", "1,000", "1000"),
        ("turn", "-0", "0"),
        ("text", "1,1=a\t\u{1}", "1,1=a"),
        ("margin", "none", "0"),
        ("bleed", "off", "0"),
        ("image", "Off", "none"),
        ("dpi", "300 DPI", "300"),
        ("turn", "45 Degrees", "45"),
        ("shade", "-1/2", "-0.5"),
        ("size", "18x24 in landscape", "24x18in"),
        ("letters", "a $5,b", "a $5, b"),
    ] {
        let [typed, clean] =
            [typed, clean].map(|value| Recipe::new().set(name, value).unwrap().figure().unwrap().to_toml());
        assert_eq!(typed, clean, "{name}");
    }
    assert!(Picture::png("size='A4 landscape' dpi=20") == Picture::png("size=a4 landscape dpi=20"));
    assert!(Picture::png("size='a4 portrait' landscape dpi=20") == Picture::png("size=a4 dpi=20"));
    assert!(Recipe::new().set("turn", "45dpi").is_err());
    assert!(Recipe::new().set("size", "1,200px").unwrap_err().hint().unwrap().contains("1200"));
}

#[test]
fn positions_follow_the_index_base_however_that_is_written() {
    for zero in ["0", "0.0", "00", "+0", "０"] {
        let grid = print(&format!("order=1 index-base={zero} hole=1,1"), TextFormat::Grid);
        assert_eq!(Vec::from_iter(grid.split_whitespace()), ["1", "1", "1", "-1"], "{zero}");
    }
}

#[test]
fn formulas_are_read_as_people_mean_them() {
    let picture = |caption: &str| Picture::png(&format!("order=1 size=200px math caption='{caption}'"));
    for (typed, clean) in [("$2^-n$", "$2^{-n}$"), ("$2^-12$", "$2^{-12}$"), ("$$x^2$$ a", "$x^2$ a")] {
        assert!(picture(typed) == picture(clean), "{typed}");
    }
    assert!(picture("${x^2}^3$") != picture("$x^2$"));
}

#[test]
fn a_palette_file_may_name_its_colors_but_hides_no_typo() {
    let desk = Desk::new();
    desk.write("p.hex", "#bad ones\n#ff0000 Red\n#00ff00 Lime\n0000ff Deep sea\n#123456, tan, #abc\n");
    let recipe = desk.run("tromino recipe --palette p.hex").text();
    assert!(recipe.contains("\"#ff0000,#00ff00,#0000ff,#123456,#d2b48c,#aabbcc\""), "{recipe}");
    desk.write("p.hex", "red\nblue\ngold\n#ff0000 #00ff00 #0000fg\n");
    desk.refuses("tromino recipe --palette p.hex", "#0000fg");
}

#[test]
fn words_that_a_recipe_file_has_garbled_are_named() {
    let desk = Desk::new();
    let warning = |line: &[u8]| {
        desk.write("r.toml", [b"\xef\xbb\xbfversion = 1\nmath = true\n", line].concat());
        desk.run("tromino recipe --recipe r.toml").err
    };
    assert!(warning(br#"caption = "$2 \times 2$""#).contains("\\times"));
    assert!(warning(br#"text = ["hole=$a \ne b$"]"#).contains("\\ne"));
    assert!(warning(b"title = \"Gr\xf6\xdfe\"").contains("marked as UTF-8"));
    assert_eq!(warning(br#"caption = "$x$ first\ne second""#), "");
    assert_eq!(warning(br"caption = '$2 \times 2$'"), "");
}

#[test]
fn long_words_stay_on_the_page_and_say_when_they_are_too_small() {
    let words = "'Tiles that were placed in the step with number {n}'";
    let legend = format!("order=2 scheme=level legend legend-words={words} size=5cm margin=2mm");
    let picture = Picture::png(&legend);
    assert!((0..picture.height).all(|y| [0, picture.width - 1].map(|x| picture.at(x, y)) == [[255; 3]; 2]));
    for options in [legend, format!("order=2 steps=levels letters={words} size=5cm")] {
        let warnings = try_draw(&recipe(&options), Format::Svg).unwrap().1;
        assert!(warnings.concat().contains("shorten the words"), "{options}: {warnings:?}");
    }
}

#[test]
fn likely_slips_keep_their_meaning_and_name_the_other() {
    let desk = Desk::new();
    desk.run("tromino draw -o old.svg");
    for (options, mention) in [
        ("--palette 255,128,100", "rgb(255,128,100)"),
        ("--background 255", "rgb(255,255,255)"),
        ("--palette 255,128,064", "rgb(255,128,064)"),
        ("--fill 1,1=255", "rgb(255,255,255)"),
        ("--preset frost --recipe old.svg", "--preset has no effect"),
        ("--scheme level --seed 9", "--seed has no effect"),
        ("--window 1,1,2x2 --text 7,7=A", "outside the window"),
        ("--seeds 1..2 --seed 9", "--seed has no effect"),
        ("--seeds 1..2 --seeds 3..4", "--seeds is given more than once"),
        ("--seeds 1..2 --bleed 3mm", "--bleed has no effect"),
        ("-k 2 --seeds 1..2 --steps levels -o t.gif", "one page"),
        ("--bleed 0.125", "0.125in"),
        ("--size 8cm --outline 1", "1pt"),
        ("--hole 1,1 --hole 2,2", "only the last counts: 2,2"),
        ("--preset sun --preset frost", "--preset is given more than once"),
        ("--figure holes --board 6", "no square"),
        ("--figure holes --hatch", "--hatch has no effect"),
        ("--steps levels --merge 0.3", "--merge has no effect"),
    ] {
        let warning = desk.run(&format!("tromino draw -o t.svg {options}")).err;
        assert!(warning.contains(mention), "{options}: {warning}");
    }
    assert_eq!(desk.run("tromino draw -o t.svg --outline-color 222 --size 160x120 --margin 20").err, "");
    assert!(recipe("background=255").figure().unwrap().to_toml().contains("#225555"));
    desk.refuses("tromino draw -o t.svg --hole 2 3", "--hole 2,3");
    desk.refuses("tromino draw -o t.svg --title Two words", "--title \"Two words\"");
    desk.refuses("tromino draw -o t.svg --hole=2 3", "--hole 2,3");
    desk.refuses("tromino draw -o t.svg --board 5 9", "--board 5x9");
    desk.refuses("tromino draw -o t.svg --seeds 3 7 19", "--seeds 3,7,19");
    for options in ["--hole 0,0", "--fill 0,0=red", "--remove 1,0", "--window 0,0,2x2"] {
        desk.refuses(&format!("tromino draw -o t.svg {options}"), "--index-base 0");
    }
    for (text, mention) in [("```toml\nversion = 1\n```", "Markdown"), ("version\u{a0}= 1", "no-break")] {
        desk.write("r.toml", text);
        desk.refuses("tromino draw -o t.svg --recipe r.toml", mention);
    }
}

#[test]
fn seeds_may_be_listed_or_left_to_chance() {
    let desk = Desk::new();
    desk.run("tromino draw --size 64px --seeds [３，7,19..20] -o {seed}.png");
    assert_eq!(desk.files(), ["19.png", "20.png", "3.png", "7.png"]);
    let ran = desk.run("tromino recipe --seed random");
    let seed = ran.text().lines().find_map(|line| line.strip_prefix("seed = ")).unwrap().to_owned();
    assert!(ran.err.contains(&format!("--seed {seed} ")));
    assert_eq!(desk.run("tromino draw --seeds 1..4 --columns 1 -o sheet.png").err, "");
    let sheet = Picture::decode(&desk.read("sheet.png"));
    assert!(sheet.height > 3 * sheet.width);
}

#[test]
fn a_guessed_encoding_is_right_and_is_said_when_it_matters() {
    let desk = Desk::new();
    desk.write("r.toml", b"version = 1\ntitle = \"Gr\xf6\xdfe\"\n");
    let ran = desk.run("tromino recipe --recipe r.toml");
    assert!(ran.text().contains("Größe") && ran.err.contains("windows-1252") && ran.err.contains("UTF-8"));
    desk.write("r.toml", b"version = 1 # Gr\xf6\xdfe\n");
    assert_eq!(desk.run("tromino recipe --recipe r.toml").err, "");
}

#[test]
fn a_recipe_file_hears_of_idle_options_and_of_files_elsewhere() {
    let desk = Desk::new();
    desk.write("r.toml", "version = 1\nbands = 3\n");
    assert!(
        desk.run("tromino draw --recipe r.toml -o t.svg").err.contains("`bands` in the recipe has no effect")
    );
    let complete = desk.run("tromino recipe --preset textbook").text();
    desk.write("r.toml", &complete);
    assert_eq!(desk.run("tromino draw --recipe r.toml -o t.svg").err, "");
    desk.write("r.toml", complete.replace("bands = 4", "bands = 11"));
    assert!(desk.run("tromino draw --recipe r.toml -o t.svg").err.contains("`bands`"));

    std::fs::create_dir(desk.path("looks")).unwrap();
    desk.write("grid.txt", "1 1 2\n1 2 2\n");
    desk.write("looks/r.toml", "version = 1\nfrom = '../grid.txt'\n");
    assert!(
        desk.run("tromino draw --recipe looks/r.toml -o t.svg").err.contains("outside the recipe's folder")
    );
}

/// The option is set to another value, and the pixels must stay.
#[test]
fn an_option_that_is_said_to_have_no_effect_has_none() {
    let pixels = |recipe: &Recipe| try_draw(recipe, Format::Png).ok().map(|(png, _)| Picture::decode(&png));
    let mut tried = 0;
    for seed in 0..120 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (flags, recipe) = random_recipe(&mut random);
        let (Ok(figure), Some(before)) = (recipe.figure(), pixels(&recipe)) else { continue };
        let idle: Vec<_> = Setting::all().filter(|setting| !figure.depends_on(setting)).collect();
        for setting in random.choose_multiple(idle, 5) {
            let Some(value) = random.choice(crate::random::values(setting)) else { continue };
            let Ok(changed) = recipe.clone().set(setting.name(), value) else { continue };
            if changed.figure().is_ok_and(|figure| !figure.depends_on(setting)) {
                assert!(pixels(&changed).as_ref() == Some(&before), "{flags} --{} {value}", setting.name());
                tried += 1;
            }
        }
    }
    assert!(tried > 150, "{tried}");
}

#[test]
fn a_grid_is_read_out_of_a_comment_and_one_line_is_no_grid() {
    let rows = ["2 2 3 3", "2 -1 1 3", "4 1 1 5", "4 4 5 5"];
    for (before, sign, after) in [
        ("", "# ", ""),
        ("int n = 4;\n", "//", "f(n);"),
        ("/*\n", " * ", " */"),
        ("", "-- ", ""),
        ("", "### ", ""),
        ("", "> > ", ""),
    ] {
        let text =
            |rows: [&str; 4]| format!("{before}{}{after}", rows.map(|row| format!("{sign}{row}\n")).concat());
        let check = Check::read(text(rows).as_bytes(), None).unwrap();
        assert_eq!(check.board().map(|board| (board.cols(), board.tile_count())), Some((4, 5)), "{sign}");
        let faulty = Check::read(text([rows[0], rows[1], rows[2], "4 5 4 5"]).as_bytes(), None).unwrap();
        assert!(faulty.report(1).starts_with("not a tiling: 4×4"), "{sign}");
    }
    for text in ["/* 1 1 2 */\n/* 1 2 2 */\n", "/* 1 1 2\n * 1 2 2 */\n", "<!-- 1 1 2 -->\n<!-- 1 2 2 -->\n"]
    {
        assert_eq!(Check::read(text.as_bytes(), None).unwrap().board().map(Board::cols), Some(3), "{text}");
    }
    assert!(Check::read("(1,1) (1,2) (2,1)".as_bytes(), None).is_err());
    assert!(Check::read("1,1 1,2 2,1".as_bytes(), None).is_err());
}

#[test]
fn a_checked_grid_shows_its_labels_in_any_script() {
    let mut svg = Vec::new();
    let check = Check::read("α α ж\nα ж ж\n".as_bytes(), None).unwrap();
    check.figure(&Recipe::new()).unwrap().export_to(Format::Svg, &mut svg).unwrap();
    assert_eq!(String::from_utf8(svg).unwrap().matches("aria-label=\"ж\"").count(), 3);
}

#[test]
fn pictures_in_one_web_page_share_no_id_that_is_referred_to() {
    let referred = |options| {
        let svg = svg_text(options);
        Vec::from_iter(svg.split("url(#").skip(1).map(|rest| rest.split(')').next().unwrap().to_owned()))
    };
    let [first, second] = ["preset=deco size=99px seed=1", "preset=deco size=99px seed=2"].map(referred);
    assert!(first.iter().any(|id| id.contains("clip")) && !first.iter().any(|id| second.contains(id)));
}

#[test]
fn a_gif_keeps_a_transparent_background_in_every_frame() {
    let gif = draw("order=2 steps=tiles background=transparent margin=20px size=100px", Format::Gif);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    for frame in options.read_info(&gif[..]).unwrap() {
        let frame = frame.unwrap();
        assert_eq!((frame.width, frame.buffer[3], frame.buffer[(50 * 100 + 50) * 4 + 3]), (100, 0, 255));
    }
}

#[test]
fn a_recipe_survives_what_other_programs_do_to_a_picture() {
    let original = recipe("title='Größe \"ж\" <&>' order=2");
    let survives = |bytes: &[u8]| {
        assert_eq!(
            Recipe::new().load_from(bytes).unwrap().figure().unwrap().to_toml(),
            original.figure().unwrap().to_toml()
        )
    };
    let picture = |format| try_draw(&original, format).unwrap().0;

    let png = picture(Format::Png);
    let (mut without_itxt, mut at) = (png[..8].to_vec(), 8);
    while at < png.len() {
        let end = at + 12 + u32::from_be_bytes(png[at..at + 4].try_into().unwrap()) as usize;
        without_itxt.extend(if &png[at + 4..at + 8] == b"iTXt" { &[] } else { &png[at..end] });
        at = end;
    }
    survives(&without_itxt);
    let svg = String::from_utf8(picture(Format::Svg)).unwrap();
    survives(svg.replace("xmlns:tromino", "xmlns:ns1").replace("tromino:recipe>", "ns1:recipe>").as_bytes());
    survives(&picture(Format::Pdf).repeat(2));
}

#[test]
fn a_long_recipe_is_one_property_of_a_pdf() {
    let rows = (0..600).map(|row| {
        (0..900)
            .map(|col| {
                ["aab", "abb", "ccd", "cdd"][row % 2 + 2 * ((row / 2 + col / 3) % 2)].as_bytes()[col % 3]
                    as char
            })
            .collect::<String>()
            + "\n"
    });
    let board = Check::read(rows.collect::<String>().as_bytes(), None).unwrap().board().unwrap().clone();
    let original = recipe("scheme=none").board(board);
    let pdf = try_draw(&original, Format::Pdf).unwrap().0;
    assert!(original.figure().unwrap().to_toml().len() > 1 << 20);
    assert_eq!(String::from_utf8_lossy(&pdf).matches("<tromino:recipe>").count(), 1);
    assert!(
        Recipe::new().load_from(&pdf[..]).unwrap().figure().unwrap().to_toml()
            == original.figure().unwrap().to_toml()
    );
}

#[test]
#[cfg(target_os = "linux")]
fn small_or_odd_input_is_done_with_in_little_memory() {
    let desk = Desk::new();
    desk.write("ragged.txt", (1..=1000).map(|cells| "1 ".repeat(cells) + "\n").collect::<String>());
    desk.write("line.txt", "1 ".repeat(20_000_000));
    desk.write("lines.toml", format!("version=1{}", "\n".repeat(30 << 20)));
    for (line, mention) in [
        ("check ragged.txt", "cells"),
        ("check line.txt", "limit"),
        ("recipe --recipe lines.toml", "limit"),
        ("draw --board 1000 --hole random --seeds 1..30 -o t.png", "limit"),
    ] {
        desk.refuses(&format!("sh -c 'ulimit -v 500000; exec $TROMINO {line}'"), mention);
    }
}

#[test]
fn a_line_that_is_no_grid_is_not_called_empty() {
    for line in ["1 2 3 4 5 6", "(1,2) (3,4) (5,6)"] {
        let ran = Desk::new().feed("tromino check -", line.as_bytes());
        assert!(ran.status == Some(2) && ran.err.contains("look like rows"), "{}", ran.err);
    }
}
