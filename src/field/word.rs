//! Letters as a picture for a mosaic.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape, Size};

/// The letters take at most this share of the view's width and height.
const FILL: f64 = 0.84;
/// The letters are rasterised with this many pixels along the view's longer side.
const RESOLUTION: f64 = 1024.0;

/// The outlines of some letters, at any size.
pub(crate) struct Word(pub BezPath);

impl Word {
    /// The size of the letters plus a margin. It gives the proportions of a view that suits them.
    pub fn size(&self) -> Size {
        let letters = self.0.bounding_box().size();
        let margin = letters.max_side() * (1.0 / FILL - 1.0);
        letters + Size::new(margin, margin)
    }

    /// Fits the letters into a view of this size, and returns a test for whether a point is inside them.
    pub(super) fn fitted(&self, view: Size) -> impl Fn(Point) -> bool + use<> {
        let (letters, zoom) = (self.0.bounding_box(), RESOLUTION / view.max_side());
        let page: Rect = (view * zoom).ceil().to_rect();
        let margin = (1.0 - FILL) * page.size().min_side();
        let scale =
            ((page.width() - margin) / letters.width()).min((page.height() - margin) / letters.height());
        let place = Affine::translate(-letters.center().to_vec2())
            .then_scale(scale)
            .then_translate(page.center().to_vec2());

        let mut builder = tiny_skia::PathBuilder::new();
        kurbo::flatten(place * &self.0, 0.1, |element| match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            _ => builder.close(),
        });
        let mut mask =
            tiny_skia::Mask::new(page.width() as u32, page.height() as u32).expect("a view is not empty");
        if let Some(path) = builder.finish() {
            mask.fill_path(&path, tiny_skia::FillRule::Winding, false, tiny_skia::Transform::identity());
        }
        move |point| {
            let Point { x, y } = (point.to_vec2() * zoom).to_point();
            page.contains(Point::new(x, y))
                && mask.data()[y as usize * mask.width() as usize + x as usize] > 0
        }
    }
}
