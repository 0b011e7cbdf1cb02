//! Slips on a command line that are worth more than clap's own message.

use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};
use tromino::{Kind, Setting};

use crate::report::Failure;

/// A value with spaces in it, such as `--hole 2 3`, which the shell has cut into several words.
pub fn stray_word(error: &clap::Error) -> Option<Failure> {
    let stray = error
        .get(ContextKind::InvalidArg)
        .filter(|_| error.kind() == ErrorKind::UnknownArgument)?
        .to_string();
    let words: Vec<_> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut flags = words.chunk_by(|_, next| !next.starts_with('-'));
    let [flag, value @ ..] = flags.find(|flag| flag.len() > 2 && flag[2..].contains(&stray))? else {
        return None;
    };
    let mended = match Setting::named(flag.strip_prefix("--")?)?.kind() {
        Kind::Place | Kind::Palette if flag != "--board" => value
            .iter()
            .map(|part| part.trim_matches(','))
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(","),
        Kind::Switch | Kind::Whole | Kind::Number | Kind::Choice => return None,
        _ => format!("\"{}\"", value.join(" ")),
    };
    Some(Failure::new(
        &format!("{flag} takes one value, and `{stray}` stands apart from it"),
        &format!("write {flag} {mended}"),
    ))
}

/// The library warns of its own options that stand twice. These are the command's.
pub fn repeated(matches: &ArgMatches) -> Vec<String> {
    let is_repeated =
        |name: &&str| matches.try_get_raw(name).ok().flatten().is_some_and(|values| values.len() > 1);
    let warning = |name| format!("--{name} is given more than once, and only the last counts");
    ["preset", "recipe"].into_iter().filter(is_repeated).map(warning).collect()
}
