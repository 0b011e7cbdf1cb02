//! Writing a figure to files and streams.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::output::Output;
use super::{Figure, names};
use crate::export::Format;
use crate::io::{Staged, check_target};
use crate::problem::{Result, Warning, distinct};

impl Figure {
    /// Writes a file in the format that its extension names, and returns what the user should know.
    /// With steps, `{n}` in the name makes a numbered file for each step.
    ///
    /// # Errors
    /// If the picture is past the format's limits, or writing fails. No file is harmed then.
    pub fn export(&self, path: impl AsRef<Path>) -> Result<Vec<Warning>> {
        self.export_all([(path.as_ref(), Format::of(&path)?)])
    }

    /// Writes several files as [`export`](Self::export) does. None takes its place until all are written.
    ///
    /// # Errors
    /// As for [`export`](Self::export).
    pub fn export_all<P: AsRef<Path>>(
        &self,
        targets: impl IntoIterator<Item = (P, Format)>,
    ) -> Result<Vec<Warning>> {
        let mut files = Vec::new();
        for (path, format) in targets {
            let expanded = names::expand(self, path.as_ref(), format)?;
            // A picture that a later format cannot hold is refused before any file is drawn.
            expanded[0].1.scene(self, 0)?;
            files.extend(expanded);
        }
        let mut inputs = self.setup.resources.opened();
        inputs.extend(
            self.recipe_files
                .iter()
                .chain(self.setup.check.as_ref().and_then(|check| check.source()))
                .cloned(),
        );
        files.iter().try_for_each(|(path, _)| check_target(path, &inputs))?;
        let (mut staged, mut warnings, mut closed_pipe) =
            (Staged::default(), Vec::from_iter(self.repeated_holes()), None);
        for (index, (path, output)) in files.iter().enumerate() {
            let progress = |done| self.report((index as f64 + done) / files.len() as f64);
            match staged.write(path, |out| output.write(self, &progress, out).map(|own| warnings.extend(own)))
            {
                // If a pipe's reader closes it early, the other files are still written.
                Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => closed_pipe = Some(error),
                written => written?,
            }
            progress(1.0)?;
        }
        staged.commit()?;
        closed_pipe.map_or(Ok(distinct(warnings)), Err)
    }

    /// Writes the picture to any writer, and returns what the user should know.
    ///
    /// # Errors
    /// If the picture is past the format's limits, or writing fails.
    pub fn export_to(&self, format: Format, out: impl Write) -> Result<Vec<Warning>> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let output = Output::new(self, self.still(), format, self.ink)?;
        let warnings = output.write(self, &|done| self.report(done), &mut out)?;
        out.flush()?;
        Ok(distinct(self.repeated_holes().into_iter().chain(warnings)))
    }
}
