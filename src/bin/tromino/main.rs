//! The `tromino` command: arguments, progress and exit status around the library's public API.

mod args;
mod mistakes;
mod progress;
mod report;
mod signals;
#[cfg(feature = "studio")]
mod studio;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use clap_complete::Shell;
use report::{Failure, Outcome, say, write_to};
use tromino::{Check, Figure, Format, Recipe, Seeds, Setting, TextFormat, Value, catalog};

fn main() -> ExitCode {
    let matches = match args::command().try_get_matches() {
        Ok(matches) => matches,
        Err(error) => return mistakes::stray_word(&error).map_or_else(|| error.exit(), Failure::exit),
    };
    report::warn(matches.subcommand().map(|(_, matches)| mistakes::overridden(matches)).unwrap_or_default());
    let outcome = match matches.subcommand() {
        Some(("draw", matches)) => draw(matches),
        #[cfg(feature = "studio")]
        Some(("studio", matches)) => studio::run(matches),
        Some(("print", matches)) => print(matches),
        Some(("check", matches)) => check(matches),
        Some(("recipe", matches)) => recipe(matches),
        Some(("list", matches)) => list(matches),
        Some(("completions", matches)) => completions(matches),
        _ => man(),
    };
    signals::obey();
    outcome.unwrap_or_else(Failure::exit)
}

fn text<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    args::last::<String>(matches, name).map(String::as_str)
}

fn draw(matches: &ArgMatches) -> Outcome {
    let mut figure = args::recipe(matches)?.figure()?;
    if let Some(seeds) = text(matches, "seeds") {
        figure = figure.seed_list(seeds.parse::<Seeds>()?);
    }
    if let Some(&threads) = matches.get_one::<u16>("threads") {
        figure = figure.threads(threads.into());
    }
    save(figure, matches)
}

fn save(figure: Figure, matches: &ArgMatches) -> Outcome {
    let fallback: Option<Format> = text(matches, "format").map(str::parse).transpose()?;
    let (piped, files): (Vec<&PathBuf>, Vec<_>) =
        matches.get_many("output").unwrap_or_default().partition(|path: &&PathBuf| path.as_os_str() == "-");
    let piped = match (piped.is_empty(), fallback) {
        (true, _) => None,
        (false, None) => {
            return Err(Failure::new(
                "standard output has no extension to name its format",
                "add --format svg, png, pdf, tex, gif or apng",
            ));
        }
        (false, Some(Format::Png | Format::Pdf | Format::Gif | Format::Apng))
            if io::stdout().is_terminal() =>
        {
            return Err(Failure::new(
                "this format would garble the terminal",
                "name a file with -o, or redirect the output",
            ));
        }
        (false, format) => format,
    };
    let mut warnings = Vec::new();
    if fallback.is_some() && piped.is_none() && files.iter().all(|path| Format::of(path).is_ok()) {
        warnings.push("--format has no effect on a file whose extension names a format".into());
    }
    let formats = files.iter().map(|path| Format::of(path).or_else(|error| fallback.ok_or(error)));
    let formats = formats.collect::<Result<Vec<_>, _>>()?;

    let watch = progress::Watch::start();
    let figure = figure.on_progress(watch.observer());
    warnings.extend(figure.save_all(files.into_iter().zip(formats))?);
    if let Some(format) = piped {
        let again = figure.write(format, io::stdout().lock())?;
        warnings.retain(|warning| !again.contains(warning));
        warnings.extend(again);
    }
    drop(watch);
    report::warn(warnings);
    Ok(ExitCode::SUCCESS)
}

fn print(matches: &ArgMatches) -> Outcome {
    let format = text(matches, "format").map_or(Ok(TextFormat::Grid), str::parse)?;
    report::warn(args::recipe(matches)?.print(format, io::stdout().lock())?);
    Ok(ExitCode::SUCCESS)
}

fn check(matches: &ArgMatches) -> Outcome {
    // The mark is for the reader; the picture has no use for it.
    let style = Recipe::new().set_all([
        ("palette", "#dfe9f3,#c9dcec,#e9eee0,#d5e3cf"),
        ("axes", "on"),
        ("margin", "2%"),
    ])?;
    let style = style.set_all(args::flags(matches).into_iter().filter(|(name, _)| *name != "hole-mark"))?;
    let file = matches.get_one::<PathBuf>("file").cloned().unwrap_or_default();
    let check = Check::open(file, text(matches, "hole-mark"))?;
    let base = Setting::named("index-base").and_then(|setting| setting.value(&style));
    let verdict = check.report(u64::from(base != Some(Value::Whole(0))));
    let mut outputs = matches.get_many::<PathBuf>("output").unwrap_or_default();
    let picture_is_piped = outputs.any(|path| path.as_os_str() == "-" || path.as_os_str() == "/dev/stdout");
    let said = if picture_is_piped { write_to(io::stderr(), verdict) } else { say(verdict) };
    let drawn = matches.contains_id("output").then(|| save(check.figure(&style)?, matches));
    // The verdict decides the exit status even if the output pipe was closed.
    let mut failures = drawn.into_iter().chain([said]).filter_map(Result::err);
    if let Some(failure) = failures.find(|failure| !failure.is_closed_pipe()) {
        return Err(failure);
    }
    Ok(ExitCode::from(u8::from(check.board().is_none())))
}

fn recipe(matches: &ArgMatches) -> Outcome {
    let recipe = args::recipe(matches)?;
    report::warn(recipe.figure()?.warnings().iter().map(ToString::to_string).collect());
    let idle = ["output", "format", "seeds", "threads"].into_iter().filter(|name| matches.contains_id(name));
    report::warn(
        idle.map(|name| format!("--{name} is no part of a recipe, which goes to standard output")).collect(),
    );
    say(recipe.to_toml())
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
