//! The divide-and-conquer tiling of a 2^k board, in closed form.
//!
//! Both coordinates of a tile's notch end in the same number of zero bits, z, and the tile is the
//! centre of the block of side 2^(z+1) around that point. All else follows from those bits.

use super::{Area, Ell, Orientation, Region, Square, Vertex};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Dyadic {
    pub order: u32,
    pub hole: Square,
}

impl Dyadic {
    pub fn region(self) -> Region {
        Region::of_size(1 << self.order, 1 << self.order)
    }

    /// The number of levels below a tile: 0 for the deepest tiles.
    pub fn height(ell: Ell) -> u32 {
        ell.notch.row.trailing_zeros()
    }

    /// The sub-board that a tile is the centre of.
    pub fn sub_board(ell: Ell) -> Region {
        Region::around(ell.notch, 1 << Self::height(ell))
    }

    /// The square that a sub-board lacks when the recursion reaches it: the hole, or a corner
    /// that an earlier tile covers.
    pub fn missing_in(self, block: Region) -> Square {
        let is_earlier =
            |&cell: &Square| self.ell_at(cell, 0).is_some_and(|ell| 1 << Self::height(ell) >= block.rows());
        let corners = block.corners().into_iter().zip([
            Orientation::BottomRight,
            Orientation::BottomLeft,
            Orientation::TopLeft,
            Orientation::TopRight,
        ]);
        corners.map(|(corner, inward)| inward.cell_at(corner)).find(is_earlier).unwrap_or(self.hole)
    }

    /// The L of the given size whose notch is this point.
    #[inline]
    fn centred_on(self, notch: Vertex, size: u8) -> Ell {
        let Vertex { row, col } = notch;
        let quadrant =
            |Vertex { row, col }, bit: u32| Orientation::corner(row >> bit & 1 == 1, col >> bit & 1 == 1);
        let height = row.trailing_zeros();
        let apart = ((row ^ self.hole.row) | (col ^ self.hole.col)) >> (height + 1);
        let missing = if apart == 0 {
            quadrant(self.hole.top_left(), height)
        } else {
            // A block lacks the same corner as its parent if it lies on the diagonal through that corner. Any
            // other block, and one whose parent holds the hole, lacks the corner at its parent's centre.
            let diagonal = (row ^ col) >> (height + 1);
            let inherited = (diagonal ^ (diagonal >> 1)).trailing_zeros().min(apart.ilog2());
            quadrant(notch, height + 1 + inherited).opposite()
        };
        Ell { notch, missing, size }
    }

    /// The L of the given size that covers a cell of the board, or `None` if the cell lies in the same block
    /// of side 2^size as the hole.
    pub fn ell_at(self, Square { row, col }: Square, size: u8) -> Option<Ell> {
        let (r, c) = (row >> size, col >> size);
        if (r, c) == (self.hole.row >> size, self.hole.col >> size) {
            return None;
        }
        let deepest = self.centred_on(Vertex::new((r | 1) << size, (c | 1) << size), size);
        if deepest.missing != Orientation::corner(r & 1 == 1, c & 1 == 1) {
            return Some(deepest);
        }
        // The block's own L leaves this cell out, so the L whose notch is that corner of the block covers it.
        Some(self.centred_on(Vertex::new(((r + 1) & !1) << size, ((c + 1) & !1) << size), size))
    }

    pub fn number(self, ell: Ell) -> u128 {
        let Vertex { row, col } = ell.notch;
        let earlier = |bit: u32| {
            let quadrant = (2 * (row >> bit & 1) + (col >> bit & 1)) as u128;
            1 + quadrant * Self::tile_count(bit)
        };
        1 + (Self::height(ell) + 1..self.order).map(earlier).sum::<u128>()
    }

    /// The tile with this number, which must be from 1 to the tile count.
    pub fn numbered(self, number: u128) -> Ell {
        let (mut height, mut earlier) = (self.order - 1, number - 1);
        let mut notch = Vertex::new(1 << height, 1 << height);
        while earlier > 0 {
            let per_quadrant = Self::tile_count(height);
            height -= 1;
            notch =
                notch + Orientation::ALL[((earlier - 1) / per_quadrant) as usize].direction() * (1 << height);
            earlier = (earlier - 1) % per_quadrant;
        }
        self.centred_on(notch, 0)
    }

    /// (4^order − 1) / 3, which is 0101…01 in binary.
    pub const fn tile_count(order: u32) -> u128 {
        (u128::MAX / 3) & ((1 << (2 * order)) - 1)
    }

    /// Ring n: the L of arm 2^n that wraps around the block of side 2^n that contains the hole.
    pub fn ring(self, n: u32) -> Ell {
        let centre = |index: i64| (index >> n | 1) << n;
        self.centred_on(Vertex::new(centre(self.hole.row), centre(self.hole.col)), n as u8)
    }

    /// The index of the ring that contains a cell. The cell must not be the hole.
    pub fn ring_of(self, Square { row, col }: Square) -> u32 {
        ((row ^ self.hole.row) | (col ^ self.hole.col)).ilog2()
    }

    /// The supertile of the next size up that contains an L, or `None` if the L is a ring.
    pub fn parent(self, ell: Ell) -> Option<Ell> {
        self.ell_at(ell.elbow(), ell.size + 1)
    }

    /// Whether any tile of a level (1 to the order) overlaps a region. A tile whose notch is in the region
    /// misses it only if the notch is on a corner, so trying three notches along each axis is enough.
    pub fn has_level(self, region: Region, level: u32) -> bool {
        let height = self.order - level;
        let notches = |from: i64, to: i64| {
            let first = ((from + (1 << height) - 1) >> height) | 1;
            (first..=to >> height).step_by(2).take(3).map(move |odd| odd << height)
        };
        notches(region.top, region.bottom).any(|row| {
            notches(region.left, region.right)
                .any(|col| self.centred_on(Vertex::new(row, col), 0).reaches(&region))
        })
    }

    /// See [`Board::scan`](super::Board::scan).
    #[inline]
    pub fn scan<E>(self, region: Region, mut visit: impl FnMut(Ell) -> Result<(), E>) -> Result<(), E> {
        let last = (1 << self.order) - 1;
        for row in region.top.max(1)..=region.bottom.min(last) {
            let height = row.trailing_zeros();
            let first = ((region.left.max(1) + (1 << height) - 1) >> height) | 1;
            for odd in (first..(region.right.min(last) >> height) + 1).step_by(2) {
                visit(self.centred_on(Vertex::new(row, odd << height), 0))?;
            }
        }
        Ok(())
    }

    /// The unit tiles that overlap an area, down to level `deepest`, in placing order.
    pub fn walk(self, area: impl Area, deepest: u32) -> impl Iterator<Item = Ell> {
        let half: i64 = (1 << self.order) / 2;
        let mut centres = if self.order.min(deepest) == 0 { vec![] } else { vec![Vertex::new(half, half)] };
        std::iter::from_fn(move || {
            loop {
                let notch = centres.pop()?;
                let height = notch.row.trailing_zeros();
                if height > 0 && self.order - height < deepest {
                    let reach = 1 << (height - 1);
                    for quadrant in Orientation::ALL.into_iter().rev() {
                        let centre = notch + quadrant.direction() * reach;
                        if area.touches(Region::around(centre, reach)) {
                            centres.push(centre);
                        }
                    }
                }
                let ell = self.centred_on(notch, 0);
                if ell.reaches(&area) {
                    return Some(ell);
                }
            }
        })
    }
}
