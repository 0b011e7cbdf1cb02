//! The operators of a page, compressed as they come.

use kurbo::{Affine, PathEl, Point, QuadBez, Rect};
use pdf_writer::Content;

use super::colors::UsedColor;
use crate::export::deflate::Deflater;

/// A content stream that is compressed as it grows, and the state that it has set.
pub(super) struct Stream {
    pub content: Content,
    deflater: Deflater,
    compressed: Vec<u8>,
    pub fill: Option<UsedColor>,
    pub stroke: Option<UsedColor>,
    /// Whether fills and strokes overprint. `None` in a transparency group, where nothing overprints.
    pub overprint: Option<[bool; 2]>,
    pub line_width: Option<f64>,
}

impl Stream {
    pub fn new() -> Self {
        Self {
            content: Content::new(),
            deflater: Deflater::zlib(),
            compressed: Vec::new(),
            fill: None,
            stroke: None,
            overprint: None,
            line_width: None,
        }
    }

    pub fn drain(&mut self) {
        let mut operators = std::mem::replace(&mut self.content, Content::new()).finish().into_vec();
        operators.push(b'\n');
        self.deflater.add(&operators, &mut self.compressed);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.drain();
        self.deflater.end(&mut self.compressed);
        self.compressed
    }

    pub fn trace(&mut self, elements: impl Iterator<Item = PathEl>) {
        let xy = |point: Point| [point.x, point.y].map(|value| ((value * 1e4).round() / 1e4) as f32);
        let mut here = Point::ZERO;
        for element in elements {
            let mut curve = |points: [Point; 3]| {
                let [[x1, y1], [x2, y2], [x, y]] = points.map(xy);
                self.content.cubic_to(x1, y1, x2, y2, x, y);
            };
            match element {
                PathEl::MoveTo(to) => _ = self.content.move_to(xy(to)[0], xy(to)[1]),
                PathEl::LineTo(to) => _ = self.content.line_to(xy(to)[0], xy(to)[1]),
                PathEl::QuadTo(handle, to) => {
                    let cubic = QuadBez::new(here, handle, to).raise();
                    curve([cubic.p1, cubic.p2, to]);
                }
                PathEl::CurveTo(first, second, to) => curve([first, second, to]),
                PathEl::ClosePath => _ = self.content.close_path(),
            }
            here = element.end_point().unwrap_or(here);
        }
    }

    pub fn transform(&mut self, transform: Affine) {
        self.content.transform(transform.as_coeffs().map(|value| value as f32));
    }

    pub fn rect(&mut self, rect: Rect) -> &mut Content {
        self.content.rect(rect.x0 as f32, rect.y0 as f32, rect.width() as f32, rect.height() as f32)
    }
}
