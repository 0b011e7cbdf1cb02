//! A file's recipe draws that file again, and holds nothing that the file does not show.

use fastrand::Rng;
use image::{Rgb, RgbImage};
use tromino::{Format, Recipe};

use crate::support::{Desk, Picture, recipe, try_draw};

/// Each seed takes one of the values in each line, and `-` is none.
const MIXED: [&[&str]; 8] = [
    &[
        "order=3 hole=random",
        "preset=textbook order=2 hole=distinct caption=auto",
        "board=7 remove=6,6 remove=1,6,1x2 hole=distinct",
        "from=tests/fixtures/own-tiling.txt",
        "preset=terrain",
        "preset=groove word=L tiles=200",
        "image=examples/cat.jpg tiles=200",
        "preset=halftone image=examples/cat.jpg tiles=200 turn=20",
        "preset=abyss duration=1s fps=3",
        "figure=tree order=2 hole=random",
        "figure=board board=5 hole=random",
    ],
    &["-", "-", "seeds=3..5", "seeds=2,9 pages", "seed=41", "vary=face=flat|bevel seeds=1..2 pages"],
    &[
        "-",
        "-",
        "steps=levels",
        "steps=tiles until-tile=3 narrate",
        "until-tile=2",
        "animate=round=0..0.4 duration=1s fps=3",
    ],
    &["-", "fill=1,1,2x2=gold", "frame=top-left text=2,2=A", "title={n}/{seed}", "vary=title=A|B"],
    &["-", "-", "inks", "scheme=level legend", "background=black", "palette=ocean scheme=tone inks"],
    &["size=120x160px", "size=150px", "size=a6 dpi=30", "size=4x3cm dpi=90 bleed=2mm"],
    &["-", "-", "index-base=0"],
    &["-", "-", "pages"],
];

#[test]
fn every_file_redraws_from_its_own_recipe() {
    let mut redrawn = 0;
    for seed in 0..std::env::var("RECIPES").map_or(260, |count| count.parse().unwrap()) {
        let mut random = Rng::with_seed(seed);
        let options = MIXED.map(|values| *random.choice(values).unwrap()).join(" ").replace(" -", "");
        let Ok(mut figure) = recipe(&options).figure() else { continue };
        if random.bool() {
            let step = random.usize(..figure.step_count());
            figure = figure.step(step);
        }
        if let Some(ink) = random.choice(figure.inks().unwrap_or_default()) {
            figure = figure.plate(ink).unwrap();
        }
        let (format, mut file) =
            (random.choice([Format::Png, Format::Svg, Format::Pdf, Format::Apng]).unwrap(), Vec::new());
        if figure.export_to(format, &mut file).is_err() {
            continue;
        }
        let again = match Recipe::new().load_from(&file[..]) {
            // An early step of somebody's own tiling keeps the rest to itself.
            Err(error) if options.starts_with("from=") && options.contains("steps") => {
                assert!(error.to_string().contains("no recipe"), "{options}: {error}");
                continue;
            }
            loaded => try_draw(&loaded.unwrap_or_else(|error| panic!("{options}: {error}")), format),
        };
        assert!(
            again.unwrap_or_else(|error| panic!("{options}: {error}")).0 == file,
            "{seed} {format:?} {options}"
        );
        redrawn += 1;
    }
    assert!(redrawn > 130, "{redrawn}");
}

#[test]
fn an_exam_redraws_as_that_exam_and_gives_its_key() {
    let desk = Desk::new();
    desk.run("tromino draw --order 3 --hole distinct --until-tile 0 --title 'No. {n}' --seeds 5..9 --pages -o exam.pdf");
    desk.run("tromino draw --recipe exam.pdf --seeds 5..9 --pages -o same.pdf");
    assert!(desk.read("exam.pdf") == desk.read("same.pdf"));
    for seed in 5..=9 {
        let [key, assigned] = ["--recipe exam.pdf --until-tile none", "--order 3 --hole distinct"];
        let [key, assigned] =
            [key, assigned].map(|options| desk.run(&format!("tromino print {options} --seed {seed}")).out);
        assert_eq!(key, assigned);
    }
}

#[test]
fn a_frame_redraws_alone_until_its_steps_are_asked_for_again() {
    let desk = Desk::new();
    desk.run("tromino draw --order 2 --steps tiles --size 200px -o all.png -o f{n}.png");
    desk.run("tromino draw --recipe f3.png -o one.png");
    desk.run("tromino draw --recipe f3.png --steps tiles -o steps.png");
    assert!(desk.read("one.png") == desk.read("f3.png") && desk.read("steps.png") == desk.read("all.png"));
}

#[test]
fn an_animation_of_many_mosaics_is_not_redrawn_from_one() {
    let desk = Desk::new();
    desk.write("cat.jpg", include_bytes!("../../examples/cat.jpg"));
    desk.run("tromino draw --image cat.jpg --animate tiles=20..200 --duration 1s --fps 4 --size 100px -o m.apng -o f{n}.png");
    desk.refuses("tromino draw --recipe m.apng -o again.apng", "--image");
    desk.run("tromino draw --recipe m.apng --image cat.jpg -o again.apng");
    desk.run("tromino draw --recipe f2.png -o again.png");
    assert!(desk.read("again.apng") == desk.read("m.apng") && desk.read("again.png") == desk.read("f2.png"));
}

#[test]
fn a_mosaic_keeps_nothing_that_its_picture_hides() {
    let desk = Desk::new();
    let is_marked = |x, y| (12..52).contains(&x) && (12..52).contains(&y);
    let photo = RgbImage::from_fn(400, 300, |x, y| {
        Rgb(if is_marked(x, y) { [0, 255, 0] } else { [(x / 2) as u8, 40, (y / 2) as u8] })
    });
    photo.save(desk.path("p.png")).unwrap();
    // Whether any colour in the file's recipe is as green as the mark.
    let holds_the_mark = |options: &str| {
        desk.run(&format!("tromino draw {options} -o t.png"));
        let toml = desk.run("tromino recipe --recipe t.png").text();
        let colors =
            toml.split("mosaic = ").nth(1).unwrap().split_whitespace().filter(|word| word.len() == 6);
        let mut channels = colors.filter_map(|word| Some(u32::from_str_radix(word, 16).ok()?.to_be_bytes()));
        channels.any(|[_, red, green, blue]| green.saturating_sub(red.max(blue)) > 30)
    };
    assert!(holds_the_mark("--image p.png --size 400x300px"));
    std::fs::rename(desk.path("t.png"), desk.path("whole.png")).unwrap();
    for options in [
        "--recipe whole.png --size 100x300px",
        "--recipe whole.png --size 400x100px --focus 100%,50%",
        "--recipe whole.png --fill top-left=black",
        "--recipe whole.png --scheme tone",
        "--image p.png --size 100x300px",
        "--image p.png --size 100x300px --turn 30",
        "--image p.png --size 400x300px --fill top-left=black",
        "--image p.png --size 400x300px --preset halftone",
        "--image p.png --size 400x300px --scheme image --inks --palette black,white,red",
    ] {
        assert!(!holds_the_mark(options), "{options}");
    }
}

#[test]
fn a_worksheet_holds_only_the_tiles_that_it_shows() {
    let desk = Desk::new();
    desk.write("answer.txt", include_str!("../fixtures/own-tiling.txt"));
    for (options, tiles) in [
        ("--figure board", 0),
        ("--until-tile 0", 0),
        ("--until-tile 3", 3),
        ("--figure holes", 0),
        ("--figure piece", 0),
    ] {
        desk.run(&format!("tromino draw --from answer.txt {options} --size 200px -o t.png"));
        let list = desk.run("tromino print --recipe t.png --until-tile none --format csv").text();
        assert_eq!(list.lines().count() - 1, tiles, "{options}");
        desk.run("tromino draw --recipe t.png -o again.png");
        assert!(
            Picture::decode(&desk.read("t.png")) == Picture::decode(&desk.read("again.png")),
            "{options}"
        );
    }
    desk.run("tromino draw --from answer.txt --steps tiles --until-tile 2 --size 200px -o step-{n}.png");
    desk.run("tromino draw --from answer.txt --window 1,1,2x2 -o window.png");
    for name in ["step-1.png", "window.png"] {
        desk.refuses(&format!("tromino recipe --recipe {name}"), "no recipe");
    }
}

#[test]
fn a_version_holds_no_words_of_the_others() {
    let desk = Desk::new();
    desk.run("tromino draw --order 2 --vary 'title=Alpha|Bravo' --vary 'text=1,1=Yankee|1,1=Zulu' --seeds 1..2 -o v{seed}.svg");
    let svg = String::from_utf8(desk.read("v1.svg")).unwrap();
    assert_eq!(["Alpha", "Bravo", "Yankee", "Zulu"].iter().filter(|word| svg.contains(**word)).count(), 2);
}

#[test]
fn the_recipe_can_be_left_out_of_every_format() {
    for format in
        [Format::Png, Format::Apng, Format::Svg, Format::Pdf, Format::Tikz, Format::Gif, Format::Html]
    {
        let file = try_draw(&recipe("order=2 steps=levels size=90px embed=off"), format).unwrap().0;
        assert!(
            !String::from_utf8_lossy(&file).contains("tromino-recipe")
                && !String::from_utf8_lossy(&file).contains("index-base")
        );
        assert!(Recipe::new().load_from(&file[..]).is_err(), "{format:?}");
    }
}
