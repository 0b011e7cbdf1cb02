//! Palettes as other programs export them.

use tromino::{Recipe, Setting};

use crate::support::Desk;

const COAST: &str = "#264653,#2a9d8f,#e9c4ff";

fn colors(value: &str) -> Result<String, tromino::Error> {
    let figure = Recipe::new().set_all([("palette", value), ("scheme", "tone")])?.figure()?;
    Ok(figure.value(Setting::named("palette").unwrap()).unwrap().to_string())
}

fn colors_in(contents: impl AsRef<[u8]>) -> Result<String, tromino::Error> {
    let desk = Desk::new();
    desk.write("palette.any", contents);
    colors(desk.path("palette.any").to_str().unwrap())
}

fn swatches(colors: &[(&[u8; 4], &[f32])]) -> Vec<u8> {
    let block = |kind: u16, body: Vec<u8>| {
        [&kind.to_be_bytes()[..], &(body.len() as u32).to_be_bytes(), &body].concat()
    };
    let name = [0, 2, 0, b'c', 0, 0];
    let mut file = [&b"ASEF\0\x01\0\0\0\0\0\x05"[..], &block(0xc001, name.into())].concat();
    for (model, values) in colors {
        let values: Vec<_> = values.iter().flat_map(|value| value.to_be_bytes()).collect();
        file.extend(block(1, [&name[..], &model[..], &values, &[0, 2]].concat()));
    }
    [file, block(0xc002, Vec::new())].concat()
}

#[test]
fn every_text_format_gives_its_colors_and_no_others() {
    for text in [
        ";paint.net Palette File\r\n;Colors: 4\r\nFF264653\r\nFF2a9d8f\r\n00000000\r\nFFe9c4ff\r\n",
        "FF264653\nFF2A9D8F\nFFE9C4FF\n",
        "264653ff\n2a9d8fff\ne9c4ffff\n",
        "JASC-PAL\r\n0100\r\n3\r\n38 70 83\r\n42 157 143\r\n233 196 255\r\n",
        "JASC-PAL\n0100\n256\n0 0 0 0\n38 70 83 255\n42 157 143 255\n233 196 255\n",
        "GIMP Palette\nName: Coast\n#decade\n#123456\n# 12 34 56\n38 70 83\t0\n42 157 143\n233 196 255 c\n",
        "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0 Clear\n38 70 83 255 a\n42 157 143 255 b\n233 196 255 255 c\n",
    ] {
        assert_eq!(colors_in(text).unwrap(), COAST, "{text}");
    }
}

#[test]
fn padding_and_translucent_copies_add_no_colors() {
    let paint = format!("FF264653\n802A9D8F\nFFE9C4FF\n80264653\n{}", "FFFFFFFF\n".repeat(92));
    let jasc = format!("JASC-PAL\n0100\n256\n38 70 83\n42 157 143\n233 196 255\n{}", "0 0 0\n".repeat(253));
    for text in [format!("; paint.net Palette File\n{paint}"), paint, jasc] {
        assert_eq!(colors_in(&text).unwrap(), COAST, "{text}");
    }
    assert_eq!(colors_in("264653\nffffff\nffffff\n").unwrap(), "#264653,#ffffff,#ffffff");
}

#[test]
fn adobe_swatches_are_read_in_every_color_model() {
    // Lab under D50 of pure red is from CSS Color 4, and no ink at all is white paper.
    let file = swatches(&[
        (b"RGB ", &[0.2, 0.4, 1.0]),
        (b"Gray", &[0.2]),
        (b"LAB ", &[0.5429, 80.8, 69.89]),
        (b"CMYK", &[0.0; 4]),
    ]);
    assert_eq!(colors_in(&file).unwrap(), "#3366ff,#333333,#ff0000,#ffffff");
    assert!(colors_in(&file[..file.len() - 9]).unwrap_err().to_string().contains("damaged"));
}

#[test]
fn any_other_binary_file_is_named_as_such() {
    for bytes in [&b"RIFF\x10\x04\0\0PAL data"[..], b"\x26\x46\x53\x2a\x9d\x8f\x11\x05\x99"] {
        assert!(colors_in(bytes).unwrap_err().to_string().contains("binary"));
    }
}

#[test]
fn a_pages_number_in_a_link_is_no_color() {
    assert_eq!(colors("https://coolors.co/palette/264653-2a9d8f-e9c4ff").unwrap(), COAST);
    assert_eq!(colors("https://www.color-hex.com/color/264653").unwrap(), "#264653");
    for link in ["https://www.color-hex.com/color-palette/104061", "https://lospec.com/palette-list/decade"] {
        assert!(colors(link).unwrap_err().to_string().contains("no colors"), "{link}");
    }
}
