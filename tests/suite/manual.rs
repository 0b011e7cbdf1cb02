//! The manual is true: its commands run, its links lead somewhere, and it names every option.

use tromino::{Setting, catalog};

use crate::support::{Desk, in_project, project_text};

fn pages() -> Vec<(String, String)> {
    let docs = std::fs::read_dir(in_project("docs"))
        .unwrap()
        .map(|file| format!("docs/{}", file.unwrap().file_name().display()));
    docs.chain(["README.md".into()]).map(|name| (project_text(&name), name)).collect()
}

#[test]
fn every_command_runs_without_a_warning() {
    let mut count = 0;
    for (text, name) in pages() {
        let desk = Desk::new();
        std::fs::create_dir(desk.path("examples")).unwrap();
        std::fs::create_dir(desk.path("output")).unwrap();
        for example in std::fs::read_dir(in_project("examples"))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            std::fs::copy(example.path(), desk.path("examples").join(example.file_name())).unwrap();
        }
        // Papers are drawn at a low resolution, to be quick.
        for line in text
            .replace("cargo run --release --", "tromino")
            .lines()
            .filter(|line| line.starts_with("tromino "))
        {
            let (line, file) = line.split_once(" > ").map_or((line, None), |(line, file)| (line, Some(file)));
            let quick = if line.contains("--size a") && !line.contains("--dpi") { " --dpi 30" } else { "" };
            let ran = desk.run(&format!("{line}{quick}"));
            assert_eq!(ran.err, "", "{name}: {line}");
            file.into_iter().for_each(|file| desk.write(file, &ran.out));
            count += 1;
        }
    }
    assert!(count > 30);
}

#[test]
fn every_link_leads_to_a_file() {
    for (text, name) in pages() {
        for link in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(
                link.starts_with("http")
                    || link.is_empty()
                    || in_project(&name).with_file_name(link).exists(),
                "{name}: {link}"
            );
        }
    }
}

#[test]
fn every_option_palette_and_preset_is_described() {
    let options = project_text("docs/options.md");
    for setting in Setting::all() {
        assert!(options.contains(&format!("`--{}", setting.name())), "{}", setting.name());
    }
    let manual: String = pages().into_iter().map(|page| page.0).collect();
    for entry in catalog::palettes().iter().chain(&catalog::presets()) {
        assert!(
            manual.contains(&format!("`{}`", entry.name()))
                || manual.contains(&format!("--preset {}", entry.name())),
            "{entry:?}"
        );
    }
}
