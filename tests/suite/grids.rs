//! Other people's grids, made here from the plain recursion in the forms that programs print.

use tromino::{Board, Cell, Check, TextFormat};

use crate::reference::{self, Piece};
use crate::support::{Desk, Picture, pieces, print};

type Rows = Vec<Vec<String>>;

fn rows(hole: (u64, u64), mark: &str, label: impl Fn(&Piece) -> String) -> Rows {
    let pieces = reference::tiles(3, hole);
    let owners = reference::owners(&pieces);
    (0..8)
        .map(|row| {
            (0..8).map(|col| owners.get(&(row, col)).map_or(mark.into(), |&at| label(&pieces[at]))).collect()
        })
        .collect()
}

fn numbered(hole: (u64, u64), mark: &str) -> Rows {
    rows(hole, mark, |piece| piece.number.to_string())
}

/// Each row as `before`, its cells with `between`, and `after`.
fn lines(rows: &Rows, before: &str, between: &str, after: &str) -> String {
    rows.iter().map(|row| format!("{before}{}{after}", row.join(between))).collect()
}

fn padded(rows: &Rows) -> Rows {
    rows.iter().map(|row| row.iter().map(|cell| format!("{cell:>3}")).collect()).collect()
}

fn check(text: impl AsRef<[u8]>) -> Check {
    Check::read(text.as_ref(), None)
        .unwrap_or_else(|error| panic!("{error}:\n{}", String::from_utf8_lossy(text.as_ref())))
}

fn assert_standard(text: impl AsRef<[u8]>, hole: (u64, u64)) {
    let expected = Board::new(3, Cell::new(hole.0, hole.1)).unwrap();
    let check = check(&text);
    assert_eq!(
        check.board(),
        Some(&expected),
        "{}\n{}",
        String::from_utf8_lossy(text.as_ref()),
        check.report(1)
    );
}

const HOLES: [(u64, u64); 6] = [(1, 2), (0, 0), (0, 7), (7, 0), (7, 7), (4, 7)];

#[test]
fn any_separator_with_any_hole_mark() {
    let rule = "+---+---+---+\n";
    for (hole, mark) in
        HOLES.into_iter().flat_map(|hole| ["-1", "0", "X", "*", "MS", "#", ""].map(|mark| (hole, mark)))
    {
        let rows = numbered(hole, mark);
        let forms = [
            lines(&rows, "", " ", "\n"),
            lines(&rows, "", "\t", "\t\r\n"),
            lines(&rows, "", ",", "\n"),
            lines(&rows, "\"", "\";\"", "\"\r"),
            lines(&rows, "[", ", ", "]\n"),
            lines(&padded(&rows), "", "", "\n"),
            lines(&padded(&rows), "[", "][", "]\n"),
            format!("{rule}{}", lines(&padded(&rows), "|", "|", &format!("|\n{rule}"))),
            format!("┌───┬───┐\n{}└───┴───┘", lines(&rows, "│ ", " │ ", " │\n")),
        ];
        forms.iter().for_each(|text| assert_standard(text, hole));
    }
}

#[test]
fn any_language_and_anything_around() {
    for hole in HOLES {
        let rows = numbered(hole, "-1");
        let plain = lines(&rows, "", " ", "\n");
        let headed: String =
            rows.iter().enumerate().map(|(at, row)| format!("{at} | {}\n", row.join(" "))).collect();
        let forms = [
            format!("[{}]", lines(&rows, "[", ", ", "], ")),
            format!("[\n{}]", lines(&rows, " [\n  ", ",\n  ", "\n ],\n")),
            format!("board = array([{}], dtype=int32)", lines(&rows, "[", ". ", ".]\n ")),
            format!("int board[8][8] = {{\n{}}};", lines(&rows, "  {", ",", "},\n")),
            lines(&rows, "", " ", "\n\n"),
            format!(
                "{} \n{}",
                lines(&rows[..3].into(), "", " ", "\n"),
                lines(&rows[3..].into(), "", " ", "\n")
            ),
            lines(&rows, "", ".000e+00 ", ".0E+00\n"),
            lines(&rows, "Row: \x1b[31m", "\x1b[0m \x1b[1;32m", "\x1b[0m\n"),
            format!("Enter the size: Enter the hole (row col): {plain}"),
            format!("Size? Hole? {}Time 3 ms", plain),
            format!("Here is the board that my program tiled\n{plain}It took all of 21 tiles to do\n"),
            format!("Case 1:\n8\n2 3\n{plain}\n21 tiles used\n"),
            format!("3 {} {}\n{plain}", hole.0, hole.1),
            format!(
                "Enter n>{plain}\nTile 1 placed at 1 1\nTile 2 placed at 1 1\nTile 3: (1,1) (1,2)\nTile 4: (1,1) (1,2)"
            ),
            format!("{plain}========\n{plain}--- Now the next and last step ---\n{plain}"),
            format!("{plain}{plain}"),
            format!("A = [{}];", plain.trim().replace('\n', "; ")),
            format!("[{}]", lines(&rows, "[np.int64(", "), np.int64(", ")], ")),
            format!("\\begin{{tabular}}\n{}\\end{{tabular}}", lines(&rows, "", " & ", " \\\\ \\hline\n")),
            format!("-  -  -\n{plain}-  -  -"),
            format!("########\n{}########", lines(&rows, "# ", " ", " #\n")),
            lines(&rows, "", ",", ",,\n").replacen(",,\n", ",,my homework\n", 1),
            format!("    0 1 2 3 4 5 6 7\n{headed}"),
            format!("Homework,,,,,,,\n,,,,,,,\nA,B,C,D,E,F,G,H\n{}", lines(&rows, "", ",", "\n")),
        ];
        forms.iter().for_each(|text| assert_standard(text, hole));

        let prompted = format!("请输入棋盘大小：请输入位置{plain}");
        assert_standard(&prompted, hole);
        assert_standard(encoding_rs::GBK.encode(&prompted).0, hole);
        assert_standard(format!("\u{feff}{plain}"), hole);
        assert_standard(
            format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
            hole,
        );
    }
}

#[test]
fn any_kind_of_label() {
    let corner = |piece: &Piece| {
        let (top, left) = (piece.cells[0].0, piece.cells.iter().map(|cell| cell.1).min().unwrap());
        (0..4).position(|at| !piece.cells.contains(&(top + at / 2, left + at % 2))).unwrap()
    };
    for hole in HOLES {
        let letter = |piece: &Piece| char::from(b'f' + piece.number as u8 - 1).to_string();
        let forms = [
            lines(&rows(hole, "X", |piece| (piece.number - 1).to_string()), "", " ", "\n"),
            lines(&rows(hole, "0", |piece| piece.level.to_string()), "", " ", "\n"),
            lines(&rows(hole, "0", |piece| piece.level.to_string()), "", "", "\n"),
            lines(&rows(hole, "-1", |piece| corner(piece).to_string()), "", " ", "\n"),
            lines(
                &rows(hole, "black", |piece| ["red", "green", "light blue", "gold"][corner(piece)].into()),
                "",
                ", ",
                "\n",
            ),
            lines(&rows(hole, "*", letter), "", "", "\n"),
            format!("Result\n{}Done", lines(&rows(hole, " ", letter), "", "", "\n")),
        ];
        forms.iter().for_each(|text| assert_standard(text, hole));
    }
}

#[test]
fn rows_that_share_no_tile_are_still_one_board() {
    for text in ["aab\nabb\nccd\ncdd", "red red tan\nred tan tan\nsky sky ink\nsky ink ink"] {
        assert_eq!(check(text).board().map(Board::tile_count), Some(4), "{text}");
    }
}

#[test]
fn a_summary_as_wide_as_the_smallest_board_is_no_row() {
    assert_eq!(check("-1 1\n1 1\nTotal: 1 tromino").board(), Board::new(1, Cell::new(0, 0)).ok().as_ref());
}

#[test]
fn our_own_output_reads_back() {
    for board in [
        "order=4 hole=5,11",
        "order=1 hole=1,1",
        "order=0",
        "board=7x10 hole=2,2",
        "board=12x21 index-base=0",
    ] {
        let expected = check(print(board, TextFormat::Json)).board().unwrap().clone();
        let grids = ["", "cells=level", "cells=orientation"]
            .map(|cells| print(&format!("{board} {cells}"), TextFormat::Grid));
        for text in grids
            .into_iter()
            .chain([print(board, TextFormat::Csv), format!("```json\n{}```", print(board, TextFormat::Json))])
        {
            assert_eq!(check(&text).board(), Some(&expected), "{text}");
        }
    }
    let run = check(print("order=3 hole=2,3 steps=tiles", TextFormat::Grid));
    assert!(run.board().is_some() && run.report(1).contains("21 boards; this is the last"));
}

#[test]
fn shared_labels_are_split_and_the_doubt_is_told() {
    assert!(check("7 7 7\n7 7 7").report(1).contains("several ways"));
    assert!(check("a a b b\na a a b\nc a * d\nc c d d").report(1).contains("just one way"));
    let mut random = fastrand::Rng::with_seed(5);
    for (rows, cols) in [(6, 7), (9, 5), (12, 10)] {
        // Mirrored, so that it is not the tiling that we would make, and in random colours.
        let tiles = pieces(&Board::rectangle(rows, cols, None).unwrap());
        let (owners, colors) = (
            reference::owners(&tiles),
            tiles.iter().map(|_| ["r", "g", "b"][random.usize(..3)]).collect::<Vec<_>>(),
        );
        let grid: Rows = (0..rows)
            .map(|row| (0..cols).rev().map(|col| colors[owners[&(row, col)]].into()).collect())
            .collect();
        let found = pieces(check(lines(&grid, "", " ", "\n")).board().unwrap());
        assert_eq!(reference::owners(&found).len() as u64, rows * cols);
        let label = |&(row, col): &(u64, u64)| &grid[row as usize][col as usize];
        assert!(
            found.iter().all(|piece| piece.cells.iter().all(|cell| label(cell) == label(&piece.cells[0])))
        );
    }
}

#[test]
fn faults_are_given_by_row_and_column() {
    let changed = |changes: &[(usize, usize, &str)]| {
        let mut rows = numbered((1, 2), "-1");
        changes.iter().for_each(|&(row, col, label)| rows[row][col] = label.into());
        lines(&rows, "", " ", "\n")
    };
    let cases = [
        (changed(&[(6, 7, "#"), (7, 6, "#"), (7, 7, "#")]), "row 7, column 8: 3 uncovered squares"),
        (changed(&[(6, 7, "-1"), (7, 6, "-1"), (7, 7, "-1")]), "row 7, column 8: 3 uncovered squares"),
        (changed(&[(0, 0, "21"), (7, 7, "3")]), "row 1, column 1: the squares of the piece `21` lie apart"),
        (changed(&[(1, 2, "2")]), "the hole is lost"),
        (changed(&[(1, 2, "99")]), "ambiguous: if `99` marks the hole"),
        ("1 1 1\n2 2 2".into(), "row 2, column 1: the piece `2` is three squares in a line"),
        ("0 0 0 0\n0 -1 0 0\n0 0 0 0\n0 0 0 0".into(), "15 uncovered squares"),
        ("1 1 2\n1 2 2\n3 5 4".into(), "row 3, column 1"),
        ("1 1\n1 -1\n\n1 2\n3 -1".into(), "2 boards"),
        ("a a a\na a a\na a a".into(), "do not split into Ls"),
        (
            "number,level,row,col,missing\n1,1,1,1,bottom-right\n2,1,1,3,bottom-left".into(),
            "row 1, column 2: 1 square covered twice",
        ),
    ];
    for (text, fault) in cases {
        let check = check(&text);
        assert!(check.board().is_none() && check.report(1).contains(fault), "{text}\n{}", check.report(1));
    }
    assert!(Check::read(changed(&[(1, 2, "99")]).as_bytes(), Some("99")).unwrap().board().is_some());
}

#[test]
fn what_is_no_grid_is_an_error() {
    let plain = lines(&numbered((1, 2), "-1"), "", " ", "\n");
    let cases = [
        (Vec::new(), "empty"),
        ((0..=255).collect(), "not text"),
        (b"Dear teacher,\nmy program did not compile.\nSorry about that!".into(), "no grid"),
        (plain.replace("5 5 6 6 1", "5 5 6 1").into(), "line 4 has 7 cells"),
        (plain.replace("20 20 21 21", "20 20 21 21 21").into(), "line 8 has 9 cells"),
        (b"1 1 2\n1 2 2\n3 3".into(), "line 3 has 2 cells"),
        (b"[[1 1 ... 2 2]\n [1 3 ... 3 2]]".into(), "shortened"),
        (b"Columns 1 through 3\n\n1 1 2\n1 2 2".into(), "wrapped"),
        (b"number,level,row,col\n1,1,1,1".into(), "no column `missing`"),
        (b"{\"board\": {\"rows\": 2}, \"tiles\": [".into(), "JSON"),
    ];
    for (bytes, cause) in cases {
        let error = Check::read(&bytes[..], None).unwrap_err();
        assert!(error.to_string().contains(cause) && error.hint().is_some(), "{error}");
    }
}

#[test]
fn the_command_tells_the_three_verdicts_apart_and_draws_faults() {
    let desk = Desk::new();
    let statuses = ["1 1\n1 0", "1 1 1\n2 2 2", "hello"]
        .map(|text| desk.feed("tromino check -", text.as_bytes()).status);
    assert_eq!(statuses, [Some(0), Some(1), Some(2)]);

    desk.write("bad.txt", "1 1 .\n1 . .\n");
    assert_eq!(desk.feed("tromino check bad.txt -o marked.png", b"").status, Some(1));
    let picture = Picture::decode(&desk.read("marked.png"));
    let red = picture.pixels.iter().filter(|pixel| pixel[0] > 150 && pixel[1] < 60).count();
    assert!((0.35..0.5).contains(&(red as f64 / picture.pixels.len() as f64)));
    desk.refuses("tromino draw --from bad.txt -o t.png", "row 1, column 3");
}

#[test]
fn small_boards_survive_echoed_input_and_orientations_from_zero() {
    for (row, col) in (1..=4).flat_map(|row| (1..=4).map(move |col| (row, col))) {
        let grid = |cells| print(&format!("order=2 hole={row},{col} cells={cells}"), TextFormat::Grid);
        let corners = ["top-left", "top-right", "bottom-left", "bottom-right"].into_iter().enumerate();
        let from_zero =
            corners.fold(grid("orientation"), |text, (digit, name)| text.replace(name, &digit.to_string()));
        for text in [
            format!("2 {row} {col}\n{}", grid("number")),
            format!("4 4 {row} {col}\n{}", grid("number")),
            grid("orientation"),
            grid("orientation").lines().enumerate().map(|(at, line)| format!("{at} {line}\n")).collect(),
            from_zero,
        ] {
            assert_eq!(
                check(&text).board(),
                Some(&Board::new(2, Cell::new(row - 1, col - 1)).unwrap()),
                "{text}"
            );
        }
    }
}

#[test]
fn a_faulty_picture_is_the_same_by_every_route_and_claims_no_recipe() {
    let desk = Desk::new();
    desk.write("bad.txt", "1 1 .\n1 . .\n");
    desk.feed("tromino check bad.txt -o marked.svg -o seed-{seed}.svg", b"");
    let piped = desk.feed("tromino check bad.txt -o - --format svg", b"");
    assert!(desk.read("seed-0.svg") == desk.read("marked.svg") && piped.out == desk.read("marked.svg"));
    assert!(piped.status == Some(1) && piped.err.starts_with("not a tiling"));
    desk.refuses("tromino draw --recipe marked.svg -o t.svg", "holds no recipe");
}
