//! Writes a figure to the command's outputs.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use tromino::{Figure, Format};

use crate::args::text;
use crate::progress;
use crate::report::{self, Failure, Outcome};

pub fn write(figure: Figure, matches: &ArgMatches) -> Outcome {
    let fallback: Option<Format> = text(matches, "format").map(str::parse).transpose()?;
    let (piped, files): (Vec<&PathBuf>, Vec<_>) =
        matches.get_many("output").unwrap_or_default().partition(|path: &&PathBuf| path.as_os_str() == "-");
    let piped = match (piped.is_empty(), fallback) {
        (true, _) => None,
        (false, None) => {
            return Err(Failure::new(
                "standard output has no extension to name its format",
                "add --format svg, png, pdf, jpg, tif, tex, gif, apng, mp4 or html",
            ));
        }
        (false, Some(format))
            if !matches!(format, Format::Svg | Format::Tikz | Format::Html) && io::stdout().is_terminal() =>
        {
            return Err(Failure::new(
                "this format would garble the terminal",
                "name a file with -o, or redirect the output",
            ));
        }
        (false, format) => format,
    };
    let named = Vec::from_iter(files.iter().map(Format::of));
    if fallback.is_some() && piped.is_none() && named.iter().all(Result::is_ok) {
        report::warn(["--format has no effect on a file whose extension names a format"]);
    }
    let formats = named.into_iter().map(|format| format.or_else(|error| fallback.ok_or(error)));
    let formats = formats.collect::<Result<Vec<_>, _>>()?;

    let watch = progress::Watch::start();
    let figure = figure.on_progress(watch.observer());
    let mut warnings = figure.export_all(files.into_iter().zip(formats))?;
    if let Some(format) = piped {
        let again = figure.export_to(format, io::stdout().lock())?;
        warnings.retain(|warning| !again.contains(warning));
        warnings.extend(again);
    }
    drop(watch);
    report::warn(warnings);
    Ok(ExitCode::SUCCESS)
}
