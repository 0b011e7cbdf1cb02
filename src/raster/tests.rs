//! Compares every cached way of drawing with plain `tiny-skia` drawing of the same scene.

use tiny_skia::{
    FillRule, GradientStop, LinearGradient, Mask, Pixmap, PixmapPaint, Shader, SpreadMode, Transform,
};

use super::snap::Nib;
use super::stencil::outline;
use super::*;

use crate::color::Color;
use crate::figure::scene;
use crate::scene::{Item, Paint, PlacedShape};
use kurbo::Affine;

/// The plain drawing is this many times as large, so that its own seams and steps average out.
const ZOOM: usize = 4;

fn skia(color: Color) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(color.rgb[0], color.rgb[1], color.rgb[2], color.alpha)
}

/// Fills and strokes each item on one large pixmap.
fn plain(raster: &Raster) -> Vec<Pixel> {
    let blank = || Pixmap::new((raster.width * ZOOM) as u32, (raster.height * ZOOM) as u32).unwrap();
    let (mut page, to_pixels) = (blank(), Affine::scale(ZOOM as f64) * raster.to_pixels);
    page.fill(skia(raster.scene.background));
    for layer in &raster.scene.layers {
        let (mut fills, mut lines) = (blank(), blank());
        let mut draw = |placed: &PlacedShape, pen: Option<crate::scene::Pen>| {
            let transform = to_pixels * layer.transform * Affine::translate(placed.at.to_vec2());
            let paint = |pixmap: &mut Pixmap, nib, shader| {
                let paint = tiny_skia::Paint { shader, anti_alias: false, ..Default::default() };
                if let Some(path) = outline(placed.shape.path(), transform, nib) {
                    pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
                }
            };
            match &placed.fill {
                Some(Paint::Flat(color)) => paint(&mut fills, None, Shader::SolidColor(skia(*color))),
                Some(Paint::Fade(fade)) => {
                    let [from, to] = [fade.from, fade.to]
                        .map(|end| transform * end)
                        .map(|end| (end.x as f32, end.y as f32).into());
                    let stop = |(i, color): (usize, &Color)| {
                        GradientStop::new(i as f32 / (fade.stops.len() - 1) as f32, skia(*color))
                    };
                    let stops = fade.stops.iter().enumerate().map(stop).collect();
                    paint(
                        &mut fills,
                        None,
                        LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity()).unwrap(),
                    );
                }
                None => {}
            }
            if let Some(pen) = pen {
                let width = (pen.width * placed.weight * transform.determinant().abs().sqrt()) as f32;
                paint(
                    &mut lines,
                    Some(Nib { width, round: pen.round, strength: 255 }),
                    Shader::SolidColor(skia(placed.stroke.unwrap_or(pen.color).opaque())),
                );
            }
        };
        let mut each = |item: Item| {
            match item {
                Item::Shape(placed) => draw(&placed, layer.pen),
                Item::Text(text) => text.outlines().for_each(|glyph| draw(&glyph, None)),
            }
            Ok(())
        };
        layer.items(raster.scene.page.media(), 0.0, &mut each).unwrap();

        let clip = layer.clip.map(|clip| {
            let mut mask = Mask::new(page.width(), page.height()).unwrap();
            let path = outline(&kurbo::Shape::to_path(&clip, 0.0), to_pixels, None).unwrap();
            mask.fill_path(&path, FillRule::Winding, false, Transform::identity());
            mask
        });
        for (pixmap, opacity) in
            [(fills, 1.0), (lines, layer.pen.map_or(0.0, |pen| pen.color.opacity() as f32))]
        {
            page.draw_pixmap(
                0,
                0,
                pixmap.as_ref(),
                &PixmapPaint { opacity, ..Default::default() },
                Transform::identity(),
                clip.as_ref(),
            );
        }
    }
    let large: &[Pixel] = page.data().as_chunks().0;
    let mean = |at: usize| {
        let sample = |i: usize| {
            large[(at / raster.width * ZOOM + i / ZOOM) * raster.width * ZOOM
                + at % raster.width * ZOOM
                + i % ZOOM]
        };
        [0, 1, 2, 3].map(|c| {
            ((0..ZOOM * ZOOM).map(|i| usize::from(sample(i)[c])).sum::<usize>() as f64 / (ZOOM * ZOOM) as f64)
                .round() as u8
        })
    };
    (0..raster.width * raster.height).map(mean).collect()
}

/// Options, then the mean and the largest difference allowed, out of 255. An edge that is
/// snapped by a quarter of a pixel differs by 64.
const CASES: [(&str, f64, u8); 15] = [
    ("order=4 cell=20px margin=0 outline=2px cross=off", 0.0, 0),
    ("order=5 size=397px outline=1.5px shade=0.5", 0.1, 64),
    ("order=6 size=301px outline=none", 0.1, 2),
    // Textures, whose lines must meet in whole corners.
    ("order=7 cell=4px margin=2px outline=1px cross=off", 0.1, 2),
    ("order=7 size=479px outline=0.5px cross=off", 1.5, 32),
    // Two lines in one pixel, which a texture cannot draw.
    ("order=8 cell=1px margin=2px outline=0.5px cross=off", 0.2, 2),
    // Fills that move to whole pixels under their outlines.
    ("order=5 size=397px outline=2px background=transparent cross=off", 0.1, 2),
    ("order=5 window=3,2,20x17 turn=90 size=397px outline=2.5px cross=off", 0.2, 64),
    (
        "order=4 size=333px background=transparent hole-color=#f008 outline=3px outline-color=#0038 margin=9px",
        0.1,
        32,
    ),
    (
        "order=4 size=333px scheme=none background=#ff04 outline=2px until-tile=50 hatch=on grid=on grid-width=1px",
        1.5,
        96,
    ),
    ("order=3 size=300px labels=number axes=on title=Title outline=2px", 0.3, 64),
    ("preset=groove size=300x420px margin=0 title=none caption=none", 1.5, 64),
    ("preset=lotus size=300x420px outline=none", 0.7, 64),
    ("order=3 size=300px turn=20 face=bevel outline=2px background=transparent", 2.0, 112),
    // Shapes too large to keep, which are drawn band by band.
    ("order=1 size=1100px margin=0 face=stripes round=0.4 outline=9px", 0.02, 64),
];

/// Cases like [`CASES`], for tiles of a few pixels.
const SMALL_TILES: [(&str, f64, u8); 5] = [
    ("order=7 size=330px turn=20 outline=none", 1.2, 48),
    ("order=6 size=330px turn=45 outline=1px scheme=tone face=fade", 3.0, 64),
    (
        "order=6 size=330px turn=30 outline=1px outline-color=#0038 background=transparent hole-color=#f008",
        1.8,
        64,
    ),
    (
        "order=6 size=300px turn=10 view=60% margin=20px outline=none until-tile=1000 background=#ff04",
        0.5,
        48,
    ),
    ("order=6 cell=4px margin=30px face=bevel outline=none", 0.3, 16),
];

#[test]
fn stencils_draw_what_plain_tiny_skia_draws() {
    for (options, mean, largest) in CASES.into_iter().chain(SMALL_TILES) {
        let scene = scene(options);
        let raster = Raster::new(&scene);
        assert!(raster.bands() > 2);
        let (ours, plain) = (raster.pixels(2, &|_| Ok(())).unwrap(), plain(&raster));
        let differences: Vec<_> =
            ours.as_flattened().iter().zip(plain.as_flattened()).map(|(a, b)| a.abs_diff(*b)).collect();
        let found = (
            differences.iter().map(|&d| f64::from(d)).sum::<f64>() / differences.len() as f64,
            differences.iter().max().unwrap(),
        );
        assert!(found.0 <= mean && *found.1 <= largest, "{options}: {found:?}");
    }
}

fn rows(renderer: &mut Renderer, raster: &Raster, band: usize) -> Vec<(Vec<Pixel>, usize)> {
    let (mut all, mut band) = (Vec::new(), renderer.band(raster, band).unwrap());
    while let rows @ [_, ..] = &band.next_rows()[..] {
        all.extend(rows.iter().map(|row| (row.pixels.to_vec(), row.count)));
    }
    all
}

#[test]
fn a_warm_cache_draws_what_a_cold_one_does() {
    for (options, ..) in CASES.into_iter().chain(SMALL_TILES) {
        let scene = scene(options);
        let (raster, mut warm) = (Raster::new(&scene), Renderer::default());
        for band in (0..raster.bands()).rev() {
            assert!(
                rows(&mut warm, &raster, band) == rows(&mut Renderer::default(), &Raster::new(&scene), band),
                "{options}"
            );
        }
    }
}
