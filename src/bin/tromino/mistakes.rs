//! Mistakes on a command line that deserve a better message than clap's own.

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
    let mut words = Vec::new();
    for word in std::env::args_os().map(|word| word.to_string_lossy().into_owned()) {
        let most = if word.starts_with("--") { 2 } else { 1 };
        words.extend(word.splitn(most, '=').map(String::from));
    }
    let mut flags = words.chunk_by(|_, next| !next.starts_with('-'));
    let [flag, value @ ..] = flags.find(|flag| flag.len() > 2 && flag[2..].contains(&stray))? else {
        return None;
    };
    let joined = |sign: &str| {
        let parts = value.iter().map(|part| part.trim_matches(',')).filter(|part| !["", sign].contains(part));
        parts.collect::<Vec<_>>().join(sign)
    };
    let mended = match flag.strip_prefix("--")? {
        "seeds" => joined(if value.iter().any(|word| word == "..") { ".." } else { "," }),
        "board" => joined("x"),
        name => match Setting::named(name)?.kind() {
            Kind::Place | Kind::Palette => joined(","),
            Kind::Size if value.len() == 2 && value.iter().all(|side| side.starts_with(char::is_numeric)) => {
                joined("x")
            }
            Kind::Switch | Kind::Whole | Kind::Number | Kind::Choice => return None,
            _ => format!("\"{}\"", value.join(" ")),
        },
    };
    Some(Failure::new(
        &format!("{flag} takes one value, and `{stray}` stands apart from it"),
        &format!("write {flag} {mended}"),
    ))
}

/// Warns of the command's flags that another flag overrides. The library warns of its own options.
pub fn overridden(matches: &ArgMatches) -> Vec<String> {
    let count = |name: &str| matches.try_get_raw(name).ok().flatten().map_or(0, |values| values.len());
    let repeated = ["preset", "recipe"].into_iter().filter(|name| count(name) > 1);
    repeated.map(|name| format!("--{name} is given more than once, and only the last counts")).collect()
}
