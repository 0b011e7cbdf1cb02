//! Runs Cargo for another target, and first installs that target's standard library.

use std::path::absolute;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Builds for other targets go here, since they may come from another compiler than those in `target`.
pub const BUILD_FOLDER: &str = "target/cross";
/// The first release for which conda-forge has all of our targets.
const CONDA_RUST: &str = "rust=1.96.0";

pub fn cargo(target: &str, arguments: &[&str]) -> Result<()> {
    let mut cargo = if rustup_adds(target) { Command::new("cargo") } else { cargo_from_conda(target)? };
    cargo.args(arguments).args(["--locked", "--target", target, "--target-dir", BUILD_FOLDER]);
    ensure!(cargo.status()?.success(), "Cargo failed for {target}");
    Ok(())
}

/// It succeeds at once if the target is there already.
fn rustup_adds(target: &str) -> bool {
    let status = Command::new("rustup").args(["target", "add", target]).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}

/// Where rustup is missing or cannot download, a second toolchain comes from conda-forge.
fn cargo_from_conda(target: &str) -> Result<Command> {
    let home = absolute("target/toolchain")?;
    if !home.join("lib/rustlib").join(target).exists() {
        let mut micromamba = Command::new("micromamba");
        micromamba.args([
            if home.exists() { "install" } else { "create" },
            "-q",
            "-y",
            "-c",
            "conda-forge",
            "-p",
        ]);
        let status = micromamba.arg(&home).args([CONDA_RUST, &format!("rust-std-{target}")]).status();
        let status =
            status.with_context(|| format!("run `rustup target add {target}`, or install micromamba"))?;
        ensure!(status.success(), "micromamba could not install Rust for {target}");
    }
    let mut cargo = Command::new(home.join("bin/cargo"));
    cargo.env("RUSTC", home.join("bin/rustc"));
    Ok(cargo)
}
