//! Where output goes, and what happens when it cannot.
#![cfg(target_os = "linux")]

use std::fs::{Permissions, metadata, set_permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;

use crate::support::{Desk, Picture};

#[test]
fn a_full_disk_is_an_error_and_the_old_file_stays() {
    let desk = Desk::new();
    for format in ["svg", "png", "pdf", "tex", "gif"] {
        desk.refuses(&format!("tromino draw -o /dev/full --format {format}"), "free some space");
        desk.write("old", "precious");
        desk.refuses(
            &format!("sh -c 'ulimit -f 2; exec $TROMINO draw -o old --format {format}'"),
            "cannot write old",
        );
        assert_eq!((desk.files(), desk.read("old")), (vec!["old".into()], b"precious".into()));
    }
    desk.refuses("sh -c '$TROMINO print > /dev/full'", "free some space");
}

#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    let desk = Desk::new();
    desk.write("real.png", "old");
    set_permissions(desk.path("real.png"), Permissions::from_mode(0o640)).unwrap();
    symlink("real.png", desk.path("link.png")).unwrap();
    symlink("new.png", desk.path("dangling.png")).unwrap();
    desk.run("tromino draw --size 32px -o link.png -o dangling.png");
    assert!(desk.path("link.png").is_symlink() && desk.read("real.png") == desk.read("new.png"));
    assert_eq!(metadata(desk.path("real.png")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn dev_stdout_is_written_in_place() {
    let desk = Desk::new();
    desk.write("log", "first\n");
    desk.run("sh -c '$TROMINO draw -o /dev/stdout --format svg >> log'");
    assert!(desk.read("log").starts_with(b"first\n<?xml"));
}

#[test]
fn two_runs_on_one_file_leave_one_whole_picture() {
    let desk = Desk::new();
    let runs = [900, 901].map(|size| {
        desk.command(&format!("tromino draw --order 7 --size {size}px -o t.png")).spawn().unwrap()
    });
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    assert!((900..=901).contains(&Picture::decode(&desk.read("t.png")).width) && desk.files() == ["t.png"]);
}

#[test]
fn signals_end_the_command_itself_and_leave_nothing_behind() {
    let desk = Desk::new();
    desk.write("t.png", "precious");
    for signal in [1, 2, 15] {
        // The tests themselves may run under `nohup`.
        let line =
            "sh -c 'exec env --default-signal $TROMINO draw --preset frost --size a0 --dpi 1200 -o t.png'";
        let mut run = desk.command(line).spawn().unwrap();
        while desk.files().len() == 1 && run.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        // The signal comes many times. The process is not reaped before `wait`, so its id stays its own.
        desk.run(&format!("sh -c 'for _ in $(seq 200); do kill -{signal} {}; done'", run.id()));
        assert_eq!(run.wait().unwrap().signal(), Some(signal));
        assert_eq!((desk.files(), desk.read("t.png")), (vec!["t.png".into()], b"precious".into()));
    }
}

#[test]
fn no_input_is_replaced() {
    let desk = Desk::new();
    desk.write("g.txt", "1 1 2\n1 2 2\n");
    desk.write("r.toml", "version = 1");
    symlink("g.txt", desk.path("link.svg")).unwrap();
    for line in [
        "draw --from g.txt --format svg -o ./g.txt",
        "draw --from g.txt -o link.svg",
        "draw --recipe r.toml --format svg -o r.toml",
        "check g.txt --format svg -o g.txt",
    ] {
        desk.refuses(&format!("tromino {line}"), "would be lost");
    }
    desk.refuses("sh -c '$TROMINO draw --recipe - --format svg -o r.toml < r.toml'", "would be lost");
    desk.refuses("tromino draw -o ok.png -o new.png/", "new.png/");
    assert_eq!((desk.files().len(), desk.read("g.txt")), (3, b"1 1 2\n1 2 2\n".into()));
    desk.run("tromino draw -o t.png");
    desk.refuses("tromino draw --recipe t.png --grid -o t.png", "would be lost");
}

#[test]
fn a_reader_that_leaves_early_costs_no_other_file() {
    let desk = Desk::new();
    desk.run("sh -c '$TROMINO draw -k 7 -o before.svg -o /dev/stdout -o after.png --format svg | head -c 1'");
    assert_eq!(desk.files(), ["after.png", "before.svg"]);
}
