//! Pins what programs and scripts rely on. A release may add to all of this, and change none of it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::ErrorKind;
use std::ops::{ControlFlow, RangeInclusive};
use std::str::FromStr;

use tromino::catalog::{self, Entry};
use tromino::{
    Board, Cell, Check, Error, Figure, Format, Orientation, Recipe, Setting, Size, TextFormat, Tile,
};

use crate::support::{Desk, project_text};

type Fallible<T> = Result<T, Error>;
type Warnings = Fallible<Vec<tromino::Warning>>;

/// This fails by not compiling.
#[allow(dead_code, clippy::type_complexity)]
fn the_public_api() {
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn parsed<T: FromStr<Err = Error>>() {}
    fn shown<T: Display>() {}
    fn tiles(_: impl Iterator<Item = Tile>) {}
    let _ = [value::<Cell>, value::<Tile>, value::<Orientation>, value::<Format>, value::<TextFormat>];
    let _ = [
        shared::<Board>,
        shared::<Recipe>,
        shared::<Figure>,
        shared::<Check>,
        shared::<Error>,
        shared::<Size>,
        shared::<Entry>,
    ];
    let _ = [parsed::<Format>, parsed::<TextFormat>, parsed::<Size>, shown::<Size>, shown::<Orientation>];
    let _ = [Format::Svg, Format::Png, Format::Pdf, Format::Tikz, Format::Gif, Format::Apng, Format::Html];
    let _ = [TextFormat::Grid, TextFormat::Csv, TextFormat::Json];
    let _ = [Orientation::TopLeft, Orientation::TopRight, Orientation::BottomLeft, Orientation::BottomRight];

    let _: (fn(u64, u64) -> Cell, [fn(Cell) -> u64; 2]) = (Cell::new, [Cell::row, Cell::col]);
    let _: (fn(&Tile) -> u128, fn(&Tile) -> u32, fn(&Tile) -> Orientation) =
        (Tile::number, Tile::level, Tile::missing);
    let _: (fn(&Tile) -> Cell, fn(&Tile) -> [Cell; 3]) = (Tile::elbow, Tile::cells);

    let _: fn(u32, Cell) -> Fallible<Board> = Board::new;
    let _: fn(u64, u64, Option<Cell>) -> Fallible<Board> = Board::rectangle;
    let _: ([fn(&Board) -> u64; 2], fn(&Board) -> Option<Cell>) = ([Board::rows, Board::cols], Board::hole);
    let _: (fn(&Board) -> u128, fn(&Board) -> u32) = (Board::tile_count, Board::levels);
    let _: fn(&Board, Cell) -> Option<Tile> = Board::tile_at;
    let _ = |board: &Board| {
        (tiles(board.tiles()), tiles(board.tiles_in(Cell::new(0, 0), 1u64, 1u64)), *board == board.clone())
    };

    let _: ([fn() -> Recipe; 2], fn(&str) -> Fallible<Recipe>) =
        ([Recipe::new, Recipe::default], Recipe::preset);
    let _: fn(Recipe, &str, &str) -> Fallible<Recipe> = Recipe::set;
    let _: fn(Recipe, Vec<(&'static str, &'static str)>) -> Fallible<Recipe> = Recipe::set_all;
    let _: fn(Recipe, String) -> Fallible<Recipe> = Recipe::load;
    let _: fn(Recipe, std::io::Empty) -> Fallible<Recipe> = Recipe::load_from;
    let _: (fn(Recipe, Board) -> Recipe, fn(Recipe, Size) -> Recipe) = (Recipe::board, Recipe::size);
    let _: (fn(&Figure) -> String, fn(&Recipe) -> Fallible<Figure>) = (Figure::to_toml, Recipe::figure);
    let _: fn(&Recipe, TextFormat, Vec<u8>) -> Warnings = Recipe::print;

    let _: (fn(Figure, RangeInclusive<u64>) -> Figure, fn(Figure, usize) -> Figure) =
        (Figure::seeds, Figure::threads);
    let _: fn(Figure, fn(f64) -> ControlFlow<()>) -> Figure = Figure::on_progress;
    let _: (fn(&Figure, String) -> Warnings, fn(&Figure, Format, Vec<u8>) -> Warnings) =
        (Figure::export, Figure::export_to);
    let _: fn(&Figure, Vec<(String, Format)>) -> Warnings = Figure::export_all;
    let _: fn(String) -> Fallible<Format> = Format::of;

    let _: fn(std::io::Empty, Option<&str>) -> Fallible<Check> = Check::read;
    let _: fn(String, Option<&str>) -> Fallible<Check> = Check::open;
    let _: (fn(&Check) -> Option<&Board>, fn(&Check, u64) -> String) = (Check::board, Check::report);
    let _: (fn(&Check) -> &[tromino::Fault], fn(&Check) -> usize) = (Check::faults, Check::fault_count);
    let _: fn(&Check, &Recipe) -> Fallible<Figure> = Check::figure;
    let _: fn(&Check, &Recipe, u64) -> Fallible<Option<String>> = Check::difference_from;

    let _: (fn(&Error) -> Option<&str>, fn(&Error) -> Option<ErrorKind>) = (Error::hint, Error::io_kind);
    let _ = |error: std::io::Error| -> Box<dyn std::error::Error + Send + Sync> { Error::from(error).into() };
    let _: [fn() -> Vec<Entry>; 3] = [catalog::palettes, catalog::presets, catalog::papers];
    let _: ([fn(&Entry) -> &str; 2], fn(&Entry) -> &[[u8; 3]]) = ([Entry::name, Entry::about], Entry::colors);
    let _: (fn(&Setting) -> &str, [fn(&Setting) -> &'static str; 2]) =
        (Setting::name, [Setting::group, Setting::help]);
    let _: [fn(&Setting) -> Option<&'static str>; 2] = [Setting::placeholder, Setting::default_value];
    let _: fn(&Setting) -> &'static [&'static str] = Setting::choices;
    let _: [fn(&Setting) -> bool; 2] = [Setting::affects_pictures, Setting::affects_text];
}

/// What an editor needs: typed values, parts of a picture, and files from anywhere. This too fails
/// by not compiling.
#[allow(dead_code, clippy::type_complexity)]
fn the_api_for_editors() {
    use tromino::{
        Color, FileSystem, Kind, Length, Pixmap, Resources, Scheme, Spot, Value, Viewport, Warning,
    };

    let _: fn(FileSystem) -> Resources = Resources::new;
    let _: fn(&Recipe, &Resources) -> Fallible<Figure> = Recipe::figure_with;
    let _: fn(Recipe, String, &Resources) -> Fallible<Recipe> = Recipe::load_with;
    let _: fn(Recipe, Vec<Color>) -> Fallible<Recipe> = Recipe::palette;
    let _: (fn(Recipe, Scheme) -> Recipe, fn(Recipe, f64) -> Fallible<Recipe>) =
        (Recipe::scheme, Recipe::shade);
    let _: fn(Recipe, Option<Length>) -> Recipe = Recipe::outline;

    let _: fn(Figure, usize) -> Figure = Figure::step;
    let _: (fn(&Figure) -> usize, fn(&Figure) -> Vec<Warning>) = (Figure::step_count, Figure::warnings);
    let _: fn(&Figure, &Setting) -> bool = Figure::depends_on;
    let _: fn(&Figure) -> Fallible<Vec<Color>> = Figure::inks;
    let _: fn(Figure, Color) -> Fallible<Figure> = Figure::plate;
    let _: fn(&Figure) -> Fallible<(u32, u32)> = Figure::pixel_size;
    let _: fn(&Figure, Viewport) -> Fallible<Pixmap> = Figure::render;
    let _: fn(&Figure, f64, f64) -> Option<Spot> = Figure::locate;

    let _: fn(&Warning) -> Option<&'static str> = Warning::option;
    let _: fn(&Error) -> Option<&'static str> = Error::option;
    let _: (fn(&Setting) -> Kind, fn(&Setting) -> bool) = (Setting::kind, Setting::repeats);
    let _: fn(&Setting) -> Option<RangeInclusive<f64>> = Setting::range;
    let _: fn(&Setting) -> &[&'static str] = Setting::keywords;
    let _: fn(&Setting, &Recipe) -> Option<Value> = Setting::value;
}

/// Colours, typed setters and typed warnings. This too fails by not compiling.
#[allow(dead_code, clippy::type_complexity)]
fn the_typed_api() {
    use tromino::{Color, Labels, Length};

    let _ = ([Color::BLACK, Color::WHITE, Color::TRANSPARENT], "red".parse::<Color>());
    let _: (fn(u32) -> Color, fn([u8; 4]) -> Color, fn(Color) -> [u8; 4]) =
        (Color::hex, Color::from_rgba, Color::to_rgba);
    let _: [fn(Recipe, Color) -> Recipe; 2] = [Recipe::background, Recipe::outline_color];
    let _: (fn(Recipe, u64) -> Recipe, fn(Recipe, Labels) -> Recipe) = (Recipe::seed, Recipe::labels);
    let _: fn(Recipe, Length) -> Fallible<Recipe> = Recipe::bleed;
    let _: [fn(f64) -> Length; 6] =
        [Length::px, Length::pt, Length::mm, Length::cm, Length::inches, Length::percent];
    let _: (fn(Length, Length) -> Fallible<Size>, fn(Length) -> Fallible<Size>) =
        (Size::new, Size::from_width);
}

#[test]
fn flags_defaults_choices_and_names_stay() {
    let desk = Desk::new();
    let mut lines = Vec::new();
    for command in ["draw", "print", "check", "recipe"] {
        let help = desk.run(&format!("tromino {command} --help")).text();
        let options = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
        let flags = options.flat_map(|line| line.split_whitespace().take_while(|word| word.starts_with('-')));
        lines.push(format!(
            "{command}: {}",
            flags.map(|flag| flag.trim_end_matches(',')).collect::<Vec<_>>().join(" ")
        ));
    }
    let described = |setting: &Setting| {
        format!(
            "{} = {} {}",
            setting.name(),
            setting.default_value().unwrap_or("-"),
            setting.choices().join("|")
        )
    };
    lines.extend(Setting::all().map(|setting| described(setting).trim_end().to_owned()));
    for (kind, entries) in
        [("palettes", catalog::palettes()), ("presets", catalog::presets()), ("papers", catalog::papers())]
    {
        lines.push(format!("{kind}: {}", entries.iter().map(Entry::name).collect::<Vec<_>>().join(" ")));
    }
    let interface = lines.join("\n") + "\n";
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(crate::support::in_project("tests/fixtures/interface.txt"), &interface).unwrap();
    }
    assert!(interface == project_text("tests/fixtures/interface.txt"), "the interface is now:\n{interface}");
}
