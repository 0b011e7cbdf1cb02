//! Motifs, faces that leave the paper bare, and where palettes come from.

use std::collections::HashSet;

use tromino::Setting;

use crate::reference;
use crate::support::{Desk, Picture, Rgb, svg_text};

/// Lightness on a coarse grid, less its mean and scaled to length 1.
fn pattern(options: &str) -> Vec<f64> {
    let coarse =
        Picture::png(&format!("{options} size=192x256px margin=0 title=none caption=none")).reduced(16);
    let light: Vec<_> = coarse.pixels.iter().map(|&[r, g, b, _]| reference::luminance([r, g, b])).collect();
    let mean = light.iter().sum::<f64>() / light.len() as f64;
    let length = light.iter().map(|value| (value - mean).powi(2)).sum::<f64>().sqrt();
    light.iter().map(|value| (value - mean) / length).collect()
}

#[test]
fn each_seed_gives_a_motif_another_picture() {
    for motif in Setting::named("motif").unwrap().choices().iter().filter(|&&name| name != "hole") {
        let patterns: Vec<_> =
            (1..=6).map(|seed| pattern(&format!("preset=scatter motif={motif} seed={seed}"))).collect();
        let pairs = (0..6).flat_map(|a| (0..a).map(move |b| (a, b)));
        let correlation =
            |(a, b): (usize, usize)| patterns[a].iter().zip(&patterns[b]).map(|(x, y)| x * y).sum::<f64>();
        let mean = pairs.map(correlation).sum::<f64>() / 15.0;
        assert!(mean < 0.7, "{motif}: {mean}");
    }
}

#[test]
fn a_motif_is_the_same_at_every_size() {
    for preset in ["eclipse", "delta"] {
        let look = format!("preset={preset} seed=5 title=none caption=none");
        let small = Picture::png(&format!("{look} size=400x560px"));
        let large = Picture::png(&format!("{look} size=800x1120px")).reduced(2);
        assert!(small.difference(&large) < 6.0, "{preset}: {}", small.difference(&large));
    }
}

/// The colours that cover at least a five-hundredth of the picture.
fn flat_colors(picture: &Picture) -> HashSet<Rgb> {
    let mut sorted = picture.pixels.clone();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a == b).filter(|run| run.len() * 500 >= sorted.len());
    runs.map(|run| [run[0][0], run[0][1], run[0][2]]).collect()
}

#[test]
fn a_fade_without_blending_has_only_the_palettes_colors() {
    let look = "order=3 scheme=tone face=fade palette=f00,0f0,00f hole-color=f00 outline=none margin=0";
    let picture = Picture::png(&format!("{look} blend=off contrast=0 size=512px"));
    let pure = |pixel: &&[u8; 4]| pixel.iter().all(|&channel| channel == 0 || channel == 255);
    assert!(picture.pixels.iter().filter(pure).count() * 100 > picture.pixels.len() * 95);
    assert!(flat_colors(&picture).len() > 1);
}

#[test]
fn bare_tiles_show_the_paper() {
    let look = "order=6 merge=0.3 scheme=tone palette=ocean background=f0f outline=none margin=0 size=256px";
    let paper = |options: &str| {
        let picture = Picture::png(&format!("{look} {options}"));
        picture.pixels.iter().filter(|&&pixel| pixel == [255, 0, 255, 255]).count()
    };
    assert_eq!(paper(""), 0);
    assert!(paper("bare=0.9") > 1000 && paper("bare=0.9") >= paper("bare=0.3"));
}

#[test]
fn a_frame_of_whole_tiles_drops_just_those_that_it_cuts() {
    let look = "order=3 hole=2,3 window=2,2,5x5 cell=16px outline=none margin=0 background=f0f";
    let (picture, tiles) = (Picture::png(&format!("{look} whole-tiles")), reference::tiles(3, (1, 2)));
    let is_inside = |&(row, col): &(u64, u64)| (1..6).contains(&row) && (1..6).contains(&col);
    for tile in tiles {
        for &(row, col) in tile.cells.iter().filter(|cell| is_inside(cell)) {
            let is_bare = picture.at(16 * col as usize - 8, 16 * row as usize - 8) == [255, 0, 255];
            assert_eq!(is_bare, !tile.cells.iter().all(is_inside), "{tile:?}");
        }
    }
}

#[test]
fn palettes_come_from_files_and_links_and_can_be_reordered() {
    let desk = Desk::new();
    desk.write("a.hex", "\u{feff}102030\r\nF0E0D0\r\n808080\r\n");
    desk.write("a.gpl", "GIMP Palette\nName: A\n#\n 16  32  48\tNight\n240 224 208\n128 128 128 Gray\n");
    let drawn = |palette: &str| {
        desk.run(&format!("tromino draw --order 3 --size 64px -o t.png --palette {palette}"));
        Picture::decode(&desk.read("t.png"))
    };
    let typed = drawn("102030,f0e0d0,808080");
    for source in [
        "a.hex",
        "a.gpl",
        "https://coolors.co/102030-f0e0d0-808080",
        "808080,f0e0d0,102030 --palette-order reversed",
    ] {
        assert!(drawn(source) == typed, "{source}");
    }
    assert!(drawn("808080,f0e0d0,102030") != typed);
    desk.refuses("tromino draw --palette lost.gpl -o t.png", "lost.gpl");
}

#[test]
fn a_title_numbers_an_edition() {
    assert!(svg_text("seed=17 title='No. {seed}' text-as=text").contains(">No. 17<"));
}
