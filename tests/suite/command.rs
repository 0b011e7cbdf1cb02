//! The command as people use it: its errors, warnings and help.

use crate::support::{Desk, Picture};

#[test]
fn bad_input_gets_a_cause_and_a_hint_and_harms_no_file() {
    let desk = Desk::new();
    desk.write("t.png", "precious");
    let cases = [
        (
            "--order 3 --hole 9,2",
            "error: hole 9,2 is outside the 8×8 board\n  hint: rows and columns run from 1 to 8\n",
        ),
        ("--order 3 --hole 0,0", "from 1 to 8"),
        ("--hole somewhere", "ROW,COL"),
        ("--order 63", "62"),
        ("--window 10,10,8x8", "does not lie inside"),
        ("--palette red,blue,red", "three different colors"),
        ("--palette red,blue,gren", "did you mean `green`?"),
        ("--palette red,blue,#0008", "not opaque"),
        ("--palette virdis", "did you mean `viridis`?"),
        ("--preset frots", "did you mean `frost`?"),
        ("--size leter", "did you mean `letter`?"),
        ("--scheme levels", "did you mean `level`?"),
        ("--size 8km", "unknown unit `km`"),
        ("--size 0px", "above 0"),
        ("--shade nan", "from -1 to 1"),
        ("--size 1,200px", "ambiguous"),
        ("--margin -3mm", "negative"),
        ("--size 5cm --margin 3cm", "no room"),
        ("--margin 50%", "whole page"),
        ("-o t.xyz", "svg, png, pdf"),
        ("-o t.eps", "pdftops"),
        ("-o -", "--format"),
        ("-o s{n}.png", "--steps"),
        ("-o missing/t.svg", "cannot write missing/t.svg"),
        ("--face fade -o t.tex", "gradients"),
        ("--seeds 5..1", "backwards"),
        ("--recipe missing.toml", "cannot read missing.toml"),
    ];
    for (options, mention) in cases {
        desk.refuses(&format!("tromino draw -o t.png {options}"), mention);
    }
    assert_eq!((desk.files(), desk.read("t.png")), (vec!["t.png".into()], b"precious".into()));
}

#[test]
fn an_option_without_effect_says_so() {
    let desk = Desk::new();
    for option in [
        "--bands 3",
        "--landscape",
        "--legend",
        "--columns 2",
        "--tone-drift 0.1",
        "--focus 1%,1%",
        "--font-size 9pt",
        "--format png",
    ] {
        let warning = desk.run(&format!("tromino draw -o t.svg {option}")).err;
        assert!(
            warning.starts_with(&format!("warning: {} has no effect", option.split(' ').next().unwrap())),
            "{warning}"
        );
    }
    assert_eq!(desk.run("tromino draw --preset groove --face flat --size 100px -o t.png").err, "");
}

#[test]
fn british_spellings_and_any_letter_case_are_taken() {
    let desk = Desk::new();
    desk.run("tromino draw --scheme neighbours --palette greys --outline-colour navy --hole centre -o a.PNG");
    desk.run("tromino draw --scheme neighbors --palette grays --outline-color navy --hole center -o b.png");
    assert!(desk.read("a.PNG") == desk.read("b.png"));
}

#[test]
fn standard_output_takes_a_picture() {
    let ran = Desk::new().run("tromino draw --size 64px -o - --format png");
    assert_eq!((Picture::decode(&ran.out).width, ran.err), (64, String::new()));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for line in [
        "tromino print --order 10",
        "tromino draw --order 9 -o - --format svg",
        "tromino draw --order 9 -o - --format png",
    ] {
        let desk = Desk::new();
        let mut child = desk.command(line).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}");
    }
}

#[test]
fn help_lists_and_manuals_are_there() {
    let desk = Desk::new();
    let short = desk.run("tromino draw -h").text();
    assert!(short.lines().count() <= 40 && short.contains("Examples:"), "{short}");
    let long = desk.run("tromino draw --help").text();
    assert!(long.contains("\nPoster:\n") && long.contains("step-{n}.png"));
    assert!(desk.run("tromino completions zsh").text().contains("okabe-ito"));
    assert!(desk.run("tromino man").text().contains(r"\-\-merge\-jitter"));
    for (what, first) in [("palettes", "atlas "), ("presets", "textbook "), ("papers", "a0 ")] {
        let list = desk.run(&format!("tromino list {what}")).text();
        assert!(list.starts_with(first) && list.lines().count() >= 12 && !list.contains('\x1b'));
    }
}

#[test]
fn the_locale_and_the_installed_fonts_change_nothing() {
    let desk = Desk::new();
    desk.write("fonts.conf", "<fontconfig/>");
    let line = "tromino draw --preset textbook --size 8.5cm --title Größe --labels number -o - --format svg";
    let mut foreign = desk.command(line);
    foreign.env("LC_ALL", "de_DE.UTF-8").env("FONTCONFIG_FILE", desk.path("fonts.conf"));
    assert!(foreign.output().unwrap().stdout == desk.run(line).out);
}

#[test]
fn the_short_help_fits_one_screen() {
    let help = Desk::new().run("tromino draw -h").text();
    assert!(help.lines().count() <= 24 && help.lines().all(|line| line.len() <= 80), "{help}");
}
