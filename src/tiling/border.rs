//! The border of a set of squares, as closed loops.

use std::collections::BTreeMap;

use super::{Region, Square, Vertex};

/// The corners of each loop around the squares of `within` for which `is_inside` holds. Outer borders run
/// clockwise, and the borders of enclosed gaps anticlockwise.
pub(crate) fn loops(within: Region, is_inside: impl Fn(Square) -> bool) -> Vec<Vec<Vertex>> {
    let is_inside = |cell| within.contains(cell) && is_inside(cell);
    let mut edges: BTreeMap<Vertex, Vec<Vertex>> = BTreeMap::new();
    for cell in within.cells().filter(|&cell| is_inside(cell)) {
        let ([above, left, right, below], corners) = (cell.neighbors(), cell.corners());
        for (side, beside) in [above, right, below, left].into_iter().enumerate() {
            if !is_inside(beside) {
                edges.entry(corners[side]).or_default().push(corners[(side + 1) % 4]);
            }
        }
    }
    let mut loops = Vec::new();
    while let Some((&start, _)) = edges.first_key_value() {
        let (mut corners, mut here, mut heading) = (Vec::new(), start, None);
        while let Some(next) = edges.get_mut(&here).and_then(Vec::pop) {
            if edges[&here].is_empty() {
                edges.remove(&here);
            }
            if heading.replace(next - here) != Some(next - here) {
                corners.push(here);
            }
            here = next;
        }
        loops.push(corners);
    }
    loops
}
