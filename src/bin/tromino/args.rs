//! The command line. The options of a recipe come from the library's own list of them.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;
use tromino::{Error, Recipe, Setting, catalog};

/// What `-h` shows, each in one line. `--help` shows everything.
const ESSENTIALS: [(&str, &str); 11] = [
    ("order", "The board's side is 2^K"),
    ("board", "Any rectangle instead, as 5x9"),
    ("hole", "The missing square: ROW,COL, center or random"),
    ("seed", "Drives every random choice"),
    ("size", "The page: 8cm, 1200px, 12x18in or a2"),
    ("palette", "A palette's name, colors, or a file"),
    ("figure", "A proof's figure, as induction, recursion or tree"),
    ("steps", "Show it grow by tiles or levels"),
    ("labels", "On each tile: number, level or cells"),
    ("text", "Write in a square, as hole=B or 2,3=x"),
    ("image", "Make a mosaic of a photograph"),
];
/// The options that `check` accepts for its report and its picture.
const FOR_CHECK: [&str; 6] = ["hole-mark", "index-base", "size", "cell", "dpi", "font"];

/// The options that tell `check` which board and hole a grid is supposed to have (the task).
pub const OF_THE_TASK: [&str; 6] = ["order", "board", "remove", "hole", "seed", "roster"];

const EXAMPLES: &str = "\
Examples:
  tromino draw --preset textbook --order 3 --size 8cm -o figure.pdf
  tromino draw --preset eclipse --size a1 --seed 7 -o poster.png";

const MORE_EXAMPLES: &str = "
  tromino draw --image cat.jpg -o mosaic.png
  tromino draw --preset groove --seeds 1..12 -o sheet.png
  tromino draw --preset terrain --vary 'face=flat|bevel' --seeds 1..12 -o edition-{seed}.png
  tromino draw --preset abyss --animate zoom --duration 6s -o loop.apng
  tromino draw --recipe preview.png --size a0 --bleed 3mm --cmyk -o print.pdf
  tromino draw --preset textbook --order 2 --steps tiles -o step-{n}.png -o steps.gif

A length is a number with px, pt, mm, cm or in. Positions are ROW,COL from the top left.
Defaults, then --preset, then --recipe, then flags: the later wins.
Turn a switch off again with `off`, as in --grid off.";

pub fn command() -> Command {
    let draw = Command::new("draw")
        .about("Draw a tiling as SVG, PNG, JPEG, TIFF, PDF, TikZ, GIF, APNG, MP4 or HTML")
        .override_usage("tromino draw [OPTIONS] -o FILE")
        .arg(output().required(true))
        .args([
            format().help("For standard output or an unknown extension: svg, png, jpg, pdf, tex and so on"),
            rare("threads", "N", "How many threads draw a PNG; the bytes are the same with any number")
                .value_parser(value_parser!(u16).range(1..=256)),
        ])
        .args(picture_options())
        .after_help(EXAMPLES)
        .after_long_help(literal(&format!("{EXAMPLES}{MORE_EXAMPLES}")));
    let print = Command::new("print")
        .about("Print a tiling as a grid, CSV or JSON")
        .arg(format().help("grid (the default), csv or json").hide_short_help(false))
        .args(layers())
        .args(settings(Setting::affects_text, false))
        .after_help("Example:\n  tromino print --order 3 --hole 2,3");
    let check = Command::new("check")
        .about("Say whether somebody's grid is a tiling, and answers the task")
        .arg(path("file", "The grids, or - for standard input; several get a line each; with --roster, their folder").num_args(1..).action(ArgAction::Append).required(true))
        .args([
            Arg::new("csv").long("csv").action(ArgAction::SetTrue).help("Print a table of file, verdict and details"),
            Arg::new("json").long("json").action(ArgAction::SetTrue).conflicts_with("csv").help("Print each file's verdict and faults as a line of JSON"),
            output().help("Also draw the grid, with its faults marked"),
            format().help("The format of that picture"),
        ])
        .args(settings(|setting| FOR_CHECK.contains(&setting.name()), false))
        .args(settings(|setting| OF_THE_TASK.contains(&setting.name()), false).map(|arg| arg.help_heading("The task").long_help(None)))
        .after_help(
            "Exit status, the worst of all files: 0 right, 1 no tiling of the task, 2 no readable grid.\n\n\
             Examples:\n  tromino check homework.txt -o marked.png\n  tromino check *.txt --order 3 --hole 2,3 --csv\n  tromino check answers --order 3 --hole distinct --roster class.csv --csv",
        );
    let recipe = Command::new("recipe")
        .about("Print the complete recipe of a picture, as TOML")
        .args(picture_options())
        // Accept `draw`'s own flags, so that replacing `draw` with `recipe` always gives a valid command.
        .args([output(), format(), rare("threads", "N", "")].map(|arg| arg.hide(true)))
        .after_help("Example:\n  tromino recipe --recipe poster.png > poster.toml");
    let list = Command::new("list")
        .about("List the palettes, presets or papers")
        .arg(Arg::new("what").required(true).value_parser(["palettes", "presets", "papers"]));
    let completions = Command::new("completions")
        .about("Print completions for a shell")
        .arg(Arg::new("shell").required(true).value_parser(value_parser!(Shell)));
    let man = Command::new("man").about("Print the manual page");

    Command::new("tromino")
        .about("Tiles boards with L-shaped trominoes, and draws them as textbook figures and posters")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args_override_self(true)
        .max_term_width(100)
        .subcommand(draw)
        .subcommands(cfg!(feature = "studio").then(studio))
        .subcommands([print, check, recipe, list, completions, man])
        .after_help(EXAMPLES)
}

/// The studio's default port. Browsers keep storage per port, so favourites last only if it stays the same.
pub const USUAL_PORT: u16 = 7316;

fn studio() -> Command {
    Command::new("studio")
        .about("Design a picture in the browser, and see every change at once")
        .args([
            Arg::new("no-open")
                .long("no-open")
                .action(ArgAction::SetTrue)
                .help("Only print the address; do not open a browser"),
            Arg::new("port")
                .long("port")
                .value_name("N")
                .value_parser(value_parser!(u16))
                .help(format!("Listen on this port; without it, on {USUAL_PORT} or any that is free")),
        ])
        .args(picture_options())
        .after_help("Examples:\n  tromino studio\n  tromino studio --preset frost --seed 7")
}

/// `--preset`, `--recipe`, and every option that a picture can have.
fn picture_options() -> impl Iterator<Item = Arg> {
    layers().into_iter().chain(settings(Setting::affects_pictures, true))
}

/// clap prints `{n}` as a line break, unless an invisible style code splits it.
fn literal(help: &str) -> String {
    help.replace("{n}", "{\x1b[0mn}")
}

fn path(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .value_name("FILE")
        .help(help)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
}

fn output() -> Arg {
    let help = "As .svg .png .pdf .jpg .tif .tex .gif .apng .mp4 .html";
    path("output", help).short('o').long("output").action(ArgAction::Append)
}

fn rare(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).help(help).hide_short_help(true)
}

fn format() -> Arg {
    rare("format", "FORMAT", "")
}

fn layers() -> [Arg; 2] {
    [
        Arg::new("preset")
            .long("preset")
            .action(ArgAction::Append)
            .value_name("NAME")
            .help("A built-in look; see `tromino list presets`")
            .value_parser(SuggestingParser::names(&catalog::presets()))
            .hide_possible_values(true),
        path("recipe", "Start from a recipe file, or one of our pictures")
            .long("recipe")
            .action(ArgAction::Append),
    ]
}

/// The flags of these options. They have no defaults here, which would override a preset's values.
fn settings(wanted: fn(&Setting) -> bool, abridged: bool) -> impl Iterator<Item = Arg> {
    Setting::all().filter(move |setting| wanted(setting)).map(move |setting| {
        let name = setting.name();
        let help = match setting.choices() {
            [] => literal(setting.help()),
            choices => format!("{}: {}", literal(setting.help()), choices.join(", ")),
        };
        let default = setting
            .default_value()
            .filter(|&default| default != "false")
            .map(|default| format!(" [default: {default}]"));
        let essential = ESSENTIALS.iter().find(|essential| abridged && essential.0 == name);
        let arg = setting
            .flag()
            .help_heading(essential.is_none().then(|| setting.group()))
            .long_help(format!("{help}{}", default.unwrap_or_default()))
            .help(essential.map_or(help, |essential| essential.1.into()))
            .hide_short_help(abridged && essential.is_none())
            .hide_possible_values(true);
        match setting.placeholder() {
            None => arg,
            Some("COLORS") => arg.value_parser(SuggestingParser::names(&catalog::palettes())),
            Some(placeholder) if placeholder == "FILE" || setting.keywords().contains(&"on") => {
                arg.value_hint(ValueHint::FilePath)
            }
            Some(_) => arg
                .value_parser(SuggestingParser(setting.choices().iter().map(|&word| word.into()).collect())),
        }
    })
}

/// A parser that accepts any text, which the library checks later, and offers words for completion.
#[derive(Clone)]
struct SuggestingParser(Vec<String>);

impl SuggestingParser {
    fn names(entries: &[catalog::Entry]) -> Self {
        Self(entries.iter().map(|entry| entry.name().into()).collect())
    }
}

impl TypedValueParser for SuggestingParser {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}

/// The value of a flag, or its last if it was given several times.
pub fn last<'a, T: Clone + Send + Sync + 'static>(matches: &'a ArgMatches, name: &str) -> Option<&'a T> {
    matches.get_many::<T>(name)?.next_back()
}

pub fn text<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    last::<String>(matches, name).map(String::as_str)
}

/// Defaults, then the preset, then the recipe file, then the flags.
pub fn recipe(matches: &ArgMatches) -> Result<Recipe, Error> {
    let recipe =
        last::<String>(matches, "preset").map_or_else(|| Ok(Recipe::new()), |name| Recipe::preset(name))?;
    let recipe = match last::<PathBuf>(matches, "recipe") {
        Some(path) => recipe.load(path)?,
        None => recipe,
    };
    recipe.set_all(Setting::given_in(matches))
}
