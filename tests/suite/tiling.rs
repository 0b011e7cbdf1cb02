//! The 2^k tiling against a plain recursion.

use tromino::{Board, Cell, Orientation, TextFormat};

use crate::reference;
use crate::support::{piece, pieces, print};

#[test]
fn every_hole_through_order_5_matches_the_recursion() {
    for order in 0..=5 {
        let squares = || (0..1 << order).flat_map(move |row| (0..1 << order).map(move |col| (row, col)));
        for hole in squares() {
            let (board, expected) =
                (Board::new(order, Cell::new(hole.0, hole.1)).unwrap(), reference::tiles(order, hole));
            assert_eq!(pieces(&board), expected);
            assert_eq!((board.tile_count(), board.levels()), (expected.len() as u128, order));
            let owners = reference::owners(&expected);
            assert_eq!(owners.len(), squares().count() - 1);
            for (row, col) in squares() {
                let found = board.tile_at(Cell::new(row, col)).map(piece);
                assert_eq!(found.as_ref(), owners.get(&(row, col)).map(|&index| &expected[index]));
            }
        }
    }
}

#[test]
fn windows_on_boards_of_any_order_match_the_recursion() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..400 {
        let order = random.u32(5..=62);
        let hole = (random.u64(..1 << order), random.u64(..1 << order));
        // Near the hole, near a line between large quadrants, or anywhere.
        let cleared = random.u32(..order);
        let mut start = |near: u64| match random.u8(..3) {
            0 => near.saturating_sub(random.u64(..8)),
            1 => (random.u64(..1 << order) >> cleared << cleared).saturating_sub(random.u64(..8)),
            _ => random.u64(..1 << order),
        };
        let (top, left) = (start(hole.0), start(hole.1));
        let (rows, cols) = (random.u64(1..14), random.u64(1..14));
        let meets = |(row, col): (u64, u64), side| {
            row < top + rows && top < row + side && col < left + cols && left < col + side
        };
        let mut expected = reference::tiles_where(order, hole, &meets);
        expected.retain(|piece| piece.cells.iter().any(|&cell| meets(cell, 1)));

        let board = Board::new(order, Cell::new(hole.0, hole.1)).unwrap();
        assert_eq!(board.tiles_in(Cell::new(top, left), rows, cols).map(piece).collect::<Vec<_>>(), expected);
        for tile in &expected {
            assert_eq!(&piece(board.tile_at(Cell::new(tile.cells[0].0, tile.cells[0].1)).unwrap()), tile);
        }
    }
}

#[test]
fn a_tile_names_its_elbow_and_its_missing_corner() {
    let corners =
        [Orientation::TopLeft, Orientation::TopRight, Orientation::BottomLeft, Orientation::BottomRight];
    for (missing, (row, col)) in corners.into_iter().zip([(0, 0), (0, 1), (1, 0), (1, 1)]) {
        let tile = Board::new(1, Cell::new(row, col)).unwrap().tiles().next().unwrap();
        assert_eq!((tile.missing(), tile.elbow()), (missing, Cell::new(1 - row, 1 - col)));
    }
}

#[test]
fn nothing_lies_off_the_board() {
    for board in [Board::new(62, Cell::new(0, 0)).unwrap(), Board::rectangle(6, 9, None).unwrap()] {
        assert_eq!(board.tile_at(Cell::new(u64::MAX, 0)), None);
        assert_eq!(board.tile_at(Cell::new(0, board.cols())), None);
        assert_eq!(board.tiles_in(Cell::new(u64::MAX, u64::MAX), u64::MAX, u64::MAX).count(), 0);
    }
    assert!(Board::new(63, Cell::new(0, 0)).is_err() && Board::new(3, Cell::new(u64::MAX, 0)).is_err());
}

#[test]
fn text_formats_are_as_documented() {
    let grid = |options: &str| print(&format!("order=2 hole=1,2 {options}"), TextFormat::Grid);
    assert_eq!(grid(""), " 2 -1  3  3\n 2  2  1  3\n 4  1  1  5\n 4  4  5  5\n");
    assert_eq!(grid("cells=level hole-mark=X window=1,2,2x3"), "X 2 2\n2 1 2\n");
    assert_eq!(grid("cells=orientation window=3,3,1x1"), "    top-left\n");
    assert_eq!(
        grid("steps=levels hole-mark=*"),
        ". * . .\n. . 1 .\n. 1 1 .\n. . . .\n\n2 * 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"
    );
    assert_eq!(
        print("order=1 hole=0,1 index-base=0", TextFormat::Csv),
        "number,level,row,col,missing\n1,1,1,0,top-right\n"
    );
    let json: serde_json::Value = serde_json::from_str(&print("order=1 hole=1,2", TextFormat::Json)).unwrap();
    let expected = serde_json::json!({
        "board": {"rows": 2, "cols": 2, "order": 1, "hole": {"row": 1, "col": 2}},
        "index_base": 1,
        "tiles": [{"number": 1, "level": 1, "row": 2, "col": 1, "missing": "top-right"}],
    });
    assert_eq!(json, expected);
}
