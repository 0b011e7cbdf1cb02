//! Writing a figure to files and streams.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::request::Request;
use super::{Figure, targets};
use crate::error::Result;
use crate::export::Format;
use crate::io::{Staged, check_target};
use crate::warning::worded;

impl Figure {
    /// Writes a file in the format that its extension names. With steps, `{n}` in the name makes it
    /// a numbered file for each step.
    ///
    /// # Errors
    /// If the picture is past the format's limits, or writing fails. No file is harmed then.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<String>> {
        self.save_all([(path.as_ref(), Format::of(&path)?)])
    }

    /// Writes several files as [`save`](Self::save) does. None takes its place until all are written.
    ///
    /// # Errors
    /// As for [`save`](Self::save).
    pub fn save_all<P: AsRef<Path>>(
        &self,
        targets: impl IntoIterator<Item = (P, Format)>,
    ) -> Result<Vec<String>> {
        let mut files = Vec::new();
        for (path, format) in targets {
            let named = targets::named(self, path.as_ref(), format)?;
            // Refuse at once what a later file cannot hold.
            named[0].request.scene(&self.with_seed(named[0].seed)?, 0)?;
            files.extend(named);
        }
        let read_grid = self.check.as_ref().and_then(|check| check.source());
        let inputs: Vec<_> = self.recipe.inputs.iter().chain(read_grid).cloned().collect();
        files.iter().try_for_each(|file| check_target(&file.path, &inputs))?;
        let (mut staged, mut warnings, mut unread) = (Staged::default(), Vec::new(), None);
        for (index, file) in files.iter().enumerate() {
            let progress = |done| self.report((index as f64 + done) / files.len() as f64);
            let figure = self.with_seed(file.seed)?;
            let export = |out: &mut dyn Write| {
                file.request.export(&figure, &progress, out).map(|own| warnings.extend(own))
            };
            match staged.write(&file.path, export) {
                // A reader that leaves early must not cost the other files.
                Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => unread = Some(error),
                written => written?,
            }
            progress(1.0)?;
        }
        staged.commit()?;
        unread.map_or(Ok(worded(warnings)), Err)
    }

    /// Writes the picture to anything.
    ///
    /// # Errors
    /// If the picture is past the format's limits, or writing fails.
    pub fn write(&self, format: Format, out: impl Write) -> Result<Vec<String>> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let warnings = Request { format, frame: self.step, ink: self.ink }.export(
            self,
            &|done| self.report(done),
            &mut out,
        )?;
        out.flush()?;
        Ok(worded(warnings))
    }
}
