//! The files that a name with `{seed}`, `{id}`, `{name}`, `{ink}` or `{n}` expands to.

use std::collections::BTreeSet;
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
    let design = &figure.first.design;
    let names_students = design.student(1).is_some() && (name.contains("{id}") || name.contains("{name}"));
    let frames = match name.contains("{seed}") || names_students {
        true => figure.each_seed(figure.still(), MAX_SEEDS, "files")?,
        false => vec![figure.still()],
    };
    let (mut files, mut taken) = (Vec::new(), BTreeSet::new());
    for frame in frames {
        let name = name.replace("{seed}", &frame.seed.unwrap_or_default().to_string());
        let student = frame.number.and_then(|number| design.student(number));
        let name = student.map_or(name.clone(), |student| student.fill_in(&name, in_a_file_name));
        // Many file systems do not tell capitals from small letters.
        if student.is_some() && !taken.insert(name.to_lowercase()) {
            bail!("two students would both get the file {name}"; "give each student an id, and put {{id}} in the file's name");
        }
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

/// A student's name or id, without what would lead to another folder, hide the file, or be expanded again.
fn in_a_file_name(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|{}"#.contains(c);
    let name = text.replace(is_unsafe, "_").trim_matches('.').to_owned();
    if name.is_empty() { "_".into() } else { name }
}
