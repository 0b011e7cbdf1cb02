//! Inks, plates, pens and PDFs for a press.

use resvg::usvg;
use tromino::Format;

use crate::support::{Desk, Picture, draw, parse_svg, recipe, svg_text, try_draw};

const INKS: [(&str, [u8; 3]); 3] =
    [("ff48b0", [255, 72, 176]), ("0078bf", [0, 120, 191]), ("ffe800", [255, 232, 0])];

#[test]
fn a_plate_is_black_just_where_its_ink_shows() {
    let desk = Desk::new();
    let look = "--preset groove --palette ff48b0,0078bf,ffe800 --inks --title none --caption none";
    desk.run(&format!("tromino draw {look} --size 600x800px -o all.png -o plate-{{ink}}.png -o all.svg"));
    let all = Picture::decode(&desk.read("all.png"));
    let svg = String::from_utf8(desk.read("all.svg")).unwrap();
    for (hex, [r, g, b]) in INKS {
        let plate = Picture::decode(&desk.read(&format!("plate-{hex}.png")));
        let both = all.pixels.iter().zip(&plate.pixels);
        let (inked, black): (Vec<_>, Vec<_>) =
            both.map(|(all, plate)| (*all == [r, g, b, 255], *plate == [0, 0, 0, 255])).unzip();
        let agree = inked.iter().zip(&black).filter(|(a, b)| **a && **b).count();
        let either = inked.iter().zip(&black).filter(|(a, b)| **a || **b).count();
        assert!(agree > 10_000 && agree * 100 > either * 95, "{hex}: {agree} of {either}");
        assert_eq!(
            svg.lines().filter(|line| line.contains("inkscape:label") && line.contains(hex)).count(),
            1
        );
    }
}

#[test]
fn too_few_inks_are_reported() {
    let (_, warnings) = try_draw(&recipe("order=4 palette=red,blue inks"), Format::Svg).unwrap();
    assert!(warnings.iter().any(|warning| warning.contains("neighbor")), "{warnings:?}");
}

fn paths<'a>(group: &'a usvg::Group, all: &mut Vec<&'a usvg::Path>) {
    assert!(group.clip_path().is_none(), "a plotter ignores clipping");
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => paths(group, all),
            usvg::Node::Path(path) => all.push(path),
            _ => {}
        }
    }
}

#[test]
fn a_pen_only_strokes_and_stays_within_the_margin() {
    for look in [
        "preset=plotter order=6 merge=0.3 view=75% hatch",
        "preset=plotter order=6 merge=0.3 view=75% round=0.5",
        "preset=plotter order=6 merge=0.3 view=75% round=0.5 face=stripes",
        "preset=wire background=none title=none caption=none",
    ] {
        let tree = parse_svg(&draw(&format!("{look} size=8x10in margin=1in"), Format::Svg));
        let mut all = Vec::new();
        paths(tree.root(), &mut all);
        assert!(!all.is_empty());
        for path in all {
            let bounds = path.data().clone().transform(path.abs_transform()).unwrap().compute_tight_bounds();
            let bounds = bounds.unwrap();
            assert!(path.fill().is_none(), "{look}");
            assert!(
                bounds.left().min(bounds.top()) > 95.0 && bounds.right() < 673.0 && bounds.bottom() < 865.0,
                "{look}: {bounds:?}"
            );
        }
    }
}

#[test]
fn svg_text_is_outlines_unless_asked_and_stays_text() {
    assert!(!svg_text("title=A").contains("<text"));
    let svg = svg_text("title='a<b&c' text-as=text");
    assert!(svg.contains("<text") && svg.contains(">a&lt;b&amp;c<"));
    parse_svg(svg.as_bytes());
}

#[test]
fn a_pdf_for_the_press_is_dated_by_the_environment() {
    let desk = Desk::new();
    let dated = |seconds: &str| {
        let mut command = desk.command("tromino draw --cmyk --size 5cm -o t.pdf");
        assert!(command.env("SOURCE_DATE_EPOCH", seconds).output().unwrap().status.success());
        desk.read("t.pdf")
    };
    let pdf = dated("86400");
    assert!(pdf == dated("86400") && pdf != dated("0"));
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.contains("1970-01-02T00:00:00") && text.contains("PDF/X-4"));
}

#[test]
fn a_proof_dulls_what_no_press_can_print_and_says_so() {
    let look = "order=2 palette=00f,0f0,f0f outline=none margin=0 size=64px cmyk";
    let (png, warnings) = try_draw(&recipe(look), Format::Png).unwrap();
    assert!(warnings.iter().any(|warning| warning.contains("gamut")), "{warnings:?}");
    let screen_only = [[0, 0, 255, 255], [0, 255, 0, 255], [255, 0, 255, 255]];
    assert!(Picture::decode(&png).pixels.iter().all(|pixel| !screen_only.contains(pixel)));
}

#[test]
fn translucent_squares_share_their_opacity_in_a_pdf() {
    let pdf = crate::support::draw("order=5 fill=dark=#ff000080", Format::Pdf);
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/ca ").count(), 1);
}

#[test]
#[ignore = "needs Poppler"]
fn an_invisible_character_does_not_stand_for_the_spaces_of_a_pdf() {
    let desk = Desk::new();
    desk.run("tromino draw -k 2 --caption '\u{200e}Tro\u{ad}minoes tile a board' -o t.pdf");
    assert_eq!(desk.run("pdftotext t.pdf -").text().trim(), "Trominoes tile a board");
}

#[test]
fn a_profile_must_be_for_cmyk() {
    let desk = Desk::new();
    desk.write("screen.icc", include_bytes!("../../assets/profiles/sRGB.icc"));
    desk.write("notes.icc", "not a profile");
    for name in ["screen.icc", "notes.icc"] {
        desk.refuses(&format!("tromino draw --cmyk {name} -o t.pdf"), name);
    }
}

#[test]
#[ignore = "needs Poppler"]
fn pdf_text_can_be_found_and_its_boxes_are_true() {
    let desk = Desk::new();
    let page = "--size 4x5in --bleed 9pt --crop-marks";
    desk.run(&format!("tromino draw --order 2 --labels number --title 'Größe 棋盘' {page} -o t.pdf"));
    let text = desk.run("pdftotext t.pdf -").text();
    assert!(["Größe", "棋盘", "1", "5"].iter().all(|word| text.contains(word)), "{text}");
    let info = desk.run("pdfinfo -box t.pdf").text();
    let [media, bleed, trim] = ["MediaBox:", "BleedBox:", "TrimBox:"].map(|name| {
        let line = info.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        let edges: Vec<f64> = line.split_whitespace().map(|edge| edge.parse().unwrap()).collect();
        (edges[2] - edges[0]).round()
    });
    assert!(trim == 288.0 && bleed == 306.0 && media > 320.0, "{info}");
}

#[test]
#[ignore = "needs Ghostscript"]
fn black_lines_separate_into_one_ink() {
    let desk = Desk::new();
    for press in ["off", "on"] {
        desk.run(&format!(
            "tromino draw --preset lineart --labels number --size 6cm --cmyk {press} -o t.pdf"
        ));
        let report = desk.run("gs -q -sDEVICE=inkcov -o - t.pdf").text();
        let coverage: Vec<f64> = report.split_whitespace().map_while(|share| share.parse().ok()).collect();
        assert!(coverage[..3] == [0.0; 3] && coverage[3] > 0.02, "{report}");
    }
}

#[test]
#[ignore = "needs veraPDF"]
fn every_pdf_is_pdf_a_and_pdf_ua() {
    let desk = Desk::new();
    let looks = [
        "preset=textbook labels=number title=棋盘",
        "preset=grayscale steps=levels pages",
        "preset=frost size=a5 bleed=3mm",
        "outline-color=#0008",
        "preset=sun size=a5 crop-marks cmyk",
        "order=2 steps=tiles narrate pages title=q\u{323}\u{301}ﬁfi",
    ];
    for (index, look) in looks.iter().enumerate() {
        desk.write(&format!("{index}.pdf"), draw(look, Format::Pdf));
    }
    for standard in ["2b", "ua1"] {
        let report =
            desk.run(&format!("verapdf -f {standard} --format text {}", desk.files().join(" "))).text();
        assert_eq!(report.matches("PASS").count(), looks.len(), "{report}");
    }
}

/// How many pixels are lighter than black while both their neighbors in a row or a column are black.
fn cracks(plate: &Picture) -> usize {
    let gray = |x: usize, y: usize| plate.at(x, y)[0];
    let is_crack = |&(x, y): &(usize, usize)| {
        gray(x, y) > 8 && (gray(x - 1, y) | gray(x + 1, y) == 0 || gray(x, y - 1) | gray(x, y + 1) == 0)
    };
    (1..plate.height - 1).flat_map(|y| (1..plate.width - 1).map(move |x| (x, y))).filter(is_crack).count()
}

#[test]
fn tiles_of_one_ink_leave_no_cracks_on_its_plate() {
    for face in ["flat", "stripes", "bevel"] {
        let look = format!(
            "order=5 merge=0.5 scheme=tone inks clamp contrast=0 palette=0078bf,0078bf outline=none face={face} cross=off size=777px"
        );
        let plate = recipe(&look).figure().unwrap().plate(tromino::Color::hex(0x0078bf)).unwrap();
        let [png, svg] = [Format::Png, Format::Svg].map(|format| {
            let mut file = Vec::new();
            plate.export_to(format, &mut file).map(|_| file).unwrap()
        });
        assert_eq!([cracks(&Picture::decode(&png)), cracks(&Picture::of_svg(&svg))], [0, 0], "{face}");
    }
}

#[test]
fn a_mosaic_in_inks_waives_contrast_unless_it_is_given() {
    let contrast = |recipe: tromino::Recipe| {
        recipe.figure().unwrap().value(tromino::Setting::named("contrast").unwrap()).unwrap().to_string()
    };
    let stored = |look: &str| {
        tromino::Recipe::new().load_from(recipe(look).figure().unwrap().to_toml().as_bytes()).unwrap()
    };
    assert_eq!(contrast(recipe("word=L inks")), "0");
    assert_eq!(contrast(stored("word=L tiles=50").set("inks", "on").unwrap()), "0");
    assert_eq!(contrast(stored("word=L tiles=50 inks contrast=0.02")), "0.02");
    assert_eq!(contrast(recipe("inks")), "0.02");
}

#[test]
fn extra_plates_are_listed_with_their_options() {
    let said = Desk::new().run("tromino draw --order 2 --inks --palette red,blue --contrast 0 --hole-color tan --title T -o p{ink}.png").err;
    for part in [
        "5 plates",
        "ff0000, 0000ff from the palette",
        "d2b48c from --hole-color",
        "222222 from --outline-color",
        "000000 from --text-color",
    ] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn the_flat_editions_print_from_a_few_plates_and_leave_the_paper_bare() {
    for (preset, most) in [("meander", 4), ("blocks", 6), ("thread", 4)] {
        for seed in 0..12 {
            let look = format!("preset={preset} seed={seed} inks size=100x140px");
            let inks = recipe(&look).figure().unwrap().inks().unwrap();
            let [red, green, blue, _] = Picture::png(&look).pixels[0];
            let paper = tromino::Color::hex(u32::from_be_bytes([0, red, green, blue]));
            assert!(inks.len() <= most && !inks.contains(&paper), "{preset} {seed}: {inks:?}");
        }
    }
    let white_ink = |paper: &str| {
        let figure = recipe(&format!("inks palette=white,red,blue background={paper}")).figure().unwrap();
        figure.inks().unwrap().contains(&tromino::Color::hex(0xffffff))
    };
    assert_eq!(["white", "black", "transparent"].map(white_ink), [false, true, true]);
}

/// Each straight piece of every path, with its ends in order and rounded.
fn segments(look: &str) -> Vec<[(i32, i32); 2]> {
    let (tree, mut all) = (parse_svg(&draw(look, Format::Svg)), Vec::new());
    let mut found = Vec::new();
    paths(tree.root(), &mut found);
    for path in found {
        assert!(path.fill().is_none(), "{look}");
        let data = path.data().clone().transform(path.abs_transform()).unwrap();
        let is_closed = data.segments().last() == Some(resvg::tiny_skia::PathSegment::Close);
        let points: Vec<_> = data
            .points()
            .iter()
            .chain(data.points().first().filter(|_| is_closed))
            .map(|point| (point.x.round() as i32, point.y.round() as i32))
            .collect();
        all.extend(points.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]));
    }
    all
}

#[test]
fn a_cut_file_has_no_paper_a_closed_edge_and_each_border_once() {
    let cut = "scheme=none join hole-color=none cross=off background=wheat size=400x400px margin=40px";
    type Segment = [(i32, i32); 2];
    let length = |look: &str, wanted: &dyn Fn(&Segment) -> bool| -> i32 {
        segments(&format!("{cut} {look}"))
            .into_iter()
            .filter(wanted)
            .map(|[a, b]| b.0 - a.0 + (b.1 - a.1).abs())
            .sum()
    };
    let on_the_edge = |[a, b]: &[(i32, i32); 2]| {
        [40, 360].iter().any(|&side| (a.0, b.0) == (side, side) || (a.1, b.1) == (side, side))
    };
    assert_eq!(length("order=5 view=8", &on_the_edge), 4 * 320);
    // One tile and the hole, in cells of 160 px, have ten edges of a cell between them.
    let is_long = |[a, b]: &[(i32, i32); 2]| b.0 - a.0 + (b.1 - a.1).abs() > 100;
    assert_eq!(length("order=1 round=0.2", &is_long), 10 * 160);
}

#[test]
fn a_pdf_claims_only_the_standards_that_it_meets() {
    let pdf = |look: &str| String::from_utf8_lossy(&draw(look, Format::Pdf)).into_owned();
    for (size, is_pdf_a) in [("200in", true), ("201in", false), ("2pt", false)] {
        let pdf = pdf(&format!("order=1 size={size}"));
        assert_eq!([pdf.contains("<pdfaid:part>"), pdf.contains("GTS_PDFA1")], [is_pdf_a; 2], "{size}");
    }
    assert!(pdf("order=1").starts_with("%PDF-1.4") && pdf("order=1 cmyk").starts_with("%PDF-1.6"));
}

#[test]
fn dark_grays_print_distinct_and_in_order() {
    for palette in ["atlas", "grays"] {
        let proof = |gray: u8| {
            Picture::png(&format!(
                "order=1 palette={palette} cmyk size=20px margin=30% background={gray},{gray},{gray}"
            ))
        };
        let printed =
            [0, 20, 30, 40, 50, 60].map(|gray| proof(gray).at(0, 0).map(u32::from).iter().sum::<u32>());
        assert!(printed.is_sorted_by(|a, b| a < b), "{palette}: {printed:?}");
    }
}

/// The inks of each pixel that is nearly all black ink, as Ghostscript separates `t.pdf`.
fn black_pixels(desk: &Desk, options: &str) -> Vec<[u8; 4]> {
    desk.run(&format!("gs -q -sDEVICE=pamcmyk32 {options} -o t.pam t.pdf"));
    let pam = desk.read("t.pam");
    let pixels = &pam[pam.windows(7).position(|word| word == b"ENDHDR\n").unwrap() + 7..];
    pixels.as_chunks::<4>().0.iter().copied().filter(|inks| inks[3] > 240).collect()
}

#[test]
#[ignore = "needs Ghostscript"]
fn a_figures_black_is_one_ink_in_the_hole_too() {
    let desk = Desk::new();
    desk.run("tromino draw --preset textbook --order 2 --labels number --cmyk -o t.pdf");
    let black = black_pixels(&desk, "-r100 -dOverprint=/disable");
    assert!(black.len() > 5000 && black.iter().all(|inks| inks[..3] == [0; 3]));
}

#[test]
#[ignore = "needs Ghostscript"]
fn black_text_and_thin_lines_overprint() {
    let desk = Desk::new();
    let look = "--order 2 --palette cyan,0ee,0dd --labels number --outline-color black --hole-color cyan --margin 0 --size 4cm --cmyk";
    for outline in ["1pt", "none"] {
        desk.run(&format!("tromino draw {look} --outline {outline} -o t.pdf"));
        let black = black_pixels(&desk, "-r200");
        let alone = black.iter().filter(|inks| inks[..3] == [0; 3]).count();
        assert!(black.len() > 300 && alone * 10 < black.len(), "{outline}: {alone} of {}", black.len());
    }
}
