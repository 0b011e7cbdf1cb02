//! Other people's grids, made here from the plain recursion in the forms that programs print.

use tromino::{Board, Cell, Check, Fault, TextFormat};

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
            format!("Enter the size{plain}"),
            format!("Enter (row, col) of the hole: {plain}"),
            format!("Placing tile 1 at 4 4\nPlacing tile 2 at 2 2\n{}  <- done", plain.trim_end()),
            lines(&rows, "#", " ", "\n"),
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
    for board in ["order=4 hole=5,11", "order=1 hole=1,1", "board=7x10 hole=2,2", "board=12x21 index-base=0"]
    {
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

/// The exit status of `check`, and all that it prints.
fn verdict(text: &str, options: &str) -> (i32, String) {
    let ran = Desk::new().feed(&format!("tromino check - {options}"), text.as_bytes());
    (ran.status.unwrap(), ran.text() + &ran.err)
}

fn spaced(rows: &Rows) -> String {
    lines(rows, "", " ", "\n")
}

/// The numbered 8×8 board with two far corners exchanged.
fn broken() -> String {
    let mut rows = numbered((1, 2), "-1");
    (rows[0][0], rows[7][7]) = (rows[7][7].clone(), rows[0][0].clone());
    spaced(&rows)
}

#[test]
fn labels_that_show_no_solution_fail() {
    type Pattern = fn(u64, u64) -> u64;
    let patterns: [Pattern; 5] = [
        |_, _| 0,
        |row, _| row / 2,
        |_, col| col / 3 % 2,
        |row, col| (row / 2 + col / 3) % 2,
        |row, _| row % 2,
    ];
    for (rows, cols) in [(4, 4), (8, 8), (2, 3), (6, 2), (6, 6), (2, 5), (7, 7)] {
        for pattern in patterns {
            let has_hole = |row, col| rows * cols % 3 == 1 && (row, col) == (0, 0);
            let label =
                |row, col| if has_hole(row, col) { "-1".into() } else { (pattern(row, col) + 1).to_string() };
            let text = spaced(&(0..rows).map(|row| (0..cols).map(|col| label(row, col)).collect()).collect());
            assert!(!Check::read(text.as_bytes(), None).is_ok_and(|check| check.board().is_some()), "{text}");
        }
    }
    let ones = spaced(&rows((1, 2), "-1", |_| "1".into()));
    assert!(matches!(check(&ones).faults(), [Fault::Undivided { cells, .. }] if cells.len() == 63));
    for text in [&ones, "number,level,row,col,missing\n", "-1\n", "0"] {
        assert_eq!(verdict(text, "").0, 1, "{text}");
    }
    assert_eq!(verdict(&print("order=0", TextFormat::Grid), "--order 0").0, 0);
}

#[test]
fn a_solution_that_is_shown_only_in_part_gets_no_verdict() {
    let one_quadrant_skipped = rows((1, 2), "-1", |piece| piece.number.min(17).to_string());
    let last_level_skipped = rows((1, 2), "-1", |piece| (piece.level % 3).to_string());
    let last_level_left_at_99 =
        rows((1, 2), "-1", |piece| if piece.level == 3 { 99 } else { piece.number }.to_string());
    for rows in [one_quadrant_skipped, last_level_skipped, last_level_left_at_99] {
        let (status, words) = verdict(&spaced(&rows), "");
        assert!(status == 2 && words.contains("not clear which of them form each L"), "{words}");
    }
    for (text, cause) in
        [("0 0\n0 0".into(), "which square is the hole"), (spaced(&numbered((1, 2), "99")), "-mark 99")]
    {
        let (status, words) = verdict(&text, "");
        assert!(status == 2 && words.contains(cause), "{words}");
    }
}

#[test]
fn touching_tiles_may_share_a_label_that_still_shows_them() {
    let two_alike =
        spaced(&rows((1, 2), "-1", |piece| if piece.number == 3 { 2 } else { piece.number }.to_string()));
    assert_standard(&two_alike, (1, 2));
    assert!(check(two_alike).assumptions()[0].contains("just one way"));
    for (rows, cols) in [(6, 7), (9, 5), (12, 10)] {
        // The grid is mirrored, so that it is not the tiling that we would make.
        let text = print(&format!("board={rows}x{cols} cells=orientation"), TextFormat::Grid);
        let mirrored = text.lines().map(|line| line.split_whitespace().rev().map(String::from).collect());
        let found = pieces(check(spaced(&mirrored.collect())).board().unwrap());
        let owners = reference::owners(&found);
        for piece in pieces(&Board::rectangle(rows, cols, None).unwrap()) {
            let owner = |at: usize| owners[&(piece.cells[at].0, cols - 1 - piece.cells[at].1)];
            assert!(owner(0) == owner(1) && owner(1) == owner(2), "{piece:?}");
        }
    }
}

#[test]
fn every_board_counts_unless_a_size_is_assigned() {
    let (eight, broken) = (spaced(&numbered((1, 2), "-1")), broken());
    let [four, moved] = ["order=2 hole=2,3", "order=3 hole=5,5"].map(|board| print(board, TextFormat::Grid));
    let empty = spaced(&rows((1, 2), "X", |_| "0".into()));
    for (text, options, status, said) in [
        (format!("{broken}\n{four}"), "", 1, "8×8"),
        (format!("{four}\n{broken}"), "", 1, "8×8"),
        (format!("{broken}\n{eight}"), "--order 3", 1, "board 1"),
        (format!("{broken}{eight}"), "", 1, "board 1"),
        (format!("|1|1|1|\n+-+-+-+\n|2|2|2|\n+-+-+-+\n\n{four}"), "", 1, "2×3"),
        (format!("1 1 1\n2 2 2\n\n{four}"), "", 1, "2×3"),
        (format!("1 1\n2 -1\n\n{four}"), "", 1, "2×2"),
        (format!("{}\n{four}", eight.replace("5 5 6 6 1", "5 5 6 1")), "", 2, "line 4"),
        (format!("{broken}\n{four}"), "--order 2", 0, "4×4"),
        (format!("{eight}\n{four}"), "--order 3 --hole 2,3", 0, "8×8"),
        (format!("{eight}\n{moved}"), "--order 3 --hole 2,3", 0, "hole at 2,3"),
        (format!("{eight}\n{four}"), "--order 4", 1, "wrong board"),
        (format!("Before\n{empty}After\n{eight}"), "", 0, "the last"),
        (format!("2 2\n2 3\n\n{four}"), "", 0, "4×4"),
        (format!("{four}\n(2, 2) LR\n(1, 3) LR\n(3, 3) UR\n(1, 1) LL\n(3, 1) LR\n"), "", 0, "4×4"),
        (format!("{four}\n2 2 1\n1 3 1\n3 3 2\n1 1 3\n3 1 1\n"), "", 0, "4×4"),
        ("2 2 1\n1 3 1\n3 3 2\n1 1 3\n3 1 1\n".into(), "", 2, "a list"),
    ] {
        let found = verdict(&text, options);
        assert!(found.0 == status && found.1.contains(said), "{text}{options}\n{found:?}");
    }
}

#[test]
fn no_single_slip_in_a_board_hides_behind_a_right_one() {
    let right = spaced(&numbered((4, 7), "-1"));
    for (board, hole_mark) in
        ["order=1 hole=1,2", "order=2 hole=4,2", "order=2 hole=1,4", "board=2x3", "board=5 hole=3,3"]
            .into_iter()
            .flat_map(|board| [(board, "-1"), (board, "0")])
    {
        let text = print(board, TextFormat::Grid).replace("-1", hole_mark);
        let rows: Rows =
            text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect();
        for (row, col) in (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col))) {
            let (mut mislabelled, mut short) = (rows.clone(), rows.clone());
            mislabelled[row][col] = "99".into();
            short[row].remove(col);
            // Two lines of different lengths are no block, and a hole may be left blank.
            let is_faulty_if_short = rows.len() > 2 && rows[row][col] != hole_mark;
            for faulty in [mislabelled].into_iter().chain(is_faulty_if_short.then_some(short)) {
                let text = format!("{}\nBoard 2:\n{right}", spaced(&faulty));
                assert!(
                    !Check::read(text.as_bytes(), None).is_ok_and(|check| check.board().is_some()),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_part_of_a_board_is_not_judged_as_the_whole() {
    let numbers = print("order=4 hole=5,6", TextFormat::Grid);
    for first in ['A', 'a', 'α'] {
        let letter =
            |cell: &str| cell.parse().map_or('#', |n: u32| char::from_u32(first as u32 + n).unwrap());
        let rows =
            numbers.lines().map(|line| line.split_whitespace().map(|cell| letter(cell).into()).collect());
        let rows: Rows = rows.collect();
        for between in [" ", ""] {
            let (status, words) = verdict(&lines(&rows, "", between, "\n"), "");
            assert!((status == 2 && first != 'α') || (status == 0 && words.contains("16×16")), "{words}");
        }
    }
}

#[test]
fn a_drawing_of_outlines_gets_no_verdict() {
    for art in [
        " _ _ _ _\n|#| |_  |\n|_ _| |_|\n| |_ _| |\n|_ _|_ _|\n",
        "________\n|X|_|__|\n|___|_||\n||__|_||\n|___|__|\n",
        "+--+--+--+\n|     |  |\n+  +--+  +\n|  |     |\n+--+--+--+\n",
        "┌─┬─┐\n│X│ │\n├─┘ │\n│   │\n└───┘\n",
    ] {
        assert_eq!(verdict(art, "").0, 2, "{art}");
    }
}

#[test]
fn a_table_has_the_assumptions_and_a_byte_order_mark_only_if_it_needs_one() {
    let desk = Desk::new();
    desk.write("Müller.txt", print("order=3 cells=level", TextFormat::Grid));
    desk.write("plain.txt", print("order=3", TextFormat::Grid));
    assert!(desk.run("tromino check plain.txt --csv").out.is_ascii());
    let table = desk.run("tromino check plain.txt Müller.txt --csv").text();
    assert!(
        table.starts_with("\u{feff}file,") && table.lines().last().unwrap().contains("levels"),
        "{table}"
    );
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
