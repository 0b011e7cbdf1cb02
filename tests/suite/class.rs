//! A class: its exam from a roster, its exercises, and its marks.

use crate::support::Desk;

const TASK: &str = "--order 3 --hole distinct --roster class.csv";
const ROSTER: &str = "Name,ID,Version\r\nAna Núñez,12,5\r\n\r\nJo Müller,123,9\r\nSam Lee,77.0,2\r\nKim Park,78,31\r\n=Max,90,4\r\n";

fn text(desk: &Desk, name: &str) -> String {
    String::from_utf8(desk.read(name)).unwrap()
}

#[test]
fn each_student_gets_a_file_that_holds_nobody_else() {
    let desk = Desk::new();
    desk.write("class.csv", format!("{ROSTER}../up,91,6"));
    desk.run(&format!("tromino draw {TASK} --title {{name}} --size 99px -o {{id}}-{{name}}.svg"));
    desk.run("tromino draw --order 3 --hole distinct --seed 2 --title Sam --size 99px -o own.svg");
    let file = text(&desk, "77-Sam Lee.svg");
    let hole = |file: &str| file.lines().find(|line| line.starts_with("hole = ")).map(String::from).unwrap();
    assert_eq!(hole(&file), hole(&text(&desk, "own.svg")));
    assert!(file.contains("Sam Lee") && !file.contains("Park") && !file.contains("students"));
    assert!(desk.path("91-_up.svg").exists());
    desk.write("class.csv", "name,id,version\nSam,1,1\nsam,2,2");
    desk.refuses(&format!("tromino draw {TASK} -o {{name}}.svg"), "two students");
}

#[test]
fn an_exam_redraws_without_its_roster() {
    let desk = Desk::new();
    desk.write("class.csv", ROSTER);
    desk.run(&format!("tromino draw {TASK} --title {{name}} --pages -o exam.pdf -o sheet.png"));
    desk.run("tromino draw --recipe exam.pdf -o again.pdf");
    assert!(desk.read("again.pdf") == desk.read("exam.pdf"));
}

#[test]
fn a_class_is_marked_however_its_roster_was_saved() {
    let desk = Desk::new();
    std::fs::create_dir_all(desk.path("in/Jo Müller_12_assignsubmission_file")).unwrap();
    let answer = |seed: u32| desk.run(&format!("tromino print --order 3 --hole distinct --seed {seed}")).out;
    desk.write("in/nunezana_12_123_grid.txt", answer(5));
    desk.write("in/Jo Müller_12_assignsubmission_file/a.txt", answer(5));
    desk.write("in/77.txt", answer(50));
    desk.write("in/78.txt", [0, 1, 2]);
    desk.write("in/stray.txt", answer(4));
    let titled = format!("Algorithms, group 2\r\n\r\n{}", ROSTER.replace(',', ";"));
    let tabbed = format!("\u{feff}{}", ROSTER.replace(',', "\t"));
    let in_utf16 = tabbed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for roster in [Vec::from(ROSTER), titled.chars().map(|c| c as u8).collect(), in_utf16] {
        desk.write("class.csv", roster);
        let output = desk.command(&format!("tromino check in {TASK} --csv")).output().unwrap();
        let table = String::from_utf8(output.stdout).unwrap();
        let starts = Vec::from_iter(
            table.lines().skip(1).map(|line| Vec::from_iter(line.split(',').take(3)).join(",")),
        );
        let expected = "12,Ana Núñez,right|123,Jo Müller,other version|77,Sam Lee,wrong|78,Kim Park,unreadable|90,'=Max,missing|,,stray";
        assert_eq!((starts.join("|").as_str(), output.status.code()), (expected, Some(1)));
        assert!(table.contains("the board of Ana Núñez (12)"));
    }
}

#[test]
fn a_doubtful_roster_is_refused_with_its_line() {
    let desk = Desk::new();
    for (roster, cause) in [
        ("name,id\nAna,1", "`version` column"),
        ("name,id,version\r\nAna,1,1\r\n\r\nJo,01,2", "line 4: the id 01 is already on line 2"),
        ("name,id,version\nAna,1,", "line 2"),
    ] {
        desk.write("class.csv", roster);
        desk.refuses(&format!("tromino draw {TASK} --pages -o t.pdf"), cause);
    }
}

#[test]
fn an_exercise_without_hints_holds_no_solution() {
    let desk = Desk::new();
    desk.run("tromino draw --order 2 --exercise --title </script> -o with.html");
    desk.run("tromino draw --order 2 --exercise no-hints --until-tile 1 -o without.html");
    let [with, without] = ["with.html", "without.html"].map(|name| text(&desk, name));
    assert_eq!([with.matches("\"tile\":[").count(), without.matches("\"tile\":[").count()], [5, 0]);
    assert!(without.contains("\"given\":[[[") && with.contains("\"given\":[]"));
    assert_eq!(with.matches("</script>").count(), 2);
    desk.refuses("tromino draw --exercise -o t.pdf", ".html");
}

#[test]
fn a_panel_names_its_student_in_the_file_and_in_its_redraw() {
    let desk = Desk::new();
    desk.write("class.csv", ROSTER);
    let figure =
        format!("tromino draw {TASK} --panel caption={{name}} --panel caption={{id}}/{{n}} --size 9cm");
    desk.run(&format!("{figure} -o {{id}}.svg"));
    desk.run("tromino draw --recipe 77.svg -o again.svg");
    let file = text(&desk, "77.svg");
    assert!(
        file.contains("Sam Lee")
            && file.contains("77/3")
            && !file.contains("{name}")
            && !file.contains("Park")
    );
    assert_eq!(text(&desk, "again.svg"), file);
    desk.run(&format!("{figure} --pages -o exam.pdf"));
    desk.run("tromino draw --recipe exam.pdf -o again.pdf");
    assert!(desk.read("again.pdf") == desk.read("exam.pdf"));
}

#[test]
fn a_board_with_squares_cut_out_is_marked() {
    let desk = Desk::new();
    let task = "--order 3 --remove 1,1,3x3 --hole distinct";
    let said = |line: String| String::from_utf8(desk.command(&line).output().unwrap().stdout).unwrap();
    let answer = |seed: u32| said(format!("tromino print {task} --seed {seed}"));
    desk.write("class.csv", ROSTER);
    desk.write("12.txt", answer(5));
    desk.write("123.txt", answer(5));
    desk.write("77.txt", answer(2).replacen("-1", "#", 3));
    desk.write("78.txt", desk.run("tromino print --order 3").out);
    desk.write("90.txt", answer(4).replace(" 1 ", " . "));
    let table = said(format!("tromino check . {task} --roster class.csv --csv"));
    let verdicts = Vec::from_iter(table.lines().skip(1).filter_map(|line| line.split(',').nth(2)));
    assert_eq!(verdicts, ["right", "other version", "right", "wrong", "wrong"], "{table}");
    assert!(table.contains("the square 1,1, which the task cuts out"), "{table}");
    let report = said(format!("tromino check 12.txt {task} --seed 5 -o marked.svg"));
    assert!(report.starts_with("valid tiling") && report.contains("18 tiles"), "{report}");
    desk.refuses("tromino check 12.txt --remove 1,1", "--order");
}
