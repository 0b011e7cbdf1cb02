//! What a textbook needs: labels, steps, proof figures and text.

use tromino::Format;

use crate::reference::{self, luminance};
use crate::support::{Desk, Picture, draw, parse_svg, recipe, svg_text, try_draw};

#[test]
fn labels_lie_inside_their_tiles_and_can_be_read() {
    let pieces = reference::tiles(4, (5, 9));
    let draw = |labels| {
        Picture::png(&format!(
            "order=4 hole=6,10 cell=48px margin=0 palette=viridis shade=0.5 labels={labels}"
        ))
    };
    let (plain, labelled) = (draw("none"), draw("number"));
    for (piece, fill) in pieces.iter().zip(plain.fills(48, &pieces)) {
        let mut best: f64 = 0.0;
        for &(row, col) in &piece.cells {
            for (x, y) in (0..48 * 48).map(|at| (at % 48, at / 48)) {
                let (ink, under) = [&labelled, &plain]
                    .map(|picture| picture.at(col as usize * 48 + x, row as usize * 48 + y))
                    .into();
                if ink != under {
                    assert!((3..45).contains(&x) && (3..45).contains(&y), "{piece:?}");
                    let (a, b) = (luminance(ink) + 0.05, luminance(fill) + 0.05);
                    best = best.max(a / b).max(b / a);
                }
            }
        }
        assert!(best >= 4.5, "{piece:?}: {best}");
    }
}

#[test]
fn small_labels_earn_a_warning_whose_size_would_do() {
    for look in ["preset=textbook", "preset=textbook axes", "margin=0"] {
        let warnings = |size: &str| {
            try_draw(&recipe(&format!("{look} order=5 labels=number size={size}")), Format::Svg).unwrap().1
        };
        let warning = warnings("6cm").remove(0);
        let wider = warning.split("a page ").nth(1).unwrap().split(' ').next().unwrap();
        assert!(warning.contains("6 pt") && warnings(&format!("{wider}cm")).is_empty(), "{warning}");
    }
}

#[test]
fn a_partial_board_shows_the_tiles_so_far_in_their_final_colors() {
    let pieces = reference::tiles(4, (5, 9));
    let fills =
        |until| Picture::png(&format!("order=4 hole=6,10 cell=16px margin=0 {until}")).fills(16, &pieces);
    let (all, by_tile, by_level) = (fills(""), fills("until-tile=30"), fills("until-level=2"));
    for (index, piece) in pieces.iter().enumerate() {
        assert_eq!(by_tile[index], if piece.number <= 30 { all[index] } else { [255; 3] });
        assert_eq!(by_level[index], if piece.level <= 2 { all[index] } else { [255; 3] });
    }
}

#[test]
fn steps_come_as_panels_files_pages_and_animation() {
    let svg = svg_text("order=2 steps=tiles");
    assert!(svg.contains(r#"aria-label="(e)""#) && !svg.contains(r#"aria-label="(f)""#));
    assert_eq!(
        svg.matches("<polygon").count(),
        (1 + 2 + 3 + 4 + 5) + 5,
        "the tiles so far, and a highlight each"
    );

    let desk = Desk::new();
    desk.run("tromino draw --order 3 --steps tiles --size 100px -o s{n}.png");
    assert_eq!(desk.files(), (1..=21).map(|n| format!("s{n:02}.png")).collect::<Vec<_>>());
    let frames: Vec<_> = desk.files().iter().map(|name| Picture::decode(&desk.read(name))).collect();
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1] && pair[0].height == pair[1].height));

    let pdf = draw("order=3 steps=levels pages", Format::Pdf);
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 3"));

    let gif = draw("order=2 steps=tiles cell=20px margin=0", Format::Gif);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&gif[..]).unwrap();
    let (mut screen, mut count) = (Picture { width: 80, height: 80, pixels: vec![[0; 4]; 80 * 80] }, 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (at, pixel) in frame.buffer.as_chunks().0.iter().enumerate() {
            let (x, y) = (
                usize::from(frame.left) + at % usize::from(frame.width),
                usize::from(frame.top) + at / usize::from(frame.width),
            );
            screen.pixels[y * 80 + x] = *pixel;
        }
        count += 1;
    }
    assert_eq!((count, decoder.repeat()), (6, gif::Repeat::Infinite));
    assert!(
        screen.difference(&Picture::png("order=2 cell=20px margin=0")) < 0.1,
        "it ends on the finished board"
    );
}

#[test]
fn proof_figures_have_their_parts() {
    let polygons = |figure: &str| svg_text(&format!("order=4 figure={figure}")).matches("<polygon").count();
    assert_eq!(["pieces", "base-cases", "nested"].map(polygons), [4, 4, 4]);
    assert_eq!(polygons("induction"), 1 + 1, "the centre tile and its heavy line");
    assert_eq!(polygons("reptile"), 4 + 1);
    let tex = String::from_utf8(draw("figure=induction", Format::Tikz)).unwrap();
    assert_eq!((tex.matches("$2^{k}$").count(), tex.matches("$2^{k-1}$").count()), (1, 2));
}

#[test]
fn users_text_stays_text() {
    let title = "<b>50% & $x_1$ \\input{a} -- ]]> \"Ж\" \u{7}\u{0}\u{ffff}";
    let recipe = recipe("order=2").set("title", title).unwrap().set("caption", "a_b & {c}\n100%").unwrap();
    let svg = try_draw(&recipe, Format::Svg).unwrap().0;
    parse_svg(&svg);
    assert!(!String::from_utf8(svg).unwrap().contains("<b>"));
    let tex = String::from_utf8(try_draw(&recipe, Format::Tikz).unwrap().0).unwrap();
    assert!(
        tex.contains(r"{a\_b \& \{c\}}")
            && tex.contains(r"{100\%}")
            && !tex.contains(r"\input")
            && tex.is_ascii()
    );
}

#[test]
fn a_character_that_no_font_has_is_an_error() {
    let error = recipe("title=a\u{10fffd}").figure().unwrap_err();
    assert!(error.to_string().contains("U+10FFFD") && error.hint().unwrap().contains("--font"));
}

#[test]
fn a_given_font_is_used_and_asked_for_again() {
    let desk = Desk::new();
    desk.write("slanted.ttf", include_bytes!("../../assets/fonts/NotoSans-Italic.ttf"));
    desk.run("tromino draw --caption Slanted --size 200px --font slanted.ttf -o own.png");
    assert!(desk.run("tromino draw --recipe own.png -o bundled.png").err.contains("--font"));
    assert!(Picture::decode(&desk.read("own.png")) != Picture::decode(&desk.read("bundled.png")));
    desk.run("tromino draw --recipe own.png --font slanted.ttf -o again.png");
    assert!(desk.read("again.png") == desk.read("own.png"));
    desk.refuses("tromino draw --font own.png -o t.png", "not a font");
}

#[test]
fn long_text_stays_on_the_page() {
    for layout in ["figure", "poster"] {
        let recipe = recipe(&format!("size=300x400px margin=10px layout={layout}"));
        let recipe =
            recipe.set("title", &"W".repeat(90)).unwrap().set("caption", &"word ".repeat(60)).unwrap();
        let picture = Picture::decode(&try_draw(&recipe, Format::Png).unwrap().0);
        for strip in [picture.crop(0, 0, 9, 400), picture.crop(291, 0, 9, 400), picture.crop(0, 393, 300, 7)]
        {
            assert!(strip.pixels.iter().all(|&pixel| pixel == [255; 4]), "{layout}");
        }
    }
}

#[test]
fn only_what_shows_counts_as_a_tile_or_a_step() {
    assert_eq!(svg_text("order=40 until-level=3").matches("<polygon").count(), 21);
    assert_eq!(svg_text("order=40 until-tile=7").matches("<polygon").count(), 7);
    let svg = svg_text("order=62 hole=2,2 window=1,1,4x4 steps=levels scheme=level legend");
    assert!(
        svg.contains("(b)") && !svg.contains("(c)") && svg.contains("level 61") && !svg.contains("level 60")
    );
}

#[test]
fn a_turned_window_is_cut_at_its_edge() {
    let picture = Picture::png("order=4 window=4,4,8x8 turn=45 size=200px margin=0");
    let outside =
        (0..200 * 200).filter(|at: &usize| (at % 200).abs_diff(100) + (at / 200).abs_diff(100) > 104);
    assert!(outside.map(|at| picture.pixels[at]).all(|pixel| pixel == [255; 4]));
}

#[test]
fn a_tikz_picture_has_the_size_that_was_asked_for() {
    let tex = String::from_utf8(draw("size=2x1in bleed=9pt", Format::Tikz)).unwrap();
    assert!(tex.contains(r"\useasboundingbox (0,0) rectangle (162,90);"));
}

#[test]
fn each_seed_gets_a_file_for_each_of_its_own_steps() {
    let (desk, options) = (Desk::new(), "-k 3 --hole random --window 1,1,3x3");
    desk.run(&format!("tromino draw {options} --steps tiles --seeds 1..8 -o {{seed}}-{{n}}.svg"));
    for seed in 1..=8 {
        let list = desk.run(&format!("tromino print {options} --seed {seed} --format csv")).text();
        let files = desk.files().into_iter().filter(|name| name.starts_with(&format!("{seed}-")));
        assert_eq!(files.count(), list.lines().count() - 1);
    }
}

#[test]
fn a_legend_has_the_levels_that_its_window_shows() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let hole = (random.u64(..16), random.u64(..16));
        let (top, left) = (random.u64(..16), random.u64(..16));
        let (rows, cols) = (random.u64(1..=(16 - top).min(5)), random.u64(1..=16 - left));
        let inside =
            |&(row, col): &(u64, u64)| (top..top + rows).contains(&row) && (left..left + cols).contains(&col);
        let svg = svg_text(&format!(
            "order=4 index-base=0 hole={},{} window={top},{left},{rows}x{cols} scheme=level legend",
            hole.0, hole.1
        ));
        let pieces = reference::tiles(4, hole);
        for level in 1..=4 {
            let shows = pieces.iter().any(|piece| piece.level == level && piece.cells.iter().any(inside));
            assert_eq!(svg.contains(&format!("\"level {level}\"")), shows);
        }
    }
}

#[test]
fn lines_of_no_width_are_not_drawn() {
    let tex = |options| String::from_utf8(draw(options, Format::Tikz)).unwrap();
    assert!(tex("grid grid-width=1px").contains("tromino grid"));
    assert!(!tex("grid hatch grid-width=0").contains("line width=0bp"));
}

#[test]
fn text_breaks_where_its_script_allows_and_may_be_a_keyword_in_capitals() {
    let lines = |title: &str| {
        let svg = try_draw(&recipe("size=120px").set("title", title).unwrap(), Format::Svg).unwrap().0;
        let svg = String::from_utf8(svg).unwrap();
        svg.split("aria-label=\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(lines("None"), ["None"]);
    assert_eq!(lines("An L\nby divide-and-conquering"), ["An L", "by divide-and-", "conquering"]);
    assert!(lines("none").is_empty());
}
