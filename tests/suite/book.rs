//! The author's whole figure: panels, languages and narration.

use crate::support::{Desk, Picture};

const PAPER: [u8; 4] = [255, 0, 255, 255];

fn text(desk: &Desk, name: &str) -> String {
    String::from_utf8(desk.read(name)).unwrap()
}

/// The lengths of the stretches along a line of pixels that are not paper.
fn stretches(pixels: impl Iterator<Item = [u8; 4]>) -> Vec<usize> {
    let is_inked = Vec::from_iter(pixels.map(|pixel| pixel != PAPER));
    is_inked.chunk_by(bool::eq).filter(|run| run[0]).map(<[_]>::len).collect()
}

#[test]
fn panels_share_one_scale_fill_the_width_and_redraw() {
    let desk = Desk::new();
    desk.run("tromino draw --order 3 --hole random --seed 5 --background magenta --size 900px --panel labels=number --panel order=2 --panel board=2x3 -o a.png");
    let picture = Picture::decode(&desk.read("a.png"));
    let widths =
        stretches(picture.pixels.chunks(900).nth(picture.height * 45 / 100).unwrap().iter().copied());
    let [eight, four, three] = widths[..] else { panic!("{widths:?}") };
    assert!(picture.width == 900 && eight + four + three > 800, "{widths:?}");
    // Each has half an outline on both sides.
    let cell = (eight - four) as f64 / 4.0;
    assert!(((four - three) as f64 - cell).abs() < 2.0, "{widths:?}");
    desk.run("tromino draw --recipe a.png -o b.png");
    assert!(Picture::decode(&desk.read("b.png")).pixels == picture.pixels);
}

#[test]
fn panels_have_letters_captions_and_a_sign() {
    let desk = Desk::new();
    desk.write("figure.toml", "version = 2\norder = 2\nbetween = '='\npanel = [\"until-tile=0 grid caption='Ann’s #1 board'\", 'fill=1,1=#f00']");
    desk.run("tromino draw --recipe figure.toml --size 12cm -o a.tex -o a.svg");
    desk.run("tromino draw --recipe a.svg -o b.tex");
    for source in [text(&desk, "a.tex"), text(&desk, "b.tex")] {
        assert!(["(a) Ann", "(b)", "$=$"].iter().all(|words| source.contains(words)), "{source}");
    }
    desk.refuses("tromino draw --panel lables=number -o t.png", "`labels`");
    desk.refuses("tromino draw --panel size=a4 -o t.png", "one page and one scale");
    desk.refuses("tromino draw --order 2 --panel grid --panel hole=9,9 -o t.png", "--panel 2");
}

#[test]
fn a_lesson_is_in_the_books_language() {
    let desk = Desk::new();
    desk.run("tromino draw --order 2 --hole 1,2 --steps tiles --narrate --caption auto --lang de -o l.html");
    let page = text(&desk, "l.html");
    for words in
        ["lang=\"de\"", ">Weiter<", "Dem Quadranten oben links fehlt", "Zeile 1, Spalte 2", "Stein für Stein"]
    {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains("[[next") && !page.contains(" squares"));
    desk.refuses("tromino draw --lang tlh -o t.png", "en, zh, de, es, fr");
}

#[test]
fn narration_of_version_1_keeps_its_words() {
    let desk = Desk::new();
    let says = |options: &str, words: &str| {
        desk.run(&format!("tromino draw {options} -o l.html"));
        text(&desk, "l.html").contains(words)
    };
    desk.write("old.toml", "version = 1\norder = 2\nsteps = 'tiles'\nnarrate = true");
    desk.run("tromino draw --recipe old.toml -o old.svg");
    assert!(says("--recipe old.toml", "so tile 1 covers") && says("--recipe old.svg", "so tile 1 covers"));
    assert!(says("--recipe old.svg --narrate", "so the first tile takes one from each"));
}

#[test]
fn panels_show_the_photograph_of_the_whole() {
    let desk = Desk::new();
    desk.write("cat.jpg", include_bytes!("../../examples/cat.jpg"));
    desk.run("tromino draw --image cat.jpg --tiles 200 --panel scheme=image --panel scheme=tone --size 200px -o a.png");
    desk.run("tromino draw --recipe a.png -o b.png");
    assert!(Picture::decode(&desk.read("a.png")).pixels == Picture::decode(&desk.read("b.png")).pixels);
}

#[test]
#[ignore = "needs a Chinese font"]
fn a_panels_chinese_caption_has_its_own_glyphs() {
    let desk = Desk::new();
    let drawn = |caption: &str| {
        desk.run(&format!(
            "tromino draw --order 1 --lang zh --panel grid --panel caption={caption} -o a.png"
        ));
        Picture::decode(&desk.read("a.png")).pixels
    };
    // Empty boxes would all look alike.
    assert!(drawn("棋盘") != drawn("骨牌"));
}
