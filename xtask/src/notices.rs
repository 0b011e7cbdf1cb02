//! Gathers the licences of the crates that tromino bundles, with `cargo-about`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use serde::Deserialize;

/// The wheel and the archives take every file whose name starts with `LICENSE-`.
pub const FILE: &str = "LICENSE-THIRD-PARTY";
const ABOUT_HOME: &str = "target/cargo-about";
/// How the terms of licences begin. What comes before them is the crate's own.
const OPENINGS: [&str; 3] =
    ["Permission is hereby granted", "Redistribution and use", "This software is provided"];

#[derive(Deserialize)]
struct Report {
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    text: String,
    /// If no file of the crate was recognised, `text` is the licence's template.
    source_path: Option<PathBuf>,
    used_by: Vec<User>,
}

#[derive(Deserialize)]
struct User {
    #[serde(rename = "crate")]
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    authors: Vec<String>,
    manifest_path: PathBuf,
}

pub fn write() -> Result<()> {
    let bundled = bundled()?;
    // By the letters of the terms, so that those which differ in layout alone are printed once.
    let mut groups = BTreeMap::<String, (&str, BTreeSet<String>)>::new();
    let mut notices = BTreeSet::new();
    let report = report()?;
    for licence in &report.licenses {
        let start = OPENINGS.iter().filter_map(|opening| licence.text.find(opening)).min();
        let (head, terms) = licence.text.split_at(start.unwrap_or(0));
        for User { package } in licence.used_by.iter().filter(|user| bundled.contains(&user.package.name)) {
            let holders = if licence.source_path.is_some() { head.into() } else { package.holders()? };
            let key = terms.replace(|c: char| !c.is_alphanumeric(), "");
            groups.entry(key).or_insert((terms, BTreeSet::new())).1.insert(package.entry(&holders));
            for notice in package.files("notice")? {
                // `subsetter` also lists the fonts of its tests.
                let notice = notice.split("# Fonts").next().unwrap_or_default().trim();
                notices.insert(format!("From the NOTICE file of {}\n\n{notice}", package.name));
            }
        }
    }
    let groups = groups
        .into_values()
        .map(|(terms, crates)| format!("{}\n{}", String::from_iter(crates), terms.trim()));
    let parts = [include_str!("notices.txt").trim().into()].into_iter().chain(groups).chain(notices);
    let text = Vec::from_iter(parts).join(&format!("\n\n{}\n\n", "=".repeat(80)));
    fs::write(FILE, String::from_iter(text.lines().flat_map(|line| [line.trim_end(), "\n"])))?;
    check()
}

/// Fails if a crate is missing from the notices. It needs no `cargo-about`.
pub fn check() -> Result<()> {
    let text = fs::read_to_string(FILE)?;
    let missing =
        Vec::from_iter(bundled()?.into_iter().filter(|name| !text.contains(&format!("\n- {name}\n"))));
    ensure!(missing.is_empty(), "{FILE} lacks {}: run `cargo xtask notices`", missing.join(", "));
    Ok(())
}

impl Package {
    fn entry(&self, holders: &str) -> String {
        let is_title = |line: &str| line.contains("MIT License") || !line.contains(char::is_alphanumeric);
        let lines = holders.lines().filter(|line| !is_title(line)).map(|line| format!("  {}\n", line.trim()));
        format!("- {}\n{}", self.name, String::from_iter(lines))
    }

    /// The copyright lines of its licence files, or else its authors.
    fn holders(&self) -> Result<String> {
        let files = self.files("licen")?;
        let lines = files.iter().flat_map(|file| file.lines()).map(str::trim);
        let lines =
            BTreeSet::from_iter(lines.filter(|line| line.starts_with("Copyright") && !line.contains("yyyy")));
        Ok(if lines.is_empty() { self.authors.join("\n") } else { Vec::from_iter(lines).join("\n") })
    }

    /// The texts of its files whose names start with `prefix`, in any case.
    fn files(&self, prefix: &str) -> Result<Vec<String>> {
        let mut texts = Vec::new();
        for file in fs::read_dir(self.manifest_path.with_file_name(""))?.flatten() {
            if file.file_name().to_string_lossy().to_lowercase().starts_with(prefix) && file.path().is_file()
            {
                texts.push(fs::read_to_string(file.path())?);
            }
        }
        Ok(texts)
    }
}

/// The names of others' crates that are linked into the command or the page, on any system.
fn bundled() -> Result<BTreeSet<String>> {
    let arguments = "tree --locked --workspace --exclude xtask --all-features --target all \
                     --edges normal,no-proc-macro --prefix none";
    let tree = output_of(Command::new("cargo").args(arguments.split(' ')))?;
    let names = tree.lines().filter_map(|line| Some(line.split_once(' ')?.0));
    Ok(names.filter(|name| !name.starts_with("tromino")).map(String::from).collect())
}

fn report() -> Result<Report> {
    let program = Path::new(ABOUT_HOME).join("bin/cargo-about");
    if !program.with_extension(std::env::consts::EXE_EXTENSION).exists() {
        let arguments = "install cargo-about@0.9.3 --locked --features cli --root";
        output_of(Command::new("cargo").args(arguments.split(' ')).arg(ABOUT_HOME))?;
    }
    output_of(Command::new("cargo").args(["fetch", "--locked"]))?;
    let arguments =
        "generate --frozen --workspace --all-features --fail --format json --config xtask/about.toml";
    Ok(serde_json::from_str(&output_of(Command::new(program).args(arguments.split(' ')))?)?)
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
