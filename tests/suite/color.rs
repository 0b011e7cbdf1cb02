//! Colours, read back from decoded pixels.

use std::collections::HashMap;

use tromino::catalog;

use crate::reference::{self, Piece, linear, oklab};
use crate::support::{Picture, Rgb, least_contrast, recipe};

fn fills(order: u32, hole: (u64, u64), look: &str) -> (Vec<Piece>, Vec<Rgb>) {
    let options = format!(
        "order={order} index-base=0 hole={},{} cell=2px margin=0 outline=none {look}",
        hole.0, hole.1
    );
    let pieces = reference::tiles(order, hole);
    let fills = Picture::png(&options).fills(2, &pieces);
    (pieces, fills)
}

#[test]
fn three_colors_are_proper_for_every_hole_through_order_5() {
    for order in 2..=5 {
        for hole in (0..1 << order).flat_map(|row| (0..1 << order).map(move |col| (row, col))) {
            let (pieces, fills) = fills(order, hole, "palette=red,lime,blue contrast=0");
            assert!(reference::neighbors(&pieces).into_iter().all(|(a, b)| fills[a] != fills[b]), "{hole:?}");
        }
    }
}

#[test]
fn own_palettes_are_used_exactly_evenly_and_properly() {
    for count in [3u8, 4, 5, 7, 12] {
        let colors: Vec<Rgb> = (0..count).map(|i| [20 * i, 250 - 20 * i, 90 * (i % 3)]).collect();
        let list: Vec<_> = colors.iter().map(|[r, g, b]| format!("{r:02x}{g:02x}{b:02x}")).collect();
        let (pieces, fills) = fills(7, (17, 90), &format!("palette={} seed={count}", list.join(",")));
        assert!(fills.iter().all(|fill| colors.contains(fill)) && least_contrast(&pieces, &fills) > 0.02);
        for color in &colors {
            let share = fills.iter().filter(|&fill| fill == color).count() * colors.len();
            assert!(share as f64 > 0.74 * fills.len() as f64, "{color:?} of {count}");
        }
    }
}

#[test]
fn neighbors_keep_their_contrast_under_any_look() {
    let mut random = fastrand::Rng::with_seed(4);
    let named = catalog::palettes();
    let palettes: Vec<_> = named
        .iter()
        .map(|palette| palette.name())
        .chain(["000,010101,020202", "fff,fefefe,fdfdfd"])
        .collect();
    for _ in 0..250 {
        let (order, contrast) = (random.u32(2..=5), [0.02, 0.02, 0.05, 0.09][random.usize(..4)]);
        let look = format!(
            "scheme={} palette={} shade={} contrast={contrast} seed={}",
            ["neighbors", "level", "orientation", "ring", "tone"][random.usize(..5)],
            palettes[random.usize(..palettes.len())],
            [0.0, 0.3, 1.0, -0.6][random.usize(..4)],
            random.u64(..),
        );
        let (pieces, fills) = fills(order, (random.u64(..1 << order), random.u64(..1 << order)), &look);
        assert!(least_contrast(&pieces, &fills) > contrast - 1e-4, "{look}");
    }
}

#[test]
fn a_contrast_out_of_reach_is_an_error() {
    assert!(recipe("contrast=0.9").figure().unwrap_err().to_string().contains("cannot be reached"));
}

#[test]
fn shading_changes_lightness_steadily_and_keeps_hue() {
    for (shade, sign) in [(0.6, 1.0), (-0.6, -1.0)] {
        let (pieces, fills) =
            fills(6, (9, 40), &format!("scheme=level palette=3a7ca5 contrast=0 shade={shade}"));
        let by_level: HashMap<_, _> =
            pieces.iter().zip(&fills).map(|(piece, &fill)| (piece.level, oklab(linear(fill)))).collect();
        let hue = |[_, a, b]: [f64; 3]| b.atan2(a).to_degrees();
        for level in 1..6 {
            assert!(sign * (by_level[&(level + 1)][0] - by_level[&level][0]) > 0.04);
            assert!((hue(by_level[&level]) - hue(oklab(linear([0x3a, 0x7c, 0xa5])))).abs() < 2.0);
        }
    }
}

#[test]
fn without_contrast_colors_match_their_key() {
    let (pieces, fills) = fills(3, (1, 2), "scheme=level palette=red,lime,blue contrast=0");
    let key = [[255, 0, 0], [0, 255, 0], [0, 0, 255]];
    assert!(pieces.iter().zip(fills).all(|(piece, fill)| fill == key[piece.level as usize - 1]));
}

#[test]
fn a_window_has_the_colors_of_the_whole() {
    for look in ["shade=0.5", "scheme=orientation", "merge=0.3 palette=okabe-ito"] {
        let draw = |window| {
            Picture::png(&format!("order=7 hole=50,70 cell=4px margin=0 outline=none window={window} {look}"))
        };
        assert!(draw("38,61,21x30") == draw("none").crop(60 * 4, 37 * 4, 30 * 4, 21 * 4), "{look}");
    }
}

#[test]
fn textbook_colors_stay_apart_in_gray_and_to_color_blind_readers() {
    // Full protanopia, deuteranopia and tritanopia from Machado, Oliveira and Fernandes (2009).
    let views = [
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
        [[0.2126, 0.7152, 0.0722]; 3],
    ];
    let (pieces, fills) = fills(4, (5, 9), "preset=textbook dpi=96");
    for view in views {
        let seen = |tile: usize| reference::times(view, linear(fills[tile])).map(|c| c.clamp(0.0, 1.0));
        assert!(
            reference::neighbors(&pieces)
                .into_iter()
                .all(|(a, b)| reference::distance(seen(a), seen(b)) > 0.085),
            "{view:?}"
        );
    }
}

#[test]
fn the_grayscale_preset_keeps_a_tenth_between_neighbors() {
    for look in ["", "shade=0.5", "scheme=level"] {
        let (pieces, fills) = fills(5, (5, 9), &format!("preset=grayscale {look}"));
        assert!(
            least_contrast(&pieces, &fills) > 0.0999 && fills.iter().all(|&[r, g, b]| r == g && g == b),
            "{look}"
        );
    }
}
