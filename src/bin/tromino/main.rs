//! The `tromino` command: arguments, progress and exit status around the library's public API.

mod args;
mod check;
mod class;
mod mistakes;
mod outputs;
mod progress;
mod report;
mod signals;
#[cfg(feature = "studio")]
mod studio;

use std::io::{self, Write};
use std::process::ExitCode;

use args::text;
use clap::ArgMatches;
use clap_complete::Shell;
use report::{Failure, Outcome, say, write_to};
use tromino::{TextFormat, catalog};

fn main() -> ExitCode {
    // The shells of Windows leave `*.txt` for the program to expand.
    let matches = match args::command().try_get_matches_from(wild::args_os()) {
        Ok(matches) => matches,
        Err(error) => return mistakes::stray_word(&error).map_or_else(|| error.exit(), Failure::exit),
    };
    report::warn(matches.subcommand().map(|(_, matches)| mistakes::overridden(matches)).unwrap_or_default());
    let outcome = match matches.subcommand() {
        Some(("draw", matches)) => draw(matches),
        #[cfg(feature = "studio")]
        Some(("studio", matches)) => studio::run(matches),
        Some(("print", matches)) => print(matches),
        Some(("check", matches)) if matches.contains_id("roster") => class::run(matches),
        Some(("check", matches)) => check::run(matches),
        Some(("recipe", matches)) => recipe(matches),
        Some(("list", matches)) => list(matches),
        Some(("completions", matches)) => completions(matches),
        _ => man(),
    };
    signals::raise_again();
    outcome.unwrap_or_else(Failure::exit)
}

fn draw(matches: &ArgMatches) -> Outcome {
    let mut figure = args::recipe(matches)?.figure()?;
    if let Some(&threads) = matches.get_one::<u16>("threads") {
        figure = figure.threads(threads.into());
    }
    outputs::write(figure, matches)
}

fn print(matches: &ArgMatches) -> Outcome {
    let format = text(matches, "format").map_or(Ok(TextFormat::Grid), str::parse)?;
    report::warn(args::recipe(matches)?.print(format, io::stdout().lock())?);
    Ok(ExitCode::SUCCESS)
}

fn recipe(matches: &ArgMatches) -> Outcome {
    let figure = args::recipe(matches)?.figure()?;
    report::warn(figure.warnings());
    let idle = ["output", "format", "threads"].into_iter().filter(|name| matches.contains_id(name));
    report::warn(idle.map(|name| format!("--{name} is no part of a recipe, which goes to standard output")));
    say(figure.to_toml())
}

fn list(matches: &ArgMatches) -> Outcome {
    let entries = match text(matches, "what") {
        Some("palettes") => catalog::palettes(),
        Some("presets") => catalog::presets(),
        _ => catalog::papers(),
    };
    let colored = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let swatches = entries.iter().map(|entry| entry.colors().len()).max().filter(|_| colored).unwrap_or(0);
    let line = |entry: &catalog::Entry| {
        let swatch = |index: usize| {
            entry
                .colors()
                .get(index)
                .map_or("  ".into(), |[r, g, b]| format!("\x1b[48;2;{r};{g};{b}m  \x1b[0m"))
        };
        format!("{:<11}{} {}\n", entry.name(), (0..swatches).map(swatch).collect::<String>(), entry.about())
    };
    // This stream also makes a Windows console show the colours.
    write_to(anstream::stdout(), entries.iter().map(line).collect::<String>())
}

fn completions(matches: &ArgMatches) -> Outcome {
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut args::command(), "tromino", &mut script);
    }
    say(script)
}

/// Writes one manual page, with a section for each command.
fn man() -> Outcome {
    let render = || -> io::Result<Vec<u8>> {
        let (mut page, mut command) = (Vec::new(), args::command().disable_help_subcommand(true));
        command.build();
        let top = clap_mangen::Man::new(command.clone());
        top.render_title(&mut page)?;
        top.render_name_section(&mut page)?;
        top.render_synopsis_section(&mut page)?;
        for subcommand in command.get_subcommands() {
            writeln!(page, ".SH \"TROMINO {}\"", subcommand.get_name().to_uppercase())?;
            writeln!(page, "{}.", subcommand.get_about().unwrap_or_default())?;
            if !["recipe", "man"].contains(&subcommand.get_name()) {
                let mut options = Vec::new();
                clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
                page.extend(String::from_utf8_lossy(&options).replace(".SH ", ".SS ").bytes());
            }
        }
        top.render_extra_section(&mut page)?;
        Ok(page)
    };
    say(render().map_err(tromino::Error::from)?)
}
