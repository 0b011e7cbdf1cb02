use super::{Area, Orientation, Region};

/// An L of any size: a unit tile, or a supertile that stands for 4, 16, 64… of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ell {
    /// The lattice point at the inner corner, as row and column. No two tiles share one.
    pub notch: (i64, i64),
    pub missing: Orientation,
    /// The arm is 2^size cells thick.
    pub size: u8,
}

impl Ell {
    pub fn unit(notch: (i64, i64), missing: Orientation) -> Self {
        Self { notch, missing, size: 0 }
    }

    /// The unit tile on three cells, if they form an L.
    pub fn covering(cells: [(i64, i64); 3]) -> Option<Self> {
        let notch = cells.into_iter().reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
        let mut left_out =
            Orientation::ALL.into_iter().filter(|corner| !cells.contains(&corner.cell_at(notch)));
        let missing = left_out.next()?;
        left_out.next().is_none().then_some(Self::unit(notch, missing))
    }

    pub fn arm(self) -> i64 {
        1 << self.size
    }

    pub fn elbow(self) -> (i64, i64) {
        self.missing.opposite().cell_at(self.notch)
    }

    /// The three cells at the notch, in reading order. They are all of a unit tile.
    pub fn cells(self) -> [(i64, i64); 3] {
        std::array::from_fn(|i| {
            Orientation::ALL[i + usize::from(i >= self.missing as usize)].cell_at(self.notch)
        })
    }

    pub fn reaches(self, area: &impl Area) -> bool {
        let block = Region::around(self.notch, self.arm());
        let part = block.intersect(area.bounds());
        let (row, col) = self.notch;
        let (down, right) = self.missing.direction();
        let in_gap_rows = if down > 0 { part.top >= row } else { part.bottom <= row };
        let in_gap_cols = if right > 0 { part.left >= col } else { part.right <= col };
        part.top < part.bottom
            && part.left < part.right
            && !(in_gap_rows && in_gap_cols)
            && area.touches(block)
    }

    /// The four half-size Ls that make up a supertile: the inner one first, then in reading order.
    pub fn children(self) -> [Self; 4] {
        let size = self.size - 1;
        let outer = self.cells().map(|(row, col)| {
            let quadrant = Orientation::corner(row == self.notch.0, col == self.notch.1);
            let (down, right) = quadrant.direction();
            let notch = (self.notch.0 + (down << size), self.notch.1 + (right << size));
            Self { notch, missing: quadrant.opposite(), size }
        });
        [Self { size, ..self }, outer[0], outer[1], outer[2]]
    }

    /// A cell just outside each arm-long stretch of the border, going round. The tiles on these
    /// cells include every neighbor that is at least as large.
    pub fn surroundings(self) -> [(i64, i64); 7] {
        let (down, right) = self.missing.direction();
        let (arm, (row, col)) = (self.arm(), self.notch);
        // Offsets count cells towards the missing corner: 0 is the first past the notch.
        let index = |origin: i64, sign: i64, offset: i64| {
            if sign > 0 { origin + offset } else { origin - 1 - offset }
        };
        [(0, 0), (-1, arm), (-arm - 1, 0), (-arm - 1, -1), (-1, -arm - 1), (0, -arm - 1), (arm, -1)]
            .map(|(rows, cols)| (index(row, down, rows), index(col, right, cols)))
    }

    /// The distance from the centroid to the middle of a cell.
    pub fn distance_to(self, (row, col): (i64, i64)) -> f64 {
        let (down, right) = self.missing.direction();
        let offset = |delta: i64, sign: i64| delta as f64 - sign as f64 * self.arm() as f64 / 6.0 - 0.5;
        let (y, x) = (offset(self.notch.0 - row, down), offset(self.notch.1 - col, right));
        (x * x + y * y).sqrt()
    }
}
