//! The files that a publisher takes: tagged PDF, and TikZ whose text is text.

use tromino::{Format, Setting};

use crate::support::{Desk, draw, recipe, try_draw};

const LESSON: &str = "preset=textbook order=2 hole=1,2 steps=tiles narrate caption=auto size=12cm";

fn text(options: &str, format: Format) -> String {
    String::from_utf8_lossy(&draw(options, format)).into_owned()
}

#[test]
fn files_declare_their_language() {
    assert!(text("order=1", Format::Svg).contains(r#"xml:lang="en""#));
    assert!(text("order=1", Format::Pdf).contains("/Lang (en)"));
    assert!(text(LESSON, Format::Html).contains(r#"<html lang="en">"#));
}

#[test]
fn a_pdf_without_alternative_text_does_not_claim_to_be_accessible() {
    let claims = |options| text(options, Format::Pdf).contains("<pdfuaid:part>");
    assert!(claims("order=1") && !claims("order=1 alt=none"));
}

#[test]
#[ignore = "needs Poppler"]
fn a_screen_reader_meets_the_title_the_figure_and_the_caption() {
    let desk = Desk::new();
    desk.write(
        "t.pdf",
        draw("order=2 labels=number title=Above alt=Between caption='In two\nlines'", Format::Pdf),
    );
    let tree = desk.run("pdfinfo -struct-text t.pdf").text();
    let places = ["Document", "\"Above\"", "Figure", "\"In two lines\""].map(|part| tree.find(part));
    assert!(places[0].is_some() && places.is_sorted(), "{tree}");
    assert!(String::from_utf8_lossy(&desk.read("t.pdf")).contains("/Alt (Between)"));
    desk.write("t.pdf", draw("order=2 title=Above", Format::Pdf));
    assert_eq!(desk.run("pdfinfo -struct t.pdf").text().matches("P (block)").count(), 1);
}

#[test]
fn tikz_keeps_text_as_text_and_has_no_parameter() {
    let tex = text(&format!("{LESSON} title='Ein „defektes“ Brett – Lösung'"), Format::Tikz);
    assert!(
        tex.len() < 60_000 && tex.contains("defektes") && !tex.contains("controls") && !tex.contains('#')
    );
    let tex = text("order=1 title=Доска caption=Board", Format::Tikz);
    assert!(tex.contains("controls") && tex.contains("{Board}") && !tex.contains("Доска"));
}

/// Compiles a document, and returns the text of its pages.
fn latex(desk: &Desk, class: &str, preamble: &str, body: &str) -> String {
    let head = format!(r"\documentclass{{{class}}}\usepackage{{tikz}}{preamble}");
    desk.write("page.tex", format!(r"{head}\begin{{document}}{body}\end{{document}}"));
    let log = desk.run("pdflatex -interaction=nonstopmode -halt-on-error page.tex").text();
    assert!(!log.contains("Missing character"), "{log}");
    desk.run("pdftotext page.pdf -").text()
}

#[test]
#[ignore = "needs pdflatex and Poppler"]
fn latex_sets_every_character_that_tikz_keeps_in_either_font_encoding() {
    let desk = Desk::new();
    let all = ('\u{a0}'..='\u{17f}').chain('\u{2009}'..='\u{2027}').chain("ȘșȚț\u{202f}‰‹›€™".chars());
    let lines = all.map(|character| format!("title='a{character}b' order=0"));
    // A character that no installed font has is refused.
    let figures = lines.filter_map(|line| try_draw(&recipe(&line), Format::Tikz).ok());
    let figures = figures.map(|(tex, _)| String::from_utf8(tex).unwrap());
    let nodes = Vec::from_iter(
        figures.filter_map(|tex| Some(tex.split_once("\\textbf{a")?.1.split_once("b}}")?.0.to_owned())),
    );
    assert!(nodes.len() > 220, "{}", nodes.len());
    for encoding in ["OT1", "T1"] {
        latex(
            &desk,
            "article",
            &format!(r"\tracinglostchars=2 \usepackage[{encoding}]{{fontenc}}"),
            &nodes.join(" "),
        );
    }
}

#[test]
#[ignore = "needs pdflatex, beamer and Poppler"]
fn every_figure_runs_the_overlay_and_can_be_pasted_into_a_beamer_frame() {
    let desk = Desk::new();
    let figures = Setting::named("figure").unwrap().choices().iter().map(|name| format!("figure={name}"));
    let looks =
        Vec::from_iter(figures.chain(["order=2 seeds=1..2 hole=distinct".into(), "order=1 title=#1".into()]));
    let frame = |look: &String| {
        let tex = text(&format!("preset=textbook size=6cm {look}"), Format::Tikz);
        format!("\\begin{{frame}}\n{tex}\n\\end{{frame}}\n")
    };
    let hook = r"\tikzset{tromino overlay/.code={\node at (1,1) {QQ};}}";
    let pages = latex(&desk, "beamer", hook, &looks.iter().map(frame).collect::<String>());
    assert_eq!(pages.split('\x0c').filter(|page| page.contains("QQ")).count(), looks.len(), "{pages}");
}
