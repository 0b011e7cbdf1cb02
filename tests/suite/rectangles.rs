//! Boards that are no 2^k square.

use std::collections::HashSet;

use tromino::{Board, Cell, Format};

use crate::reference::{self, Square};
use crate::support::{Picture, least_contrast, pieces, recipe, try_draw};

fn board(rows: u64, cols: u64, hole: Option<Square>) -> Result<Board, tromino::Error> {
    Board::rectangle(rows, cols, hole.map(|(row, col)| Cell::new(row, col)))
}

fn assert_covers(board: &Board, hole: Option<Square>) {
    let pieces = pieces(board);
    let owners = reference::owners(&pieces);
    assert_eq!(owners.len(), 3 * pieces.len(), "{board:?} has overlaps");
    assert_eq!(
        owners.len() as u64 + u64::from(hole.is_some()),
        board.rows() * board.cols(),
        "{board:?} has gaps"
    );
    assert!(owners.keys().all(|&cell| cell.0 < board.rows() && cell.1 < board.cols() && Some(cell) != hole));
    let levels: HashSet<_> = pieces.iter().map(|piece| piece.level).collect();
    assert_eq!(levels, (1..=board.levels()).collect(), "{board:?} skips a level");
}

#[test]
fn every_board_and_hole_through_9x12_agrees_with_exhaustive_search() {
    for (cols, rows) in (1..=9).flat_map(|cols| (cols..=12).map(move |rows| (cols, rows))) {
        let squares = (0..rows).flat_map(|row| (0..cols).map(move |col| Some((row, col))));
        for hole in squares.chain([None]) {
            let possible =
                rows * cols % 3 == u64::from(hole.is_some()) && reference::tileable(rows, cols, hole);
            for (rows, cols, hole) in [(rows, cols, hole), (cols, rows, hole.map(|(row, col)| (col, row)))] {
                let found = board(rows, cols, hole);
                assert_eq!(found.is_ok(), possible, "{rows}x{cols} {hole:?}");
                found.iter().for_each(|board| assert_covers(board, hole));
            }
        }
    }
}

#[test]
fn larger_boards_are_covered() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut covered = 0;
    for round in 0..2500 {
        let (rows, cols) = (random.u64(2..if round % 2 == 0 { 15 } else { 45 }), random.u64(2..70));
        let hole = (rows * cols % 3 == 1).then(|| (random.u64(..rows), random.u64(..cols)));
        match board(rows, cols, hole) {
            Ok(board) => (assert_covers(&board, hole), covered += 1).0,
            Err(_) => assert!(rows * cols % 3 == 2 || rows.min(cols) <= 5, "{rows}x{cols} {hole:?}"),
        }
    }
    assert!(covered > 1500);
}

#[test]
fn a_refusal_gives_the_reason_and_what_works() {
    let cases = [
        ("board=6 hole=1,1", "35 squares", "--hole none"),
        ("board=5 hole=2,2", "nine", "--hole 1,1"),
        ("board=3x5 hole=none", "even", "--board 3x4"),
        ("board=2x5 hole=1,3", "2×3 blocks", "--hole 1,2"),
        ("board=5x8 hole=3,2", "corner", "--hole 2,2"),
        ("board=1x6 hole=none", "one square wide", "--board 2x6"),
    ];
    for (options, reason, mend) in cases {
        let error = recipe(options).figure().unwrap_err();
        assert!(error.to_string().contains(reason) && error.hint().unwrap().contains(mend), "{error:?}");
    }
}

#[test]
fn neighbors_differ_even_if_the_palette_needs_tints() {
    let mut tinted = 0;
    for (rows, cols) in [(25, 40), (21, 35), (9, 5), (14, 14)] {
        let hole = (rows * cols % 3 == 1).then_some((3, 4));
        let board = board(rows, cols, hole).unwrap();
        for look in ["palette=red,lime,blue", "", "scheme=level", "scheme=orientation shade=0.7"] {
            let recipe = recipe(&format!("cell=6px margin=0 outline=none {look}")).board(board.clone());
            let (png, warnings) = try_draw(&recipe, Format::Png).unwrap();
            let fills = Picture::decode(&png).fills(6, &pieces(&board));
            assert!(least_contrast(&pieces(&board), &fills) > 0.0199, "{board:?} {look}");
            if look.starts_with("palette") {
                let more = fills.iter().collect::<HashSet<_>>().len() > 3;
                assert!(!more || warnings[0].contains("tint"));
                tinted += u32::from(more);
            }
        }
    }
    assert!(tinted > 0);
}

#[test]
fn the_holes_figure_shades_what_search_finds() {
    for (rows, cols) in [(5, 5), (8, 5), (8, 2), (4, 4)] {
        let picture = Picture::png(&format!("figure=holes board={rows}x{cols} cell=20px margin=0"));
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let shaded = picture.at(col as usize * 20 + 10, row as usize * 20 + 10) != [255; 3];
            assert_eq!(shaded, reference::tileable(rows, cols, Some((row, col))));
        }
    }
}

#[test]
fn options_that_need_the_hierarchy_say_so() {
    for option in
        ["merge=0.2", "dividers=1", "scheme=ring", "figure=nested", "figure=induction", "outline-power=0.5"]
    {
        assert!(
            recipe(&format!("board=6x9 {option}")).figure().unwrap_err().to_string().contains("2^k"),
            "{option}"
        );
    }
    let (_, warnings) = try_draw(&recipe("preset=groove board=30x40 size=200px"), Format::Png).unwrap();
    assert!(warnings[0].contains("--merge needs"));
}
