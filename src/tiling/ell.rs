//! The geometry of an L on the lattice.

use super::{Area, Orientation, Region, Square, Step, Vertex};

/// An L of any size: a unit tile, or a supertile made of 4, 16, 64… unit tiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ell {
    /// The inner corner. No two tiles share one.
    pub notch: Vertex,
    pub missing: Orientation,
    /// The arm is 2^size cells thick.
    pub size: u8,
}

impl Ell {
    pub fn unit(notch: Vertex, missing: Orientation) -> Self {
        Self { notch, missing, size: 0 }
    }

    /// The unit tile on three cells, if they form an L.
    pub fn covering(cells: [Square; 3]) -> Option<Self> {
        let [a, b, c] = cells;
        let notch = Vertex::new(a.row.max(b.row).max(c.row), a.col.max(b.col).max(c.col));
        let mut left_out =
            Orientation::ALL.into_iter().filter(|corner| !cells.contains(&corner.cell_at(notch)));
        let missing = left_out.next()?;
        left_out.next().is_none().then_some(Self::unit(notch, missing))
    }

    pub fn arm(self) -> i64 {
        1 << self.size
    }

    pub fn elbow(self) -> Square {
        self.missing.opposite().cell_at(self.notch)
    }

    /// The three cells that touch the notch, in reading order. For a unit tile, these are all its cells.
    pub fn cells(self) -> [Square; 3] {
        std::array::from_fn(|i| {
            let corner = i + usize::from(i >= self.missing as usize);
            Orientation::corner(corner & 2 != 0, corner & 1 != 0).cell_at(self.notch)
        })
    }

    /// The vertex at an offset from the notch, measured in arms, where (1, 1) is the missing corner.
    pub fn vertex(self, rows: i64, cols: i64) -> Vertex {
        let Step { down, right } = self.missing.direction() * self.arm();
        self.notch + Step::new(rows * down, cols * right)
    }

    /// The six corners in order around the outline, starting at the notch.
    pub fn corners(self) -> [Vertex; 6] {
        [(0, 0), (1, 0), (1, -1), (-1, -1), (-1, 1), (0, 1)].map(|(rows, cols)| self.vertex(rows, cols))
    }

    /// The square that the L fills three quarters of.
    pub fn block(self) -> Region {
        Region::around(self.notch, self.arm())
    }

    /// Every square of the L.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.block().cells().filter(move |&cell| self.reaches(&Region::new(cell, 1, 1)))
    }

    pub fn reaches(self, area: &impl Area) -> bool {
        let part = self.block().intersect(area.bounds());
        let Vertex { row, col } = self.notch;
        let Step { down, right } = self.missing.direction();
        let in_gap_rows = if down > 0 { part.top >= row } else { part.bottom <= row };
        let in_gap_cols = if right > 0 { part.left >= col } else { part.right <= col };
        part.top < part.bottom
            && part.left < part.right
            && !(in_gap_rows && in_gap_cols)
            && area.touches(self.block())
    }

    /// The four half-size Ls that make up a supertile: the inner one first, then in reading order.
    pub fn children(self) -> [Self; 4] {
        let size = self.size - 1;
        let outer = self.cells().map(|cell| {
            let quadrant = Orientation::corner(cell.row == self.notch.row, cell.col == self.notch.col);
            Self {
                notch: self.notch + quadrant.direction() * (1 << size),
                missing: quadrant.opposite(),
                size,
            }
        });
        [Self { size, ..self }, outer[0], outer[1], outer[2]]
    }

    /// One cell just outside each arm-long stretch of the border, in order around the L (the two stretches at
    /// the notch share one). The tiles on these cells include every neighbour that is at least as large.
    pub fn surroundings(self) -> [Square; 7] {
        let (Step { down, right }, arm) = (self.missing.direction(), self.arm());
        // Offsets count from the missing cell at the notch, towards the missing corner.
        let gap = self.missing.cell_at(self.notch);
        [(0, 0), (-1, arm), (-arm - 1, 0), (-arm - 1, -1), (-1, -arm - 1), (0, -arm - 1), (arm, -1)]
            .map(|(rows, cols)| gap + Step::new(rows * down, cols * right))
    }

    /// The vector from the middle of a cell to this L's centroid, in cells (x to the right, y down).
    pub fn offset_from(self, cell: Square) -> kurbo::Vec2 {
        let (apart, towards) = (self.notch - cell.top_left(), self.missing.direction());
        let offset = |apart: i64, sign: i64| apart as f64 - sign as f64 * self.arm() as f64 / 6.0 - 0.5;
        kurbo::Vec2::new(offset(apart.right, towards.right), offset(apart.down, towards.down))
    }

    /// The distance from the centroid to the middle of a cell.
    pub fn distance_to(self, cell: Square) -> f64 {
        self.offset_from(cell).hypot2().sqrt()
    }
}
