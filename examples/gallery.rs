//! Rebuilds `output/`: `cargo run --release --example gallery`.
//!
//! Each picture that the manual shows is drawn by the command that the manual gives for it. Those that
//! `tromino draw` does not make, such as the studio's screenshot, stay as they are.

use std::env;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;

fn main() -> Result<(), Box<dyn Error>> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    if !Command::new(env!("CARGO")).args(["build", "--release"]).current_dir(project).status()?.success() {
        return Err("the command cannot be built".into());
    }
    // This example lies in `examples` under its profile's folder.
    let command = format!("../../release/tromino{}", env::consts::EXE_SUFFIX);
    let tromino = env::current_exe()?.with_file_name(command);

    let mut pages = vec![fs::read_to_string(project.join("README.md"))?];
    for page in fs::read_dir(project.join("docs"))? {
        pages.push(fs::read_to_string(page?.path())?);
    }
    fs::create_dir_all(project.join("output"))?;

    for page in &pages {
        // A page's commands run in order in one folder, since one may read what another wrote.
        let desk = tempfile::tempdir()?;
        fs::create_dir(desk.path().join("examples"))?;
        for example in
            fs::read_dir(project.join("examples"))?.flatten().filter(|entry| entry.path().is_file())
        {
            fs::copy(example.path(), desk.path().join("examples").join(example.file_name()))?;
        }

        let text = page.replace("cargo run --release --", "tromino");
        let lines = text.lines().filter_map(|line| line.strip_prefix("tromino "));
        for line in lines.filter(|line| !line.starts_with("studio")) {
            let (line, file) = line.split_once(" > ").map_or((line, None), |(line, file)| (line, Some(file)));
            let words = shlex::split(line).ok_or("a quote is not closed")?;
            let ran = Command::new(&tromino).args(words).current_dir(desk.path()).output()?;
            if !ran.status.success() {
                return Err(format!("tromino {line}: {}", String::from_utf8_lossy(&ran.stderr)).into());
            }
            if let Some(file) = file {
                fs::write(desk.path().join(file), ran.stdout)?;
            }
        }

        for file in fs::read_dir(desk.path())? {
            let file = file?;
            let shown = format!("output/{}", file.file_name().display());
            if pages.iter().any(|page| page.contains(&shown)) {
                fs::copy(file.path(), project.join(&shown))?;
                println!("{shown}");
            }
        }
    }
    Ok(())
}
