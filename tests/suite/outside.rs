//! Checks by outside programs, which `.ci/run` installs. Run them with `cargo test -- --ignored`.

use tromino::Format;

use crate::random::random_recipe;
use crate::support::{Desk, Picture, draw, in_project, try_draw};

const LOOKS: [&str; 6] = [
    "preset=textbook labels=number axes grid title=Title",
    "preset=grayscale figure=induction",
    "preset=groove",
    "preset=frost",
    "preset=deco",
    "outline=12% outline-color=#0008 window=2,2,9x9 margin=5%",
];

fn poppler(desk: &Desk, pdf: &str) -> Picture {
    desk.run(&format!("pdftoppm -r 384 -png -singlefile {pdf} page"));
    Picture::decode(&desk.read("page.png")).reduced(4)
}

#[test]
#[ignore = "needs librsvg, Poppler, qpdf and pngcheck"]
fn other_renderers_draw_what_we_draw() {
    let desk = Desk::new();
    for look in LOOKS.map(|look| format!("{look} size=4x5in dpi=96")) {
        for (name, format) in [("t.png", Format::Png), ("t.svg", Format::Svg), ("t.pdf", Format::Pdf)] {
            desk.write(name, draw(&look, format));
        }
        desk.run("pngcheck t.png");
        desk.run("qpdf --check t.pdf");
        desk.run("rsvg-convert --width 384 --height 480 t.svg -o svg.png");
        for theirs in [Picture::decode(&desk.read("svg.png")), poppler(&desk, "t.pdf")] {
            let difference = theirs.difference(&Picture::png(&look));
            assert!(difference < 4.0, "{look}: {difference}");
        }
    }
}

#[test]
#[ignore = "needs qpdf and Poppler"]
fn a_gray_pdf_has_its_exact_size_and_only_grays() {
    let desk = Desk::new();
    desk.run("tromino draw --preset grayscale --labels number --size 8x6cm -o t.pdf");
    assert!(desk.run("pdfinfo t.pdf").text().contains("226.772 x 170.079"));
    let plain = desk.run("qpdf --qdf t.pdf -");
    let operators: Vec<_> =
        plain.text().lines().filter_map(|line| line.rsplit(' ').next().map(String::from)).collect();
    assert!(
        operators.contains(&"g".into())
            && !operators.contains(&"rg".into())
            && !operators.contains(&"RG".into())
    );
    assert!(desk.feed("tromino recipe --recipe -", &plain.out).text().contains("labels = \"number\""));
}

#[test]
#[ignore = "needs qpdf"]
fn random_recipes_give_sound_pdfs() {
    let desk = Desk::new();
    let pdfs = (1000..1060)
        .filter_map(|seed| try_draw(&random_recipe(&mut fastrand::Rng::with_seed(seed)).1, Format::Pdf).ok());
    let pdfs: Vec<_> = pdfs.collect();
    assert!(pdfs.len() > 30);
    for (pdf, _) in pdfs {
        desk.write("t.pdf", pdf);
        desk.run("qpdf --check t.pdf");
    }
}

#[test]
#[ignore = "needs pdflatex and Poppler"]
fn latex_sets_our_tikz_as_we_draw_it() {
    let desk = Desk::new();
    let page =
        r"\documentclass{article}\paperwidth=4in\paperheight=5in\usepackage{tikz}\hoffset=-1in\voffset=-1in";
    desk.write("page.tex", format!(r"{page}\begin{{document}}\shipout\hbox{{\input{{t}}}}\end{{document}}"));
    let hostile = r#"caption='50% & $x_1$ \\bad{} ~^<|>"` é' title=Жук"#;
    for look in
        [LOOKS[0], LOOKS[1], LOOKS[2], LOOKS[5], hostile].map(|look| format!("{look} size=4x5in dpi=96"))
    {
        desk.write("t.tex", draw(&look, Format::Tikz));
        desk.run("pdflatex -interaction=nonstopmode -halt-on-error page.tex");
        let difference = poppler(&desk, "page.pdf").difference(&Picture::png(&look));
        assert!(difference < 4.0, "{look}: {difference}");
    }
}

#[test]
#[ignore = "needs pdflatex and Poppler"]
fn an_author_restyles_tikz_and_draws_on_it_in_cells() {
    let desk = Desk::new();
    desk.write("t.tex", draw("order=2 hole=1,1 size=4in margin=0", Format::Tikz));
    let page = [
        r"\documentclass{article}\paperwidth=4in\paperheight=4in\usepackage{tikz}\hoffset=-1in\voffset=-1in",
        r"\tikzset{tromino outlines/.style={draw=blue, line width=9pt},",
        r"tromino overlay/.code={\fill[red] (4,2) circle (4mm);}}",
        r"\begin{document}\shipout\hbox{\input{t}}\end{document}",
    ];
    desk.write("page.tex", page.join("\n"));
    desk.run("pdflatex -interaction=nonstopmode -halt-on-error page.tex");
    let picture = poppler(&desk, "page.pdf");
    assert_eq!((picture.at(192, 48), picture.at(336, 144)), ([0, 0, 255], [255, 0, 0]));
}

#[test]
#[ignore = "needs pdflatex and Poppler"]
fn the_handout_builds_on_two_pages() {
    let desk = Desk::new();
    for name in ["handout.tex", "build.sh"] {
        std::fs::copy(in_project("examples/handout").join(name), desk.path(name)).unwrap();
    }
    assert_eq!(desk.run("sh build.sh").err, "");
    assert!(
        desk.run("pdfinfo handout.pdf")
            .text()
            .lines()
            .any(|line| line.split_whitespace().eq(["Pages:", "2"]))
    );
}

#[test]
#[ignore = "needs librsvg"]
fn an_order_11_svg_opens_elsewhere() {
    let desk = Desk::new();
    desk.run("tromino draw --order 11 --size 512px -o t.svg -o t.png");
    desk.run("rsvg-convert t.svg -o theirs.png");
    let [ours, theirs] = ["t.png", "theirs.png"].map(|name| Picture::decode(&desk.read(name)).reduced(8));
    assert!(ours.difference(&theirs) < 6.0);
}

#[test]
#[ignore = "needs a Chinese font"]
fn a_chinese_title_falls_back_to_an_installed_font() {
    let desk = Desk::new();
    assert!(desk.run("tromino draw --title 棋盘覆盖 -o a.png").err.contains("from this machine"));
    desk.run("tromino draw --title 分治算法 -o b.png");
    assert!(
        Picture::decode(&desk.read("a.png")) != Picture::decode(&desk.read("b.png")),
        "empty boxes would look alike"
    );
}
