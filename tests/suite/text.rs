//! Text in files: what can be copied from it, and how it lies on the page.

use tromino::Format;

use crate::support::{Desk, Picture, recipe, svg_text, try_draw};

const LATIN_MODERN: &str = "/usr/share/texmf/fonts/opentype/public/lm/lmroman10-regular.otf";
const NOTO: &str = "/usr/share/fonts/truetype/noto";

#[test]
#[ignore = "needs Poppler and the Noto fonts"]
fn text_copied_from_a_pdf_is_what_was_typed() {
    let desk = Desk::new();
    for title in ["Mean x̄ of x", "x of x̄ and q̣̇ or q", "किताब की कीमत", "office ﬁle"]
    {
        desk.run(&format!(
            "tromino draw --order 2 --font {NOTO}/NotoSansDevanagari-Regular.ttf --title '{title}' -o t.pdf"
        ));
        assert_eq!(desk.run("pdftotext t.pdf -").text().trim(), title);
    }
}

#[test]
#[ignore = "needs the Noto fonts"]
fn a_tall_script_fits_on_the_page() {
    for layout in ["figure", "poster margin=1%"] {
        let words = "title=نستعلیق_کمپیوٹر caption=نستعلیق_کمپیوٹر".replace('_', "\\ ");
        let look = format!(
            "order=2 size=600x600px font-size=40px layout={layout} font={NOTO}/NotoNastaliqUrdu-Regular.ttf"
        );
        let picture = Picture::png(&format!("{look} {words}"));
        assert!((0..600).all(|x| picture.at(x, 0) == [255; 3] && picture.at(x, 599) == [255; 3]), "{layout}");
    }
}

#[test]
#[ignore = "needs Latin Modern"]
fn latin_moderns_bold_and_italic_are_found() {
    for font in [LATIN_MODERN, "'Latin Modern Roman'"] {
        let svg = svg_text(&format!("order=1 font={font} title=T caption=$x$ math text-as=text"));
        assert!(svg.contains(r#"font-weight="700""#) && svg.contains(r#"font-style="italic""#), "{font}");
    }
}

#[test]
fn a_font_that_may_not_be_embedded_is_reported() {
    let (desk, mut font) = (Desk::new(), include_bytes!("../../assets/fonts/NotoSans-Regular.ttf").to_vec());
    let entry = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[entry + 8..][..4].try_into().unwrap()) as usize;
    // This bit of `fsType` restricts embedding.
    font[table + 9] = 2;
    desk.write("own.ttf", font);
    assert!(desk.run("tromino draw --font own.ttf --title T -o t.pdf").err.contains("cannot be embedded"));
    assert_eq!(desk.run("tromino draw --font own.ttf --title T --text-as outlines -o t.pdf").err, "");
}

#[test]
fn an_exponent_in_svg_text_is_placed_from_its_base() {
    let look = r"order=1 math text-as=text font-size=100px size=2000px caption='$2^n\times2^n$'";
    let svg = String::from_utf8(try_draw(&recipe(look), Format::Svg).unwrap().0).unwrap();
    let number = |span: &str, name: &str| {
        span.split(&format!("{name}=\"")).nth(1)?.split('"').next()?.parse::<f64>().ok()
    };
    let moves: Vec<_> = svg
        .split("<tspan ")
        .skip(2)
        .map(|span| (number(span, "dx").unwrap(), number(span, "dy").unwrap()))
        .collect();
    // Up to n, down to ×, on to 2, and up to n.
    assert_eq!(Vec::from_iter(moves.iter().map(|step| step.1)), [-42.0, 42.0, 0.0, -42.0]);
    assert!(moves[0].0 == 3.0 && moves[3].0 == 3.0 && moves[2].0 > 10.0, "{moves:?}");
}
