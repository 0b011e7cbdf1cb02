//! The files that a name with `{seed}`, `{ink}` or `{n}` expands to.

use std::path::{Path, PathBuf};

use super::Figure;
use super::output::Output;
use crate::export::Format;
use crate::problem::{Result, bail};
use crate::recipe::MAX_SEEDS;

/// Each file's name and contents. There is at least one.
pub(super) fn expand(figure: &Figure, path: &Path, format: Format) -> Result<Vec<(PathBuf, Output)>> {
    let Some(name) = path.to_str() else {
        return Ok(vec![(path.into(), Output::new(figure, figure.still(), format, figure.ink)?)]);
    };
    let frames = match name.contains("{seed}") {
        true => figure.each_seed(figure.still(), MAX_SEEDS, "files")?,
        false => vec![figure.still()],
    };
    let mut files = Vec::new();
    for frame in frames {
        let name = name.replace("{seed}", &frame.seed.unwrap_or_default().to_string());
        let (inks, warnings) = match name.contains("{ink}") {
            true => {
                let plates = figure.plates(frame)?;
                (plates.value.into_iter().map(Some).collect(), plates.warnings)
            }
            false => (vec![figure.ink], Vec::new()),
        };
        if inks.is_empty() {
            bail!("there is no plate to write, since nothing is drawn"; "give the picture tiles or lines");
        }
        let first_file = files.len();
        for ink in inks {
            let name = ink.map_or(name.clone(), |ink| name.replace("{ink}", &ink.digits()));
            if !name.contains("{n}") {
                files.push((name.into(), Output::new(figure, frame, format, ink)?));
                continue;
            }
            let is_split = figure.first.design.page.split.is_some() && !figure.is_sheet(frame);
            if !(is_split || figure.first.design.has_frames()) {
                bail!(
                    "the name {name} has {{n}}, but there are no steps, frames or parts to number";
                    "add ⟦steps tiles⟧, ⟦steps levels⟧, ⟦animate⟧ or ⟦split⟧"
                );
            }
            let steps =
                if is_split { figure.each_part(frame) } else { figure.each_step(frame, Format::Png) }?;
            let digits = steps.len().to_string().len();
            for (number, step) in (1..).zip(steps) {
                let name = name.replace("{n}", &format!("{number:0digits$}"));
                files.push((name.into(), Output::new(figure, step, format, ink)?));
            }
        }
        files[first_file].1.warnings.extend(warnings);
    }
    Ok(files)
}
