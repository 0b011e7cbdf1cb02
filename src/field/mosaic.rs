//! A picture as Ls of many sizes, each with its colour. It is all that a recipe keeps of a photograph.

use kurbo::{Affine, Point, Rect, Size, Vec2};
use rustc_hash::FxHashMap;

use crate::color::{Color, Oklab};
use crate::tiling::{Dyadic, Ell, Region, Splitting, Square, Vertex};

/// Stretching the lightness ignores this share of the area at the dark end and at the light end.
const STRETCH_SHARE: f64 = 0.01;
/// A picture with a smaller range of lightness is not stretched, since that would only amplify noise.
const LEAST_RANGE: f64 = 0.1;

/// A cut-out that is fitted to a new page has this share of its longer side free around it.
const CUT_OUT_MARGIN: f64 = 0.05;
/// A page that is within this many cells of a footprint's proportions leaves it as it is.
const SLACK: f64 = 1.5;

/// Where on its board a picture lies. It stays upright on a page on which the board is turned.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Footprint {
    /// The picture's centre on the board and its size, both in cells.
    pub centre: Point,
    pub size: Size,
    /// The board's clockwise rotation, in degrees.
    pub turn: f64,
}

impl Footprint {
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
    pub fn to_picture(self) -> Affine {
        Affine::translate(self.size.to_vec2() / 2.0)
            * Affine::rotate(self.turn.to_radians())
            * Affine::translate(-self.centre.to_vec2())
    }

    /// The point of the board that lies under a point of the picture, or under the nearest one inside it.
    fn on_board(self, point: Point) -> Point {
        let inside = |at: f64, side: f64| at.clamp(0.01 * side.min(1.0), side - 0.01 * side.min(1.0));
        self.to_picture().inverse()
            * Point::new(inside(point.x, self.size.width), inside(point.y, self.size.height))
    }

    /// The box around an L's block, in picture coordinates.
    fn around(self, ell: Ell) -> Rect {
        let Region { top, left, bottom, right } = ell.block();
        self.to_picture().transform_rect_bbox(Rect::new(left as f64, top as f64, right as f64, bottom as f64))
    }

    fn touches(self, ell: Ell) -> bool {
        !self.around(ell).intersect(self.size.to_rect()).is_zero_area()
    }

    fn shows(self, ell: Ell) -> bool {
        let centroid = ell.offset_from(Square::ORIGIN).to_point() + (0.5, 0.5);
        Rect::from_origin_size(Point::ZERO, self.size).contains(self.to_picture() * centroid)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Mosaic {
    pub board: Dyadic,
    pub footprint: Footprint,
    pub hole_color: Color,
    /// Whether this is a word, whose lightness is used as the tone without stretching.
    pub is_lettering: bool,
    /// Each tile's size and colour, keyed by its notch.
    tiles: FxHashMap<Vertex, (u8, Color)>,
    /// The lightness of tone 0 and of tone 1.
    pub range: (f64, f64),
    pub largest: u8,
    pub is_opaque: bool,
}

impl Mosaic {
    /// The `tiles` must cover the board.
    pub fn new(
        board: Dyadic,
        footprint: Footprint,
        hole_color: Color,
        is_lettering: bool,
        tiles: &[(Ell, Color)],
    ) -> Self {
        let shown = tiles.iter().filter(|(ell, _)| footprint.shows(*ell));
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
            footprint,
            hole_color,
            is_lettering,
        }
    }

    /// An empty mosaic with a picture's frame, for laying out its page.
    pub fn blank(order: u32, footprint: Footprint) -> Self {
        let board = Dyadic { order, hole: Square::ORIGIN };
        Self::new(
            board,
            footprint,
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

    /// The tiles, with any L for which `stops` holds in place of its parts.
    fn ells(&self, stops: impl Fn(Ell) -> bool) -> Vec<Ell> {
        let (mut pending, mut ells) =
            (Vec::from_iter((0..self.board.order).map(|ring| self.board.ring(ring))), Vec::new());
        while let Some(ell) = pending.pop() {
            if self.keeps_whole(ell) || stops(ell) { ells.push(ell) } else { pending.extend(ell.children()) }
        }
        ells
    }

    /// The colour at a point of the picture, or at the nearest one inside it.
    fn color_near(&self, point: Point) -> Color {
        let Point { x, y } = self.footprint.on_board(point);
        let cell = Square::new(y.floor() as i64, x.floor() as i64);
        let ells = (0..self.board.order as u8).filter(|_| self.board.region().contains(cell));
        let tile = ells.filter_map(|size| self.board.ell_at(cell, size)).find(|&ell| self.keeps_whole(ell));
        tile.map_or(if cell == self.board.hole { self.hole_color } else { Color::TRANSPARENT }, |ell| {
            self.color(ell)
        })
    }

    /// Whether all four corners are clear, as a logo's are. Such a picture is fitted, never cropped.
    pub fn is_cut_out(&self) -> bool {
        let Size { width, height } = self.footprint.size;
        [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)]
            .into_iter()
            .all(|corner| self.color_near(corner.into()).alpha == 0)
    }

    /// The mean of a function of the tone, over the area that is not clear.
    pub fn mean_over_tones(&self, of: impl Fn(f64) -> f64) -> f64 {
        let add = |(sum, area): (f64, f64), &(size, color): &(u8, Color)| {
            let weight = color.opacity() * 4f64.powi(size.into());
            (sum + weight * of(self.stretched(color.oklab().l)), area + weight)
        };
        let (sum, area) = self.tiles.values().fold((0.0, 0.0), add);
        sum / area
    }

    /// The mosaic with light and dark exchanged.
    pub fn negative(&self) -> Self {
        let flipped = |color: Color| {
            let Oklab { l, a, b } = color.oklab();
            let flipped = Color::from_oklab(Oklab::new(self.range.0 + self.range.1 - l, a, b));
            if color.alpha == 0 { color } else { Color { alpha: color.alpha, ..flipped } }
        };
        self.recolored(flipped(self.hole_color), |_, color| flipped(color))
    }

    /// The mosaic in other colours, and with nothing of its own outside its footprint: the Ls there stay whole,
    /// and continue the colours along the edge.
    pub fn recolored(&self, hole_color: Color, color: impl Fn(Ell, Color) -> Color) -> Self {
        let footprint = self.footprint;
        let (inside, outside): (Vec<_>, Vec<_>) =
            self.ells(|ell| !footprint.touches(ell)).into_iter().partition(|&ell| footprint.touches(ell));
        let mut tiles = Vec::from_iter(inside.into_iter().map(|ell| (ell, color(ell, self.color(ell)))));
        let edge = Self::new(self.board, footprint, hole_color, self.is_lettering, &tiles);
        tiles.extend(outside.into_iter().map(|ell| (ell, edge.color_near(footprint.around(ell).center()))));
        let hole = footprint.around(self.board.ring(0)).center();
        let hole_color =
            if footprint.touches(self.board.ring(0)) { hole_color } else { edge.color_near(hole) };
        Self { range: self.range, ..Self::new(self.board, footprint, hole_color, self.is_lettering, &tiles) }
    }

    /// The mosaic with a footprint that has the proportions of `room`, unless its own has. A photograph is cropped, and a cut-out is
    /// fitted whole. `focus` aligns the two, from 0 to 1 on each axis.
    pub fn in_room(&self, room: Size, focus: Vec2) -> Option<Self> {
        let (mut picture, own) = (self.footprint.size.to_rect(), self.footprint.size);
        let mut scale = (own.width / room.width).min(own.height / room.height);
        if (own - room * scale).max_side() < SLACK {
            return None;
        }
        if self.is_cut_out() {
            let drawn = self.ells(|_| false).into_iter().filter(|&ell| self.color(ell).alpha > 0);
            let drawn = drawn
                .map(|ell| self.footprint.around(ell))
                .reduce(|all, tile| all.union(tile))
                .unwrap_or(picture);
            let margin = CUT_OUT_MARGIN * drawn.size().max_side();
            picture = drawn.inflate(margin, margin).intersect(picture);
            scale = (picture.width() / room.width).max(picture.height() / room.height);
        }
        let (size, spare) = (room * scale, picture.size() - room * scale);
        let centre =
            picture.center() + Vec2::new(spare.width * (focus.x - 0.5), spare.height * (focus.y - 0.5));
        let footprint =
            Footprint { centre: self.footprint.to_picture().inverse() * centre, size, ..self.footprint };
        Some(Self { footprint, ..self.clone() })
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
