//! Rebuilds `output/`: `cargo run --release --example gallery`.
//!
//! Each picture that the manual shows is drawn by the command that the manual gives for it.

use std::error::Error;
use std::fs;
use std::path::Path;

use tromino::Recipe;

fn main() -> Result<(), Box<dyn Error>> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut manual = fs::read_to_string(project.join("README.md"))?;
    for page in fs::read_dir(project.join("docs"))? {
        manual += &fs::read_to_string(page?.path())?;
    }
    fs::create_dir_all(project.join("output"))?;

    let manual = manual.replace("cargo run --release --", "tromino");
    for command in manual.lines().filter_map(|line| line.strip_prefix("tromino draw ")) {
        let words = shlex::split(command).ok_or("a quote is not closed")?;
        // Each flag with its value; a switch has none.
        let flags = words.chunk_by(|_, next| !next.starts_with("--") && next != "-o");
        let flags =
            flags.map(|flag| (flag[0].trim_start_matches('-'), flag.get(1).map_or("on", String::as_str)));
        let (files, options): (Vec<_>, Vec<_>) = flags.partition(|&(name, _)| name == "o");
        for (_, file) in files.into_iter().filter(|(_, file)| manual.contains(&format!("output/{file}"))) {
            Recipe::new()
                .set_all(options.iter().copied())?
                .figure()?
                .save(project.join("output").join(file))?;
            println!("output/{file}");
        }
    }
    Ok(())
}
