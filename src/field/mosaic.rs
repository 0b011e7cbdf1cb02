//! A picture as Ls of many sizes, each with its colour. It is all that a recipe keeps of a photograph.

use kurbo::{Affine, Point, Rect, Size};
use rustc_hash::FxHashMap;

use crate::color::Color;
use crate::tiling::{Dyadic, Ell, Splitting, Square, Vertex};

/// Stretching the lightness ignores this share of the area at the dark end and at the light end.
const STRETCH_SHARE: f64 = 0.01;
/// A picture with a smaller range of lightness is not stretched, since that would only amplify noise.
const LEAST_RANGE: f64 = 0.1;

/// Where on its board a picture lies. It stays upright on a page on which the board is turned.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Frame {
    /// The picture's centre on the board and its size, both in cells.
    pub centre: Point,
    pub size: Size,
    /// The board's clockwise rotation, in degrees.
    pub turn: f64,
}

impl Frame {
    /// The largest frame with the proportions of `shape` that fits on a board of this order.
    pub fn new(order: u32, shape: Size, turn: f64) -> Self {
        let side = f64::from(1 << order);
        let covered = Affine::rotate(turn.to_radians()).transform_rect_bbox(shape.to_rect()).size();
        let size =
            (shape * (side / covered.max_side()) + Size::new(0.499, 0.499)).floor().max(Size::new(1.0, 1.0));
        // An upright frame starts on a multiple of 16 cells, to line up with large Ls.
        let middle = |length: f64| {
            if turn == 0.0 { ((side - length) / 32.0).floor() * 16.0 + length / 2.0 } else { side / 2.0 }
        };
        Self { centre: Point::new(middle(size.width), middle(size.height)), size, turn }
    }

    /// Maps board coordinates to picture coordinates. Both are in cells, from their own top left.
    pub(super) fn to_picture(self) -> Affine {
        Affine::translate(self.size.to_vec2() / 2.0)
            * Affine::rotate(self.turn.to_radians())
            * Affine::translate(-self.centre.to_vec2())
    }

    fn shows(self, ell: Ell) -> bool {
        let centroid = ell.offset_from(Square::ORIGIN).to_point() + (0.5, 0.5);
        Rect::from_origin_size(Point::ZERO, self.size).contains(self.to_picture() * centroid)
    }
}

#[derive(Debug)]
pub(crate) struct Mosaic {
    pub board: Dyadic,
    pub frame: Frame,
    pub hole_color: Color,
    /// Whether this is a word, whose lightness is used as the tone without stretching.
    pub is_lettering: bool,
    /// Each tile's size and colour, keyed by its notch.
    tiles: FxHashMap<Vertex, (u8, Color)>,
    /// The lightness of tone 0 and of tone 1.
    range: (f64, f64),
    pub largest: u8,
    pub is_opaque: bool,
}

impl Mosaic {
    /// The `tiles` must cover the board.
    pub fn new(
        board: Dyadic,
        frame: Frame,
        hole_color: Color,
        is_lettering: bool,
        tiles: &[(Ell, Color)],
    ) -> Self {
        let shown = tiles.iter().filter(|(ell, _)| frame.shows(*ell));
        let mut by_lightness: Vec<_> = shown
            .map(|(ell, color)| (color.over(Color::WHITE).oklab().l, (ell.arm() as f64).powi(2)))
            .collect();
        by_lightness.sort_by(|a, b| a.0.total_cmp(&b.0));
        let area: f64 = by_lightness.iter().map(|tile| tile.1).sum();
        let at_share = |share: f64| {
            let mut left = share * area;
            by_lightness
                .iter()
                .find(|tile| {
                    left -= tile.1;
                    left <= 0.0
                })
                .map_or(1.0, |tile| tile.0)
        };
        let (darkest, lightest) = (at_share(STRETCH_SHARE), at_share(1.0 - STRETCH_SHARE));
        Self {
            range: if is_lettering || lightest - darkest < LEAST_RANGE {
                (0.0, 1.0)
            } else {
                (darkest, lightest)
            },
            largest: tiles.iter().map(|(ell, _)| ell.size).max().unwrap_or(0),
            is_opaque: tiles.iter().all(|(_, color)| color.is_opaque()),
            tiles: tiles.iter().map(|&(ell, color)| (ell.notch, (ell.size, color))).collect(),
            board,
            frame,
            hole_color,
            is_lettering,
        }
    }

    /// An empty mosaic with a picture's frame, for laying out its page.
    pub fn blank(order: u32, frame: Frame) -> Self {
        let board = Dyadic { order, hole: Square::ORIGIN };
        Self::new(
            board,
            frame,
            Color::WHITE,
            false,
            &Vec::from_iter((0..order).map(|ring| (board.ring(ring), Color::WHITE))),
        )
    }

    /// A tile's colour. A supertile gets the colour of the tile at its notch.
    pub fn color(&self, ell: Ell) -> Color {
        self.tiles.get(&ell.notch).map_or(Color::TRANSPARENT, |tile| tile.1)
    }

    /// Rescales a lightness so that the picture's darkest is 0 and its lightest is 1.
    pub fn stretched(&self, lightness: f64) -> f64 {
        ((lightness - self.range.0) / (self.range.1 - self.range.0)).clamp(0.0, 1.0)
    }
}

impl Splitting for Mosaic {
    fn keeps_whole(&self, ell: Ell) -> bool {
        self.tiles.get(&ell.notch).is_some_and(|tile| tile.0 == ell.size)
    }

    /// Returns the L's own arm, so that visible tiles, each with its own colour, are never averaged.
    fn likely_arm(&self, ell: Ell) -> f64 {
        ell.arm() as f64
    }
}
