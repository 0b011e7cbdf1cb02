//! The mathematics written the slow and obvious way, sharing no code with the library.

use std::collections::{HashMap, HashSet};

pub type Square = (u64, u64);

#[derive(Debug, Clone, PartialEq)]
pub struct Piece {
    pub number: u128,
    pub level: u32,
    pub cells: Vec<Square>,
}

/// The tiles of every sub-board that `wanted` accepts, given its corner and side, in placing order.
pub fn tiles_where(order: u32, hole: Square, wanted: &dyn Fn(Square, u64) -> bool) -> Vec<Piece> {
    let (mut pieces, mut number) = (Vec::new(), 0);
    let mut boards = vec![((0, 0), 1u64 << order, hole, 1)];
    while let Some(((top, left), side, gap, level)) = boards.pop() {
        if side == 1 || !wanted((top, left), side) {
            number += (u128::from(side).pow(2) - 1) / 3;
            continue;
        }
        let (half, mut cells, mut parts) = (side / 2, Vec::new(), Vec::new());
        for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let corner = (top + down * half, left + right * half);
            let has_gap =
                (corner.0..corner.0 + half).contains(&gap.0) && (corner.1..corner.1 + half).contains(&gap.1);
            let central = (top + half - 1 + down, left + half - 1 + right);
            cells.extend((!has_gap).then_some(central));
            parts.push((corner, half, if has_gap { gap } else { central }, level + 1));
        }
        number += 1;
        pieces.push(Piece { number, level, cells });
        boards.extend(parts.into_iter().rev());
    }
    pieces
}

pub fn tiles(order: u32, hole: Square) -> Vec<Piece> {
    tiles_where(order, hole, &|_, _| true)
}

/// The index of the piece on each square.
pub fn owners(pieces: &[Piece]) -> HashMap<Square, usize> {
    pieces
        .iter()
        .enumerate()
        .flat_map(|(index, piece)| piece.cells.iter().map(move |&cell| (cell, index)))
        .collect()
}

pub fn neighbors(pieces: &[Piece]) -> HashSet<(usize, usize)> {
    let owners = owners(pieces);
    let beside = |(&(row, col), &a): (&Square, &usize)| {
        [(row + 1, col), (row, col + 1)].map(|cell| Some((a, *owners.get(&cell)?)))
    };
    owners.iter().flat_map(beside).flatten().filter(|(a, b)| a != b).collect()
}

/// Whether any tiling exists, by trying everything.
pub fn tileable(rows: u64, cols: u64, hole: Option<Square>) -> bool {
    let bit = |row: u64, col: u64| 1u128 << (row * cols + col);
    let mut shapes = Vec::new();
    for (row, col) in (0..rows - 1).flat_map(|row| (0..cols - 1).map(move |col| (row, col))) {
        let block = [bit(row, col), bit(row, col + 1), bit(row + 1, col), bit(row + 1, col + 1)];
        shapes.extend(block.map(|missing| block.iter().sum::<u128>() - missing));
    }
    let (mut seen, mut open) = (HashSet::new(), vec![hole.map_or(0, |(row, col)| bit(row, col))]);
    while let Some(covered) = open.pop() {
        if covered == (1 << (rows * cols)) - 1 {
            return true;
        }
        let fits = shapes
            .iter()
            .filter(|&&shape| shape & covered == 0 && shape.trailing_zeros() == covered.trailing_ones());
        open.extend(fits.map(|shape| covered | shape).filter(|&next| seen.insert(next)));
    }
    false
}

pub fn linear(color: [u8; 3]) -> [f64; 3] {
    color
        .map(|c| f64::from(c) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

pub fn times(matrix: [[f64; 3]; 3], vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum())
}

/// From linear sRGB, with the matrices that Björn Ottosson published.
pub fn oklab(linear: [f64; 3]) -> [f64; 3] {
    let cones = [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ];
    let opponents = [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ];
    times(opponents, times(cones, linear).map(f64::cbrt))
}

pub fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    oklab(a).iter().zip(oklab(b)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

pub fn luminance(color: [u8; 3]) -> f64 {
    times([[0.2126, 0.7152, 0.0722]; 3], linear(color))[0]
}
