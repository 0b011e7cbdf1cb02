//! What the command prints: results, warnings and errors, and the exit status that goes with them.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::builder::styling::{AnsiColor, Style};

const BAD_INPUT: u8 = 2;
/// What shells report for a command ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

pub type Outcome = Result<ExitCode, Failure>;

pub struct Failure {
    cause: String,
    hint: Option<String>,
    io: Option<ErrorKind>,
}

impl From<tromino::Error> for Failure {
    fn from(error: tromino::Error) -> Self {
        Self { cause: error.to_string(), hint: error.hint().map(String::from), io: error.io_kind() }
    }
}

impl Failure {
    pub fn new(cause: &str, hint: &str) -> Self {
        Self { cause: cause.into(), hint: Some(hint.into()), io: None }
    }

    pub fn is_closed_pipe(&self) -> bool {
        self.io == Some(ErrorKind::BrokenPipe)
    }

    pub fn exit(self) -> ExitCode {
        if self.is_closed_pipe() {
            return ExitCode::SUCCESS;
        }
        if self.io == Some(ErrorKind::Interrupted) {
            return INTERRUPTED.into();
        }
        line("error", AnsiColor::Red, &self.cause);
        self.hint.iter().for_each(|hint| line("  hint", AnsiColor::Cyan, hint));
        BAD_INPUT.into()
    }
}

pub fn say(bytes: impl AsRef<[u8]>) -> Outcome {
    write_to(io::stdout().lock(), bytes)
}

pub fn write_to(mut out: impl Write, bytes: impl AsRef<[u8]>) -> Outcome {
    out.write_all(bytes.as_ref()).and_then(|()| out.flush()).map_err(tromino::Error::from)?;
    Ok(ExitCode::SUCCESS)
}

pub fn warn(warnings: impl IntoIterator<Item = impl ToString>) {
    warnings.into_iter().for_each(|warning| line("warning", AnsiColor::Yellow, &warning.to_string()));
}

fn line(label: &str, color: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(color.into()));
    // If writing the report fails, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}
