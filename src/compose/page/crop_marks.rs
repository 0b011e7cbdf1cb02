//! Short lines in line with the trimmed page's edges, outside the bleed.

use kurbo::{Point, Rect};

use crate::color::Color;
use crate::scene::{CROP_MARKS, Layer, Page, Pen, Scene, Shape};

/// In points: the least distance from the trimmed page, a mark's length and width, and the paper beyond it.
const OFFSET: f64 = 8.5;
const LENGTH: f64 = 14.0;
const WIDTH: f64 = 0.25;
const BEYOND: f64 = 6.0;

pub(crate) fn with_crop_marks(scene: Scene) -> Scene {
    let (page, point) = (scene.page, 1.0 / scene.page.points_per_pixel());
    let (start, bleed_box) = ((page.bleed + 2.0 * point).max(OFFSET * point), page.with_bleed());
    let Rect { x0, y0, x1, y1 } = page.size.to_rect();
    let marks = [(x0, y0, -1.0, -1.0), (x1, y0, 1.0, -1.0), (x0, y1, -1.0, 1.0), (x1, y1, 1.0, 1.0)]
        .into_iter()
        .flat_map(|(x, y, right, down)| {
            let ends = [start, start + LENGTH * point];
            [ends.map(|out| Point::new(x + right * out, y)), ends.map(|out| Point::new(x, y + down * out))]
        });
    let marks = Layer::of_shapes(CROP_MARKS, vec![(Shape::lines(marks), None)])
        .with_pen(Pen::new(Color::BLACK, WIDTH * point));

    // The page's colour ends with the bleed.
    let background = Layer::of_shapes("background", vec![(Shape::of(bleed_box), Some(scene.background))]);
    let background = Some(background).filter(|_| scene.background != Color::WHITE);
    let inside = scene.layers.iter().map(|layer| layer.clone().clipped_to(bleed_box));
    Scene {
        page: Page { slug: (start - page.bleed + (LENGTH + BEYOND) * point).ceil(), ..page },
        background: if scene.background.is_opaque() { Color::WHITE } else { Color::TRANSPARENT },
        layers: background.into_iter().chain(inside).chain([marks]).collect(),
        ..scene
    }
}
