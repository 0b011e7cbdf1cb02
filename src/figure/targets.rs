//! The files that a name with `{seed}`, `{ink}` or `{n}` stands for.

use std::path::{Path, PathBuf};

use super::Figure;
use super::request::Request;
use crate::error::{Result, bail};
use crate::export::Format;

pub(super) struct Target {
    pub path: PathBuf,
    pub seed: Option<u64>,
    pub request: Request,
}

/// At least one file.
pub(super) fn named(figure: &Figure, path: &Path, format: Format) -> Result<Vec<Target>> {
    let name = path.to_str().unwrap_or_default();
    if !name.contains("{seed}") {
        return plates(figure, path, None, format);
    }
    let mut targets = Vec::new();
    for seed in figure.each_seed(super::seeds::MAX_FILES, "files")? {
        let name = name.replace("{seed}", &seed.to_string());
        targets.extend(plates(figure, name.as_ref(), Some(seed), format)?);
    }
    Ok(targets)
}

fn plates(figure: &Figure, path: &Path, seed: Option<u64>, format: Format) -> Result<Vec<Target>> {
    let request = |ink| Request { format, frame: figure.step, ink };
    let Some(name) = path.to_str().filter(|name| name.contains("{ink}")) else {
        return numbered(figure, path, seed, request(figure.ink));
    };
    let mut targets = Vec::new();
    for ink in figure.with_seed(seed)?.inks()? {
        targets.extend(numbered(
            figure,
            name.replace("{ink}", &ink).as_ref(),
            seed,
            request(Some(ink.parse()?)),
        )?);
    }
    if targets.is_empty() {
        bail!("there is no plate to write, since nothing is drawn"; "give the picture tiles or lines");
    }
    Ok(targets)
}

fn numbered(figure: &Figure, path: &Path, seed: Option<u64>, request: Request) -> Result<Vec<Target>> {
    let target = |path: PathBuf, frame| Target { path, seed, request: Request { frame, ..request } };
    let Some(name) = path.to_str().filter(|name| name.contains("{n}")) else {
        return Ok(vec![target(path.into(), figure.step)]);
    };
    if !figure.design.has_steps() {
        bail!(
            "the name {name} has {{n}}, but there are no steps to number";
            "add --steps tiles or --steps levels"
        );
    }
    // With a random hole, the steps that change a window vary by seed.
    let frames = figure.with_seed(seed)?.design.frames();
    let digits = frames.to_string().len();
    let path = |frame: usize| name.replace("{n}", &format!("{:0digits$}", frame + 1)).into();
    Ok((0..frames).map(|frame| target(path(frame), Some(frame))).collect())
}
